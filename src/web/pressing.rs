//! Holds the panels still while a button is pressed.
//!
//! A press takes the focus from a field, which sends that field's value. If the panels followed at
//! once, the button could move away before the release, and the click would be lost.

use gloo_timers::callback::Timeout;
use web_sys::{Event, MouseEvent};

use super::dom::{self, Handle, on};
use super::with_page;
use crate::app::RedrawExtent;

pub fn listen() {
    // A finger's tap sends these too, around the change of focus. Its pointer events come earlier.
    on(&dom::document(), "mousedown", |page, event: &MouseEvent| {
        let is_button = |target| Handle::of(target).closest("button, summary, .check");
        let button = event.target().and_then(|target| is_button(target).ok()?);
        page.is_pressing = event.button() == 0 && button.is_some();
    });
    for name in ["mouseup", "blur", "contextmenu"] {
        on(&dom::window(), name, |page, _: &Event| {
            if std::mem::take(&mut page.is_pressing) {
                // Redraw after the click event, which must find the panels as the user saw them.
                Timeout::new(0, || with_page(|page| page.show(RedrawExtent::Page))).forget();
            }
        });
    }
}
