//! The state of a lesson, and that of Predict.

pub mod lesson;
pub mod log;
pub mod quiz;
#[cfg(test)]
mod tests;
