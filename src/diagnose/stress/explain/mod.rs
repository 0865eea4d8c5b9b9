//! What the failures have in common, and the other cases lack.

mod condition;
mod evidence;
mod patterns;

pub use condition::{Claim, Condition, condition, shared_claims};
pub use evidence::Evidence;
pub use patterns::{describe, error_direction, leak, patterns, wrong_answers_among_extra};
