//! What the page hears from the tester.

use crate::check::stress::Finding;
use crate::check::trace;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Progress(Progress),
    Ended(Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub label: String,
    pub done: usize,
    /// 0 if it is not known.
    pub total: usize,
}

/// A report, or why there is none.
pub type Outcome = Result<Box<ShownReport>, String>;

/// The part of a [`stress::Report`](crate::check::stress::Report) that the page shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShownReport {
    /// As `stress --json` names it.
    pub verdict: String,
    /// The verdict in words, and where to look first.
    pub lead: Finding,
    pub findings: Vec<Finding>,
    pub input: Option<String>,
    pub output: String,
    /// Its standard error, or the compiler's messages.
    pub stderr: String,
    /// The `@shift` line that goes before its trace, or nothing.
    pub shift_line: String,
    /// The line of her source that those point at.
    pub line: Option<u32>,
}

impl ShownReport {
    pub fn has_passed(&self) -> bool {
        self.verdict == "passed"
    }

    /// The answers with the trace, as Check my output takes them.
    pub fn traced_output(&self) -> String {
        let (trace, _) = trace::split(&self.stderr);
        format!("{}\n{}{trace}", self.output.trim_end(), self.shift_line)
    }
}
