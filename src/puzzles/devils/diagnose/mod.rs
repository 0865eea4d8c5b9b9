//! Testing the user's program, and explaining why it is wrong.

pub mod contest;
pub mod facts;
pub mod generate;
pub mod mutants;
pub mod observe;
mod roles;
pub mod symptoms;
pub mod worst_cases;
