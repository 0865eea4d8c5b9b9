//! What a test is asked to do, and where the program runs.

use crate::framework::{AnyDiagnostics, Rules};

/// The settings of a stress test.
#[derive(Clone)]
pub struct Procedure {
    pub puzzle: &'static dyn AnyDiagnostics,
    pub judged: Rules,
    pub seed: u64,
    /// How many inputs a program must pass.
    pub runs: u64,
    /// Whether a program that passes those inputs is timed on the worst cases.
    pub timing: bool,
    /// Whether the driver has two builds of the program: one with checks, for which most runs
    /// ask, and one that is optimised as on a judge. The program must pass in both.
    pub has_checked_build: bool,
    pub machine: Machine,
}

/// Where the program runs.
#[derive(Clone, Debug)]
pub struct Machine {
    /// The seconds that one run may take.
    pub time_limit: f64,
    /// How many times slower than on a judge's machine a program may be here; 1 for native code.
    pub speed_ratio: f64,
    /// A sentence on how the user can raise the time limit. It is empty if there is no way.
    pub more_time: &'static str,
}
