//! The keyboard: what each key does, and the sheet that says so.

use super::debug::program::{JobKind, ProgramAction};
use super::{App, CameraAction, Change, Message, PlayerAction, Pointer, UndoDirection};
use crate::diagnose::recording::{self, Movement};
use crate::framework::ToolKey;
use crate::grid::Direction;

pub const ZOOM_STEP: f64 = 1.5;

/// The rows of the Keys dialog. Keys that press a button are in `index.html`, as `data-key`.
pub const SHEET: &[(&str, &str)] = &[
    ("Space", "Play or pause"),
    ("← →", "One step back or forward; with Shift, ten"),
    ("PageUp PageDown", "The same, for a presenter’s clicker; with Shift, a hundred"),
    ("Home End", "First or last step"),
    ("[ ]", "Previous or next event"),
    ("G", "Type a step number"),
    ("< >", "Slower or faster"),
    ("+ − 0", "Zoom in, zoom out, fit"),
    ("F", "Full screen"),
    ("Ctrl+Z Ctrl+Shift+Z", "Undo and redo an edit, or a pick in a game (⌘ on a Mac)"),
    ("Ctrl+Enter", "In My program: test it"),
    ("↑ ↓", "In Step through it: one line back or forward; with Shift, over a call"),
    ("O", "In Step through it: out of the call"),
    ("Ctrl+.", "In Step through it: to the next visit of the caret’s line"),
    ("Enter", "On the stage: show the cursor, then click what is under it"),
    ("← ↑ → ↓", "Move the cursor, or steer"),
    ("Shift+arrows", "Drag what is under the cursor"),
    ("Delete", "Remove what is under the cursor, or the last pick"),
    ("Esc", "Close a menu; leave a tool or a game; put the cursor away"),
    ("?", "This sheet"),
];

/// A key as the browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// `KeyboardEvent.key`: the character typed, or the key's name.
    pub key: &'a str,
    /// `KeyboardEvent.code`: the key's physical position.
    pub code: &'a str,
    pub shift: bool,
    /// Ctrl, or ⌘.
    pub control: bool,
    /// Alt or Option.
    pub alt: bool,
    pub is_on_stage: bool,
    pub is_in_input: bool,
    pub is_on_recording_scrubber: bool,
}

impl KeyPress<'_> {
    /// The key's name in lower case. A non-ASCII letter is mapped to the US layout's key in its
    /// place.
    pub fn name(self) -> String {
        let is_foreign = !self.key.is_ascii() && !self.alt;
        let name = match (self.code, self.shift) {
            _ if !is_foreign => self.key,
            ("BracketLeft", _) => "[",
            ("BracketRight", _) => "]",
            ("Comma", true) => "<",
            ("Period", true) => ">",
            (code, _) => code.strip_prefix("Key").unwrap_or(self.key),
        };
        name.to_ascii_lowercase()
    }

    /// Whether the key is a command such as undo. AltGr is not, though Windows reports it as
    /// Ctrl+Alt.
    pub fn is_command(self) -> bool {
        self.control && !self.alt
    }

    /// Whether the key is an Alt shortcut of the browser's. Punctuation is not, since many layouts
    /// need Option or AltGr to type it.
    pub fn is_for_browser(self) -> bool {
        self.alt && !matches!(self.key.as_bytes(), [sign] if sign.is_ascii_punctuation())
    }
}

/// The key's movement through a recording. Only the recording's own scrubber takes the keys that
/// otherwise move the stage.
fn movement_for(name: &str, key: KeyPress<'_>) -> Option<Movement> {
    let step = if key.shift { Movement::Over } else { Movement::Line };
    Some(match (name, key.is_on_recording_scrubber) {
        ("arrowup", _) | ("arrowleft", true) => step(recording::Direction::Back),
        ("arrowdown", _) | ("arrowright", true) => step(recording::Direction::Forward),
        ("home", true) => Movement::To(0),
        ("end", true) => Movement::To(usize::MAX),
        _ => return None,
    })
}

pub fn message_for(app: &App, key: KeyPress<'_>) -> Option<Message> {
    let name = key.name();
    if key.is_command() {
        let undo_or_redo =
            if key.is_in_input { Change::UndoOrRedoText } else { Change::UndoOrRedo };
        return match (&*name, key.shift) {
            ("z", false) => Some(undo_or_redo(UndoDirection::Undo).into()),
            ("z" | "y", _) => Some(undo_or_redo(UndoDirection::Redo).into()),
            ("enter", _) if app.shows_editor() => Some(ProgramAction::Start(JobKind::Test).into()),
            _ => None,
        };
    }
    let stage = app.workspace().stage();
    let arrow =
        Direction::CLOCKWISE.into_iter().find(|direction| name == format!("arrow{direction}"));
    let has_cursor = key.is_on_stage && stage.has_cursor();
    let tool_key = match &*name {
        "delete" | "backspace" => Some(ToolKey::Delete),
        "escape" => Some(ToolKey::Escape),
        _ => arrow.map(ToolKey::Arrow),
    };
    if let Some(tool_key) = tool_key.filter(|&tool_key| app.workspace().claims(tool_key)) {
        return Some(Message::ToolKey(tool_key));
    }

    if app.workspace().recording().is_some()
        && !has_cursor
        && let Some(movement) = movement_for(&name, key)
    {
        return Some(ProgramAction::MoveInRecording(movement).into());
    }

    let stride = |with_shift| if key.shift { with_shift } else { 1 };
    let speed = app.pace().speed;
    Some(match (&*name, arrow) {
        (_, Some(direction)) if has_cursor && key.shift => Pointer::CursorDrag(direction).into(),
        (_, Some(direction)) if has_cursor => Pointer::CursorMove(direction).into(),
        ("enter", _) if key.is_on_stage => Pointer::CursorTap.into(),
        ("delete" | "backspace", _) if has_cursor => Pointer::CursorRemove.into(),
        ("escape", _) => Pointer::CursorAway.into(),
        (" ", _) => PlayerAction::Toggle.into(),
        ("arrowleft", _) => PlayerAction::Back(stride(10)).into(),
        ("arrowright", _) => PlayerAction::Forward(stride(10)).into(),
        ("pageup", _) => PlayerAction::Back(stride(100)).into(),
        ("pagedown", _) => PlayerAction::Forward(stride(100)).into(),
        ("home", _) => PlayerAction::Seek(0).into(),
        ("end", _) => PlayerAction::Last.into(),
        ("[", _) => PlayerAction::PreviousEvent.into(),
        ("]", _) => PlayerAction::NextEvent.into(),
        ("<", _) => Message::Speed(speed - 1),
        (">", _) => {
            Message::Speed(app.speeds().into_iter().find(|&faster| faster > speed).unwrap_or(speed))
        }
        ("+" | "=", _) => CameraAction::Zoom(ZOOM_STEP, None).into(),
        ("-", _) => CameraAction::Zoom(ZOOM_STEP.recip(), None).into(),
        ("0", _) => CameraAction::Fit.into(),
        _ => return None,
    })
}
