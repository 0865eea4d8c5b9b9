//! The buttons and fields that a picture adds to the page, as data.

use std::ops::RangeInclusive;

use crate::framework::{Outcome, Response};
use crate::grid::Direction;
use crate::scene::{Role, Target};
use crate::words::grouped;

/// The appearance of a control, without its action.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// The id of the control's HTML element.
    pub id: String,
    /// Where on the page the control appears.
    pub place: ControlPlace,
    /// The control's caption, or the text of a status.
    pub label: String,
    /// The type of control, with its current state.
    pub kind: WidgetKind,
    /// Whether the control is visible. A hidden control cannot be operated.
    pub is_shown: bool,
}

impl Widget {
    pub(crate) fn is_usable(&self) -> bool {
        self.is_shown && self.kind != WidgetKind::Button { is_enabled: false }
    }
}

/// The area of the page in which a control appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlPlace {
    /// In the input's Edit menu.
    Fields,
    /// Above the stage.
    Toolbar,
    /// In the View menu above the stage.
    ViewMenu,
    /// In a corner of the stage.
    Overlay,
    /// Under the answer.
    Modes,
    /// In a card below the `Modes` controls.
    Card,
    /// Beside the stage, under the given heading.
    List(&'static str),
}

/// The type of a control, with its current state.
#[derive(Clone, Debug, PartialEq)]
pub enum WidgetKind {
    /// A push button.
    Button {
        /// Whether the button can be pressed.
        is_enabled: bool,
    },
    /// A button that switches something on and off.
    Toggle {
        /// Whether it is switched on.
        is_on: bool,
    },
    /// A button that shows an arrow. Its label is for screen readers.
    Arrow(Direction),
    /// A field for a whole number.
    Number {
        /// The current number.
        value: u64,
        /// The numbers that are allowed.
        range: RangeInclusive<u64>,
    },
    /// A field for text.
    Text {
        /// The current text.
        value: String,
        /// The sample text that is shown while the field is empty.
        placeholder: &'static str,
        /// Whether the current text is acceptable.
        is_valid: bool,
    },
    /// A message that screen readers announce when it changes.
    Status {
        /// Whether the message reports an error.
        is_error: bool,
        /// The name and the value of a `data-` attribute, for scripts.
        data: Option<(&'static str, &'static str)>,
    },
    /// A list entry. Pointing at it has the same effect as pointing at its target on the stage.
    Entry {
        /// The target that the entry stands for.
        target: Target,
        /// The entry's colour.
        role: Role,
    },
}

/// What the user has done with a control.
#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// A press of a button.
    Press,
    /// A new text in a field.
    SetText(String),
}

type Action<P, Edit> = Box<dyn FnOnce(&mut P, Operation) -> Response<Edit>>;

/// A widget, together with its action on a picture of type `P`.
pub struct Control<P, Edit> {
    pub(crate) widget: Widget,
    pub(crate) action: Action<P, Edit>,
}

impl<P, Edit> Control<P, Edit> {
    /// A visible control that does nothing until it is given an action.
    pub fn new(
        id: impl Into<String>,
        place: ControlPlace,
        label: impl Into<String>,
        kind: WidgetKind,
    ) -> Self {
        let widget = Widget { id: id.into(), place, label: label.into(), kind, is_shown: true };
        Self { widget, action: Box::new(|_, _| Ok(Outcome::Done)) }
    }

    /// A number field under the input. `action` is called only with a number in `range`; any other
    /// text is refused with a message.
    pub fn number(
        id: &str,
        label: &'static str,
        value: u64,
        range: RangeInclusive<u64>,
        action: impl FnOnce(u64) -> Response<Edit> + 'static,
    ) -> Self {
        let kind = WidgetKind::Number { value, range: range.clone() };
        Self::new(id, ControlPlace::Fields, label, kind).on_text(move |_, text| {
            match (text.trim().parse(), *range.start(), *range.end()) {
                (Ok(number), ..) if range.contains(&number) => action(number),
                (_, least, u64::MAX) => {
                    Err(format!("{label} must be a whole number, at least {least}."))
                }
                (_, least, most) => Err(format!(
                    "{label} must be a whole number from {least} to {}.",
                    grouped(most)
                )),
            }
        })
    }

    /// Sets the action for a press of the control.
    pub fn on_press(self, action: impl FnOnce(&mut P) -> Response<Edit> + 'static) -> Self {
        self.on(|picture, operation| match operation {
            Operation::Press => action(picture),
            Operation::SetText(_) => Ok(Outcome::Done),
        })
    }

    /// Sets an action that receives the control's text.
    pub fn on_text(self, action: impl FnOnce(&mut P, &str) -> Response<Edit> + 'static) -> Self {
        self.on(|picture, operation| match operation {
            Operation::SetText(text) => action(picture, &text),
            Operation::Press => Ok(Outcome::Done),
        })
    }

    fn on(self, action: impl FnOnce(&mut P, Operation) -> Response<Edit> + 'static) -> Self {
        Self { action: Box::new(action), ..self }
    }

    /// Shows the control only if `is_shown` is true.
    pub fn shown_if(mut self, is_shown: bool) -> Self {
        self.widget.is_shown = is_shown;
        self
    }
}
