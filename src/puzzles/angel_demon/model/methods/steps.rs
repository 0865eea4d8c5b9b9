//! The record that both methods keep: the search after each step, and the flow after each unit.

use super::frame::{Event, Frame};
use super::residual::{Residual, arcs_along};
use crate::framework::Steps;
use crate::puzzles::angel_demon::model::graph::{Case, pair};
use crate::puzzles::angel_demon::{self, Winner};
use crate::words::grouped;

/// The largest graph that the two methods take, which is also the contest's largest.
pub const MAX_NODES: usize = 50;

/// A graph has more than [`MAX_NODES`] nodes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("max-flow and min-cost flow take at most {MAX_NODES} nodes, and this graph has {}", grouped(.nodes))]
#[non_exhaustive]
pub struct TooLarge {
    /// The graph's n.
    pub nodes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    MaxFlow,
    MinCostFlow,
}

/// A flow method, step by step. Its frames come from [`Steps`].
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) record: Record,
    /// The story of the same case. It has the proof, and the pictures of the argument.
    pub(crate) story: angel_demon::Simulation,
}

impl Simulation {
    /// The answer that this run arrives at.
    pub fn winner(&self) -> Winner {
        self.story.winner
    }

    pub(crate) fn case(&self) -> &Case {
        &self.story.case
    }

    pub(crate) fn is_max_flow(&self) -> bool {
        self.record.algorithm == Algorithm::MaxFlow
    }

    pub(crate) fn state(&self, step: usize) -> &State {
        &self.record.states[step]
    }

    pub(crate) fn residual(&self, step: usize) -> &Residual {
        &self.record.residuals[self.state(step).flow]
    }

    /// The story's step that matches this step. `None` for a step about the network.
    pub(crate) fn matching_story_step(&self, step: usize) -> Option<usize> {
        use angel_demon::Event as StoryEvent;
        let is_it: fn(&StoryEvent) -> bool = match self.state(step).event {
            Event::Start | Event::Goal { .. } => return Some(step),
            Event::Siege => |event| matches!(event, StoryEvent::Siege),
            Event::CutBound { .. } => |event| matches!(event, StoryEvent::CutBound { .. }),
            Event::EndsBound { .. } => |event| matches!(event, StoryEvent::EndsBound { .. }),
            Event::Minimum | Event::Price { .. } => {
                |event| matches!(event, StoryEvent::Price { .. })
            }
            Event::Verdict { .. } => |event| matches!(event, StoryEvent::Verdict { .. }),
            _ => return None,
        };
        self.story.story.iter().position(|frame| is_it(&frame.event))
    }

    /// The step that matches a step of the story, or else the verdict's. The story's k-th route
    /// belongs where the flow first has k units.
    pub(crate) fn step_for_story(&self, story_step: usize) -> usize {
        use angel_demon::Event::{Path, Reroute};
        let is_it = |&step: &usize| match self.story.story.get(story_step) {
            Some(&angel_demon::Frame { event: Path { .. } | Reroute { .. }, routes, .. }) => {
                self.state(step).flow == routes
            }
            _ => self.matching_story_step(step) == Some(story_step),
        };
        let last = self.frame_count() - 1;
        (0..last).find(is_it).unwrap_or(last)
    }

    /// The story's step whose picture is reused for this step, if any. Min-cost flow ends on routes
    /// of its own, so its last steps have their own pictures.
    pub(crate) fn pictured_story_step(&self, step: usize) -> Option<usize> {
        let has_own_routes = !self.is_max_flow() && self.winner() != Winner::Demon;
        self.matching_story_step(step).filter(|_| !has_own_routes || self.state(step).flow == 0)
    }
}

/// The recorded steps of a flow method.
#[derive(Clone, Debug)]
pub struct Record {
    pub algorithm: Algorithm,
    pub states: Vec<State>,
    /// The residual graph after each number of units.
    residuals: Vec<Residual>,
}

