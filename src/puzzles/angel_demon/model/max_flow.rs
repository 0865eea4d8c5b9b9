//! How many routes a graph has: Dinic's algorithm on bit rows.
//!
//! Every edge carries one route at most, so a node's open arcs are just a row of bits, and taking
//! a route flips a bit for each of its edges. The next layer of a breadth-first sweep is then the
//! `OR` of this layer's rows, 64 nodes to an instruction. A depth-first search takes routes through
//! the layers until none is left, and the next sweep starts.
//!
//! A route may run against an earlier one, which cancels both on that edge:
//!
//! ```text
//!   sweep 1      0 → 1 → 3 → 5              the shortest route, which is in the way
//!   sweep 2      0 → 2 → 3 → 1 → 4 → 5      runs against it, from 3 to 1
//!   together     0 → 1 → 4 → 5  and  0 → 2 → 3 → 5
//! ```
//!
//! Routes of one or two edges never need to be undone, so they are counted first, by one `AND` of
//! the two ends' rows. On a dense graph that is often enough.
//!
//! A sweep reads each row once, which is n²/64 words. Its search costs a row for each dead end and
//! for each edge of a route. Each sweep finds longer routes than the one before, and with unit
//! capacities O(n^⅔) sweeps find them all.

use super::graph::Graph;
use crate::bits;

/// The number of routes from node 0 to node n−1 that share no edge, or `limit` if that is less.
pub fn count_routes(graph: &Graph, limit: usize) -> usize {
    let sink = graph.sink();
    let limit = limit.min(graph.degree(0)).min(graph.degree(sink));
    let shared = graph.row(0).iter().zip(graph.row(sink)).map(|(first, last)| first & last);
    let short = usize::from(graph.has(0, sink))
        + shared.map(|word| word.count_ones() as usize).sum::<usize>();
    if short >= limit {
        return limit;
    }
    // A fixed row width keeps the sets in registers.
    short
        + match graph.words_per_row() {
            1 => Search::<1>::new(graph).count(limit - short),
            2..=8 => Search::<8>::new(graph).count(limit - short),
            _ => Search::<32>::new(graph).count(limit - short),
        }
}

#[derive(Clone, Copy)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn of(words: &[u64]) -> Self {
        Self(std::array::from_fn(|index| words.get(index).copied().unwrap_or(0)))
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }

    fn and(self, other: Self) -> Self {
        self.zip(other, |one, other| one & other)
    }

    fn without(self, other: Self) -> Self {
        self.zip(other, |one, other| one & !other)
    }

    fn first(&self) -> Option<usize> {
        bits::ones(self.0.iter().copied()).next()
    }

    fn contains(&self, node: usize) -> bool {
        self.0[node / 64 % WORDS] >> (node % 64) & 1 == 1
    }

    fn flip(&mut self, node: usize) {
        self.0[node / 64 % WORDS] ^= 1 << (node % 64);
    }
}

struct Search<const WORDS: usize> {
    /// The arcs that can still carry a route. An edge that carries one is open backwards only.
    open: Vec<Set<WORDS>>,
    /// The neighbours of node 0, and of node n−1, whose edge to that end is unused.
    entries: Set<WORDS>,
    exits: Set<WORDS>,
    /// Every node but the two ends, which no route visits twice.
    inner: Set<WORDS>,
}

impl<const WORDS: usize> Search<WORDS> {
    /// A search with the short routes taken already.
    fn new(graph: &Graph) -> Self {
        let open: Vec<_> = (0..graph.nodes()).map(|node| Set::of(graph.row(node))).collect();
        let mut inner = Set([u64::MAX; WORDS]);
        inner.flip(0);
        inner.flip(graph.sink());
        let first = open[0].and(inner);
        let last = open[graph.sink()].and(inner);
        Self { open, entries: first.without(last), exits: last.without(first), inner }
    }

    fn count(mut self, limit: usize) -> usize {
        let mut layers = Vec::new();
        let mut route = Vec::new();
        let mut found = 0;
        while found < limit && self.sweep(&mut layers) {
            while found < limit && self.descend(&mut layers, &mut route) {
                self.take(&route);
                layers[0].flip(route[0]);
                layers[route.len() - 1].flip(route[route.len() - 1]);
                found += 1;
            }
        }
        found
    }

    /// Fills `layers` from the entries to the nearest exits; false if no exit is in reach.
    fn sweep(&self, layers: &mut Vec<Set<WORDS>>) -> bool {
        let mut layer = self.entries;
        let mut unseen = self.inner;
        layers.clear();
        while layer.first().is_some() {
            if layer.and(self.exits).first().is_some() {
                layers.push(layer.and(self.exits));
                return true;
            }
            layers.push(layer);
            unseen = unseen.without(layer);
            let add_row =
                |reached: Set<WORDS>, node| reached.zip(self.open[node], |one, other| one | other);
            layer = bits::ones(layer.0.into_iter()).fold(Set::EMPTY, add_row).and(unseen);
        }
        false
    }

    /// Finds a route with one node of each layer, and drops dead ends from their layers.
    fn descend(&self, layers: &mut [Set<WORDS>], route: &mut Vec<usize>) -> bool {
        route.clear();
        while let Some(&layer) = layers.get(route.len()) {
            match route.last().map_or(layer, |&node| layer.and(self.open[node])).first() {
                Some(next) => route.push(next),
                None => match route.pop() {
                    Some(dead_end) => layers[route.len()].flip(dead_end),
                    None => return false,
                },
            }
        }
        true
    }

    fn take(&mut self, route: &[usize]) {
        self.entries.flip(route[0]);
        self.exits.flip(route[route.len() - 1]);
        for &[from, to] in route.array_windows() {
            // Going against an earlier route cancels it, which opens the edge both ways again.
            if self.open[to].contains(from) {
                self.open[from].flip(to)
            } else {
                self.open[to].flip(from)
            }
        }
    }
}
