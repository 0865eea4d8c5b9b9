//! `angelstep generate`: a random input, or one of the worst cases.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::arguments::Generate;
use super::error::CommandError;
use crate::diagnose::identify::inputs::random_input;
use crate::framework::{AnyDiagnostics, Input};
use crate::words::{listed, quoted};

pub fn input(
    puzzle: &dyn AnyDiagnostics,
    Generate { seed, size, shape, .. }: &Generate,
) -> Result<Input, CommandError> {
    if let Some(name) = shape {
        let sizes = &puzzle.limits().worst_case_sizes;
        return puzzle.worst_case(name, within(sizes, size.unwrap_or(*sizes.end()))?).ok_or_else(
            || {
                let names = listed(puzzle.worst_cases().iter().map(|it| it.name));
                CommandError::Usage(format!(
                    "there is no shape {}; there are {names}",
                    quoted(name)
                ))
            },
        );
    }
    let mut rng = Rng::with_seed(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    Ok(match size {
        Some(size) => puzzle.random(&mut rng, within(&puzzle.contest().sizes, *size)?),
        None => random_input(puzzle, &mut rng),
    })
}

fn within(sizes: &RangeInclusive<u32>, size: u32) -> Result<u32, CommandError> {
    let refusal = || format!("--size must be from {} to {}", sizes.start(), sizes.end());
    sizes.contains(&size).then_some(size).ok_or_else(|| CommandError::Usage(refusal()))
}
