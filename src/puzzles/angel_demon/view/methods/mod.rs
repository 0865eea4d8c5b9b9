//! The residual graph of the two flow methods.

pub mod arrows;
pub mod draw;
pub mod highlights;
pub mod matrix;
pub mod strip;
