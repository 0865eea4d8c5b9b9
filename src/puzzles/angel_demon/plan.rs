//! The Angel's cheapest routes: three rounds of one augmenting-path search on one flow.
//!
//! | Round | Open arcs | Pairs per route |
//! | --- | --- | --- |
//! | 1 | Edges of G. What node 0 can still reach at its end is the minimum cut's side | 0 |
//! | 2 | Edges within either side, and missing pairs across the cut | 1 |
//! | 3 | Edges of G, and missing pairs at the two ends | 2 |
//!
//! Links hold step numbers, so the order is fixed: breadth first, lowest node first.

use std::ops::Range;

use super::graph::{Graph, pair};
use crate::bits::{self, Bits};
use crate::puzzle::Pair;

#[derive(Clone, Debug)]
pub struct Plan {
    pub paths: Vec<Path>,
    /// λ: the routes that G has for free, and the edges of its minimum cut.
    pub cut: usize,
    /// The nodes on node 0's side of that cut.
    pub side: Bits,
    /// Each node's outgoing units of flow, oldest first.
    arcs: Vec<Vec<Arc>>,
}

#[derive(Clone, Debug)]
pub struct Path {
    /// The pairs that it costs, which is its round less one.
    pub cost: usize,
    pub nodes: Vec<usize>,
    /// Where it runs against an earlier route and cancels it.
    pub undone: Vec<Pair>,
}

#[derive(Clone, Debug)]
struct Arc {
    to: usize,
    /// From the path that made it to the path that undid it. This gives the flow after any
    /// number of paths without a replay.
    life: Range<usize>,
}

impl Plan {
    /// Finds every free route, then buys routes until there are `wanted`, at most n−1.
    pub fn new(graph: &Graph, wanted: usize) -> Self {
        let (nodes, sink) = (graph.nodes(), graph.sink());
        let mut plan = Self {
            paths: Vec::new(),
            cut: 0,
            side: Bits::default(),
            arcs: vec![Vec::new(); nodes],
        };
        let mut flow = Flow::new(nodes);

        plan.round(&mut flow, 0, usize::MAX, |_, from, word| graph.row(from)[word]);
        (plan.cut, plan.side) = (plan.paths.len(), flow.reached.clone());

        let side = plan.side.clone();
        plan.round(&mut flow, 1, wanted, |flow, from, word| {
            let (edges, inside) = (graph.row(from)[word], side.words()[word]);
            if side.contains(from) {
                edges & inside | !edges & !inside
            } else {
                // Back across the cut only by undoing a pair of this round.
                edges & !inside | !edges & flow.incoming.row(from)[word]
            }
        });

        plan.round(&mut flow, 2, wanted, |_, from, word| match from {
            0 => u64::MAX,
            _ => graph.row(from)[word] | u64::from(word == sink / 64) << (sink % 64),
        });
        plan
    }

    /// `open` gives one word of the arcs that the round may use out of a node.
    fn round(
        &mut self,
        flow: &mut Flow,
        cost: usize,
        wanted: usize,
        open: impl Fn(&Flow, usize, usize) -> u64,
    ) {
        while self.paths.len() < wanted
            && let Some(nodes) = flow.search(&open)
        {
            let (number, mut undone) = (self.paths.len(), Vec::new());
            for &[from, to] in nodes.array_windows() {
                if flow.outgoing.has(to, from) {
                    flow.set(to, from, false);
                    undone.push(pair(from, to));
                    if let Some(arc) = self.arcs[to].iter_mut().rfind(|arc| arc.to == from) {
                        arc.life.end = number;
                    }
                } else {
                    flow.set(from, to, true);
                    self.arcs[from].push(Arc { to, life: number..usize::MAX });
                }
            }
            self.paths.push(Path { cost, nodes, undone });
        }
    }

    /// The flow after `count` paths, split into routes. Route `i` starts as path `i` does, and
    /// follows one path for as long as it can, so routes change only where they were rerouted.
    pub fn routes(&self, count: usize) -> Vec<Vec<usize>> {
        let is_alive = |arc: &&Arc| arc.life.start < count && count <= arc.life.end;
        let mut unused: Vec<Vec<&Arc>> =
            self.arcs.iter().map(|arcs| arcs.iter().filter(is_alive).collect()).collect();
        let mut on_route = Bits::new(unused.len());
        let route = |mut path: usize| {
            let mut route = vec![0];
            let mut node = 0;
            while !unused[node].is_empty() {
                let same_path = unused[node].iter().position(|arc| arc.life.start == path);
                let arc = unused[node].remove(same_path.unwrap_or(0));
                (node, path) = (arc.to, arc.life.start);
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

struct Flow {
    outgoing: Graph,
    incoming: Graph,
    /// What the last search reached.
    reached: Bits,
    parent: Vec<usize>,
    queue: Vec<usize>,
}

impl Flow {
    fn new(nodes: usize) -> Self {
        let (outgoing, incoming) = (Graph::empty(nodes), Graph::empty(nodes));
        Self {
            outgoing,
            incoming,
            reached: Bits::new(nodes),
            parent: vec![0; nodes],
            queue: Vec::new(),
        }
    }

    fn set(&mut self, from: usize, to: usize, flows: bool) {
        self.outgoing.set_arc(from, to, flows);
        self.incoming.set_arc(to, from, flows);
    }

    /// The first shortest path from node 0 to node n−1 over open arcs that carry nothing yet.
    fn search(&mut self, open: &impl Fn(&Self, usize, usize) -> u64) -> Option<Vec<usize>> {
        let sink = self.outgoing.sink();
        let free =
            |flow: &Self, from, word| open(flow, from, word) & !flow.outgoing.row(from)[word];
        let leads_out = |flow: &Self, from| free(flow, from, sink / 64) >> (sink % 64) & 1 == 1;
        self.reached.words_mut().fill(0);
        self.reached.set(0, true);
        self.queue.clear();
        self.queue.push(0);
        if leads_out(self, 0) {
            return Some(vec![0, sink]);
        }
        let mut next = 0;
        while let Some(&from) = self.queue.get(next) {
            next += 1;
            for word in 0..self.outgoing.words_per_row() {
                let fresh = free(self, from, word) & !self.reached.words()[word];
                self.reached.words_mut()[word] |= fresh;
                for node in bits::ones([fresh].into_iter())
                    .map(|bit| word * 64 + bit)
                    .take_while(|&node| node < sink)
                {
                    self.parent[node] = from;
                    // The first node found with an arc to the end is the first that would be
                    // dequeued with one, so the search can stop a whole layer early.
                    if leads_out(self, node) {
                        return Some(self.path_through(node));
                    }
                    self.queue.push(node);
                }
            }
        }
        None
    }

    fn path_through(&self, last: usize) -> Vec<usize> {
        let back =
            std::iter::successors(Some(last), |&node| (node != 0).then(|| self.parent[node]));
        let mut path: Vec<_> = std::iter::once(self.outgoing.sink()).chain(back).collect();
        path.reverse();
        path
    }
}
