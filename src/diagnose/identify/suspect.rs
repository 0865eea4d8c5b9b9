//! One set of rules that a program may be following.

use crate::framework::{AnyDiagnostics, Rule, RuleKind, Rules};
use crate::words::joined;

/// A set of rules that a program may follow, and how it differs from the judge's rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub rules: Rules,
    /// Empty for the judge's own rules.
    pub changes: Vec<&'static Rule>,
}

impl Suspect {
    /// Every combination of readings with at most one mistake. Those nearest to `judged` come
    /// first, starting with `judged` itself.
    pub fn all(puzzle: &dyn AnyDiagnostics, judged: &Rules) -> Vec<Self> {
        let mut sets = vec![Rules::default()];
        for rule in puzzle.rules() {
            let has_room = |set: &&Rules| rule.kind == RuleKind::Reading || set.mistake().is_none();
            sets.extend(sets.iter().filter(has_room).map(|set| set.with(rule)).collect::<Vec<_>>());
        }
        let all: Vec<_> = sets
            .into_iter()
            .map(|rules| Self { changes: rules.difference(judged), rules })
            .collect();
        let at_distance =
            |distance| all.iter().filter(move |suspect| suspect.changes.len() == distance);
        (0..=puzzle.rules().len()).flat_map(at_distance).cloned().collect()
    }

    pub fn is_only_a_reading(&self) -> bool {
        self.changes.iter().all(|rule| rule.kind == RuleKind::Reading)
    }

    /// For each change: a heading with the rule's id, and what it means.
    pub fn descriptions(&self) -> impl Iterator<Item = (String, String)> {
        self.changes.iter().map(|rule| {
            let Rule { id, title, explanation, hint, .. } = rule;
            match (self.rules.contains(rule), rule.kind) {
                (true, RuleKind::Mistake) => {
                    (format!("{title} ({id})"), format!("{explanation} {hint}"))
                }
                (true, RuleKind::Reading) => (
                    format!("A different reading: {title} ({id})"),
                    format!("{explanation} {hint}"),
                ),
                (false, _) => {
                    (format!("A different reading: the default, without {id}"), (*hint).to_owned())
                }
            }
        })
    }

    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command uses it"))]
    pub fn ids(&self) -> String {
        joined(self.changes.iter().map(|rule| rule.id), " + ")
    }
}
