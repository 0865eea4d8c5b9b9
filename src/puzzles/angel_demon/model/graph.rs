//! A graph as rows of bits, so that one instruction looks at 64 neighbours.

use std::ops::RangeInclusive;

use crate::bits::{self, Bits};
use crate::work::spend;

/// Two nodes, the lower first.
pub type Pair = [usize; 2];

pub const NODES: RangeInclusive<usize> = 3..=2_000;
/// The least A. With less, the Angel cannot always pay for a short route, and the rule for when the
/// Demon wins fails.
pub const MIN_ANGEL_BUDGET: u64 = 2;

/// A graph with both budgets, as [`parse`](crate::puzzles::angel_demon::parse()) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) graph: Graph,
    /// A, the pairs that the Angel may add.
    pub(crate) angel: u64,
    /// D, the pairs that the Demon may block.
    pub(crate) demon: u64,
}

impl Case {
    /// The D + 1 routes that make the Angel sure, or `None` if the Demon can cut node 0 off.
    pub(crate) fn routes_needed(&self) -> Option<usize> {
        (self.demon < self.graph.sink() as u64).then(|| self.demon as usize + 1)
    }
}

/// A square matrix of bits. It holds arcs; an edge is an arc in both directions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    nodes: usize,
    /// Each row starts a new word.
    bits: Bits,
}

impl Graph {
    pub fn empty(nodes: usize) -> Self {
        Self { nodes, bits: Bits::new(nodes * nodes.next_multiple_of(64)) }
    }

    pub fn nodes(&self) -> usize {
        self.nodes
    }

    /// The far end, node n−1.
    pub fn sink(&self) -> usize {
        self.nodes - 1
    }

    #[inline(always)]
    pub fn words_per_row(&self) -> usize {
        self.nodes.div_ceil(64)
    }

    #[inline(always)]
    pub fn row(&self, node: usize) -> &[u64] {
        &self.bits.words()[node * self.words_per_row()..][..self.words_per_row()]
    }

    #[inline(always)]
    pub fn has(&self, from: usize, to: usize) -> bool {
        self.bits.contains(self.index(from, to))
    }

    pub fn set_arc(&mut self, from: usize, to: usize, present: bool) {
        self.bits.set(self.index(from, to), present);
    }

    pub fn set_edge(&mut self, [one, other]: Pair, present: bool) {
        self.set_arc(one, other, present);
        self.set_arc(other, one, present);
    }

    /// Adds an arc for each `Y` of an upper-case row.
    pub fn read_row(&mut self, node: usize, letters: &[u8]) {
        self.bits.mark_matches(self.index(node, 0), letters, b'Y');
    }

    pub fn degree(&self, node: usize) -> usize {
        bits::count(self.row(node))
    }

    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        bits::ones(self.row(node).iter().copied())
    }

    pub fn edge_count(&self) -> usize {
        self.bits.count() / 2
    }

    pub fn edges(&self) -> impl Iterator<Item = Pair> {
        (0..self.nodes).flat_map(|one| {
            self.neighbours(one).filter(move |&other| one < other).map(move |other| [one, other])
        })
    }

    /// The edges that leave a set of nodes.
    pub fn edges_leaving(&self, side: &Bits) -> Vec<Pair> {
        let outside = |node| {
            bits::ones(self.row(node).iter().zip(side.words()).map(|(row, side)| row & !side))
        };
        side.iter()
            .flat_map(|inside| outside(inside).map(move |other| pair(inside, other)))
            .collect()
    }

    /// A graph in which node `i` has the edges of the old node `old[i]`, or none.
    pub async fn renumbered(&self, old: &[Option<usize>]) -> Self {
        const EFFORT_PER_PAIR: usize = 8;
        let mut graph = Self::empty(old.len());
        let kept = || old.iter().enumerate().filter_map(|(new, old)| Some((new, (*old)?)));
        for (from, old_from) in kept() {
            for (to, old_to) in kept() {
                graph.set_arc(from, to, self.has(old_from, old_to));
            }
            spend(old.len() * EFFORT_PER_PAIR).await;
        }
        graph
    }

    #[inline(always)]
    fn index(&self, from: usize, to: usize) -> usize {
        from * self.words_per_row() * 64 + to
    }
}

pub fn pair(one: usize, other: usize) -> Pair {
    [one.min(other), one.max(other)]
}

/// A pair as text, such as "0–9".
pub fn pair_name([one, other]: &Pair) -> String {
    format!("{one}–{other}")
}

/// The pairs along a route.
pub fn pairs_along(route: &[usize]) -> impl Iterator<Item = Pair> {
    route.windows(2).map(|ends| pair(ends[0], ends[1]))
}
