//! Looks for an edit after which the program passes.

use serde::{Deserialize, Serialize};

use super::edits::CodeEdit;
use super::suspects::{EditQueue, Round};
use super::trying::TriedEdit;
use super::{Driver, Retest, Study};
use crate::words::{counted, grouped};

const ROUND: Round = Round::Shared(3_000);
/// The best edits that mend only some failures are tried in pairs.
const PAIRED: usize = 24;

/// The result of Look for a fix.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FixSearch {
    /// What was tried, in sentences.
    pub summary: String,
    /// The whole source after the fix, if one was found.
    pub source: Option<String>,
    /// The lines that the fix changes, with some around them.
    pub diff: Vec<DiffLine>,
}

/// A line's number, its mark and its text. The mark is `-` for a line that goes, `+` for one that
/// comes, and a space for one that stays.
pub type DiffLine = (u32, String, String);

impl FixSearch {
    pub fn without_failing_input() -> Self {
        let summary = "No edit was tried. The search needs an input on which the program runs, and gives a wrong result each time.";
        Self { summary: summary.to_owned(), ..Self::default() }
    }
}

impl Study {
    /// Goes on through `queue`, and starts no round after `seconds`. `runs` is how many inputs a
    /// test has.
    pub async fn find_fix(
        &self,
        driver: &impl Driver,
        mut queue: EditQueue,
        seconds: f64,
        runs: u64,
    ) -> Result<FixSearch, String> {
        let deadline = driver.now() + seconds;
        let mut has_paired = false;
        let mut too_slow = None;
        let mut is_late = false;
        while !is_late {
            // Once the time is up, the best edit of the last round is still tested.
            is_late = driver.now() >= deadline;
            driver.progress(
                queue.count,
                queue.count + queue.untried.len() + queue.untried_apart.len(),
            );
            if let Some(edit) = self.take_smallest_flawless(&mut queue) {
                let source = edit.applied_to(&self.code);
                let retest = driver.retest(&source).await?;
                too_slow = too_slow.or((retest == Retest::TooSlow).then_some(edit.line));
                if retest == Retest::Passed {
                    let summary = format!(
                        "With this edit the program passes the whole test, and then {} more inputs. That is no proof that it is right. {} tried.",
                        grouped(runs),
                        tried(queue.count)
                    );
                    return Ok(FixSearch {
                        summary,
                        diff: diff(&self.code.text, &source),
                        source: Some(source),
                    });
                }
            } else if is_late {
                break;
            } else if !std::mem::replace(&mut has_paired, true) {
                queue.untried.extend(self.pairs(&queue.tried));
            } else if !queue.untried.is_empty() {
                self.try_next(driver, &mut queue, ROUND).await?;
            } else if !queue.untried_apart.is_empty() {
                self.try_next(driver, &mut queue, Round::Apart).await?;
            } else {
                break;
            }
        }
        let outcome = match too_slow {
            Some(line) => format!("After one at line {line} the test finds no wrong answer, but finds the program too slow."),
            None => "None was found to make the program pass, so it may need a larger change, or several.".to_owned(),
        };
        let summary = format!(
            "{} tried: of an operator, a constant, a name or a condition, or a statement dropped, moved or added. {outcome}",
            tried(queue.count)
        );
        Ok(FixSearch { summary, ..FixSearch::default() })
    }

    fn take_smallest_flawless(&self, queue: &mut EditQueue) -> Option<CodeEdit> {
        let size = |edit: &CodeEdit| {
            (changed_words(&self.code.text, &edit.applied_to(&self.code)), -edit.likelihood)
        };
        let flawless = queue.tried.iter().enumerate().filter(|(_, tried)| tried.is_flawless());
        let sizes = flawless.map(|(index, tried)| (size(&tried.edit), index));
        let (_, index) =
            sizes.min_by(|one, other| one.partial_cmp(other).expect("no likelihood is NaN"))?;
        Some(queue.tried.remove(index).edit)
    }

    fn pairs(&self, tried: &[TriedEdit]) -> Vec<CodeEdit> {
        let mut best = Vec::from_iter(
            tried
                .iter()
                .filter(|it| !it.edit.needs_own_build() && !it.edit.is_in_macro(&self.code)),
        );
        best.sort_by(|one, other| other.quality().total_cmp(&one.quality()));
        best.truncate(PAIRED);
        let with_later = |(index, one): (usize, &&TriedEdit)| {
            Vec::from_iter(
                best[index + 1..].iter().filter_map(|other| one.edit.with(&other.edit, &self.code)),
            )
        };
        best.iter().enumerate().flat_map(with_later).collect()
    }
}

fn tried(count: usize) -> String {
    format!("{} {}", counted(count, "small edit"), if count == 1 { "was" } else { "were" })
}

/// How many words there are from the first that differs to the last, in the longer of two texts.
fn changed_words(old: &str, new: &str) -> usize {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split_whitespace()));
    let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let [old, new] = [&old[head..], &new[head..]];
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    old.len().max(new.len()) - tail
}

fn diff(old: &str, new: &str) -> Vec<DiffLine> {
    let changes = similar::TextDiff::from_lines(old, new);
    let operations = changes.grouped_ops(1).into_iter().flatten();
    let line = |change: similar::Change<&str>| {
        let number = change.old_index().or(change.new_index()).unwrap_or(0) as u32 + 1;
        (number, change.tag().to_string(), change.value().trim_end().to_owned())
    };
    operations
        .flat_map(|operation| Vec::from_iter(changes.iter_changes(&operation)))
        .map(line)
        .collect()
}
