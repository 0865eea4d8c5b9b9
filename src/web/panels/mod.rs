//! Everything on the page that is not a canvas, as a function of the [`App`].

mod answer;
mod code;
mod controls;
mod frame;
mod history;
mod input;
mod lesson;
mod player;
mod program;
mod recording;
mod review;
mod searches;
mod story;
mod task;

pub use history::HISTORY_BUTTONS;
pub use input::menu_choice;

use super::dom::{Handle, id};
use super::element::{Action, El, action_at, el, patch, text};
use crate::app::{App, RedrawExtent};
use crate::framework::PartIndex;

#[derive(Default)]
pub struct Panels {
    /// The elements whose children come from a tree, and the tree that each shows.
    regions: Vec<(&'static str, Handle, Vec<El>)>,
    input_box: input::InputBox,
    followed: code::Followed,
    /// The lesson's part that is on show.
    part: Option<PartIndex>,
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
        // The lesson chooses its layout, in which the story then measures the listing.
        self.lesson(app);
        self.story(app);
    }

    pub fn action_at(&self, target: &Handle) -> Option<Action> {
        self.regions
            .iter()
            .find_map(|(_, parent, children)| action_at(parent, children, target))
            .cloned()
    }

    /// Makes the element with that id show `children`. Returns whether they have changed.
    fn fill(&mut self, name: &'static str, children: Vec<El>) -> bool {
        let index = self.regions.iter().position(|region| region.0 == name).unwrap_or_else(|| {
            self.regions.push((name, id(name), Vec::new()));
            self.regions.len() - 1
        });
        let (_, parent, shown) = &mut self.regions[index];
        patch(parent, shown, &children);
        std::mem::replace(shown, children) != *shown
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

/// A text in which a cell such as (2, 5), an answer such as “5 2” and a pair such as 0–9 each stay
/// on one line.
fn phrases(body: &str) -> Vec<El> {
    let mut phrases = Vec::new();
    let mut words = body.split_inclusive(' ');
    let mut plain = String::new();
    while let Some(word) = words.next() {
        let is_number = |rest: &str| rest.parse::<i64>().is_ok();
        let opens_answer = word.trim_end().strip_prefix('“').is_some_and(is_number);
        let takes_next = word.starts_with('(') || opens_answer;
        if !takes_next && !word.contains('–') {
            plain += word;
            continue;
        }
        let whole = [word, if takes_next { words.next().unwrap_or_default() } else { "" }].concat();
        let (whole, space) = whole.split_at(whole.trim_end().len());
        phrases.extend([
            text("span", std::mem::replace(&mut plain, space.into())),
            text("span", whole).class("whole"),
        ]);
    }
    phrases.push(text("span", plain));
    phrases
}
