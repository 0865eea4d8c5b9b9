//! The puzzle's model: parsing a case, solving it, and simulating it step by step.

pub mod board;
pub mod mistakes;
pub mod parse;
pub mod piece;
pub mod solve;
pub mod starts;
pub mod steps;
