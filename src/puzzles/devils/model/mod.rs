//! The rules: reading a case, solving it, and its frames.

pub mod board;
pub mod mistakes;
pub mod parse;
pub mod piece;
pub mod solve;
pub mod steps;
