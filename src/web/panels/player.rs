//! The player, and the buttons for the method and the camera.

use super::Panels;
use crate::app::App;
use crate::app::timeline::horizon;
use crate::framework::Method;
use crate::web::dom::id;
use crate::web::element::text;
use crate::words::grouped;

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

    /// The choice of methods, and the controls that only a run with events has.
    pub(super) fn methods(&mut self, app: &App) {
        let methods = app.workspace().about().methods;
        let chosen = app.workspace().selection().method();
        let option =
            |(index, method): (usize, &Method)| text("option", method.title).set("value", index);
        self.fill("method", methods.iter().enumerate().map(option).collect());
        id("method").show(methods.len() > 1).set("value", chosen.to_string());

        let workspace = app.workspace();
        let has_events = !workspace.run().lanes().is_empty();
        let is_predicting = workspace.mode().quiz().is_some();
        id("predict").show(has_events || is_predicting).press(is_predicting);
        id("rail").flag("data-lanes", has_events);
        for button in ["previous-event", "next-event"] {
            id(button).show(has_events);
        }
    }

    pub(super) fn camera_and_speed(&mut self, app: &App) {
        let option =
            |speed| text("option", format!("{} a second", grouped(speed))).set("value", speed);
        self.fill("speed", app.speeds().into_iter().map(option).collect());
        id("speed").set("value", app.pace().speed.to_string());
        let stage = app.workspace().stage();
        id("follow").show(stage.can_follow(app.params())).press(stage.is_following());
        id("pan").press(stage.is_panning());
    }
}
