//! The lesson, its tasks, and the link from each step to the solution's code.

pub mod code;
pub mod lesson;
pub mod tasks;
