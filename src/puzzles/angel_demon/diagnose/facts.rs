//! Facts about a case, used to tell the cases that a program fails from those that it passes.

use crate::framework::{Fact, FactPredicate, Measure, MeasureFn};
use crate::puzzles::angel_demon::model::graph::Case;
use crate::puzzles::angel_demon::model::mistakes::price_of_short_routes;
use crate::puzzles::angel_demon::model::price::{cut_bound, ends_bound, price};
use crate::puzzles::angel_demon::model::solve::Winner;
use crate::puzzles::angel_demon::model::steps::Simulation;

/// A case with the results of the right run, on which the facts are tested.
pub struct Situation {
    case: Case,
    winner: Winner,
    /// `None` if the Demon wins whatever the Angel pays.
    costs: Option<Costs>,
}

/// The price of D + 1 routes, and the numbers behind it.
struct Costs {
    price: u64,
    free_routes: usize,
    cut_bound: usize,
    ends_bound: usize,
    by_short_routes: u64,
    undoes_flow: bool,
}

impl Situation {
    pub fn new(right: Simulation) -> Self {
        let graph = &right.case.graph;
        let plan = &right.plan;
        let costs = right.case.routes_needed().map(|routes| Costs {
            price: price(graph, plan.cut, routes) as u64,
            free_routes: plan.cut,
            cut_bound: cut_bound(plan.cut, routes),
            ends_bound: ends_bound(graph, routes),
            by_short_routes: price_of_short_routes(graph, routes) as u64,
            undoes_flow: plan.paths.iter().any(|path| !path.undone.is_empty()),
        });
        Self { case: right.case, winner: right.winner, costs }
    }

    fn costs(&self, test: impl Fn(&Costs) -> bool) -> bool {
        self.costs.as_ref().is_some_and(test)
    }
}

pub const FACTS: &[(Fact, FactPredicate<Situation>)] = &[
    (Fact::new("answer-angel", "the answer is Angel", "the answer is not Angel"), |game| {
        game.winner == Winner::Angel
    }),
    (Fact::new("answer-demon", "the answer is Demon", "the answer is not Demon"), |game| {
        game.winner == Winner::Demon
    }),
    (Fact::new("answer-unknown", "the answer is Unknown", "the answer is not Unknown"), |game| {
        game.winner == Winner::Unknown
    }),
    (Fact::new("d-is-n-1", "D is n−1", "D is not n−1"), |game| {
        game.case.demon == game.case.graph.sink() as u64
    }),
    (Fact::new("d-is-n-2", "D is n−2", "D is not n−2"), |game| {
        game.case.demon == game.case.graph.sink() as u64 - 1
    }),
    (
        Fact::new(
            "no-direct-edge",
            "no edge joins node 0 to node n−1",
            "an edge joins node 0 to node n−1",
        )
        .informative_when_false(),
        |game| !game.case.graph.has(0, game.case.graph.sink()),
    ),
    (
        Fact::new("a-is-price", "A equals the price of D+1 routes", "A does not equal the price"),
        |game| game.costs(|costs| game.case.angel == costs.price),
    ),
    (
        Fact::new(
            "a-one-short",
            "A is one short of the price of D+1 routes",
            "A is not one short of the price",
        ),
        |game| game.costs(|costs| costs.price.checked_sub(1) == Some(game.case.angel)),
    ),
    (
        Fact::new(
            "cut-decides",
            "the cut alone sets the price",
            "the cut does not set the price alone",
        ),
        |game| game.costs(|costs| costs.cut_bound > costs.ends_bound),
    ),
    (
        Fact::new(
            "ends-decide",
            "the two ends alone set the price",
            "the ends do not set the price alone",
        ),
        |game| game.costs(|costs| costs.ends_bound > costs.cut_bound),
    ),
    (
        Fact::new(
            "several-free-routes",
            "G itself has two routes or more",
            "G has one route at most",
        ),
        |game| game.costs(|costs| costs.free_routes >= 2),
    ),
    (
        Fact::new(
            "needs-long-route",
            "the cheapest routes need one of three pairs or more",
            "routes of one or two pairs are cheapest",
        ),
        |game| game.costs(|costs| costs.by_short_routes > costs.price),
    ),
    (
        Fact::new("needs-rerouting", "a path has to undo earlier flow", "no path undoes flow"),
        |game| game.costs(|costs| costs.undoes_flow),
    ),
];

pub const MEASURES: &[(Measure, MeasureFn<Case>)] =
    &[(Measure { name: "n", small_size: 9 }, |case| case.graph.nodes())];
