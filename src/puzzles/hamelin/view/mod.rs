//! The picture, its tools, and the edits that they make.

pub mod draw;
pub mod edit;
pub mod ghost;
pub mod line;
pub mod picture;
pub mod pieces;
pub mod strips;
