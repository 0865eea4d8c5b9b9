//! The functions of My program's tester, a second wasm that `www/program/tester-worker.js` loads.
//!
//! This module is for the `tester` binary, and may change in any release.

use std::rc::Rc;

use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::diagnose::locate::EditResult;
use crate::framework::Registry;
pub use crate::runners::browser::Recorder;
use crate::runners::browser::{
    self, Compilation, EditsRequest, JobCache, JobResult, Program, Progress, RecordRequest,
    RecordResult, RunRequest, RunResult, Runtime,
};
use crate::runners::languages::clang::HEADERS;

#[wasm_bindgen]
extern "C" {
    /// The JavaScript that builds and runs programs. `www/program/types.d.ts` declares it.
    pub type Host;
    #[wasm_bindgen(method, js_name = progress)]
    fn tell(this: &Host, progress: JsValue);
    #[wasm_bindgen(method, catch, js_name = build)]
    async fn ask_to_build(this: &Host, program: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = lanes)]
    fn count_lanes(this: &Host, program: JsValue) -> usize;
    #[wasm_bindgen(method, catch, js_name = run)]
    async fn ask_to_run(
        this: &Host,
        program: JsValue,
        run_request: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = record)]
    async fn ask_to_record(
        this: &Host,
        program: JsValue,
        request: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = runEdits)]
    async fn ask_to_run_edits(
        this: &Host,
        program: JsValue,
        request: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = isSuperseded)]
    fn has_successor(this: &Host) -> bool;
    #[wasm_bindgen(method, js_name = now)]
    fn read_clock(this: &Host) -> f64;
    #[wasm_bindgen(method, js_name = slowdown)]
    fn measure_slowdown(this: &Host) -> f64;

    /// The memory of a C++ program that is being recorded. `www/program/types.d.ts` declares it.
    pub type ProgramMemory;
    #[wasm_bindgen(method)]
    fn word(this: &ProgramMemory, index: u32) -> Option<u32>;
}

impl Runtime for Host {
    fn progress(&self, progress: Progress) {
        self.tell(plain(&progress));
    }

    async fn build(&self, program: &Program) -> Result<Compilation, String> {
        let compilation = self.ask_to_build(plain(program)).await.map_err(message)?;
        from_value(compilation).map_err(|error| error.to_string())
    }

    fn lanes(&self, program: &Program) -> usize {
        self.count_lanes(plain(program))
    }

    async fn run(
        &self,
        program: &Program,
        run_request: RunRequest<'_>,
    ) -> Result<RunResult, String> {
        let run = self.ask_to_run(plain(program), plain(&run_request)).await.map_err(message)?;
        from_value(run).map_err(|error| error.to_string())
    }

    async fn record(
        &self,
        program: &Program,
        request: RecordRequest<'_>,
    ) -> Result<RecordResult, String> {
        let run = self.ask_to_record(plain(program), plain(&request)).await.map_err(message)?;
        from_value(run).map_err(|error| error.to_string())
    }

    async fn run_edits(
        &self,
        program: &Program,
        request: EditsRequest<'_>,
    ) -> Result<Vec<EditResult>, String> {
        let results =
            self.ask_to_run_edits(plain(program), plain(&request)).await.map_err(message)?;
        from_value(results).map_err(|error| error.to_string())
    }

    fn is_superseded(&self) -> bool {
        self.has_successor()
    }

    fn now(&self) -> f64 {
        self.read_clock()
    }

    fn slowdown(&self) -> f64 {
        self.measure_slowdown()
    }
}

fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("it is plain data")
}

fn message(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Error>().message().into()
}

/// The stand-in headers for C++, as pairs of a name and a text.
pub fn headers() -> JsValue {
    plain(&HEADERS)
}

/// Rewrites a compiled C++ program, so that it records where it is.
pub fn instrument(program: &[u8]) -> Result<Vec<u8>, JsError> {
    browser::instrument(program).map_err(|error| JsError::new(error.message()))
}

/// A recorder for a C++ source that has been compiled for it, and the program to run with it.
pub fn recorder(
    wasm: &[u8],
    file_name: &str,
    source: &str,
    memory: ProgramMemory,
) -> Result<(Recorder, Vec<u8>), JsError> {
    let read_word = Box::new(move |index| memory.word(index));
    Recorder::new(wasm, file_name, source, read_word).map_err(|trouble| JsError::new(&trouble))
}

/// A job that has ended. It keeps its recording, and the position that the user is at.
pub struct EndedJob(JobResult);

impl EndedJob {
    /// Tests a program, runs it once, or searches it.
    pub async fn perform(puzzles: Registry, job: JsValue, host: &Host) -> Result<Self, JsError> {
        thread_local!(static CACHE: Rc<JobCache> = Rc::default());
        let result =
            browser::perform(puzzles, &from_value(job)?, host, &CACHE.with(Rc::clone)).await;
        result.map(Self).map_err(|trouble| JsError::new(&trouble))
    }

    /// The job's report, or the result of its search.
    pub fn result(&self) -> JsValue {
        match &self.0 {
            JobResult::Report(report, _) => plain(report),
            JobResult::Suspects(suspects) => plain(suspects),
            JobResult::Fix(search) => plain(search),
        }
    }

    /// The recording at the user's position, or why it failed. It is `null` if there is none.
    pub fn view(&self) -> JsValue {
        match &self.0 {
            JobResult::Report(_, Some(recording)) => plain(&recording.as_ref().map(|it| it.view())),
            _ => JsValue::NULL,
        }
    }

    /// Moves through the recording, if the movement leads anywhere.
    pub fn go(&mut self, movement: JsValue) -> Result<(), JsError> {
        if let JobResult::Report(_, Some(Ok(recording))) = &mut self.0 {
            recording.go(from_value(movement)?);
        }
        Ok(())
    }
}
