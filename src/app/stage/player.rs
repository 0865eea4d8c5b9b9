//! Playback: which step of a run is shown, and the animation from one to the next.

use std::ops::RangeInclusive;

use super::events::{next_event, previous_event};
use crate::framework::Run;
use crate::scene::Limited;

/// Steps per second. The last plays the longest walk in well under a minute.
pub const SPEEDS: [usize; 10] = [1, 2, 4, 10, 30, 100, 1_000, 10_000, 100_000, 500_000];
/// The slowest that pieces move, in steps per second.
const ANIMATION_SPEED: f64 = 4.5;

/// The user's playback preferences, shared by all puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// One of [`SPEEDS`].
    pub speed: usize,
    pub animates: bool,
}

impl Pace {
    /// The speeds that suit a run: up to the first that plays it within a second, and the current one.
    pub fn speeds_for(self, last_step: usize) -> Vec<usize> {
        let fastest = SPEEDS.into_iter().find(|&speed| speed >= last_step).unwrap_or(usize::MAX);
        SPEEDS.into_iter().filter(|&speed| speed <= fastest || speed == self.speed).collect()
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: SPEEDS[1], animates: true }
    }
}

#[derive(Debug, Default)]
pub struct Player {
    /// Not clamped, so it survives an edit that briefly shortens the run.
    requested_step: usize,
    last_step: usize,
    /// The last step that a lesson lets the user see.
    max_step: Option<usize>,
    /// The animated position: the step, or a fraction while pieces move to it.
    moment: f64,
    is_playing: bool,
    /// The time since the last step, as a fraction of a step's duration.
    waited: f64,
    repeat: Option<RangeInclusive<usize>>,
}

impl Player {
    pub fn step(&self) -> usize {
        self.requested_step.min(self.end())
    }

    /// The last step that can be gone to.
    pub fn end(&self) -> usize {
        self.max_step.map_or(self.last_step, |max_step| max_step.min(self.last_step))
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

    pub(crate) fn set_max_step(&mut self, max_step: Option<usize>) {
        self.max_step = max_step;
    }

    /// Switches to another run, and returns the step that was requested in the previous one.
    pub(crate) fn set_run(&mut self, run: &dyn Run) -> usize {
        self.last_step = run.last_step();
        self.requested_step
    }

    /// Shows a step at once.
    pub(crate) fn jump_to(&mut self, step: usize) {
        self.requested_step = step;
        self.moment = self.step() as f64;
    }

    /// Shows a step, animated if it is next to the one on show.
    pub(crate) fn go_to(&mut self, step: usize, pace: Pace) {
        let from = self.step();
        self.requested_step = step;
        self.animate_from(from, pace);
    }

    /// Sets whether playback runs, and the range that it loops over.
    pub(crate) fn set_playing(&mut self, is_playing: bool, repeat: Option<RangeInclusive<usize>>) {
        self.repeat = repeat.filter(|steps| *steps.start() <= self.last_step);
        self.is_playing = is_playing;
        self.waited = 0.0;
        if is_playing {
            self.rewind_if_over();
        }
    }

    pub(crate) fn stop(&mut self) {
        self.set_playing(false, None);
    }

    pub(crate) fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Applies a player action, and returns the step to go to, if any.
    pub(crate) fn play(&mut self, play: PlayerAction, run: &dyn Run) -> Option<usize> {
        let was_playing = std::mem::take(&mut self.is_playing);
        let step = self.step();
        match play {
            PlayerAction::Back(steps) => Some(step.saturating_sub(steps)),
            PlayerAction::Forward(steps) => Some(step + steps),
            PlayerAction::Last => Some(self.last_step),
            PlayerAction::PreviousEvent => Some(previous_event(run, step)),
            PlayerAction::NextEvent => Some(next_event(run, step)),
            PlayerAction::Seek(step) => Some(step),
            PlayerAction::Toggle if !was_playing => self.start(),
            PlayerAction::Toggle | PlayerAction::Pause | PlayerAction::Guess(_) => None,
        }
    }

    /// Advances time, and returns the step that is due, if there is a new one.
    pub(crate) fn tick(&mut self, seconds: f64, pace: Pace) -> Option<usize> {
        let step = self.step();
        let speed = pace.speed as f64;
        let stride =
            seconds * if self.is_playing { speed.max(ANIMATION_SPEED) } else { ANIMATION_SPEED };
        self.moment = (step as f64).limited(self.moment - stride, self.moment + stride);
        self.waited += seconds * speed;
        if !self.is_playing || self.waited < 1.0 {
            return None;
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
        Some(goal)
    }

    /// Starts playing. If the run was at its end, returns the step that playback restarts from.
    fn start(&mut self) -> Option<usize> {
        self.is_playing = true;
        let was_over = self.rewind_if_over();
        // The first step comes at once, except after a rewind, so that step 0 can be seen.
        self.waited = if was_over { 0.0 } else { 1.0 };
        was_over.then(|| self.step())
    }

    fn rewind_if_over(&mut self) -> bool {
        let is_over = self.step() == self.end();
        if is_over && self.repeat.is_none() {
            self.jump_to(0);
        }
        is_over
    }

    pub(crate) fn animate_from(&mut self, from: usize, pace: Pace) {
        let is_next = pace.animates && self.step().abs_diff(from) == 1 && from <= self.last_step;
        self.moment = if is_next { from } else { self.step() } as f64;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayerAction {
    Back(usize),
    Forward(usize),
    Toggle,
    Pause,
    Last,
    PreviousEvent,
    NextEvent,
    Seek(usize),
    /// An index into the open question's options, or none to just see the outcome.
    Guess(Option<usize>),
}

#[cfg(test)]
mod tests {
    use super::*;

    fn playing(last_step: usize, repeat: Option<RangeInclusive<usize>>) -> Player {
        let mut player = Player { last_step, ..Player::default() };
        player.set_playing(true, repeat);
        player
    }

    /// The steps after each of six half seconds.
    fn steps(mut player: Player) -> [usize; 6] {
        [(); 6].map(|()| {
            if let Some(goal) = player.tick(0.5, Pace::default()) {
                player.go_to(goal, Pace::default());
            }
            player.step()
        })
    }

    #[test]
    fn a_short_run_is_offered_no_needless_speed() {
        assert_eq!(Pace::default().speeds_for(26), [1, 2, 4, 10, 30]);
        assert_eq!(Pace { speed: 1_000, ..Pace::default() }.speeds_for(3), [1, 2, 4, 1_000]);
        assert_eq!(Pace::default().speeds_for(10_000_000), SPEEDS);
    }

    #[test]
    fn playback_stops_at_the_end_unless_it_loops() {
        assert_eq!(steps(playing(4, None)), [1, 2, 3, 4, 4, 4]);
        assert_eq!(steps(playing(4, Some(1..=3))), [1, 2, 3, 1, 2, 3]);
    }

    #[test]
    fn a_step_beyond_the_limit_comes_back_when_the_limit_goes() {
        let mut player = playing(9, None);
        player.set_max_step(Some(3));
        player.jump_to(7);
        assert_eq!(player.step(), 3);
        player.set_max_step(None);
        assert_eq!(player.step(), 7);
    }
}
