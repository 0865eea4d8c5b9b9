//! Applies the user's changes to a workspace: typing, loading, edits on the stage, and undo.

use fastrand::Rng;

use super::{EditNote, Outgoing, Screen, Workspace};
use crate::app::analysis::selection::Selection;
use crate::app::bookmark::Bookmark;
use crate::app::document::Origin;
use crate::app::document::edits::Edits;
use crate::app::document::excerpt::Typed;
use crate::app::document::text::Text;
use crate::app::document::undo::{UndoDirection, UndoGroup};
use crate::app::navigation::{Destination, PendingNavigation};
use crate::app::{CameraAction, Change, Effect, PlayerAction, Pointer, Stage, ViewParams};
use crate::framework::{Edit, Gesture, Input, Outcome, Response, ToolKey};
use crate::input::check_size;
use crate::link::Link;

/// Success, or the reason for a refusal, to be shown to the user.
type Done = Result<(), String>;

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

    pub fn point(&mut self, pointer: Pointer, screen: Screen) -> Done {
        if let Pointer::Down { .. }
        | Pointer::TapInset { .. }
        | Pointer::CursorMove(_)
        | Pointer::CursorTap
        | Pointer::CursorRemove = pointer
        {
            self.document.end_group();
        }
        let params = self.params(screen);
        let Some(gesture) = self.stage.point(pointer, params) else { return Ok(()) };
        if let Gesture::Tap(target) = gesture
            && self.stage.tap_exercise(target, params)
        {
            return Ok(());
        }
        if let Some(why) = self.gesture_refusal().filter(|_| gesture.may_edit()) {
            return Err(why.to_owned());
        }
        self.apply_stage_action(Some(UndoGroup::Gesture), screen, |stage, params| {
            stage.gesture(gesture, params)
        })
    }

    pub fn move_camera(&mut self, action: CameraAction, screen: Screen) {
        self.stage.move_camera(action, self.params(screen));
    }

    pub fn handle_key(&mut self, tool_key: ToolKey, screen: Screen) -> Done {
        self.apply_stage_action(None, screen, |stage, params| stage.handle_key(tool_key, params))
    }

    pub fn end_drag(&mut self) {
        self.stage.end_drag();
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

    /// Advances the next pending edit, and says whether there was one.
    pub(super) fn work_on_edit(&mut self) -> bool {
        let Some(input) = self.input().filter(|_| self.edits.is_pending()).cloned() else {
            return false;
        };
        let Some(puzzle) = self.puzzle.editing() else { return false };
        match self.edits.work(puzzle, &input, self.document.text()) {
            None => {}
            Some((Err(why), _)) => self.outbox.push(Outgoing::Notice(why)),
            Some((Ok(edited), EditNote { before, group, destination })) => {
                if let Some((input, text)) = edited {
                    self.analysis.supply(&text, input);
                    self.document.edit(text, before, group);
                }
                self.pending = destination.map(Into::into).or(self.pending.take());
            }
        }
        true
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

    /// Passes an input to the stage through `action`, and carries out the outcome.
    fn apply_stage_action(
        &mut self,
        group: Option<UndoGroup>,
        screen: Screen,
        action: impl FnOnce(&mut Stage, ViewParams) -> Response<Edit>,
    ) -> Done {
        let params = self.params(screen);
        let before = self.bookmark();
        match action(&mut self.stage, params)? {
            Outcome::Done | Outcome::Reframed => Ok(()),
            Outcome::StepBack => {
                self.play(PlayerAction::Back(1), screen.pace);
                Ok(())
            }
            Outcome::Rearranged => {
                self.document.edit(self.document.text().clone(), before, group);
                Ok(())
            }
            Outcome::Edit(edit) => self.edit(edit, EditNote { before, group, destination: None }),
            Outcome::Advance(edit) => self.edit(
                edit,
                EditNote { before, group, destination: Some(Destination::After(params.step)) },
            ),
        }
    }

    fn edit(&mut self, edit: Edit, note: EditNote) -> Done {
        self.puzzle.editing().ok_or("This puzzle cannot be edited on the stage.")?;
        self.edit_refusal().map_or(Ok(()), Err)?;
        if self.error().is_some() {
            return Err(
                "The picture belongs to an earlier text. Fix the input, or undo, to edit it."
                    .into(),
            );
        }
        let shown = self.stage.runs();
        let case = shown.selection.case();
        let is_of_this_text = |input: &&Input| {
            shown.source.document_id == Some(self.document.document_id())
                && case < input.case_count()
        };
        self.input().filter(is_of_this_text).ok_or("The input is still being read.")?;
        self.edits.push(case, edit, note);
        Ok(())
    }
}
