//! What a puzzle declares so that programs can be judged, and how two runs are compared.

pub mod contest;
pub mod divergence;
pub mod facts;
pub mod mutant;
pub mod observation;
pub mod rules;
