//! Finds what the failures have in common, and the passing cases lack.
//!
//! A *pattern* describes the failures' output or size. A *condition* is one or two of the puzzle's
//! facts. Either must hold for every failure, also for those met while shrinking, which no tally
//! counts. Each fact of a condition must also be too rare among the passing cases for luck to
//! explain that all failures have it.
//!
//! A negation such as "the ogre does not strike" points at no code. So it can only be a condition's
//! second part, unless the fact is marked `is_informative_when_false`.

mod condition;
mod evidence;
mod patterns;

pub use condition::{Claim, Condition, condition, shared_claims};
pub use evidence::Evidence;
pub use patterns::{describe, error_direction, leak, patterns, wrong_answers_among_extra};
