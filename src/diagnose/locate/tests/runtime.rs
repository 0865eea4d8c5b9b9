//! The tester's runtime for native tests: `python3`, with the page's own recorder.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::diagnose::locate::EditResult;
use crate::runners::browser::{
    Compilation, EditsRequest, Program, Progress, RecordRequest, RecordResult, RunRequest,
    RunResult, Runtime,
};

pub struct NativePython(RefCell<(Child, BufReader<ChildStdout>)>);

impl NativePython {
    pub fn start() -> Self {
        Self::hanging_after(5.0)
    }

    /// A run counts as a hang after so many seconds of the processor's time.
    pub fn hanging_after(seconds: f64) -> Self {
        let recorder = include_str!("../../../../www/program/python/recorder.py");
        let mut host = Command::new("python3");
        host.args(["-W", "ignore", "-c", include_str!("host.py"), recorder, &seconds.to_string()]);
        let mut host = host.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(host.stdout.take().unwrap());
        Self(RefCell::new((host, replies)))
    }

    fn ask<T: DeserializeOwned>(
        &self,
        method: &str,
        program: &Program,
        request: impl Serialize,
    ) -> Result<T, String> {
        let (host, replies) = &mut *self.0.borrow_mut();
        let line = format!("{}\n", serde_json::json!([method, program.text, request]));
        host.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        Ok(serde_json::from_str(&replies.lines().next().unwrap().unwrap()).unwrap())
    }
}

impl Runtime for NativePython {
    fn progress(&self, _: Progress) {}

    async fn build(&self, program: &Program) -> Result<Compilation, String> {
        self.ask("build", program, ())
    }

    fn lanes(&self, _: &Program) -> usize {
        1
    }

    async fn run(&self, program: &Program, request: RunRequest<'_>) -> Result<RunResult, String> {
        self.ask("run", program, request)
    }

    async fn record(
        &self,
        program: &Program,
        request: RecordRequest<'_>,
    ) -> Result<RecordResult, String> {
        self.ask("record", program, request)
    }

    async fn run_edits(
        &self,
        program: &Program,
        request: EditsRequest<'_>,
    ) -> Result<Vec<EditResult>, String> {
        self.ask("run_edits", program, request)
    }

    /// The clock stands still, so no search is cut short on a busy machine.
    fn now(&self) -> f64 {
        0.0
    }

    fn slowdown(&self) -> f64 {
        1.0
    }
}

impl Drop for NativePython {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        self.0.get_mut().0.wait().unwrap();
    }
}
