//! What outlives the tab: each puzzle's input as plain text, and the theme. Storage may be full
//! or switched off; then the page works as before and forgets. The keys must never change.

use std::rc::Rc;

use super::dom;
use crate::app::App;
use crate::scene::Theme;

/// Browsers allow about five million characters in all.
const MOST_BYTES: usize = 1_500_000;
const THEME: &str = "theme";

pub struct Storage {
    /// Each desk's own text, as last seen.
    seen: Vec<Option<Rc<str>>>,
}

impl Storage {
    pub fn new(app: &App) -> Self {
        Self { seen: app.desks.iter().map(|desk| desk.kept.clone()).collect() }
    }

    pub fn keep(&mut self, app: &App) {
        let (desk, seen) = (app.desk(), &mut self.seen[app.active]);
        if let Some(text) = &desk.kept
            && seen.replace(text.clone()).is_none_or(|seen| !Rc::ptr_eq(&seen, text))
            && fits(text)
            && !app.is_embedded
        {
            write(&input_name(desk.about().id), Some(text));
        }
    }
}

pub fn fits(text: &str) -> bool {
    text.len() <= MOST_BYTES
}

pub fn kept_input(puzzle: &str) -> Option<String> {
    read(&input_name(puzzle))
}

pub fn chosen_theme() -> Option<Theme> {
    let name = read(THEME)?;
    [Theme::Light, Theme::Dark].into_iter().find(|theme| theme.name() == name)
}

pub fn choose_theme(theme: Option<Theme>) {
    write(THEME, theme.map(Theme::name));
}

fn input_name(puzzle: &str) -> String {
    format!("input:{puzzle}")
}

fn key(name: &str) -> String {
    format!("angelstep:1:{name}")
}

fn read(name: &str) -> Option<String> {
    dom::window().local_storage().ok()??.get_item(&key(name)).ok()?
}

fn write(name: &str, value: Option<&str>) {
    if let Ok(Some(storage)) = dom::window().local_storage() {
        let _ = value.map_or_else(
            || storage.remove_item(&key(name)),
            |value| storage.set_item(&key(name), value),
        );
    }
}
