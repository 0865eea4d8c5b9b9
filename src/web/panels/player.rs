//! The player, and the buttons for the method and the camera.

use super::Panels;
use crate::app::timeline::horizon;
use crate::app::{App, Change, SPEEDS};
use crate::web::dom::id;
use crate::web::element::{button, text};
use crate::words::{counted, grouped};

impl Panels {
    pub(super) fn player(&mut self, app: &App) {
        let workspace = app.workspace();
        let player = app.workspace().player();
        let step = player.step();
        let last = workspace.run().last_step();
        let is_playing = player.is_playing();
        let has_steps = !workspace.mode().is_game();
        let action = if is_playing { "Pause" } else { "Play" };
        id("play")
            .enable(has_steps && player.end() > 0)
            .flag("data-playing", is_playing)
            .attribute("aria-label", Some(action));
        for button in ["first", "back", "previous-event"] {
            id(button).enable(has_steps && step > 0);
        }
        for button in ["forward", "last", "next-event"] {
            id(button).enable(has_steps && step < player.end());
        }

        let name = workspace.about().step_name;
        let total = if workspace.shows_spoilers() {
            format!("of {}", grouped(last))
        } else {
            String::new()
        };
        let number = step.to_string();
        let horizon = horizon(workspace).to_string();
        id("step-name").text(name);
        id("step-total").text(&total);
        id("step").attribute("size", Some(&horizon.len().to_string())).offer_value(&number);
        // A focused slider speaks each new value, which during playback would be a flood.
        let spoken =
            if is_playing { "playing".to_owned() } else { format!("{name} {step} {total}") };
        id("scrubber")
            .attribute("max", Some(&horizon))
            .set("value", &number)
            .attribute("aria-valuetext", Some(&spoken));
    }

    pub(super) fn methods(&mut self, app: &App) {
        let methods = app.workspace().about().methods;
        let chosen = app.workspace().selection().method();
        id("methods").show(methods.len() > 1);
        let buttons = methods.iter().enumerate().map(|(index, method)| {
            button(method.title, Change::Method(index)).set("aria-pressed", index == chosen)
        });
        self.fill("methods", buttons.collect());
    }

    pub(super) fn camera_and_speed(&mut self, app: &App) {
        let speeds = SPEEDS.map(|speed| {
            text("option", format!("{}/s", counted(speed, "step"))).set("value", speed)
        });
        self.fill("speed", speeds.into());
        id("speed").set("value", app.pace().speed.to_string());
        let stage = app.workspace().stage();
        id("follow").show(stage.picture().focus(0.0).is_some()).press(stage.is_following());
        id("pan").press(stage.is_panning());
    }
}
