//! The events that the tester sends to the page.

use serde::Deserialize;

use crate::diagnose::locate::{FixSearch, Suspects};
use crate::diagnose::recording::RecordingView;
use crate::diagnose::stress::Report;

#[derive(Clone, Debug, PartialEq)]
pub enum TesterEvent {
    Progress(TesterProgress),
    /// The recording at its first position, or after a movement. `None` if nothing could be run.
    Recording(Option<RecordingResult>),
    Ended(TesterResult),
    FoundSuspects(Suspects),
    FoundFix(FixSearch),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TesterProgress {
    pub label: String,
    pub done: usize,
    /// 0 if it is not known.
    pub total: usize,
}

/// A report, or why there is none.
pub type TesterResult = Result<Box<Report>, String>;

/// One position of a recording, or why the recording failed.
pub type RecordingResult = Result<Box<RecordingView>, String>;
