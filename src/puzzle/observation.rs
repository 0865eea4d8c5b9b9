//! Comparing two runs by what can be seen of them, whoever made them.

use super::Paragraph;
use crate::grid::Cell;
use crate::work::spend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Cell(Cell),
    Number(usize),
    Flag(bool),
    Word(&'static str),
}

/// A run as named values at each step.
pub trait Observed {
    fn last_step(&self) -> usize;

    /// The names that it has values for, the most telling first.
    fn names(&self) -> &[&'static str];

    /// A value at a step up to the last, unless the run does not show it there.
    fn observe(&self, name: &str, step: usize) -> Option<Value>;

    /// What those names are at a step, in words.
    fn account(&self, names: &[&'static str], step: usize) -> String;
}

/// The first step at which two runs show different values.
#[derive(Clone, Debug, PartialEq)]
pub struct Divergence {
    pub step: usize,
    /// What both accounts open with, which may be nothing; then each run's own.
    pub paragraphs: [Paragraph; 3],
}

pub async fn divergence(these: &dyn Observed, right: &dyn Observed) -> Option<Divergence> {
    const EFFORT_PER_STEP: usize = 150;
    for step in 0..=these.last_step().min(right.last_step()) {
        let differs = |name: &&str| {
            let values = these.observe(name, step).zip(right.observe(name, step));
            values.is_some_and(|(one, other)| one != other)
        };
        let names: Vec<_> = these.names().iter().copied().filter(differs).collect();
        if !names.is_empty() {
            let paragraphs = contrast(&these.account(&names, step), &right.account(&names, step));
            return Some(Divergence { step, paragraphs });
        }
        spend(EFFORT_PER_STEP).await;
    }
    None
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
    use crate::work::finish;

    /// A run that is no simulation: a count at some of its steps.
    struct Counts(&'static [Option<usize>]);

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

        fn account(&self, _names: &[&'static str], step: usize) -> String {
            format!("We count. It is {}.", self.0[step].unwrap())
        }
    }

    #[test]
    fn runs_diverge_only_where_both_show_a_value() {
        let right = Counts(&[Some(1), Some(2), Some(3), Some(4)]);
        assert_eq!(finish(divergence(&Counts(&[Some(1), None]), &right)), None);

        let found =
            finish(divergence(&Counts(&[Some(1), None, Some(7), Some(8)]), &right)).unwrap();
        assert_eq!(found.step, 2);
        assert_eq!(
            found.paragraphs.map(|paragraph| paragraph.to_string()),
            ["We count.", "By these rules: It is 7.", "By the right ones: It is 3."]
        );
    }
}
