//! What wrong answers can tell of the program that gives them.

use super::graph::Case;
use crate::puzzle::Misreading;

pub const MISREADINGS: &[Misreading<Case>] = &[("A and D were swapped", |case| Case {
    angel: case.demon,
    demon: case.angel,
    ..case.clone()
})];
