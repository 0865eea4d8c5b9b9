//! The survey phase: runs up to 600 cases, from which the explanation is drawn.
//!
//! Facts are correlated: a walk that wraps upwards has mostly wrapped to the left too. So half of
//! the cases of each round keep, or drop just one of, the terms that have been true of every
//! failure so far:
//!
//! ```text
//!   wraps-up   wraps-left   collides
//!      yes        yes         yes      more failures, if those terms matter
//!      no         yes         yes      a failure in one of these rows drops its term
//!      yes        no          yes
//!      yes        yes         no
//! ```

use std::collections::HashSet;
use std::rc::Rc;

use super::{PhaseProgress, RUNS_PER_BATCH, TestState};
use crate::diagnose::Suspect;
use crate::diagnose::identify::inputs::{random_input, small_input};
use crate::diagnose::stress::explain::{Claim, shared_claims};
use crate::diagnose::stress::results::Leak;
use crate::diagnose::stress::{Phase, Procedure, Trial};
use crate::diagnose::trace::{Shift, ShiftVotes};
use crate::framework::Input;

const CASES: usize = 600;
const CASES_PER_ROUND: usize = 80;
const MAX_SECONDS: f64 = 20.0;
/// How many small cases are generated to pick the targeted ones from.
const POOL_SIZE: usize = 4_000;

/// A case with its facts.
type CaseWithFacts = (Input, Vec<bool>);

impl TestState {
    /// Adds cases to the evidence. Returns a `Leak` if the cases fail only after one another.
    pub(super) async fn survey(&mut self, smallest: &Trial) -> Option<Leak> {
        self.progress = PhaseProgress::new(Phase::Explaining, Some(CASES as u64));
        self.evidence.add(smallest);
        if smallest.input.case_count() > 1
            && let Some(leak) = self.survey_leak(smallest).await
        {
            return Some(leak);
        }
        let mut pool = self.pool();
        // A case that the runtime cannot run adds no evidence, so the rounds are limited too.
        for _ in 0..=CASES / CASES_PER_ROUND {
            let wanted = CASES_PER_ROUND.min(CASES.saturating_sub(self.evidence.cases.len()));
            let mut cases = targeted_cases(&mut pool, &shared_claims(&self.evidence), wanted / 2);
            cases.retain(|case| !self.evidence.has(case));
            cases.extend(self.fresh_cases(wanted - cases.len()));
            self.rng.shuffle(&mut cases);
            // Many cases in one file are quicker, but a crash or stray output can be pinned on a
            // case only if that case runs alone.
            let files = if smallest.tells_cases_apart() { self.packed(&cases) } else { cases };
            let unclear = self.run_and_record(&files).await;
            let unclear = unclear.iter().filter(|trial| !trial.tells_cases_apart());
            let several = unclear.filter(|trial| trial.input.case_count() > 1);
            self.run_and_record(&Vec::from_iter(
                several.flat_map(|trial| single_cases(&trial.input)),
            ))
            .await;
        }
        None
    }

    /// How the program's trace counts in the cases that it gets right.
    pub(super) async fn usual_shift(&self, suspect: Option<&Suspect>) -> Option<Shift> {
        let Procedure { puzzle, judged, .. } = &*self.procedure;
        // A known mistake can look like a shift, as when Zahhak is a move ahead.
        let followed = suspect.map_or(judged, |suspect| &suspect.rules);
        let mut votes = ShiftVotes::default();
        for trial in &self.surveyed {
            if votes.is_full() {
                break;
            }
            votes
                .add(*puzzle, &trial.trace(*puzzle), &trial.input, &trial.output, judged, followed)
                .await;
        }
        votes.winner()
    }

