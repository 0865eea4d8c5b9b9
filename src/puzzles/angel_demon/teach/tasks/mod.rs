//! The tasks that the user answers on the graph, with the feedback for wrong answers.

use std::rc::Rc;

use crate::framework::{AnswerKind, Judgement, RightAnswer, Steps, Task};
use crate::puzzles::angel_demon::methods;
use crate::puzzles::angel_demon::model::flow::{Flow, Round};
use crate::puzzles::angel_demon::model::graph::{Case, Graph, Pair, pair, pair_name};
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::puzzles::angel_demon::story::argument::{pair_names, route_name};
use crate::puzzles::angel_demon::view::game::reply::{self, Side};
use crate::scene::Target;
use crate::words::listed;
use crate::work::finish;

/// On a larger graph, nobody would draw a path by hand.
const MAX_NODES_TO_DRAW_ON: usize = 50;
const DRAW_IT: &str = "Or, if there is one, draw it: click its nodes in turn, from node 0.";

pub enum Goal {
    /// Mark the fewest edges that separate the two ends.
    MinimumCut,
    /// Mark pairs with which this side wins, whatever the other picks.
    Win(Side),
    /// Draw an augmenting path for the flow at this step of max-flow.
    Augment(usize),
    /// Mark the nodes that max-flow reaches in this step.
    Reached(usize),
}

impl Goal {
    pub fn task(&self, case: &Case) -> Task {
        let max_flow = || methods::Simulation::max_flow(case).expect("a lesson's graph is small");
        match *self {
            Self::MinimumCut => minimum_cut(case),
            Self::Win(side) => win(case.clone(), side),
            Self::Augment(step) => augment(&case.graph, frame(&max_flow(), step).arcs),
            Self::Reached(step) => {
                reached(&case.graph, &max_flow(), step).expect("it takes a node")
            }
        }
    }
}

impl Simulation {
    /// The task that answers Predict's question before a step on the picture. It is offered whether
    /// or not a route exists, so that it does not give the answer away.
    pub(crate) fn predict_task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)> {
        let is_search = matches!(
            self.story.get(step)?.event,
            Event::Path { cost: 0, .. } | Event::SearchFails { .. }
        );
        (is_search && self.case.graph.nodes() <= MAX_NODES_TO_DRAW_ON).then(|| {
            let routes = self.routes(step - 1);
            let arcs = routes.iter().flat_map(|route| route.array_windows().copied());
            (DRAW_IT, augment(&self.case.graph, arcs.collect()))
        })
    }
}

impl methods::Simulation {
    /// The task that answers Predict's question before a step on the picture.
    pub(crate) fn predict_task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)> {
        let graph = &self.case().graph;
        let now = self.frame(step)?;
        match now.event {
            methods::Event::Search { .. } if self.is_max_flow() => {
                Some((DRAW_IT, augment(graph, now.arcs)))
            }
            _ => Some(("Or mark those nodes, and check.", reached(graph, &self, step)?)),
        }
    }
}

fn minimum_cut(case: &Case) -> Task {
    let graph = case.graph.clone();
    let plan = Simulation::new(case).plan;
    pairs_task(graph.edges_leaving(&plan.side), move |picks| {
        if let Some(gap) = picks.iter().find(|&&[one, other]| !graph.has(one, other)) {
            return Judgement::Wrong(format!("{} is no edge. Unmark it.", pair_name(gap)));
        }
        let mut rest = graph.clone();
        picks.iter().for_each(|&edge| rest.set_edge(edge, false));
        let parts =
            format!("Without {}, no way leads from 0 to {}", pair_names(&picks), graph.sink());
        match Flow::new(&rest).search(Round::Free) {
            Some(way) => Judgement::Wrong(format!("The way {} is still open.", route_name(&way))),
            None if picks.len() > plan.cut => {
                Judgement::Wrong(format!("{parts}. But fewer edges can do that."))
            }
            None => Judgement::Right(parts + "."),
        }
    })
}

