//! Judges one run of the program.

use super::{Ending, Execution, Verdict};
use crate::diagnose::trace::{Review, Shift, Trace};
use crate::diagnose::{FormatError, Output};
use crate::framework::{AnyDiagnostics, Input, Rules};
use crate::work::finish;

/// One run, with its input, its parsed output and its verdict.
pub struct Trial {
    pub input: Input,
    pub execution: Execution,
    pub output: Output,
    pub format_error: Option<FormatError>,
    pub verdict: Verdict,
}

impl Trial {
    pub fn new(
        puzzle: &dyn AnyDiagnostics,
        judged: &Rules,
        input: Input,
        execution: Execution,
    ) -> Self {
        let execution = execution.without_unreliable_trace();
        let output = Output::read(puzzle.contest(), &execution.printed, &input);
        let format_error = match execution.ending {
            Ending::Finished => {
                finish(FormatError::find(puzzle.contest(), &output, &execution.printed))
            }
            _ => None,
        };
        let verdict = match execution.ending {
            Ending::Finished if output.is_right(&input, judged) => match format_error {
                Some(_) => Verdict::WrongFormat,
                None => Verdict::Passed,
            },
            Ending::Finished if execution.read_nothing => Verdict::ReadsNothing,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeOut,
            Ending::EndlessOutput => Verdict::EndlessOutput,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::Unsupported(_) => Verdict::Unsupported,
        };
        Self { input, execution, output, format_error, verdict }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    /// Whether its answers are right, in whatever format.
    pub fn has_right_answers(&self) -> bool {
        matches!(self.verdict, Verdict::Passed | Verdict::WrongFormat)
    }

    /// Whether this run is free of the failure that an earlier run on the same input had.
    pub fn does_not_repeat(&self, failure: &Self) -> bool {
        self.has_passed() || self.has_right_answers() && !failure.has_right_answers()
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.is_failure()
    }

    pub fn has_finished(&self) -> bool {
        self.execution.ending == Ending::Finished
    }

    /// Whether the run finished and printed exactly one answer for each case.
    pub fn tells_cases_apart(&self) -> bool {
        self.has_finished() && self.output.miscount().is_none() && !self.output.has_trace()
    }

    /// What its trace shows. `shift` is the program's way of counting, if other runs have shown it.
    pub(super) fn review(
        &self,
        puzzle: &dyn AnyDiagnostics,
        judged: &Rules,
        shift: Option<Shift>,
    ) -> Review {
        let text = shift.map(Shift::line).unwrap_or_default() + &self.all_output();
        finish(Review::new(puzzle, &self.input, judged, &self.output, &text))
    }

    pub fn trace(&self, puzzle: &dyn AnyDiagnostics) -> Trace {
        finish(Trace::read(&self.all_output(), &puzzle.contest().tracing, self.input.case_count()))
    }

    fn all_output(&self) -> String {
        format!("{}\n{}", self.execution.stderr, self.execution.printed)
    }
}
