//! Any second's frame, from closed forms.

use serde::Serialize;

use super::board::{Breath, Case, is_dark};
use super::mistakes::Hooks;
use super::solve::{Death, Killers, Verdict, solve};
use crate::framework::{RuleError, Steps};
use crate::grid::Cell;
use crate::words::grouped;
use crate::work::{finish, spend};

const EFFORT_PER_CASE: usize = 300;
const EFFORT_PER_SECOND: usize = 40;

/// One second. Step 0 is the set-up, in which nobody strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DevilsFrame"))]
pub struct Frame {
    /// The second.
    pub step: usize,
    /// The angel's cell.
    pub angel: Cell,
    /// What the ogre covers.
    pub breath: Breath,
    /// Whether Xill strikes the cells of his colour.
    pub xill_strikes: bool,
    /// Zahhak's cell.
    pub zahhak: Cell,
    /// Whether a wall has just turned him.
    pub zahhak_bounces: bool,
    /// Who strikes the angel.
    pub killers: Killers,
    /// Whether the angel has reached the far border alive.
    pub crossed: bool,
    /// The line of the page's pseudocode, from 0.
    pub line: usize,
}

/// The angel's walk, second by second. Its frames come from [`Steps`].
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) world: World,
    pub(crate) verdict: Verdict,
    pub(crate) has_other_rules: bool,
}

impl Simulation {
    /// Simulates by the default rules, in constant time.
    pub fn new(case: &Case) -> Self {
        finish(Self::with_hooks(case, None))
    }

    /// How the walk ends.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub(crate) async fn with_hooks(case: &Case, hooks: Option<Hooks>) -> Self {
        let world = World { case: *case, hooks: hooks.unwrap_or_default() };
        let verdict = if hooks.is_some() { world.walk().await } else { solve(case) };
        spend(EFFORT_PER_CASE).await;
        Self { world, verdict, has_other_rules: hooks.is_some() }
    }

    pub(crate) fn last_second(&self) -> u32 {
        self.verdict.death.map_or(self.world.case.size, |death| death.second)
    }
}

impl Steps for Simulation {
    type Frame = Frame;

    fn frame_count(&self) -> usize {
        self.last_second() as usize + 1
    }

    fn frame(&self, step: usize) -> Option<Frame> {
        (step < self.frame_count()).then(|| self.world.frame(step as u32))
    }
}

/// Refuses a file that is too large for other rules, which walk every second of every case.
pub fn admit_other_rules(cases: &[Case]) -> Result<(), RuleError> {
    const MAX_SECONDS: u64 = 10_000_000;
    if cases.iter().map(|case| u64::from(case.size)).sum::<u64>() <= MAX_SECONDS {
        return Ok(());
    }
    let limit = grouped(MAX_SECONDS);
    Err(RuleError::TooLarge(format!(
        "with other rules, the cases’ N may add up to {limit} at most"
    )))
}

/// A case under some rules.
#[derive(Clone, Copy, Debug)]
pub struct World {
    pub case: Case,
    pub hooks: Hooks,
}

impl World {
    /// Finds the verdict by simulating one second after another.
    pub async fn walk(&self) -> Verdict {
        for second in 1..=self.case.size {
            let killers = self.killers(second);
            if killers.any() {
                let cell = self.case.angel_at(second);
                return Verdict { death: Some(Death { second, cell, killers }) };
            }
            spend(EFFORT_PER_SECOND).await;
        }
        Verdict { death: None }
    }

    pub fn frame(&self, second: u32) -> Frame {
        let killers = self.killers(second);
        let crossed = second == self.case.size && !killers.any();
        let line = match killers {
            _ if second == 0 => Line::Loop,
            Killers { ogre: true, .. } => Line::Ogre,
            Killers { xill: true, .. } => Line::Xill,
            Killers { zahhak: true, .. } => Line::Zahhak,
            _ if crossed => Line::Crossed,
            _ => Line::Safe,
        };
        Frame {
            step: second as usize,
            angel: self.case.angel_at(second.max(1)),
            breath: self.breath(second),
            xill_strikes: self.xill_strikes(second),
            zahhak: self.zahhak(second),
            zahhak_bounces: self.bounces().contains(&self.moves(second)),
            killers,
            crossed,
            line: line as usize,
        }
    }

