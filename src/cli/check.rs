//! `angelstep check`: the diagnosis of one output, as a report.

use super::arguments::Check;
use super::error::CommandError;
use super::link::Links;
use super::{CommandOutput, ExitStatus, load, read, report};
use crate::diagnose::stress::{Finding, Place, Report, Verdict};
use crate::diagnose::{Diagnosis, Fault, Suspect, trace};
use crate::framework::{
    AnyDiagnostics, Input, Reference, Registry, Remark, Rule, Rules, divergence,
};
use crate::words::joined;
use crate::work::finish;

pub fn run(puzzles: Registry, options: &Check) -> Result<CommandOutput, CommandError> {
    let Check { choice, input, output, trace, json, page } = options;
    if [Some(input), Some(output), trace.as_ref()].iter().flatten().filter(|it| **it == "-").count()
        > 1
    {
        return Err(CommandError::Usage("only one file can be standard input".to_owned()));
    }
    let puzzle = puzzles.find_diagnostics(&choice.puzzle).map_err(CommandError::Usage)?;
    let (input, judged) = load(puzzles, choice, input)?;
    let printed = read("the output", output)?;
    let stderr = trace.as_deref().map(|path| read("the trace", path)).transpose()?;
    let trace = stderr.as_deref().map(|stderr| trace::split(stderr).0).unwrap_or_default();
    let whole = format!("{printed}\n{trace}");
    let diagnosis = finish(Diagnosis::new(puzzle, &input, &judged, &whole));
    let mut report = CheckReporter { puzzle, input: &input, judged: &judged }
        .report(&diagnosis, stderr.is_some());

    let mut links = Links::new(puzzle, &judged, page);
    // An earlier case may be what breaks the program, so the link drops the other cases only if the
    // whole input does not fit.
    if let Some(Place { case, .. }) = report.place
        && !links.set_contents(1, &input.print(), &printed, &trace)
        && input.case_count() > 1
    {
        let answer = diagnosis.output.answer(case - 1).unwrap_or_default();
        links.set_contents(case, &input.only(case - 1).print(), &answer, "");
        for finding in &mut report.findings {
            finding.place.take_if(|place| place.case != case);
        }
    }
    let status = Ok(ExitStatus::of(report.verdict));
    let text = if *json {
        let expected = Some(input.output(&judged));
        let input = Some(input.print());
        report::json(&Report { input, expected, output: Some(printed), stderr, ..report }, &links)
    } else {
        report::indented("", &report.summary) + &report::findings(&report, &links)
    };
    Ok(CommandOutput { text, status })
}

struct CheckReporter<'a> {
    puzzle: &'a dyn AnyDiagnostics,
    input: &'a Input,
    judged: &'a Rules,
}

impl CheckReporter<'_> {
    fn report(&self, diagnosis: &Diagnosis, expects_trace: bool) -> Report {
        let (verdict, headline) = match diagnosis.is_right {
            true => (Verdict::Passed, "Right on this input"),
            false => (Verdict::WrongAnswer, "Wrong answer"),
        };
        let mut report = Report { verdict, headline: headline.to_owned(), ..Report::default() };
        report.summary = diagnosis.summary.clone();
        if let Some(fault) = &diagnosis.fault {
            report.summary += &format!("\n{}", fault.evidence);
            report.findings = self.causes(fault);
            let is_suspected =
                |rule: &&Rule| fault.suspects.iter().any(|it| it.changes.contains(rule));
            report.rules =
                self.puzzle.rules().into_iter().filter(is_suspected).map(|rule| rule.id).collect();
        }
        report.divergence = diagnosis.trace.divergence();
        if expects_trace && diagnosis.trace.comparison.is_none() {
            let title = "Your trace has no line that can be compared.".to_owned();
            report.findings.push(Finding { title, ..Finding::default() });
        }
        let index = if report.divergence.is_some() { 0 } else { report.findings.len() };
        report.findings.splice(index..index, Finding::of_trace(&diagnosis.trace, self.judged));
        report.place = report.findings.iter().find_map(|finding| finding.place.clone());
        if !diagnosis.is_right && report.place.is_none() {
            report.place = Some(Place::new(0, 0, self.judged));
        }
        report
    }

    fn causes(&self, fault: &Fault) -> Vec<Finding> {
        let right = finish(self.puzzle.reference_run(self.input, fault.case, self.judged));
        let Remark { step, text } = fault.objection(&*right);
        let place = Some(Place::new(fault.case, step, self.judged));
        let objection = Finding { title: text, place, ..Finding::default() };
        let suspects =
            fault.suspects.iter().map(|suspect| self.suspect(fault.case, &*right, suspect));
        suspects.chain([objection]).chain(separator(fault)).collect()
    }

    fn suspect(&self, case: usize, right: &dyn Reference, suspect: &Suspect) -> Finding {
        let (titles, mut lines): (Vec<_>, Vec<_>) = suspect.descriptions().unzip();
        let run = finish(self.puzzle.reference_run(self.input, case, &suspect.rules));
        let place = finish(divergence(&*run, right)).map(|divergence| {
            let step_name = self.puzzle.about().step_name;
            let step = divergence.step;
            lines.push(format!("{step_name} {step}. {}", joined(&divergence.paragraphs, "\n  ")));
            Place::new(case, step, &suspect.rules)
        });
        Finding { title: titles.join("\n"), text: lines.join("\n"), place, ..Finding::default() }
    }
}

fn separator(Fault { separator, suspects, .. }: &Fault) -> Option<Finding> {
    let input = separator.as_ref()?;
    let outputs = suspects.iter().map(|suspect| {
        let output = joined(input.output(&suspect.rules).lines(), ", ");
        format!("{} gives: {output}", suspect.ids())
    });
    let text = input.print() + "\n" + &joined(outputs, "\n");
    Some(Finding { title: "This input tells them apart:".to_owned(), text, ..Finding::default() })
}
