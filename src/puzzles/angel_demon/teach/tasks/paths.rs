//! The tasks in which the user draws a path.

use super::{nodes_of, why_no_room};
use crate::framework::{Annotation, AnswerKind, Judgement, RightAnswer, Task};
use crate::puzzles::angel_demon::model::flow::{Flow, Round};
use crate::puzzles::angel_demon::model::graph::{Graph, pair, pair_name, pairs_along};
use crate::puzzles::angel_demon::story::argument::{pair_names, route_name};
use crate::scene::Target;

pub fn route_beside(graph: &Graph, route: &'static [usize]) -> Task {
    let mut unused = graph.clone();
    pairs_along(route).for_each(|edge| unused.set_edge(edge, false));
    let solution = Flow::new(&unused).search(Round::Free).expect("the graph has another route");
    let sink = graph.sink();
    let task = path_task(graph, 0, &solution, move |graph, nodes| {
        let path = route_name(nodes);
        match nodes.array_windows().find(|&&[from, to]| !unused.has(from, to)) {
            Some(&[from, to]) => {
                Judgement::Wrong(why_no_room(graph, &[], [from, to]).unwrap_or_else(|| {
                    format!("Route 1 uses the edge {} already.", pair_name(&pair(from, to)))
                }))
            }
            None if nodes.ends_with(&[sink]) => {
                Judgement::Right(format!("{path} joins the two ends."))
            }
            None => Judgement::Unfinished(format!("So far: {path}.")),
        }
    });
    task.annotated(move |_| vec![Annotation::path(route, "route 1")])
}

/// The task of drawing an augmenting path. `arcs` carry a unit each. If there is no path, the
/// solution is empty.
pub fn augment(graph: &Graph, arcs: Vec<[usize; 2]>) -> Task {
    let mut flow = Flow::new(graph);
    arcs.iter().for_each(|&[from, to]| flow.set(from, to, true));
    let solution = flow.search(Round::Free).unwrap_or_default();
    path_task(graph, 0, &solution.clone(), move |graph, nodes| {
        let taken = || nodes.array_windows().copied();
        if let Some(why) = taken().find_map(|arc| why_no_room(graph, &arcs, arc)) {
            return Judgement::Wrong(why);
        }
        let undoing = taken().filter(|&[from, to]| arcs.contains(&[to, from]));
        let undone = Vec::from_iter(undoing.map(|[from, to]| pair(from, to)));
        let cancels = if undone.is_empty() {
            String::new()
        } else {
            format!(" It cancels what flows on {}.", pair_names(&undone))
        };
        let path = route_name(nodes);
        if !nodes.ends_with(&[graph.sink()]) {
            return Judgement::Unfinished(format!("So far: {path}.{cancels}"));
        }
        let other = if nodes == solution { "" } else { " The steps go on with another path." };
        Judgement::Right(format!("{path} has room all the way.{cancels}{other}"))
    })
}

/// The task of walking from the last node back to node 0. The search must have reached the last
/// node.
pub fn follow_parents(graph: &Graph, parent: Vec<Option<usize>>) -> Task {
    let back = |&node: &usize| parent[node].filter(|_| node != 0);
    let solution = Vec::from_iter(std::iter::successors(Some(graph.sink()), back));
    path_task(graph, graph.sink(), &solution, move |_, nodes| {
        let path = route_name(nodes);
        match nodes.array_windows().find(|&&[from, to]| parent[from] != Some(to)) {
            Some([from, to]) => {
                Judgement::Wrong(format!("The search did not reach {from} from {to}."))
            }
            None if nodes.ends_with(&[0]) => Judgement::Right(format!("The parents lead {path}.")),
            None => Judgement::Unfinished(format!("So far: {path}.")),
        }
    })
}

fn path_task(
    graph: &Graph,
    start: usize,
    solution: &[usize],
    judge: impl Fn(&Graph, &[usize]) -> Judgement + 'static,
) -> Task {
    let solution = RightAnswer::Picks(solution.iter().copied().map(Target::Node).collect());
    let choices = nodes_of(graph);
    let graph = graph.clone();
    let judge = move |picks: &[Target]| {
        judge(&graph, &Vec::from_iter(picks.iter().map(|pick| pick.node())))
    };
    Task::new(AnswerKind::Path(Target::Node(start)), solution, judge).among(choices)
}
