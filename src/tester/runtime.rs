//! What the tester needs of JavaScript. www/program/types.d.ts has the other side of these types.

use serde::{Deserialize, Serialize};

/// Builds and runs programs of one language. An error is a sentence on what went wrong with the
/// runtime itself.
#[expect(async_fn_in_trait, reason = "a worker has one thread, so no future needs to be Send")]
pub trait Runtime {
    fn progress(&self, progress: Progress);
    /// Gives the compiler's messages if it refuses the program.
    async fn build(&self, program: &Program) -> Result<Option<String>, String>;
    /// How many runs it can make side by side just now: one in each lane, counted from 0.
    fn lanes(&self, program: &Program) -> usize;
    async fn run(&self, program: &Program, order: Order<'_>) -> Result<Run, String>;
    /// Times some known work, and gives how many times longer than usual it took.
    fn slowdown(&self) -> f64;
}

#[derive(Serialize)]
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Program {
    pub file_name: String,
    pub text: String,
    /// Whether the precompiled header comes before it, if it is C++.
    pub with_header: bool,
}

/// A run to make.
#[derive(Clone, Copy, Serialize)]
pub struct Order<'a> {
    pub input: &'a str,
    /// After these it is stopped.
    pub seconds: f64,
    pub lane: usize,
}

/// A run as the runtime saw it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub stop: Stop,
    pub printed: String,
    pub complaints: String,
    pub read_nothing: bool,
    pub seconds: f64,
    /// The most memory that it held, where that is known.
    #[serde(default)]
    pub peak_memory_bytes: u64,
    /// The calls under way when compiled code was stopped, as `addr2line` prints them.
    pub calls: Option<String>,
    /// The same at its first signed overflow, which does not stop it.
    pub overflow: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Stop {
    Exit {
        status: i32,
    },
    /// By the browser's message, or the name of the function that a failed check has called.
    Trap {
        cause: String,
    },
    // The limits that it can run into.
    Time,
    Output,
    Memory,
    Stack,
}
