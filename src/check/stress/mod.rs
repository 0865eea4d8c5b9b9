//! Testing a program: find an input that it fails, make that small, and name the mistake.
//!
//! Nothing here runs anything. The procedure is a [`Dialogue`] that asks for one run at a time,
//! so a process, a worker or a person can each be the one who answers.

mod dialogue;
mod execution;
mod identify;
mod shrink;

use fastrand::Rng;

use self::dialogue::Asker;
pub use self::dialogue::{Dialogue, Question, Turn};
pub use self::execution::{Ending, Execution, Flaw};
pub use self::identify::CONFIRMATIONS;
use super::{Suspect, random_input};
use crate::puzzle::{AnyPuzzle, Input, Rules};

/// A test in progress. It ends with `None` if the program passes.
pub type StressTest = Dialogue<Request, Execution, Option<Counterexample>>;

/// What to test for.
pub struct Procedure {
    pub puzzle: &'static dyn AnyPuzzle,
    pub judged: Rules,
    pub seed: u64,
    /// How many inputs a program must pass.
    pub runs: u64,
}

/// An input to run the program on, and how far the test has come.
pub struct Request {
    pub input: Input,
    pub stage: Stage,
    /// The runs of this stage before this one.
    pub done: u64,
    /// The most runs that the stage will take, where that tells how long it is.
    pub total: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Testing,
    Shrinking,
    Naming,
}

pub struct FailedRun {
    pub input: Input,
    pub execution: Execution,
    pub flaw: Flaw,
}

pub struct Counterexample {
    /// The run, from 1, in which the program first failed.
    pub run_number: u64,
    /// The simplest failure of that kind that was found.
    pub failure: FailedRun,
    /// The rules that the program seems to follow.
    pub suspect: Option<Suspect>,
}

impl Procedure {
    pub fn start(self) -> StressTest {
        Dialogue::new(|program| {
            Tester { rng: Rng::with_seed(self.seed), procedure: self, program }.test()
        })
    }
}

/// What the stages share.
struct Tester {
    procedure: Procedure,
    rng: Rng,
    program: Asker<Request, Execution>,
}

impl Tester {
    async fn test(mut self) -> Option<Counterexample> {
        let (run_number, first) = self.first_failure().await?;
        let failure = self.shrink(first).await;
        let suspect = match failure.flaw {
            Flaw::WrongAnswer => self.identify(&failure).await,
            _ => None,
        };
        Some(Counterexample { run_number, failure, suspect })
    }

    async fn first_failure(&mut self) -> Option<(u64, FailedRun)> {
        for done in 0..self.procedure.runs {
            let input = random_input(self.procedure.puzzle, &mut self.rng);
            let request =
                Request { input, stage: Stage::Testing, done, total: Some(self.procedure.runs) };
            if let Some(failure) = self.failure_on(request).await {
                return Some((done + 1, failure));
            }
        }
        None
    }

    async fn failure_on(&self, request: Request) -> Option<FailedRun> {
        let input = request.input.clone();
        let execution = self.program.ask(request).await;
        let flaw = execution.flaw(&input, &self.procedure.judged)?;
        Some(FailedRun { input, execution, flaw })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles;
    use crate::work::finish;

    /// The result of testing a program for `hamelin`, and the stage of each run.
    fn test(program: impl Fn(&Input) -> Execution) -> (Option<Counterexample>, Vec<Stage>) {
        let puzzle = puzzles::find("hamelin").unwrap();
        let mut test = Procedure { puzzle, judged: Rules::default(), seed: 1, runs: 100 }.start();
        let mut stages = Vec::new();
        loop {
            match finish(test.next_turn()) {
                Turn::Asks(question) => {
                    stages.push(question.content.stage);
                    let execution = program(&question.content.input);
                    test = question.answer(execution);
                }
                Turn::Ends(result) => return (result, stages),
            }
        }
    }

    fn ending(ending: Ending, printed: String) -> Execution {
        Execution { ending, printed, complaints: String::new(), read_nothing: false }
    }

    #[test]
    fn a_right_program_is_asked_for_the_planned_runs() {
        let (result, stages) =
            test(|input| ending(Ending::Finished, input.output(&Rules::default())));
        assert!(result.is_none());
        assert_eq!(stages, [Stage::Testing; 100]);
    }

    #[test]
    fn a_mistake_goes_through_every_stage_and_is_named() {
        let rules =
            Rules::parse("tail-collides", &puzzles::find("hamelin").unwrap().rules()).unwrap();
        let (result, mut stages) = test(|input| ending(Ending::Finished, input.output(&rules)));
        assert_eq!(result.unwrap().suspect.unwrap().rules, rules);
        stages.dedup();
        assert_eq!(stages, [Stage::Testing, Stage::Shrinking, Stage::Naming]);
    }

    #[test]
    fn a_time_out_is_not_tried_again() {
        let (result, stages) = test(|_| ending(Ending::TimedOut, String::new()));
        assert_eq!((result.unwrap().failure.flaw, stages.len()), (Flaw::TimeOut, 1));
    }
}
