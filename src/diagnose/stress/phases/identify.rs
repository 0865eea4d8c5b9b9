//! The identify phase: finds the known rules, if any, that the program follows.
//!
//! The suspects are all sets of rules that give the program's wrong output. The *leader* is the
//! one nearest to the judge's rules. One match proves little, since most rules agree on most
//! inputs, and so do fifty random ones. So each further input is picked to be one on which the
//! leader and some *rival* differ, and whoever the program disagrees with is dropped:
//!
//! ```text
//!   input      leader   second   right rules   the program
//!   shrunk       4        4          3             4         both are suspects
//!   round 0      2        5                        5         the leader is out; the second leads
//!   round 1               7          6             7         it holds
//!   round 2               6          0             5         it is out too: the bug is unlisted
//! ```
//!
//! Three kinds of rival take turns. Another suspect decides between itself and the leader. A single
//! other rule exposes a program that also follows that rule. The right rules make the leader's own
//! change matter, which exposes a bug that only resembles it.
//!
//! A suspect is named if it survives all 50 rounds, and then every input on which a surviving
//! mutant would answer differently.

use super::{PhaseProgress, TestState};
use crate::diagnose::identify::inputs::{random_input, small_input};
use crate::diagnose::stress::results::CONFIRMATIONS;
use crate::diagnose::stress::{Phase, Trial, Verdict};
use crate::diagnose::{Suspect, Suspects};
use crate::framework::{Input, Rules};
use crate::work::spend;

/// How many random inputs are looked through for one that tells two suspects apart.
const MAX_DRAWS: usize = 2_000;
const DRAW_EFFORT: usize = 50_000;
const ROUNDS_PER_BATCH: usize = 5;
const KINDS_OF_RIVAL: usize = 3;
/// One round in this many may draw a large input, where a similar bug is likelier to differ.
const ROUNDS_PER_LARGE_INPUT: usize = 5;

impl TestState {
    /// The suspects that survive every round, the leader first.
    pub(super) async fn identify(&mut self, failure: &Trial) -> Vec<Suspect> {
        self.progress = PhaseProgress::new(Phase::Explaining, None);
        if failure.verdict != Verdict::WrongAnswer {
            return Vec::new();
        }
        let procedure = self.procedure.clone();
        let mut suspects = Suspects::all(procedure.puzzle, &procedure.judged);
        let all_suspects = suspects.remaining().to_vec();
        narrow(&mut suspects, failure).await;
        suspects.retain(|suspect| self.evidence.fits(&suspect.rules));

        let mut tried = vec![failure.input.print()];
        for first in (0..CONFIRMATIONS).step_by(ROUNDS_PER_BATCH) {
            let Some(leader) = suspects.leader() else { break };
            let mut batch = Vec::new();
            for round in first..first + ROUNDS_PER_BATCH {
                let rival = self.rival(round, suspects.remaining(), &all_suspects);
                let input = self.distinguishing_input(round, [&leader.rules, &rival], &tried).await;
                tried.push(input.print());
                batch.push(input);
            }
            self.run_and_narrow(&batch, &mut suspects).await;
        }
        while let Some(input) = suspects.confirming_input(CONFIRMATIONS).await {
            self.run_and_narrow(&[input], &mut suspects).await;
        }
        suspects.remaining().to_vec()
    }

    async fn run_and_narrow(&mut self, inputs: &[Input], suspects: &mut Suspects<'_>) {
        for trial in self.run(inputs).await {
            narrow(suspects, &trial).await;
            self.evidence.add_uncounted(&trial);
        }
    }

    /// The rules to tell the leader from in this round. `all_suspects` starts with the judge's rules,
    /// followed by the sets that are one change away.
    fn rival(&self, round: usize, suspects: &[Suspect], all_suspects: &[Suspect]) -> Rules {
        let rivals = match round % KINDS_OF_RIVAL {
            0 if suspects.len() > 1 => &suspects[1..],
            1 => &all_suspects[..=self.procedure.puzzle.rules().len()],
            _ => &all_suspects[..1],
        };
        let rival = &rivals[round / KINDS_OF_RIVAL % rivals.len()].rules;
        if *rival == suspects[0].rules { &self.procedure.judged } else { rival }.clone()
    }

    /// A new input on which two sets of rules differ or, failing that, any input.
    async fn distinguishing_input(
        &mut self,
        round: usize,
        rules: [&Rules; 2],
        tried: &[String],
    ) -> Input {
        let may_be_large = (round + 1).is_multiple_of(ROUNDS_PER_LARGE_INPUT);
        let draw = if may_be_large { random_input } else { small_input };
        for _ in 0..MAX_DRAWS {
            let input = draw(self.procedure.puzzle, &mut self.rng);
            if input.output(rules[0]) != input.output(rules[1]) && !tried.contains(&input.print()) {
                return input;
            }
            spend(DRAW_EFFORT).await;
        }
        draw(self.procedure.puzzle, &mut self.rng)
    }
}

/// Narrows the suspects by one run. No suspect explains a crash, or missing or extra output.
async fn narrow(suspects: &mut Suspects<'_>, trial: &Trial) {
    suspects.retain(|_| trial.tells_cases_apart());
    suspects.narrow(&trial.input, &trial.output).await;
}
