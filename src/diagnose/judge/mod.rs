//! Reading what a program has printed, and comparing that with the right answers.

pub mod format;
pub mod output;
