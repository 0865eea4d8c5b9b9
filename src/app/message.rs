//! Everything that can happen to the page, and what the page can ask of the browser in return.

use super::debug::program::{ProgramAction, TesterEvent, TesterJob};
use super::persist::{HistoryAction, StorageRequest};
use super::stage::actions::{CameraAction, Pointer};
use super::stage::player::PlayerAction;
use super::{Browse, Caret, Fingerprint, LessonAction, ReviewAction, Text, UndoDirection};
use crate::framework::{Intent, Rule};
use crate::runners::languages::Language;
use crate::scene::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The fragment of an address.
    Open(String),
    Puzzle(usize),
    /// Takes the text in the box to the puzzle that it is an input of.
    MoveInput,
    /// A text that the user has pasted outside any field.
    Paste(String),
    Change(Change),
    Player(PlayerAction),
    Pointer(Pointer),
    Camera(CameraAction),
    Review(ReviewAction),
    History(HistoryAction),
    /// Shows the solution in a language, or with `None` the outline.
    Listing(Option<Language>),
    /// Opens or closes My program.
    ShowProgram(bool),
    Program(ProgramAction),
    Tester(TesterEvent),
    Lesson(LessonAction),
    /// A key that only a tool has a use for.
    Intend(Intent),
    /// Steps per second.
    Speed(usize),
    TogglePredict,
    Notice(String),
    /// So many seconds have passed.
    Tick(f64),
    /// There is time for a slice of pending work.
    Work,
    /// The stage has that size.
    Resize(Point),
    ReduceMotion(bool),
    /// News of what is stored under a name.
    Storage(String, Storage),
}

/// Changes to the input and to what of it is selected.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// What is now in the box, after a change to a part of it.
    Type(String),
    /// What is now in the box, after a change for which all of it was selected.
    TypeOver(String),
    /// A text that the user has brought: a file, or a paste over the whole box.
    Load(String),
    /// The same, of so many bytes that it was not even read.
    TooLarge(u64),
    Clear,
    Example(&'static str),
    Random(u64),
    OpenCopy(Fingerprint),
    /// Back to the user's own text, which another is covering.
    Restore,
    /// Makes the text that covers her own the new one.
    Adopt,
    /// Back to the text as it was loaded.
    Revert,
    /// Undo or redo. In a game, that includes the picks.
    UndoOrRedo(UndoDirection),
    /// The same from within the box, where it can only mean the text.
    UndoOrRedoText(UndoDirection),
    Browse(Browse),
    /// Leads to the place at which the input is refused.
    ShowError,
    Case(usize),
    /// An index into the puzzle's methods.
    Method(usize),
    ToggleRule(&'static Rule),
    StopComparing,
    /// One of the picture's controls, by its id, with its text if it has one.
    Operate(String, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Storage {
    /// The answer to [`StorageRequest::Read`].
    Found(Option<Text>),
    /// The answer to [`StorageRequest::Write`]: whether the browser has taken it.
    Written(bool),
    /// A [`StorageRequest::Write`] has overwritten this text, which it did not expect.
    Overwritten(Text),
    ChangedElsewhere,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Show(RedrawExtent),
    /// Send [`Message::Work`] when there is time.
    Work,
    Storage(StorageRequest),
    /// Ask the browser not to clear its storage of its own accord.
    AskForPersistence,
    /// Give the input's box the focus, with its caret there.
    PutCaret(Caret),
    /// Give the tester a job, and send [`Message::Tester`] with its news.
    StartJob(TesterJob),
    StopJob,
    /// Give the editor the focus, with its caret on that line.
    GoToLine(u32),
}

/// How much of the page may have changed. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RedrawExtent {
    Stage,
    /// What tells of the step on show.
    Step,
    Page,
}

impl Message {
    /// Whether the user did this on purpose, as opposed to time passing or a pointer drifting.
    pub(super) fn is_deliberate(&self) -> bool {
        use Pointer::{Hold, Indicate, Leave, Move, Up};
        !matches!(
            self,
            Self::Tick(_)
                | Self::Work
                | Self::Resize(_)
                | Self::ReduceMotion(_)
                | Self::Storage(..)
                | Self::Tester(_)
                | Self::Pointer(Move { .. } | Up { .. } | Hold | Leave | Indicate(_))
        )
    }
}

macro_rules! wrap_in_message {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$variant(message)
            }
        }
    )*};
}

wrap_in_message![
    Change(Change),
    Player(PlayerAction),
    Pointer(Pointer),
    Camera(CameraAction),
    Review(ReviewAction),
    History(HistoryAction),
    Program(ProgramAction),
    Lesson(LessonAction)
];
