//! The input, and the controls that change it.

use std::rc::Rc;

use super::Panels;
use crate::app::App;
use crate::web::dom::id;
use crate::web::element::text;
use crate::web::files::MOST_EDITABLE_BYTES;
use crate::web::storage;
use crate::words::{counted, joined};

impl Panels {
    pub(super) fn input(&mut self, app: &App) {
        let (desk, about) = (app.desk(), app.desk().about());
        let own = text("option", "Your input").set("value", "").set("hidden", "");
        self.fill(
            "examples",
            std::iter::once(own)
                .chain(about.examples.iter().map(|example| text("option", example.name)))
                .collect(),
        );
        let example = about.examples.iter().find(|example| example.text == &*desk.text);
        id("examples").set("value", example.map_or("", |example| example.name));
        if self.text.replace(desk.text.clone()).is_none_or(|shown| !Rc::ptr_eq(&shown, &desk.text))
        {
            show_text(&desk.text);
        }
        id("input").attribute("aria-invalid", desk.is_stale.then_some("true"));
        id("error").text(desk.error.as_deref().unwrap_or_default());
        id("restore").show(desk.covers_own_text());
        id("undo").enable(desk.history.can_undo());
        id("redo").enable(desk.history.can_redo());
    }
}

/// A large text shows as its size and first lines.
fn show_text(text: &str) {
    let is_large = text.len() > MOST_EDITABLE_BYTES;
    id("input").show(!is_large).set("value", if is_large { "" } else { text });
    id("summary").show(is_large);
    if is_large {
        let fate = if storage::fits(text) {
            "edit here"
        } else {
            "edit here, or to keep once this tab closes"
        };
        id("summary-size").text(&format!("{}: too large to {fate}.", counted(text.len(), "byte")));
        let start = |line: &str| line[..line.floor_char_boundary(60)].to_owned();
        id("summary-start").text(&joined(text.lines().take(5).map(start), "\n"));
    }
}
