//! Testing a program: find an input that it fails, make that small, and name the mistake.
//!
//! Nothing here runs anything. The procedure is a [`Dialogue`] that asks for a batch of runs at a
//! time, so processes or a worker can be the ones who answer.

mod dialogue;
mod execution;
mod identify;
mod report;
mod request;
mod shrink;

use std::rc::Rc;

use fastrand::Rng;

use self::dialogue::Asker;
pub use self::dialogue::{Dialogue, Question, Turn};
pub use self::execution::{Ending, Execution, Executions};
use self::identify::CONFIRMATIONS;
pub use self::report::{Finding, Parting, Pattern, Place, Report, Tally, Term, Verdict};
pub use self::request::{Request, Stage};
use super::random_input;
use crate::puzzle::{AnyPuzzle, Input, Rules};
use crate::words::counted;

/// A test in progress.
pub type StressTest = Dialogue<Request, Executions, Report>;

/// What to test for.
pub struct Procedure {
    pub puzzle: &'static dyn AnyPuzzle,
    pub judged: Rules,
    pub seed: u64,
    /// How many inputs a program must pass.
    pub runs: u64,
    /// Whether a program that passes them is timed on the worst shapes.
    pub timing: bool,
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
        let rng = Rng::with_seed(self.seed);
        Dialogue::new(|program| {
            Tester { procedure: Rc::new(self), rng, program, best_failure: None }.test()
        })
    }
}

/// A run, judged.
struct Trial {
    input: Input,
    execution: Execution,
    verdict: Verdict,
}

/// What the stages share.
struct Tester {
    procedure: Rc<Procedure>,
    rng: Rng,
    program: Asker<Request, Executions>,
    best_failure: Option<Rc<Trial>>,
}

impl Tester {
    async fn test(mut self) -> Report {
        let Some(first) = self.first_failure().await else {
            let Procedure { runs, seed, .. } = *self.procedure;
            let headline = format!("The program passed all {} (seed {seed})", counted(runs, "run"));
            return Report { headline, ..Report::default() };
        };
        let failure = self.shrink(first).await;
        let suspect = match failure.verdict {
            Verdict::WrongAnswer => self.identify(&failure).await,
            _ => None,
        };
        Report::of_failure(&self.procedure, &failure, suspect)
    }

    async fn first_failure(&mut self) -> Option<Rc<Trial>> {
        for done in 0..self.procedure.runs {
            let input = random_input(self.procedure.puzzle, &mut self.rng);
            let trial = self.run(input, Stage::Testing, done, Some(self.procedure.runs)).await;
            if trial.verdict != Verdict::Passed {
                return Some(trial);
            }
        }
        None
    }

    async fn run(&self, input: Input, stage: Stage, done: u64, total: Option<u64>) -> Rc<Trial> {
        let request = Request {
            inputs: vec![input.print()],
            time_limit: self.procedure.machine.time_limit,
            stage,
            done,
            total,
            procedure: self.procedure.clone(),
            best_failure: self.best_failure.clone(),
        };
        let execution = self.program.ask(request).await.0.remove(0);
        let verdict = execution.verdict(&input, &self.procedure.judged);
        Rc::new(Trial { input, execution, verdict })
    }
}
