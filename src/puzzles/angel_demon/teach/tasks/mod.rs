//! The tasks that the user answers on the graph, with the feedback for wrong answers. They are
//! grouped by what the user picks.

mod nodes;
mod pairs;
mod paths;

use std::rc::Rc;

use crate::framework::{Steps, Task};
use crate::puzzles::angel_demon::methods;
use crate::puzzles::angel_demon::model::graph::{Case, Graph, Pair};
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::puzzles::angel_demon::view::game::reply::Side;
use crate::scene::Target;

/// On a larger graph, nobody would draw a path by hand.
const MAX_NODES_TO_DRAW_ON: usize = 50;
const DRAW_IT: &str = "Or, if there is one, draw it: click its nodes in turn, from node 0.";

pub enum Goal {
    /// Draw a path between the ends that shares no edge with this route, which may be empty.
    RouteBeside(&'static [usize]),
    /// Mark the fewest edges that separate the two ends.
    MinimumCut,
    /// Mark new pairs that join the ends although these pairs are blocked.
    Bypass(&'static [Pair]),
    /// Mark pairs with which this side wins, whatever the other picks.
    Win(Side),
    /// Mark the edges of the first route that a later path cancels.
    EdgesToCancel,
    /// Mark the nodes to which `node` has room, at a step of max-flow.
    Room { step: usize, node: usize },
    /// Draw an augmenting path for the flow at this step of max-flow.
    Augment(usize),
    /// Mark the nodes that max-flow reaches in this step.
    Reached(usize),
    /// Draw the path from the last node back to node 0 by the parents at this step of max-flow.
    FollowParents(usize),
    /// Mark one new pair across the minimum cut.
    CrossCut,
    /// Mark the fewest new pairs that give each end an edge for every route that she needs.
    FillEnds,
    /// Mark the fewest pairs at the ends that give one route more than this step of the story has.
    BuyRoute(usize),
}

impl Goal {
    pub fn task(&self, case: &Case) -> Task {
        let graph = &case.graph;
        let max_flow = || methods::Simulation::max_flow(case).expect("a lesson's graph is small");
        match *self {
            Self::RouteBeside(route) => paths::route_beside(graph, route),
            Self::MinimumCut => pairs::minimum_cut(case),
            Self::Bypass(blocked) => pairs::bypass(case.clone(), blocked),
            Self::Win(side) => pairs::win(case.clone(), side),
            Self::EdgesToCancel => pairs::edges_to_cancel(case),
            Self::Room { step, node } => nodes::room(graph, frame(&max_flow(), step).arcs, node),
            Self::Augment(step) => paths::augment(graph, frame(&max_flow(), step).arcs),
            Self::Reached(step) => {
                nodes::reached(graph, &max_flow(), step).expect("the step takes a node")
            }
            Self::FollowParents(step) => {
                paths::follow_parents(graph, frame(&max_flow(), step).parent)
            }
            Self::CrossCut => pairs::cross_cut(case),
            Self::FillEnds => pairs::fill_ends(case),
            Self::BuyRoute(step) => pairs::buy_route(case, step),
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
            (DRAW_IT, paths::augment(&self.case.graph, arcs.collect()))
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
                Some((DRAW_IT, paths::augment(graph, now.arcs)))
            }
            _ => Some(("Or mark those nodes, and check.", nodes::reached(graph, &self, step)?)),
        }
    }
}

/// Why an arc has no room for another unit.
fn why_no_room(graph: &Graph, arcs: &[[usize; 2]], [from, to]: [usize; 2]) -> Option<String> {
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
