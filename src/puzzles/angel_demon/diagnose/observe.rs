//! Compares runs by their observable values: the price and the winner, each at its step.
//!
//! The user's program has no such steps. Its trace counts routes instead, with the path and the
//! cost of each.

use super::traced_flow::TracedFlow;
use crate::framework::{
    EndMismatch, Observed, Referee, Reference, Remark, TraceLine, Tracing, Value, ValueKind,
};
use crate::puzzles::angel_demon::model::solve::Winner;
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};

pub const PRICE: &str = "price";
pub const WINNER: &str = "winner";
pub const COST: &str = "cost";
pub const PATH: &str = "path";
pub const FULL: &str = "full";

/// A path comes first, since the other lines of its step are judged on the flow after it.
pub const TRACING: Tracing = Tracing {
    lines: &[
        TraceLine {
            name: PATH,
            kind: ValueKind::Nodes,
            usage: "@path K V0 V1 …",
            meaning: "The nodes of the K-th augmenting path, from 0 to n−1",
        },
        TraceLine {
            name: FULL,
            kind: ValueKind::Nodes,
            usage: "@full K U V",
            meaning: "After path K, your arc from U to V has no room left",
        },
        TraceLine {
            name: COST,
            kind: ValueKind::Number,
            usage: "@cost K TOTAL",
            meaning: "The fewest new pairs that give K routes",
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
        let mut flow = TracedFlow::new(self);
        Box::new(move |name, routes, value| flow.rule(name, routes, value))
    }

    /// Where the Demon wins, no route is needed, and a trace may end anywhere.
    fn check_end(&self, trace: &dyn Observed, is_right: Option<bool>) -> Option<EndMismatch> {
        let needed = self.case.routes_needed()?;
        let last = trace.last_step();
        let (flow, _) = TracedFlow::replay(self, trace);
        if let Some(breach) = flow.breach_at_end(last) {
            return Some(breach.into());
        }
        // A max-flow ends where G has no more routes, however many are needed.
        if flow.is_free(last) {
            return None;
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
