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
mod findings;
mod procedure;
mod report;
mod request;
mod results;
mod slowdown;
mod stages;
mod trial;

pub use self::dialogue::{Dialogue, Question, Turn};
pub use self::execution::{Ending, Execution, Executions, GAP};
pub use self::findings::{Finding, Pattern, Place, Tally, Term, Verdict};
pub use self::procedure::{Machine, Procedure};
pub use self::report::Report;
pub use self::request::{Request, Stage};
pub use self::slowdown::Slowdown;
use self::stages::Tester;
use self::trial::Trial;

/// A test in progress.
pub type StressTest = Dialogue<Request, Executions, Report>;

impl Procedure {
    pub fn start(self) -> StressTest {
        Dialogue::new(|program| Tester::new(self, program).report())
    }
}
