//! Drawing the puzzle, and the tools for editing it on the stage.

pub mod draw;
pub mod edit;
pub mod ghost;
pub mod overlap;
pub mod picture;
pub mod pieces;
pub mod start_marks;
pub mod trail;
