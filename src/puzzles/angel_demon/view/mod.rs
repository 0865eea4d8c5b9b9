//! Drawing the puzzle, and the tools for editing it on the stage.

pub mod breach;
pub mod budget_chart;
pub mod formula;
pub mod game;
pub mod ghost;
pub mod graph;
pub mod graph_steps;
pub mod highlights;
pub mod layout;
pub mod legend;
pub mod matrix;
pub mod methods;
pub mod picture;
