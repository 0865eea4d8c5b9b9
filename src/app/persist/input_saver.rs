//! Stores the input texts that a reload would otherwise lose.

use super::{Entry, StorageKey, Store};
use crate::app::document::{Document, DocumentId, Origin};
use crate::fingerprint::Fingerprint;

#[derive(Default)]
pub struct InputSaver {
    /// The copy of a document that this tab has stored. The next edit replaces it.
    stored_copy: Option<(DocumentId, Fingerprint)>,
}

impl InputSaver {
    /// Stores the user's own text, the texts that it has replaced, and the text on show if nothing
    /// else holds it.
    pub fn save<B: Clone>(
        &mut self,
        document: &mut Document<B>,
        is_too_long_for_address: bool,
        store: &mut Store,
    ) {
        for earlier in document.take_displaced() {
            store.archive(StorageKey::Input, &earlier);
            self.stored_copy.take_if(|(_, copy)| *copy == earlier.fingerprint());
        }
        if let Some(own) = document.own()
            && store.put(StorageKey::Input, Some(own))
        {
            store.put(StorageKey::Entry(Entry::Input(own.fingerprint())), None);
        }
        let text = document.text();
        let needs_copy = match document.origin() {
            Origin::Own => false,
            Origin::Copy => true,
            Origin::Link | Origin::Example => is_too_long_for_address,
        };
        let is_listed = store.history().lists(Entry::Input(text.fingerprint()));
        if needs_copy && !text.is_blank() && !is_listed {
            let document_id = document.document_id();
            let earlier = self.stored_copy.replace((document_id, text.fingerprint()));
            if let Some((_, earlier)) = earlier.filter(|(of, _)| *of == document_id) {
                store.put(StorageKey::Entry(Entry::Input(earlier)), None);
            }
            store.archive(StorageKey::Input, text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_is_stored_only_if_no_address_can_hold_it() {
        for is_too_long in [false, true] {
            let mut store = Store::empty();
            let mut document = Document::<()>::new(None, "an example");
            InputSaver::default().save(&mut document, is_too_long, &mut store);
            let entry = Entry::Input(Fingerprint::of("an example"));
            assert_eq!(store.history().lists(entry), is_too_long);
        }
    }
}