    pub fn killers(&self, second: u32) -> Killers {
        if second == 0 || !(self.hooks.is_checked)(second, self.case.size) {
            return Killers::default();
        }
        let angel = self.case.angel_at(second);
        Killers {
            ogre: self.breath(second).reaches(angel.distance(self.case.ogre)),
            xill: self.xill_strikes(second) && is_dark(angel) == is_dark(self.case.xill),
            zahhak: self.is_poisoned(angel, second),
        }
    }

    pub fn breath(&self, second: u32) -> Breath {
        let time = (second > 0).then(|| (self.hooks.clock)(second));
        match time.filter(|&time| (self.hooks.ogre_is_active)(time)).map(Breath::in_second) {
            Some(Breath::Wide) => self.hooks.wide_breath,
            breath => breath.unwrap_or(Breath::Rest),
        }
    }

    pub fn xill_strikes(&self, second: u32) -> bool {
        second > 0 && (self.hooks.xill_strikes)((self.hooks.clock)(second), self.case.xill.row)
    }

    /// The first second in which Xill strikes.
    pub fn xill_wakes(&self) -> u32 {
        let row = self.case.xill.row;
        row + u32::from(!self.xill_strikes(row))
    }

    /// How many moves Zahhak has made.
    pub fn moves(&self, second: u32) -> u32 {
        if second == 0 { 0 } else { (self.hooks.zahhak_moves)(second) }
    }

    /// The second in which Zahhak has made `moves` moves.
    pub fn second_of(&self, moves: u32) -> u32 {
        (moves + 1 - self.moves(1)).max(1)
    }

    pub fn zahhak(&self, second: u32) -> Cell {
        let moves = self.moves(second);
        let reach = self.reach();
        // Past his reach he walks the same cells back and forth.
        let folded = moves.checked_rem(2 * reach).unwrap_or(0);
        self.case.zahhak_after(folded.min(2 * reach - folded))
    }

    /// The moves with which a wall turns Zahhak.
    pub fn bounces(&self) -> [u32; 2] {
        if self.hooks.zahhak_retraces { [self.reach() + 1; 2] } else { self.case.bounces() }
    }

    /// The last move whose cell is poisoned in a second.
    pub fn poisoned_moves(&self, second: u32) -> u32 {
        self.moves((self.hooks.poison_horizon)(second, self.case.size)).min(self.reach())
    }

    pub fn is_poisoned(&self, cell: Cell, second: u32) -> bool {
        self.first_visit(cell).is_some_and(|moves| moves <= self.poisoned_moves(second))
    }

    /// After how many moves Zahhak first stands on a cell, if he does within N seconds.
    pub fn first_visit(&self, cell: Cell) -> Option<u32> {
        let last = self.poisoned_moves(self.case.size);
        let is_visit = |&moves: &u32| moves <= last && self.case.zahhak_after(moves) == cell;
        self.case.moves_in_row(cell.row).into_iter().filter(is_visit).min()
    }

    /// The second in which Zahhak first stands on a cell, if he does within N seconds.
    pub fn poisoned_at(&self, cell: Cell) -> Option<u32> {
        self.first_visit(cell).map(|moves| self.second_of(moves))
    }

    /// The most moves that take Zahhak to new cells.
    fn reach(&self) -> u32 {
        let [bottom, right] = self.case.bounces();
        if self.hooks.zahhak_retraces { bottom.min(right) - 1 } else { self.case.size }
    }
}

/// The lines of the pseudocode that a frame can point at.
#[derive(Clone, Copy)]
pub enum Line {
    Loop = 0,
    Ogre = 2,
    Xill = 3,
    Zahhak = 5,
    Safe = 6,
    Crossed = 7,
}
