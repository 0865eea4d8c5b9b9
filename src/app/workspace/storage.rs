//! Saves a workspace's texts to storage, and restores them from storage and from the history.

use super::{Outgoing, Workspace};
use crate::app::navigation::PendingNavigation;
use crate::app::persist::hunt_log::HuntLog;
use crate::app::persist::{Entry, History, HistoryAction, HistoryBrowser, StorageKey};
use crate::app::{Mode, Storage, Text};
use crate::framework::Rules;
use crate::link::Link;

impl Workspace {
    pub fn history(&self) -> &History {
        self.store.history()
    }

    pub fn history_browser(&self) -> &HistoryBrowser {
        &self.history_browser
    }

    /// The text that is selected in the History dialog, in a form that can be read.
    pub fn history_preview(&self) -> Option<Text> {
        let text = self.history_browser.text()?;
        match self.history_browser.selected()? {
            Entry::Hunt(_) => Some(HuntLog::read(self.puzzle, text)?.transcript().into()),
            _ => Some(text.clone()),
        }
    }

    pub fn browse_history(&mut self, action: HistoryAction) {
        self.history_browser.act(action, &mut self.store);
        self.restore_from_history();
    }

    pub fn handle_storage_event(&mut self, key: StorageKey, event: Storage) {
        match event {
            Storage::Found(text) => {
                self.store.found(key, text.as_ref());
                self.take_stored(key, text);
            }
            Storage::Overwritten(text) => self.store.archive(key, &text),
            Storage::ChangedElsewhere => self.store.changed_elsewhere(key),
            Storage::Written(_) => {}
        }
    }

    /// Takes what the browser has stored: at the start, on request, or from another tab.
    pub(super) fn take_stored(&mut self, key: StorageKey, text: Option<Text>) {
        match (key, text) {
            (StorageKey::Input, Some(own)) => {
                let document = match &mut self.mode {
                    Mode::Lesson(_, suspended) => &mut suspended.document,
                    _ => &mut self.document,
                };
                document.own_changed_elsewhere(own);
            }
            (StorageKey::Readings, ids) => self.take_readings(&ids.unwrap_or_default()),
            (StorageKey::Hunt, log) => self.bug_hunt.found_log(log.as_ref()),
            (StorageKey::Program(draft), Some(text)) => {
                self.sources.found(draft, text, &mut self.store)
            }
            (StorageKey::Language, Some(id)) => self.sources.found_language(&id),
            (StorageKey::Lesson, Some(log)) => self.lesson_log.merge(&log),
            (StorageKey::Entry(entry), text) => self.take_entry(entry, text),
            _ => {}
        }
    }

    /// Stores the selected readings as the user's own. They apply to every input loaded later.
    pub(super) fn keep_readings(&mut self) {
        self.readings = self.selection.judged();
        let ids = Text::from(self.readings.to_string());
        self.store.put(StorageKey::Readings, Some(&ids).filter(|ids| !ids.is_empty()));
    }

    fn take_readings(&mut self, ids: &str) {
        let Ok(readings) = Rules::parse(ids, &self.puzzle.rules()) else { return };
        let earlier = std::mem::replace(&mut self.readings, readings.readings());
        if self.lesson().is_none() && *self.selection.rules() == earlier {
            self.selection = self.selection.with_rules(self.readings.clone());
        }
    }

    fn take_entry(&mut self, entry: Entry, text: Option<Text>) {
        let missing = self.history_browser.found(entry, text.as_ref()).err();
        self.outbox.extend(missing.map(Outgoing::Notice));
        self.restore_from_history();
        match entry {
            Entry::OutputFor(input) => self.reviewer.found_output(input, text.unwrap_or_default()),
            Entry::Input(copy) => {
                let is_awaited = |pending: &mut PendingNavigation| matches!(pending, PendingNavigation::Text(link) if link.kept == Some(copy));
                if let Some(PendingNavigation::Text(link)) = self.pending.take_if(is_awaited) {
                    self.open_copy(text, *link);
                }
            }
            _ => {}
        }
    }

    /// Restores the entry chosen in the History dialog. The text that it replaces joins the
    /// history.
    fn restore_from_history(&mut self) {
        let Some((entry, text)) = self.history_browser.take_restored() else { return };
        let store = &mut self.store;
        match entry {
            Entry::Input(_) => {
                let link = Link { rules: self.readings.to_string(), ..Link::default() };
                self.open_copy(Some(text), link);
            }
            Entry::OutputFor(_) | Entry::Output(_) => {
                self.reviewer.replace_output(self.document.text().fingerprint(), text, store)
            }
            Entry::Program(draft, _) => self.sources.restore(draft, text, store),
            Entry::Hunt(_) => self.bug_hunt.set_log(HuntLog::read(self.puzzle, &text), store),
        }
    }
}
