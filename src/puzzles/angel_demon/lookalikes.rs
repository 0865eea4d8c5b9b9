//! Bugs that have no rule, and that often answer as a known mistake does: other guesses at the
//! price, a budget or a count of routes that is a little off, and other ideas of when the Demon wins.

use super::graph::Case;
use super::max_flow::count_routes;
use super::price::{cut_bound, ends_bound, ends_terms, price};
use super::solve::{Winner, winner_at};

/// How far a bug may be off in the price.
const SLACK: usize = 2;

pub fn winners(case: &Case) -> Vec<Winner> {
    let (graph, sink) = (&case.graph, case.graph.sink());
    let needed = case.routes_needed();
    let cut = count_routes(graph, sink);
    let [near, far, shared] = ends_terms(graph);
    // How many routes of one or two pairs are free, and how many cost one pair at most.
    let edges_at =
        |middle| usize::from(graph.has(0, middle)) + usize::from(graph.has(middle, sink));
    let with_edges = |least| (1..sink).filter(|&middle| edges_at(middle) >= least).count();
    let [free, cheap] = [with_edges(2) + 1 - shared, with_edges(1) + 1];
    let guesses = |routes: usize| {
        let lack = |have| routes.saturating_sub(have);
        [
            0,
            cut_bound(cut, routes),
            ends_bound(graph, routes),
            price(graph, cut, routes),
            // As if the pairs at one end never filled.
            lack(if cut == near { far } else { cut }),
            lack(if cut == far { near } else { cut }),
            lack(near),
            lack(far),
            lack(near.min(far)),
            lack(near.max(far)),
            lack(near) + lack(far),
            lack(free),
            lack(free) + lack(cheap),
        ]
    };

    let mut winners = Vec::new();
    let mut add = |price| winners.push(winner_at(case, needed.and(Some(price))));
    let needed = needed.unwrap_or(sink);
    for guess in (needed - 1..=needed + 1).flat_map(guesses) {
        (guess..=guess + 2 * SLACK).for_each(|price| add(price.saturating_sub(SLACK)));
    }
    for one in guesses(needed) {
        for other in guesses(needed) {
            let twice = 2 * other;
            let others = [
                other,
                other + shared,
                other.saturating_sub(shared),
                other.saturating_sub(1),
                other / 2,
                twice,
                twice.saturating_sub(shared),
            ];
            for other in others {
                [one.max(other), one + other].into_iter().for_each(&mut add);
            }
        }
    }

    let right = winner_at(case, case.routes_needed().map(|routes| price(graph, cut, routes)));
    let pairs =
        [cut, cut + 2, near, far, near.min(far), near.max(far), sink - 1].map(|pairs| pairs as u64);
    for enough in pairs.into_iter().chain([case.angel, case.angel.saturating_add(cut as u64)]) {
        for may_overrule in [true, right != Winner::Angel] {
            winners.push(if may_overrule && case.demon >= enough { Winner::Demon } else { right });
        }
    }
    winners
}
