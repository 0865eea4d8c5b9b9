//! A simulation in words.

use std::ops::Range;

use super::Run;
use crate::scene::Target;

pub trait Story {
    /// The judge's output line.
    fn answer(&self) -> String;

    /// Why that is the answer, in a sentence or two.
    fn reason(&self) -> String;

    fn narrate(&self, step: usize) -> Narration;

    /// The strongest mark that a lane has within some steps, at a cost that ignores how many.
    fn mark(&self, lane: usize, steps: Range<usize>) -> Mark;

    /// What to ask just before a step is shown.
    fn question(&self, step: usize) -> Option<Question>;

    /// What is true of a target at a step. Without `spoilers`, nothing about later steps.
    fn describe(&self, target: Target, step: usize, spoilers: bool) -> Option<String>;

    /// Where this run leaves another run of the same case, and how.
    fn divergence(&self, other: &dyn Run) -> Option<Remark>;

    /// Why a different answer, given as lower-case tokens, cannot be right.
    fn objection(&self, answer: &[String]) -> Remark;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    /// The bold opening, such as "Second 6."
    pub lead: String,
    pub body: String,
    /// An index into the puzzle's pseudocode.
    pub line: usize,
    /// The state table.
    pub state: Vec<(&'static str, String)>,
}

/// How a step shows in a lane of the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    None,
    Thin,
    Bar,
    /// A bar at which "next event" stops.
    Event,
}

impl Mark {
    pub fn when(self, happens: bool) -> Self {
        if happens { self } else { Self::None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub prompt: String,
    pub options: &'static [&'static str],
    /// An index into `options`.
    pub correct: usize,
}

/// Something to say, and the step that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub step: usize,
    pub text: String,
}
