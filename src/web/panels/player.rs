//! The player, and the camera's buttons.

use super::Panels;
use crate::app::{App, SPEEDS};
use crate::web::dom::id;
use crate::web::element::text;
use crate::words::{counted, grouped};

impl Panels {
    pub(super) fn player(&mut self, app: &App) {
        let (desk, step, is_playing) = (app.desk(), app.desk().step(), app.player.is_playing);
        let (name, is_over) = (desk.about().step_name, step == desk.run.last_step());
        id("play")
            .flag("data-playing", is_playing)
            .attribute("aria-label", Some(if is_playing { "Pause" } else { "Play" }));
        for button in ["first", "back", "previous-event"] {
            id(button).enable(step > 0);
        }
        for button in ["forward", "last", "next-event"] {
            id(button).enable(!is_over);
        }
        let total = if app.shows_spoilers() {
            format!("of {}", grouped(desk.run.last_step()))
        } else {
            String::new()
        };
        id("step-name").text(name);
        id("step-total").text(&total);
        let (field, number) = (id("step"), step.to_string());
        field.attribute("size", Some(&app.horizon().to_string().len().to_string()));
        // While someone types there, only a new step overwrites it.
        if field.get_attribute("data-step").as_ref() != Some(&number) || !field.has_focus() {
            field.attribute("data-step", Some(&number)).set("value", &number);
        }
        id("scrubber").attribute("max", Some(&app.horizon().to_string())).set("value", &number);
        // A focused slider speaks each new value, which during playback would be a flood.
        id("scrubber").attribute(
            "aria-valuetext",
            Some(&if is_playing { "playing".to_owned() } else { format!("{name} {step} {total}") }),
        );

        let speeds = SPEEDS.iter().enumerate().map(|(index, speed)| {
            text("option", format!("{}/s", counted(speed, "step"))).set("value", index)
        });
        self.fill("speed", speeds.collect());
        id("speed").set("value", app.player.speed.to_string());

        let stage = app.stage();
        id("follow").show(stage.picture().focus(0.0).is_some()).press(stage.is_following());
        id("pan").press(stage.is_panning());
    }
}
