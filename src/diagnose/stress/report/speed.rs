//! The report of a program whose answers were all right: a pass, or too slow.

use super::{Report, seconds, uncapitalised};
use crate::diagnose::stress::Procedure;
use crate::diagnose::stress::findings::{Finding, Verdict};
use crate::diagnose::stress::results::{Timing, TooSlow};
use crate::words::{counted, grouped, joined, sentences};

/// The results of a test that the program has passed.
pub struct Pass {
    pub cases: usize,
    /// The time of each worst case, at the largest size that was run.
    pub timings: Vec<Timing>,
    pub has_stalled: bool,
}

impl Pass {
    pub fn report(&self, procedure: &Procedure) -> Report {
        let Procedure { runs, seed, .. } = *procedure;
        let coverage = format!(
            "Its answer was right in {}; other inputs may still fail.",
            counted(self.cases, "case")
        );
        let stall = if self.has_stalled {
            "One run timed out, and passed when it was made again."
        } else {
            ""
        };
        let untimed = if self.timings.is_empty() { "Its speed was not tested." } else { "" };
        Report {
            headline: format!("The program passed all {} (seed {seed})", counted(runs, "run")),
            summary: sentences([&coverage, stall, untimed]),
            findings: Vec::from_iter(self.speed(procedure)),
            ..Report::default()
        }
    }

    fn speed(&self, procedure: &Procedure) -> Option<Finding> {
        let limits = procedure.puzzle.limits();
        let slowest =
            self.timings.iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds))?;
        let largest = *limits.worst_case_sizes.end();
        let reached =
            self.timings.iter().filter(|it| it.size == largest && !it.was_stopped).count();
        let mut text = table(procedure, &self.timings);
        if reached < procedure.puzzle.worst_cases().len() {
            let largest = grouped(largest);
            let unit = limits.worst_case_unit;
            let gap = format!("\nNot every worst case could be run at {largest} {unit}.");
            text += &sentences([&gap, procedure.machine.more_time]);
        }
        let title = format!("The slowest worst case took {}.", duration(slowest));
        Some(Finding::plain(
            title,
            format!("{}\n{text}", time_limit_note(procedure, &self.timings)),
        ))
    }
}

impl TooSlow {
    pub fn report(&self, procedure: &Procedure) -> Report {
        let trial = &self.trial;
        let last = self.timings[self.timings.len() - 1];
        let Timing { worst_case, seconds: taken, was_stopped, .. } = last;
        let reason = match self.timings.len() {
            1 if was_stopped => format!(
                "On the worst case “{}” it was stopped after {}.",
                worst_case.name,
                seconds(procedure.machine.time_limit)
            ),
            1 => format!("The worst case “{}” took {} at best.", worst_case.name, seconds(taken)),
            _ => format!(
                "On the worst case “{}” its time grows about as the square of the input.",
                worst_case.name
            ),
        };
        let writes_stderr = !trial.execution.stderr.is_empty();
        let stderr_note =
            if writes_stderr { "It also writes to standard error, which takes time." } else { "" };
        let times = Finding::plain(
            format!("“{}”: {}.", worst_case.name, uncapitalised(worst_case.description)),
            table(procedure, &self.timings),
        );
        Report {
            verdict: Verdict::TooSlow,
            headline: Verdict::TooSlow.name().to_owned(),
            summary: sentences([
                "Every answer that it gave was right.",
                &reason,
                &time_limit_note(procedure, &self.timings),
                stderr_note,
            ]),
            input: Some(trial.input.print()),
            expected: Some(trial.input.output(&procedure.judged)),
            output: Some(trial.execution.printed.clone()),
            findings: vec![times],
            ..Report::default()
        }
    }
}

/// Sentences on the judge's time limit, and on how it was stretched for this machine.
fn time_limit_note(procedure: &Procedure, timings: &[Timing]) -> String {
    let Some(limit) = procedure.puzzle.limits().seconds else {
        return "The judge’s time limit is not known.".to_owned();
    };
    let usual = match procedure.machine.speed_ratio {
        ..=1.0 => format!("The judge allows {}.", seconds(limit)),
        speed_ratio => format!(
            "The judge allows {}; programs run slower here, so {} is accepted.",
            seconds(limit),
            seconds(limit * speed_ratio)
        ),
    };
    let slowdown = timings.iter().map(|timing| timing.slowdown).max().unwrap_or_default();
    sentences([&*usual, &slowdown.note()])
}

fn duration(timing: &Timing) -> String {
    let bound = if timing.was_stopped { "more than " } else { "" };
    format!("{bound}{}", seconds(timing.seconds))
}

fn table(procedure: &Procedure, timings: &[Timing]) -> String {
    let unit = procedure.puzzle.limits().worst_case_unit;
    let line = |it: &Timing| {
        format!("{}, {} {unit}: {}", it.worst_case.name, grouped(it.size), duration(it))
    };
    joined(timings.iter().map(line), "\n")
}
