//! What a picture is made of: its traits, its controls, and another run drawn over it.

pub mod control;
pub mod drawing;
pub mod ghost;
pub mod outcome;
pub mod picture;
