//! Generates and picks the inputs to try on a program.

use fastrand::Rng;

use crate::diagnose::Suspect;
use crate::framework::{AnyDiagnostics, Input};
use crate::work::spend;

/// A random input. Most are small, since a failure there is easy to read. Now and then one is as
/// large as is safe.
pub fn random_input(puzzle: &dyn AnyDiagnostics, rng: &mut Rng) -> Input {
    let largest = puzzle.contest().safe_size;
    let size = match rng.u32(0..20) {
        0 => largest,
        1 => rng.u32(1..=largest),
        2 | 3 => rng.u32(10..=24),
        _ => return small_input(puzzle, rng),
    };
    puzzle.random(rng, size)
}

pub fn small_input(puzzle: &dyn AnyDiagnostics, rng: &mut Rng) -> Input {
    let least = *puzzle.contest().sizes.start();
    let size = rng.u32(least..=least + 6);
    puzzle.random(rng, size)
}

/// A fixed list of small inputs: each rule's example, then seeded random ones.
pub fn candidates(puzzle: &dyn AnyDiagnostics) -> Vec<Input> {
    const RANDOM: usize = 200;
    let mut rng = Rng::with_seed(1);
    let examples = puzzle.rules().into_iter().filter_map(|rule| puzzle.read(rule.example).ok());
    examples.chain(std::iter::repeat_with(|| small_input(puzzle, &mut rng)).take(RANDOM)).collect()
}

/// The index of the shortest input that leaves the fewest suspects, if any input splits them.
pub async fn most_telling(candidates: &[Input], suspects: &[Suspect]) -> Option<usize> {
    const EFFORT_PER_OUTPUT: usize = 5_000;
    let mut ranks = Vec::new();
    for input in candidates {
        let outputs: Vec<_> = suspects.iter().map(|suspect| input.output(&suspect.rules)).collect();
        let alike = |output| outputs.iter().filter(|&other| other == output).count();
        ranks.push((outputs.iter().map(alike).max().unwrap_or(0), input.print().len()));
        spend(outputs.len() * EFFORT_PER_OUTPUT).await;
    }
    let ((largest_group, _), index) = ranks.into_iter().zip(0..).min()?;
    (largest_group < suspects.len()).then_some(index)
}
