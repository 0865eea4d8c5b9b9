//! Keeps the address bar up to date with the page, and opens links that are entered there.
//! Each [`Location`] gets an entry in the browser's history.

use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::dom::{self, on};
use super::{Page, with_page};
use crate::app::sharing::{self, Location};
use crate::app::{App, Message, Section};

/// Safari throws after 100 changes in 10 seconds. This allows 80: a burst, then a steady rate.
const BURST: f64 = 30.0;
const MILLISECONDS_PER_CHANGE: f64 = 200.0;

#[derive(Default)]
pub struct Address {
    /// The fragment that the page last opened or wrote.
    known: String,
    /// The location of the current history entry. `None` while a link is being opened.
    location: Option<Location>,
    /// The rate limiter's state: when the changes so far would be complete at the steady rate.
    busy_until: f64,
    retry: Option<Timeout>,
}

/// The state of a history entry that the page has shown. A link that is entered has no state.
const VISITED: JsValue = JsValue::TRUE;

pub fn listen() {
    with_page(open);
    on(&dom::window(), "hashchange", |page, _: &Event| open(page));
}

fn open(page: &mut Page) {
    // A sandboxed frame may refuse its history.
    if let Ok(history) = dom::window().history() {
        // A link leaves My program open, but Back and Forward show just what their entry says.
        let is_visited = history.state().is_ok_and(|state| state == VISITED);
        if is_visited && page.app.section() == Section::Program {
            page.update(Section::Watch.into());
        }
        let _ = history.replace_state(&VISITED, "");
    }
    page.address.known = fragment();
    page.address.location = None;
    page.send(Message::Open(fragment()));
}

/// The page's own address, without a fragment.
pub fn page() -> String {
    dom::window()
        .location()
        .href()
        .unwrap_or_default()
        .split('#')
        .next()
        .unwrap_or_default()
        .to_owned()
}

fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

impl Address {
    pub fn follow(&mut self, app: &App) {
        let location = sharing::location(app);
        self.location = self.location.or(location);
        let is_new_entry = location != self.location;
        // Playback gets no burst, which is saved for the user's steps afterwards.
        let now = Date::now();
        let burst = if app.workspace().player().is_playing() { 0.0 } else { BURST };
        if self.busy_until - now > burst * MILLISECONDS_PER_CHANGE && !is_new_entry {
            let retry = || {
                with_page(|page| {
                    page.address.retry = None;
                    page.address.follow(&page.app);
                })
            };
            self.retry.get_or_insert_with(|| Timeout::new(MILLISECONDS_PER_CHANGE as u32, retry));
            return;
        }
        let Some(wanted) = sharing::fragment(app) else { return };
        // A fragment that the page does not know is a link that is about to be opened.
        if wanted != self.known && fragment() == self.known {
            // A sandboxed frame may refuse, and then simply keeps its address.
            let _ = dom::window().history().and_then(|history| {
                if is_new_entry {
                    history.push_state_with_url(&VISITED, "", Some(&wanted))
                } else {
                    history.replace_state_with_url(&VISITED, "", Some(&wanted))
                }
            });
            self.location = location;
            self.known = fragment();
            self.busy_until = self.busy_until.max(now) + MILLISECONDS_PER_CHANGE;
        }
    }
}
