//! The residual graph of the two flow methods.

pub mod arrows;
pub mod draw;
pub mod marks;
pub mod matrix;
pub mod strip;
