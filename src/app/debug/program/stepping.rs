//! Step through it: the position in a recording, and how it keeps step with the stage.

use super::RecordingResult;
use crate::diagnose::recording::Movement;

#[derive(Default)]
pub struct Stepping {
    /// The recording at the user's position, or why it failed.
    pub recording: Option<RecordingResult>,
    /// Where the next recording is to open, if not at its start.
    pub opening: Option<Movement>,
    /// The id of each role that the user has corrected, with the name that she has chosen.
    pub corrections: Vec<(String, String)>,
    /// The stage's step when the two last agreed.
    pub stage_step: usize,
    /// Whether the user last moved the stage, and not the recording. The tester's answers lag
    /// behind a stage that plays, and must not pull it back.
    pub is_led_by_stage: bool,
}

impl Stepping {
    pub fn opening_at(opening: Option<Movement>) -> Self {
        Self { opening, ..Self::default() }
    }

    pub fn correct(&mut self, role: String, name: String) {
        self.corrections.retain(|(other, _)| *other != role);
        self.corrections.push((role, name));
        let view = self.recording.as_ref().and_then(|it| it.as_ref().ok());
        self.opening = view.map(|view| Movement::To(view.position));
    }
}
