//! Maps each step to the passages and variables of the programs in `solutions/angel-demon`. The
//! story uses the max-flow program.

use std::fmt::Display;

use crate::framework::{CodeState, Listings, Solution};
use crate::puzzles::angel_demon::model::graph::Case;
use crate::puzzles::angel_demon::model::methods::frame::Event;
use crate::puzzles::angel_demon::model::methods::residual::{DirectedPair, arcs_along};
use crate::puzzles::angel_demon::model::methods::steps::{Simulation, State};
use crate::puzzles::angel_demon::model::price::ends_terms;
use crate::puzzles::angel_demon::{self, Winner};
use crate::words::joined;

const MAX_FLOW: Solution = Solution {
    python: include_str!("../../../../solutions/angel-demon/max-flow.py"),
    cpp: include_str!("../../../../solutions/angel-demon/max-flow.cpp"),
};
const MIN_COST_FLOW: Solution = Solution {
    python: include_str!("../../../../solutions/angel-demon/min-cost-flow.py"),
    cpp: include_str!("../../../../solutions/angel-demon/min-cost-flow.cpp"),
};

type Variables = Vec<(&'static str, String)>;

impl Listings for Simulation {
    fn solution(&self) -> &'static Solution {
        if self.is_max_flow() { &MAX_FLOW } else { &MIN_COST_FLOW }
    }

    fn code_state(&self, step: usize) -> CodeState {
        let event = &self.state(step).event;
        let anchors = match event {
            Event::Network => vec!["Network"],
            Event::Search { .. } => vec!["Begin"],
            Event::Take { reached, .. } if reached.is_empty() => vec!["Take"],
            Event::Take { .. } => vec!["Take", "Reach"],
            Event::Relax { .. } => vec!["Relax"],
            Event::Path { .. } => vec!["Done"],
            Event::Augment { added, .. } if added.is_empty() => vec!["Augment"],
            Event::Augment { .. } => vec!["Augment", "Refund"],
            Event::SearchFails { .. } => vec!["Done", "Cut"],
            Event::Cut { .. } => vec!["Cut"],
            Event::Minimum => return formula(self.case(), self.state(step).flow, "Minimum"),
            Event::Price { .. } if !self.is_max_flow() => vec!["Price"],
            Event::Verdict { winner } if !self.is_max_flow() && *winner != Winner::Demon => {
                let price = ("price", self.state(step).cost.to_string());
                let variables = [arguments(self.case()), vec![routes(self.case()), price]].concat();
                return CodeState { anchors: vec!["Verdict"], variables };
            }
            _ => return self.story.code_state(self.matching_story_step(step).unwrap_or_default()),
        };
        CodeState { anchors, variables: self.variables(step) }
    }
}

impl Simulation {
    /// The variables of the search and of the loop around it.
    fn variables(&self, step: usize) -> Variables {
        let State { event, flow, cost, search } = self.state(step);
        let residual = self.residual(step);
        let costs = |arcs: &[DirectedPair]| {
            ("cost", entries(arcs.iter().copied(), |arc| residual.cost(arc)))
        };
        let mut variables = match event {
            &Event::Take { node, .. } => {
                let edges = self.case().graph.neighbours(node).map(|other| [node, other]);
                let rooms = entries(edges, |arc| residual.room(arc));
                let rooms = (!rooms.is_empty()).then_some(("room", rooms));
                [("u", node.to_string())].into_iter().chain(rooms).collect()
            }
            &Event::Relax { node, from, .. } => {
                vec![("v", node.to_string()), ("u", from.to_string()), costs(&[[from, node]])]
            }
            Event::Augment { nodes, .. } => {
                let both_ways = arcs_along(nodes).flat_map(|[from, to]| [[from, to], [to, from]]);
                let arcs = Vec::from_iter(both_ways);
                let rooms = ("room", entries(arcs.iter().copied(), |arc| residual.room(arc)));
                if self.is_max_flow() { vec![rooms] } else { vec![rooms, costs(&arcs)] }
            }
            Event::Path { nodes, .. } if !self.is_max_flow() => {
                vec![costs(&Vec::from_iter(arcs_along(nodes)))]
            }
            _ => Vec::new(),
        };
        let is_searching = event.is_of_search();
        if is_searching && self.is_max_flow() {
            variables.push(("queue", format!("[{}]", joined(search.queue(), ", "))));
        } else if is_searching {
            variables.push(("distance", array(&search.distance, "FAR")));
        }
        if !matches!(event, Event::Network | Event::Price { .. }) {
            variables.push(("parent", array(&search.parent, "-1")));
        }
        variables.push(("flow", flow.to_string()));
        if !self.is_max_flow() {
            variables.extend([routes(self.case()), ("price", cost.to_string())]);
        }
        variables
    }
}

