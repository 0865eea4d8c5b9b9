//! Changing the input, by text or by gesture.

use std::rc::Rc;

use fastrand::Rng;

use super::history::{Burst, History, Snapshot};
use super::{App, Change, Play, Shot, Stage};
use crate::input::check_size;
use crate::puzzle::{Intent, Outcome, Response};
use crate::work::finish;

impl App {
    pub(super) fn change(&mut self, change: Change) {
        let desk = self.desk_mut();
        match change {
            Change::Type(text) if is_a_keystroke(&desk.text, &text) => {
                desk.remember(Some(Burst::Typing));
                desk.read(text.into());
                self.after_edit();
            }
            Change::Type(text) | Change::Load(text) => self.load(text.into()),
            Change::TooLarge(bytes) => {
                desk.error = check_size(bytes).err().map(|error| error.to_string())
            }
            Change::Random(seed) => {
                let (id, size) = (desk.about().id, 7 + (seed % 8) as u32);
                let text = desk.puzzle.random(&mut Rng::with_seed(seed), size).print();
                self.load(text.into());
                self.notice =
                    format!("The same as: angelstep generate {id} --seed {seed} --size {size}");
            }
            Change::Restore => {
                let own = desk.kept.clone().unwrap_or_default();
                self.load(own);
            }
            Change::Undo => self.travel(Intent::Undo, History::undo),
            Change::Redo => self.travel(Intent::Redo, History::redo),
            Change::Case(case) => {
                (desk.case, desk.requested_step, desk.is_new) =
                    (case.min(desk.input.case_count() - 1), 0, true);
                desk.simulate();
                self.start_afresh();
            }
            Change::ToggleRule(rule) => {
                (desk.rules, desk.versus) = (desk.rules.toggled(rule), None);
                desk.simulate();
                self.follow_run();
            }
            Change::StopComparing => {
                (desk.rules, desk.versus) = (desk.judged(), None);
                desk.simulate();
                self.follow_run();
            }
            Change::Operate(id, text) => {
                self.player.stop();
                self.ask(None, |stage, shot| stage.operate(&id, &text, shot));
            }
        }
    }

    pub(super) fn load(&mut self, text: Rc<str>) {
        let desk = self.desk_mut();
        // A mistake on show must not carry over and pass for the new input's answer.
        (desk.rules, desk.versus) = (desk.judged(), None);
        desk.replace(text);
        self.player.stop();
        self.after_edit();
    }

    fn after_edit(&mut self) {
        let desk = self.desk_mut();
        desk.keep();
        desk.simulate();
        self.follow_run();
    }

    fn travel(&mut self, intent: Intent, go: fn(&mut History, Snapshot) -> Option<Snapshot>) {
        if self.offer(intent) {
            return;
        }
        let desk = self.desk_mut();
        let now = desk.snapshot();
        if let Some(Snapshot { text, case, step, arrangement }) = go(&mut desk.history, now) {
            (desk.case, desk.requested_step) = (case, step);
            desk.read(text);
            self.after_edit();
            self.desk_mut().stage.picture_mut().rearrange(&arrangement);
        }
    }

    /// Whether the picture's active tool has taken the intent.
    pub(super) fn offer(&mut self, intent: Intent) -> bool {
        let is_claimed = self.stage().picture().claims(intent).is_some();
        self.ask(None, |stage, shot| stage.offer(intent, shot).unwrap_or(Ok(Outcome::Done)));
        is_claimed
    }

    /// Carries out what the stage makes of something, or says why not in the notice.
    pub(super) fn ask(
        &mut self,
        burst: Option<Burst>,
        question: impl FnOnce(&mut Stage, Shot) -> Response,
    ) {
        let (shot, before) = (self.shot(), self.desk().snapshot());
        let outcome = question(&mut self.desk_mut().stage, shot);
        if let Err(refusal) = outcome.and_then(|outcome| self.carry_out(outcome, before, burst)) {
            self.notice = refusal;
        }
    }

    fn carry_out(
        &mut self,
        outcome: Outcome,
        before: Snapshot,
        burst: Option<Burst>,
    ) -> Result<(), String> {
        let desk = self.desk_mut();
        let next_step = matches!(outcome, Outcome::Advance(_)).then_some(desk.step() + 1);
        match outcome {
            Outcome::Done | Outcome::Reframed => {}
            Outcome::Rearranged => desk.history.record(before, burst),
            _ if desk.is_stale => {
                return Err(
                    "The picture belongs to an earlier text. Fix the input, or undo, to edit it."
                        .into(),
                );
            }
            Outcome::Edit(edit) | Outcome::Advance(edit) => {
                if let Some((input, text)) = finish(desk.input.edited(&desk.text, desk.case, edit))?
                {
                    desk.history.record(before, burst);
                    (desk.input, desk.text, desk.error) = (input, text.into(), None);
                    self.after_edit();
                }
            }
        }
        if let Some(step) = next_step {
            // Someone who steers has nothing left to predict about this move.
            self.quiz.iter_mut().for_each(|quiz| quiz.revealed = step);
            self.play(Play::Seek(step));
        }
        Ok(())
    }
}

/// Whether a text was changed in one small place, so that it is still the same input.
fn is_a_keystroke(old: &str, new: &str) -> bool {
    const MOST_BYTES: usize = 4;
    let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    old.len().max(new.len()) <= (start + end).min(old.len().min(new.len())) + MOST_BYTES
}
