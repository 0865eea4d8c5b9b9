//! What the tester needs of JavaScript. A test generates www/program/runtime.d.ts from these types.

use serde::{Deserialize, Serialize};

use crate::diagnose::locate::{EditResult, EditRun};

/// Builds and runs programs of one language. An error is a sentence on what went wrong with the
/// runtime itself.
pub trait Runtime {
    fn progress(&self, progress: Progress);
    async fn build(&self, program: &Program) -> Result<Compilation, String>;
    /// How many runs can be made at once just now. Each has a lane, numbered from 0.
    fn lanes(&self, program: &Program) -> usize;
    async fn run(
        &self,
        program: &Program,
        run_request: RunRequest<'_>,
    ) -> Result<RunResult, String>;
    /// Makes a run under the language's recorder.
    async fn record(
        &self,
        program: &Program,
        request: RecordRequest<'_>,
    ) -> Result<RecordResult, String>;
    /// Makes runs of a program that holds edits. The results may be fewer than the runs.
    async fn run_edits(
        &self,
        program: &Program,
        request: EditsRequest<'_>,
    ) -> Result<Vec<EditResult>, String>;
    /// Whether the job has been stopped, or a later one has started. Every request then fails.
    fn is_superseded(&self) -> bool {
        false
    }
    /// The seconds since some fixed time.
    fn now(&self) -> f64;
    /// Times some known work, and gives how many times longer than usual it took.
    fn slowdown(&self) -> f64;
}

/// The state of the page's progress bar.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub label: &'static str,
    pub done: u64,
    /// 0 if it is not known.
    pub total: u64,
}

impl Progress {
    pub(super) fn unmeasured(label: &'static str) -> Self {
        Self { label, done: 0, total: 0 }
    }
}

/// A source for the runtime to build and run.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Program {
    pub file_name: String,
    pub text: String,
    /// Only for C++.
    pub standard: Standard,
    /// Extra compiler flags.
    pub flags: Vec<&'static str>,
    /// Whether it holds edits to try. Its build should be quick, and tell of every error.
    pub has_edits: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Standard {
    /// Only this standard has the precompiled header, which makes it by far the quickest.
    #[default]
    #[serde(rename = "c++20")]
    Cpp20,
    #[serde(rename = "c++17")]
    Cpp17,
    #[serde(rename = "c")]
    C,
}

/// The result of building a `Program`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Compilation {
    pub is_refused: bool,
    /// The compiler's errors and warnings.
    pub messages: String,
}

/// A run to make.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunRequest<'a> {
    pub input: &'a str,
    /// The time limit, after which the run is stopped.
    pub seconds: f64,
    pub lane: usize,
}

/// A run as the runtime saw it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunResult {
    pub stop: Stop,
    pub printed: String,
    pub stderr: String,
    pub read_nothing: bool,
    pub seconds: f64,
    /// The most memory that the run used, or 0 if that is not known.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<u64>", optional))]
    pub peak_memory_bytes: u64,
    /// The call stack when compiled code was stopped, as `addr2line` prints it.
    #[cfg_attr(test, ts(optional))]
    pub calls: Option<String>,
    /// The call stack at the first signed overflow, which does not stop the run.
    #[cfg_attr(test, ts(optional))]
    pub overflow: Option<String>,
}

/// Runs to make of a program that holds edits.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditsRequest<'a> {
    pub runs: &'a [EditRun<'a>],
    pub lane: usize,
}

/// A run to record.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordRequest<'a> {
    pub input: &'a str,
    /// The time limit, after which the run is stopped.
    pub seconds: f64,
    /// The run is also stopped once this many lines have started.
    pub max_lines: usize,
}

/// A recorded run as the runtime saw it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordResult {
    pub stop: Stop,
    /// The recorder's events, one after another, in JSON.
    pub events: String,
}

/// Why a run ended.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Stop {
    Exit {
        status: i32,
    },
    /// For C++, `cause` is the kind of instruction that trapped, or the name of the function that a
    /// failed check called. For Python, it is the browser's message.
    Trap {
        cause: String,
    },
    // The run reached one of these limits.
    Time,
    Output,
    Memory,
    Stack,
}
