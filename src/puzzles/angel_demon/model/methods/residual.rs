//! The residual graph: a flow, and the room and the cost of each arc.

use crate::puzzles::angel_demon::model::graph::Graph;

/// An arc, `[from, to]`.
pub type DirectedPair = [usize; 2];

/// A graph with a unit flow on it.
#[derive(Clone, Debug)]
pub struct Residual {
    edges: Graph,
    /// Whether a missing pair can be bought.
    is_complete: bool,
    /// The arcs that carry a unit. Of two opposite arcs, at most one does.
    units: Graph,
}

impl Residual {
    pub fn new(graph: &Graph, is_complete: bool) -> Self {
        Self { edges: graph.clone(), is_complete, units: Graph::empty(graph.nodes()) }
    }

    pub fn carries(&self, [from, to]: DirectedPair) -> bool {
        self.units.has(from, to)
    }

    /// Whether a unit along the arc would cancel one.
    pub fn undoes(&self, [from, to]: DirectedPair) -> bool {
        self.carries([to, from])
    }

    pub fn is_missing(&self, [from, to]: DirectedPair) -> bool {
        !self.edges.has(from, to)
    }

    /// How many more units fit on an arc. Against a unit it is 2: one cancels that unit, and one
    /// fills the arc.
    pub fn room(&self, arc: DirectedPair) -> usize {
        let capacity = usize::from(self.is_complete || !self.is_missing(arc));
        capacity + usize::from(self.undoes(arc)) - usize::from(self.carries(arc))
    }

    /// What the next unit along the arc costs.
    pub fn cost(&self, arc: DirectedPair) -> isize {
        match (self.is_missing(arc), self.undoes(arc)) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => -1,
        }
    }

    /// What the next unit along a path costs. The path may use a pair more than once.
    pub fn cost_along(&self, path: &[usize]) -> isize {
        let mut residual = self.clone();
        let send = |arc| {
            let cost = residual.cost(arc);
            residual.send(arc);
            cost
        };
        arcs_along(path).map(send).sum()
    }

    /// The arcs that carry a unit, in order.
    pub fn arcs(&self) -> impl Iterator<Item = DirectedPair> {
        (0..self.units.nodes())
            .flat_map(|from| self.units.neighbours(from).map(move |to| [from, to]))
    }

    /// The flow, split into routes. A route that comes back to a node drops the loop.
    pub fn routes(&self) -> Vec<Vec<usize>> {
        let mut unused = self.units.clone();
        let route = |_| {
            let mut route = vec![0];
            let mut node = 0;
            while let Some(next) = { unused.neighbours(node).next() } {
                unused.set_arc(node, next, false);
                route
                    .truncate(route.iter().position(|&other| other == next).unwrap_or(route.len()));
                route.push(next);
                node = next;
            }
            route
        };
        (0..self.units.degree(0)).map(route).collect()
    }

    /// A copy with one more unit along `path`.
    pub fn augmented(&self, path: &[usize]) -> Self {
        let mut next = self.clone();
        arcs_along(path).for_each(|arc| next.send(arc));
        next
    }

    /// Sends a unit along an arc that has room.
    pub fn send(&mut self, arc @ [from, to]: DirectedPair) {
        self.units.set_arc(from, to, !self.undoes(arc));
        self.units.set_arc(to, from, false);
    }
}

pub fn arcs_along(path: &[usize]) -> impl Iterator<Item = DirectedPair> {
    path.array_windows().copied()
}
