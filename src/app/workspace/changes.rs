//! What the user can do to a workspace.

use fastrand::Rng;

use super::{EditNote, Outgoing, Screen, Workspace};
use crate::app::analysis::selection::Selection;
use crate::app::bookmark::Bookmark;
use crate::app::document::Origin;
use crate::app::document::edits::Edits;
use crate::app::document::excerpt::Typed;
use crate::app::document::text::Text;
use crate::app::document::undo::{Burst, Travel};
use crate::app::navigation::{Destination, PendingNavigation};
use crate::app::persist::link::Link;
use crate::app::{Change, Effect, Look, Play, Pointer, Shot, Stage};
use crate::framework::{Edit, Gesture, Input, Intent, Outcome, Response};
use crate::input::check_size;

/// Done, or why not.
type Done = Result<(), String>;

impl Workspace {
    pub(in crate::app) fn change(&mut self, change: Change, screen: Screen) -> Done {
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
                    check_size(bytes).err().map(|error| Outgoing::Complaint(error.to_string())),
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
            Change::Travel(travel) => self.travel(travel),
            Change::TravelInText(travel) => self.travel_in_text(travel),
            Change::Browse(browse) => self.excerpt.browse(self.document.text(), browse),
            Change::ShowError => self.show_error(),
            Change::Case(case) => self.select(self.selection.with_case(case), Destination::Step(0)),
            Change::Method(method) => self.choose_method(method),
            Change::ToggleRule(rule) => {
                self.selection = self.selection.toggled(rule);
                self.keep_readings();
            }
            Change::StopComparing => self.selection = self.selection.without_comparison(),
            Change::Operate(id, text) => {
                self.player.stop();
                return self.ask(None, screen, |stage, shot| stage.operate(&id, &text, shot));
            }
        }
        Ok(())
    }

    pub(in crate::app) fn point(&mut self, pointer: Pointer, screen: Screen) -> Done {
        if let Pointer::Down { .. }
        | Pointer::TapInset { .. }
        | Pointer::CursorMove(_)
        | Pointer::CursorTap
        | Pointer::CursorRemove = pointer
        {
            self.document.end_burst();
        }
        let shot = self.shot(screen);
        let Some(gesture) = self.stage.point(pointer, shot) else { return Ok(()) };
        if let Gesture::Tap(target) = gesture
            && self.stage.tap_exercise(target, shot)
        {
            return Ok(());
        }
        if let Some(why) = self.gesture_refusal().filter(|_| gesture.may_edit()) {
            return Err(why.to_owned());
        }
        self.ask(Some(Burst::Gesture), screen, |stage, shot| stage.gesture(gesture, shot))
    }

    pub(in crate::app) fn look(&mut self, look: Look, screen: Screen) {
        self.stage.look(look, self.shot(screen));
    }

    pub(in crate::app) fn intend(&mut self, intent: Intent, screen: Screen) -> Done {
        self.ask(None, screen, |stage, shot| stage.intend(intent, shot))
    }

    pub(in crate::app) fn let_go(&mut self) {
        self.stage.let_go();
    }

    /// Shows an unrelated text from its start, by the user's own readings and the same method.
    pub(in crate::app) fn load(&mut self, text: Text, origin: Origin) {
        self.abandon_pending();
        self.document.load(text, origin, self.bookmark());
        let selection = Selection::new(0, self.readings.clone(), None);
        self.select(selection.with_method(self.selection.method()), Destination::Step(0));
    }

    /// Goes back to the text that was here before this one was loaded, if there was any.
    pub(in crate::app) fn take_back(&mut self) {
        let lineage = self.document.lineage();
        while self.document.lineage() == lineage && self.document.can(Travel::Undo) {
            self.step_through_history(Travel::Undo);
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
            Some((Ok(edited), EditNote { left, burst, destination })) => {
                if let Some((input, text)) = edited {
                    self.analysis.supply(&text, input);
                    self.document.edit(text, left, burst);
                }
                self.pending = destination.map(Into::into).or(self.pending.take());
            }
        }
        true
    }

    /// Where she is, or is on her way back to.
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

    /// What she does to the text she sees comes before what has yet to happen to it.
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
        let (id, size) = (self.about().id, 7 + (seed % 8) as u32);
        self.load(puzzle.random(&mut Rng::with_seed(seed), size).print().into(), Origin::Example);
        self.outbox.push(Outgoing::Notice(format!(
            "The same as: angelstep generate {id} --seed {seed} --size {size}"
        )));
    }

    pub(super) fn travel_in_text(&mut self, travel: Travel) {
        if self.edits.is_pending() {
            self.abandon_pending();
        } else {
            self.step_through_history(travel);
        }
    }

    fn step_through_history(&mut self, travel: Travel) {
        let (here, lineage) = (self.bookmark(), self.document.lineage());
        // The way back leads to the case that has changed, wherever she has looked since.
        let left = |changed: Option<&Bookmark>| match changed {
            Some(changed) if changed.selection.case() != here.selection.case() => changed.clone(),
            _ => here,
        };
        if let Some(bookmark) = self.document.travel(travel, left) {
            let same_rules = self.selection.with_case(bookmark.selection.case());
            let is_same_run = self.document.lineage() == lineage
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

    /// Carries out what the stage makes of something.
    fn ask(
        &mut self,
        burst: Option<Burst>,
        screen: Screen,
        question: impl FnOnce(&mut Stage, Shot) -> Response<Edit>,
    ) -> Done {
        let (shot, left) = (self.shot(screen), self.bookmark());
        match question(&mut self.stage, shot)? {
            Outcome::Done | Outcome::Reframed => Ok(()),
            Outcome::StepBack => {
                self.play(Play::Back(1), screen.pace);
                Ok(())
            }
            Outcome::Rearranged => {
                self.document.edit(self.document.text().clone(), left, burst);
                Ok(())
            }
            Outcome::Edit(edit) => self.edit(edit, EditNote { left, burst, destination: None }),
            Outcome::Advance(edit) => self.edit(
                edit,
                EditNote { left, burst, destination: Some(Destination::After(shot.step)) },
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
            shown.source.lineage == Some(self.document.lineage()) && case < input.case_count()
        };
        self.input().filter(is_of_this_text).ok_or("The input is still being read.")?;
        self.edits.push(case, edit, note);
        Ok(())
    }
}
