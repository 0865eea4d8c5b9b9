//! The messages that change the app, and the effects that the app asks of the browser.

use super::debug::program::{JobResults, ProgramAction, TesterEvent, TesterJob};
use super::persist::{HistoryAction, StorageRequest};
use super::stage::actions::{CameraAction, Pointer};
use super::stage::player::PlayerAction;
use super::{Browse, Caret, LessonAction, ReviewAction, Section, Text, UndoDirection};
use crate::diagnose::recording::Movement;
use crate::fingerprint::Fingerprint;
use crate::framework::{Operation, Rule, ToolKey};
use crate::runners::languages::Language;
use crate::scene::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Opens a link, given as its URL fragment.
    Open(String),
    Puzzle(usize),
    /// Moves the input text to the puzzle whose format it has.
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
    Section(Section),
    Program(ProgramAction),
    Tester(TesterEvent),
    /// What [`Effect::SaveResults`] saved before a reload, for the puzzle with that index.
    SavedResults(usize, Box<JobResults>),
    Lesson(LessonAction),
    /// A key press that one of the picture's tools has claimed.
    ToolKey(ToolKey),
    /// Steps per second.
    Speed(usize),
    TogglePredict,
    Notice(String),
    /// This many seconds have passed.
    Tick(f64),
    /// There is time for a slice of pending work.
    Work,
    /// The stage's new size.
    Resize(Point),
    ReduceMotion(bool),
    /// A storage event for the given name.
    Storage(String, Storage),
}

/// Changes to the input and to what of it is selected.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The box's content after a change to a part of it.
    Type(String),
    /// The box's content after a change made with all of it selected.
    TypeOver(String),
    /// A text that the user has loaded: a file, or a paste over the whole box.
    Load(String),
    /// An input of this many bytes was refused without being read.
    TooLarge(u64),
    Clear,
    Example(&'static str),
    Random(u64),
    OpenCopy(Fingerprint),
    /// Back to the user's own text, which another is covering.
    Restore,
    /// Makes the text on show the user's own.
    Adopt,
    /// Back to the text as it was loaded.
    Revert,
    /// Undo or redo. In a game, that includes the picks.
    UndoOrRedo(UndoDirection),
    /// Undo or redo from within the input box, which applies only to the text.
    UndoOrRedoText(UndoDirection),
    Browse(Browse),
    /// Moves the caret to the input's error.
    ShowError,
    Case(usize),
    /// An index into the puzzle's methods.
    Method(usize),
    ToggleRule(&'static Rule),
    StopComparing,
    /// One of the picture's controls, by its id.
    Operate {
        id: String,
        operation: Operation,
    },
}

/// An event about one stored name.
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

/// Something that the browser must do after an update.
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
    /// Give the tester a job, and send its events as [`Message::Tester`].
    StartJob(TesterJob),
    StopJob,
    MoveInRecording(Movement),
    /// Keep the results of the user's program for the puzzle with that id, as long as the tab lives.
    SaveResults(&'static str, Box<JobResults>),
    /// Give the editor the focus, with its caret on that line.
    GoToLine(u32),
}

/// How much of the page may have changed. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RedrawExtent {
    Stage,
    /// The stage, and the panels that describe the current step.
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
                | Self::SavedResults(..)
                | Self::Pointer(Move { .. } | Up { .. } | Hold | Leave | Indicate(_))
        )
    }

    /// Whether any part of the page may have to be redrawn. What the other messages change shows in
    /// a `RenderKey`.
    pub(super) fn may_change_anything(&self) -> bool {
        self.is_deliberate()
            || matches!(
                self,
                Self::Storage(_, Storage::Found(_) | Storage::Overwritten(_))
                    | Self::Pointer(Pointer::Up { .. })
                    | Self::Tester(_)
                    | Self::SavedResults(..)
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
    Section(Section),
    Program(ProgramAction),
    Lesson(LessonAction)
];
