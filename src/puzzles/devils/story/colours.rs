//! What each colour stands for in this puzzle.

use crate::scene::Role;

pub const ANGEL: Role = Role::Accent;
pub const OGRE: Role = Role::Series3;
pub const XILL: Role = Role::Series2;
pub const ZAHHAK: Role = Role::Series1;
