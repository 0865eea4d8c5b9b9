//! One puzzle's view of the browser's storage. It does no I/O: it collects requests, and is told
//! their results.
//!
//! Tabs share the storage, and learn of each other's writes after a delay. So each write names the
//! text that it expects to overwrite. If it overwrites another text, that text goes to the history.

use super::{Entry, History, HistoryItem, StorageKey};
use crate::app::{MAX_EDITABLE_BYTES, Text};
use crate::fingerprint::Fingerprint;

/// Gives the milliseconds since 1970.
pub type Clock = fn() -> u64;

/// Every stored name. Those that [are read at the start](StorageKey::is_read_at_start) have their text.
pub type Stored = [(String, Option<Text>)];

/// What the browser must do for a store.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageRequest {
    /// Store a text under a name, or with `None` delete it.
    Write {
        name: String,
        text: Option<Text>,
        /// The text that this tab believes is stored there now.
        expected: Option<Fingerprint>,
    },
    Read(String),
}

/// What this tab last wrote or read under a key.
struct Known {
    key: StorageKey,
    fingerprint: Fingerprint,
    /// A short text is cached. That saves a read, and works when the browser stores nothing.
    text: Option<Text>,
}

/// One puzzle's stored texts and history, with the requests for the browser.
pub struct Store {
    puzzle: &'static str,
    clock: Clock,
    history: History,
    known: Vec<Known>,
    requests: Vec<StorageRequest>,
}

impl Store {
    /// Also returns the stored texts that this puzzle starts with.
    pub fn open(
        puzzle: &'static str,
        stored: &Stored,
        clock: Clock,
    ) -> (Self, Vec<(StorageKey, Text)>) {
        let history = History::default();
        let mut store = Self { puzzle, clock, history, known: Vec::new(), requests: Vec::new() };
        let mut entries = Vec::new();
        let mut texts = Vec::new();
        for (name, text) in stored {
            match StorageKey::parse(name).filter(|(of, _)| *of == puzzle) {
                Some((_, StorageKey::Entry(entry))) => entries.push(entry),
                Some((_, key)) => texts.extend(text.clone().map(|text| (key, text))),
                None => {}
            }
        }

        // The texts say which entries there are. The catalogue and the labels only describe them.
        let unlabelled =
            entries.iter().map(|&entry| HistoryItem { entry, label: String::new(), time: None });
        let catalogue = texts.iter().filter(|(key, _)| *key == StorageKey::Catalogue);
        let catalogued =
            catalogue.flat_map(|(_, text)| text.lines()).filter_map(HistoryItem::from_catalogue);
        for listed in unlabelled.chain(catalogued).filter(|listed| entries.contains(&listed.entry))
        {
            store.history.insert(listed);
        }
        texts.retain(
            |(key, _)| !matches!(key, StorageKey::Label(entry) if !entries.contains(entry)),
        );
        texts.iter().for_each(|(key, text)| store.found(*key, Some(text)));
        (store, texts)
    }

    /// A store for tests, with nothing in it.
    #[cfg(test)]
    pub fn empty() -> Self {
        Self::open("devils", &[], || 0).0
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn take_requests(&mut self) -> Vec<StorageRequest> {
        std::mem::take(&mut self.requests)
    }

    /// An entry's text, if it is cached. Otherwise, if the entry is listed, a read is requested.
    pub fn get(&mut self, entry: Entry) -> Option<Text> {
        let at_hand = self.known(StorageKey::Entry(entry)).and_then(|known| known.text.clone());
        if at_hand.is_none() && self.history.lists(entry) {
            self.fetch(StorageKey::Entry(entry));
        }
        at_hand
    }

    /// Stores a text, or with `None` deletes it. Returns whether that changed anything.
    pub fn put(&mut self, key: StorageKey, text: Option<&Text>) -> bool {
        let known = self.known(key).map(|known| known.fingerprint);
        let is_same = known == text.map(Text::fingerprint);
        match key {
            StorageKey::Entry(entry) if is_same && self.history.lists(entry) == text.is_some() => {
                return false;
            }
            StorageKey::Entry(entry) => self.write_entry(entry, text),
            _ if is_same => return false,
            _ => self.write(key, text),
        }
        true
    }

    /// Adds a text to the history, since it is being replaced under that key.
    pub fn archive(&mut self, key: StorageKey, text: &Text) {
        if let Some(entry) = key.entry_for(text).filter(|_| !text.is_blank()) {
            self.write_entry(entry, Some(text));
        }
    }

    /// Notes what the browser has under a key.
    pub fn found(&mut self, key: StorageKey, text: Option<&Text>) {
        self.note(key, text);
        match (key, text) {
            (StorageKey::Label(entry), Some(label)) => HistoryItem::read(entry, label)
                .into_iter()
                .for_each(|listed| self.history.insert(listed)),
            (StorageKey::Label(entry) | StorageKey::Entry(entry), None) => {
                self.history.remove(entry)
            }
            _ => {}
        }
    }

    /// Another tab has written under a key.
    pub fn changed_elsewhere(&mut self, key: StorageKey) {
        match key {
            // Each tab has its own editor language and its own experiment.
            StorageKey::Language => self.note(key, None),
            StorageKey::Program(draft) if draft.is_experiment => {}
            // A saved output is the only kind of entry whose text can change under the same key.
            StorageKey::Entry(Entry::OutputFor(_)) => self.fetch(key),
            StorageKey::Entry(_) => {}
            _ => self.fetch(key),
        }
    }

    fn known(&self, key: StorageKey) -> Option<&Known> {
        self.known.iter().find(|known| known.key == key)
    }

    fn note(&mut self, key: StorageKey, text: Option<&Text>) {
        self.known.retain(|known| known.key != key);
        self.known.extend(text.map(|text| Known {
            key,
            fingerprint: text.fingerprint(),
            text: (text.len() <= MAX_EDITABLE_BYTES).then(|| text.clone()),
        }));
    }

    fn fetch(&mut self, key: StorageKey) {
        self.requests.push(StorageRequest::Read(key.name(self.puzzle)));
    }

    fn write(&mut self, key: StorageKey, text: Option<&Text>) {
        let expected = self.known(key).map(|known| known.fingerprint);
        self.note(key, text);
        let name = key.name(self.puzzle);
        self.requests.push(StorageRequest::Write { name, text: text.cloned(), expected });
    }

    /// Stores an entry as the newest, and drops the oldest beyond the limit.
    fn write_entry(&mut self, entry: Entry, text: Option<&Text>) {
        let listed = text.map(|text| self.history.next(entry, text, (self.clock)()));
        self.write(StorageKey::Entry(entry), text);
        self.write(StorageKey::Label(entry), listed.as_ref().map(HistoryItem::write).as_ref());
        match listed {
            Some(listed) => self.history.insert(listed),
            None => self.history.remove(entry),
        }
        if let Some(&old) = self.history.surplus(entry).first() {
            self.write_entry(old, None);
        }
    }
}
