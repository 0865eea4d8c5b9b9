//! Solves a case in constant time: the earliest of the three devils' first strikes decides.

use std::fmt;

use serde::Serialize;

use super::board::{Breath, Case, is_dark};
use crate::grid::Cell;

/// How the walk ends. It displays as the judge's output line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DevilsEvidence"))]
pub struct Verdict {
    /// `None` if the angel crosses.
    pub death: Option<Death>,
}

/// When and where the angel dies, and at whose hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Death {
    /// Second 1 is her start cell.
    pub second: u32,
    /// The cell that she is on.
    pub cell: Cell,
    /// Every devil who strikes her in that second.
    pub killers: Killers,
}

/// Which devils strike the angel in one second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Killers {
    /// The angel is in the ogre's breath.
    pub ogre: bool,
    /// It is Xill's second, and the angel's cell has his colour.
    pub xill: bool,
    /// The angel's cell is poisoned.
    pub zahhak: bool,
}

impl Killers {
    /// Whether the angel dies.
    pub fn any(self) -> bool {
        self.ogre || self.xill || self.zahhak
    }

    /// The flags of the ogre, Xill and Zahhak, in that order.
    pub(crate) fn each(self) -> [bool; 3] {
        [self.ogre, self.xill, self.zahhak]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.death {
            Some(Death { cell, .. }) => write!(f, "{} {}", cell.row, cell.column),
            None => f.write_str("-1 -1"),
        }
    }
}

const NEVER: u32 = u32::MAX;

/// Decides a case in constant time, whatever the board's size.
pub fn solve(case: &Case) -> Verdict {
    let ogre = ogre_strike(case);
    let xill = xill_strike(case);
    let zahhak = zahhak_strike(case);
    let second = ogre.min(xill).min(zahhak);
    let killers = Killers { ogre: ogre == second, xill: xill == second, zahhak: zahhak == second };
    Verdict {
        death: (second != NEVER).then(|| Death { second, cell: case.angel_at(second), killers }),
    }
}

/// The second of the ogre's first strike. He reaches one cell at most, so only the three seconds in
/// which the angel passes him matter.
fn ogre_strike(case: &Case) -> u32 {
    let aside = case.distance_from_lane(case.ogre);
    if aside > 1 {
        return NEVER;
    }
    let beside = case.second_beside(case.ogre);
    ((beside - 1).max(1)..=(beside + 1).min(case.size))
        .find(|&second| Breath::in_second(second).reaches(aside.max(second.abs_diff(beside))))
        .unwrap_or(NEVER)
}

/// The second of Xill's strike. The angel's colour flips every second, so in odd seconds it is the
/// colour of her start.
fn xill_strike(case: &Case) -> u32 {
    let second = case.xill.row;
    if (is_dark(case.angel) == is_dark(case.xill)) == (second % 2 == 1) { second } else { NEVER }
}

/// The second of Zahhak's first strike. His trail meets the angel's lane in four cells at most, and
/// each kills if he gets there no later than she does.
fn zahhak_strike(case: &Case) -> u32 {
    let strike = |moves: u32| {
        let second = case.second_beside(case.zahhak_after(moves));
        if moves < second { second } else { NEVER }
    };
    let in_time = case.moves_in_lane().into_iter().filter(|&moves| moves < case.size);
    in_time.map(strike).min().unwrap_or(NEVER)
}
