//! The report of a test that the program has failed.

use std::rc::Rc;

use super::{Report, uncapitalised};
use crate::diagnose::Suspect;
use crate::diagnose::stress::explain::{self, Condition, Evidence};
use crate::diagnose::stress::findings::{Finding, Place, Verdict};
use crate::diagnose::stress::results::{CONFIRMATIONS, Discovery, Leak};
use crate::diagnose::stress::{Procedure, Trial};
use crate::diagnose::trace::{Shift, is_trace_line};
use crate::framework::divergence;
use crate::words::{counted, grouped, joined, sentences};
use crate::work::finish;

/// All that the phases have found out about a failing program.
pub struct FailedTest<'a> {
    /// The first failure that the test met.
    pub first: &'a Trial,
    pub smallest: &'a Trial,
    /// The failure to show: the smallest, unless only another has a wrong step in its trace.
    pub shown: &'a Trial,
    pub discovery: Discovery,
    pub evidence: &'a Evidence,
    /// The rules that the program seems to follow.
    pub suspect: Option<Suspect>,
    /// How the program's trace counts, if the cases that it gets right have shown that.
    pub shift: Option<Shift>,
    pub leak: Option<Leak>,
    /// The shortened time limit that most runs had, if a hang was studied.
    pub hang_time_limit: Option<f64>,
    /// Whether `shown` is a run of the optimised build, and the build with checks passes it.
    pub passes_with_checks: bool,
    /// A run that had right answers in a wrong format.
    pub wrong_format: Option<&'a Trial>,
}

impl FailedTest<'_> {
    pub fn report(&self, procedure: &Procedure) -> Report {
        let mut report = Report::of_shifted_trial(procedure, self.shown, self.shift);
        let run_findings = std::mem::take(&mut report.findings);
        if let Some(suspect) = &self.suspect {
            report.rules = suspect.changes.iter().map(|rule| rule.id).collect();
            report.findings = self.descriptions(procedure, suspect);
            report.place = report.findings[0].place.clone();
        }
        self.explain(&mut report);
        // An error direction alone does not say where to look, so it does not count here.
        let is_clear = !report.rules.is_empty()
            || !report.patterns.is_empty()
            || !report.condition.is_empty()
            || self.evidence.failures().any(|case| case.answer_among_extra.is_some())
            || report.divergence.is_some()
            || report.line.is_some()
            || report.verdict == Verdict::ReadsNothing;
        report.findings.extend(run_findings);
        if !is_clear {
            report.findings.push(self.ask_for_trace(procedure));
        }
        if self.passes_with_checks {
            report.findings.insert(0, undefined_behaviour());
        }
        let format_error = self.wrong_format.and_then(|trial| trial.format_error.as_ref());
        if let Some(error) = format_error.filter(|_| self.shown.format_error.is_none()) {
            report.findings.push(Finding::of_format(error, "On another input"));
        }

        report.summary = self.summary(procedure, &report);
        report.headline = self.headline().unwrap_or(report.headline);
        report
    }

    fn explain(&self, report: &mut Report) {
        let matches = match &self.leak {
            Some(leak) => vec![explain::leak(leak)],
            None => explain::patterns(self.evidence),
        };
        let needs_condition = !matches.iter().any(|found| found.says_when);
        for found in matches {
            report.patterns.push(found.pattern);
            report.findings.push(found.finding);
        }
        let has_cause =
            !report.rules.is_empty() || !report.patterns.is_empty() || report.divergence.is_some();
        let error_direction = explain::error_direction(self.evidence).filter(|_| !has_cause);
        let condition = needs_condition.then(|| explain::condition(self.evidence)).flatten();
        report.condition = condition.as_ref().map(Condition::terms).unwrap_or_default();
        report.findings.extend(explain::describe(self.evidence, condition, error_direction));
        report.findings.extend(explain::wrong_answers_among_extra(self.evidence));
    }

    /// A finding for each of the suspect's changes. The last also describes their joint effect.
    fn descriptions(&self, procedure: &Procedure, suspect: &Suspect) -> Vec<Finding> {
        let Trial { input, output, .. } = self.shown;
        let case = finish(output.next_mismatch(0, input, &procedure.judged)).unwrap_or(0);
        let [theirs, right] = [&suspect.rules, &procedure.judged]
            .map(|rules| finish(procedure.puzzle.reference_run(input, case, rules)));
        let divergence = finish(divergence(&*theirs, &*right));
        let step = divergence.as_ref().map_or(0, |divergence| divergence.step);
        let place = Some(Place::new(case, step, &suspect.rules));
        let mut findings =
            Vec::from_iter(suspect.descriptions().map(|(title, text)| Finding {
                place: place.clone(),
                ..Finding::plain(title, text)
            }));
        if let Some(last) = findings.last_mut() {
            last.text += &format!("\nThe program matched this on {CONFIRMATIONS} further inputs.");
            if let Some(divergence) = divergence {
                let step_name = procedure.puzzle.about().step_name;
                let paragraphs = divergence.paragraphs.map(|paragraph| paragraph.to_string());
                let accounts = sentences(paragraphs.iter().map(String::as_str));
                last.text += &format!("\n{step_name} {}. {accounts}", grouped(step));
            }
        }
        findings
    }

    fn ask_for_trace(&self, procedure: &Procedure) -> Finding {
        let is_traced = self.shown.execution.stderr.lines().any(is_trace_line);
        let more = if is_traced { "more of " } else { "" };
        let lines = procedure.puzzle.contest().tracing.lines.iter();
        let lines = joined(lines.map(|line| format!("{}: {}", line.usage, line.meaning)), "\n");
        let title = if self.evidence.all_cases().all(|case| case.has_failed()) {
            "No case passes, so the inputs cannot tell where the bug is."
        } else {
            "The test did not find what sets the failing inputs apart."
        };
        let text = format!(
            "To find the first wrong step, print {more}these lines to standard error, and test again.\n{lines}"
        );
        Finding { asks_for_trace: true, ..Finding::plain(title, text) }
    }
}

