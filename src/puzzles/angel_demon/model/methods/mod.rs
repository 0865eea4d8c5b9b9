//! The steps of the two flow methods.

pub mod frame;
pub mod max_flow;
pub mod min_cost_flow;
pub mod residual;
pub mod steps;
