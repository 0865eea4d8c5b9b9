//! Drawing the puzzle, and the tools for editing it on the stage.

pub mod columns;
pub mod curve;
pub mod draw;
pub mod duel;
pub mod emphasis;
pub mod game;
pub mod ghost;
pub mod graph_steps;
pub mod key;
pub mod layout;
pub mod lines;
pub mod map;
pub mod matrix;
pub mod methods;
pub mod picture;
pub mod placement;
pub mod ring;
pub mod tidy;
