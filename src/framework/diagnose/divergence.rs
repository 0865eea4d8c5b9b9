//! Where a run leaves the right one, be it a known mistake's or a program's.

use crate::framework::{Observed, Paragraph, Referee, Reference, Ruling};
use crate::work::spend;

/// How far a run is right.
#[derive(Debug, Default, PartialEq)]
pub struct Agreement {
    /// The values that are right before any is wrong, and the last step that has one.
    pub values: usize,
    pub until: Option<usize>,
    pub divergence: Option<FirstMismatch>,
}

/// The first step with a wrong value.
#[derive(Debug, PartialEq)]
pub struct FirstMismatch {
    pub step: usize,
    /// Those that are wrong there, the most telling first.
    pub names: Vec<&'static str>,
    /// The referee's words on each.
    pub objections: Vec<String>,
}

pub async fn agreement(run: &dyn Observed, referee: &mut Referee<'_>) -> Agreement {
    const EFFORT_PER_VALUE: usize = 60;
    let mut agreement = Agreement::default();
    let mut next = run.next_step(0);
    while let Some(step) = next {
        let mut divergence = FirstMismatch { step, names: Vec::new(), objections: Vec::new() };
        let mut right = 0;
        for &name in run.names() {
            match run.observe(name, step).map(|value| referee(name, step, &value)) {
                Some(Ruling::Right) => right += 1,
                Some(Ruling::Wrong(objection)) => {
                    divergence.names.push(name);
                    divergence.objections.push(objection);
                }
                Some(Ruling::Open) | None => {}
            }
        }
        if !divergence.names.is_empty() {
            return Agreement { divergence: Some(divergence), ..agreement };
        }
        if right > 0 {
            agreement.values += right;
            agreement.until = Some(step);
        }
        spend(run.names().len() * EFFORT_PER_VALUE).await;
        next = run.next_step(step + 1);
    }
    agreement
}

/// The first step at which two simulations show different values.
#[derive(Clone, Debug, PartialEq)]
pub struct Divergence {
    pub step: usize,
    /// What both accounts open with, which may be nothing; then each run's own.
    pub paragraphs: [Paragraph; 3],
}

pub async fn divergence(these: &dyn Reference, right: &dyn Reference) -> Option<Divergence> {
    let mut referee = |name: &str, step, value: &_| match right.observe_if_reached(name, step) {
        Some(truth) if truth == *value => Ruling::Right,
        Some(_) => Ruling::Wrong(String::new()),
        None => Ruling::Open,
    };
    let FirstMismatch { step, names, .. } = agreement(these, &mut referee).await.divergence?;
    let paragraphs = contrast(&these.account(&names, step), &right.account(&names, step));
    Some(Divergence { step, paragraphs })
}

fn contrast(these: &str, right: &str) -> [Paragraph; 3] {
    let sentences = these.split_inclusive(". ").zip(right.split_inclusive(". "));
    let shared = sentences.take_while(|(one, other)| one == other).map(|(one, _)| one.len()).sum();
    [
        Paragraph::plain(these[..shared].trim_end()),
        Paragraph::led("By these rules:", &these[shared..]),
        Paragraph::led("By the right ones:", &right[shared..]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::framework::Value;
    use crate::work::finish;

    /// A run that is no simulation: a count at some of its steps.
    struct Counts(&'static [Option<i64>]);

    impl Observed for Counts {
        fn last_step(&self) -> usize {
            self.0.len() - 1
        }

        fn names(&self) -> &[&'static str] {
            &["count"]
        }

        fn observe(&self, _name: &str, step: usize) -> Option<Value> {
            self.0[step].map(Value::Number)
        }
    }

    #[test]
    fn a_run_agrees_until_a_value_that_it_shows_is_ruled_wrong() {
        let mut referee = |_: &str, step, value: &Value| match step {
            1 => Ruling::Open,
            _ if *value == step.into() => Ruling::Right,
            _ => Ruling::Wrong(format!("not {value}")),
        };
        let run = Counts(&[Some(0), Some(9), None, Some(7), Some(4)]);
        let divergence =
            FirstMismatch { step: 3, names: vec!["count"], objections: vec!["not 7".into()] };
        assert_eq!(
            finish(agreement(&run, &mut referee)),
            Agreement { values: 1, until: Some(0), divergence: Some(divergence) }
        );
    }

    #[test]
    fn two_accounts_share_their_opening() {
        assert_eq!(
            contrast("We count. It is 7.", "We count. It is 3.").map(|words| words.to_string()),
            ["We count.", "By these rules: It is 7.", "By the right ones: It is 3."]
        );
    }
}
