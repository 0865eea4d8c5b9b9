//! Evidence from the lines that failing and passing runs reach.

use super::{Evidence, FollowedCases, NEVER_RUNS, ONLY_IN_FAILURES};
use crate::words::counted;
use std::collections::{BTreeMap, BTreeSet};

impl FollowedCases<'_> {
    pub(super) fn of_coverage(&self) -> Vec<Evidence> {
        // For the failing runs and the passing ones: how many there are, and how many reach each line.
        let mut totals = [0; 2];
        let mut counts = BTreeMap::<u32, [usize; 2]>::new();
        for case in &self.study.cases {
            totals[usize::from(case.has_passed)] += 1;
            for line in case.recording.visited_lines() {
                counts.entry(line).or_default()[usize::from(case.has_passed)] += 1;
            }
        }
        let mut evidence = Vec::new();
        for (&line, &[failing, passing]) in counts.iter().filter(|_| !totals.contains(&0)) {
            let excess = failing as f64 / totals[0] as f64 - passing as f64 / totals[1] as f64;
            let sentence = format!(
                "It runs for {failing} of {}, and for {passing} of {}.",
                counted(totals[0], "failing input"),
                counted(totals[1], "passing one")
            );
            let is_telling = failing == totals[0] && excess > 0.5 && totals[0] > 2;
            evidence.push(Evidence::new(
                line,
                ONLY_IN_FAILURES * excess.max(0.0),
                if is_telling { sentence } else { String::new() },
            ));
        }
        let code = &self.study.code;
        let unreached = self
            .study
            .failure()
            .into_iter()
            .flat_map(|it| it.unvisited_lines())
            .filter(|it| !counts.contains_key(it));
        let guard = |&line: &u32| {
            let branch = code.statements[code.statement_on(line)?].parent?;
            let mut conditions = code.statements[branch]
                .expressions
                .iter()
                .map(|it| code.tokens[it.tokens.start].line);
            conditions.rfind(|it| *it < line && counts.contains_key(it))
        };
        let guards = BTreeSet::from_iter(unreached.filter_map(guard));
        evidence
            .extend(guards.into_iter().map(|line| Evidence::new(line, NEVER_RUNS, String::new())));
        evidence
    }
}
