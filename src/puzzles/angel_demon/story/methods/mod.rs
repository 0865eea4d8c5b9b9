//! The steps of the two flow methods in words.

pub mod explain;
pub mod narrate;
