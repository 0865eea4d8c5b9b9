//! What is in the box of Check my output. An output goes when its input goes, and comes back with it.
//!
//! Only what the user types or brings is stored. A link's output, or a tested program's, covers that.

use crate::app::document::patch::wipes_out;
use crate::app::document::text::{Fingerprint, Text};
use crate::app::persist::{Entry, History, Key, Store, TextKind};

/// An output that is not on show, and that one press brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The user's own output for this input, which another covers.
    Own,
    /// The user's latest output for another input.
    Earlier(Entry),
}

#[derive(Default)]
pub struct Outputs {
    input: Option<Fingerprint>,
    own: Text,
    /// With the input that it is for.
    cover: Option<(Fingerprint, Text)>,
    /// An embedded page must look the same to everyone, whatever they have stored.
    is_embedded: bool,
}

impl Outputs {
    pub fn shown(&self) -> &Text {
        self.cover().unwrap_or(&self.own)
    }

    /// The output on show, if it is not the user's own.
    pub fn cover(&self) -> Option<&Text> {
        let (input, cover) = self.cover.as_ref()?;
        (self.input == Some(*input) && *cover != self.own).then_some(cover)
    }

    pub fn offer(&self, history: &History) -> Option<Offer> {
        if self.cover().is_some() {
            return (!self.own.is_blank()).then_some(Offer::Own);
        }
        let mut entries = history.of(TextKind::Output).map(|listed| listed.entry);
        let latest = entries.find(|entry| matches!(entry, Entry::OutputFor(_)));
        latest.filter(|_| self.own.is_empty()).map(Offer::Earlier)
    }

    /// Says whether that is another input than before.
    pub(crate) fn follow(&mut self, input: Fingerprint, store: &mut Store) -> bool {
        let is_new = self.input.replace(input) != Some(input);
        if is_new {
            let kept = (!self.is_embedded).then(|| store.get(Entry::OutputFor(input))).flatten();
            self.own = kept.unwrap_or_default();
        }
        is_new
    }

    pub(crate) fn set_embedded(&mut self, is_embedded: bool) {
        if std::mem::replace(&mut self.is_embedded, is_embedded) != is_embedded {
            self.input = None;
        }
    }

    /// Takes what the user has made of the output on show.
    pub(crate) fn type_in(&mut self, input: Fingerprint, output: Text, store: &mut Store) {
        self.follow(input, store);
        if self.cover().is_some() || wipes_out(&self.own, &output) {
            self.replace(input, output, store);
        } else {
            self.set_own(input, output, store);
        }
    }

    /// Takes an unrelated output. The user's earlier one goes to the history.
    pub(crate) fn replace(&mut self, input: Fingerprint, output: Text, store: &mut Store) {
        self.follow(input, store);
        if self.own != output {
            store.archive(Key::Entry(Entry::OutputFor(input)), &self.own);
        }
        self.set_own(input, output, store);
    }

    /// Shows an output whenever that input is in the box, in place of any earlier cover.
    pub(crate) fn set_cover(&mut self, input: Fingerprint, output: Option<Text>) {
        self.cover = output.map(|output| (input, output));
    }

    pub(crate) fn uncover(&mut self) {
        self.cover = None;
    }

    /// Takes an output that was sent for, or that another tab has stored.
    pub(crate) fn found(&mut self, input: Fingerprint, output: Text) {
        if self.input == Some(input) && !self.is_embedded {
            self.own = output;
        }
    }

    fn set_own(&mut self, input: Fingerprint, output: Text, store: &mut Store) {
        let key = Key::Entry(Entry::OutputFor(input));
        store.put(key, Some(&output).filter(|output| !output.is_empty()));
        self.own = output;
        self.cover.take_if(|(covered, _)| *covered == input);
    }
}
