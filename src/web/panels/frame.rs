//! The page's frame: the layout, the header, and the texts that describe the puzzle and the keys.

use super::{Panels, led};
use crate::app::{App, Message, Section, Workspace, keys};
use crate::web::dom::{self, id};
use crate::web::element::{button, el, text};
use crate::web::presenting;

/// Each section, with the id of its button in the header.
const SECTIONS: [(Section, &str); 3] =
    [(Section::Watch, "watch"), (Section::Learn, "learn"), (Section::Program, "open-program")];

impl Panels {
    pub(super) fn frame(&mut self, app: &App, is_loading: bool) {
        let is_busy = is_loading || app.workspace().is_behind();
        id("busy").show(is_busy);
        id("notice").text(app.notice());
        dom::root()
            .attribute("data-layout", Some(layout(app)))
            .flag("data-embedded", app.is_embedded())
            .flag("data-busy", is_busy);
        self.header(app);
        self.descriptions(app);
    }

    fn header(&mut self, app: &App) {
        let about = app.workspace().about();
        id("title").text(&format!("{} · Angelstep", about.title));
        let tabs = app.workspaces().iter().map(Workspace::about).enumerate().map(|(index, tab)| {
            let names = [
                text("span", tab.title).class("wide"),
                text("span", tab.short_title).class("narrow"),
            ];
            button("", Message::Puzzle(index))
                .set_if(tab.id == about.id, "aria-current", "page")
                .with(names)
        });
        self.fill("tabs", tabs.collect());
        for (section, name) in SECTIONS {
            let current = (section == app.section()).then_some("page");
            id(name).show(app.has_section(section)).attribute("aria-current", current);
        }
        id("sections").show(app.has_section(Section::Learn) || app.has_section(Section::Program));
    }

    fn descriptions(&mut self, app: &App) {
        let about = app.workspace().about();
        id("puzzle-question").text(about.question);
        id("puzzle-summary").text(about.summary);
        id("rules-title").text(about.title);
        let paragraphs = about.rules.iter().map(|&(lead, body)| led(lead, body));
        self.fill("rules-text", paragraphs.chain([text("p", about.credit).class("dim")]).collect());

        let key_caps =
            |keys: &str| el("dt").with(Vec::from_iter(keys.split(' ').map(|key| text("kbd", key))));
        let rows =
            keys::SHEET.iter().flat_map(|&(keys, effect)| [key_caps(keys), text("dd", effect)]);
        self.fill("key-list", rows.collect());
    }
}

/// The name of the style sheet in `www/layouts` that arranges the panels.
fn layout(app: &App) -> &'static str {
    match app.section() {
        Section::Learn => "lesson",
        _ if app.is_embedded() || presenting::is_on() => "stage",
        Section::Program => "program",
        Section::Watch => "watch",
    }
}
