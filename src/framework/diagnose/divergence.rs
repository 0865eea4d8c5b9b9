//! Finds the first step at which a run differs from the correct run. The run may be a known
//! mistake's simulation or the trace of the user's program.

use crate::framework::{Observed, Paragraph, Referee, Reference, Ruling};
use crate::work::spend;

/// How far a run agrees with the correct run.
#[derive(Debug, Default, PartialEq)]
pub struct Agreement {
    /// The number of correct values in the steps before the first mismatch.
    pub values: usize,
    /// The last of those steps that has a correct value.
    pub until: Option<usize>,
    /// The first mismatch, if there is one.
    pub divergence: Option<FirstMismatch>,
}

/// The first step with a wrong value.
#[derive(Debug, PartialEq)]
pub struct FirstMismatch {
    /// The step's number.
    pub step: usize,
    /// The names of the wrong values, the most informative first.
    pub names: Vec<&'static str>,
    /// The referee's explanation for each of `names`.
    pub objections: Vec<String>,
}

/// Passes the values of `run` to `referee` step by step, until a step has a wrong value.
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
                Some(Ruling::Undecided) | None => {}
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
    /// The step's number.
    pub step: usize,
    /// Three paragraphs: the sentences with which both runs' descriptions open, which may be none;
    /// the rest of the compared run's description; and the rest of the correct run's.
    pub paragraphs: [Paragraph; 3],
}

/// Finds and describes the first step at which the run `compared` differs from the run `right`. Only
/// the values that both runs have are compared.
pub async fn divergence(compared: &dyn Reference, right: &dyn Reference) -> Option<Divergence> {
    let mut referee = |name: &str, step, value: &_| match right.observe_if_reached(name, step) {
        Some(expected) if expected == *value => Ruling::Right,
        Some(_) => Ruling::Wrong(String::new()),
        None => Ruling::Undecided,
    };
    let FirstMismatch { step, names, .. } = agreement(compared, &mut referee).await.divergence?;
    let paragraphs = contrast(&compared.account(&names, step), &right.account(&names, step));
    Some(Divergence { step, paragraphs })
}

fn contrast(compared: &str, right: &str) -> [Paragraph; 3] {
    let sentences = compared.split_inclusive(". ").zip(right.split_inclusive(". "));
    let shared = sentences.take_while(|(one, other)| one == other).map(|(one, _)| one.len()).sum();
    [
        Paragraph::plain(compared[..shared].trim_end()),
        Paragraph::led("By these rules:", &compared[shared..]),
        Paragraph::led("By the right ones:", &right[shared..]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::framework::Value;
    use crate::work::finish;

    /// A stand-in for a run, which has a count at some of its steps.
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
            1 => Ruling::Undecided,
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
