//! The puzzle and its steps in words.

pub mod about;
pub mod argument;
pub mod colours;
pub mod methods;
pub mod named;
pub mod narrate;
