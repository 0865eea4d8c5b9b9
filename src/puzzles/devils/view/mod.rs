//! The picture, its tools, and the edits that they make.

pub mod draw;
pub mod edit;
pub mod fates;
pub mod ghost;
pub mod huddle;
pub mod picture;
pub mod pieces;
pub mod trail;
