//! The keyboard: what each key does, and the sheet that says so.

use super::{App, Change, Look, Message, Play, Pointer};
use crate::grid::Direction;
use crate::puzzle::Intent;

pub const ZOOM_STEP: f64 = 1.5;

/// The keys that press a button of the page are in `index.html`, as `data-key`.
pub const SHEET: &[(&str, &str)] = &[
    ("Space", "Play or pause"),
    ("← →", "One step back or forward"),
    ("PageUp PageDown", "The same, for a presenter’s clicker"),
    ("Home End", "First or last step"),
    ("[ ]", "Previous or next event"),
    ("G", "Type a step number"),
    ("< >", "Slower or faster"),
    ("+ − 0", "Zoom in, zoom out, fit"),
    ("F", "Full screen"),
    ("Ctrl+Z Ctrl+Shift+Z", "Undo and redo (⌘ on a Mac)"),
    ("Enter", "On the stage: show the cursor, then click what is under it"),
    ("← ↑ → ↓", "Move the cursor, or steer in Steer mode"),
    ("Shift+arrows", "Drag what is under the cursor"),
    ("Delete", "Remove what is under the cursor"),
    ("Esc", "Put the cursor away; leave Steer mode or a game"),
    ("?", "This sheet"),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// As in `KeyboardEvent.key`.
    pub name: &'a str,
    pub shift: bool,
    /// Ctrl, or ⌘.
    pub command: bool,
    pub is_on_stage: bool,
}

impl App {
    pub fn message_for(&self, key: Key<'_>) -> Option<Message> {
        if key.command {
            return match (key.name, key.shift) {
                ("z" | "Z", false) => Some(Change::Undo.into()),
                ("z" | "Z" | "y", _) => Some(Change::Redo.into()),
                _ => None,
            };
        }
        let arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
        let arrow = arrows
            .iter()
            .position(|&arrow| arrow == key.name)
            .map(|index| Direction::CLOCKWISE[index]);
        let is_asking = self.quiz.as_ref().is_some_and(|quiz| quiz.question.is_some());
        let has_cursor = key.is_on_stage && self.stage().has_cursor();
        let is_claimed = |intent| self.stage().picture().claims(intent).is_some();
        Some(match (key.name, arrow) {
            (_, Some(direction)) if is_claimed(Intent::Arrow(direction)) => {
                Message::Intend(Intent::Arrow(direction))
            }
            (_, Some(direction)) if has_cursor && key.shift => {
                Pointer::CursorDrag(direction).into()
            }
            (_, Some(direction)) if has_cursor => Pointer::CursorMove(direction).into(),
            ("Enter", _) if key.is_on_stage => Pointer::CursorTap.into(),
            ("Delete" | "Backspace", _) if is_claimed(Intent::Delete) => {
                Message::Intend(Intent::Delete)
            }
            ("Delete" | "Backspace", _) => Pointer::CursorRemove.into(),
            ("Escape", _) if is_claimed(Intent::Escape) => Message::Intend(Intent::Escape),
            ("Escape", _) => Pointer::CursorAway.into(),
            (" ", _) => Play::Toggle.into(),
            ("ArrowLeft" | "PageUp", _) => Play::Back.into(),
            // A clicker has no other way past a question.
            ("PageDown", _) if is_asking => Play::Guess(None).into(),
            ("ArrowRight" | "PageDown", _) => Play::Forward.into(),
            ("Home", _) => Play::First.into(),
            ("End", _) => Play::Last.into(),
            ("[", _) => Play::PreviousEvent.into(),
            ("]", _) => Play::NextEvent.into(),
            ("<", _) => Play::Speed(self.player.speed.saturating_sub(1)).into(),
            (">", _) => Play::Speed(self.player.speed + 1).into(),
            ("+" | "=", _) => Look::Zoom(ZOOM_STEP, None).into(),
            ("-", _) => Look::Zoom(ZOOM_STEP.recip(), None).into(),
            ("0", _) => Look::Fit.into(),
            _ => return None,
        })
    }
}
