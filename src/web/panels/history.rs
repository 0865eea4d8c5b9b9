//! The History dialog, and the buttons that open it.

use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Panels, start_of};
use crate::app::App;
use crate::app::persist::{Entry, HistoryAction, HistoryItem, MAX_ENTRIES, TextKind};
use crate::web::dom::id;
use crate::web::element::{El, button, text};

/// Each kind of text, with the id of the button that opens its history, and its name in the plural.
pub const HISTORY_BUTTONS: [(TextKind, &str, &str); 4] = [
    (TextKind::Input, "input-history", "inputs"),
    (TextKind::Output, "output-history", "outputs"),
    (TextKind::Program, "program-history", "programs"),
    (TextKind::Hunt, "search-history", "searches"),
];

impl Panels {
    pub(super) fn history(&mut self, app: &App) {
        let workspace = app.workspace();
        let browser = workspace.history_browser();
        for (kind, button, plural) in HISTORY_BUTTONS {
            id(button).show(workspace.history().of(kind).next().is_some());
            if browser.kind() == Some(kind) {
                id("history-title").text(&format!("History of your {plural}"));
                let limit = format!(
                    "This browser keeps the newest {MAX_ENTRIES}. Restoring one loses nothing."
                );
                id("history-limit").text(&limit);
            }
        }

        let entries = browser.kind().into_iter().flat_map(|kind| workspace.history().of(kind));
        self.fill("history-list", entries.map(|listed| row(listed, browser.selected())).collect());
        let preview = workspace.history_preview();
        id("history-preview").text(&preview.as_deref().map(start_of).unwrap_or_default());
        id("history-restore").enable(preview.is_some());

        let dialog: HtmlDialogElement = id("history-dialog").clone().unchecked_into();
        match (browser.kind(), dialog.open()) {
            (Some(_), false) => dialog.show_modal().expect("the dialog is closed"),
            (None, true) => dialog.close(),
            _ => {}
        }
    }
}

fn row(listed: &HistoryItem, selected: Option<Entry>) -> El {
    let kind = match listed.entry {
        Entry::Program(draft, _) if draft.is_experiment => {
            Some(format!("Copy of the {} solution", draft.language.name()))
        }
        Entry::Program(draft, _) => Some(draft.language.name().to_owned()),
        _ => None,
    };
    let label = Some(listed.label.clone()).filter(|label| !label.is_empty());
    let name = Vec::from_iter(kind.into_iter().chain(label)).join(", ");
    let time = listed.time.map_or("Some time ago".to_owned(), |time| {
        let date = Date::new(&(time as f64).into());
        date.to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED).into()
    });
    button("", HistoryAction::Select(listed.entry))
        .set_if(selected == Some(listed.entry), "aria-current", "true")
        .with([text("span", name), text("small", time)])
}
