//! The rules: reading a case, solving it, and its frames.

pub mod edit;
pub mod flow;
pub mod graph;
pub mod max_flow;
pub mod methods;
pub mod mistakes;
pub mod parse;
pub mod plan;
pub mod price;
pub mod solve;
pub mod steps;
