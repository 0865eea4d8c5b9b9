//! Testing a program: find an input that it fails, make that small, and say what sets the failures
//! apart; or, if it fails none, time it.
//!
//! Nothing here runs anything, or reads a clock. The procedure is a [`Dialogue`] that asks for a
//! batch of runs at a time, so processes or a worker can be the ones who answer.
//!
//! ```text
//!   stages     what to run next: test, time, shrink, repeat, identify, survey
//!   explain    what the runs have in common: patterns and conditions
//!   report     all of that in words
//! ```

mod dialogue;
mod execution;
mod explain;
mod report;
mod request;
mod slowdown;
mod stages;
mod trial;

pub use self::dialogue::{Dialogue, Question, Turn};
pub use self::execution::{Ending, Execution, Executions, GAP};
pub use self::report::{Finding, Pattern, Place, Report, Tally, Term, Verdict};
pub use self::request::{Request, Stage};
pub use self::slowdown::Slowdown;
use self::stages::Tester;
use self::trial::Trial;
use crate::framework::{AnyDiagnostics, Rules};

/// A test in progress.
pub type StressTest = Dialogue<Request, Executions, Report>;

/// What to test for.
#[derive(Clone)]
pub struct Procedure {
    pub puzzle: &'static dyn AnyDiagnostics,
    pub judged: Rules,
    pub seed: u64,
    /// How many inputs a program must pass.
    pub runs: u64,
    /// Whether a program that passes them is timed on the worst shapes.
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
    pub slowness: f64,
    /// A sentence on how the user can raise the time limit, or nothing if she cannot.
    pub more_time: &'static str,
}

impl Procedure {
    pub fn start(self) -> StressTest {
        Dialogue::new(|program| Tester::new(self, program).report())
    }
}