/// A table's entries for the first few of `arcs`, such as `[0][1]=2 [1][0]=0`.
fn entries<Value: Display>(
    mut arcs: impl Iterator<Item = DirectedPair>,
    value: impl Fn(DirectedPair) -> Value,
) -> String {
    const MAX_ARCS: usize = 10;
    let entry = |arc @ [from, to]: DirectedPair| format!("[{from}][{to}]={}", value(arc));
    let entries = joined(arcs.by_ref().take(MAX_ARCS).map(entry), " ");
    entries + arcs.next().map_or("", |_| " …")
}

impl Listings for angel_demon::Simulation {
    fn solution(&self) -> &'static Solution {
        &MAX_FLOW
    }

    fn code_state(&self, step: usize) -> CodeState {
        use angel_demon::Event as StoryEvent;
        let frame = &self.story[step];
        let case = &self.case;
        let at = |anchor, variables| CodeState { anchors: vec![anchor], variables };
        let flow = vec![("flow", frame.routes.to_string())];
        let anchor = match frame.event {
            StoryEvent::Start => return at("Read", arguments(case)),
            _ if case.routes_needed().is_none() => return at("Demon", arguments(case)),
            StoryEvent::Goal { .. } => {
                return at("Goal", [arguments(case), vec![routes(case)]].concat());
            }
            StoryEvent::Path { .. } | StoryEvent::Reroute { .. } if frame.spent == 0 => {
                return at("Augment", flow);
            }
            StoryEvent::SearchFails { .. } => return at("Cut", flow),
            StoryEvent::Cut { .. } => "Minimum",
            StoryEvent::CutBound { .. } => "Across",
            StoryEvent::EndsBound { .. } => "Ends",
            // The program counts the new pairs, and builds no route from them.
            StoryEvent::Price { .. } | StoryEvent::Path { .. } | StoryEvent::Reroute { .. } => {
                "Price"
            }
            _ => "Verdict",
        };
        formula(case, self.plan.cut, anchor)
    }
}

/// A passage of max-flow's formula, with the variables that are set by its end.
fn formula(case: &Case, flow: usize, anchor: &'static str) -> CodeState {
    let k = case.routes_needed().unwrap_or_default() as isize;
    let [first, last, m] = ends_terms(&case.graph).map(|term| term as isize);
    let across = k - flow as isize;
    let ends = 2 * k - first - last - m;
    let passages: [(&str, &[(&'static str, isize)]); 5] = [
        ("Minimum", &[("k", k), ("flow", flow as isize)]),
        ("Across", &[("across", across)]),
        ("Ends", &[("degrees", first + last), ("m", m), ("ends", ends)]),
        ("Price", &[("price", across.max(ends).max(0))]),
        ("Verdict", &[]),
    ];
    let mut variables = vec![("angel", case.angel.to_string())];
    for (name, set) in passages {
        variables.extend(set.iter().map(|&(name, value)| (name, value.to_string())));
        if name == anchor {
            break;
        }
    }
    CodeState { anchors: vec![anchor], variables }
}

fn arguments(case: &Case) -> Variables {
    vec![
        ("n", case.graph.nodes().to_string()),
        ("angel", case.angel.to_string()),
        ("demon", case.demon.to_string()),
    ]
}

fn routes(case: &Case) -> (&'static str, String) {
    ("k", case.routes_needed().unwrap_or_default().to_string())
}

fn array(values: &[Option<usize>], none: &str) -> String {
    let values =
        values.iter().map(|value| value.map_or(none.to_owned(), |value| value.to_string()));
    format!("[{}]", joined(values, ", "))
}
