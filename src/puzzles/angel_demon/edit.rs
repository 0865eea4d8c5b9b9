//! Toggling edges, adding and removing nodes, and changing the budgets.

use super::graph::{self, Case, Graph};
use crate::puzzle::Edit;
use crate::scene::Target;

pub const NODES: &str = "Nodes";
pub const ANGEL: &str = "A";
pub const DEMON: &str = "D";

pub fn apply(mut case: Case, edit: Edit) -> Result<Case, &'static str> {
    let sink = case.graph.sink();
    match edit {
        Edit::Tap(Target::Pair(one, other)) if one != other => {
            case.graph.set_edge([one, other], !case.graph.has(one, other))
        }
        Edit::Remove(Target::Pair(one, other)) => case.graph.set_edge([one, other], false),
        Edit::Remove(Target::Node(node)) if node == 0 || node == sink => {
            return Err("The two ends must stay.");
        }
        Edit::Remove(Target::Node(_)) if case.graph.nodes() == *graph::NODES.start() => {
            return Err("A graph needs three nodes.");
        }
        Edit::Remove(Target::Node(node)) => {
            case.graph = keeping(&case.graph, |other| other != node)
        }
        Edit::Set(NODES, nodes) => {
            // Nodes come and go just before the far end, which keeps its edges.
            let middle = (0..nodes as usize - 1).map(|node| (node < sink).then_some(node));
            case.graph = case.graph.renumbered(&Vec::from_iter(middle.chain([Some(sink)])));
        }
        Edit::Set(ANGEL, budget) => case.angel = budget,
        Edit::Set(DEMON, budget) => case.demon = budget,
        _ => {}
    }
    Ok(case)
}

pub fn keeping(graph: &Graph, keeps: impl Fn(usize) -> bool) -> Graph {
    graph.renumbered(&Vec::from_iter((0..graph.nodes()).filter(|&node| keeps(node)).map(Some)))
}