/// The state after one step.
#[derive(Clone, Debug)]
pub struct State {
    pub event: Event,
    pub flow: usize,
    pub cost: usize,
    pub search: Search,
}

/// A search under way. Each method fills in its own fields.
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub parent: Vec<Option<usize>>,
    pub distance: Vec<Option<usize>>,
    /// Every node that has joined the queue. The first `taken` have left it.
    pub queued: Vec<usize>,
    pub taken: usize,
}

impl Search {
    pub fn from_source(nodes: usize) -> Self {
        let mut parent = vec![None; nodes];
        parent[0] = Some(0);
        Self { parent, ..Self::default() }
    }

    pub fn queue(&self) -> &[usize] {
        &self.queued[self.taken..]
    }

    /// The tree's path from node 0 to a node that has been reached.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        let towards_source = |&node: &usize| self.parent[node].filter(|_| node != 0);
        let mut path = Vec::from_iter(std::iter::successors(Some(node), towards_source));
        path.reverse();
        path
    }
}

impl Record {
    /// Starts a record with the steps before the first search or, if the Demon wins, before the
    /// verdict.
    pub fn open(case: &Case, algorithm: Algorithm) -> Result<Self, TooLarge> {
        let nodes = case.graph.nodes();
        if nodes > MAX_NODES {
            return Err(TooLarge { nodes });
        }
        let mut record = Self {
            algorithm,
            states: vec![State {
                event: Event::Start,
                flow: 0,
                cost: 0,
                search: Search::default(),
            }],
            residuals: vec![Residual::new(&case.graph, algorithm == Algorithm::MinCostFlow)],
        };
        match case.routes_needed() {
            Some(needed) => {
                record.push_step(Event::Goal { needed });
                record.push_step(Event::Network);
            }
            None => record.push_step(Event::Siege),
        }
        Ok(record)
    }

    pub fn latest(&self) -> &State {
        &self.states[self.states.len() - 1]
    }

    pub fn residual(&self) -> &Residual {
        &self.residuals[self.latest().flow]
    }

    pub fn push_step(&mut self, event: Event) {
        self.states.push(State { event, ..self.latest().clone() });
    }

    pub fn push_search_step(&mut self, event: Event, search: &Search) {
        let &State { flow, cost, .. } = self.latest();
        self.states.push(State { event, flow, cost, search: search.clone() });
    }

    pub fn begin_search(&mut self, search: &Search) {
        self.push_search_step(Event::Search { number: self.latest().flow + 1 }, search);
    }

    /// Records two steps: finding the path, and sending a unit along it.
    pub fn augment(&mut self, nodes: Vec<usize>) {
        let residual = self.residual();
        let pairs = |is_it: &dyn Fn([usize; 2]) -> bool| -> Vec<_> {
            arcs_along(&nodes).filter(|&arc| is_it(arc)).map(|[from, to]| pair(from, to)).collect()
        };
        let added = pairs(&|arc| residual.cost(arc) > 0);
        let undone = pairs(&|arc| residual.undoes(arc));
        let cost = added.len() - pairs(&|arc| residual.cost(arc) < 0).len();
        self.residuals.push(residual.augmented(&nodes));

        self.push_step(Event::Path { nodes: nodes.clone(), cost });
        let before = self.latest();
        self.states.push(State {
            event: Event::Augment { nodes, added, undone },
            flow: before.flow + 1,
            cost: before.cost + cost,
            search: before.search.clone(),
        });
    }
}

impl Steps for Simulation {
    type Frame = Frame;

    fn frame_count(&self) -> usize {
        self.record.states.len()
    }

    fn frame(&self, step: usize) -> Option<Frame> {
        let State { event, flow, cost, search } = self.record.states.get(step)?.clone();
        Some(Frame {
            step,
            event,
            flow,
            cost,
            arcs: self.residual(step).arcs().collect(),
            queue: search.queue().to_vec(),
            parent: search.parent,
            distance: search.distance,
        })
    }
}
