//! Names the known mistake that a program makes.
//!
//! The check of one output, Find my bug and the stress test all start with every suspect, and
//! narrow that set by what the program prints. They differ in how many inputs they can ask for.

mod confirmation;
pub mod hunt;
pub mod inputs;
pub mod suspect;
pub mod suspects;
