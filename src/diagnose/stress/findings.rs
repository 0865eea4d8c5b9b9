//! The parts of a report: its verdict, and its findings.

use serde::{Deserialize, Serialize};

use crate::diagnose::trace::Review;
use crate::framework::Rules;

/// The overall result of a test, or of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    #[default]
    Passed,
    WrongAnswer,
    /// The answers are right, but a judge would refuse the way that they are written.
    WrongFormat,
    Crash,
    TimeOut,
    TooSlow,
    Flaky,
    CompileError,
    EndlessOutput,
    OutOfMemory,
    ReadsNothing,
    /// The runtime lacks something, which says nothing about the program.
    Unsupported,
}

impl Verdict {
    /// Whether the verdict counts against the program.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Passed | Self::Unsupported)
    }

    /// Whether the verdict is a failure other than a wrong format.
    pub(crate) fn is_wrong_result(self) -> bool {
        self.is_failure() && self != Self::WrongFormat
    }

    /// The words with which a headline starts.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Passed => "Passed",
            Self::WrongAnswer => "Wrong answer",
            Self::WrongFormat => "Wrong format",
            Self::Crash => "Crash",
            Self::TimeOut => "Time-out",
            Self::TooSlow => "Too slow",
            Self::Flaky => "Flaky: the failure does not always repeat",
            Self::CompileError => "It does not compile",
            Self::EndlessOutput => "Endless output",
            Self::OutOfMemory => "Out of memory",
            Self::ReadsNothing => "Input left unread",
            Self::Unsupported => "It cannot be tested here",
        }
    }
}

/// A case and a step of the report's input, for the page to open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// From 1.
    pub case: usize,
    pub step: usize,
    /// The ids of the rules of the run to draw, with commas between them.
    pub rules: String,
}

impl Place {
    /// `case` counts from 0.
    pub fn new(case: usize, step: usize, rules: &Rules) -> Self {
        Self { case: case + 1, step, rules: rules.to_string() }
    }
}

/// One explanation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub title: String,
    /// The explanation. It may be empty, or have several lines.
    pub text: String,
    pub tallies: Vec<Tally>,
    pub place: Option<Place>,
    /// Whether it only advises to print trace lines. The page may do without them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub asks_for_trace: bool,
}

impl Finding {
    /// How a trace compares with the right run, and which of its lines could not be read.
    pub fn of_trace(Review { trace, comparison }: &Review, judged: &Rules) -> Vec<Self> {
        let compared = comparison.as_ref().map(|comparison| Self {
            place: comparison.step.map(|step| Place::new(comparison.case, step, judged)),
            ..Self::plain(&comparison.title, comparison.text.clone())
        });
        let left_out = (!trace.notes.is_empty())
            .then(|| Self::plain("Some trace lines were left out.", trace.notes.join("\n")));
        compared.into_iter().chain(left_out).collect()
    }

    pub(super) fn plain(title: impl Into<String>, text: String) -> Self {
        Self { title: title.into(), text, ..Self::default() }
    }
}

/// How many cases of some kind the program failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub label: String,
    pub wrong: usize,
    pub total: usize,
}

/// Something that holds for every failure, whatever the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    Swapped,
    OffByConstant,
    ConstantOutput,
    ExtraOutput,
    StateLeak,
    SizeThreshold,
    Misread,
}

/// A part of a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Term {
    pub fact: &'static str,
    pub holds: bool,
}
