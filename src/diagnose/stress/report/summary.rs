//! The headline and the summary of a failed test: how often the program fails, and on what.

use super::{FailedTest, Report, at_line, seconds, uncapitalised};
use crate::diagnose::stress::Procedure;
use crate::diagnose::stress::findings::Verdict;
use crate::diagnose::stress::results::{Discovery, length};
use crate::words::{counted, grouped, listed, sentences};

impl FailedTest<'_> {
    /// `None` if no single case can be blamed, as when a file crashes and none of its cases does.
    pub(super) fn headline(&self) -> Option<String> {
        let shown = self.shown.verdict;
        let mut kinds: Vec<(Verdict, usize)> = vec![(shown, 0)];
        for case in self.evidence.failures() {
            match kinds.iter_mut().find(|(verdict, _)| *verdict == case.verdict) {
                Some((_, count)) => *count += 1,
                None => kinds.push((case.verdict, 1)),
            }
        }
        let cases = counted(self.evidence.cases.len(), "case");
        match kinds[..] {
            [(_, 0), ..] => None,
            [(_, count)] => {
                let line = self.shown.execution.line;
                let common_line =
                    line.filter(|_| self.evidence.failures().all(|it| it.line == line));
                Some(format!(
                    "{} on {} of {cases}{}",
                    shown.name(),
                    grouped(count),
                    at_line(common_line)
                ))
            }
            _ => {
                let total = grouped(self.evidence.failures().count());
                let parts = kinds.iter().map(|(verdict, count)| {
                    format!("{} on {}", uncapitalised(verdict.name()), grouped(count))
                });
                Some(format!("It fails {total} of {cases}: {}", listed(parts)))
            }
        }
    }

    /// `run_report` is the report of the run that is shown.
    pub(super) fn summary(&self, procedure: &Procedure, run_report: &Report) -> String {
        let on_the_input = format!("On the input shown, {}", uncapitalised(&run_report.summary));
        let choice = if length(&self.smallest.input) < length(&self.shown.input) {
            "A smaller input fails too; this one is shown for the wrong step in its trace."
        } else {
            ""
        };
        let short_limit_note = self.hang_time_limit.map_or(String::new(), |hang_time_limit| {
            format!("To save time, most other runs had only {}.", seconds(hang_time_limit))
        });
        sentences([&self.discovery(procedure), &on_the_input, choice, &short_limit_note])
    }

    fn discovery(&self, procedure: &Procedure) -> String {
        let relation = if self.shown.input.print() == self.first.input.print() {
            "which is the input shown"
        } else if length(&self.shown.input) < length(&self.first.input) {
            "and also the smaller input that is shown"
        } else {
            "and also the other input that is shown"
        };
        let about = procedure.puzzle.about();
        match (&self.discovery, &about.examples[procedure.puzzle.contest().samples.clone()]) {
            (Discovery::Sample(name), _) => format!("It fails “{name}”, {relation}."),
            (Discovery::AfterSamples, [only]) => format!("It answers “{}” correctly.", only.name),
            (Discovery::AfterSamples, _) => "It answers the samples correctly.".to_owned(),
            (Discovery::WorstCase(name), _) => {
                let passed = counted(procedure.runs, "ordinary input");
                let caveat = match procedure.puzzle.limits().seconds {
                    Some(_) => "",
                    None => " The contest’s own limits are lost, and its inputs may be smaller.",
                };
                format!("It passes {passed}. It fails the worst case “{name}”, {relation}.{caveat}")
            }
        }
    }
}
