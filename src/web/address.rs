//! Keeps the address bar up to date with the page, and opens links that are entered there.

use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::dom::{self, on};
use super::{Page, with_page};
use crate::app::{App, Message, sharing};

/// Safari throws after 100 changes in 10 seconds. This allows 80: a burst, then a steady rate.
const BURST: f64 = 30.0;
const MILLISECONDS_PER_CHANGE: f64 = 200.0;

#[derive(Default)]
pub struct Address {
    /// The fragment that the page last opened or wrote.
    known: String,
    /// The rate limiter's state: when the changes so far would be complete at the steady rate.
    busy_until: f64,
    retry: Option<Timeout>,
}

pub fn listen() {
    let open = |page: &mut Page| {
        page.address.known = fragment();
        page.send(Message::Open(fragment()));
    };
    with_page(open);
    on(&dom::window(), "hashchange", move |page, _: &Event| open(page));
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
        // Playback gets no burst, which is saved for the user's steps afterwards.
        let now = Date::now();
        let burst = if app.workspace().player().is_playing() { 0.0 } else { BURST };
        if self.busy_until - now > burst * MILLISECONDS_PER_CHANGE {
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
                history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted))
            });
            self.known = fragment();
            self.busy_until = self.busy_until.max(now) + MILLISECONDS_PER_CHANGE;
        }
    }
}
