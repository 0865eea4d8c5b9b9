//! Evidence from how the run ends: a crash, a hang, or a wrong format.

use super::{Evidence, FollowedCases, PRINTS_WRONG_FORMAT, STOPS_HERE, Standing};
use crate::diagnose::locate::code::StatementKind;
use crate::diagnose::stress::{Report, Verdict};
use std::collections::BTreeSet;

impl FollowedCases<'_> {
    pub(super) fn of_ending(&self, report: &Report) -> Vec<Evidence> {
        let Some(line) = report.line else {
            let printing =
                self.study.recordings().next().map(|it| it.printing_lines()).unwrap_or_default();
            let sentence = "It prints the output that a judge would refuse.";
            let evidence = |line| Evidence::new(line, PRINTS_WRONG_FORMAT, sentence.to_owned());
            return printing
                .into_iter()
                .filter(|_| report.verdict == Verdict::WrongFormat)
                .map(evidence)
                .collect();
        };
        let code = &self.study.code;
        match report.verdict {
            Verdict::TimeOut | Verdict::TooSlow | Verdict::EndlessOutput => {
                let line = self.stuck_loop(line).map_or(line, |it| code.first_line(it));
                let sentence = "The program was still in this loop when it was stopped.".to_owned();
                self.with_dependencies(
                    Evidence {
                        standing: Standing::EndsTheRun,
                        ..Evidence::new(line, STOPS_HERE, sentence)
                    },
                    "that loop does not end",
                )
            }
            Verdict::WrongAnswer => {
                vec![Evidence::new(line, STOPS_HERE, "A signed integer overflows here.".to_owned())]
            }
            _ => self.with_dependencies(
                Evidence {
                    standing: Standing::EndsTheRun,
                    ..Evidence::new(line, STOPS_HERE, "The program crashes here.".to_owned())
                },
                "crashes",
            ),
        }
    }

    /// The outermost loop that repeats in the second half of a recording which was cut short. Failing
    /// that, the innermost loop around the line at which the run was stopped.
    fn stuck_loop(&self, stopped_at: u32) -> Option<usize> {
        let code = &self.study.code;
        let is_loop = |&it: &usize| code.statements[it].kind == StatementKind::Loop;
        let innermost = code
            .statement_on(stopped_at)
            .and_then(|it| [it].into_iter().chain(code.ancestors(it)).find(is_loop));
        let Some(recording) = self.study.failure().filter(|it| !it.is_whole()) else {
            return innermost;
        };
        let late = recording.last_position() / 2..=recording.last_position();
        let outermost_depth = late.clone().map(|it| recording.depth_at(it)).min()?;
        let outermost = late.filter(|&it| recording.depth_at(it) == outermost_depth);
        let lines = BTreeSet::from_iter(outermost.map(|it| recording.line_at(it)));
        let holds_all = |&it: &usize| {
            lines.iter().all(|line| code.lines_of(&code.statements[it].tokens).contains(line))
        };
        (0..code.statements.len()).filter(is_loop).rfind(holds_all).or(innermost)
    }
}
