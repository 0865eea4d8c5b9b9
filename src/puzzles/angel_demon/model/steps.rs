//! The default method's steps. Each is one argument or one augmenting path.

use std::sync::Arc;

use serde::Serialize;

use super::graph::{Case, pairs_along};
use super::mistakes::Hooks;
use super::plan::Plan;
use super::price::{cut_bound, ends_bound, price};
use super::solve::{Verdict, Winner, verdict};
use crate::framework::Steps;
use crate::work::finish;

/// One step of the reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AngelDemonFrame"))]
pub struct Frame {
    /// The step, from 0.
    pub step: usize,
    /// What happens in this step.
    pub event: Event,
    /// The routes found so far.
    pub routes: usize,
    /// The number of new pairs that those routes cost.
    pub spent: usize,
    /// The line of the page's pseudocode, from 0.
    pub line: usize,
}

/// What a step shows. A pair has its lower node first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AngelDemonEvent"))]
pub enum Event {
    /// The set-up.
    Start,
    /// The Demon can afford every pair at node 0.
    Siege,
    /// Why the Angel needs D + 1 routes.
    Goal {
        /// D + 1.
        needed: usize,
    },
    /// An augmenting path.
    Path {
        /// The pairs that it costs: 0, 1 or 2.
        #[cfg_attr(test, ts(type = "0 | 1 | 2"))]
        cost: usize,
        /// From node 0 to node n−1.
        nodes: Vec<usize>,
        /// The missing pairs that it uses.
        added: Vec<[usize; 2]>,
        /// Where it runs against an earlier route.
        undone: Vec<[usize; 2]>,
    },
    /// The routes after the last path has cancelled parts of earlier ones.
    Reroute {
        /// The pairs that are unused again.
        undone: Vec<[usize; 2]>,
    },
    /// No further free route exists.
    SearchFails {
        /// The nodes that the search still reaches.
        reached: Vec<usize>,
    },
    /// The minimum cut.
    Cut {
        /// Its edges.
        edges: Vec<[usize; 2]>,
    },
    /// The first lower bound on the price.
    CutBound {
        /// The pairs that the cut forces.
        pairs: usize,
    },
    /// The second lower bound.
    EndsBound {
        /// The pairs that the two ends force.
        pairs: usize,
    },
    /// The price of D + 1 routes.
    Price {
        /// The larger bound, or what a mistake takes it to be.
        pairs: usize,
    },
    /// Why the Angel cannot be sure.
    Obstacle,
    /// Why the Demon cannot be sure.
    ShortRoutes,
    /// The answer.
    Verdict {
        /// Who can make sure of winning.
        winner: Winner,
    },
}

/// The min-cut reasoning, step by step. Its frames come from [`Steps`].
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) case: Case,
    /// `plan` and `truth` do not depend on the rules, so runs by several rules share them.
    pub(crate) plan: Arc<Plan>,
    pub(crate) truth: Arc<Verdict>,
    pub(crate) hooks: Hooks,
    /// The answer by these rules.
    pub(crate) winner: Winner,
    pub(crate) story: Vec<Frame>,
}

impl Simulation {
    /// Runs the three rounds of augmenting paths.
    pub fn new(case: &Case) -> Self {
        finish(Self::with_hooks(case, Hooks::default()))
    }

    /// The answer that this run arrives at. [`solve`](crate::puzzles::angel_demon::solve()) proves
    /// the right answer.
    pub fn winner(&self) -> Winner {
        self.winner
    }

    /// The routes found up to a step, each from node 0 to node n−1. They share no edge.
    pub fn routes(&self, step: usize) -> Vec<Vec<usize>> {
        self.plan.routes(self.story.get(step).map_or(0, |frame| frame.routes))
    }

    pub(crate) async fn with_hooks(case: &Case, hooks: Hooks) -> Self {
        let plan = Plan::for_case(case).await;
        let truth = verdict(case, &plan);
        Self::from_plan(case, Arc::new(plan), Arc::new(truth), hooks)
    }