fn win(case: Case, side: Side) -> Task {
    let proof = &Simulation::new(&case).truth.proof;
    let solution = reply::winning_picks(&case, proof, side).expect("the lesson's side can win");
    pairs_task(solution, move |picks| {
        let is_wasted = |&&[one, other]: &&Pair| side == Side::Angel && case.graph.has(one, other);
        let wasted = picks.iter().find(is_wasted).map(pair_name);
        if let Err(limit) = side.check_budget(&case, picks.len()) {
            return Judgement::Wrong(limit);
        }
        let reply = finish(reply::reply(&case, side, picks));
        let aside = wasted.map(|pair| format!(" {pair} was an edge already."));
        Judgement::of(reply.winner == Some(side), reply.text() + &aside.unwrap_or_default())
    })
}

fn pairs_task(solution: Vec<Pair>, judge: impl Fn(Vec<Pair>) -> Judgement + 'static) -> Task {
    let solution = solution.into_iter().map(|[one, other]| Target::Pair(one, other));
    let as_pair = |pick: &Target| match *pick {
        Target::Pair(one, other) => Some([one, other]),
        _ => None,
    };
    Task::new(AnswerKind::Pairs, RightAnswer::Picks(solution.collect()), move |picks| {
        judge(picks.iter().filter_map(as_pair).collect())
    })
    .picking(|tapped, _| matches!(tapped, Target::Node(_) | Target::Pair(..)).then_some(tapped))
}

/// The task of drawing an augmenting path. `arcs` carry a unit each. If there is no path, the
/// solution is empty.
fn augment(graph: &Graph, arcs: Vec<[usize; 2]>) -> Task {
    let mut flow = Flow::new(graph);
    arcs.iter().for_each(|&[from, to]| flow.set(from, to, true));
    let first = Vec::from_iter(flow.search(Round::Free).into_iter().flatten().map(Target::Node));
    let choices = nodes_of(graph);
    let graph = graph.clone();
    let task = Task::new(
        AnswerKind::Path(Target::Node(0)),
        RightAnswer::Picks(first.clone()),
        move |picks| {
            let nodes = Vec::from_iter(picks.iter().map(|pick| pick.node()));
            let hops = || nodes.array_windows().copied();
            if let Some(why) = hops().find_map(|arc| obstacle(&graph, &arcs, arc)) {
                return Judgement::Wrong(why);
            }
            let undone = hops().filter(|&[from, to]| arcs.contains(&[to, from]));
            let undoing = match pair_names(&Vec::from_iter(undone.map(|[from, to]| pair(from, to))))
            {
                none if none.is_empty() => none,
                pairs => format!(" It cancels what flows on {pairs}."),
            };
            match route_name(&nodes) {
                path if nodes.ends_with(&[graph.sink()]) => {
                    let other =
                        if picks == first { "" } else { " The steps go on with another path." };
                    Judgement::Right(format!("{path} has room all the way.{undoing}{other}"))
                }
                path => Judgement::Unfinished(format!("So far: {path}.{undoing}")),
            }
        },
    );
    task.among(choices)
}

fn reached(graph: &Graph, run: &methods::Simulation, step: usize) -> Option<Task> {
    let methods::Event::Take { node, reached } = run.frame(step)?.event else { return None };
    let choices = nodes_of(graph);
    let graph = graph.clone();
    let before = frame(run, step - 1);
    let new = if reached.is_empty() { "nothing new".to_owned() } else { listed(&reached) };
    let why = format!("From node {node} the search reaches {new}.");
    let task = Task::set(reached.into_iter().map(Target::Node).collect(), why, move |pick| {
        let to = pick.node();
        let blocked =
            before.parent[to].is_none().then(|| obstacle(&graph, &before.arcs, [node, to]));
        blocked.flatten().unwrap_or_else(|| format!("Node {to} has been reached already."))
    });
    Some(task.among(choices))
}

/// Why an arc has no room for another unit.
fn obstacle(graph: &Graph, arcs: &[[usize; 2]], [from, to]: [usize; 2]) -> Option<String> {
    if !graph.has(from, to) {
        return Some(format!("No edge joins {from} and {to}."));
    }
    let is_full = arcs.contains(&[from, to]);
    is_full.then(|| format!("{from} → {to} is full: a route already takes it that way."))
}

fn nodes_of(graph: &Graph) -> Vec<Target> {
    (0..graph.nodes()).map(Target::Node).collect()
}

fn frame(run: &methods::Simulation, step: usize) -> methods::Frame {
    run.frame(step).expect("the run has that step")
}
