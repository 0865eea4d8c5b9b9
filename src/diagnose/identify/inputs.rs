//! Generates the inputs to try on a program.

use fastrand::Rng;

use crate::framework::{AnyDiagnostics, Input};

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

/// A random input of one of the smallest sizes.
pub fn small_input(puzzle: &dyn AnyDiagnostics, rng: &mut Rng) -> Input {
    let least = *puzzle.contest().sizes.start();
    let size = rng.u32(least..=least + 6);
    puzzle.random(rng, size)
}

/// Each rule's example, on which that rule changes the answer.
pub fn rule_examples(puzzle: &dyn AnyDiagnostics) -> Vec<Input> {
    puzzle.rules().into_iter().filter_map(|rule| puzzle.read(rule.example).ok()).collect()
}

/// The rules' examples, and then seeded random inputs. The list is the same on every call.
pub fn fixed_small_inputs(puzzle: &dyn AnyDiagnostics) -> Vec<Input> {
    const RANDOM: usize = 200;
    let mut rng = Rng::with_seed(1);
    let mut inputs = rule_examples(puzzle);
    inputs.extend(std::iter::repeat_with(|| small_input(puzzle, &mut rng)).take(RANDOM));
    inputs
}
