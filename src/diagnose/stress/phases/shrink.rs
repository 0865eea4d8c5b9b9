//! The shrink phase: takes the first simpler input that fails in the same way, and repeats.
//!
//! A smaller failure of the same kind from any later phase is shrunk again. If only another
//! failure's trace has a wrong step, under the shift that most runs have, that failure is shrunk,
//! repeated and shown instead.

use std::collections::HashSet;
use std::rc::Rc;

use super::{PhaseProgress, RUNS_PER_BATCH, TestState};
use crate::diagnose::identify::inputs::rule_examples;
use crate::diagnose::stress::results::length;
use crate::diagnose::stress::{Phase, Trial, Verdict};
use crate::diagnose::trace::Shift;
use crate::framework::Input;

const MAX_RUNS: usize = 3_000;
const MAX_SECONDS: f64 = 15.0;
/// Limits the total size of the inputs tried. A failure that needs a huge input has endless simpler
/// versions, and none of them fails.
const MAX_BYTES: usize = 4 << 20;
/// The size of the first batch. The runs after a batch's first matching failure are wasted, so
/// batches start small and double only while nothing matches.
const FIRST_BATCH: usize = 2;

/// Whether a run fails as the one that is being shrunk does.
type FailurePredicate<'a> = &'a dyn Fn(&Trial) -> bool;

/// The inputs that have been run.
#[derive(Default)]
struct Tried {
    texts: HashSet<String>,
    bytes: usize,
}

impl TestState {
    pub(super) async fn shrink(&mut self, failure: Rc<Trial>) -> Rc<Trial> {
        // Greedy cuts can get stuck on a large input, so the rules' own examples get a turn first.
        let examples = rule_examples(self.procedure.puzzle);
        let verdict = failure.verdict;
        self.shrink_while(failure, examples, &|trial| trial.verdict == verdict).await
    }

    /// Shrinks again if a later phase has found a smaller failure of the same kind.
    pub(super) async fn shrink_again(&mut self, smallest: Rc<Trial>) -> Rc<Trial> {
        let verdict = smallest.verdict;
        let alike = self.evidence.all_failures().filter(|case| case.verdict == verdict);
        let mut smaller = Vec::from_iter(alike.map(|case| case.input.clone()));
        let limit = length(&smallest.input);
        smaller.retain(|input| length(input) < limit);
        if smaller.is_empty() {
            return smallest;
        }
        smaller.sort_by_cached_key(length);
        let is_alike = |trial: &Trial| trial.verdict == verdict;
        let other = self.shrink_while(smallest.clone(), smaller, &is_alike).await;
        self.if_it_repeats(other).await.unwrap_or(smallest)
    }

    async fn if_it_repeats(&mut self, failure: Rc<Trial>) -> Option<Rc<Trial>> {
        let repeats = self.repeat(&failure).await;
        repeats.iter().all(|again| again.verdict == failure.verdict).then_some(failure)
    }

    /// The failure to show. The smallest may end before its trace shows anything, or be so short
    /// that a shift of its steps fits by chance. Then another failure is shrunk instead: one whose
    /// trace has a wrong step under the shift that most of the program's runs have.
    pub(super) async fn with_a_wrong_step(
        &mut self,
        smallest: Rc<Trial>,
        shift: Option<Shift>,
    ) -> Rc<Trial> {
        const VOTERS: usize = 60;
        let procedure = self.procedure.clone();
        let comparison =
            |trial: &Trial| trial.review(procedure.puzzle, &procedure.judged, shift).comparison;
        let voters = self.surveyed.iter().take(VOTERS).chain([&smallest]);
        let votes = Vec::from_iter(
            voters.filter_map(|trial| Some(comparison(trial)?.run.shift_description())),
        );
        let support = |vote: &&_| votes.iter().filter(|other| other == vote).count();
        let Some(usual) = votes.iter().max_by_key(support) else { return smallest };
        let has_wrong_step = |trial: &Trial| {
            trial.verdict == smallest.verdict
                && comparison(trial).is_some_and(|it| {
                    it.divergence.is_some() && it.run.shift_description() == *usual
                })
        };
        // Only the smallest hang has been given the full time limit.
        if self.has_short_time_limit() || has_wrong_step(&smallest) {
            return smallest;
        }
        let Some(other) = self.surveyed.iter().find(|trial| has_wrong_step(trial)).cloned() else {
            return smallest;
        };
        let other = self.shrink_while(other, Vec::new(), &has_wrong_step).await;
        self.if_it_repeats(other).await.unwrap_or(smallest)
    }

    /// Shrinks for as long as a simpler input fails alike. `first_tries` are tried before the
    /// failure's own simpler versions.
    async fn shrink_while(
        &mut self,
        mut failure: Rc<Trial>,
        mut first_tries: Vec<Input>,
        is_alike: FailurePredicate<'_>,
    ) -> Rc<Trial> {
        self.progress = PhaseProgress::new(Phase::Shrinking, None);
        let puzzle = self.procedure.puzzle;
        let mut tried = Tried::default();
        loop {
            let limit = length(&failure.input);
            first_tries.retain(|input| length(input) < limit);
            let simpler = puzzle.simpler(&failure.input).filter(|input| length(input) <= limit);
            let candidates = first_tries.drain(..).chain(simpler);
            let Some(simpler) = self.first_alike(is_alike, candidates, &mut tried).await else {
                return failure;
            };
            // A run stopped at the shortened limit may only be slow, and not hang.
            if !self.has_short_time_limit() {
                self.best_failure = Some(simpler.clone());
            }
            failure = simpler;
        }
    }

    async fn first_alike(
        &mut self,
        is_alike: FailurePredicate<'_>,
        mut candidates: impl Iterator<Item = Input>,
        tried: &mut Tried,
    ) -> Option<Rc<Trial>> {
        let mut batch = Vec::new();
        let mut size = FIRST_BATCH;
        while tried.texts.len() < MAX_RUNS
            && tried.bytes < MAX_BYTES
            && !self.is_out_of_time(MAX_SECONDS)
        {
            let fresh = candidates.by_ref().filter(|input| !tried.texts.contains(&input.print()));
            batch.extend(fresh.take(size - batch.len()));
            if batch.is_empty() {
                break;
            }
            let trials = self.run(&batch).await;
            batch.drain(..trials.len());
            for trial in &trials {
                let text = trial.input.print();
                tried.bytes += text.len();
                tried.texts.insert(text);
                // A run stopped at the shortened limit may only be slow, and not hang.
                if trial.verdict != Verdict::TimeOut || !self.has_short_time_limit() {
                    self.evidence.add_uncounted(trial);
                }
            }
            let alike = trials.into_iter().filter(|trial| is_alike(trial));
            if let Some(shortest) = alike.min_by_key(|trial| length(&trial.input)) {
                return Some(shortest);
            }
            size = RUNS_PER_BATCH.min(2 * size);
        }
        None
    }
}
