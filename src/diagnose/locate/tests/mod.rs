//! The whole search on Python programs of tests/faults and tests/more-faults.
//! `make score` measures it on all of them.

mod edits;
mod roles;
mod runtime;
mod suspects;

use std::fs;

use serde::Deserialize;

use self::runtime::NativePython;
use super::{FixSearch, Search, Suspects};
use crate::diagnose::stress::Report;
use crate::puzzles;
use crate::runners::browser::{Job, JobCache, JobResult, OpenRecording, perform};
use crate::work::finish;

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/faults");
const MORE_FAULTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/more-faults");

/// An entry of a faults.json.
#[derive(Deserialize)]
struct Fault {
    program: String,
    name: String,
    edits: Vec<Replacement>,
    lines: Vec<u32>,
}

#[derive(Deserialize)]
struct Replacement {
    find: String,
    replace: String,
}

fn right_program(puzzle: &str, file: &str) -> String {
    fs::read_to_string(format!("{CORPUS}/{puzzle}/{file}")).unwrap()
}

/// The names of a puzzle's right programs that have an ending.
fn files(puzzle: &str, ending: &str) -> Vec<String> {
    let entries = fs::read_dir(format!("{CORPUS}/{puzzle}")).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.retain(|name| name.ends_with(ending));
    names.sort();
    names
}

/// One program in the tester.
struct Tested {
    puzzle: &'static str,
    source: String,
    runtime: NativePython,
    cache: JobCache,
}

impl Tested {
    fn new(puzzle: &'static str, source: String) -> Self {
        Self { puzzle, source, runtime: NativePython::start(), cache: JobCache::default() }
    }

    fn with_fault(puzzle: &'static str, name: &str) -> (Self, Fault) {
        Self::with_fault_from(CORPUS, puzzle, name)
    }

    fn with_fault_from(corpus: &str, puzzle: &'static str, name: &str) -> (Self, Fault) {
        let read = |file: &str| fs::read_to_string(format!("{corpus}/{puzzle}/{file}")).unwrap();
        let json: serde_json::Value = serde_json::from_str(&read("faults.json")).unwrap();
        let faults = Vec::<Fault>::deserialize(&json["faults"]).unwrap();
        let fault =
            faults.into_iter().find(|it| it.name == name && it.program.ends_with(".py")).unwrap();
        let right = read(&fault.program);
        let source = fault.edits.iter().fold(right, |text, it| text.replace(&it.find, &it.replace));
        (Self::new(puzzle, source), fault)
    }

    fn hanging_after(self, seconds: f64) -> Self {
        Self { runtime: NativePython::hanging_after(seconds), ..self }
    }

    fn perform(&self, job: Job) -> JobResult {
        let job = Job {
            puzzle: self.puzzle.into(),
            language: "python".into(),
            source: self.source.clone(),
            ..job
        };
        finish(perform(puzzles::ALL, &job, &self.runtime, &self.cache)).unwrap()
    }

    fn suspects(&self) -> Suspects {
        match self.perform(Job { search: Some(Search::Suspects), ..Job::default() }) {
            JobResult::Suspects(suspects) => suspects,
            _ => panic!("a search gives what it is for"),
        }
    }

    fn fix(&self) -> FixSearch {
        match self.perform(Job { search: Some(Search::Fix), ..Job::default() }) {
            JobResult::Fix(fix) => fix,
            _ => panic!("a search gives what it is for"),
        }
    }

    fn record(
        &self,
        input: &str,
        corrections: &[(&str, &str)],
    ) -> (Box<Report>, Box<OpenRecording>) {
        let corrections =
            corrections.iter().map(|&(role, name)| (role.into(), name.into())).collect();
        match self.perform(Job {
            input: Some(input.into()),
            record: true,
            corrections,
            ..Job::default()
        }) {
            JobResult::Report(report, Some(Ok(recording))) => (report, recording),
            _ => panic!("the run is recorded"),
        }
    }
}
