//! The three puzzles of the released site.

use crate::framework::Registry;

pub mod angel_demon;
pub mod devils;
mod halving;
pub mod hamelin;
#[cfg(test)]
pub mod tests;

/// The released site's puzzles, in the order of its tabs.
///
/// This constant is for contributors, and may change in any release.
pub const ALL: Registry = Registry(&[&devils::Puzzle, &hamelin::Puzzle, &angel_demon::Puzzle]);
