//! Finds time for the app's pending work, between the browser's own tasks.

use gloo_events::EventListener;
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

use super::{Page, with_page};
use crate::app::{Message, RedrawExtent};

/// Half a frame, so that the page goes on painting and typing.
const TURN_MILLISECONDS: f64 = 8.0;

/// Schedules work through a `MessageChannel`, which browsers do not throttle as they do timers.
pub struct Working {
    channel: MessageChannel,
    is_wanted: bool,
    is_scheduled: bool,
}

impl Working {
    pub fn new() -> Self {
        let channel = MessageChannel::new().expect("a channel can always be made");
        EventListener::new(&channel.port1(), "message", |_| with_page(take_turn)).forget();
        channel.port1().start();
        Self { channel, is_wanted: false, is_scheduled: false }
    }

    pub fn request(&mut self) {
        self.is_wanted = true;
        if !std::mem::replace(&mut self.is_scheduled, true) {
            self.channel.port2().post_message(&JsValue::NULL).expect("null can be sent");
        }
    }
}

fn take_turn(page: &mut Page) {
    let end = Date::now() + TURN_MILLISECONDS;
    let mut extent = RedrawExtent::Stage;
    page.working.is_scheduled = false;
    while std::mem::take(&mut page.working.is_wanted) {
        extent = extent.max(page.update(Message::Work));
        if Date::now() >= end {
            break;
        }
    }
    if extent > RedrawExtent::Stage {
        page.show(extent);
    }
}
