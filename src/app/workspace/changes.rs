//! Applies the user's changes to a workspace: typing, loading, choices, and undo.

use fastrand::Rng;

use super::{Done, Outgoing, Screen, Workspace};
use crate::app::analysis::selection::Selection;
use crate::app::bookmark::Bookmark;
use crate::app::document::Origin;
use crate::app::document::edits::Edits;
use crate::app::document::excerpt::Typed;
use crate::app::document::text::Text;
use crate::app::document::undo::UndoDirection;
use crate::app::navigation::{Destination, PendingNavigation};
use crate::app::{Change, Effect};
use crate::input::check_size;
use crate::link::Link;

impl Workspace {
    pub fn change(&mut self, change: Change, screen: Screen) -> Done {
        match change {
            Change::Type(typed) => {
                let typed = self.excerpt.type_in(self.document.text(), &typed);
                self.take_typed(typed);
            }
            Change::TypeOver(typed) => {
                let typed = self.excerpt.type_over(self.document.text(), &typed);
                self.take_typed(typed);
            }
            Change::Load(text) => self.load(text.into(), Origin::Own),
            Change::Clear => self.overwrite(Text::default()),
            Change::TooLarge(bytes) => {
                self.outbox.extend(
                    check_size(bytes).err().map(|error| Outgoing::Error(error.to_string())),
                );
            }
            Change::Example(text) => self.load(text.into(), Origin::Example),
            Change::Random(seed) => self.load_random(seed),
            Change::OpenCopy(copy) => self.open_kept(Link {
                kept: Some(copy),
                rules: self.readings.to_string(),
                ..Link::default()
            }),
            Change::Restore => {
                self.document.own().cloned().into_iter().for_each(|own| self.load(own, Origin::Own))
            }
            Change::Adopt => self.document.adopt(),
            Change::Revert => {
                self.document.as_loaded().into_iter().for_each(|text| self.overwrite(text))
            }
            Change::UndoOrRedo(direction) => self.undo_or_redo(direction),
            Change::UndoOrRedoText(direction) => self.undo_or_redo_text(direction),
            Change::Browse(browse) => self.excerpt.browse(self.document.text(), browse),
            Change::ShowError => self.show_error(),
            Change::Case(case) => self.select(self.selection.with_case(case), Destination::Step(0)),
            Change::Method(method) => self.choose_method(method),
            Change::ToggleRule(rule) => {
                self.selection = self.selection.toggled(rule);
                self.keep_readings();
            }
            Change::StopComparing => self.selection = self.selection.without_comparison(),
            Change::Operate { id, operation } => {
                self.player.stop();
                return self.apply_stage_action(None, screen, |stage, params| {
                    stage.operate(&id, operation, params)
                });
            }
        }
        Ok(())
    }

    /// Shows an unrelated text from its start, by the user's own readings and the same method.
    pub fn load(&mut self, text: Text, origin: Origin) {
        self.abandon_pending();
        self.document.load(text, origin, self.bookmark());
        let selection = Selection::new(0, self.readings.clone(), None);
        self.select(selection.with_method(self.selection.method()), Destination::Step(0));
    }

    /// Goes back to the text that was here before this one was loaded, if there was any.
    pub fn take_back(&mut self) {
        let document_id = self.document.document_id();
        while self.document.document_id() == document_id && self.document.can(UndoDirection::Undo) {
            self.step_through_history(UndoDirection::Undo);
        }
    }

    /// The current view, or the view that a pending navigation is returning to.
    pub(super) fn bookmark(&self) -> Bookmark {
        let selection = self.selection.clone();
        if let Some(PendingNavigation::Runs {
            destination: Destination::Bookmark(bookmark), ..
        }) = &self.pending
        {
            return Bookmark { selection, ..bookmark.clone() };
        }
        let arrangement = self.stage.picture().arrangement();
        Bookmark { selection, step: self.player.step(), arrangement, settings: None }
    }

    /// Drops pending edits and a pending load. The user's new action on the visible text wins.
    pub(super) fn abandon_pending(&mut self) {
        self.edits = Edits::default();
        self.pending.take_if(|pending| pending.waits_for_text());
    }

    pub(super) fn overwrite(&mut self, text: Text) {
        self.abandon_pending();
        if text != *self.document.text() {
            self.document.overwrite(text, self.bookmark());
        }
    }

    pub(super) fn select(&mut self, selection: Selection, destination: Destination) {
        self.selection = selection;
        self.pending = Some(destination.into());
        self.player.stop();
    }

    fn take_typed(&mut self, typed: Typed) {
        match typed {
            Typed::Edit { text, word } => {
                self.abandon_pending();
                if text != *self.document.text() {
                    self.document.type_in(text, self.bookmark(), word);
                }
            }
            Typed::Overwrite(text) => self.overwrite(text),
            Typed::Replacement(text) => self.load(text, Origin::Own),
        }
    }

    fn load_random(&mut self, seed: u64) {
        let Some(puzzle) = self.puzzle.diagnostics() else { return };
        let id = self.about().id;
        let size = 7 + (seed % 8) as u32;
        self.load(puzzle.random(&mut Rng::with_seed(seed), size).print().into(), Origin::Example);
        self.outbox.push(Outgoing::Notice(format!(
            "The same as: angelstep generate {id} --seed {seed} --size {size}"
        )));
    }

    pub(super) fn undo_or_redo_text(&mut self, direction: UndoDirection) {
        if self.edits.is_pending() {
            self.abandon_pending();
        } else {
            self.step_through_history(direction);
        }
    }

    fn step_through_history(&mut self, direction: UndoDirection) {
        let here = self.bookmark();
        let document_id = self.document.document_id();
        // The opposite step must return to the changed case, even if another is selected now.
        let reverse_bookmark = |changed: Option<&Bookmark>| match changed {
            Some(changed) if changed.selection.case() != here.selection.case() => changed.clone(),
            _ => here,
        };
        if let Some(bookmark) = self.document.undo_or_redo(direction, reverse_bookmark) {
            let same_rules = self.selection.with_case(bookmark.selection.case());
            let is_same_run = self.document.document_id() == document_id
                && self.selection.method() == bookmark.selection.method();
            let selection = if is_same_run { same_rules } else { bookmark.selection.clone() };
            self.abandon_pending();
            self.select(selection, Destination::Bookmark(bookmark));
        }
    }

    fn show_error(&mut self) {
        if let Some(offset) = self.error().map(|error| error.offset) {
            let text = self.document.text();
            self.excerpt.reveal(text, offset);
            self.outbox.push(Outgoing::Effect(Effect::PutCaret(self.excerpt.caret(text, offset))));
        }
    }
}
