//! The puzzle and its steps in words.

pub mod about;
pub mod argument;
pub mod methods;
pub mod named;
pub mod narrate;
