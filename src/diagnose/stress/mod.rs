//! Stress-tests the user's program: finds an input that it fails, shrinks that input, and says what
//! sets the failures apart. A program that fails no input is timed instead.
//!
//! # The insight
//!
//! One failing input says that there is a bug, and little about which. But the right answer to any
//! input is cheap, and so is the answer of every known mistake. So the test can choose its inputs
//! as experiments: simpler ones to isolate the failure, ones on which two suspects differ to name
//! it, and ones with and without each of the puzzle's facts to find when it happens.
//!
//! ```text
//!   test ─┬─ all pass ──→ time ─→ report       (a failure on a worst case goes on to shrink)
//!         └─ a failure ─→ shrink ─→ repeat ─→ identify ─→ survey ─→ explain ─→ report
//! ```
//!
//! # The cost
//!
//! The cost is in runs of the program. Explaining makes none.
//!
//! | Phase    | What it runs                                  | Cost                              |
//! | -------- | --------------------------------------------- | --------------------------------- |
//! | Test     | The samples, the examples, then seeded inputs | `Procedure::runs` for each build  |
//! | Time     | Each worst case, at sizes that double         | 3 or 12 sizes, one run at a time  |
//! | Shrink   | Simpler versions of the first failure         | Up to 3,000 runs or 15 s          |
//! | Repeat   | The smallest failure; one pass means flaky    | 3 runs                            |
//! | Identify | Inputs that tell the known rules apart        | 50 runs, and more to kill mutants |
//! | Survey   | Cases with and without the failures' facts    | Up to 600 cases or 20 s           |
//!
//! # Who runs the program
//!
//! The test runs nothing and has no clock. It is a state machine, a [`Dialogue`], that asks a
//! *driver* for a batch of runs, and its budgets count the seconds that the runs report. The command
//! and the page's tester are the two drivers. Batch sizes are set here, so no result depends on the
//! number of cores.
//!
//! ```text
//!   Procedure::start ─→ StressTest ── Request ────→ driver
//!                           │      ←─ Executions ──
//!                           └─→ Report, already in words
//! ```
//!
//! `phases` decides what to run next, `explain` finds what the failures have in common, and
//! `report` puts the result into words. `slowdown` allows for a slow or busy machine.

mod dialogue;
mod execution;
mod explain;
mod findings;
mod phases;
mod procedure;
mod report;
mod request;
mod results;
mod slowdown;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trial;

pub use self::dialogue::{Dialogue, Turn};
#[cfg(not(target_arch = "wasm32"))]
pub use self::execution::GAP;
pub use self::execution::{Ending, Execution, Executions};
pub use self::findings::{Finding, Pattern, Place, Tally, Term, Verdict};
use self::phases::TestState;
pub use self::procedure::{Machine, Procedure};
pub use self::report::Report;
pub use self::request::{Phase, Request};
pub use self::slowdown::Slowdown;
pub use self::trial::Trial;

/// A test in progress.
pub type StressTest = Dialogue<Request, Executions, Report>;

impl Procedure {
    /// Starts the test. It does no work until its first turn is asked for.
    pub fn start(self) -> StressTest {
        Dialogue::new(|driver| TestState::new(self, driver).report())
    }
}