    /// Checks for state that leaks between cases: files fail, but each of their cases passes alone.
    async fn survey_leak(&mut self, smallest: &Trial) -> Option<Leak> {
        const MAX_ALONE: usize = 100;
        let cases = self.fresh_cases(CASES.saturating_sub(self.evidence.cases.len()));
        let mut files = self.packed(&cases);
        files.retain(|file| file.case_count() > 1);
        files.insert(0, smallest.input.clone());
        let files = self.run_and_record(&files).await;
        let failed = Vec::from_iter(files.iter().filter(|trial| trial.verdict.is_wrong_result()));
        let cases = failed.iter().flat_map(|trial| single_cases(&trial.input)).take(MAX_ALONE);
        self.progress.seconds = 0.0;
        let singles = self.run_in_time(&Vec::from_iter(cases)).await;
        let leak = Leak { files: files.len(), failed_files: failed.len(), alone: singles.len() };
        (leak.alone > 0 && !singles.iter().any(|trial| trial.verdict.is_wrong_result()))
            .then_some(leak)
    }

    async fn run_and_record(&mut self, inputs: &[Input]) -> Vec<Rc<Trial>> {
        self.progress.done = self.evidence.cases.len() as u64;
        let trials = self.run_in_time(inputs).await;
        trials.iter().for_each(|trial| self.evidence.add(trial));
        self.surveyed.extend(trials.iter().cloned());
        trials
    }

    /// Runs as many of the inputs as the phase has time for.
    async fn run_in_time(&mut self, inputs: &[Input]) -> Vec<Rc<Trial>> {
        let mut trials = Vec::new();
        while trials.len() < inputs.len() && !self.is_out_of_time(MAX_SECONDS) {
            let rest = &inputs[trials.len()..];
            trials.extend(self.run(&rest[..RUNS_PER_BATCH.min(rest.len())]).await);
        }
        trials
    }

    /// Packs the cases into as few inputs as the puzzle allows.
    fn packed(&self, cases: &[Input]) -> Vec<Input> {
        let puzzle = self.procedure.puzzle;
        cases.chunks(puzzle.contest().max_cases).map(|cases| puzzle.concatenate(cases)).collect()
    }

    fn fresh_cases(&mut self, count: usize) -> Vec<Input> {
        // Under a short time limit, a large case would look like a hang.
        let draw = if self.has_short_time_limit() { small_input } else { random_input };
        let mut drawn = HashSet::new();
        std::iter::repeat_with(|| draw(self.procedure.puzzle, &mut self.rng).only(0))
            .filter(|case| !self.evidence.has(case) && drawn.insert(case.print()))
            .take(count)
            .collect()
    }

    fn pool(&mut self) -> Vec<CaseWithFacts> {
        let puzzle = self.procedure.puzzle;
        let judged = &self.procedure.judged;
        let mut drawn = HashSet::new();
        std::iter::repeat_with(|| small_input(puzzle, &mut self.rng))
            .flat_map(|file| single_cases(&file))
            .take(POOL_SIZE)
            .filter(|case| drawn.insert(case.print()))
            .map(|case| (case.clone(), puzzle.facts_of(&case, 0, judged, &[])))
            .collect()
    }
}

/// Each case of the file as an input of its own.
fn single_cases(file: &Input) -> Vec<Input> {
    (0..file.case_count()).map(|case| file.only(case)).collect()
}

/// Takes up to `count` cases from the pool. Half meet all the claims, and half meet all but one,
/// each claim in turn. Where the pool has no such case, the nearest is taken.
fn targeted_cases(pool: &mut Vec<CaseWithFacts>, claims: &[Claim], count: usize) -> Vec<Input> {
    let mut broken = claims.iter().cycle();
    let mut take = |turn: usize| {
        let broken = if turn.is_multiple_of(2) { None } else { broken.next() };
        let misses = |facts: &[bool]| claims.iter().filter(|it| !it.is_true_of(facts)).count();
        let eligible = (pool.iter().enumerate())
            .filter(|(_, (_, facts))| broken.is_none_or(|claim| !claim.is_true_of(facts)));
        let (nearest, _) = eligible.min_by_key(|(_, (_, facts))| misses(facts))?;
        Some(pool.swap_remove(nearest).0)
    };
    (0..count).filter_map(&mut take).collect()
}
