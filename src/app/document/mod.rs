//! The input text on show, its origin and its undo history, and the user's own text.
//!
//! The user's own text changes only when the user edits it, loads another, or adopts the one on
//! show. Any other text, such as an example or a link's, *covers* it: that text is shown and the
//! user's is kept. Editing a covering text makes a separate copy.

pub mod edits;
pub mod excerpt;
pub mod patch;
pub mod text;
pub mod undo;

use self::text::Text;
use self::undo::{UndoDirection, UndoGroup, UndoStack};
use crate::fingerprint::Fingerprint;

/// Where the text on show came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Own,
    Link,
    /// An example, a random input or a finding.
    Example,
    /// An edited example or link, or this tab's version of a text that another tab has changed.
    Copy,
}

/// Identifies a loaded text together with all its edited versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentId {
    number: usize,
    loaded: Fingerprint,
}

#[derive(Clone)]
struct State<B> {
    origin: Origin,
    document_id: DocumentId,
    bookmark: B,
}

/// The input text with its undo history. `B` is a bookmark of the view, which undo restores.
pub struct Document<B> {
    text: Text,
    origin: Origin,
    document_id: DocumentId,
    own: Option<(Text, DocumentId)>,
    /// Whether the text was printed by an edit on the stage, and not typed or loaded.
    is_printed: bool,
    /// The user's replaced texts that have yet to be moved to the history.
    displaced: Vec<Text>,
    undo_stack: UndoStack<State<B>>,
    loads: usize,
}

impl<B: Clone> Document<B> {
    pub fn new(own: Option<Text>, example: &str) -> Self {
        let origin = if own.is_some() { Origin::Own } else { Origin::Example };
        let text = own.clone().unwrap_or_else(|| example.into());
        let document_id = DocumentId { number: 0, loaded: text.fingerprint() };
        let own = own.map(|own| (own, document_id));
        Self {
            text,
            origin,
            document_id,
            own,
            is_printed: false,
            displaced: Vec::new(),
            undo_stack: UndoStack::new(),
            loads: 0,
        }
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn document_id(&self) -> DocumentId {
        self.document_id
    }

    pub fn own(&self) -> Option<&Text> {
        self.own.as_ref().map(|(text, _)| text)
    }

    pub fn covers_own(&self) -> bool {
        self.own.is_some() && self.origin != Origin::Own
    }

    pub fn is_edited(&self) -> bool {
        self.text.fingerprint() != self.document_id.loaded
    }

    pub fn can(&self, direction: UndoDirection) -> bool {
        self.undo_stack.next(direction).is_some()
    }

    /// A counter that rises by one with each undoable change, and falls by one with each undo.
    pub fn undo_position(&self) -> usize {
        self.undo_stack.position()
    }

    pub fn take_displaced(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.displaced)
    }

    /// Shows an unrelated text.
    pub fn load(&mut self, text: Text, origin: Origin, before: B) {
        let (origin, document_id) = match &self.own {
            Some((own, document_id)) if *own == text => (Origin::Own, *document_id),
            _ if text == self.text && origin != Origin::Own => return,
            _ => (origin, self.new_document_id(&text)),
        };
        if text != self.text {
            self.record(&text, before, None);
        }
        self.show(text, origin, document_id);
    }

    /// Applies a keystroke in the word that starts at the byte `word`.
    pub fn type_in(&mut self, text: Text, before: B, word: usize) {
        self.change(text, before, Some(UndoGroup::Typing(word)));
    }

    /// Replaces the text with another version. A text of the user's is kept for the history.
    pub fn overwrite(&mut self, text: Text, before: B) {
        self.displace();
        self.change(text, before, None);
    }

    /// Applies an edit from the stage. If the text is unchanged, this only records an undo step.
    ///
    /// A text that the user typed goes to the history, since the edit reformats it. A text printed
    /// by an earlier edit goes there only if this edit drops most of it, so as not to fill the
    /// history.
    pub fn edit(&mut self, text: Text, before: B, group: Option<UndoGroup>) {
        let is_new = text != self.text;
        if is_new && (!self.is_printed || self.text.len() > 2 * text.len()) {
            self.displace();
        }
        let is_printed = self.is_printed || is_new;
        self.change(text, before, group);
        self.is_printed = is_printed;
    }

