//! Drop-down menus. A menu is a `<details class="menu">`, which the browser opens. This closes it.

use super::dom::{self, Handle, on_capture};

/// The items that close their menu. Those that are pressed several times in a row keep it open.
const CHOICE: &str = ".items :is(button, a):not(.keeps-menu)";

pub fn listen() {
    on_capture("click", |target| {
        let is_choice = target.closest(CHOICE).is_ok_and(|choice| choice.is_some());
        match open_menu() {
            Some(_) if is_choice => _ = dismiss(),
            Some(menu) if !menu.contains(Some(target)) => close(&menu),
            _ => {}
        }
    });
    on_capture("focusin", |target| {
        // Safari gives the focus to a panel around a clicked button, and not to the button.
        let is_apart = |menu: &Handle| !menu.contains(Some(target)) && !target.contains(Some(menu));
        open_menu().filter(is_apart).iter().for_each(close);
    });
    on_capture("toggle", |_| dom::find(".menu[open] > .items").iter().for_each(Handle::reveal));
}

/// Closes the open menu, and gives the focus back to its button. Returns whether there was one.
pub fn dismiss() -> bool {
    dom::find(".menu[open] > summary").iter().for_each(Handle::take_focus);
    open_menu().inspect(close).is_some()
}

fn open_menu() -> Option<Handle> {
    dom::find(".menu[open]")
}

fn close(menu: &Handle) {
    menu.flag("open", false);
}
