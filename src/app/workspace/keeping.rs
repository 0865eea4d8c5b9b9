//! What of a workspace outlasts a reload.

use super::Workspace;
use crate::app::document::Origin;
use crate::app::shelf::Slot;

impl Workspace {
    /// Puts on the shelf whatever a reload would otherwise lose.
    pub(super) fn keep(&mut self) {
        for earlier in self.document.take_displaced().iter().filter(|earlier| !earlier.is_blank()) {
            self.shelf.put(Slot::Copy(earlier.fingerprint()), Some(earlier));
            self.shelved.take_if(|shelved| shelved.1 == earlier.fingerprint());
        }
        if let Some(own) = self.document.own() {
            self.shelf.put(Slot::Own, Some(own));
            self.shelf.put(Slot::Copy(own.fingerprint()), None);
        }
        let (text, lineage) = (self.document.text(), self.document.lineage());
        let needs_copy = match self.document.origin() {
            Origin::Own => false,
            Origin::Copy => true,
            Origin::Link | Origin::Example => self.analysis.parameter() == Some(None),
        };
        if needs_copy && self.shelved != Some((lineage, text.fingerprint())) {
            self.shelf
                .put(Slot::Copy(text.fingerprint()), Some(text).filter(|text| !text.is_blank()));
            if let Some((_, earlier)) = self.shelved.filter(|shelved| shelved.0 == lineage) {
                self.shelf.put(Slot::Copy(earlier), None);
            }
            self.shelved = Some((lineage, text.fingerprint()));
        }
    }
}
