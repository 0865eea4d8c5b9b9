//! Everything on the page that is not a canvas, as a function of the [`App`].

mod answer;
mod input;
mod player;
mod review;
mod story;

use std::rc::Rc;

use super::dom::{self, Handle, id};
use super::element::{Action, El, action_at, button, el, patch, text};
use crate::app::{App, Message, keys};

#[derive(Default)]
pub struct Panels {
    /// The elements whose children come from a tree, and the tree that each shows.
    regions: Vec<(&'static str, Handle, Vec<El>)>,
    /// The text that the input's panel shows.
    text: Option<Rc<str>>,
}

impl Panels {
    pub fn show(&mut self, app: &App) {
        self.frame(app);
        self.input(app);
        self.answer(app);
        self.review(app);
        self.player(app);
        self.story(app);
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
    fn frame(&mut self, app: &App) {
        let about = app.desk().about();
        dom::root().flag("data-embedded", app.is_embedded).flag("data-stale", app.desk().is_stale);
        id("title").text(&format!("{} · Angelstep", about.title));
        id("notice").text(&app.notice);
        id("predict").press(app.quiz.is_some());
        let tabs = app.desks.iter().enumerate().map(|(index, desk)| {
            let names = [
                text("span", desk.about().title).class("wide"),
                text("span", desk.about().short_title).class("narrow"),
            ];
            button("", Message::Puzzle(index))
                .set_if(index == app.active, "aria-current", "page")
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

/// A paragraph with a bold opening.
fn led(lead: &str, body: &str) -> El {
    el("p").with(phrases(lead, body))
}

/// A bold opening and a body, in which a pair of coordinates never breaks across lines.
fn phrases(lead: &str, body: &str) -> Vec<El> {
    let mut phrases = vec![text("strong", lead), text("span", " ")];
    let mut rest = body;
    while let Some((before, inside, after)) = rest.split_once('(').and_then(|(before, rest)| {
        rest.split_once(')').map(|(inside, after)| (before, inside, after))
    }) {
        phrases.extend([text("span", before), text("span", format!("({inside})")).class("whole")]);
        rest = after;
    }
    phrases.push(text("span", rest));
    phrases
}
