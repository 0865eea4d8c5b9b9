//! The report of a test, already in words, so that the command and the page only lay it out.

mod failure;
mod memory;
mod run;
mod speed;
mod summary;

use serde::{Deserialize, Serialize};

pub(super) use self::failure::FailedTest;
pub(super) use self::speed::Pass;
use super::findings::{Finding, Pattern, Place, Term, Verdict};
use crate::diagnose::trace::{self, TraceDivergence};

/// The result of a test. The page deserializes it from the tester, without the fields that only
/// `--json` prints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    #[serde(skip_deserializing)]
    pub rules: Vec<&'static str>,
    #[serde(skip_deserializing)]
    pub patterns: Vec<Pattern>,
    /// Terms that are all true of every failure.
    #[serde(skip_deserializing)]
    pub condition: Vec<Term>,
    #[serde(skip_deserializing)]
    pub divergence: Option<TraceDivergence>,
    /// The `@shift` line to put before the trace, if the shift was learned from other runs.
    pub shift_line: Option<String>,
    /// The `@` lines that the page has read from the program's variables.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub recognised_trace: String,
}

impl Report {
    /// The answers with the trace, as Check my output takes them.
    pub fn traced_output(&self) -> String {
        format!("{}\n{}", self.output.as_deref().unwrap_or_default().trim_end(), self.trace())
    }

    /// The `@` lines with which Check my output comes to the same result as this report.
    pub fn trace(&self) -> String {
        let (lines, _) = trace::split(self.stderr.as_deref().unwrap_or_default());
        if lines.is_empty() {
            return self.recognised_trace.clone();
        }
        self.shift_line.clone().unwrap_or_default() + &lines
    }

    pub fn compile_error(messages: String, line: Option<u32>) -> Self {
        Self {
            verdict: Verdict::CompileError,
            headline: Verdict::CompileError.name().to_owned() + &at_line(line),
            summary: "Nothing was tested.".to_owned(),
            stderr: Some(messages),
            line,
            ..Self::default()
        }
    }

    /// The report on a program that cannot be tested here. `missing_feature` is a sentence that names what
    /// this runtime lacks and a judge may have.
    pub fn unsupported(missing_feature: &str, messages: String, line: Option<u32>) -> Self {
        Self {
            verdict: Verdict::Unsupported,
            headline: Verdict::Unsupported.name().to_owned(),
            summary: format!(
                "{missing_feature} So this need not be a bug. The command angelstep stress can tell."
            ),
            stderr: Some(messages).filter(|messages| !messages.is_empty()),
            line,
            ..Self::default()
        }
    }
}

fn at_line(line: Option<u32>) -> String {
    line.map(|line| format!(" (line {line})")).unwrap_or_default()
}

/// Formats a time, such as "2 s", "0.35 s" or "0.004 s".
fn seconds(seconds: f64) -> String {
    const SHORT: f64 = 0.1;
    let per_second = if seconds < SHORT { 1_000.0 } else { 100.0 };
    let parts = (seconds * per_second).round().max(1.0);
    format!("{} s", parts / per_second)
}

fn uncapitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    sentence
}
