//! Naming the known mistake that a program makes.

pub mod confirmation;
pub mod hunt;
pub mod inputs;
pub mod suspect;
