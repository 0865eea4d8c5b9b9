//! The test phase: looks for a failure in the samples, the named examples, and then seeded inputs,
//! small ones first.
//!
//! Every third seeded input is chosen to have one of the puzzle's facts, since some facts are rare
//! by chance. If the driver has a build with checks, the same inputs are then run again in the
//! optimised build.

use std::rc::Rc;

use fastrand::Rng;

use super::{PhaseProgress, RUNS_PER_BATCH, TestState};
use crate::diagnose::identify::inputs::{random_input, small_input};
use crate::diagnose::stress::explain::Evidence;
use crate::diagnose::stress::results::Discovery;
use crate::diagnose::stress::{Phase, Trial, Verdict};
use crate::framework::Input;

/// This many seeded inputs are small, before any may be large.
const SMALL_INPUTS: usize = 40;
/// One seeded input in this many is chosen to have a fact, each fact in turn.
const INPUTS_PER_TARGETED_ONE: usize = 3;
const MAX_DRAWS: usize = 100;

impl TestState {
    /// Tests the build with checks, if there is one, and the optimised build on the same inputs.
    /// Undefined behaviour can show in the optimised build alone.
    pub(super) async fn test_each_build(&mut self) -> Result<usize, (Rc<Trial>, Discovery)> {
        let cases = self.test().await?;
        if !self.procedure.has_checked_build {
            return Ok(cases);
        }
        self.is_optimised = true;
        self.rng = Rng::with_seed(self.procedure.seed);
        self.progress = PhaseProgress::new(Phase::Testing, Some(self.procedure.runs));
        self.evidence = Evidence::new(self.procedure.clone());
        self.test().await
    }

    /// The number of cases passed, or the first run that did not pass. A wrong format is returned
    /// only if every answer is right, since a wrong answer is the harder bug to find.
    async fn test(&mut self) -> Result<usize, (Rc<Trial>, Discovery)> {
        let puzzle = self.procedure.puzzle;
        let runs = self.procedure.runs as usize;
        let about = puzzle.about();
        let samples = &about.examples[puzzle.contest().samples.clone()];
        let others = about
            .examples
            .iter()
            .enumerate()
            .filter(|(at, _)| !puzzle.contest().samples.contains(at));
        let texts = (samples.iter().chain(others.map(|(_, example)| example)))
            .map(|example| example.text)
            .chain(puzzle.rules().into_iter().map(|rule| rule.example));
        let mut examples = texts.filter_map(|text| puzzle.read(text).ok());

        let mut passed = 0;
        let mut cases = 0;
        let mut seeded = 0..;
        while passed < runs {
            let batch = Vec::from_iter(
                (examples.by_ref().chain(seeded.by_ref().map(|number| self.seeded_input(number))))
                    .take(RUNS_PER_BATCH.min(runs - passed)),
            );
            let trials = self.run_retrying_a_time_out(&batch).await;
            trials.iter().for_each(|trial| self.evidence.add(trial));
            for trial in trials {
                if !trial.has_right_answers() {
                    let sample = samples.get(passed).map(|sample| Discovery::Sample(sample.name));
                    return Err((trial, sample.unwrap_or(Discovery::AfterSamples)));
                }
                if trial.verdict == Verdict::WrongFormat {
                    self.wrong_formats.push(trial.clone());
                }
                passed += 1;
                cases += trial.input.case_count();
            }
        }
        match self.wrong_formats.first() {
            Some(first) => Err((first.clone(), Discovery::AfterSamples)),
            None => Ok(cases),
        }
    }

    /// Runs a batch. A busy machine can hold up any run, so the first time-out is retried.
    async fn run_retrying_a_time_out(&mut self, batch: &[Input]) -> Vec<Rc<Trial>> {
        let mut trials = self.run(batch).await;
        let last = trials.len() - 1;
        let is_first_failure = trials[..last].iter().all(|trial| trial.has_right_answers());
        if trials[last].verdict == Verdict::TimeOut && is_first_failure && !self.has_stalled {
            self.best_failure = trials.pop();
            self.progress.done -= 1;
            trials.extend(self.run(&batch[last..]).await);
            self.has_stalled = trials[last].has_right_answers();
            self.best_failure = None;
        }
        trials
    }

    fn seeded_input(&mut self, number: usize) -> Input {
        let puzzle = self.procedure.puzzle;
        if number.is_multiple_of(INPUTS_PER_TARGETED_ONE) {
            let fact = number / INPUTS_PER_TARGETED_ONE % puzzle.facts().len();
            let has_fact =
                |input: &Input| puzzle.facts_of(input, 0, &self.procedure.judged, &[])[fact];
            let draws = std::iter::repeat_with(|| small_input(puzzle, &mut self.rng));
            if let Some(input) = draws.take(MAX_DRAWS).find(has_fact) {
                return input;
            }
        }
        let draw = if number < SMALL_INPUTS { small_input } else { random_input };
        draw(puzzle, &mut self.rng)
    }
}
