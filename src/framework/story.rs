//! A simulation in words.

use std::fmt;
use std::ops::Range;

use crate::scene::{Role, Target};

/// What the page and the command line say about a simulation.
///
/// Every [`Simulation`](super::Simulation) implements it. The methods return plain data, so the
/// page and the command line can each present it in their own way. Any step can be asked for, in
/// any order. The first three methods are required.
pub trait Story {
    /// The judge's output line.
    fn answer(&self) -> String;

    /// Why the answer is correct, in a sentence or two.
    fn reason(&self) -> String;

    /// Describes a step. `step` is never past the last step.
    fn narrate(&self, step: usize) -> Narration;

    /// The rows of the timeline. Without any, the page offers neither Predict nor jumps to events.
    fn lanes(&self) -> Vec<Lane<'_>> {
        Vec::new()
    }

    /// The question that Predict asks just before `step` is shown, if any.
    fn question(&self, _step: usize) -> Option<Question> {
        None
    }

    /// Describes a target that the user points at, as of `step`. Unless `spoilers` is set, the text
    /// must not reveal later steps.
    fn describe(&self, _target: Target, _step: usize, _spoilers: bool) -> Option<String> {
        None
    }
}

/// The description of one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    /// The text. The first paragraph's lead names the step, such as "Second 6."
    pub paragraphs: Vec<Paragraph>,
    /// The current line, as an index into the method's pseudocode.
    pub line: usize,
    /// The rows of the state table, each a name and a value.
    pub state: Vec<(&'static str, String)>,
}

impl Narration {
    /// Keeps only the first paragraph's lead and its first `count` sentences.
    pub(crate) fn keep_sentences(&mut self, count: usize) {
        self.paragraphs.truncate(1);
        for Paragraph { text, .. } in &mut self.paragraphs {
            *text = String::from_iter(text.split_inclusive(". ").take(count)).trim_end().to_owned();
        }
    }
}

/// A paragraph of plain text with an optional bold opening.
#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    /// The bold opening, which may be empty.
    pub lead: String,
    /// The text after the opening.
    pub text: String,
}

impl Paragraph {
    /// A paragraph that opens with `lead` in bold.
    pub fn led(lead: impl Into<String>, text: impl Into<String>) -> Self {
        Self { lead: lead.into(), text: text.into() }
    }

    /// A paragraph without a bold opening.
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
    /// The row's label.
    pub name: &'static str,
    /// The colour of the row's marks.
    pub role: Role,
    /// Gives the greatest mark within a range of steps. Its cost must not grow with the range's
    /// length.
    pub mark: Box<dyn Fn(Range<usize>) -> Mark + 'a>,
}

impl<'a> Lane<'a> {
    /// A lane with the given label, colour and [`mark`](Self::mark) function.
    pub fn new(name: &'static str, role: Role, mark: impl Fn(Range<usize>) -> Mark + 'a) -> Self {
        Self { name, role, mark: Box::new(mark) }
    }
}

/// How a step appears in a lane of the timeline. The variants are in rising order of prominence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Nothing is drawn.
    None,
    /// A thin line.
    Thin,
    /// A bar as high as the lane.
    Bar,
    /// A bar at which "next event" stops.
    Event,
}

impl Mark {
    /// This mark if `happens` is true, and otherwise [`Mark::None`].
    pub fn when(self, happens: bool) -> Self {
        if happens { self } else { Self::None }
    }
}

/// A multiple-choice question about the next step, for Predict.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The question's text.
    pub prompt: String,
    /// The answers to choose from.
    pub options: &'static [&'static str],
    /// The correct answer, as an index into `options`.
    pub correct: usize,
}

/// A statement about a run, with the step that demonstrates it.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// The step to show.
    pub step: usize,
    /// The statement.
    pub text: String,
}
