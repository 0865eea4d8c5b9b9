//! Full screen. Its layout does not depend on the browser's own full screen, which phones and
//! frames may refuse.

use web_sys::Event;

use super::Page;
use super::dom::{self, id, on, on_click};
use crate::app::RedrawExtent;

/// The sizes that the narration may take, in percent of its usual size.
const TEXT_PERCENTS: [usize; 7] = [100, 90, 80, 70, 60, 50, 40];

pub fn listen() {
    on_click("present", toggle);
    on_click("leave-full-screen", toggle);
    on(&dom::document(), "fullscreenchange", |page, _: &Event| {
        set(page, dom::document().fullscreen_element().is_some())
    });
}

pub fn is_on() -> bool {
    dom::root().has_attribute("data-presenting")
}

/// Shrinks the narration until all of it shows, since a presenter's clicker cannot scroll.
pub fn fit_narration() {
    let words = id("words");
    for percent in TEXT_PERCENTS {
        words.style_number("--text-percent", percent);
        if !is_on() || !words.overflows() {
            return;
        }
    }
}

fn toggle(page: &mut Page) {
    set(page, !is_on());
    let document = dom::document();
    if is_on() && document.fullscreen_enabled() {
        let _ = dom::root().request_fullscreen();
    } else if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    }
}

fn set(page: &mut Page, is_on: bool) {
    dom::root().flag("data-presenting", is_on);
    id("present").press(is_on);
    id("leave-full-screen").show(is_on);
    page.show(RedrawExtent::Page);
}
