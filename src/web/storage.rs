//! Texts that outlive the tab. Each is in `localStorage` if it fits, where a write is done at once,
//! and in IndexedDB if not; the first counts where both have one. The keys must never change.

use std::rc::Rc;

use gloo_file::futures::read_as_bytes;
use gloo_timers::future::TimeoutFuture;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BroadcastChannel, Event, MessageEvent};

use super::database::Database;
use super::dom::{self, on};
use super::with_page;
use crate::app::{self, Message, Text};
use crate::scene::Theme;

const PREFIX: &str = "angelstep:1:";
/// Browsers allow about five million characters in all.
const MOST_LOCAL_BYTES: usize = 1_500_000;
/// A text is handed to the browser in parts of this size, with a pause after each.
const PART_BYTES: usize = 1 << 20;
const THEME: &str = "theme";

pub struct Storage {
    database: Option<Database>,
    other_tabs: Option<BroadcastChannel>,
    /// The writes under way, each with a token that a later write to its name takes away.
    writing: Vec<(String, Rc<()>)>,
}

pub fn listen() {
    with_page(|page| {
        let Some(other_tabs) = &page.storage.other_tabs else { return };
        on(other_tabs, "message", |page, event: &MessageEvent| {
            page.send(Message::Storage(
                event.data().as_string().unwrap_or_default(),
                app::Storage::ChangedElsewhere,
            ));
        });
    });
    on(&dom::window(), "beforeunload", |page, event: &Event| {
        if !page.storage.writing.is_empty() {
            event.prevent_default();
        }
    });
}

impl Storage {
    pub async fn open() -> Self {
        let other_tabs = BroadcastChannel::new(PREFIX).ok();
        Self { database: Database::open().await.ok(), other_tabs, writing: Vec::new() }
    }

    pub fn read(&self, name: &str) -> impl Future<Output = Option<Text>> + use<> {
        let (key, database) = (key(name), self.database.clone());
        async move {
            if let Some(text) = read_local(&key) {
                return Some(text.into());
            }
            let blob = database?.get(&key).await.ok()?;
            Some(String::from_utf8(read_as_bytes(&blob.into()).await.ok()?).ok()?.into())
        }
    }

    pub fn fetch(&self, name: String) {
        let text = self.read(&name);
        spawn_local(async move {
            let found = app::Storage::Found(text.await);
            with_page(|page| page.send(Message::Storage(name, found)));
        });
    }

    pub fn store(&mut self, name: String, text: Option<Text>) {
        self.writing.retain(|write| write.0 != name);
        let fits = text.as_ref().is_none_or(|text| text.len() <= MOST_LOCAL_BYTES);
        let is_written = fits && write_local(&key(&name), text.as_deref()).is_some();
        match text.filter(|_| !is_written) {
            Some(text) => self.store_in_database(name, text),
            None => {
                // It only frees room, so a failure does no harm.
                let _ = self.database.as_ref().map(|database| database.set(&key(&name), None));
                self.conclude(name, true);
            }
        }
    }

    fn store_in_database(&mut self, name: String, text: Text) {
        let (token, database) = (Rc::new(()), self.database.clone());
        let latest = Rc::downgrade(&token);
        self.writing.push((name.clone(), token));
        dom::root().flag("data-saving", true);
        spawn_local(async move {
            let is_latest = || latest.strong_count() > 0;
            let write = async {
                let blob = blob_of(text, is_latest).await?;
                database?.set(&key(&name), Some(&blob)).ok()?.await.ok()
            };
            let is_kept = write.await.is_some();
            if is_latest() {
                if is_kept {
                    write_local(&key(&name), None);
                }
                with_page(move |page| page.storage.conclude(name, is_kept));
            }
        });
    }

    fn conclude(&mut self, name: String, is_kept: bool) {
        self.writing.retain(|write| write.0 != name);
        dom::root().flag("data-saving", !self.writing.is_empty());
        if let Some(other_tabs) = self.other_tabs.as_ref().filter(|_| is_kept) {
            other_tabs.post_message(&JsValue::from_str(&name)).expect("a string can be sent");
        }
        with_page(move |page| page.send(Message::Storage(name, app::Storage::Written(is_kept))));
    }
}

/// Gives up once the text is no longer wanted.
async fn blob_of(text: Text, is_wanted: impl Fn() -> bool) -> Option<Blob> {
    let parts = Array::new();
    for part in text.as_bytes().chunks(PART_BYTES) {
        if parts.length() > 0 {
            TimeoutFuture::new(0).await;
        }
        is_wanted().then(|| parts.push(gloo_file::Blob::new(part).as_ref()))?;
    }
    Blob::new_with_blob_sequence(&parts).ok()
}

pub fn chosen_theme() -> Option<Theme> {
    let name = read_local(&key(THEME))?;
    [Theme::Light, Theme::Dark].into_iter().find(|theme| theme.name() == name)
}

pub fn choose_theme(theme: Option<Theme>) {
    write_local(&key(THEME), theme.map(Theme::name));
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn read_local(key: &str) -> Option<String> {
    dom::window().local_storage().ok()??.get_item(key).ok()?
}

/// `None` if the browser refuses.
fn write_local(key: &str, value: Option<&str>) -> Option<()> {
    let storage = dom::window().local_storage().ok()??;
    value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).ok()
}
