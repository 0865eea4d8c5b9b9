//! The lesson, its tasks, and the code in step.

pub mod code;
pub mod lesson;
pub mod tasks;
