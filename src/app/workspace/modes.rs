//! Changes of mode, and what the mode lets the user do with the stage.

use super::Workspace;
use crate::app::mode::{Game, GameChange, Mode};
use crate::app::{Exercise, UndoDirection};

impl Workspace {
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Ends the present mode and starts another. Every change of mode comes through here.
    pub fn enter(&mut self, mode: Mode) {
        match std::mem::replace(&mut self.mode, mode) {
            Mode::Game(_) => self.stage.picture_mut().set_game(None),
            Mode::Lesson(_, suspended) => self.take_back_from_lesson(*suspended),
            Mode::Predict(_) => self.stage.set_exercise(None),
            Mode::Watch | Mode::Program { .. } => {}
        }
        if !self.mode.has_editor() {
            self.stop_program();
        }
        if self.mode.quiz().is_some() {
            self.player.stop();
            self.jump_to(0);
        }
    }

    /// Opens Watch as the user comes from another puzzle, with Predict on if it was on there. A quiz
    /// or a game that is under way here goes on, if it fits.
    pub fn resume(&mut self, is_predicting: bool) {
        match (&self.mode, is_predicting) {
            (Mode::Predict(_), true) | (Mode::Game(_), false) => {}
            (_, true) => self.enter(Mode::predict()),
            (_, false) => self.enter(Mode::Watch),
        }
    }

    /// Why a click or a drag may not edit the input now.
    pub fn gesture_refusal(&self) -> Option<&'static str> {
        let is_predicting = self.mode.quiz().is_some() && !self.shows_spoilers();
        let in_quiz = is_predicting.then_some("Switch Predict off to edit the picture.");
        self.edit_refusal().or(in_quiz)
    }

    /// Why nothing on the stage may edit the input now.
    pub(super) fn edit_refusal(&self) -> Option<&'static str> {
        let has_task = self.stage.exercise().is_some_and(Exercise::takes_taps);
        (self.mode.lesson().is_some() && has_task)
            .then_some("In this chapter the input stays as it is.")
    }

    pub fn can_undo_or_redo(&self, direction: UndoDirection) -> bool {
        match &self.mode {
            Mode::Game(game) => game.can(direction),
            _ => self.document.can(direction),
        }
    }

    /// Undoes or redoes. In a game, that reaches back only to the game's start.
    pub(super) fn undo_or_redo(&mut self, direction: UndoDirection) {
        let Mode::Game(game) = &mut self.mode else { return self.undo_or_redo_text(direction) };
        match game.undo_or_redo(direction) {
            Some(GameChange::Picks(state)) => self.stage.picture_mut().set_game(Some(&state)),
            Some(GameChange::Edit) => self.undo_or_redo_text(direction),
            None => {}
        }
    }

    /// A game starts and ends by the picture's own controls, or by a link. The mode follows.
    pub(super) fn sync_game(&mut self, is_same_case: bool) {
        // A game would tell how the run ends.
        let may_play = self.shows_spoilers() && self.mode.lesson().is_none();
        let position = self.document.undo_position();
        match (self.stage.picture().game(), &mut self.mode) {
            (Some(state), Mode::Game(game)) => game.follow(state, position, is_same_case),
            (Some(state), _) if may_play => self.enter(Mode::Game(Game::new(state, position))),
            (Some(_), _) => self.stage.picture_mut().set_game(None),
            (None, Mode::Game(_)) => self.enter(Mode::Watch),
            (None, _) => {}
        }
    }
}
