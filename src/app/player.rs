//! Playback: which step is shown, and the glide from one to the next.

use std::ops::RangeInclusive;

use super::timeline::{next_event, previous_event};
use super::{App, Play};
use crate::puzzle::Intent;

/// Steps per second. The last plays the longest walk in well under a minute.
pub const SPEEDS: [usize; 10] = [1, 2, 4, 10, 30, 100, 1_000, 10_000, 100_000, 500_000];
/// The slowest that pieces glide, in steps per second.
const GLIDE_SPEED: f64 = 4.5;

#[derive(Debug)]
pub struct Player {
    pub is_playing: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub repeat: Option<RangeInclusive<usize>>,
    /// The step, or a fraction on the way to it.
    pub moment: f64,
    pub(super) glides: bool,
    /// The share of a step that has passed since the last one.
    pub(super) waited: f64,
}

impl Default for Player {
    fn default() -> Self {
        Self { is_playing: false, speed: 1, repeat: None, moment: 0.0, glides: true, waited: 0.0 }
    }
}

impl Player {
    pub(super) fn stop(&mut self) {
        (self.is_playing, self.repeat) = (false, None);
    }

    pub(super) fn settle_on(&mut self, step: usize) {
        self.moment = step as f64;
    }
}

impl App {
    /// Whether time changes the picture. If not, the page draws nothing.
    pub fn is_animating(&self) -> bool {
        self.player.is_playing
            || self.player.moment != self.desk().step() as f64
            || self.stage().picture().is_gliding()
    }

    pub(super) fn play(&mut self, play: Play) {
        if !matches!(play, Play::Speed(_) | Play::Tick(_) | Play::TogglePredict)
            && self.offer(Intent::Step)
        {
            return;
        }
        let (run, step) = (&*self.desk().run, self.desk().step());
        let goal = match play {
            Play::First => 0,
            Play::Back => step.saturating_sub(1),
            Play::Forward => step + 1,
            Play::Last => run.last_step(),
            Play::PreviousEvent => previous_event(run, step),
            Play::NextEvent => next_event(run, step),
            Play::Seek(step) => step,
            Play::Toggle => return self.toggle_playing(),
            Play::Speed(speed) => return self.player.speed = speed.min(SPEEDS.len() - 1),
            Play::Tick(seconds) => return self.tick(seconds),
            Play::TogglePredict => return self.toggle_predict(),
            Play::Guess(option) => return self.guess(option),
        };
        self.player.is_playing = false;
        self.go_to(goal);
    }

    /// Goes to a step, or as far towards it as the run and Predict allow.
    pub(super) fn go_to(&mut self, goal: usize) {
        let from = self.desk().step();
        let step = self.stop_for_question(goal.min(self.desk().run.last_step()));
        self.desk_mut().requested_step = step;
        self.player.settle_on(if self.player.glides && step.abs_diff(from) == 1 {
            from
        } else {
            step
        });
    }

    fn toggle_playing(&mut self) {
        self.player.is_playing ^= true;
        if self.player.is_playing {
            let (step, is_over) =
                (self.desk().step(), self.desk().step() == self.desk().run.last_step());
            // The first step comes at once, unless the set-up has only just been brought back.
            self.player.waited = if is_over { 0.0 } else { 1.0 };
            self.go_to(if is_over && self.player.repeat.is_none() { 0 } else { step });
        }
    }

    fn tick(&mut self, seconds: f64) {
        let glided = if self.player.glides { seconds } else { f64::MAX };
        self.desk_mut().stage.picture_mut().glide(glided);
        let (step, last) = (self.desk().step(), self.desk().run.last_step());
        let (speed, player) = (SPEEDS[self.player.speed] as f64, &mut self.player);
        let stride = seconds * if player.is_playing { speed.max(GLIDE_SPEED) } else { GLIDE_SPEED };
        player.moment = (step as f64).clamp(player.moment - stride, player.moment + stride);
        player.waited += seconds * speed;
        if !player.is_playing || player.waited < 1.0 {
            return;
        }
        let goal = step + player.waited as usize;
        player.waited = player.waited.fract();
        let goal =
            match player.repeat.as_ref().map(|steps| (*steps.start(), last.min(*steps.end()))) {
                Some((first, end)) if (first..end).contains(&step) => goal.min(end),
                Some((first, _)) => first,
                None => {
                    player.is_playing = goal < last;
                    goal
                }
            };
        self.go_to(goal);
    }
}