    /// Builds the story's steps from a finished plan.
    pub(crate) fn from_plan(
        case: &Case,
        plan: Arc<Plan>,
        truth: Arc<Verdict>,
        hooks: Hooks,
    ) -> Self {
        let case = case.clone();
        let winner = truth.winner;
        let mut run = Self { case, plan, truth, hooks, winner, story: Vec::new() };
        run.push_step(Event::Start);
        match run.case.routes_needed() {
            Some(needed) => run.argue(needed, hooks),
            None => run.push_step(Event::Siege),
        }
        run.push_step(Event::Verdict { winner: run.winner });
        run
    }

    /// Whether an event that satisfies `is_it` has happened by `step`.
    pub(crate) fn knows(&self, step: usize, is_it: impl Fn(&Event) -> bool) -> bool {
        self.story[..=step].iter().any(|frame| is_it(&frame.event))
    }

    /// The true price of `routes` routes.
    pub(crate) fn price(&self, routes: usize) -> usize {
        price(&self.case.graph, self.plan.cut, routes)
    }

    fn argue(&mut self, needed: usize, hooks: Hooks) {
        let cut = self.plan.cut;
        self.push_step(Event::Goal { needed });
        (0..cut).for_each(|path| self.push_path(path));
        self.push_step(Event::SearchFails { reached: self.plan.side.iter().collect() });
        self.push_step(Event::Cut { edges: self.case.graph.edges_leaving(&self.plan.side) });
        self.push_step(Event::CutBound { pairs: cut_bound(cut, needed) });
        self.push_step(Event::EndsBound { pairs: ends_bound(&self.case.graph, needed) });

        let (pairs, winner) = hooks.decide(&self.case, cut, needed);
        self.push_step(Event::Price { pairs });
        self.winner = winner;
        // No routes fit a wrong price, so its story goes straight to the verdict.
        if pairs == self.price(needed) {
            (cut..needed).for_each(|path| self.push_path(path));
            if self.truth.winner == Winner::Unknown {
                self.push_step(Event::Obstacle);
                self.push_step(Event::ShortRoutes);
            }
        }
    }

    fn push_path(&mut self, number: usize) {
        let path = self.plan.paths[number].clone();
        let is_new = |pair: &[usize; 2]| {
            !self.case.graph.has(pair[0], pair[1]) && !path.undone.contains(pair)
        };
        let added = pairs_along(&path.nodes).filter(is_new).collect();
        self.push_step(Event::Path {
            cost: path.cost,
            nodes: path.nodes,
            added,
            undone: path.undone.clone(),
        });
        if !path.undone.is_empty() {
            self.push_step(Event::Reroute { undone: path.undone });
        }
    }

    fn push_step(&mut self, event: Event) {
        let (mut routes, mut spent, last_line) =
            self.story.last().map_or((0, 0, 0), |last| (last.routes, last.spent, last.line));
        let line = match event {
            Event::Start | Event::Siege => Line::Demon as usize,
            Event::Goal { .. } => Line::Goal as usize,
            Event::Path { cost, .. } => {
                routes += 1;
                spent += cost;
                [Line::FreeRoutes, Line::AcrossCut, Line::AtEnds][cost] as usize
            }
            Event::Reroute { .. } => last_line,
            Event::SearchFails { .. } | Event::Cut { .. } => Line::Cut as usize,
            Event::CutBound { .. } | Event::EndsBound { .. } | Event::Price { .. } => {
                Line::Price as usize
            }
            Event::Verdict { winner: Winner::Angel } => Line::Angel as usize,
            Event::Verdict { .. } if self.truth.winner == Winner::Demon => Line::Demon as usize,
            Event::Obstacle | Event::ShortRoutes | Event::Verdict { .. } => Line::Unknown as usize,
        };
        self.story.push(Frame { step: self.story.len(), event, routes, spent, line });
    }
}

impl Steps for Simulation {
    type Frame = Frame;

    fn frame_count(&self) -> usize {
        self.story.len()
    }

    fn frame(&self, step: usize) -> Option<Frame> {
        self.story.get(step).cloned()
    }
}

/// The lines of the pseudocode that a frame can point at.
#[derive(Clone, Copy)]
pub enum Line {
    Demon,
    Goal,
    FreeRoutes,
    Cut,
    Price,
    AcrossCut,
    AtEnds,
    Angel,
    Unknown,
}
