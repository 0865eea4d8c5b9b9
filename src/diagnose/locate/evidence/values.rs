//! Evidence from the recognised variables: the first wrong value, or that all are right.

use super::{
    Evidence, FollowedCases, PASSES_WRONG_VALUE, Standing, WRITES_RIGHT_VALUES, WRITES_WRONG_VALUE,
};
use crate::diagnose::locate::code::StatementKind;
use crate::diagnose::locate::dependencies::{lines_behind, writers_of};
use crate::diagnose::locate::edits::written_names;
use crate::diagnose::locate::roles::{RecordedCase, Violation};
use crate::words::listed;
use std::collections::BTreeSet;

impl FollowedCases<'_> {
    pub(super) fn of_violation(&self, case: &RecordedCase, violation: &Violation) -> Vec<Evidence> {
        let code = &self.study.code;
        let sentence = self.about(case, &violation.sentence);
        if violation.is_written_there {
            let origin = case.recording.origin_of_change(violation.position);
            let [line, caller] = [origin, violation.position].map(|it| case.recording.line_at(it));
            let what_it_does = "makes the first wrong value";
            let mut evidence = self.with_dependencies(
                Evidence {
                    standing: Standing::WritesWrongValue,
                    ..Evidence::new(line, WRITES_WRONG_VALUE, sentence.clone())
                },
                what_it_does,
            );
            // The fault may be in the call's arguments as well.
            let mut of_caller = self.with_dependencies(
                Evidence::new(caller, PASSES_WRONG_VALUE, sentence),
                what_it_does,
            );
            of_caller.retain(|new| evidence.iter().all(|it| it.line != new.line));
            evidence.extend(of_caller);
            return evidence;
        }
        // No line wrote a wrong value, so any that could have written the right one is suspect.
        let names = Vec::from_iter(violation.names.iter().map(|name| &**name));
        let is_update = |&it: &usize| code.statements[it].kind == StatementKind::Action;
        let updates = Vec::from_iter(writers_of(code, &names).filter(is_update));
        let evidence = |(line, distance): (u32, usize)| {
            let on_line = updates.iter().flat_map(|&it| written_names(code, it));
            let on_line =
                on_line.filter(|&it| code.tokens[it].line == line).map(|it| code.word(it));
            let changed = BTreeSet::from_iter(on_line.filter(|it| names.contains(it)));
            let sentence = match changed.is_empty() {
                true => format!("{sentence} That depends on this line."),
                false => format!("{sentence} This line changes {}.", listed(changed)),
            };
            Evidence::of_dependency(line, distance, &sentence)
        };
        lines_behind(code, updates.iter().copied()).into_iter().map(evidence).collect()
    }

    pub(super) fn of_right_values(&self) -> Vec<Evidence> {
        let code = &self.study.code;
        let Some((_, run)) = self.runs.iter().find(|(case, _)| !case.has_passed) else {
            return Vec::new();
        };
        let names = run.recognised_names();
        let names = Vec::from_iter(names.iter().map(|name| &**name));
        let lines = BTreeSet::from_iter(
            writers_of(code, &names)
                .filter(|&it| code.statements[it].blocks.is_empty())
                .map(|it| code.first_line(it)),
        );
        lines
            .into_iter()
            .map(|line| Evidence::new(line, WRITES_RIGHT_VALUES, String::new()))
            .collect()
    }
}
