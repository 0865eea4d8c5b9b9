//! `Story` for the flow methods: the pseudocode line, timeline lanes, Predict questions and
//! tooltips.

use super::explain::{arc_name, distance_name, signed};
use crate::framework::{Lane, Mark, Narration, Question, Story};
use crate::puzzles::angel_demon::Winner;
use crate::puzzles::angel_demon::model::graph::pair_name;
use crate::puzzles::angel_demon::model::methods::frame::Event;
use crate::puzzles::angel_demon::model::methods::residual::{DirectedPair, arcs_along};
use crate::puzzles::angel_demon::model::methods::steps::{Simulation, State};
use crate::puzzles::angel_demon::story::colours;
use crate::scene::Target;
use crate::words::{counted, joined};

/// The lines of max-flow's pseudocode. Min-cost flow has the same lines without `Cut`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Line {
    Demon,
    Goal,
    Network,
    Search,
    Explore,
    Path,
    Augment,
    Cut,
    Price,
    Angel,
    Unknown,
}

impl Story for Simulation {
    fn answer(&self) -> String {
        self.story.answer()
    }

    fn reason(&self) -> String {
        self.story.reason()
    }

    fn narrate(&self, step: usize) -> Narration {
        Narration { paragraphs: self.explain(step), line: self.line(step), state: self.table(step) }
    }

    fn lanes(&self) -> Vec<Lane<'_>> {
        let lane = |name, role, mark: fn(&Self, usize) -> Mark| {
            // A run has a few thousand steps at most.
            Lane::new(name, role, move |steps| {
                steps.map(|step| mark(self, step)).max().unwrap_or(Mark::None)
            })
        };
        let (pricing, role) = if self.is_max_flow() {
            ("Cut, price", colours::CUT)
        } else {
            ("Cost", colours::ADDED_PAIR)
        };
        vec![
            lane("Search", colours::SEARCH, |run, step| match run.state(step).event {
                Event::Search { .. } => Mark::Event,
                Event::Take { .. } | Event::Relax { .. } => Mark::Thin,
                _ => Mark::None,
            }),
            lane("Undoing", colours::REROUTING, |run, step| {
                Mark::Event.when(run.undoing_arcs(step).next().is_some())
            }),
            lane("Augment", colours::FLOW, |run, step| match run.state(step).event {
                Event::Path { .. } => Mark::Bar,
                Event::Augment { .. } => Mark::Event,
                _ => Mark::None,
            }),
            lane(pricing, role, |run, step| match &run.state(step).event {
                Event::Siege | Event::SearchFails { .. } | Event::Price { .. } => Mark::Event,
                Event::Augment { added, .. } => Mark::Event.when(!added.is_empty()),
                Event::Cut { .. }
                | Event::Minimum
                | Event::CutBound { .. }
                | Event::EndsBound { .. } => Mark::Bar,
                _ => Mark::None,
            }),
        ]
    }

    fn question(&self, step: usize) -> Option<Question> {
        let later = self.record.states.get(step..)?;
        let next_cost = || {
            later.iter().find_map(|state| match state.event {
                Event::Path { cost, .. } => Some(cost),
                _ => None,
            })
        };
        match &later.first()?.event {
            Event::Search { number } if self.is_max_flow() => Some(Question {
                prompt: format!("Will search {number} find a way to node {}?", self.sink()),
                options: &["It will", "It will not"],
                correct: usize::from(next_cost().is_none()),
            }),
            Event::Search { number } => Some(Question {
                prompt: format!("How much will unit {number} add to the cost?"),
                options: &["Nothing", "One pair", "Two pairs"],
                correct: next_cost()?,
            }),
            Event::Take { node, reached } => Some(Question {
                prompt: format!(
                    "Node {node} is next in the queue. How many new nodes does it reach?"
                ),
                options: &["None", "One", "Two or more"],
                correct: reached.len().min(2),
            }),
            Event::Siege | Event::Price { .. } => {
                self.story.question(self.matching_story_step(step)?)
            }
            _ => None,
        }
    }

    fn describe(&self, target: Target, step: usize, spoilers: bool) -> Option<String> {
        match (self.pictured_story_step(step), target) {
            (Some(story_step), _) => self.story.describe(target, story_step, spoilers),
            (_, Target::Node(node)) => Some(self.describe_node(node, step)),
            (_, Target::Pair(one, other)) if one != other => {
                Some(self.describe_pair([one, other], step))
            }
            _ => None,
        }
    }
}

