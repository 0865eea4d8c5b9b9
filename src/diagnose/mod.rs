//! Why a contestant's answer is wrong: judging an output, naming the mistake behind it, and
//! finding small inputs that tell mistakes apart.
//!
//! A *suspect* is a set of rules that a program may be following. A mistake is named by
//! narrowing the [`Suspects`] to those that print what the program prints.

mod diagnosis;
pub mod identify;
pub mod judge;
pub mod locate;
pub mod recording;
pub mod stress;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod trace;

pub use diagnosis::Diagnosis;
#[cfg(not(target_arch = "wasm32"))]
pub use diagnosis::Fault;
pub use identify::hunt::{Bug, Hunt, Round};
pub use identify::suspect::Suspect;
pub use identify::suspects::Suspects;
pub use judge::format::FormatError;
pub use judge::output::Output;
