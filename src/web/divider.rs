//! The divider between the editor and the stage, which a pointer or the arrow keys move.

use web_sys::{KeyboardEvent, PointerEvent};

use super::dom::{self, id, on};
use super::storage;

/// The name under which the position is stored.
const SETTING: &str = "divider";
/// The editor's share of the page's width, in percent: the least, the first and the most.
const MIN_PERCENT: usize = 25;
const DEFAULT_PERCENT: usize = 49;
const MAX_PERCENT: usize = 65;
const PERCENT_PER_KEY: usize = 2;

pub fn listen() {
    let divider = id("divider");
    divider.attribute("aria-valuemin", Some(&MIN_PERCENT.to_string()));
    divider.attribute("aria-valuemax", Some(&MAX_PERCENT.to_string()));
    show(parse(storage::setting(SETTING)));
    on(&divider, "pointerdown", |_, event: &PointerEvent| {
        // If capture fails, the divider does not move.
        let _ = id("divider").set_pointer_capture(event.pointer_id());
    });
    on(&divider, "pointermove", |_, event: &PointerEvent| {
        if id("divider").has_pointer_capture(event.pointer_id()) {
            let share = dom::root().locate(event).x / dom::root().size().x;
            move_to((100.0 * share).round() as usize);
        }
    });
    on(&divider, "keydown", |_, event: &KeyboardEvent| {
        let percent = parse(id("divider").get_attribute("aria-valuenow"));
        match &*event.key() {
            "ArrowLeft" => move_to(percent - PERCENT_PER_KEY),
            "ArrowRight" => move_to(percent + PERCENT_PER_KEY),
            _ => return,
        }
        // The player must not take the key as a step.
        event.stop_propagation();
    });
}

fn parse(percent: Option<String>) -> usize {
    percent.and_then(|percent| percent.parse().ok()).unwrap_or(DEFAULT_PERCENT)
}

fn move_to(percent: usize) {
    storage::store_setting(SETTING, Some(&show(percent).to_string()));
}

/// Puts the divider as near to `percent` as it may go, and returns where that is.
fn show(percent: usize) -> usize {
    let percent = percent.clamp(MIN_PERCENT, MAX_PERCENT);
    dom::root().style_number("--editor-percent", percent);
    id("divider").attribute("aria-valuenow", Some(&percent.to_string()));
    percent
}
