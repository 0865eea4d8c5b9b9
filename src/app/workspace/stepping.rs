//! Keeps a recording and the stage in step: a line moves the stage, and a step moves the line.

use super::{Outgoing, Workspace};
use crate::app::Effect;
use crate::diagnose::recording::{Movement, RecordingView};

impl Workspace {
    /// The recording that the user is stepping through.
    pub fn recording(&self) -> Option<&RecordingView> {
        self.program_runs.stepping()?.recording.as_ref()?.as_deref().ok()
    }

    pub(super) fn move_in_recording(&mut self, movement: Movement) {
        if self.recording().is_some()
            && let Some(stepping) = self.program_runs.stepping_mut()
        {
            stepping.is_led_by_stage = matches!(movement, Movement::ToStep(_));
            self.outbox.push(Outgoing::Effect(Effect::MoveInRecording(movement)));
        }
    }

    /// Shows the step that the recording's position belongs to.
    pub(super) fn move_stage_to_recording(&mut self) {
        let wanted = self.recording().and_then(|view| self.stage_step(view.step?));
        let is_led = self.program_runs.stepping().is_some_and(|it| !it.is_led_by_stage);
        if let Some(step) = wanted.filter(|_| is_led) {
            self.player.pause();
            self.jump_to(step);
        }
        if let Some(stepping) = self.program_runs.stepping_mut().filter(|_| is_led) {
            stepping.stage_step = self.player.step();
        }
    }

    /// Moves the recording to the stage's step, if that has changed.
    pub(super) fn move_recording_to_stage(&mut self) {
        let step = self.player.step();
        let movement = self.movement_to_stage();
        let Some(stepping) = self.program_runs.stepping_mut() else { return };
        if std::mem::replace(&mut stepping.stage_step, step) != step
            && let Some(movement) = movement
        {
            self.move_in_recording(movement);
        }
    }

    /// The movement to the last of the program's steps that the stage has reached. `None` unless
    /// those steps are known.
    pub(super) fn movement_to_stage(&self) -> Option<Movement> {
        self.recording()?.step?;
        let mut reached = 0;
        let mut beyond = self.stage.runs().base_for_attempt()?.last_step() + 1;
        while reached + 1 < beyond {
            let middle = reached.midpoint(beyond);
            if self.stage_step(middle)? <= self.player.step() {
                reached = middle;
            } else {
                beyond = middle;
            }
        }
        Some(Movement::ToStep(reached))
    }

    /// The step on the stage for a step as a trace counts it.
    fn stage_step(&self, traced: usize) -> Option<usize> {
        Some(self.run().counterpart(self.stage.runs().base_for_attempt()?.step_for(traced)))
    }
}
