//! A simulation in words.

use std::fmt;
use std::ops::Range;

use crate::scene::{Role, Target};

/// What the page and the command say about a simulation. The first three methods are required.
pub trait Story {
    /// The judge's output line.
    fn answer(&self) -> String;

    /// Why that is the answer, in a sentence or two.
    fn reason(&self) -> String;

    /// A step in words. It is only asked for steps that the simulation has.
    fn narrate(&self, step: usize) -> Narration;

    /// The rows of the timeline.
    fn lanes(&self) -> Vec<Lane<'_>> {
        Vec::new()
    }

    /// What Predict asks just before a step is shown.
    fn question(&self, _step: usize) -> Option<Question> {
        None
    }

    /// What is true of a target at a step. Without `spoilers`, nothing about later steps.
    fn describe(&self, _target: Target, _step: usize, _spoilers: bool) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    /// The first one's lead names the step, as "Second 6." does.
    pub paragraphs: Vec<Paragraph>,
    /// An index into the method's pseudocode.
    pub line: usize,
    /// The state table.
    pub state: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    /// The bold opening, which may be empty.
    pub lead: String,
    pub text: String,
}

impl Paragraph {
    pub fn led(lead: impl Into<String>, text: impl Into<String>) -> Self {
        Self { lead: lead.into(), text: text.into() }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::led("", text)
    }
}

impl fmt::Display for Paragraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.lead, self.text).trim())
    }
}

/// A row of the timeline.
pub struct Lane<'a> {
    pub name: &'static str,
    pub role: Role,
    /// The strongest mark within some steps, at a cost that ignores how many.
    pub mark: Box<dyn Fn(Range<usize>) -> Mark + 'a>,
}

impl<'a> Lane<'a> {
    pub fn new(name: &'static str, role: Role, mark: impl Fn(Range<usize>) -> Mark + 'a) -> Self {
        Self { name, role, mark: Box::new(mark) }
    }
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
