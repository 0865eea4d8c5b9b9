//! The slowest inputs: they ask for the most routes possible, and A just pays for those routes.

use super::contest::CONTEST;
use super::generate::within_contest;
use crate::framework::{Limits, WorstCase, WorstCaseFn};
use crate::puzzles::angel_demon::model::graph::{Case, Graph};
use crate::puzzles::angel_demon::model::solve::price;

pub const LIMITS: Limits = Limits {
    seconds: Some(2.0),
    range: "the contest’s limits, 3 ≤ n ≤ 50 and 2 ≤ A, D ≤ n(n−1)/2",
    worst_case_sizes: CONTEST.sizes,
    worst_case_unit: "nodes",
};

pub fn is_in_range(case: &Case) -> bool {
    CONTEST.sizes.contains(&(case.graph.nodes() as u32)) && within_contest(case.clone()) == *case
}

pub const WORST_CASES: &[(WorstCase, WorstCaseFn<Case>)] = &[
    (WorstCase { name: "complete", description: "Every pair is an edge" }, |nodes| {
        file(nodes, |_, _| true)
    }),
    (WorstCase { name: "empty", description: "No pair is an edge" }, |nodes| {
        file(nodes, |_, _| false)
    }),
    (
        WorstCase {
            name: "two-towns",
            description: "Two complete halves, with no edge between them",
        },
        |nodes| file(nodes, |low, high| (low < nodes / 2) == (high < nodes / 2)),
    ),
    (
        WorstCase {
            name: "band",
            description: "Edges join only close numbers, so free routes are long",
        },
        |nodes| file(nodes, |low, high| high - low <= nodes.isqrt()),
    ),
];

fn file(nodes: u32, is_edge: impl Fn(u32, u32) -> bool) -> Vec<Case> {
    let mut graph = Graph::empty(nodes as usize);
    for high in 0..nodes {
        for low in 0..high {
            graph.set_edge([low as usize, high as usize], is_edge(low, high));
        }
    }
    let case = Case { graph, angel: 0, demon: u64::from(nodes) - 2 };
    vec![within_contest(Case { angel: price(&case).unwrap_or(0) as u64, ..case })]
}
