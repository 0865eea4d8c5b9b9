//! The browser's storage. A text goes to `localStorage`, which writes synchronously, if it fits,
//! and else to IndexedDB. If both hold a name, `localStorage` wins. The keys must never change.

use std::rc::{Rc, Weak};

use gloo_file::futures::read_as_bytes;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BroadcastChannel, Event, MessageEvent};

use super::database::Database;
use super::dom::{self, on};
use super::with_page;
use crate::app::persist::StorageKey;
use crate::app::{self, Message, Text};
use crate::fingerprint::Fingerprint;
use crate::scene::Theme;

const PREFIX: &str = "angelstep:1:";
/// Browsers allow about five million characters in all.
const MAX_LOCAL_BYTES: usize = 1_500_000;
/// A text is handed to the browser in parts of this size, with a pause after each.
const PART_BYTES: usize = 1 << 20;
const THEME: &str = "theme";

pub struct Storage {
    database: Option<Database>,
    other_tabs: Option<BroadcastChannel>,
    /// Unfinished writes to the database. A later write to the same name cancels the earlier one.
    writing: Vec<Rc<Write>>,
    /// The writes in `writing` that have not begun.
    waiting: Vec<Weak<Write>>,
}

struct Write {
    name: String,
    text: Text,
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
        let database = Database::open().await.ok();
        Self { database, other_tabs, writing: Vec::new(), waiting: Vec::new() }
    }

    /// Every stored name, with the texts that the page needs before it starts.
    pub async fn read_at_start(&self) -> Vec<(String, Option<Text>)> {
        let mut keys = local().map_or_else(Array::new, |local| Object::keys(&local));
        if let Some(database) = &self.database {
            keys = keys.concat(&database.keys().await.unwrap_or_default());
        }
        let mut stored: Vec<(String, _)> = Vec::new();
        for key in keys.iter().filter_map(|key| key.as_string()) {
            let Some(name) = key.strip_prefix(PREFIX) else { continue };
            if stored.iter().any(|(known, _)| known == name) {
                continue;
            }
            let is_needed = StorageKey::parse(name).is_some_and(|(_, key)| key.is_read_at_start());
            stored.push((name.to_owned(), if is_needed { self.read(name).await } else { None }));
        }
        stored
    }

    fn read(&self, name: &str) -> impl Future<Output = Option<Text>> + use<> {
        let key = key(name);
        let database = self.database.clone();
        let unwritten = self.writing.iter().find(|write| write.name == name);
        let unwritten = unwritten.map(|write| write.text.clone());
        async move {
            if let Some(text) = unwritten.or_else(|| read_local(&key).map(Text::from)) {
                return Some(text);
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

    /// Stores or deletes a text. A write to the database waits for [`Self::begin_writes`]. Until it
    /// has finished, leaving the page asks for confirmation.
    pub fn store(&mut self, name: String, text: Option<Text>, expected: Option<Fingerprint>) {
        if let Some(found) = read_local(&key(&name)).map(Text::from)
            && expected != Some(found.fingerprint())
            && text.as_ref() != Some(&found)
        {
            let message = Message::Storage(name.clone(), app::Storage::Overwritten(found));
            with_page(|page| page.send(message));
        }
        self.writing.retain(|write| write.name != name);
        let fits = text.as_ref().is_none_or(|text| text.len() <= MAX_LOCAL_BYTES);
        let is_written = fits && write_local(&key(&name), text.as_deref()).is_some();
        match text.filter(|_| !is_written) {
            Some(text) => {
                let write = Rc::new(Write { name, text });
                self.waiting.push(Rc::downgrade(&write));
                self.writing.push(write);
                dom::root().flag("data-saving", true);
            }
            None => {
                // Deleting the database's copy only frees space, so a failure does no harm.
                let _ = self.database.as_ref().map(|database| database.set(&key(&name), None));
                self.conclude(name, true);
            }
        }
    }

    pub fn begin_writes(&mut self) {
        for write in self.waiting.drain(..) {
            let database = self.database.clone();
            spawn_local(async move {
                let is_kept = put(&write, database).await.is_some();
                let Some(write) = write.upgrade() else { return };
                if is_kept {
                    write_local(&key(&write.name), None);
                }
                with_page(move |page| page.storage.conclude(write.name.clone(), is_kept));
            });
        }
    }

    fn conclude(&mut self, name: String, is_kept: bool) {
        self.writing.retain(|write| write.name != name);
        dom::root().flag("data-saving", !self.writing.is_empty());
        if let Some(other_tabs) = self.other_tabs.as_ref().filter(|_| is_kept) {
            other_tabs.post_message(&JsValue::from_str(&name)).expect("a string can be sent");
        }
        with_page(move |page| page.send(Message::Storage(name, app::Storage::Written(is_kept))));
    }
}

/// Writes a text to the database. Returns `None` on failure, or once the write is cancelled.
async fn put(write: &Weak<Write>, database: Option<Database>) -> Option<()> {
    let parts = Array::new();
    let length = write.upgrade()?.text.len();
    for start in (0..length).step_by(PART_BYTES) {
        if start > 0 {
            TimeoutFuture::new(0).await;
        }
        let part = start..length.min(start + PART_BYTES);
        parts.push(gloo_file::Blob::new(&write.upgrade()?.text.as_bytes()[part]).as_ref());
    }
    let blob = Blob::new_with_blob_sequence(&parts).ok()?;
    let database = database?;
    let set = async |value: &JsValue| {
        let key = key(&write.upgrade()?.name);
        database.set(&key, Some(value)).ok()?.await.ok().map(drop)
    };
    match set(&blob).await {
        Some(()) => Some(()),
        // Safari's private windows refuse blobs. Bytes are only the fallback, since copying them
        // stalls.
        None => set(&JsFuture::from(blob.array_buffer()).await.ok()?).await,
    }
}

/// Without this, Safari clears a site's storage after seven days without a visit.
pub fn ask_for_persistence() {
    let manager = dom::window().navigator().storage();
    // Only secure pages have a storage manager. The answer does not affect the page.
    if let Some(Ok(answer)) = (!manager.is_undefined()).then(|| manager.persist()) {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}

pub fn chosen_theme() -> Option<Theme> {
    let name = setting(THEME)?;
    [Theme::Light, Theme::Dark].into_iter().find(|theme| theme.name() == name)
}

pub fn choose_theme(theme: Option<Theme>) {
    store_setting(THEME, theme.map(Theme::name));
}

/// A setting of the page's looks, which belongs to no puzzle.
pub fn setting(name: &str) -> Option<String> {
    read_local(&key(name))
}

pub fn store_setting(name: &str, value: Option<&str>) {
    write_local(&key(name), value);
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn local() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok()?
}

fn read_local(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// `None` if the browser refuses.
fn write_local(key: &str, value: Option<&str>) -> Option<()> {
    let storage = local()?;
    value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).ok()
}
