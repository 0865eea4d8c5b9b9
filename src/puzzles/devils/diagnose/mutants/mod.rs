//! Mutants, which are deliberately wrong solutions. A devil is early or late, Zahhak turns
//! otherwise at a wall, or a known variant or a missing devil applies in only some seconds. A
//! mutant's answer is the second of the angel's death.

mod circumstances;

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use self::circumstances::CIRCUMSTANCES;
use crate::framework::Trigger;
use crate::grid::Cell;
use crate::puzzles::devils::model::board::{Case, is_dark};
use crate::puzzles::devils::model::mistakes::{Hooks, VARIANTS};
use crate::puzzles::devils::model::steps::World;

/// A bit for each second.
type Seconds = u64;

const MAX_SIZE: u32 = Seconds::BITS - 1;
/// The number of mutants whose fault is always on, with the one that has no fault. They come first.
pub const UNCONDITIONAL: usize = 65;
/// By how many seconds or moves a devil can be ahead.
const LEADS: RangeInclusive<i32> = -3..=3;

#[derive(Clone, Copy)]
enum Fault {
    OgreAhead(i32),
    XillAhead(i32),
    ZahhakAhead(i32),
    /// Zahhak's trail of N moves, and this many more, is poisoned from the start.
    WholeTrail(i32),
    ZahhakTurns(WallTurn),
    NoDevils,
    NoOgre,
    OgreStrikesOnlyHisCell,
    OgreSparesHisCell,
    /// The ogre's next breath strikes as well as the current one.
    OgreStrikesTwice,
    NoXill,
    XillStrikesBothColours,
    NoZahhak,
}

/// The faults that are on only in some seconds. Each is combined with every trigger.
const CONDITIONAL_FAULTS: [Fault; 8] = {
    use Fault::*;
    [
        NoDevils,
        NoOgre,
        OgreStrikesOnlyHisCell,
        OgreSparesHisCell,
        OgreStrikesTwice,
        NoXill,
        XillStrikesBothColours,
        NoZahhak,
    ]
};

fn unconditional_faults(size: u32) -> Vec<Fault> {
    use Fault::*;
    let mut faults = Vec::new();
    for lead in LEADS {
        faults.extend([OgreAhead(lead), XillAhead(lead), ZahhakAhead(lead), WholeTrail(lead)]);
    }
    for lands_on in [1, size - 1, size, size + 1] {
        for along in -1..=1 {
            faults.extend((-1..=1).map(|across| ZahhakTurns(WallTurn { lands_on, along, across })));
        }
    }
    faults
}

/// Maps a mutant's index to its answer. Every mutant follows `hooks` except for its fault.
pub fn answers(case: Case, hooks: Hooks) -> impl Fn(usize) -> Option<usize> {
    let world = World { case, hooks };
    let faultless = (case.size <= MAX_SIZE).then(|| deadly(world));
    let faulty = LazyCell::new(move || deadly_by_mutant(world));
    move |index| {
        let faultless = faultless?;
        let deadly = if index == 0 { faultless } else { *faulty.get(index)? };
        Some(deadly.trailing_zeros() as usize)
    }
}

/// The deadly seconds of every mutant, in order.
fn deadly_by_mutant(world: World) -> Vec<Seconds> {
    let case = world.case;
    let strikes = Strikes::new(world);
    let usual = deadly(world);
    let mut mutants = vec![usual];
    mutants.extend(unconditional_faults(case.size).into_iter().map(|it| strikes.deadly_with(it)));
    debug_assert_eq!(mutants.len(), UNCONDITIONAL);

    let triggered = Vec::from_iter(Trigger::all(CIRCUMSTANCES).map(|trigger| {
        seconds(case, &|second| trigger.fires(|circumstance| circumstance.holds(case, second)))
    }));
    let with_faults = CONDITIONAL_FAULTS.into_iter().map(|fault| strikes.deadly_with(fault));
    let with_variants = VARIANTS.iter().map(|variant| {
        let mut world = world;
        (variant.apply)(&mut world.hooks);
        deadly(world)
    });
    for faulty in with_faults.chain(with_variants) {
        mutants.extend(triggered.iter().map(|when| faulty & when | usual & !when));
    }
    mutants
}

fn seconds(case: Case, holds: &dyn Fn(u32) -> bool) -> Seconds {
    (1..=case.size).map(|second| Seconds::from(holds(second)) << second).sum()
}

