//! Playback: which step of a run is shown, and the glide from one to the next.

use std::ops::RangeInclusive;

use super::timeline::{next_event, previous_event};
use super::{Play, Quiz};
use crate::puzzle::{Judgement, Run};
use crate::scene::Limited;

/// Steps per second. The last plays the longest walk in well under a minute.
pub const SPEEDS: [usize; 10] = [1, 2, 4, 10, 30, 100, 1_000, 10_000, 100_000, 500_000];
/// The slowest that pieces glide, in steps per second.
const GLIDE_SPEED: f64 = 4.5;

/// How the user likes her playback, whatever is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// One of [`SPEEDS`].
    pub speed: usize,
    pub glides: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: SPEEDS[1], glides: true }
    }
}

#[derive(Debug, Default)]
pub struct Player {
    /// An edit that shortens the run for a moment does not lose it.
    requested_step: usize,
    last_step: usize,
    /// The last step that a lesson lets her see.
    curtain: Option<usize>,
    /// The step, or a fraction on the way to it.
    moment: f64,
    is_playing: bool,
    /// The share of a step that has passed since the last one.
    waited: f64,
    repeat: Option<RangeInclusive<usize>>,
    /// Present while Predict is on.
    quiz: Option<Quiz>,
}

impl Player {
    pub fn step(&self) -> usize {
        self.requested_step.min(self.end())
    }

    /// The last step that can be gone to.
    pub fn end(&self) -> usize {
        self.curtain.map_or(self.last_step, |curtain| curtain.min(self.last_step))
    }

    pub fn moment(&self) -> f64 {
        self.moment
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing || self.moment != self.step() as f64
    }

    pub fn repeat(&self) -> Option<RangeInclusive<usize>> {
        self.repeat.clone()
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    pub fn last_known_step(&self) -> usize {
        self.quiz.as_ref().map_or(self.end(), Quiz::revealed)
    }

    /// Whether the answer, and all that would give it away, may be shown.
    pub fn shows_spoilers(&self) -> bool {
        self.last_known_step() == self.last_step
    }

    pub(super) fn set_predicting(&mut self, is_on: bool) {
        self.quiz = is_on.then(|| Quiz::from_step(0));
        if is_on {
            self.stop();
            self.jump_to(0);
        }
    }

    pub(super) fn set_curtain(&mut self, curtain: Option<usize>) {
        self.curtain = curtain;
    }

    /// Takes what she has done on the picture for her answer to the open question.
    pub(super) fn answer(&mut self, judgement: &Judgement, pace: Pace) {
        let revealed = self.quiz.as_mut().and_then(|quiz| quiz.answer(judgement));
        self.reveal(revealed, pace);
    }

    /// Takes another run, of which Predict has shown nothing yet.
    pub(super) fn follow(&mut self, run: &dyn Run) {
        self.last_step = run.last_step();
        self.return_to(self.requested_step);
    }

    /// Goes back to a step that was seen earlier, unless Predict is to ask about it again.
    pub(super) fn return_to(&mut self, step: usize) {
        self.jump_to(if self.quiz.is_some() { 0 } else { step });
    }

    /// Shows a step at once, with no question about what came before.
    pub(super) fn jump_to(&mut self, step: usize) {
        self.requested_step = step;
        self.moment = self.step() as f64;
        self.quiz = self.quiz.as_ref().map(|_| Quiz::from_step(self.step()));
    }

    /// The same for the step after the one given, with a glide from there.
    pub(super) fn advance_from(&mut self, step: usize, pace: Pace) {
        self.jump_to(step + 1);
        self.glide_from(step, pace);
    }

    /// Sets how to play from the step on show.
    pub(super) fn cue(&mut self, is_playing: bool, repeat: Option<RangeInclusive<usize>>) {
        self.repeat = repeat.filter(|steps| *steps.start() <= self.last_step);
        self.is_playing = is_playing;
        self.waited = 0.0;
        if is_playing {
            self.rewind_if_over();
        }
    }

    pub(super) fn stop(&mut self) {
        self.cue(false, None);
    }

    pub(super) fn play(&mut self, play: Play, run: &dyn Run, pace: Pace) {
        let step = self.step();
        let goal = match play {
            Play::Back(steps) => step.saturating_sub(steps),
            Play::Forward(steps) => step + steps,
            Play::Last => self.last_step,
            Play::PreviousEvent => previous_event(run, step),
            Play::NextEvent => next_event(run, step),
            Play::Seek(step) => step,
            Play::Pause => return self.is_playing = false,
            Play::Toggle => return self.toggle(),
            Play::Guess(option) => {
                let revealed = self.quiz.as_mut().and_then(|quiz| quiz.guess(option));
                return self.reveal(revealed, pace);
            }
        };
        self.is_playing = false;
        self.go_to(goal, run, pace);
    }

    /// Lets so many seconds pass.
    pub(super) fn tick(&mut self, seconds: f64, run: &dyn Run, pace: Pace) {
        let (step, speed) = (self.step(), pace.speed as f64);
        let stride = seconds * if self.is_playing { speed.max(GLIDE_SPEED) } else { GLIDE_SPEED };
        self.moment = (step as f64).limited(self.moment - stride, self.moment + stride);
        self.waited += seconds * speed;
        if !self.is_playing || self.waited < 1.0 {
            return;
        }
        let goal = step + self.waited as usize;
        self.waited = self.waited.fract();
        let goal = match self
            .repeat
            .as_ref()
            .map(|steps| *steps.start()..self.last_step.min(*steps.end()))
        {
            Some(steps) if steps.contains(&step) => goal.min(steps.end),
            Some(steps) => steps.start,
            None => {
                self.is_playing = goal < self.end();
                goal
            }
        };
        self.go_to(goal, run, pace);
    }

    fn reveal(&mut self, revealed: Option<usize>, pace: Pace) {
        let step = self.step();
        self.requested_step = revealed.unwrap_or(step);
        self.glide_from(step, pace);
    }

    fn toggle(&mut self) {
        self.is_playing ^= true;
        // The first step comes at once, unless the set-up has only just been brought back.
        self.waited = if self.is_playing && self.rewind_if_over() { 0.0 } else { 1.0 };
    }

    fn rewind_if_over(&mut self) -> bool {
        let is_over = self.step() == self.end();
        if is_over && self.repeat.is_none() {
            self.requested_step = 0;
            self.moment = 0.0;
            self.quiz = self.quiz.as_ref().map(|quiz| Quiz::from_step(quiz.revealed()));
        }
        is_over
    }

    /// Goes to a step, or as far towards it as the run and Predict allow.
    fn go_to(&mut self, goal: usize, run: &dyn Run, pace: Pace) {
        let (from, goal) = (self.step(), goal.min(self.end()));
        self.requested_step = self.quiz.as_mut().map_or(goal, |quiz| quiz.approach(goal, run));
        self.is_playing &= self.quiz.as_ref().and_then(Quiz::question).is_none();
        self.glide_from(from, pace);
    }

    fn glide_from(&mut self, from: usize, pace: Pace) {
        let is_next = pace.glides && self.step().abs_diff(from) == 1 && from <= self.last_step;
        self.moment = if is_next { from } else { self.step() } as f64;
    }
}
