//! The rules: reading a case, solving it, and its frames.

pub mod city;
pub mod mistakes;
pub mod parse;
pub mod periods;
pub mod record;
pub mod resize;
pub mod solve;
pub mod steps;
pub mod trail;
pub mod travel;
pub mod walker;
pub mod whereabouts;
