//! Changing the input, by text or by gesture, and playing against the page.

use std::rc::Rc;

use fastrand::Rng;

use super::history::{Burst, History, Snapshot};
use super::{App, Change, Play};
use crate::grid::Direction;
use crate::input::check_size;
use crate::puzzle::{Edit, Reply};
use crate::scene::Target;
use crate::words::grouped;

/// What the arrow keys and the clicks on the stage are for.
#[derive(Debug, PartialEq)]
pub enum Mode {
    Watch,
    Steer,
    Game(Game),
}

#[derive(Debug, PartialEq)]
pub struct Game {
    pub side: usize,
    pub choice: String,
    pub reply: Result<Reply, String>,
    /// What "Show me" had to say.
    pub advice: String,
}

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
            Change::Undo => self.travel(History::undo),
            Change::Redo => self.travel(History::redo),
            Change::Case(case) => {
                (desk.case, desk.requested_step, desk.camera) =
                    (case.min(desk.input.case_count() - 1), 0, None);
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
            Change::Field(name, text) => self.set_field(name, &text),
            Change::Edit(edit) => self.edit(edit, None),
            Change::PickOnMap(size, at) => {
                desk.history.end_burst();
                for edit in desk.run.pick_on_map(size, at) {
                    self.edit(edit, Some(Burst::Gesture));
                }
            }
            Change::ToggleSteering => {
                self.mode = if self.mode == Mode::Steer { Mode::Watch } else { Mode::Steer };
                self.player.stop();
            }
            Change::Steer(direction) => self.steer(direction),
            Change::ToggleGame(side) => self.toggle_game(side),
            Change::Choose(choice) => self.choose(Ok(choice)),
            Change::ShowWinningChoice => {
                if let (Mode::Game(game), Some(duel)) = (&self.mode, self.desk().run.as_duel()) {
                    self.choose(duel.winning_choice(game.side));
                }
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

    fn travel(&mut self, go: fn(&mut History, Snapshot) -> Option<Snapshot>) {
        let desk = self.desk_mut();
        let now = desk.snapshot();
        if let Some(Snapshot { text, case, step, placed }) = go(&mut desk.history, now) {
            (desk.case, desk.requested_step, desk.placed) = (case, step, placed);
            desk.read(text);
            self.after_edit();
        }
    }

    /// Applies an edit, or says why not in the notice.
    pub(super) fn edit(&mut self, edit: Edit, burst: Option<Burst>) {
        let desk = self.desk_mut();
        let edited = if desk.is_stale {
            Err("The picture belongs to an earlier text. Fix the input, or undo, to edit it.")
        } else {
            desk.input.edited(&desk.text, desk.case, edit)
        };
        match edited {
            Ok(Some((input, text))) => {
                desk.remember(burst);
                (desk.input, desk.text, desk.error) = (input, text.into(), None);
                // Nodes are renumbered when one goes, so places would fall to the wrong ones.
                if matches!(edit, Edit::Remove(Target::Node(_))) {
                    desk.placed.clear();
                }
                self.after_edit();
            }
            Ok(None) => {}
            Err(refusal) => self.notice = refusal.to_owned(),
        }
    }

    fn set_field(&mut self, name: &'static str, text: &str) {
        let Some(field) = self.desk().run.fields().into_iter().find(|field| field.name == name)
        else {
            return;
        };
        match (text.trim().parse(), *field.range.start(), *field.range.end()) {
            (Ok(value), ..) if field.range.contains(&value) => {
                self.edit(Edit::Set(name, value), None)
            }
            (_, least, u64::MAX) => {
                self.notice = format!("{name} must be a whole number, at least {least}.")
            }
            (_, least, most) => {
                self.notice =
                    format!("{name} must be a whole number from {least} to {}.", grouped(most))
            }
        }
    }

    fn steer(&mut self, direction: Direction) {
        let step = self.desk().step();
        self.edit(Edit::Steer { step, direction }, None);
        if self.notice.is_empty() {
            // Someone who steers has nothing left to predict about this move.
            if let Some(quiz) = &mut self.quiz {
                quiz.revealed = step + 1;
            }
            self.play(Play::Seek(step + 1));
        }
    }

    fn toggle_game(&mut self, side: usize) {
        self.mode = match self.mode {
            Mode::Game(ref game) if game.side == side => Mode::Watch,
            _ => Mode::Game(Game {
                side,
                choice: String::new(),
                reply: Err(String::new()),
                advice: String::new(),
            }),
        };
        self.start_afresh();
    }

    /// Takes a new choice, or the reason why no winning one exists.
    pub(super) fn choose(&mut self, choice: Result<String, String>) {
        if let Mode::Game(game) = &mut self.mode {
            game.advice = choice.map(|choice| game.choice = choice).err().unwrap_or_default();
        }
        self.replay_game();
    }

    pub(super) fn replay_game(&mut self) {
        if let (Mode::Game(game), Some(duel)) =
            (&mut self.mode, self.desks[self.active].run.as_duel())
        {
            game.reply = duel.reply(game.side, &game.choice);
        }
    }

    /// The reply on show, in a game with a valid choice.
    pub fn reply(&self) -> Option<&Reply> {
        let Mode::Game(game) = &self.mode else { return None };
        game.reply.as_ref().ok()
    }
}

/// Whether a text was changed in one small place, so that it is still the same input.
fn is_a_keystroke(old: &str, new: &str) -> bool {
    const MOST_BYTES: usize = 4;
    let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    old.len().max(new.len()) <= (start + end).min(old.len().min(new.len())) + MOST_BYTES
}
