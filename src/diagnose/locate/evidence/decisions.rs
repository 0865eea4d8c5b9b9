//! Evidence from the step at which the run ends, beside that at which the right run does.

use super::{DECIDES_OTHERWISE, Evidence, FollowedCases, MAKES_THE_ANSWER};
use crate::diagnose::locate::code::StatementKind;
use crate::diagnose::locate::edits::written_names;
use crate::diagnose::locate::roles::{FollowedRun, RecordedCase};
use crate::words::capitalised;
use std::collections::BTreeSet;

impl FollowedCases<'_> {
    /// Finds the condition that ends a run too soon, or that lets it go on past its right end.
    pub(super) fn of_decision(
        &self,
        case: &RecordedCase,
        run: &FollowedRun,
    ) -> Option<Vec<Evidence>> {
        let overrun = |case: &RecordedCase, run: &FollowedRun| {
            Some(run.last_step()? as isize - case.reference.last_step() as isize)
        };
        let flags = case.ending_flags();
        let passes = || self.runs.iter().filter(|(case, _)| case.has_passed);
        // A right program's last step may be one before or after the right run's, by how it is written.
        let like = passes().filter(|(it, _)| it.ending_flags().is_empty() == flags.is_empty());
        let usual = BTreeSet::from_iter(like.map(|(case, run)| overrun(case, run)));
        let excess =
            overrun(case, run)? - usual.first().copied().filter(|_| usual.len() == 1)??;
        if excess == 0 {
            return Some(self.of_answer(case, run)).filter(|_| !flags.is_empty());
        }
        let tracing = &self.study.judge.puzzle.contest().tracing;
        let (line, sentence) = if excess < 0 && case.recording.is_whole() {
            let step = case.reference.last_step().saturating_add_signed(excess);
            let at_step = capitalised(&tracing.at(step));
            (
                self.last_decision(case, run)?,
                format!("{at_step} your run ends here, and the right run goes on."),
            )
        } else {
            let (other_case, other_run) = passes()
                .find(|(it, _)| excess > 0 && !flags.is_empty() && it.ending_flags() == flags)?;
            let at_step = tracing.at(case.reference.last_step());
            let sentence = format!(
                "The right run ends {at_step}. In similar runs this condition ends yours, and here it does not."
            );
            (self.last_decision(other_case, other_run)?, sentence)
        };
        Some(self.with_dependencies(
            Evidence::new(line, DECIDES_OTHERWISE, self.about(case, &sentence)),
            "decides otherwise than the right run",
        ))
    }

    /// Suspects the lines that work out the answer of a run whose steps are all right.
    pub(super) fn of_answer(&self, case: &RecordedCase, run: &FollowedRun) -> Vec<Evidence> {
        let code = &self.study.code;
        let sentence = self.about(
            case,
            "Each step that was checked is right, and this line then makes the answer.",
        );
        // A heading or a fixed value works nothing out.
        let reads_variable = |&position: &usize| {
            let statement = code.statement_on(case.recording.line_at(position));
            let expressions = statement.iter().flat_map(|&it| &code.statements[it].expressions);
            let written = statement.map(|it| written_names(code, it)).unwrap_or_default();
            let mut read =
                expressions.flat_map(|it| it.tokens.clone()).filter(|it| !written.contains(it));
            read.any(|it| case.recording.variable_named(code.word(it), position).is_some())
        };
        let positions = self.positions_only_at_end(case, run).filter(|_| !run.trace.is_empty());
        let lines = positions
            .into_iter()
            .flatten()
            .filter(reads_variable)
            .map(|it| case.recording.line_at(it));
        let evidence = |line| Evidence::new(line, MAKES_THE_ANSWER, sentence.clone());
        BTreeSet::from_iter(lines).into_iter().map(evidence).collect()
    }

    /// The positions of a run's last step whose lines no run has reached before its last step.
    fn positions_only_at_end(&self, case: &RecordedCase, run: &FollowedRun) -> Option<Vec<usize>> {
        let before_the_end = self.runs.iter().flat_map(|(case, run)| {
            (0..run.start_of_last_step().unwrap_or(0))
                .map(|position| case.recording.line_at(position))
        });
        let ordinary = BTreeSet::from_iter(before_the_end);
        let recording = &case.recording;
        let last_step = run.start_of_last_step()?.max(1)..=recording.last_position();
        Some(
            last_step
                .filter(|&position| !ordinary.contains(&recording.line_at(position)))
                .collect(),
        )
    }

    /// The last condition that a run tests before it reaches a line that only ending runs reach.
    fn last_decision(&self, case: &RecordedCase, run: &FollowedRun) -> Option<u32> {
        let recording = &case.recording;
        let first_other = *self.positions_only_at_end(case, run)?.first()?;
        let code = &self.study.code;
        let decides = |line: &u32| {
            code.statement_on(*line).is_some_and(|it| {
                matches!(code.statements[it].kind, StatementKind::Branch | StatementKind::Loop)
            })
        };
        (0..first_other).rev().map(|position| recording.line_at(position)).find(decides)
    }
}
