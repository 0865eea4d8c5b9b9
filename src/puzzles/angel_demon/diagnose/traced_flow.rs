//! Checks that a program's augmenting paths are possible. Many different paths are right, so they
//! are not compared with the solver's.
//!
//! Every pair has room for one unit each way, since a min-cost flow may buy a missing one. A path
//! that runs against a unit cancels it.

use crate::puzzles::angel_demon::model::flow::{Flow, Round};
use crate::puzzles::angel_demon::model::graph::{Graph, Pair};

/// Why a program's path is impossible.
pub enum PathError {
    /// The path does not join the two ends.
    WrongEnds,
    NoSuchNode(i64),
    /// An earlier path has filled this arc.
    Full(Pair),
}

/// The flow that a program's paths have made.
pub struct TracedFlow {
    flow: Graph,
    /// The number expected of the next path. `None` once the trace has skipped a path.
    next: Option<usize>,
}

impl TracedFlow {
    pub fn new(nodes: usize) -> Self {
        Self { flow: Graph::empty(nodes), next: Some(1) }
    }

    /// Sends a unit along a path, and returns the number of pairs on the path.
    pub fn add(&mut self, number: usize, path: &[i64]) -> Result<usize, PathError> {
        let path = from_the_source(path, self.flow.sink() as i64).ok_or(PathError::WrongEnds)?;
        if let Some(&node) = path.iter().find(|node| !(0..self.flow.nodes() as i64).contains(node))
        {
            return Err(PathError::NoSuchNode(node));
        }
        // After a skipped path the flow is unknown, so no arc can be called full.
        self.next = (self.next == Some(number)).then_some(number + 1);
        for arc in path.array_windows().filter(|[from, to]| from != to && self.next.is_some()) {
            let [from, to] = arc.map(|node| node as usize);
            match (self.flow.has(from, to), self.flow.has(to, from)) {
                (true, _) => return Err(PathError::Full([from, to])),
                (_, true) => self.flow.set_arc(to, from, false),
                _ => self.flow.set_arc(from, to, true),
            }
        }
        Ok(path.array_windows().filter(|[from, to]| from != to).count())
    }

    /// The number of pairs that carry a unit but are not edges of the graph.
    pub fn pairs_missing_from(&self, graph: &Graph) -> usize {
        self.arcs().filter(|&[from, to]| !graph.has(from, to)).count()
    }

    /// An augmenting path along the graph's own edges.
    pub fn open_path(&self, graph: &Graph) -> Option<Vec<usize>> {
        let mut flow = Flow::new(graph);
        self.arcs().for_each(|[from, to]| flow.set(from, to, true));
        flow.search(Round::Free)
    }

    fn arcs(&self) -> impl Iterator<Item = Pair> {
        (0..self.flow.nodes()).flat_map(|from| self.flow.neighbours(from).map(move |to| [from, to]))
    }
}

/// Returns the path as it runs from node 0 to node n−1. Programs print a path from either end, and
/// some put a source and a sink of their own around it.
fn from_the_source(path: &[i64], sink: i64) -> Option<Vec<i64>> {
    let is_in_graph = |node: &i64| (0..=sink).contains(node);
    let mut path =
        path[path.iter().position(is_in_graph)?..=path.iter().rposition(is_in_graph)?].to_vec();
    if path[0] == sink {
        path.reverse();
    }
    (path[0] == 0 && path.ends_with(&[sink])).then_some(path)
}