impl Simulation {
    pub(crate) fn sink(&self) -> usize {
        self.case().graph.sink()
    }

    /// The arcs that a step adds to the search's tree, or those of the path that it finds.
    pub(crate) fn new_arcs(&self, step: usize) -> Vec<DirectedPair> {
        match &self.state(step).event {
            Event::Take { node, reached } => reached.iter().map(|&to| [*node, to]).collect(),
            Event::Relax { node, from, .. } => vec![[*from, *node]],
            Event::Path { nodes, .. } => arcs_along(nodes).collect(),
            _ => Vec::new(),
        }
    }

    /// The step's new arcs that run against a unit.
    pub(crate) fn undoing_arcs(&self, step: usize) -> impl Iterator<Item = DirectedPair> {
        self.new_arcs(step).into_iter().filter(move |&arc| self.residual(step).undoes(arc))
    }

    fn line(&self, step: usize) -> usize {
        let line = match self.state(step).event {
            Event::Start | Event::Siege | Event::Verdict { winner: Winner::Demon } => Line::Demon,
            Event::Goal { .. } => Line::Goal,
            Event::Network => Line::Network,
            Event::Search { .. } => Line::Search,
            Event::Take { .. } | Event::Relax { .. } => Line::Explore,
            Event::Path { .. } | Event::SearchFails { .. } => Line::Path,
            Event::Augment { .. } => Line::Augment,
            Event::Cut { .. } | Event::Minimum => Line::Cut,
            Event::CutBound { .. } | Event::EndsBound { .. } | Event::Price { .. } => Line::Price,
            Event::Verdict { winner: Winner::Angel } => Line::Angel,
            Event::Verdict { winner: Winner::Unknown } => Line::Unknown,
        };
        line as usize - usize::from(line > Line::Cut && !self.is_max_flow())
    }

    fn table(&self, step: usize) -> Vec<(&'static str, String)> {
        let State { event, flow, cost, search } = self.state(step);
        let case = self.case();
        let mut rows = vec![("budgets", format!("A = {}, D = {}", case.angel, case.demon))];
        let Some(needed) = case.routes_needed().filter(|_| step > 0) else { return rows };
        rows.push(("routes needed", format!("D+1 = {needed}")));
        rows.push(("flow", counted(flow, "unit")));
        if self.is_max_flow() {
            let queue = match joined(search.queue(), " ") {
                _ if !event.is_of_search() => "–".to_owned(),
                nodes if nodes.is_empty() => "empty".to_owned(),
                nodes => nodes,
            };
            rows.push(("queue", queue));
        } else {
            rows.push(("cost", counted(cost, "pair")));
            let distance =
                self.has_distances(step).then(|| distance_name(search.distance[self.sink()]));
            rows.push(("distance of the sink", distance.unwrap_or_else(|| "–".to_owned())));
        }
        rows
    }

    fn describe_node(&self, node: usize, step: usize) -> String {
        let State { event, search, .. } = self.state(step);
        let mut facts = Vec::new();
        if node == 0 || node == self.sink() {
            facts.push(String::from(if node == 0 { "the source" } else { "the sink" }));
        }
        facts.push(counted(self.case().graph.degree(node), "edge"));
        if !matches!(
            event,
            Event::Network | Event::Augment { .. } | Event::Price { .. } | Event::Verdict { .. }
        ) {
            match search.parent[node] {
                None => facts.push("not reached".to_owned()),
                Some(_) if node == 0 => {}
                Some(parent) => facts.push(format!("reached from {parent}")),
            }
            if let Some(Some(distance)) = search.distance.get(node) {
                facts.push(format!("distance {distance}"));
            }
            if search.queue().contains(&node) {
                facts.push("in the queue".to_owned());
            }
        }
        format!("Node {node}: {}", facts.join(", "))
    }

    fn describe_pair(&self, pair @ [one, other]: DirectedPair, step: usize) -> String {
        let residual = self.residual(step);
        let kind = if residual.is_missing(pair) { "no edge" } else { "an edge of G" };
        if self.is_max_flow() && residual.is_missing(pair) {
            return format!("{}: {kind}", pair_name(&pair));
        }
        let ways = [pair, [other, one]].map(|arc| match residual.room(arc) {
            0 => format!("{} is full", arc_name(arc)),
            room if self.is_max_flow() => format!("{} has room {room}", arc_name(arc)),
            _ => format!("{} costs {}", arc_name(arc), signed(residual.cost(arc))),
        });
        format!("{}: {kind}, {}", pair_name(&pair), ways.join(", "))
    }
}
