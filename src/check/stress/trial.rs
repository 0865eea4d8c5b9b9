//! A run, judged.

use super::{Ending, Execution, Verdict};
use crate::check::Output;
use crate::check::trace::Review;
use crate::puzzle::{AnyPuzzle, Input, Rules};
use crate::work::finish;

pub struct Trial {
    pub input: Input,
    pub execution: Execution,
    pub output: Output,
    pub verdict: Verdict,
}

impl Trial {
    pub fn new(input: Input, execution: Execution, judged: &Rules) -> Self {
        let execution = execution.with_sound_trace();
        let output = Output::read(&execution.printed, &input);
        let verdict = match execution.ending {
            Ending::Finished if output.is_right(&input, judged) => Verdict::Passed,
            Ending::Finished if execution.read_nothing => Verdict::ReadsNothing,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeOut,
            Ending::EndlessOutput => Verdict::EndlessOutput,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::Unsupported(_) => Verdict::Unsupported,
        };
        Self { input, execution, output, verdict }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.is_failure()
    }

    pub fn has_finished(&self) -> bool {
        self.execution.ending == Ending::Finished
    }

    /// Whether it finished with the output that those rules give.
    pub fn follows(&self, rules: &Rules) -> bool {
        self.has_finished() && self.output.is_right(&self.input, rules)
    }

    /// Whether it printed just one answer for each case.
    pub fn tells_cases_apart(&self) -> bool {
        self.has_finished() && self.output.miscount().is_none() && !self.output.has_trace()
    }

    /// What its trace shows.
    pub fn review(&self, puzzle: &dyn AnyPuzzle, judged: &Rules) -> Review {
        let text = format!("{}\n{}", self.execution.complaints, self.execution.printed);
        finish(Review::new(puzzle, &self.input, judged, &self.output, &text))
    }
}