fn deadly(world: World) -> Seconds {
    seconds(world.case, &|second| world.killers(second).any())
}

/// The seconds in which each devil strikes the angel, without any fault.
struct Strikes {
    world: World,
    ogre: Seconds,
    xill: Seconds,
    zahhak: Seconds,
    on_xills_colour: Seconds,
    /// The seconds in which the rules let the angel die.
    checked: Seconds,
}

impl Strikes {
    fn new(world: World) -> Self {
        let World { case, hooks } = world;
        let on_xills_colour =
            seconds(case, &|second| is_dark(case.angel_at(second)) == is_dark(case.xill));
        Self {
            world,
            ogre: ogre_strikes(world, 0),
            xill: xill_strikes(world, 0) & on_xills_colour,
            zahhak: seconds(case, &|second| world.is_poisoned(case.angel_at(second), second)),
            on_xills_colour,
            checked: seconds(case, &|second| (hooks.is_checked)(second, case.size)),
        }
    }

    fn deadly_with(&self, fault: Fault) -> Seconds {
        let Self { world, mut ogre, mut xill, mut zahhak, on_xills_colour, checked } = *self;
        let World { case, hooks } = world;
        let moves = |second| world.moves((hooks.poison_horizon)(second, case.size));
        let on_ogre = || seconds(case, &|second| case.angel_at(second) == case.ogre);
        let bounce = WallTurn { lands_on: case.size - 1, along: -1, across: 1 };
        match fault {
            Fault::OgreAhead(lead) => ogre = ogre_strikes(world, lead),
            Fault::XillAhead(lead) => xill = xill_strikes(world, lead) & on_xills_colour,
            Fault::ZahhakAhead(lead) => {
                zahhak = bounce.poison(case, &|second| moves(second).saturating_add_signed(lead));
            }
            Fault::WholeTrail(lead) => {
                zahhak = bounce.poison(case, &|_| case.size.saturating_add_signed(lead));
            }
            Fault::ZahhakTurns(turn) => zahhak = turn.poison(case, &moves),
            Fault::NoDevils => return 0,
            Fault::NoOgre => ogre = 0,
            Fault::OgreStrikesOnlyHisCell => ogre &= on_ogre(),
            Fault::OgreSparesHisCell => ogre &= !on_ogre(),
            Fault::OgreStrikesTwice => ogre |= ogre_strikes(world, 1),
            Fault::NoXill => xill = 0,
            Fault::XillStrikesBothColours => xill = xill_strikes(world, 0),
            Fault::NoZahhak => zahhak = 0,
        }
        (ogre | xill | zahhak) & checked
    }
}

/// The seconds in which the ogre's breath reaches the angel, if he is `lead` seconds ahead.
fn ogre_strikes(world: World, lead: i32) -> Seconds {
    let case = world.case;
    seconds(case, &|second| {
        let breath = world.breath(second.saturating_add_signed(lead));
        breath.reaches(case.angel_at(second).distance(case.ogre))
    })
}

/// The seconds in which Xill strikes his colour, if he is `lead` seconds ahead.
fn xill_strikes(world: World, lead: i32) -> Seconds {
    seconds(world.case, &|second| world.xill_strikes(second.saturating_add_signed(lead)))
}

/// What Zahhak does in place of a move over the last row or column.
#[derive(Clone, Copy)]
struct WallTurn {
    /// The row or column that he moves to.
    lands_on: u32,
    /// The factors for his direction along the axis of that move, and along the other axis.
    along: i32,
    across: i32,
}

impl WallTurn {
    /// The seconds in which the angel is on Zahhak's trail. `moves_by` says how many of his moves
    /// count in a second.
    fn poison(&self, case: Case, moves_by: &dyn Fn(u32) -> u32) -> Seconds {
        let mut position = [case.zahhak.row, case.zahhak.column];
        let mut directions = [1, 1];
        let mut poisoned = 0;
        for moves in 0..=moves_by(case.size) {
            let cell = Cell::new(position[0], position[1]);
            if case.distance_from_lane(cell) == 0 && case.contains(cell) {
                let second = case.second_beside(cell);
                poisoned |= Seconds::from(moves <= moves_by(second)) << second;
            }
            let axis = moves as usize % 2;
            position[axis] = position[axis].saturating_add_signed(directions[axis]);
            if position[axis] > case.size {
                position[axis] = self.lands_on;
                directions[axis] *= self.along;
                directions[1 - axis] *= self.across;
            }
        }
        poisoned
    }
}
