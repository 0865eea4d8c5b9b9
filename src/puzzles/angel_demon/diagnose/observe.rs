//! Compares runs by their observable values: the price and the winner, each at its step.
//!
//! The user's program has no such steps. Its trace counts routes instead, with the path and the
//! cost of each.

use super::traced_flow::{PathError, TracedFlow};
use crate::framework::{
    EndMismatch, Observed, Referee, Reference, Remark, Ruling, TraceLine, Tracing, Value, ValueKind,
};
use crate::puzzles::angel_demon::model::solve::Winner;
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::puzzles::angel_demon::story::argument::route_name;
use crate::words::counted;

pub const PRICE: &str = "price";
pub const WINNER: &str = "winner";
pub const COST: &str = "cost";
pub const PATH: &str = "path";

pub const TRACING: Tracing = Tracing {
    lines: &[
        TraceLine {
            name: COST,
            kind: ValueKind::Number,
            usage: "@cost K TOTAL",
            meaning: "The fewest new pairs that give K routes",
        },
        TraceLine {
            name: PATH,
            kind: ValueKind::Nodes,
            usage: "@path K V0 V1 …",
            meaning: "The nodes of the K-th augmenting path, from 0 to n−1",
        },
    ],
    at_step: "at route",
    numbered: ("nodes", 0),
};

impl Observed for Simulation {
    fn last_step(&self) -> usize {
        self.story.len() - 1
    }

    fn names(&self) -> &[&'static str] {
        &[PRICE, WINNER]
    }

    fn observe(&self, name: &str, step: usize) -> Option<Value> {
        match (name, &self.story[step].event) {
            (PRICE, Event::Price { pairs }) => Some((*pairs).into()),
            (WINNER, Event::Verdict { winner }) => Some(Value::Word(winner.name())),
            _ => None,
        }
    }
}

impl Reference for Simulation {
    fn account(&self, _names: &[&'static str], step: usize) -> String {
        let winner = self.winner;
        let angel = self.case.angel;
        match self.story[step].event {
            Event::Price { pairs } => {
                format!("The price is {pairs}, which with A = {angel} gives {winner}.")
            }
            _ if winner == Winner::Unknown => format!("{winner}. {}", self.why_demon_is_unsure()),
            _ => format!("{winner}, since he can cut G."),
        }
    }

    fn referee(&self, _overruns: bool) -> Box<Referee<'_>> {
        let sink = self.case.graph.sink();
        let mut traced_flow = TracedFlow::new(self.case.graph.nodes());
        Box::new(move |_name, routes, value| {
            let Value::Nodes(path) = value else { return self.rule_on_cost(routes, value) };
            let flaw = match traced_flow.add(routes, path) {
                Ok(_) if routes == 0 => "comes too early: the first is path 1".to_owned(),
                Ok(pairs) if pairs <= self.hooks.max_route_pairs => return Ruling::Right,
                Ok(_) => "is longer than these rules allow".to_owned(),
                Err(PathError::WrongEnds) => {
                    let [first, last] = [path[0], path[path.len() - 1]];
                    format!("runs from node {first} to node {last}. It should run from 0 to {sink}")
                }
                Err(PathError::NoSuchNode(node)) => {
                    format!("visits node {node}, which does not exist")
                }
                Err(PathError::Full([from, to])) => {
                    format!("takes {from} → {to}, which has no room left after your earlier paths")
                }
            };
            Ruling::Wrong(format!("Your path {routes} {flaw}."))
        })
    }

    /// Where the Demon wins, no route is needed, and a trace may end anywhere.
    fn check_end(&self, trace: &dyn Observed, is_right: Option<bool>) -> Option<EndMismatch> {
        let needed = self.case.routes_needed()?;
        let graph = &self.case.graph;
        let last = trace.last_step();
        if let Some((paths, traced_flow)) = replay_paths(trace, graph.nodes()) {
            let bought = traced_flow.pairs_missing_from(graph);
            if let Some(mismatch) = self.check_flow(paths, bought, &traced_flow) {
                return Some(mismatch);
            }
            // A max-flow ends where G has no more routes, however many are needed.
            if bought == 0 && paths == last {
                return None;
            }
        }
        // A min-cost flow may stop at a route that the Angel cannot pay for.
        if last < needed && self.price(last + 1) as u64 > self.case.angel {
            return None;
        }
        TRACING.compare_ends(last, needed, is_right)
    }

    fn horizon(&self) -> usize {
        self.case.routes_needed().unwrap_or(0)
    }

    /// The first step with `routes` routes found or, if there is none, the verdict's step.
    fn step_for(&self, routes: usize) -> usize {
        self.story.iter().position(|frame| frame.routes == routes).unwrap_or(self.last_step())
    }

    fn objection(&self, answer: &[String]) -> Remark {
        self.refute(answer)
    }
}

/// The number of a trace's paths, and their flow. `None` if the trace has no path, skips one, or
/// has an impossible one.
fn replay_paths(trace: &dyn Observed, nodes: usize) -> Option<(usize, TracedFlow)> {
    let mut traced_flow = TracedFlow::new(nodes);
    let mut paths = 0;
    for step in std::iter::successors(trace.next_step(0), |step| trace.next_step(step + 1)) {
        if let Some(Value::Nodes(path)) = trace.observe(PATH, step) {
            paths += 1;
            traced_flow.add(step, &path).ok().filter(|_| step == paths)?;
        }
    }
    (paths > 0).then_some((paths, traced_flow))
}

impl Simulation {
    /// Reports a flow of `paths` paths that buys more pairs than it must, or overlooks a free path.
    fn check_flow(
        &self,
        paths: usize,
        bought: usize,
        traced_flow: &TracedFlow,
    ) -> Option<EndMismatch> {
        let price = self.price(paths.min(self.case.graph.sink()));
        if bought > price {
            let title = format!("Your paths are not the cheapest {}.", TRACING.at(paths));
            let text = format!(
                "They use {}, and the price of {} is {price}.",
                counted(bought, "new pair"),
                counted(paths, "route")
            );
            return Some(EndMismatch { step: paths, title, text });
        }
        if bought > 0 || paths >= self.horizon() {
            return None;
        }
        let open = traced_flow.open_path(&self.case.graph)?;
        Some(EndMismatch {
            step: paths + 1,
            title: format!("Your trace stops after path {paths}, while another is open."),
            text: format!("There is still room on {}.", route_name(&open)),
        })
    }

    fn rule_on_cost(&self, routes: usize, cost: &Value) -> Ruling {
        // Node 0 has n−1 pairs, so there can be no more routes than that.
        if routes > self.case.graph.sink() {
            return Ruling::Undecided;
        }
        let price = (self.hooks.price)(&self.case.graph, self.plan.cut, routes);
        let is_right_price = self.hooks.knows_right_prices && *cost == self.price(routes).into();
        if *cost == price.into() || is_right_price {
            return Ruling::Right;
        }
        let routes = counted(routes, "route");
        Ruling::Wrong(format!("You have a cost of {cost} for {routes}. It should be {price}."))
    }
}
