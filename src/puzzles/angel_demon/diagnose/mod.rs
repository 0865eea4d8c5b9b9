//! What it takes to judge a program, and to say why it is wrong.

pub mod contest;
pub mod facts;
pub mod generate;
pub mod ledger;
pub mod mutants;
pub mod observe;
pub mod symptoms;
pub mod worst_cases;
