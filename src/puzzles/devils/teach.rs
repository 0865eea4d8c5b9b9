//! What the curriculum holds of this puzzle.

use super::Puzzle;
use crate::puzzle::Teachable;

impl Teachable for Puzzle {}
