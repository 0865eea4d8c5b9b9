//! Toggling edges, adding and removing nodes, and changing the budgets.

use super::graph::{Case, Graph, NODES, Pair};
use crate::work::finish;

/// A change that the user makes to a case.
#[derive(Clone, Copy)]
pub enum Edit {
    Toggle(Pair),
    RemoveEdge(Pair),
    RemoveNode(usize),
    Nodes(usize),
    Budgets { angel: Option<u64>, demon: Option<u64> },
}

/// What becomes of each node's number when an edit changes how many nodes there are.
#[derive(Clone, Copy)]
pub struct Renumbering {
    pub before: usize,
    pub after: usize,
    /// The node that was removed. If `None`, nodes are added or removed just before the far end.
    pub removed: Option<usize>,
}

impl Renumbering {
    pub fn new(before: usize, after: usize, removed: Option<usize>) -> Self {
        Self { before, after, removed: removed.filter(|_| after + 1 == before) }
    }

    /// A node's new number, or `None` if it has gone.
    pub fn of(self, node: usize) -> Option<usize> {
        match self.removed {
            Some(removed) => (node != removed).then(|| node - usize::from(node > removed)),
            None if node + 1 == self.before => Some(self.after - 1),
            None => (node + 1 < self.after).then_some(node),
        }
    }
}

pub async fn apply(mut case: Case, edit: Edit) -> Result<Case, &'static str> {
    let sink = case.graph.sink();
    match edit {
        Edit::Toggle([_, node]) | Edit::RemoveEdge([_, node]) | Edit::RemoveNode(node)
            if node > sink =>
        {
            return Err("That node is gone.");
        }
        Edit::Toggle([one, other]) => {
            case.graph.set_edge([one, other], !case.graph.has(one, other))
        }
        Edit::RemoveEdge(pair) => case.graph.set_edge(pair, false),
        Edit::RemoveNode(node) if node == 0 || node == sink => {
            return Err("The two ends must stay.");
        }
        Edit::RemoveNode(_) if case.graph.nodes() == *NODES.start() => {
            return Err("A graph needs three nodes.");
        }
        Edit::RemoveNode(node) => {
            case.graph = case.graph.renumbered(&kept(&case.graph, |other| other != node)).await;
        }
        Edit::Nodes(nodes) => {
            // Nodes come and go just before the far end, which keeps its edges.
            let middle = (0..nodes - 1).map(|node| (node < sink).then_some(node));
            case.graph = case.graph.renumbered(&Vec::from_iter(middle.chain([Some(sink)]))).await;
        }
        Edit::Budgets { angel, demon } => {
            case.angel = angel.unwrap_or(case.angel);
            case.demon = demon.unwrap_or(case.demon);
        }
    }
    Ok(case)
}

pub fn keeping(graph: &Graph, keeps: impl Fn(usize) -> bool) -> Graph {
    finish(graph.renumbered(&kept(graph, keeps)))
}

fn kept(graph: &Graph, keeps: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
    (0..graph.nodes()).filter(|&node| keeps(node)).map(Some).collect()
}
