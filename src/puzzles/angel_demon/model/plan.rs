//! The Angel's cheapest routes: three rounds of one augmenting-path search on one flow.
//!
//! | Round | Open arcs | Pairs per route |
//! | --- | --- | --- |
//! | 1 | Edges of G. What node 0 can still reach at its end is the minimum cut's side | 0 |
//! | 2 | Edges within either side, and missing pairs across the cut | 1 |
//! | 3 | Edges of G, and missing pairs at the two ends | 2 |
//!
//! # Why that is cheapest
//!
//! `price.rs` has two lower bounds, and each round spends just what one of them forces. Here are
//! five routes through a graph whose cut is the edge 0–1, with `⇢` for a new pair:
//!
//! ```text
//!    3 ── 0 ─┊─ 1 ── 2 ── 6 ── 4      5
//!
//!    round 1    0 → 1 → 2 → 6                            0 pairs
//!    round 2    0 ⇢ 6      0 → 3 ⇢ 6      0 ⇢ 4 → 6      3 = 4 − λ, and = 8 − 2 − 2 − 1
//!    round 3    0 ⇢ 5 ⇢ 6                                5 = 10 − 2 − 2 − 1
//! ```
//!
//! Any k routes that cost only the cut's bound, k − λ, must fill the cut's edges and have no new
//! pair but those that cross it outwards. Those are the arcs of round 2, and a search for
//! augmenting paths finds the most routes that its arcs allow. So round 2 lasts for as long as the
//! price is the cut's bound. Where it ends, the price has met the ends' bound (docs/puzzles.md
//! proves this), so every new pair lies at an end. Those are the arcs of round 3, whose paths each
//! take one new pair at either end: the 2 by which that bound rises.
//!
//! A search takes O(n²/64) steps, and there are fewer than n. Links hold step numbers, so the order
//! is fixed: breadth first, lowest node first.

use std::ops::Range;

use super::flow::{Flow, Round};
use super::graph::{Case, Graph, Pair, pair};
use crate::bits::Bits;
use crate::work::spend;

const EFFORT_PER_WORD: usize = 4;

/// The augmenting paths of all three rounds, and the minimum cut.
#[derive(Clone, Debug)]
pub struct Plan {
    pub paths: Vec<Path>,
    /// λ: the routes that G has for free, and the edges of its minimum cut.
    pub cut: usize,
    /// The nodes on node 0's side of that cut.
    pub side: Bits,
    /// Each node's outgoing units of flow, oldest first.
    arcs: Vec<Vec<Unit>>,
}

#[derive(Clone, Debug)]
pub struct Path {
    /// The number of new pairs that the path costs, which is its round less one.
    pub cost: usize,
    pub nodes: Vec<usize>,
    /// The pairs on which the path runs against an earlier route and cancels it.
    pub undone: Vec<Pair>,
}

/// A unit of flow on an arc.
#[derive(Clone, Debug)]
struct Unit {
    to: usize,
    /// From the index of the path that made the arc to that of the path that undid it. This gives
    /// the flow after any number of paths without a replay.
    life: Range<usize>,
}

impl Plan {
    /// The routes that the Angel needs, and at least the free ones.
    pub async fn for_case(case: &Case) -> Self {
        Self::new(&case.graph, case.routes_needed().unwrap_or(0)).await
    }

    /// Finds every free route, then buys routes until there are `wanted`, at most n−1.
    pub async fn new(graph: &Graph, wanted: usize) -> Self {
        let arcs = vec![Vec::new(); graph.nodes()];
        let mut plan = Self { paths: Vec::new(), cut: 0, side: Bits::default(), arcs };
        let mut flow = Flow::new(graph);

        plan.augment(&mut flow, Round::Free, usize::MAX).await;
        let side = flow.reached().clone();
        plan.cut = plan.paths.len();
        plan.augment(&mut flow, Round::AcrossCut(&side), wanted).await;
        plan.augment(&mut flow, Round::AtEnds, wanted).await;
        Self { side, ..plan }
    }

    async fn augment(&mut self, flow: &mut Flow<'_>, round: Round<'_>, wanted: usize) {
        while self.paths.len() < wanted
            && let Some(nodes) = flow.search(round)
        {
            let number = self.paths.len();
            let mut undone = Vec::new();
            for &[from, to] in nodes.array_windows() {
                if flow.carries(to, from) {
                    flow.set(to, from, false);
                    undone.push(pair(from, to));
                    if let Some(arc) = self.arcs[to].iter_mut().rfind(|arc| arc.to == from) {
                        arc.life.end = number;
                    }
                } else {
                    flow.set(from, to, true);
                    self.arcs[from].push(Unit { to, life: number..usize::MAX });
                }
            }
            self.paths.push(Path { cost: round.cost(), nodes, undone });
            spend(flow.words_searched() * EFFORT_PER_WORD).await;
        }
    }

    /// The flow after `count` paths, split into routes. Route `i` starts as path `i` does, and
    /// follows one path for as long as it can, so routes change only where they were rerouted.
    pub fn routes(&self, count: usize) -> Vec<Vec<usize>> {
        let is_alive = |arc: &&Unit| arc.life.start < count && count <= arc.life.end;
        let mut unused: Vec<Vec<&Unit>> =
            self.arcs.iter().map(|arcs| arcs.iter().filter(is_alive).collect()).collect();
        let mut on_route = Bits::new(unused.len());
        let route = |mut path: usize| {
            let mut route = vec![0];
            let mut node = 0;
            while !unused[node].is_empty() {
                let same_path = unused[node].iter().position(|arc| arc.life.start == path);
                let arc = unused[node].remove(same_path.unwrap_or(0));
                node = arc.to;
                path = arc.life.start;
                // A flow can hold loops; a route that comes back to a node drops the loop.
                while on_route.contains(node)
                    && let Some(dropped) = route.pop()
                {
                    on_route.set(dropped, false);
                }
                on_route.set(node, true);
                route.push(node);
            }
            route.iter().for_each(|&node| on_route.set(node, false));
            route
        };
        (0..count).map(route).collect()
    }
}
