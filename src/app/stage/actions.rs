//! What the user can do on the stage.

use crate::app::Device;
use crate::grid::Direction;
use crate::scene::{Point, Target};

/// Input from a mouse, a finger or the keyboard's cursor. Positions are in stage pixels. Each
/// finger has an id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down {
        id: i32,
        at: Point,
        device: Device,
        only_pans: bool,
    },
    Move {
        id: i32,
        at: Point,
        device: Device,
    },
    Up {
        id: i32,
    },
    /// The finger that is down has rested for a while.
    Hold,
    Cancel,
    Leave,
    /// What is pointed at in a list beside the stage.
    Indicate(Option<Target>),
    /// A tap at a pixel of the inset, whose size is `size`.
    TapInset {
        size: Point,
        at: Point,
    },
    /// Shows the keyboard's cursor, or taps what is under it.
    CursorTap,
    CursorMove(Direction),
    CursorDrag(Direction),
    CursorRemove,
    CursorAway,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraAction {
    /// A factor, and the pixel that stays put.
    Zoom(f64, Option<Point>),
    Fit,
    TogglePanning,
    Follow(bool),
}
