//! All that a test says, already in words.

mod failure;

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub verdict: Verdict,
    /// Such as "Wrong answer on 35 of 600 cases", with no full stop.
    pub headline: String,
    pub summary: String,
    /// The smallest failure, with every case that it needs.
    pub input: Option<String>,
    pub expected: Option<String>,
    pub output: Option<String>,
    /// For a compile error, the compiler's messages.
    pub stderr: Option<String>,
    /// The line of the source that a crash or a compile error points at.
    pub line: Option<u32>,
    /// Where to look first.
    pub place: Option<Place>,
    pub findings: Vec<Finding>,
    /// The ids of the known rules that the program matched.
    pub rules: Vec<&'static str>,
    pub patterns: Vec<Pattern>,
    /// All of these are true of every failure.
    pub condition: Vec<Term>,
    pub divergence: Option<Parting>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    #[default]
    Passed,
    WrongAnswer,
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

/// A step of the report's input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// From 1.
    pub case: usize,
    pub step: usize,
    /// The ids of the rules of the run to draw, with commas between them.
    pub rules: String,
}

/// One explanation.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Finding {
    pub title: String,
    /// It may be empty, or have several lines.
    pub text: String,
    pub tallies: Vec<Tally>,
    pub place: Option<Place>,
}

/// How many cases of some kind the program failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
}

/// A part of a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Term {
    pub fact: &'static str,
    pub holds: bool,
}

/// Where the program's trace leaves the right run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Parting {
    /// From 1.
    pub case: usize,
    pub name: &'static str,
    pub step: usize,
}

impl Report {
    pub fn compile_error(messages: String, line: Option<u32>) -> Self {
        Self {
            verdict: Verdict::CompileError,
            headline: format!("It does not compile{}", at_line(line)),
            summary: "Nothing was tested.".to_owned(),
            stderr: Some(messages),
            line,
            ..Self::default()
        }
    }

    /// `lack` is a sentence that says what a judge has and this runtime has not.
    pub fn unsupported(lack: &str, messages: String, line: Option<u32>) -> Self {
        Self {
            verdict: Verdict::Unsupported,
            headline: "It cannot be tested here".to_owned(),
            summary: format!("{lack} That is no fault of the program."),
            stderr: Some(messages).filter(|messages| !messages.is_empty()),
            line,
            ..Self::default()
        }
    }
}

fn at_line(line: Option<u32>) -> String {
    line.map(|line| format!(" (line {line})")).unwrap_or_default()
}
