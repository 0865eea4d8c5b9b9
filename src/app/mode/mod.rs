//! What the user is doing with a puzzle. There is one [`Mode`] at a time. It owns the state of that
//! activity, and decides on each input before the rest of the page sees it.

mod game;

use std::rc::Rc;

pub use self::game::{Game, GameChange};
use super::bookmark::Bookmark;
use super::debug::program::ProgramAction;
use super::document::Document;
pub use super::learn::lesson::{Lesson, LessonAction};
pub use super::learn::log::LessonLog;
pub use super::learn::quiz::Quiz;
use super::persist::{Entry, HistoryAction};
use super::{Change, Message, PlayerAction, Section};
use crate::framework::{Run, SidePanel};

#[derive(Default)]
pub enum Mode {
    #[default]
    Watch,
    Predict(Quiz),
    Game(Game),
    Lesson(Lesson, Box<SuspendedWork>),
    /// My program is open.
    Program {
        /// The run whose method the listing keeps showing. Set when the page has switched the stage
        /// to the first method, to draw the mistake of the user's program.
        listed: Option<Rc<dyn Run>>,
    },
}

/// The user's document and view, set aside while a lesson is open.
pub struct SuspendedWork {
    pub document: Document<Bookmark>,
    pub bookmark: Bookmark,
}

/// How the current mode treats a message.
pub enum Admission {
    Accept,
    /// The message is dropped, and the user is told why.
    Refuse(String),
    /// The message is about something else, so the mode ends before it is handled.
    Leave,
}

impl Mode {
    pub fn predict() -> Self {
        Self::Predict(Quiz::from_step(0))
    }

    pub fn program() -> Self {
        Self::Program { listed: None }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Self::Predict(quiz) = self { Some(quiz) } else { None }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Lesson(lesson, _) = self { Some(lesson) } else { None }
    }

    pub fn is_game(&self) -> bool {
        matches!(self, Self::Game(_))
    }

    /// Whether the editor is on show, so that a program may run.
    pub fn has_editor(&self) -> bool {
        match self {
            Self::Program { .. } => true,
            Self::Lesson(lesson, _) => lesson.part().side_panel == SidePanel::Program,
            _ => false,
        }
    }

    pub fn section(&self) -> Section {
        match self {
            Self::Watch | Self::Predict(_) | Self::Game(_) => Section::Watch,
            Self::Lesson(..) => Section::Learn,
            Self::Program { .. } => Section::Program,
        }
    }

    pub fn admit(&self, message: &Message) -> Admission {
        match (self, message) {
            (Self::Lesson(..), _) => self.admit_to_lesson(message),
            (Self::Game(game), Message::Player(play)) if *play != PlayerAction::Pause => {
                let side = game.side();
                Admission::Refuse(format!("A game has no steps. Esc or Play {side} ends it."))
            }
            (Self::Game(_), Message::Change(Change::Method(_))) => Admission::Leave,
            _ => Admission::Accept,
        }
    }

    fn admit_to_lesson(&self, message: &Message) -> Admission {
        use Change::{Operate, Revert, TooLarge, UndoOrRedo};
        match message {
            // A paste is easily made by accident, and would replace a text that is hidden.
            Message::Paste(_) | Message::Program(ProgramAction::Paste(_)) => {
                Admission::Refuse(if self.has_editor() {
                    "Nothing was pasted. Click in the editor to paste there.".into()
                } else {
                    "Nothing was pasted. Go to Watch to use an input of your own.".into()
                })
            }
            Message::Change(UndoOrRedo(_) | Operate { .. } | Revert | TooLarge(_)) => {
                Admission::Accept
            }
            Message::Program(_) if self.has_editor() => Admission::Accept,
            Message::History(HistoryAction::Restore(Entry::Program(..))) => Admission::Accept,
            Message::Change(_)
            | Message::History(HistoryAction::Restore(_))
            | Message::Program(_)
            | Message::Open(_)
            | Message::Puzzle(_)
            | Message::MoveInput
            | Message::Review(_)
            | Message::Section(Section::Watch | Section::Program) => Admission::Leave,
            _ => Admission::Accept,
        }
    }
}
