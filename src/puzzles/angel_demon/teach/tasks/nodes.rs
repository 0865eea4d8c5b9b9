//! The tasks in which the user marks nodes.

use super::{frame, nodes_of, why_no_room};
use crate::framework::{Steps, Task};
use crate::puzzles::angel_demon::methods;
use crate::puzzles::angel_demon::model::graph::Graph;
use crate::scene::Target;
use crate::words::listed;

/// The task of marking the nodes to which `node` has room. `arcs` carry a unit each.
pub fn room(graph: &Graph, arcs: Vec<[usize; 2]>, node: usize) -> Task {
    let choices = Vec::from_iter(nodes_of(graph).into_iter().filter(|to| to.node() != node));
    let open = Vec::from_iter(graph.neighbours(node).filter(|&to| !arcs.contains(&[node, to])));
    let why = format!("Node {node} has room to {}.", listed(&open));
    let graph = graph.clone();
    let why_not =
        move |pick: Target| why_no_room(&graph, &arcs, [node, pick.node()]).unwrap_or_default();
    Task::set(open.into_iter().map(Target::Node).collect(), why, why_not).among(choices)
}

/// The task of marking the nodes that a step reaches. `None` if the step takes no node from the
/// queue.
pub fn reached(graph: &Graph, run: &methods::Simulation, step: usize) -> Option<Task> {
    let methods::Event::Take { node, reached } = run.frame(step)?.event else { return None };
    let choices = nodes_of(graph);
    let graph = graph.clone();
    let before = frame(run, step - 1);
    let new = if reached.is_empty() { "nothing new".to_owned() } else { listed(&reached) };
    let why = format!("From node {node} the search reaches {new}.");
    let task = Task::set(reached.into_iter().map(Target::Node).collect(), why, move |pick| {
        let to = pick.node();
        let blocked =
            before.parent[to].is_none().then(|| why_no_room(&graph, &before.arcs, [node, to]));
        blocked.flatten().unwrap_or_else(|| format!("Node {to} has been reached already."))
    });
    Some(task.among(choices))
}
