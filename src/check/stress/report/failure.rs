//! Reports of single runs.

use super::{Finding, Place, Report, Verdict, at_line};
use crate::check::stress::{CONFIRMATIONS, Ending, Execution, Machine, Procedure, Trial};
use crate::check::{Diagnosis, Suspect};
use crate::puzzle::{AnyPuzzle, Input, Rules, divergence};
use crate::words::joined;
use crate::work::finish;

impl Report {
    /// What one run shows, and no more.
    pub fn of_one_run(
        puzzle: &'static dyn AnyPuzzle,
        judged: &Rules,
        machine: &Machine,
        input: &Input,
        execution: Execution,
    ) -> Self {
        let verdict = execution.verdict(input, judged);
        let diagnosis = finish(Diagnosis::new(puzzle, input, judged, &execution.printed));
        let (headline, summary) = match &execution.ending {
            Ending::Finished if verdict == Verdict::Passed => {
                ("Right on this input".to_owned(), diagnosis.summary.clone())
            }
            Ending::Finished if verdict == Verdict::ReadsNothing => (
                "The program read nothing".to_owned(),
                "The input comes on standard input, not from a file.".to_owned(),
            ),
            Ending::Finished => ("Wrong answer".to_owned(), diagnosis.summary.clone()),
            Ending::Crashed(how) => {
                (format!("The program crashed{}", at_line(execution.line)), format!("{how}."))
            }
            Ending::TimedOut => (
                "The program timed out".to_owned(),
                format!("It was stopped after {} s. {}", machine.time_limit, machine.more_time),
            ),
            Ending::EndlessOutput => {
                ("The program has endless output".to_owned(), "It was stopped.".to_owned())
            }
            Ending::OutOfMemory => {
                ("The program ran out of memory".to_owned(), "It was stopped.".to_owned())
            }
            Ending::Unsupported(lack) => {
                return Self::unsupported(lack, execution.complaints, execution.line);
            }
        };
        let (case, step) = diagnosis.fault.map_or((0, 0), |fault| {
            (fault.case, fault.objection(&*input.run(fault.case, judged)).step)
        });
        Self {
            verdict,
            headline,
            summary,
            input: Some(input.print()),
            expected: Some(input.output(judged)),
            output: Some(execution.printed),
            stderr: Some(execution.complaints).filter(|complaints| !complaints.is_empty()),
            line: execution.line,
            place: Some(Place { case: case + 1, step, rules: judged.to_string() }),
            ..Self::default()
        }
    }

    pub(in crate::check::stress) fn of_interrupted_test(
        Procedure { puzzle, judged, machine, .. }: &Procedure,
        trial: &Trial,
    ) -> Self {
        Self::of_one_run(*puzzle, judged, machine, &trial.input, trial.execution.clone())
    }

    pub(in crate::check::stress) fn of_failure(
        procedure: &Procedure,
        trial: &Trial,
        suspect: Option<Suspect>,
    ) -> Self {
        let mut report = Self::of_interrupted_test(procedure, trial);
        let (Some(suspect), Some(place)) = (suspect, &mut report.place) else {
            if trial.verdict == Verdict::WrongAnswer {
                report.summary += " This bug is unlisted: no known mistake or reading matches.";
            }
            return report;
        };
        let [run, right] =
            [&suspect.rules, &procedure.judged].map(|rules| trial.input.run(place.case - 1, rules));
        place.step = finish(divergence(&*run, &*right)).map_or(0, |parting| parting.step);
        place.rules = suspect.rules.to_string();
        report.rules = suspect.changes.iter().map(|rule| rule.id).collect();
        let (titles, meanings): (Vec<_>, Vec<_>) = suspect.charges().unzip();
        report.findings.push(Finding {
            title: joined(titles, "; "),
            text: format!(
                "{} The program matched this on {CONFIRMATIONS} further inputs.",
                joined(meanings, " ")
            ),
            tallies: Vec::new(),
            place: report.place.clone(),
        });
        report
    }
}
