//! Drawing the puzzle, and the tools for editing it on the stage.

pub mod draw;
pub mod edit;
pub mod ghost;
pub mod line;
pub mod picture;
pub mod pieces;
pub mod queue_and_path;
