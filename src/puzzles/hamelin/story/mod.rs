//! The puzzle and its steps in words.

pub mod about;
pub mod colours;
pub mod narrate;
