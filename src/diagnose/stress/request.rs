//! What the procedure asks of whoever runs the program.

use std::rc::Rc;

use serde::Serialize;

use super::{Procedure, Report, Trial};

/// Inputs to run the program on, each in a fresh run, and how far the test has come.
pub struct Request {
    /// At least one. They may run side by side, unless the phase [is timed](Phase::is_timed).
    pub inputs: Vec<String>,
    /// The seconds after which each run is to be stopped.
    pub time_limit: f64,
    /// Whether the runs are for the optimised build, if the driver also has one with checks.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command uses it"))]
    pub is_optimised: bool,
    pub phase: Phase,
    /// How much of this phase is done.
    pub done: u64,
    /// The most that `done` can reach, if that is known.
    pub total: Option<u64>,
    pub(super) procedure: Rc<Procedure>,
    pub(super) best_failure: Option<Rc<Trial>>,
}

impl Request {
    /// The shortest time that can count against the program. A quicker run needs no
    /// [`Slowdown`](super::Slowdown).
    pub fn min_failing_seconds(&self) -> f64 {
        if self.phase.is_timed() { MIN_GROWTH_SECONDS } else { self.procedure.machine.time_limit }
    }

    /// For a test that is interrupted here: the smallest failure so far, if there has been one.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command uses it"))]
    pub fn report_so_far(&self) -> Option<Report> {
        Some(Report::of_interrupted_test(&self.procedure, self.best_failure.as_ref()?))
    }
}

/// The phase of a test, as progress shows it. `Explaining` covers identify and survey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Testing,
    Shrinking,
    Repeating,
    Explaining,
    Timing,
}

impl Phase {
    /// Whether the runs must be made one at a time.
    pub fn is_timed(self) -> bool {
        self == Self::Timing
    }

    /// For a progress bar.
    pub fn label(self) -> &'static str {
        match self {
            Self::Testing => "Testing",
            Self::Shrinking => "Shrinking",
            Self::Repeating => "Repeating",
            Self::Explaining => "Explaining",
            Self::Timing => "Timing",
        }
    }
}

/// The shortest time in which growth is measured. In shorter times it is mostly noise.
pub const MIN_GROWTH_SECONDS: f64 = 0.25;
