//! Findings as text for a terminal.

use std::io::{self, Write};
use std::rc::Rc;

use crate::app::link::{Link, input_parameter};
use crate::check::{Diagnosis, Fault, Suspect};
use crate::puzzle::{AnyPuzzle, Input, Rules, Run, divergence};
use crate::words::joined;
use crate::work::finish;

pub struct Report<'a> {
    pub puzzle: &'a dyn AnyPuzzle,
    pub input: &'a Input,
    pub judged: &'a Rules,
    pub page: &'a str,
}

impl Report<'_> {
    pub fn diagnosis(&self, out: &mut impl Write, diagnosis: &Diagnosis) -> io::Result<()> {
        writeln!(out, "{}", diagnosis.summary)?;
        let Some(fault) = &diagnosis.fault else { return Ok(()) };
        writeln!(out, "{}", fault.evidence)?;
        let case = self.case(fault.case);
        if fault.suspects.is_empty() {
            return case.objection(out, fault);
        }
        for suspect in &fault.suspects {
            case.suspect(out, suspect)?;
        }
        if let Some(separator) = &fault.separator {
            block(out, "This input tells them apart", &separator.print())?;
            for suspect in &fault.suspects {
                writeln!(
                    out,
                    "{} gives: {}",
                    suspect.ids(),
                    separator.output(&suspect.rules).trim_end().replace('\n', ", ")
                )?;
            }
        }
        Ok(())
    }

    pub fn case(&self, case: usize) -> CaseReport<'_> {
        let parameter = finish(input_parameter(&self.input.only(case).print()));
        CaseReport { report: self, right: self.input.run(case, self.judged), parameter }
    }
}

/// What there is to say about one case. Its slow parts are made once, for all that is said.
pub struct CaseReport<'a> {
    report: &'a Report<'a>,
    right: Rc<dyn Run>,
    /// The case as a parameter of a link, if it fits in one.
    parameter: Option<String>,
}

impl CaseReport<'_> {
    pub fn suspect(&self, out: &mut impl Write, suspect: &Suspect) -> io::Result<()> {
        for (heading, meaning) in suspect.charges() {
            writeln!(out, "\n{heading}\n  {meaning}")?;
        }
        let run = finish(self.right.rerun(&suspect.rules));
        let Some(divergence) = finish(divergence(&*run, &*self.right)) else { return Ok(()) };
        let (step_name, judged) = (self.report.puzzle.about().step_name, self.report.judged);
        writeln!(
            out,
            "  {step_name} {}. {}",
            divergence.step,
            joined(&divergence.paragraphs, "\n    ")
        )?;
        let is_implied = suspect.rules.mistake().is_some() && suspect.rules.readings() == *judged;
        self.link(out, divergence.step, &suspect.rules, (!is_implied).then(|| judged.to_string()))
    }

    pub fn objection(&self, out: &mut impl Write, fault: &Fault) -> io::Result<()> {
        let objection = fault.objection(&*self.right);
        writeln!(out, "\n{}", objection.text)?;
        self.link(out, objection.step, self.report.judged, None)
    }

    pub fn link_to_start(&self, out: &mut impl Write) -> io::Result<()> {
        self.link(out, 0, self.report.judged, None)
    }

    fn link(
        &self,
        out: &mut impl Write,
        step: usize,
        rules: &Rules,
        versus: Option<String>,
    ) -> io::Result<()> {
        const LONGEST: usize = 8_000;
        let Some(parameter) =
            self.parameter.as_deref().filter(|parameter| parameter.len() <= LONGEST)
        else {
            return writeln!(
                out,
                "  The input is too long for a link. Open its file in the page, at step {step}."
            );
        };
        let puzzle = self.report.puzzle.about().id.to_owned();
        let link =
            Link { puzzle, step: Some(step), rules: rules.to_string(), versus, ..Link::default() };
        let page = self.report.page.split('#').next().unwrap_or_default();
        writeln!(out, "  See it: {page}{}", link.fragment(Some(parameter)))
    }
}

/// A titled piece of text. A program's output is cut short, and cannot steer the terminal.
pub fn block(out: &mut impl Write, title: &str, text: &str) -> io::Result<()> {
    const MOST_LINES: usize = 60;
    const MOST_COLUMNS: usize = 2_000;
    writeln!(out, "\n{title}:")?;
    for line in text.lines().take(MOST_LINES) {
        let shown = line
            .chars()
            .take(MOST_COLUMNS)
            .map(|c| if c.is_control() && c != '\t' { '\u{fffd}' } else { c });
        writeln!(out, "{}", shown.collect::<String>())?;
    }
    match text.lines().count() {
        0 => writeln!(out, "(nothing)"),
        lines if lines > MOST_LINES => writeln!(out, "(and {} more lines)", lines - MOST_LINES),
        _ => Ok(()),
    }
}
