//! Shrinking a failure and naming its cause, for a program that can be run at will.

use fastrand::Rng;

use super::probes::{random_input, small_input};
use super::{Output, Suspect};
use crate::puzzle::{AnyPuzzle, Input, Rules};

/// A suspect is named only after the program has matched it on this many further inputs.
pub const CONFIRMATIONS: usize = 50;
const MOST_SHRINKING_RUNS: usize = 3_000;
/// How many random inputs are looked through for one that tells two suspects apart.
const MOST_DRAWS: usize = 2_000;

/// The simplest input found that still `fails`.
pub fn shrink<E>(
    puzzle: &dyn AnyPuzzle,
    mut input: Input,
    mut fails: impl FnMut(&Input) -> Result<bool, E>,
) -> Result<Input, E> {
    let mut runs = 0..MOST_SHRINKING_RUNS;
    // Greedy cuts can get stuck on a large input, so the rules' own examples get a turn first.
    let mut examples: Vec<_> =
        puzzle.rules().into_iter().filter_map(|rule| puzzle.read(rule.example).ok()).collect();
    loop {
        let length = input.print().len();
        let shorter_examples = examples.drain(..).filter(|example| example.print().len() < length);
        let mut simpler = None;
        for (candidate, _) in shorter_examples.chain(input.simpler()).zip(&mut runs) {
            if fails(&candidate)? {
                simpler = Some(candidate);
                break;
            }
        }
        match simpler {
            Some(simpler) => input = simpler,
            None => return Ok(input),
        }
    }
}

/// The rules that a program follows, if it gave `printed` for `input` and goes on matching them.
/// `run` gives its output for an input, or `None` if it did not finish.
pub fn identify<E>(
    puzzle: &dyn AnyPuzzle,
    judged: &Rules,
    (input, printed): (&Input, &str),
    rng: &mut Rng,
    mut run: impl FnMut(&Input) -> Result<Option<String>, E>,
) -> Result<Option<Suspect>, E> {
    let everyone = Suspect::all(puzzle, judged);
    let mut suspects = everyone.clone();
    let narrow = |suspects: &mut Vec<Suspect>, input: &Input, printed: &str| {
        let output = Output::read(printed, input);
        suspects.retain(|suspect| output.is_right(input, &suspect.rules));
    };
    narrow(&mut suspects, input, printed);

    let mut tried = vec![input.print()];
    for round in 0..CONFIRMATIONS {
        let Some(leader) = suspects.first() else { break };
        // The leader is set against the other suspects, the right rules and every other rule.
        let rivals = match round % 3 {
            0 if suspects.len() > 1 => &suspects[1..],
            1 => &everyone[..=puzzle.rules().len()],
            _ => &everyone[..1],
        };
        let rival = Some(&rivals[round / 3 % rivals.len()].rules)
            .filter(|&rival| *rival != leader.rules)
            .unwrap_or(judged);
        let draw = if round % 5 == 4 { random_input } else { small_input };
        let is_telling = |probe: &Input| {
            probe.output(&leader.rules) != probe.output(rival) && !tried.contains(&probe.print())
        };
        let telling =
            std::iter::repeat_with(|| draw(puzzle, rng)).take(MOST_DRAWS).find(is_telling);
        let probe = telling.unwrap_or_else(|| draw(puzzle, rng));
        narrow(&mut suspects, &probe, &run(&probe)?.unwrap_or_default());
        tried.push(probe.print());
    }
    Ok(suspects.into_iter().next())
}
