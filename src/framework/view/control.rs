//! The buttons and fields that a picture adds to the page, as data.

use std::ops::RangeInclusive;

use crate::framework::{Outcome, Response};
use crate::grid::Direction;
use crate::scene::{Role, Target};
use crate::words::grouped;

/// How a control looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// Its element's id.
    pub id: String,
    pub place: ControlPlace,
    pub label: String,
    pub kind: Kind,
    pub is_shown: bool,
}

impl Widget {
    pub(crate) fn is_usable(&self) -> bool {
        self.is_shown && self.kind != Kind::Button { is_enabled: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlPlace {
    /// Under the input.
    Fields,
    /// Above the stage.
    Toolbar,
    /// In a corner of the stage.
    Overlay,
    /// Under the answer.
    Modes,
    /// In a card below those.
    Card,
    /// Beside the stage, under a heading.
    List(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Button {
        is_enabled: bool,
    },
    Toggle {
        is_on: bool,
    },
    Arrow(Direction),
    Number {
        value: u64,
        range: RangeInclusive<u64>,
    },
    Text {
        value: String,
        placeholder: &'static str,
        is_valid: bool,
    },
    /// Words that a screen reader hears when they change, with a `data-` attribute for scripts.
    Status {
        is_error: bool,
        data: Option<(&'static str, &'static str)>,
    },
    /// Pointing at it is pointing at its target on the stage.
    Entry {
        target: Target,
        role: Role,
    },
}

type Action<P, Edit> = Box<dyn FnOnce(&mut P, &str) -> Response<Edit>>;

/// A widget with what it does to a picture of type `P`.
pub struct Control<P, Edit> {
    pub(crate) widget: Widget,
    /// It gets the widget's text, if that has one.
    pub(crate) action: Action<P, Edit>,
}

impl<P, Edit> Control<P, Edit> {
    pub fn new(
        id: impl Into<String>,
        place: ControlPlace,
        label: impl Into<String>,
        kind: Kind,
    ) -> Self {
        let widget = Widget { id: id.into(), place, label: label.into(), kind, is_shown: true };
        Self { widget, action: Box::new(|_, _| Ok(Outcome::Done)) }
    }

    /// A field under the input, whose action only ever gets a number within its range.
    pub fn number(
        id: &str,
        label: &'static str,
        value: u64,
        range: RangeInclusive<u64>,
        action: impl FnOnce(u64) -> Response<Edit> + 'static,
    ) -> Self {
        let kind = Kind::Number { value, range: range.clone() };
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

    pub fn on_press(self, action: impl FnOnce(&mut P) -> Response<Edit> + 'static) -> Self {
        self.on_text(|picture, _| action(picture))
    }

    pub fn on_text(self, action: impl FnOnce(&mut P, &str) -> Response<Edit> + 'static) -> Self {
        Self { action: Box::new(action), ..self }
    }

    pub fn shown_if(mut self, is_shown: bool) -> Self {
        self.widget.is_shown = is_shown;
        self
    }
}
