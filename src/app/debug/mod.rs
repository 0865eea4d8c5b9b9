//! Finding the bug in a user's program: Check my output, Find my bug and My program.

pub mod attempt;
pub mod bug_hunt;
pub mod findings;
pub mod outputs;
pub mod program;
pub mod review;
pub mod reviewer;
#[cfg(test)]
mod tests;
