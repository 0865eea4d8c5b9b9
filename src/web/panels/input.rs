//! The input, and the controls that change it.

use std::rc::Rc;

use super::Panels;
use crate::app::{App, Change, Mode};
use crate::web::dom::id;
use crate::web::element::{Action, button, el, text};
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

        let fields = desk.run.fields().into_iter().map(|field| {
            let input = el("input")
                .set("type", "number")
                .set("value", field.value)
                .set("min", field.range.start());
            el("label").with([
                text("span", field.name),
                input.set("max", field.range.end()).does(Action::Field(field.name)),
            ])
        });
        self.fill("fields", fields.collect());
        id("steer").show(about.can_steer).press(app.mode == Mode::Steer);
        id("pad").show(app.mode == Mode::Steer);
        let held = app.stage.held.filter(|_| app.mode == Mode::Watch);
        id("remove")
            .show(held.is_some())
            .text(&format!("Remove node {}", held.unwrap_or_default()));
        id("hint").text(match app.mode {
            _ if app.stage.held.is_some() => "Now click a second node.",
            Mode::Steer => "Drive with the arrow keys or the buttons, from this step on.",
            Mode::Game(_) => "Click two nodes to pick that pair, or to drop it again.",
            Mode::Watch => about.editing_hint,
        });
        self.game(app);
    }

    fn game(&mut self, app: &App) {
        let game = if let Mode::Game(game) = &app.mode { Some(game) } else { None };
        let sides =
            app.desk().about().sides.iter().enumerate().filter(|_| app.shows_spoilers()).map(
                |(side, name)| {
                    let button = button(format!("Play {name}"), Change::ToggleGame(side))
                        .set("id", format!("play-{}", name.to_ascii_lowercase()));
                    button.set("aria-pressed", game.is_some_and(|game| game.side == side))
                },
            );
        self.fill("sides", sides.collect());
        id("game").show(game.is_some());
        id("reply").attribute("data-winner", app.reply().map(|reply| reply.winner));
        if let (Some(game), Some(duel)) = (game, app.desk().run.as_duel()) {
            id("brief").text(&duel.brief(game.side));
            id("pairs")
                .set("value", &game.choice)
                .attribute("aria-invalid", game.reply.is_err().then_some("true"));
            id("reply")
                .text(game.reply.as_ref().map_or_else(|problem| problem, |reply| &reply.text));
            id("advice").text(&game.advice);
        }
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
