//! Everything that can happen to the page.

use super::Device;
use crate::grid::Direction;
use crate::puzzle::{Intent, Rule, Rules};
use crate::scene::{Point, Target};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The fragment of an address.
    Open(String),
    Puzzle(usize),
    Change(Change),
    Play(Play),
    Pointer(Pointer),
    Look(Look),
    Review(Review),
    /// A key that only a tool has a use for.
    Intend(Intent),
    Notice(String),
    /// The stage has that size.
    Resize(Point),
    ReduceMotion(bool),
}

/// Changes to the input, the rules, or a game against the user.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The textarea's new text.
    Type(String),
    /// Another text altogether: a file, an example.
    Load(String),
    /// A file or a paste of that many bytes, which was not even read.
    TooLarge(u64),
    Random(u64),
    /// Back to the user's own text, after a link has covered it.
    Restore,
    Undo,
    Redo,
    Case(usize),
    ToggleRule(&'static Rule),
    StopComparing,
    /// One of the picture's controls, by its id, with its text if it has one.
    Operate(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    First,
    Back,
    Toggle,
    Forward,
    Last,
    PreviousEvent,
    NextEvent,
    Seek(usize),
    /// An index into [`super::SPEEDS`].
    Speed(usize),
    /// So many seconds have passed.
    Tick(f64),
    TogglePredict,
    /// An index into the open question's options, or none to just see the outcome.
    Guess(Option<usize>),
}

/// Pixels are the stage's own. Each finger has an id.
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
    /// A pixel of the inset, which has that size.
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
pub enum Look {
    /// A factor, and the pixel that stays put.
    Zoom(f64, Option<Point>),
    Fit,
    TogglePanning,
    Follow(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    Output(String),
    /// Goes to where a run by these rules leaves the right one.
    ShowDivergence(usize, Rules),
    ShowStep {
        case: usize,
        step: usize,
    },
    ShowExample(&'static Rule),
    StartHunt,
    AnswerHunt(String),
    /// Loads the input that the hunt ended on, with the program's output.
    OpenFinding,
}

impl Message {
    /// Whether the user did this on purpose, as opposed to time passing or a pointer drifting.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Play(Play::Tick(_))
                | Self::Resize(_)
                | Self::ReduceMotion(_)
                | Self::Pointer(
                    Pointer::Move { .. }
                        | Pointer::Up { .. }
                        | Pointer::Hold
                        | Pointer::Leave
                        | Pointer::Indicate(_)
                )
        )
    }
}

macro_rules! wrap_in_message {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$kind(message)
            }
        }
    )*};
}

wrap_in_message![Change, Play, Pointer, Look, Review];
