//! Findings as text for a terminal.

use std::io::{self, Write};

use crate::app::link::Link;
use crate::check::{Diagnosis, Fault, Suspect};
use crate::puzzle::{AnyPuzzle, Input, Rules};
use crate::words::joined;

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
        if fault.suspects.is_empty() {
            return self.objection(out, fault);
        }
        for suspect in &fault.suspects {
            self.suspect(out, suspect, fault.case)?;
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

    pub fn suspect(&self, out: &mut impl Write, suspect: &Suspect, case: usize) -> io::Result<()> {
        for (heading, meaning) in suspect.charges() {
            writeln!(out, "\n{heading}\n  {meaning}")?;
        }
        let Some(divergence) = suspect.divergence(self.input, case, self.judged) else {
            return Ok(());
        };
        writeln!(
            out,
            "  {} {}. {}",
            self.puzzle.about().step_name,
            divergence.step,
            joined(&divergence.paragraphs, "\n    ")
        )?;
        let is_implied =
            suspect.rules.mistake().is_some() && suspect.rules.readings() == *self.judged;
        self.link(
            out,
            case,
            divergence.step,
            &suspect.rules,
            (!is_implied).then(|| self.judged.to_string()),
        )
    }

    pub fn objection(&self, out: &mut impl Write, fault: &Fault) -> io::Result<()> {
        writeln!(out, "\n{}", fault.objection.text)?;
        self.link(out, fault.case, fault.objection.step, self.judged, None)
    }

    pub fn link(
        &self,
        out: &mut impl Write,
        case: usize,
        step: usize,
        rules: &Rules,
        versus: Option<String>,
    ) -> io::Result<()> {
        const LONGEST: usize = 8_000;
        let (puzzle, input) =
            (self.puzzle.about().id.to_owned(), Some(self.input.only(case).print()));
        let fragment = Link {
            puzzle,
            input,
            step: Some(step),
            rules: rules.to_string(),
            versus,
            ..Link::default()
        }
        .fragment();
        if fragment.len() > LONGEST {
            return writeln!(
                out,
                "  The input is too long for a link. Open its file in the page, at step {step}."
            );
        }
        writeln!(out, "  See it: {}{fragment}", self.page.split('#').next().unwrap_or_default())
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
