//! The verdict, and the proof that comes with it.

use std::fmt;

use serde::Serialize;

use super::graph::{Case, Graph, Pair, pairs_along};
use super::max_flow::count_routes;
use super::plan::Plan;
use super::price::{self as bounds, cut_bound, ends_bound};
use crate::work::finish;

/// Who can make sure of winning. It displays as the judge's output line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Winner {
    /// The Angel is sure to win with the right picks.
    Angel,
    /// The Demon is sure to win with the right picks.
    Demon,
    /// Neither player can be sure to win.
    Unknown,
}

impl Winner {
    pub(crate) fn name(self) -> &'static str {
        ["Angel", "Demon", "Unknown"][self as usize]
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The winner with the reason. It displays as the judge's output line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Who can make sure of winning.
    pub winner: Winner,
    /// The reason for that answer.
    pub proof: Proof,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.winner.fmt(f)
    }
}

/// A reason that can be checked without trusting the solver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Proof {
    /// With these pairs the graph has more routes than the Demon can block.
    Angel {
        /// The fewest pairs that will do, each with its lower node first.
        add: Vec<[usize; 2]>,
        /// D + 1 routes from node 0 to node n−1 that share no edge.
        routes: Vec<Vec<usize>>,
    },
    /// The Demon can cut node 0 off.
    Demon {
        /// Every pair at node 0.
        remove: Vec<[usize; 2]>,
    },
    /// The Demon cannot cut node 0 off, and the Angel cannot pay for D + 1 routes.
    Unknown {
        /// The fewest pairs that give D + 1 routes, which is more than A.
        price: usize,
        /// What forces that many.
        #[serde(flatten)]
        obstacle: Obstacle,
    },
}

/// What sets the Angel's price.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "obstacle", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Obstacle {
    /// Node 0 and node n−1 have too few edges.
    Ends,
    /// Too few edges leave a set of nodes.
    Cut {
        /// The set, which holds node 0 but not node n−1.
        side: Vec<usize>,
    },
}

/// The fewest pairs with which the Angel is sure to win, or `None` if no number would do.
pub fn price(case: &Case) -> Option<usize> {
    let routes = case.routes_needed()?;
    // Once the cut's bound has sunk to the ends' bound, further free routes change nothing.
    let enough = routes.saturating_sub(ends_bound(&case.graph, routes));
    Some(bounds::price(&case.graph, count_routes(&case.graph, enough), routes))
}

/// Decides a case with one max-flow, and builds no proof.
pub fn winner(case: &Case) -> Winner {
    winner_at(case, price(case))
}

pub(crate) fn winner_at(case: &Case, price: Option<usize>) -> Winner {
    match price {
        None => Winner::Demon,
        Some(price) if price as u64 <= case.angel => Winner::Angel,
        Some(_) => Winner::Unknown,
    }
}

/// Decides a case and proves the verdict.
pub fn solve(case: &Case) -> Verdict {
    verdict(case, &finish(Plan::for_case(case)))
}

pub(crate) fn verdict(case: &Case, plan: &Plan) -> Verdict {
    let graph = &case.graph;
    let Some(needed) = case.routes_needed() else {
        return Verdict {
            winner: Winner::Demon,
            proof: Proof::Demon { remove: pairs_at_source(graph) },
        };
    };
    let price = bounds::price(graph, plan.cut, needed);
    let winner = winner_at(case, Some(price));
    let proof = if winner == Winner::Angel {
        let routes = plan.routes(needed);
        Proof::Angel { add: missing_pairs(graph, &routes), routes }
    } else if cut_bound(plan.cut, needed) > ends_bound(graph, needed) {
        Proof::Unknown { price, obstacle: Obstacle::Cut { side: plan.side.iter().collect() } }
    } else {
        Proof::Unknown { price, obstacle: Obstacle::Ends }
    };
    Verdict { winner, proof }
}

pub(crate) fn pairs_at_source(graph: &Graph) -> Vec<Pair> {
    (1..graph.nodes()).map(|node| [0, node]).collect()
}

pub(crate) fn missing_pairs(graph: &Graph, routes: &[Vec<usize>]) -> Vec<Pair> {
    routes
        .iter()
        .flat_map(|route| pairs_along(route))
        .filter(|&[one, other]| !graph.has(one, other))
        .collect()
}

/// The n−1 routes of at most two pairs that the complete graph has.
pub(crate) fn short_routes(graph: &Graph) -> Vec<Vec<usize>> {
    let sink = graph.sink();
    (1..sink).map(|middle| vec![0, middle, sink]).chain([vec![0, sink]]).collect()
}
