//! The puzzle's model: parsing a case, solving it, and simulating it step by step.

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
