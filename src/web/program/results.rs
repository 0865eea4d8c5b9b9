//! Keeps My program's reports through a reload, in `sessionStorage`. Each tab has its own.

use js_sys::JSON;
use web_sys::Storage;

use crate::app::Message;
use crate::app::debug::program::JobResults;
use crate::web::{Page, dom};

/// Results that the browser refuses are lost with a reload. A new test brings them back.
pub fn save(puzzle: &str, results: &JobResults) {
    let Some(storage) = storage() else { return };
    let _ = storage.remove_item(&key(puzzle));
    let json =
        serde_wasm_bindgen::to_value(results).ok().and_then(|value| JSON::stringify(&value).ok());
    let _ = json.map(|json| storage.set_item(&key(puzzle), &String::from(json)));
}

pub fn restore(page: &mut Page) {
    for (index, puzzle) in page.app.puzzles().iter().enumerate() {
        if let Some(results) = load(puzzle.about().id) {
            page.send(Message::SavedResults(index, results));
        }
    }
}

fn load(puzzle: &str) -> Option<Box<JobResults>> {
    let json = storage()?.get_item(&key(puzzle)).ok()??;
    serde_wasm_bindgen::from_value(JSON::parse(&json).ok()?).ok()
}

fn storage() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

fn key(puzzle: &str) -> String {
    format!("angelstep:results:{puzzle}")
}
