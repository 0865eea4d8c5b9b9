//! The suspects that a program's runs have not ruled out, and the inputs that narrow them further.

use super::confirmation::Confirmation;
use super::inputs;
use super::suspect::Suspect;
use crate::diagnose::judge::output::Output;
use crate::diagnose::trace::{self, Trace};
use crate::framework::{AnyDiagnostics, Input, Rules};
use crate::work::spend;

/// The suspects that fit everything that a program has printed so far.
///
/// They are ordered by their number of changes. The first is the *leader*: the simplest
/// explanation, and the only one that is worth confirming.
pub struct Suspects<'a> {
    puzzle: &'a dyn AnyDiagnostics,
    judged: &'a Rules,
    remaining: Vec<Suspect>,
    /// The inputs that the program has answered as every remaining suspect does.
    answered: Vec<Input>,
}

impl<'a> Suspects<'a> {
    /// Every suspect, led by the judge's own rules.
    pub fn all(puzzle: &'a dyn AnyDiagnostics, judged: &'a Rules) -> Self {
        Self { puzzle, judged, remaining: Suspect::all(puzzle, judged), answered: Vec::new() }
    }

    pub fn remaining(&self) -> &[Suspect] {
        &self.remaining
    }

    pub fn leader(&self) -> Option<&Suspect> {
        self.remaining.first()
    }

    pub fn retain(&mut self, keep: impl FnMut(&Suspect) -> bool) {
        self.remaining.retain(keep);
    }

    /// Drops the suspects that do not give `output` for `input`, or cannot be simulated on it.
    pub async fn narrow(&mut self, input: &Input, output: &Output) {
        for suspect in std::mem::take(&mut self.remaining) {
            if input.admits(&suspect.rules).is_ok() && output.fits(input, &suspect.rules).await {
                self.remaining.push(suspect);
            }
        }
        self.answered.push(input.clone());
    }

    /// Drops the suspects that cannot have printed `trace` for `input`.
    pub async fn narrow_by_trace(&mut self, input: &Input, trace: &Trace) {
        for suspect in std::mem::take(&mut self.remaining) {
            if !trace::rules_out(self.puzzle, trace, input, self.judged, &suspect.rules).await {
                self.remaining.push(suspect);
            }
        }
    }

    /// The number of different rules that the suspects change.
    pub fn cause_count(&self) -> usize {
        let is_cause = |rule: &_| self.remaining.iter().any(|it| it.changes.contains(rule));
        self.puzzle.rules().into_iter().filter(is_cause).count()
    }

    /// The small input that leaves the fewest suspects in the worst case, and the shortest such.
    /// `None` if no input tells any two suspects apart.
    pub async fn separating_input(&self) -> Option<Input> {
        const EFFORT_PER_OUTPUT: usize = 5_000;
        if self.remaining.len() < 2 {
            return None;
        }
        let mut candidates = inputs::fixed_small_inputs(self.puzzle);
        let mut ranks = Vec::new();
        for input in &candidates {
            let outputs = Vec::from_iter(self.remaining.iter().map(|it| input.output(&it.rules)));
            let group_size = |output| outputs.iter().filter(|&other| other == output).count();
            ranks.push((outputs.iter().map(group_size).max().unwrap_or(0), input.print().len()));
            spend(outputs.len() * EFFORT_PER_OUTPUT).await;
        }
        let ((largest_group, _), index) = ranks.into_iter().zip(0..).min()?;
        (largest_group < self.remaining.len()).then(|| candidates.swap_remove(index))
    }

    /// The next input that puts the leader to the test, after it has matched `matched` such inputs.
    /// `None` if the leader is confirmed, or if there is no leader.
    pub async fn confirming_input(&self, matched: usize) -> Option<Input> {
        let Self { puzzle, judged, ref answered, .. } = *self;
        Confirmation { puzzle, judged, suspect: self.leader()?, answered }.input(matched).await
    }
}
