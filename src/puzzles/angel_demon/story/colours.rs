//! What each colour stands for in this puzzle.

use crate::scene::{Outline, Pen, Rect, Role, Symbol, Tint};

pub const ANGEL: Role = Role::Accent;
pub const FREE_ROUTE: Role = Role::Series1;
pub const REROUTING: Role = Role::Series2;
pub const ADDED_PAIR: Role = Role::Highlight;
pub const ENDS: Role = Role::Series3;
pub const CUT: Role = Role::Danger;
pub const BLOCKED: Role = Role::Danger;
pub const FLOW: Role = FREE_ROUTE;
pub const NEGATIVE_ARC: Role = REROUTING;
/// The colours of what a search has just found, of its tree, and of its distance labels.
pub const SEARCH: Role = Role::Accent;
pub const TREE: Role = Role::Ink;
pub const DISTANCE: Role = Role::Series4;
/// A path that a program has overlooked.
pub const OPEN_PATH: Role = SEARCH;
/// The side of the cut that node 0 is on.
pub const REACHED: Tint = Role::Accent.faded(0.08);
pub const REACHED_SYMBOL: Symbol = Symbol::Figure(|scene, at| {
    scene.fill(Outline::Rect(Rect::square(at, Symbol::SIZE), 4.0), REACHED.role.faded(0.22));
});

pub fn cut_pen() -> Pen {
    Pen::new(CUT, 2.0).dashed()
}

/// The colour of a route. None is red, which is reserved for the cut and the Demon.
pub fn route(index: usize) -> Role {
    const ROUTES: [Role; 6] =
        [Role::Series1, Role::Series2, Role::Highlight, Role::Accent, Role::Series4, Role::Series3];
    ROUTES[index % ROUTES.len()]
}
