//! What the page asks of the tester, and what it gets.

use serde::Deserialize;

use crate::diagnose::locate::roles::{Corrections, FollowedRun, RecordedCase};
use crate::diagnose::locate::{FixSearch, Search, Suspects};
use crate::diagnose::recording::{Movement, RecordingView};
use crate::diagnose::stress::Report;

/// The page's request to test a program, to run it once, or to search it after a failed test.
#[derive(Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Job {
    pub puzzle: String,
    pub rules: String,
    #[cfg_attr(test, ts(type = "Language"))]
    pub language: String,
    pub source: String,
    /// The one input to run on. Without one, the program gets the whole procedure.
    #[cfg_attr(test, ts(optional))]
    pub input: Option<String>,
    /// Whether to record the run on `input` too.
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub record: bool,
    /// Where to open that recording, if not at its start.
    #[cfg_attr(test, ts(type = "unknown", optional))]
    pub opening: Option<Movement>,
    /// The id of each role that the user has corrected, with the name that she has chosen.
    #[cfg_attr(test, ts(as = "Option<Vec<(String, String)>>", optional))]
    pub corrections: Vec<(String, String)>,
    /// What to search for, in place of a test or a run.
    #[cfg_attr(test, ts(optional))]
    pub search: Option<Search>,
}

/// What a job comes to.
pub enum JobResult {
    /// With the recording, or a sentence on why it failed. There is none if none was asked for, or
    /// the program did not compile.
    Report(Box<Report>, Option<Result<Box<OpenRecording>, String>>),
    Suspects(Suspects),
    Fix(FixSearch),
}

/// A recording, and the position that the user is at.
pub struct OpenRecording {
    pub(super) case: RecordedCase,
    pub(super) followed: FollowedRun,
    pub(super) position: usize,
}

impl Job {
    pub(super) fn corrections(&self) -> Corrections {
        self.corrections.iter().cloned().collect()
    }
}

impl OpenRecording {
    pub fn view(&self) -> RecordingView {
        self.followed.view(&self.case.recording, self.position)
    }

    /// Moves through the recording, if the movement leads anywhere.
    pub fn go(&mut self, movement: Movement) {
        let next = self.followed.position_after(&self.case.recording, self.position, movement);
        self.position = next.unwrap_or(self.position);
    }
}
