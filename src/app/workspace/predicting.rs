//! Predict's questions as tasks on the picture.

use super::{Screen, Workspace};
use crate::app::Mode;
use crate::app::stage::Exercise;

impl Workspace {
    /// The prompt to answer the open question on the picture, if that is possible.
    pub fn invitation_to_task(&self) -> Option<&'static str> {
        self.stage.exercise()?;
        Some(self.stage.runs().run.clone().task(self.player.step() + 1)?.0)
    }

    /// Sets up the open question's task, and treats an answer to it as the user's guess.
    pub(super) fn sync_quiz(&mut self, screen: Screen) {
        let Mode::Predict(quiz) = &mut self.mode else { return };
        let judgement = self.stage.exercise().and_then(Exercise::final_judgement);
        if let Some(revealed) = judgement.and_then(|judgement| quiz.answer(judgement)) {
            self.player.go_to(revealed, screen.pace);
        }
        let step = self.player.step();
        let is_asking = quiz.question().is_some();
        let fits = |exercise: &Exercise| {
            exercise.last_step() == step
                && exercise.can_be_done_on(&self.stage.scene(self.params(screen)))
        };
        if is_asking && self.stage.exercise().is_some_and(fits) {
            return;
        }
        let task = is_asking.then(|| self.stage.runs().run.clone().task(step + 1)).flatten();
        let exercise = task.map(|(_, task)| Exercise::new(task, step)).filter(fits);
        self.stage.set_exercise(exercise);
    }
}
