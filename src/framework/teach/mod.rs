//! What lessons and listings are made of.

pub mod array;
pub mod chapter;
pub mod code;
pub mod listing;
pub mod syntax;
pub mod task;
