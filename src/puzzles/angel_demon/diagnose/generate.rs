//! Generates random cases that cover the edge cases, and smaller versions of a case.
//!
//! In a uniform graph the ends decide, and uniform budgets are far from the border between two
//! answers. So most graphs here are two clusters, and A is at the price or just below it.

use fastrand::Rng;

use super::contest::CONTEST;
use crate::puzzles::angel_demon::model::edit::keeping;
use crate::puzzles::angel_demon::model::graph::{Case, Graph};
use crate::puzzles::angel_demon::model::max_flow::count_routes;
use crate::puzzles::angel_demon::model::mistakes::Hooks;
use crate::puzzles::angel_demon::model::solve::price;
use crate::puzzles::halving;

pub fn case(rng: &mut Rng, nodes: usize) -> Case {
    let graph = graph(rng, nodes);
    let sink = graph.sink() as u64;
    let narrower_end = graph.degree(0).min(graph.degree(graph.sink())) as u64;
    let demon = match rng.u32(0..12) {
        0 => sink,
        1 => sink - 1,
        2 => rng.u64(0..=sink * (sink + 1) / 2),
        3..=7 => rng.u64(narrower_end.saturating_sub(1)..=narrower_end + 1).min(sink - 1),
        _ => rng.u64(0..sink),
    };
    let case = within_contest(Case { graph, angel: 0, demon });
    let angel = match (price(&case), rng.u32(0..9)) {
        (Some(price), 0..=3) => price as u64,
        (Some(price), 4..=7) => price.saturating_sub(1) as u64,
        _ => rng.u64(0..=2 * sink),
    };
    within_contest(Case { angel, ..case })
}

/// A case that tests the price that `hooks` give. A is either that price, which exposes any higher
/// price, or one less, which exposes any lower price. The graph is large and its nodes are in no
/// order, so a faulty max-flow finds too few routes.
pub fn challenge(rng: &mut Rng, hooks: Hooks) -> Case {
    let nodes = rng.usize(8..=22);
    let graph = graph(rng, nodes);
    let cut = count_routes(&graph, nodes);
    let routes = rng.usize(cut.max(3)..=nodes);
    let angel = match routes < nodes {
        true => (hooks.price)(&graph, cut, routes).saturating_sub(rng.usize(0..=1)),
        false => 2 * nodes,
    };
    within_contest(Case { graph, angel: angel as u64, demon: routes as u64 - 1 })
}

fn graph(rng: &mut Rng, nodes: usize) -> Graph {
    let percents = match rng.u32(0..3) {
        0 => [rng.u32(5..=90); 2],
        _ => [rng.u32(55..=100), rng.u32(0..=150 / nodes as u32)],
    };
    let mut is_near: Vec<_> = (0..nodes).map(|_| rng.bool()).collect();
    is_near[0] = true;
    is_near[nodes - 1] = false;
    let mut graph = Graph::empty(nodes);
    for one in 0..nodes {
        for other in 0..one {
            graph.set_edge(
                [one, other],
                rng.u32(0..100) < percents[usize::from(is_near[one] != is_near[other])],
            );
        }
    }
    graph
}

/// Clamps the budgets to the contest's limits, 2 ≤ A, D ≤ n(n−1)/2.
pub fn within_contest(case: Case) -> Case {
    let pairs = (case.graph.nodes() * case.graph.sink() / 2) as u64;
    Case { angel: case.angel.clamp(2, pairs), demon: case.demon.clamp(2, pairs), ..case }
}

/// Simpler versions of a case: no edges, then fewer nodes, smaller budgets, and fewer edges.
pub fn simplify(case: &Case) -> impl Iterator<Item = Case> {
    let graph = &case.graph;
    let spare = (graph.nodes() as u32).saturating_sub(*CONTEST.sizes.start());
    // The two ends stay, so the pieces count from node 1.
    let fewer_nodes = halving::pieces(graph.sink() as u32 - 1, spare).flat_map(move |piece| {
        let gone = piece.start as usize + 1..piece.end as usize + 1;
        let graph = keeping(graph, |node| !gone.contains(&node));
        let demons = [case.demon, case.demon.saturating_sub(gone.len() as u64)];
        demons.into_iter().flat_map(move |demon| {
            near_price(Case { graph: graph.clone(), angel: case.angel, demon })
        })
    });
    let lower = |budget: u64| {
        [budget / 2, budget.saturating_sub(1)].into_iter().filter(|&lower| lower >= 2)
    };
    let smaller_demon =
        lower(case.demon).flat_map(|demon| near_price(Case { demon, ..case.clone() }));
    let smaller_angel = lower(case.angel).map(|angel| Case { angel, ..case.clone() });
    let edges = Vec::from_iter(graph.edges());
    let count = edges.len() as u32;
    let fewer_edges = halving::pieces(count, count / 2).map(move |piece| {
        let mut case = case.clone();
        piece.for_each(|index| case.graph.set_edge(edges[index as usize], false));
        case
    });
    // If only n matters, this saves retrying the other reductions for each piece of the edges.
    let no_edges = (count > 0).then(|| Case { graph: Graph::empty(graph.nodes()), ..case.clone() });
    no_edges
        .into_iter()
        .chain(fewer_nodes)
        .chain(smaller_demon)
        .chain(smaller_angel)
        .chain(fewer_edges)
}

/// The case with its own A, then with A at the price and one below it. Shrinking a case moves the
/// price, and most bugs show only while A is next to the price.
fn near_price(case: Case) -> impl Iterator<Item = Case> {
    let case = within_contest(case);
    let near =
        price(&case).into_iter().flat_map(|price| [price as u64, price.saturating_sub(1) as u64]);
    let budgets = Vec::from_iter(
        [case.angel].into_iter().chain(near.filter(|&angel| angel >= 2 && angel != case.angel)),
    );
    budgets.into_iter().map(move |angel| within_contest(Case { angel, ..case.clone() }))
}
