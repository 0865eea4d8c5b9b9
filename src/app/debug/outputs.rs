//! The text in the box of Check my output. Each output belongs to one input, and is shown whenever
//! that input is.
//!
//! Only an output that the user types or loads is stored. An output from a link or from a tested
//! program is a *cover*: it is shown in place of the user's own, which is kept.

use crate::app::document::patch::wipes_out;
use crate::app::document::text::Text;
use crate::app::persist::{Entry, History, StorageKey, Store, TextKind};
use crate::fingerprint::Fingerprint;

/// A hidden output that the page offers to bring back with one click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The user's own output for this input, currently hidden by a cover.
    Own,
    /// The user's latest output for another input.
    Earlier(Entry),
}

#[derive(Default)]
pub struct Outputs {
    input: Option<Fingerprint>,
    own: Text,
    /// An output that is shown in place of `own`, and the input that it belongs to.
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

    /// Switches to the output stored for `input`. Returns whether the input has changed.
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

    /// Stores the user's edit of the output on show.
    pub(crate) fn type_in(&mut self, input: Fingerprint, output: Text, store: &mut Store) {
        self.follow(input, store);
        if self.cover().is_some() || wipes_out(&self.own, &output) {
            self.replace(input, output, store);
        } else {
            self.set_own(input, output, store);
        }
    }

    /// Replaces the output with an unrelated one. The user's earlier one goes to the history.
    pub(crate) fn replace(&mut self, input: Fingerprint, output: Text, store: &mut Store) {
        self.follow(input, store);
        if self.own != output {
            store.archive(StorageKey::Entry(Entry::OutputFor(input)), &self.own);
        }
        self.set_own(input, output, store);
    }

    /// Sets the output to show in place of the user's own for `input`. Replaces any earlier cover.
    pub(crate) fn set_cover(&mut self, input: Fingerprint, output: Option<Text>) {
        self.cover = output.map(|output| (input, output));
    }

    pub(crate) fn uncover(&mut self) {
        self.cover = None;
    }

    /// Accepts an output from storage, which was requested or which another tab has written.
    pub(crate) fn found(&mut self, input: Fingerprint, output: Text) {
        if self.input == Some(input) && !self.is_embedded {
            self.own = output;
        }
    }

    fn set_own(&mut self, input: Fingerprint, output: Text, store: &mut Store) {
        let key = StorageKey::Entry(Entry::OutputFor(input));
        store.put(key, Some(&output).filter(|output| !output.is_empty()));
        self.own = output;
        self.cover.take_if(|(covered, _)| *covered == input);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_input_has_its_own_output_which_a_cover_only_hides() {
        let [one, other] = ["one", "other"].map(Fingerprint::of);
        let mut store = Store::empty();
        let mut outputs = Outputs::default();
        outputs.type_in(one, "7".into(), &mut store);
        outputs.follow(other, &mut store);
        assert_eq!(&**outputs.shown(), "");

        outputs.set_cover(one, Some("8".into()));
        outputs.follow(one, &mut store);
        assert_eq!((&**outputs.shown(), outputs.offer(store.history())), ("8", Some(Offer::Own)));
        outputs.uncover();
        assert_eq!(&**outputs.shown(), "7");
    }
}
