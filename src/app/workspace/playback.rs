//! Moving through the steps, as far as the mode allows.

use super::{Screen, Workspace};
use crate::app::mode::{Mode, Quiz};
use crate::app::navigation::{Destination, PendingNavigation};
use crate::app::{Pace, PlayerAction};

impl Workspace {
    /// The last step that the user may know of.
    pub fn last_known_step(&self) -> usize {
        self.mode.quiz().map_or(self.player.end(), Quiz::revealed)
    }

    /// Whether the answer, and all that would give it away, may be shown.
    pub fn shows_spoilers(&self) -> bool {
        self.last_known_step() == self.run().last_step()
    }

    pub fn play(&mut self, play: PlayerAction, pace: Pace) {
        if let Some(PendingNavigation::Runs { plays, .. }) = &mut self.pending {
            plays.push(play);
        } else if let Mode::Predict(quiz) = &mut self.mode
            && let Some(revealed) = quiz.play(play)
        {
            self.player.go_to(revealed, pace);
        } else if let Some(goal) = self.player.play(play, &*self.stage.runs().run) {
            self.go_towards(goal, pace);
        }
    }

    pub fn tick(&mut self, seconds: f64, pace: Pace) {
        if let Some(goal) = self.player.tick(seconds, pace) {
            self.go_towards(goal, pace);
        }
        if self.stage.picture().is_animating() {
            self.stage.picture_mut().animate(if pace.animates { seconds } else { f64::INFINITY });
        }
    }

    /// Shows a step at once. Predict asks nothing about the steps before it.
    pub(super) fn jump_to(&mut self, step: usize) {
        self.player.jump_to(step);
        if let Mode::Predict(quiz) = &mut self.mode {
            *quiz = Quiz::from_step(self.player.step());
        }
    }

    /// Goes back to a step that was seen earlier. In Predict, goes to step 0 instead.
    pub(super) fn return_to(&mut self, step: usize) {
        self.jump_to(if self.mode.quiz().is_some() { 0 } else { step });
    }

    /// Goes to the pending destination, once its runs are on the stage.
    pub(super) fn finish_navigation(&mut self, screen: Screen) {
        let is_due = |pending: &mut PendingNavigation| {
            !pending.waits_for_text() && self.analysis.runs().is_some()
        };
        let Some(PendingNavigation::Runs { destination, plays }) = self.pending.take_if(is_due)
        else {
            return;
        };
        match destination {
            Destination::Step(step) => self.return_to(step),
            Destination::Reported(step) => self.return_to(self.run().counterpart(step)),
            Destination::Divergence => {
                let comparison = self.stage.runs().comparison.as_ref();
                let divergence = comparison.and_then(|comparison| comparison.divergence.as_ref());
                self.return_to(divergence.map_or(0, |divergence| divergence.step));
            }
            Destination::After(step) => {
                self.jump_to(step + 1);
                self.player.animate_from(step, screen.pace);
            }
            Destination::Bookmark(bookmark) => {
                self.stage.picture_mut().rearrange(&bookmark.arrangement);
                bookmark.settings.iter().for_each(|settings| self.stage.take_settings(settings));
                self.return_to(bookmark.step);
            }
            Destination::Link(link) => self.arrive_at_link(&link, screen),
        }
        plays.into_iter().for_each(|play| self.play(play, screen.pace));
    }

    /// Goes to a step, or stops before it where Predict has a question.
    pub(super) fn go_towards(&mut self, goal: usize, pace: Pace) {
        let mut step = goal.min(self.player.end());
        if let Mode::Predict(quiz) = &mut self.mode {
            step = quiz.approach(step, &*self.stage.runs().run);
            if quiz.question().is_some() {
                self.player.pause();
            }
        }
        self.player.go_to(step, pace);
    }
}
