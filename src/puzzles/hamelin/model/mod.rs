//! The puzzle's model: parsing a case, solving it, and simulating it step by step.

pub mod city;
pub mod mistakes;
pub mod occupancy;
pub mod parse;
pub mod periods;
pub mod record;
pub mod resize;
pub mod solve;
pub mod steps;
pub mod trail;
pub mod travel;
pub mod walker;
