//! What the tester keeps from one job to the next: all that it has learned of the latest program.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::Job;
use crate::diagnose::locate::{EditQueue, Study, Suspects};
use crate::diagnose::stress::{Execution, Report};

#[derive(Default)]
pub struct JobCache(RefCell<Rc<CachedResults>>);

/// A job that is stopped leaves what it has finished, and a later job goes on from there.
#[derive(Default)]
pub(super) struct CachedResults {
    /// The puzzle, the rules, the language and the source.
    key: [String; 4],
    pub test: OnceCell<EndedTest>,
    /// The study of the test's own runs, and one that was made before there was a test.
    study_of_test: OnceCell<Study>,
    early_study: OnceCell<Study>,
    pub suspects: OnceCell<(Suspects, EditQueue)>,
}

pub(super) struct EndedTest {
    pub report: Report,
    /// The runs on generated inputs, each with its input.
    pub runs: Vec<(String, Execution)>,
    /// How long it took, with the build.
    pub seconds: f64,
}

impl CachedResults {
    /// An early study may have no failing input, so a test replaces it.
    pub fn study(&self) -> &OnceCell<Study> {
        if self.test.get().is_some() { &self.study_of_test } else { &self.early_study }
    }
}

impl JobCache {
    /// What is known of the job's program. A new test starts afresh.
    pub(super) fn results_for(&self, job: &Job) -> Rc<CachedResults> {
        let key = [&job.puzzle, &job.rules, &job.language, &job.source].map(String::clone);
        let is_test = job.input.is_none() && job.search.is_none();
        let mut latest = self.0.borrow_mut();
        if is_test || latest.key != key {
            *latest = Rc::new(CachedResults { key, ..CachedResults::default() });
        }
        latest.clone()
    }
}
