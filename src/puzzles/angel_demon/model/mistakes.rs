//! The known mistakes, each as one change to the price or to the verdict.

use super::graph::{Case, Graph};
use super::max_flow::count_routes;
use super::price::{cut_bound, ends_bound, price};
use super::solve::{Winner, missing_pairs, short_routes, winner, winner_at};
use crate::framework::{Rule, RuleKind, Variant};
use crate::work::spend;

/// The parts of the rules that a mistake can replace.
#[derive(Clone, Copy, Debug)]
pub struct Hooks {
    /// Computes the price from the graph, the size of its minimum cut and D + 1.
    pub price: fn(&Graph, usize, usize) -> usize,
    /// The winner when the Angel cannot pay, given the size of the minimum cut and D + 1.
    pub otherwise: fn(usize, usize) -> Winner,
    /// The most pairs that a route has.
    pub max_route_pairs: usize,
    /// Whether a program with these rules knows the right prices, and only picks the wrong one.
    pub knows_right_prices: bool,
}

impl Default for Hooks {
    fn default() -> Self {
        Self {
            price,
            otherwise: |_, _| Winner::Unknown,
            max_route_pairs: usize::MAX,
            knows_right_prices: false,
        }
    }
}

impl Hooks {
    /// The price of `needed` routes by these rules, and the winner that follows from it.
    pub fn decide(&self, case: &Case, cut: usize, needed: usize) -> (usize, Winner) {
        let pairs = (self.price)(&case.graph, cut, needed);
        match winner_at(case, Some(pairs)) {
            Winner::Unknown => (pairs, (self.otherwise)(cut, needed)),
            winner => (pairs, winner),
        }
    }
}

/// The pairs that the cheapest routes through at most one middle node need.
pub fn price_of_short_routes(graph: &Graph, routes: usize) -> usize {
    let cost = |route| missing_pairs(graph, &[route]).len();
    let costs: Vec<_> = short_routes(graph).into_iter().map(cost).collect();
    (0..=2).flat_map(|cheap| costs.iter().filter(move |&&cost| cost == cheap)).take(routes).sum()
}

pub const VARIANTS: &[Variant<Hooks>] = &[
    Variant {
        rule: Rule {
            id: "short-routes-only",
            kind: RuleKind::Mistake,
            title: "Only routes of one or two pairs",
            explanation: "The price is that of the D+1 cheapest routes through at most one middle node, though longer routes can be cheaper.",
            hint: "Routes may be of any length. Find them with a flow, not by a greedy choice of middle nodes.",
            example: "5\nNNNYN\nNNYYY\nNYNYY\nYYYNN\nNYYNN\n2\n2\n",
        },
        apply: |hooks| {
            hooks.price = |graph, _, routes| price_of_short_routes(graph, routes);
            hooks.max_route_pairs = 2;
        },
    },
    Variant {
        rule: Rule {
            id: "cut-only",
            kind: RuleKind::Mistake,
            title: "Only the cut is paid for",
            explanation: "The price is D+1 minus the max-flow, as if one new pair always gave one new route.",
            hint: "Once both ends have run out of edges a route costs two pairs. Take the larger of the cut’s and the ends’ bound.",
            example: "4\nNNNN\nNNNY\nNNNN\nNYNN\n3\n2\n",
        },
        apply: |hooks| hooks.price = |_, cut, routes| cut_bound(cut, routes),
    },
    Variant {
        rule: Rule {
            id: "ends-only",
            kind: RuleKind::Mistake,
            title: "Only the ends are paid for",
            explanation: "The price counts the edges missing at node 0 and node n−1, and overlooks a bottleneck between them.",
            hint: "Run a max-flow too: each route beyond it needs a pair across the minimum cut.",
            example: "5\nNYNYN\nYNNYN\nNNNNY\nYYNNN\nNNYNN\n2\n2\n",
        },
        apply: |hooks| hooks.price = |graph, _, routes| ends_bound(graph, routes),
    },
    Variant {
        rule: Rule {
            id: "one-route-short",
            kind: RuleKind::Mistake,
            title: "D routes are taken to be enough",
            explanation: "The Angel pays for D routes, but the Demon can block every one of those.",
            hint: "She needs D+1 routes: send one more unit of flow.",
            example: "4\nNNNN\nNNNY\nNNNN\nNYNN\n3\n2\n",
        },
        apply: |hooks| {
            hooks.price = |graph, cut, routes| price(graph, cut, routes.saturating_sub(1));
            hooks.knows_right_prices = true;
        },
    },
    Variant {
        rule: Rule {
            id: "demon-cuts-old-graph",
            kind: RuleKind::Mistake,
            title: "The Demon cuts only the old graph",
            explanation: "The Demon is named the winner whenever he can cut G, though the Angel may add a route around his cut.",
            hint: "He must block missing pairs too, so he is sure only when D ≥ n−1.",
            example: "4\nNNNN\nNNNN\nNNNN\nNNNN\n2\n2\n",
        },
        apply: |hooks| {
            hooks.otherwise =
                |cut, routes| if cut < routes { Winner::Demon } else { Winner::Unknown }
        },
    },
];

/// The winner by the right rules, or by `hooks` if there are any. No proof is built.
pub(crate) async fn winner_by(case: &Case, hooks: Option<Hooks>) -> Winner {
    // The max-flow is too quick to be worth stopping, so it counts as one piece of work.
    spend(case.graph.nodes().pow(2)).await;
    match (hooks, case.routes_needed()) {
        (Some(hooks), Some(needed)) => {
            hooks.decide(case, count_routes(&case.graph, needed), needed).1
        }
        _ => winner(case),
    }
}
