//! What each colour stands for in this puzzle.

use crate::scene::Role;

pub const LINE: Role = Role::Accent;
pub const LOOP: Role = Role::Highlight;
pub const JOIN: Role = Role::Highlight;
pub const NEAR_MISS: Role = Role::Success;
