//! A unit flow, and the breadth-first search for its next augmenting path, 64 arcs at a time.

use super::graph::Graph;
use crate::bits::{self, Bits};

/// Which arcs a search may use. `plan.rs` explains why these three.
#[derive(Clone, Copy)]
pub enum Round<'a> {
    Free,
    /// Holds node 0's side of the cut.
    AcrossCut(&'a Bits),
    AtEnds,
}

impl Round<'_> {
    /// The number of new pairs that each route of this round costs.
    pub fn cost(self) -> usize {
        match self {
            Self::Free => 0,
            Self::AcrossCut(_) => 1,
            Self::AtEnds => 2,
        }
    }
}

/// A unit flow on a graph, with the buffers of its search.
pub struct Flow<'a> {
    graph: &'a Graph,
    outgoing: Graph,
    incoming: Graph,
    reached: Bits,
    parent: Vec<usize>,
    queue: Vec<usize>,
}

impl<'a> Flow<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let nodes = graph.nodes();
        Self {
            graph,
            outgoing: Graph::empty(nodes),
            incoming: Graph::empty(nodes),
            reached: Bits::new(nodes),
            parent: vec![0; nodes],
            queue: Vec::new(),
        }
    }

    pub fn carries(&self, from: usize, to: usize) -> bool {
        self.outgoing.has(from, to)
    }

    pub fn set(&mut self, from: usize, to: usize, flows: bool) {
        self.outgoing.set_arc(from, to, flows);
        self.incoming.set_arc(to, from, flows);
    }

    /// The nodes that the last search reached.
    pub fn reached(&self) -> &Bits {
        &self.reached
    }

    /// About how many 64-bit words the last search read.
    pub fn words_searched(&self) -> usize {
        self.queue.len() * self.graph.words_per_row()
    }

    /// The first shortest path from node 0 to node n−1 over the round's arcs that carry nothing.
    pub fn search(&mut self, round: Round<'_>) -> Option<Vec<usize>> {
        let sink = self.graph.sink();
        self.reached.words_mut().fill(0);
        self.reached.set(0, true);
        self.queue.clear();
        self.queue.push(0);
        if self.leads_to_sink(round, 0) {
            return Some(vec![0, sink]);
        }
        let mut next = 0;
        while let Some(&from) = self.queue.get(next) {
            next += 1;
            for word in 0..self.graph.words_per_row() {
                let fresh = self.successors(round, from, word) & !self.reached.words()[word];
                self.reached.words_mut()[word] |= fresh;
                for node in bits::ones_from(word * 64, fresh).take_while(|&node| node < sink) {
                    self.parent[node] = from;
                    // The first node found with an arc to the end is the first that would be
                    // dequeued with one, so the search can stop a whole layer early.
                    if self.leads_to_sink(round, node) {
                        return Some(self.path_through(node));
                    }
                    self.queue.push(node);
                }
            }
        }
        None
    }

    /// One word of the set of nodes that a search may go on to.
    #[inline(always)]
    fn successors(&self, round: Round<'_>, from: usize, word: usize) -> u64 {
        let edges = self.graph.row(from)[word];
        let sink = self.graph.sink();
        let open = match round {
            Round::Free => edges,
            Round::AcrossCut(side) if side.contains(from) => {
                let inside = side.words()[word];
                edges & inside | !edges & !inside
            }
            // Back across the cut only by undoing a pair of this round.
            Round::AcrossCut(side) => {
                edges & !side.words()[word] | !edges & self.incoming.row(from)[word]
            }
            Round::AtEnds if from == 0 => u64::MAX,
            Round::AtEnds => edges | u64::from(word == sink / 64) << (sink % 64),
        };
        open & !self.outgoing.row(from)[word]
    }

    #[inline(always)]
    fn leads_to_sink(&self, round: Round<'_>, from: usize) -> bool {
        let sink = self.graph.sink();
        self.successors(round, from, sink / 64) >> (sink % 64) & 1 == 1
    }

    fn path_through(&self, last: usize) -> Vec<usize> {
        let back =
            std::iter::successors(Some(last), |&node| (node != 0).then(|| self.parent[node]));
        let mut path: Vec<_> = std::iter::once(self.graph.sink()).chain(back).collect();
        path.reverse();
        path
    }
}
