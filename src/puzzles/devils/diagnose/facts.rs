//! Facts about a case, used to tell the cases that a program fails from those that it passes.

use crate::framework::{Fact, FactPredicate, Measure, MeasureFn};
use crate::grid::{Cell, Direction};
use crate::puzzles::devils::model::board::{Case, is_dark};
use crate::puzzles::devils::model::steps::{Simulation, World};

/// The state of the right run in the earlier second of the two answers, which is where they
/// diverge.
pub struct Situation {
    world: World,
    second: u32,
    angel: Cell,
}

impl Situation {
    pub fn new(right: &Simulation, answer: &[String]) -> Self {
        let world = right.world;
        let last = right.last_second();
        let second = second_of(&world.case, answer).map_or(last, |theirs| theirs.min(last));
        Self { world, second, angel: world.case.angel_at(second) }
    }

    fn distance_to_ogre(&self) -> u32 {
        self.angel.distance(self.world.case.ogre)
    }

    /// The second from which the angel's cell is poisoned.
    fn poisoned_from(&self) -> Option<u32> {
        self.world.poisoned_at(self.angel)
    }
}

/// The second in which an answer has the angel die, if it names a cell of her lane.
pub fn second_of(case: &Case, answer: &[String]) -> Option<u32> {
    let [row, column] = answer else { return None };
    let cell = Cell::new(row.parse().ok()?, column.parse().ok()?);
    (case.contains(cell) && case.distance_from_lane(cell) == 0).then(|| case.second_beside(cell))
}

pub const FACTS: &[(Fact, FactPredicate<Situation>)] = &[
    (Fact::new("ogre-strikes", "the ogre strikes her", "the ogre does not strike"), |now| {
        now.world.killers(now.second).ogre
    }),
    (Fact::new("xill-strikes", "Xill strikes her", "Xill does not strike"), |now| {
        now.world.killers(now.second).xill
    }),
    (Fact::new("zahhak-strikes", "Zahhak’s poison kills her", "no poison kills her"), |now| {
        now.world.killers(now.second).zahhak
    }),
    (
        Fact::new("near-ogre", "she is in the ogre’s 3×3 square", "she is away from the ogre"),
        |now| now.distance_to_ogre() <= 1,
    ),
    (
        Fact::new("on-ogre", "she is on the ogre’s cell", "she is not on the ogre’s cell"),
        |now| now.distance_to_ogre() == 0,
    ),
    (
        Fact::new(
            "diagonal-to-ogre",
            "she is diagonal to the ogre",
            "she is not diagonal to the ogre",
        ),
        |now| now.distance_to_ogre() == 1 && is_dark(now.angel) == is_dark(now.world.case.ogre),
    ),
    (
        Fact::new("ogre-on-border", "the ogre is on the border", "the ogre is off the border"),
        |now| Case::borders_at(now.world.case.size, now.world.case.ogre) > 0,
    ),
    (Fact::new("xill-second", "it is Xill’s second", "it is not Xill’s second"), |now| {
        now.world.xill_strikes(now.second)
    }),
    (
        Fact::new("xill-colour", "her cell has Xill’s colour", "her cell is not of Xill’s colour"),
        |now| is_dark(now.angel) == is_dark(now.world.case.xill),
    ),
    (
        Fact::new("on-trail", "her cell is on Zahhak’s way", "her cell is off Zahhak’s way"),
        |now| now.poisoned_from().is_some(),
    ),
    (
        Fact::new(
            "zahhak-arrives",
            "Zahhak gets to her cell just as she does",
            "Zahhak is not just getting to her cell",
        ),
        |now| now.poisoned_from() == Some(now.second),
    ),
    (
        Fact::new(
            "zahhak-start",
            "she is on Zahhak’s start cell",
            "she is not on Zahhak’s start cell",
        ),
        |now| now.angel == now.world.case.zahhak,
    ),
    (
        Fact::new("zahhak-bounced", "Zahhak has turned at a wall", "Zahhak has not turned yet"),
        |now| now.world.bounces().iter().any(|&bounce| bounce <= now.world.moves(now.second)),
    ),
    (Fact::new("first-second", "it is second 1", "second 1 is over"), |now| now.second == 1),
    (
        Fact::new("last-second", "she is on the far border", "she is short of the far border"),
        |now| now.second == now.world.case.size,
    ),
    (
        Fact::new("in-line-1", "she is in row 1 or column 1", "she is not in row or column 1"),
        |now| now.angel.row.min(now.angel.column) == 1,
    ),
    (
        Fact::new("in-line-n", "she is in row N or column N", "she is not in row or column N"),
        |now| now.angel.row.max(now.angel.column) == now.world.case.size,
    ),
    (Fact::new("after-second-4", "second 4 is over", "it is second 4 at most"), |now| {
        now.second > 4
    }),
    (
        Fact::new("walks-sideways", "she walks along a row", "she walks along a column")
            .informative_when_false(),
        |now| matches!(now.world.case.heading(), Direction::Left | Direction::Right),
    ),
    (
        Fact::new("walks-backwards", "she walks up or left", "she walks down or right")
            .informative_when_false(),
        |now| matches!(now.world.case.heading(), Direction::Up | Direction::Left),
    ),
];

pub const MEASURES: &[(Measure, MeasureFn<Case>)] =
    &[(Measure { name: "N", small_size: 9 }, |case| case.size as usize)];