fn undefined_behaviour() -> Finding {
    let advice = "A build with checks and without -O2 is right on the input shown. Look for undefined \
                  behaviour: a signed overflow, a variable without a value, or an index out of range.";
    Finding::plain("It fails when it is built with -O2, as a judge builds it.", advice.to_owned())
}

impl Report {
    pub(in crate::diagnose::stress) fn of_interrupted_test(
        procedure: &Procedure,
        best: &Trial,
    ) -> Self {
        let report = Self::of_trial(procedure, best);
        let caveat =
            "The test was stopped early, so this failure may not be the smallest, or repeat.";
        Self { summary: sentences([&report.summary, caveat]), ..report }
    }

    /// `refused` counts the test's runs with a wrong format. It is 0 if only a worst case had one.
    pub(in crate::diagnose::stress) fn of_wrong_format(
        procedure: &Procedure,
        smallest: &Trial,
        refused: usize,
    ) -> Self {
        let mut report = Self::of_trial(procedure, smallest);
        let runs = counted(procedure.runs, "run");
        if refused > 0 {
            report.headline += &format!(" in {} of {runs}", grouped(refused));
        }
        report.summary = format!(
            "Its answers were right in all {runs}, but a judge allows only white space to differ. On the input shown, {}",
            uncapitalised(&report.summary)
        );
        report
    }

    pub(in crate::diagnose::stress) fn of_flaky(
        procedure: &Procedure,
        failure: &Trial,
        repeats: &[Rc<Trial>],
    ) -> Self {
        let report = Self::of_trial(procedure, failure);
        let passes = repeats.iter().filter(|again| again.does_not_repeat(failure)).count();
        let counts = format!(
            "It passed {passes} of {} on the same input. Once,",
            counted(repeats.len() + 1, "run")
        );
        let advice = "Look for a variable without a value, an index out of range, chance, or a file that outlives a run.";
        Self {
            verdict: Verdict::Flaky,
            headline: Verdict::Flaky.name().to_owned(),
            summary: sentences([&counts, &uncapitalised(&report.summary), advice]),
            ..report
        }
    }
}
