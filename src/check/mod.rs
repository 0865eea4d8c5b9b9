//! Why a contestant's answer is wrong: judging an output, naming the mistake behind it, and
//! finding small inputs that tell mistakes apart.
//!
//! A *suspect* is a set of rules that a program may be following. Everything here narrows a
//! list of suspects by comparing their outputs with the program's.

mod confirmation;
mod diagnosis;
mod format;
mod hunt;
mod output;
mod probes;
pub mod source;
pub mod stress;
mod suspects;
pub mod trace;

pub use diagnosis::{Diagnosis, Fault};
pub use format::FormatError;
pub use hunt::{Bug, Hunt, Round};
pub use output::Output;
pub use probes::random_input;
pub use suspects::Suspect;
