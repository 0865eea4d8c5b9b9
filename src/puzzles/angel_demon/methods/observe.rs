//! What can be seen of a method from outside. A program's trace is judged as it is for the story.

use super::frame::Event;
use super::steps::Simulation;
use crate::puzzle::{EndMismatch, Observed, Referee, Reference, Steps, Value};

impl Observed for Simulation {
    fn last_step(&self) -> usize {
        self.frame_count() - 1
    }

    fn names(&self) -> &[&'static str] {
        self.story.names()
    }

    fn observe(&self, name: &str, step: usize) -> Option<Value> {
        let tells = matches!(self.state(step).event, Event::Price { .. } | Event::Verdict { .. });
        self.story.observe(name, self.told_step(step).filter(|_| tells)?)
    }
}

impl Reference for Simulation {
    fn account(&self, names: &[&'static str], step: usize) -> String {
        self.story.account(names, self.told_step(step).unwrap_or(self.story.last_step()))
    }

    fn referee(&self, overruns: bool) -> Box<Referee<'_>> {
        self.story.referee(overruns)
    }

    fn check_end(&self, trace: &dyn Observed, is_right: Option<bool>) -> Option<EndMismatch> {
        self.story.check_end(trace, is_right)
    }

    fn horizon(&self) -> usize {
        self.story.horizon()
    }

    /// The step that sends as many units or, if none does, the verdict.
    fn step_for(&self, routes: usize) -> usize {
        self.record.states.iter().position(|state| state.flow == routes).unwrap_or(self.last_step())
    }
}
