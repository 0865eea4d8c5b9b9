//! Evidence from how the run ends: a crash, a hang, or a wrong format.

use super::{Evidence, FollowedCases, PRINTS_WRONG_FORMAT, STOPS_HERE, Standing};
use crate::diagnose::locate::code::StatementKind;
use crate::diagnose::recording::Recording;
use crate::diagnose::stress::{Report, Verdict};
use std::collections::BTreeSet;

impl FollowedCases<'_> {
    pub(super) fn of_ending(&self, report: &Report) -> Vec<Evidence> {
        let ends_at = |line, sentence: &str, what_it_does| {
            let evidence = Evidence::new(line, STOPS_HERE, sentence.to_owned());
            self.with_dependencies(
                Evidence { standing: Standing::EndsTheRun, ..evidence },
                what_it_does,
            )
        };
        match (report.verdict, report.line) {
            (Verdict::WrongFormat, _) => {
                let printing =
                    self.study.failure().map(Recording::printing_lines).unwrap_or_default();
                let sentence = "It prints part of an output that a judge would refuse.";
                let evidence = |line| Evidence::new(line, PRINTS_WRONG_FORMAT, sentence.to_owned());
                printing.into_iter().map(evidence).collect()
            }
            (Verdict::TimeOut | Verdict::EndlessOutput, line) => {
                let in_loop = |it| {
                    (
                        self.study.code.first_line(it),
                        "The program was still in this loop when it was stopped.",
                    )
                };
                let at_line = |line| (line, "The program was here when it was stopped.");
                let place = self.stuck_loop(line).map(in_loop).or(line.map(at_line));
                let evidence =
                    |(line, sentence)| ends_at(line, sentence, "was still running at the end");
                place.map(evidence).unwrap_or_default()
            }
            (_, None) => Vec::new(),
            (Verdict::WrongAnswer, Some(line)) => {
                vec![Evidence::new(line, STOPS_HERE, "A signed integer overflows here.".to_owned())]
            }
            (_, Some(line)) => ends_at(line, "The program crashes here.", "crashes"),
        }
    }

    /// The loop in which a run was stopped, at the line `stopped_at` if that is known.
    fn stuck_loop(&self, stopped_at: Option<u32>) -> Option<usize> {
        let recording = self.study.failure().filter(|it| !it.is_whole());
        let repeating = recording.and_then(|it| self.repeating_loop(it, stopped_at));
        repeating.or_else(|| self.smallest_loop_with(&BTreeSet::from([stopped_at?])))
    }

    /// The loop that repeats in the second half of a recording, in the outermost call that runs there.
    /// `None` if the run was stopped elsewhere: the recording has then ended in an earlier, long loop.
    fn repeating_loop(&self, recording: &Recording, stopped_at: Option<u32>) -> Option<usize> {
        let code = &self.study.code;
        let late = recording.last_position() / 2..=recording.last_position();
        let least_depth = late.clone().map(|it| recording.depth_at(it)).min()?;
        let outermost = late.clone().filter(|&it| recording.depth_at(it) == least_depth);
        let found =
            self.smallest_loop_with(&outermost.map(|it| recording.line_at(it)).collect())?;
        let reaches = |line| {
            code.lines_of(&code.statements[found].tokens).contains(&line)
                || late.into_iter().any(|it| recording.line_at(it) == line)
        };
        stopped_at.is_none_or(reaches).then_some(found)
    }

    fn smallest_loop_with(&self, lines: &BTreeSet<u32>) -> Option<usize> {
        let code = &self.study.code;
        code.statements.iter().rposition(|it| {
            it.kind == StatementKind::Loop
                && lines.iter().all(|line| code.lines_of(&it.tokens).contains(line))
        })
    }
}
