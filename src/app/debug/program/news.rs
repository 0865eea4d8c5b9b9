//! What the page hears from the tester.

use serde::Deserialize;

use crate::diagnose::stress::Report;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Progress(Progress),
    Ended(Outcome),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Progress {
    pub label: String,
    pub done: usize,
    /// 0 if it is not known.
    pub total: usize,
}

/// A report, or why there is none.
pub type Outcome = Result<Box<Report>, String>;
