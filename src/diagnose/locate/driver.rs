//! What the search needs of whoever runs the program.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::edits::CodeEdit;
use crate::diagnose::recording::Recording;
use crate::diagnose::stress::{Ending, Execution};

/// Runs the user's program and edits of it. An error is a sentence on what went wrong with the
/// runtime itself, and ends the search.
pub trait Driver {
    /// A build that holds edits.
    type Program;

    /// The seconds since some fixed time.
    fn now(&self) -> f64;
    fn progress(&self, done: usize, total: usize);
    /// Runs the program as it is, on a small input. A hang is stopped soon.
    async fn run(&self, input: &str) -> Result<Execution, String>;
    /// Records the start of the run on each input. Each comes with the way that its run ends.
    async fn record(&self, runs: &[(&str, &Ending)]) -> Result<Vec<Option<Recording>>, String>;
    /// Builds one program for all the edits. One that [needs its own
    /// build](CodeEdit::needs_own_build) comes alone. `None` if nothing can be built.
    async fn build(
        &self,
        code: &Code,
        edits: &[CodeEdit],
    ) -> Result<Option<BuiltEdits<Self::Program>>, String>;
    /// A result is `None` if its run could not be made.
    async fn run_edits(
        &self,
        program: &Self::Program,
        runs: &[EditRun<'_>],
    ) -> Result<Vec<Option<EditResult>>, String>;
    /// Gives another source the whole test, and then as many inputs from another seed.
    async fn retest(&self, source: &str) -> Result<Retest, String>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Retest {
    Passed,
    /// Its answers to the test's inputs are right, and it fails only when it is timed.
    TooSlow,
    Failed,
}

pub struct BuiltEdits<P> {
    pub program: P,
    /// For each edit, the setting that selects it. `None` if the compiler refused the edit.
    pub settings: Vec<Option<String>>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditRun<'a> {
    /// Empty for the program without any edit.
    pub setting: &'a str,
    pub input: &'a str,
    /// The [work](EditResult::work) after which the run is stopped.
    pub max_work: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditResult {
    /// `None` unless the run finished.
    #[cfg_attr(test, ts(optional))]
    pub printed: Option<String>,
    /// A count of loops and calls, in units of a few hundred for Python, and ten thousand for C++.
    /// Unlike a time, it is the same on a busy machine.
    pub work: u32,
}