    /// Makes the text on show the user's own.
    pub fn adopt(&mut self) {
        self.displaced.extend(self.own.take().map(|(own, _)| own).filter(|own| *own != self.text));
        self.show(self.text.clone(), Origin::Own, self.document_id);
    }

    /// The text as it was loaded, if it has been edited since.
    pub fn as_loaded(&self) -> Option<Text> {
        self.undo_stack
            .oldest(&self.text, |state| state.document_id == self.document_id)
            .filter(|_| self.is_edited())
    }

    pub fn end_group(&mut self) {
        self.undo_stack.end_group();
    }

    /// Undoes or redoes one step, and returns its bookmark. `reverse_bookmark` returns the bookmark for the
    /// opposite step. It is passed the step's bookmark if the step stays within one document.
    pub fn undo_or_redo(
        &mut self,
        direction: UndoDirection,
        reverse_bookmark: impl FnOnce(Option<&B>) -> B,
    ) -> Option<B> {
        let next = self.undo_stack.next(direction)?;
        let state = self.state(reverse_bookmark(
            (next.document_id == self.document_id).then_some(&next.bookmark),
        ));
        let (text, State { origin, document_id, bookmark }) =
            self.undo_stack.undo_or_redo(direction, &self.text, state)?;
        self.show(text, origin, document_id);
        Some(bookmark)
    }

    /// Another tab has changed the user's own text. This tab's version becomes a copy.
    pub fn own_changed_elsewhere(&mut self, own: Text) {
        if self.own() == Some(&own) {
            return;
        }
        let origins = self.undo_stack.states_mut().map(|state| &mut state.origin);
        for origin in origins.chain([&mut self.origin]).filter(|origin| **origin == Origin::Own) {
            *origin = Origin::Copy;
        }
        let document_id =
            if own == self.text { self.document_id } else { self.new_document_id(&own) };
        self.own = Some((own, document_id));
        self.show(self.text.clone(), self.origin, self.document_id);
    }

    fn displace(&mut self) {
        if matches!(self.origin, Origin::Own | Origin::Copy) {
            self.displaced.push(self.text.clone());
        }
    }

    fn change(&mut self, text: Text, before: B, group: Option<UndoGroup>) {
        let origin = match self.origin {
            origin if text == self.text => origin,
            _ if self.covers_own() => Origin::Copy,
            _ => Origin::Own,
        };
        self.record(&text, before, group);
        self.show(text, origin, self.document_id);
    }

    fn new_document_id(&mut self, text: &Text) -> DocumentId {
        self.loads += 1;
        DocumentId { number: self.loads, loaded: text.fingerprint() }
    }

    fn state(&self, bookmark: B) -> State<B> {
        State { origin: self.origin, document_id: self.document_id, bookmark }
    }

    fn record(&mut self, next: &Text, before: B, group: Option<UndoGroup>) {
        self.undo_stack.record(&self.text, next, self.state(before), group);
    }

    /// Sets the text on show. Every change that this tab makes to the user's own text ends here.
    fn show(&mut self, text: Text, origin: Origin, document_id: DocumentId) {
        self.origin = if self.own() == Some(&text) { Origin::Own } else { origin };
        if self.origin == Origin::Own {
            let earlier = self.own.replace((text.clone(), document_id));
            let unrelated = earlier.filter(|(earlier, of)| *of != document_id && *earlier != text);
            self.displaced.extend(unrelated.map(|(earlier, _)| earlier));
        }
        self.text = text;
        self.is_printed = false;
        self.document_id = document_id;
        let spared = [Some(document_id), self.own.as_ref().map(|own| own.1)];
        self.undo_stack.trim(&self.text, |state| {
            Some(state.document_id).filter(|&of| spared.contains(&Some(of)))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_covers_the_users_text_and_a_loaded_text_displaces_it() {
        let mut document = Document::new(Some("mine".into()), "example");
        document.load("example".into(), Origin::Example, ());
        assert!(document.covers_own() && document.take_displaced().is_empty());
        document.load("another".into(), Origin::Own, ());
        assert_eq!(document.take_displaced(), [Text::from("mine")]);
    }
}
