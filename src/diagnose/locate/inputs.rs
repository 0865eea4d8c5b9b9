//! Chooses the small inputs, failing and passing, on which the program and its edits are studied.

use std::collections::HashSet;

use super::{Driver, Judge};
use crate::diagnose::stress::{Ending, Execution, Trial};
use crate::framework::Input;

const MAX_FAILING: usize = 16;
const MAX_PASSING: usize = 144;
/// A longer passing input would take much time, and tell little more.
const MAX_PASSING_BYTES: usize = 200;
/// How many cases of failed files are run again, alone or in twos.
const MAX_RERUNS: usize = 40;
/// How many of the simpler versions of the first failure are kept.
const MAX_NEAR_MISSES: usize = 6;

/// An input, with how the program's run on it ends.
#[derive(Clone)]
pub struct StudiedInput {
    pub input: Input,
    pub text: String,
    pub ending: Ending,
    pub seconds: f64,
    pub has_passed: bool,
    /// Its first answer, as the program gave it.
    answer: Option<String>,
}

pub struct StudiedInputs {
    /// The first is the one that the report shows.
    pub failing: Vec<StudiedInput>,
    /// Those that a wrong edit is likeliest to fail come first.
    pub passing: Vec<StudiedInput>,
}

impl StudiedInput {
    fn new(trial: &Trial) -> Self {
        Self {
            input: trial.input.clone(),
            text: trial.input.print(),
            ending: trial.execution.ending.clone(),
            seconds: trial.execution.seconds,
            has_passed: trial.has_passed(),
            answer: trial.output.answer(0),
        }
    }
}

impl StudiedInputs {
    /// Picks from runs that have been made. `shown` is the failing input that a report shows.
    pub async fn gather(
        judge: &Judge,
        driver: &impl Driver,
        shown: Option<&str>,
        runs: &[(String, Execution)],
    ) -> Result<Self, String> {
        let shown = match shown.and_then(|text| judge.puzzle.read(text).ok()) {
            Some(input) => run(judge, driver, &input).await?.filter(|it| !it.has_passed),
            None => None,
        };
        let mut seen = HashSet::<String>::from_iter(shown.iter().map(|it| it.text.clone()));
        let mut known = Vec::new();
        let [mut alone, mut in_twos] = [Vec::new(), Vec::new()];
        for trial in
            runs.iter().filter_map(|(text, execution)| judge.trial(text, execution.clone()))
        {
            let cases = trial.input.case_count();
            if cases == 1 && (trial.has_passed() || trial.has_failed()) {
                known.push(StudiedInput::new(&trial));
            }
            for case in (0..cases).filter(|_| cases > 1) {
                let only = trial.input.only(case);
                let answer = trial.output.answer(case).filter(|_| trial.tells_cases_apart());
                if answer == Some(only.answer(0, &judge.judged)) && trial.format_error.is_none() {
                    known.push(StudiedInput {
                        text: only.print(),
                        input: only,
                        has_passed: true,
                        answer,
                        ..StudiedInput::new(&trial)
                    });
                } else {
                    in_twos.extend(
                        case.checked_sub(1).map(|it| {
                            judge.puzzle.concatenate(&[trial.input.only(it), only.clone()])
                        }),
                    );
                    alone.push(only);
                }
            }
        }
        // State that is left from one case shows only in the next.
        for mut reruns in [alone, in_twos] {
            reruns.sort_by_cached_key(|input| input.print().len());
            for input in reruns.into_iter().take(MAX_RERUNS) {
                if known
                    .iter()
                    .filter(|it| !it.has_passed && it.text.len() <= MAX_PASSING_BYTES)
                    .count()
                    < MAX_FAILING
                {
                    known.extend(run(judge, driver, &input).await?);
                }
            }
        }
        known.retain(|studied| seen.insert(studied.text.clone()));
        let (mut passing, mut failing): (Vec<_>, Vec<_>) =
            known.into_iter().partition(|it| it.has_passed);

        failing.sort_by_key(|studied| studied.text.len().max(MAX_PASSING_BYTES / 2));
        let longest = shown.iter().map(|it| 2 * it.text.len()).fold(MAX_PASSING_BYTES, usize::max);
        failing.retain(|studied| studied.text.len() <= longest);
        let failing = Vec::from_iter(shown.into_iter().chain(failing).take(MAX_FAILING));

        passing.retain(|studied| studied.text.len() <= MAX_PASSING_BYTES);
        let mut passing = varied_first(judge, passing, failing.first());
        let near_misses = failing.iter().take(1).flat_map(|it| judge.puzzle.simpler(&it.input));
        for (index, input) in Vec::from_iter(near_misses.take(MAX_NEAR_MISSES)).iter().enumerate() {
            if let Some(studied) = run(judge, driver, input).await?.filter(|it| it.has_passed) {
                passing.insert(passing.len().min(3 * index + 2), studied);
            }
        }
        passing.truncate(MAX_PASSING);
        Ok(Self { failing, passing })
    }

    /// The inputs to record: some that fail, and some of middling length that pass.
    pub fn to_record(&self) -> Vec<&StudiedInput> {
        const FAILING: usize = 5;
        const PASSING: usize = 9;
        let mut lengths = Vec::from_iter(self.passing.iter().map(|it| it.text.len()));
        lengths.sort_unstable();
        let [short, median, long] =
            [2, 4, 5].map(|eighths| lengths.get(lengths.len() * eighths / 8).copied().unwrap_or(0));
        let passing =
            self.passing.iter().filter(|it| (short..=long).contains(&it.text.len())).take(PASSING);
        let mut failing = Vec::from_iter(&self.failing);
        if let Some(others) = failing.get_mut(1..) {
            others.sort_by_key(|studied| studied.text.len().max(median));
        }
        failing.into_iter().take(FAILING).chain(passing).collect()
    }
}

async fn run(
    judge: &Judge,
    driver: &impl Driver,
    input: &Input,
) -> Result<Option<StudiedInput>, String> {
    let text = input.print();
    let trial = judge.trial(&text, driver.run(&text).await?);
    Ok(trial.filter(|it| it.has_passed() || it.has_failed()).map(|it| StudiedInput::new(&it)))
}

/// Puts first one input for each combination of the puzzle's facts. Every other one has the answer
/// that the program wrongly gives to `failure`, since an edit that only avoids that answer fails there.
fn varied_first(
    judge: &Judge,
    mut inputs: Vec<StudiedInput>,
    failure: Option<&StudiedInput>,
) -> Vec<StudiedInput> {
    inputs.truncate(4 * MAX_PASSING);
    let mut combinations = HashSet::new();
    let is_new = |it: &StudiedInput| {
        combinations.insert(judge.puzzle.facts_of(&it.input, 0, &judge.judged, &[]))
    };
    let (first, later): (Vec<_>, Vec<_>) = inputs.into_iter().partition(is_new);
    let has_same_answer =
        |it: &StudiedInput| failure.is_some_and(|failure| failure.answer == it.answer);
    let (same, other): (Vec<_>, Vec<_>) = first.into_iter().chain(later).partition(has_same_answer);
    let mut numbered =
        Vec::from_iter(same.into_iter().enumerate().chain(other.into_iter().enumerate()));
    numbered.sort_by_key(|&(index, _)| index);
    numbered.into_iter().map(|(_, studied)| studied).collect()
}
