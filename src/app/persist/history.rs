//! The list of one puzzle's replaced texts. It holds their labels, and the store holds the texts.

use super::hunt_log::HuntLog;
use super::{Entry, StorageKey, TextKind};
use crate::app::Text;
use crate::words::{counted, joined};

/// How many entries of each kind are kept. The oldest are dropped.
pub const MAX_ENTRIES: usize = 20;
const LABEL_CHARACTERS: usize = 22;

/// A history entry with its label and time.
#[derive(Clone, Debug, PartialEq)]
pub struct HistoryItem {
    pub entry: Entry,
    pub label: String,
    /// When it was stored, in milliseconds since 1970. The older format did not note that.
    pub time: Option<u64>,
}

impl HistoryItem {
    /// Reads what [`Self::write`] wrote.
    pub(super) fn read(entry: Entry, stored: &str) -> Option<Self> {
        let (time, label) = stored.split_once(' ')?;
        Some(Self { entry, label: label.to_owned(), time: Some(time.parse().ok()?) })
    }

    pub(super) fn write(&self) -> Text {
        format!("{} {}", self.time.unwrap_or_default(), self.label).into()
    }

    /// Reads a line of the older format's catalogue.
    pub(super) fn from_catalogue(line: &str) -> Option<Self> {
        let mut words = line.splitn(3, ' ');
        let name = format!("{}::{}", words.next()?, words.next()?);
        let (_, StorageKey::Entry(entry)) = StorageKey::parse(&name)? else { return None };
        Some(Self { entry, label: words.next()?.to_owned(), time: None })
    }
}

/// The list of one puzzle's history entries, oldest first.
#[derive(Default)]
pub struct History(Vec<HistoryItem>);

impl History {
    /// The entries of one kind, newest first.
    pub fn of(&self, kind: TextKind) -> impl Iterator<Item = &HistoryItem> {
        self.0.iter().rev().filter(move |listed| listed.entry.kind() == kind)
    }

    pub fn lists(&self, entry: Entry) -> bool {
        self.0.iter().any(|listed| listed.entry == entry)
    }

    /// The list item for a text that is stored now. It sorts as newest even if the clock was set
    /// back.
    pub(super) fn next(&self, entry: Entry, text: &Text, now: u64) -> HistoryItem {
        let newest = self.0.last().and_then(|listed| listed.time);
        let time = newest.map_or(now, |newest| now.max(newest.saturating_add(1)));
        HistoryItem { entry, label: label(entry.kind(), text), time: Some(time) }
    }

    pub(super) fn insert(&mut self, listed: HistoryItem) {
        self.remove(listed.entry);
        let index = self.0.partition_point(|other| other.time <= listed.time);
        self.0.insert(index, listed);
    }

    pub(super) fn remove(&mut self, entry: Entry) {
        self.0.retain(|listed| listed.entry != entry);
    }

    /// The entries beyond the limit that `entry` counts towards.
    pub(super) fn surplus(&self, entry: Entry) -> Vec<Entry> {
        let entries = self.0.iter().rev().map(|listed| listed.entry);
        entries.filter(|other| other.competes_with(entry)).skip(MAX_ENTRIES).collect()
    }
}

fn label(kind: TextKind, text: &str) -> String {
    match kind {
        TextKind::Program => counted(text.lines().count(), "line"),
        TextKind::Hunt => counted(HuntLog::count_rounds(text), "answer"),
        TextKind::Input | TextKind::Output => {
            let start = &text[..text.floor_char_boundary(4 * LABEL_CHARACTERS)];
            let start = joined(start.split_whitespace(), " ");
            let start = String::from_iter(start.chars().take(LABEL_CHARACTERS));
            format!("{start}… ({})", counted(text.len(), "byte"))
        }
    }
}
