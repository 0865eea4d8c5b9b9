//! The History dialog: which kind of text it lists, and the entry that is selected.

use super::{Entry, Store, TextKind};
use crate::app::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryAction {
    Open(TextKind),
    Select(Entry),
    /// Closes the dialog, and puts the entry's text back in its box.
    Restore(Entry),
    Close,
}

#[derive(Default)]
pub struct HistoryBrowser {
    /// `None` while the dialog is closed.
    kind: Option<TextKind>,
    selected: Option<Entry>,
    /// The selected entry's text, once it has been read from storage.
    text: Option<Text>,
}

impl HistoryBrowser {
    pub fn kind(&self) -> Option<TextKind> {
        self.kind
    }

    pub fn selected(&self) -> Option<Entry> {
        self.selected
    }

    pub fn text(&self) -> Option<&Text> {
        self.text.as_ref()
    }

    pub fn act(&mut self, action: HistoryAction, store: &mut Store) {
        let (kind, selected) = match action {
            HistoryAction::Open(kind) => {
                (Some(kind), store.history().of(kind).next().map(|listed| listed.entry))
            }
            HistoryAction::Select(entry) => (Some(entry.kind()), Some(entry)),
            HistoryAction::Restore(entry) => (None, Some(entry)),
            // The dialog also sends `Close` after `Restore`, which must not cancel the restore.
            HistoryAction::Close if self.kind.is_none() => return,
            HistoryAction::Close => (None, None),
        };
        self.kind = kind;
        if selected != self.selected {
            self.selected = selected;
            self.text = selected.and_then(|entry| store.get(entry));
        }
    }

    /// Accepts an entry's text from storage. Fails if the selected entry is no longer stored.
    pub fn found(&mut self, entry: Entry, text: Option<&Text>) -> Result<(), String> {
        if self.selected == Some(entry) {
            self.text = text.cloned();
            self.selected = text.and(self.selected);
            text.ok_or("That text is no longer stored.")?;
        }
        Ok(())
    }

    /// Takes the entry that is to be restored, once its text has been read.
    pub fn take_restored(&mut self) -> Option<(Entry, Text)> {
        let text = self.text.take_if(|_| self.kind.is_none())?;
        Some((self.selected.take()?, text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::persist::StorageKey;

    #[test]
    fn a_restore_outlasts_the_closing_of_the_dialog_and_happens_once() {
        let mut store = Store::empty();
        let text = Text::from("earlier");
        store.archive(StorageKey::Input, &text);
        let entry = Entry::Input(text.fingerprint());
        let mut browser = HistoryBrowser::default();
        browser.act(HistoryAction::Open(TextKind::Input), &mut store);
        assert_eq!((browser.selected(), browser.take_restored()), (Some(entry), None));

        browser.act(HistoryAction::Restore(entry), &mut store);
        browser.act(HistoryAction::Close, &mut store);
        assert_eq!(browser.take_restored(), Some((entry, text)));
        assert_eq!(browser.take_restored(), None);
    }
}
