//! The report on a single run.

use super::{Report, at_line, seconds};
use crate::diagnose::FormatError;
use crate::diagnose::stress::findings::{Finding, Place, Verdict};
use crate::diagnose::stress::{Ending, Execution, Machine, Procedure, Trial};
use crate::diagnose::trace::Shift;
use crate::framework::{AnyDiagnostics, Input, Rules};
use crate::words::{capitalised, grouped, quoted, sentences};
use crate::work::finish;

impl Report {
    pub fn of_one_run(
        puzzle: &'static dyn AnyDiagnostics,
        judged: &Rules,
        machine: &Machine,
        input: &Input,
        execution: Execution,
    ) -> Self {
        let trial = Trial::new(puzzle, judged, input.clone(), execution);
        let mut report =
            TrialReporter { puzzle, judged, machine, trial: &trial, shift: None }.report();
        if trial.has_passed() {
            report.headline = "Right on this input".to_owned();
        }
        report.with_memory_note(trial.execution.peak_memory_bytes)
    }

    pub(in crate::diagnose::stress) fn of_trial(procedure: &Procedure, trial: &Trial) -> Self {
        Self::of_shifted_trial(procedure, trial, None)
    }

    /// `shift` is how the program's trace counts, if other runs have shown that.
    pub(super) fn of_shifted_trial(
        procedure: &Procedure,
        trial: &Trial,
        shift: Option<Shift>,
    ) -> Self {
        let Procedure { puzzle, judged, machine, .. } = procedure;
        let report =
            |shift| TrialReporter { puzzle: *puzzle, judged, machine, trial, shift }.report();
        let mut informed = report(shift);
        // The page's visualizer and a link get only this run, and must reach the same result. So
        // the report declares the shift if it changes the findings.
        let needs_line = |_: &Shift| report(None).findings != informed.findings;
        informed.shift_line = shift.filter(needs_line).map(Shift::line);
        informed
    }
}

impl Finding {
    /// A finding on the output's format, for a report with another verdict.
    pub(super) fn of_format(error: &FormatError, on_which_input: &str) -> Self {
        let title = "A judge would also refuse the format of its output.";
        Self::plain(title, format!("{on_which_input}, {error}"))
    }
}

/// A trial, with the context that its report needs.
struct TrialReporter<'a> {
    puzzle: &'a dyn AnyDiagnostics,
    judged: &'a Rules,
    machine: &'a Machine,
    trial: &'a Trial,
    shift: Option<Shift>,
}

impl TrialReporter<'_> {
    fn report(&self) -> Report {
        let Trial { input, execution, format_error, verdict, .. } = self.trial;
        if let Ending::Unsupported(missing_feature) = &execution.ending {
            return Report::unsupported(missing_feature, execution.stderr.clone(), execution.line);
        }
        let review = self.trial.review(self.puzzle, self.judged, self.shift);
        let mut report = Report {
            verdict: *verdict,
            headline: verdict.name().to_owned() + &at_line(execution.line),
            summary: self.summary(),
            input: Some(input.print()),
            expected: Some(input.output(self.judged)),
            output: Some(execution.printed.clone()),
            stderr: Some(execution.stderr.clone()).filter(|text| !text.is_empty()),
            line: execution.line,
            findings: Finding::of_trace(&review, self.judged),
            divergence: review.divergence(),
            ..Report::default()
        };
        if report.divergence.is_none() {
            report.findings.extend(self.objection());
        }
        if let Some(error) = format_error.as_ref().filter(|_| *verdict != Verdict::WrongFormat) {
            report.findings.push(Finding::of_format(error, "On this input"));
        }
        let first_place = report.findings.iter().find_map(|finding| finding.place.clone());
        let unanswered = self.trial.output.answers().count() % input.case_count();
        let start = self.trial.has_failed().then(|| Place::new(unanswered, 0, self.judged));
        report.place = first_place.or(start);
        report
    }

    fn summary(&self) -> String {
        let Trial { execution, verdict, .. } = self.trial;
        match &execution.ending {
            Ending::Crashed(how) => format!("The program crashed. {}.", how.trim_end_matches('.')),
            Ending::TimedOut => sentences([
                &format!(
                    "The program timed out, and was stopped after {}.",
                    seconds(self.machine.time_limit)
                ),
                &execution.slowdown.note(),
                self.machine.more_time,
            ]),
            Ending::EndlessOutput => "The program was stopped for its endless output.".to_owned(),
            Ending::OutOfMemory => "The program asked for more memory than it may have.".to_owned(),
            _ if *verdict == Verdict::ReadsNothing => {
                "The program read nothing. The input comes on standard input, not from a file."
                    .to_owned()
            }
            _ if *verdict == Verdict::Passed => "No other input was tried.".to_owned(),
            _ => match &self.trial.format_error {
                Some(error) if *verdict == Verdict::WrongFormat => capitalised(&error.to_string()),
                _ => self.wrong_output(),
            },
        }
    }

    fn wrong_output(&self) -> String {
        let Trial { input, execution, output, .. } = self.trial;
        let miscount = finish(output.explain_miscount(&execution.printed, input, self.judged));
        let mismatch = self.first_wrong_answer().map(|(case, theirs)| {
            let which_case = match input.case_count() {
                1 => String::new(),
                cases => format!("in case {} of {}, ", grouped(case + 1), grouped(cases)),
            };
            let theirs = quoted(&theirs);
            let right = quoted(&input.answer(case, self.judged));
            capitalised(&format!(
                "{which_case}it prints {theirs}, and the right answer is {right}."
            ))
        });
        let misplaced = output.has_trace().then(|| {
            "Its @ lines are on standard output, where a judge takes them for answers; they belong on standard error.".to_owned()
        });
        sentences([mismatch, miscount, misplaced].iter().flatten().map(String::as_str))
    }

    fn first_wrong_answer(&self) -> Option<(usize, String)> {
        let case = finish(self.trial.output.next_mismatch(0, &self.trial.input, self.judged))?;
        Some((case, self.trial.output.answer(case)?))
    }

    fn objection(&self) -> Option<Finding> {
        let (case, _) =
            self.first_wrong_answer().filter(|_| self.trial.verdict == Verdict::WrongAnswer)?;
        let right = finish(self.puzzle.reference_run(&self.trial.input, case, self.judged));
        let remark = right.objection(&self.trial.output.lower_case_answer(case));
        Some(Finding {
            title: "Why that answer is wrong.".to_owned(),
            text: remark.text,
            place: Some(Place::new(case, remark.step, self.judged)),
            ..Finding::default()
        })
    }
}
