//! The picture, its tools, and the edits that they make.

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
