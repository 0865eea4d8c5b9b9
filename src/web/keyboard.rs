//! Routes each key press to the focused control or to the page's shortcuts.

use web_sys::{Event, KeyboardEvent};

use super::dom::{self, Handle, on};
use super::{Page, menus};
use crate::app::keys::{KeyPress, message_for};

#[derive(Default)]
pub struct Keyboard {
    /// Whether the focus was last moved by a click. A button or a menu then leaves the keys to the
    /// page, which it does not when Tab has focused it.
    is_after_click: bool,
}

pub fn listen() {
    let document = dom::document();
    on(&document, "keydown", Page::press);
    on(&document, "pointerdown", |page, _: &Event| page.keyboard.is_after_click = true);
}

impl Keyboard {
    fn belongs_to(&self, target: &Handle, key: KeyPress<'_>) -> bool {
        let is_paging = matches!(key.key, "PageUp" | "PageDown");
        match () {
            () if dom::find("dialog[open]").is_some() || key.is_for_browser() => true,
            () if target.is("#editor *") => true,
            // The page sets the other fields' text, which wipes out the browser's own undo there.
            () if key.is_command() => target.is("textarea:not(#input)"),
            () if target.is("textarea") => true,
            () if target.is("#step, [type=number]") => !is_paging && key.key != " ",
            () if target.is("[type=text]") => !is_paging && key.key != "Escape",
            () if self.is_after_click => false,
            () => {
                target.is("select")
                    || key.key == " " && target.is("button, summary, [type=checkbox]")
            }
        }
    }
}

impl Page {
    fn press(&mut self, event: &KeyboardEvent) {
        let Some(target) = event.target().map(Handle::of) else { return };
        let name = event.key();
        let code = event.code();
        let key = KeyPress {
            key: &name,
            code: &code,
            shift: event.shift_key(),
            control: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
            is_on_stage: target.is("#stage"),
            is_in_input: target.is("#input"),
            is_on_recording_scrubber: target.is("#program-scrubber"),
        };
        self.keyboard.is_after_click &= name != "Tab";
        if name == "Tab" {
            dom::root().flag("data-tabbing", true);
        }
        if name == "Escape" && menus::dismiss() {
            return;
        }
        if target.is("#step") && matches!(key.key, "Enter" | "Escape") {
            // Leaving the field sends its number, and hands the keys back to the player.
            return target.leave();
        }
        if self.keyboard.belongs_to(&target, key) {
            return;
        }
        let shortcut =
            || dom::find(&format!("[data-key='{}']", key.name())).filter(|_| !key.is_command());
        if let Some(message) = message_for(&self.app, key) {
            event.prevent_default();
            // Not every browser lets a page stop a `<select>` from handling a key.
            if target.is("select") {
                target.leave();
            }
            self.send(message);
        } else if let Some(control) = shortcut() {
            event.prevent_default();
            if control.is("button") { control.click() } else { control.enter() }
        }
    }
}
