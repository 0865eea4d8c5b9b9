//! Finds the lines at which a failing program goes wrong, and edits that mend it.
//!
//! # The insight
//!
//! A debugger sees a program's variables, and does not know what is right. A judge knows what is
//! right, and sees only the output. With both, a variable's meaning can be told from its values, and
//! its first wrong value points at a line. And since the right answer to any input is cheap,
//! thousands of small edits can be tried: one that mends the failures and breaks nothing points at
//! its own line.
//!
//! ```text
//! the test's runs ─inputs──→ Study ─roles→ wrong values, decisions ─┐
//!                              │     ─────→ crashes, coverage ──────┼─evidence→ Suspects
//!                              └─edits─trying→ edits that mend ─────┴─fix→ FixSearch
//! ```
//!
//! # The cost
//!
//! | Work | Cost |
//! | --- | --- |
//! | A study | Up to 14 short recordings |
//! | Suspects | One or two builds of up to 4,400 edits, and about three runs for each edit |
//! | A fix | The remaining edits, and two whole tests of each that looks flawless |
//!
//! Nothing here runs a program. A [`Driver`] does that, and the analysis is the same for both
//! languages.

pub mod code;
mod dependencies;
mod driver;
pub mod edits;
mod evidence;
mod fix;
mod inputs;
pub mod roles;
mod suspects;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trying;

use serde::{Deserialize, Serialize};

use self::code::Code;
pub use self::driver::{BuiltEdits, Driver, EditResult, EditRun, Retest};
pub use self::fix::FixSearch;
use self::inputs::{StudiedInput, StudiedInputs};
use self::roles::{Corrections, FollowedRun, RecordedCase};
pub use self::suspects::{EditQueue, SuspectedLine, Suspects};
use super::recording::Recording;
use super::stress::{Execution, Trial};
use crate::framework::{AnyDiagnostics, Rules};

/// What is searched for after a failed test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Search {
    Suspects,
    Fix,
}

/// Says whether a run is right.
#[derive(Clone)]
pub struct Judge {
    pub puzzle: &'static dyn AnyDiagnostics,
    pub judged: Rules,
}

impl Judge {
    /// `None` if the input cannot be read.
    pub fn trial(&self, input: &str, execution: Execution) -> Option<Trial> {
        Some(Trial::new(self.puzzle, &self.judged, self.puzzle.read(input).ok()?, execution))
    }
}

/// A program, with small inputs that it fails and passes, and recordings of some of them.
pub struct Study {
    judge: Judge,
    code: Code,
    inputs: StudiedInputs,
    cases: Vec<RecordedCase>,
    /// Whether the first of `cases` is the first failing input.
    has_recorded_failure: bool,
}

impl Study {
    /// `runs` are some that have been made, with their inputs. `shown` is the failing input that a report
    /// shows.
    pub async fn new(
        judge: Judge,
        code: Code,
        driver: &impl Driver,
        shown: Option<&str>,
        runs: &[(String, Execution)],
    ) -> Result<Self, String> {
        let inputs = StudiedInputs::gather(&judge, driver, shown, runs).await?;
        let chosen = inputs.to_record();
        let recordings =
            driver.record(&Vec::from_iter(chosen.iter().map(|it| (&*it.text, &it.ending)))).await?;
        let has_recorded_failure =
            !inputs.failing.is_empty() && recordings.first().is_some_and(Option::is_some);
        let case = |(studied, recording): (&StudiedInput, Option<Recording>)| {
            Some(RecordedCase::new(
                judge.puzzle,
                &judge.judged,
                studied.input.clone(),
                recording?,
                studied.has_passed,
            ))
        };
        let cases = chosen.into_iter().zip(recordings).filter_map(case).collect();
        Ok(Self { judge, code, inputs, cases, has_recorded_failure })
    }

    pub fn has_failure(&self) -> bool {
        !self.inputs.failing.is_empty()
    }

    /// Follows the program's variables through one more recording.
    pub fn follow(&self, case: &RecordedCase, corrections: &Corrections) -> FollowedRun {
        let studied = self.cases.iter().filter(|it| it.is_one_case());
        let cases = Vec::from_iter([case].into_iter().chain(studied));
        roles::follow(self.judge.puzzle, &self.judge.judged, &cases, corrections).swap_remove(0)
    }

    fn recordings(&self) -> impl Iterator<Item = &Recording> {
        self.cases.iter().map(|case| &case.recording)
    }

    /// Whether a case is the failure that the report shows.
    fn is_shown(&self, case: &RecordedCase) -> bool {
        self.failure().is_some_and(|it| std::ptr::eq(it, &case.recording))
    }

    /// The recording of the failure that the report shows.
    fn failure(&self) -> Option<&Recording> {
        self.recordings().next().filter(|_| self.has_recorded_failure)
    }
}
