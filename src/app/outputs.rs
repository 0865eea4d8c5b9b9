//! What is in the box of Check my output. An output goes when its input goes, and comes back with it.
//!
//! Only what she types is her own, and is stored. A link's output, or her program's, covers that.

use super::shelf::{Shelf, Slot};
use super::text::{Fingerprint, Text};

/// An output that is not on show, and that one press brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The one that she typed for this input.
    Own,
    /// The one that she typed for an earlier input.
    Earlier,
}

#[derive(Default)]
pub struct Outputs {
    input: Option<Fingerprint>,
    own: Text,
    /// With the input that it is for.
    cover: Option<(Fingerprint, Text)>,
    /// An output of her own that has had to make way.
    aside: Option<(Offer, Text)>,
    /// An embedded page must look the same to everyone, whatever they have stored.
    is_embedded: bool,
}

impl Outputs {
    pub fn shown(&self) -> &Text {
        self.cover().unwrap_or(&self.own)
    }

    /// The output on show, if it is not her own.
    pub fn cover(&self) -> Option<&Text> {
        let (input, cover) = self.cover.as_ref()?;
        (self.input == Some(*input) && *cover != self.own).then_some(cover)
    }

    pub fn offer(&self) -> Option<Offer> {
        match (self.cover(), &self.aside) {
            (Some(_), _) => (!self.own.is_blank()).then_some(Offer::Own),
            (None, Some((Offer::Earlier, _))) if !self.own.is_empty() => None,
            (None, aside) => aside.as_ref().map(|(offer, _)| *offer),
        }
    }

    /// Says whether that is another input than before.
    pub(super) fn follow(&mut self, input: Fingerprint, shelf: &mut Shelf) -> bool {
        let is_new = self.input.replace(input) != Some(input);
        if is_new {
            let kept = (!self.is_embedded).then(|| shelf.get(Slot::Output(input))).flatten();
            let left = std::mem::replace(&mut self.own, kept.unwrap_or_default());
            let earlier = self.aside.take().map(|(_, earlier)| earlier);
            let earlier = Some(left).filter(|left| !left.is_blank()).or(earlier);
            self.aside = earlier.map(|earlier| (Offer::Earlier, earlier));
        }
        is_new
    }

    pub(super) fn set_embedded(&mut self, is_embedded: bool) {
        if std::mem::replace(&mut self.is_embedded, is_embedded) != is_embedded {
            self.input = None;
        }
    }

    pub(super) fn set_own(&mut self, input: Fingerprint, output: Text, shelf: &mut Shelf) {
        self.follow(input, shelf);
        shelf.put(Slot::Output(input), Some(&output).filter(|output| !output.is_empty()));
        let was_covered = self.cover().is_some() && !self.own.is_blank();
        let replaced = std::mem::replace(&mut self.own, output);
        self.cover.take_if(|(covered, _)| *covered == input);
        self.aside.take_if(|(offer, aside)| *offer == Offer::Earlier || *aside == self.own);
        if was_covered {
            self.aside = Some((Offer::Own, replaced));
        }
    }

    /// Shows an output whenever that input is in the box, in place of any earlier cover.
    pub(super) fn set_cover(&mut self, input: Fingerprint, output: Option<Text>) {
        self.cover = output.map(|output| (input, output));
    }

    pub(super) fn take_offer(&mut self, shelf: &mut Shelf) {
        if self.cover().is_some() {
            self.cover = None;
        } else if let Some(((_, aside), input)) =
            self.offer().and(self.aside.clone()).zip(self.input)
        {
            self.set_own(input, aside, shelf);
        }
    }

    /// Takes an output that was sent for, unless she has moved on or typed one since.
    pub(super) fn found(&mut self, input: Fingerprint, output: Text) {
        if self.input == Some(input) && self.own.is_empty() {
            self.own = output;
        }
    }
}
