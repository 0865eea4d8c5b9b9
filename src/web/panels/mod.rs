//! Everything on the page that is not a canvas, as a function of the [`App`].

mod answer;
mod code;
mod controls;
mod history;
mod input;
mod lesson;
mod player;
mod program;
mod review;
mod story;

pub use history::HISTORY_BUTTONS;
pub use input::menu_choice;

use super::dom::{self, Handle, id};
use super::element::{Action, El, action_at, button, el, patch, text};
use crate::app::{App, Message, RedrawExtent, Workspace, keys};

#[derive(Default)]
pub struct Panels {
    /// The elements whose children come from a tree, and the tree that each shows.
    regions: Vec<(&'static str, Handle, Vec<El>)>,
    input_box: input::InputBox,
    followed: code::Followed,
    /// The lesson's chapter that is on show.
    chapter: Option<crate::framework::PartIndex>,
}

impl Panels {
    pub fn show(&mut self, app: &App, extent: RedrawExtent, is_loading: bool) {
        if extent == RedrawExtent::Page {
            self.frame(app, is_loading);
            self.input(app);
            self.answer(app);
            self.review(app);
            self.program(app);
            self.history(app);
            self.methods(app);
            self.camera_and_speed(app);
        }
        self.controls(app);
        self.player(app);
        self.story(app);
        self.lesson(app);
    }

    pub fn action_at(&self, target: &Handle) -> Option<Action> {
        self.regions
            .iter()
            .find_map(|(_, parent, children)| action_at(parent, children, target))
            .cloned()
    }

    fn fill(&mut self, name: &'static str, children: Vec<El>) {
        let index = self.regions.iter().position(|region| region.0 == name).unwrap_or_else(|| {
            self.regions.push((name, id(name), Vec::new()));
            self.regions.len() - 1
        });
        let (_, parent, shown) = &mut self.regions[index];
        patch(parent, shown, &children);
        *shown = children;
    }

    /// The bar along the top, and the two dialogs that only show text.
    fn frame(&mut self, app: &App, is_loading: bool) {
        let about = app.workspace().about();
        let is_busy = is_loading || app.workspace().is_behind();
        id("busy").show(is_busy);
        dom::root().flag("data-embedded", app.is_embedded()).flag("data-busy", is_busy);
        id("title").text(&format!("{} · Angelstep", about.title));
        id("notice").text(app.notice());
        id("predict").press(app.workspace().mode().quiz().is_some());
        let puzzle = app.workspace().puzzle();
        id("learn").show(puzzle.lessons().is_some());
        id("open-program").show(puzzle.diagnostics().is_some());
        id("random").show(puzzle.diagnostics().is_some());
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

        id("rules-title").text(about.title);
        let paragraphs = about.rules.iter().map(|&(lead, body)| led(lead, body));
        self.fill("rules-text", paragraphs.chain([text("p", about.credit).class("dim")]).collect());
        let key_caps =
            |keys: &str| el("dt").with(Vec::from_iter(keys.split(' ').map(|key| text("kbd", key))));
        self.fill(
            "key-list",
            keys::SHEET
                .iter()
                .flat_map(|&(keys, effect)| [key_caps(keys), text("dd", effect)])
                .collect(),
        );
    }
}

/// As much of a text as anyone reads in a panel.
fn start_of(text: &str) -> String {
    const MAX_SHOWN_BYTES: usize = 10_000;
    let shown = &text[..text.floor_char_boundary(MAX_SHOWN_BYTES)];
    [shown.trim_end(), if shown.len() < text.len() { "…" } else { "" }].concat()
}

/// A paragraph with a bold opening.
fn led(lead: &str, body: &str) -> El {
    el("p").with(led_phrases(lead, body))
}

fn led_phrases(lead: &str, body: &str) -> Vec<El> {
    [vec![text("strong", lead), text("span", " ")], phrases(body)].concat()
}

/// A text in which neither a cell such as (2, 5) nor a pair such as 0–9 breaks across lines.
fn phrases(body: &str) -> Vec<El> {
    let mut phrases = Vec::new();
    let mut words = body.split_inclusive(' ');
    let mut plain = String::new();
    while let Some(word) = words.next() {
        if !word.starts_with('(') && !word.contains('–') {
            plain += word;
            continue;
        }
        let whole =
            [word, if word.starts_with('(') { words.next().unwrap_or_default() } else { "" }]
                .concat();
        let (whole, space) = whole.split_at(whole.trim_end().len());
        phrases.extend([
            text("span", std::mem::replace(&mut plain, space.into())),
            text("span", whole).class("whole"),
        ]);
    }
    phrases.push(text("span", plain));
    phrases
}
