//! Mutants, which are deliberately wrong solutions. A devil is early or late, Zahhak turns
//! otherwise at a wall, or a known variant or a missing devil applies in only some seconds. A
//! mutant's answer is the second of the angel's death.

use std::cell::LazyCell;
use std::cmp::Ordering::{Greater, Less};

use crate::framework::Mutant;
use crate::grid::Cell;
use crate::puzzles::devils::model::board::{Case, is_dark};
use crate::puzzles::devils::model::mistakes::{Hooks, VARIANTS};
use crate::puzzles::devils::model::steps::World;

/// A bit for each second.
type Seconds = u64;

const LARGEST: u32 = Seconds::BITS - 1;
const CIRCUMSTANCES: usize = 27;
/// The number of plain mutants: the one without a fault, and those whose fault is always on.
pub const PLAIN: usize = 65;

pub fn answers(case: Case, hooks: Hooks) -> impl Fn(usize) -> Option<usize> {
    let world = World { case, hooks };
    let deadly = (case.size <= LARGEST).then(|| deadly(world));
    let masks = LazyCell::new(move || (faults(world), circumstances(case)));
    move |number| {
        let deadly = deadly?;
        let deadly = match number.checked_sub(1) {
            Some(number) => masks.0.deadly(number, deadly, &masks.1)?,
            None => deadly,
        };
        Some(deadly.trailing_zeros() as usize)
    }
}

/// The deadly seconds with each fault.
struct Faults {
    /// The faults that are on in every second.
    unconditional: Vec<Seconds>,
    /// The faults that are on only in some circumstance. Each is tried with every circumstance.
    conditional: Vec<Seconds>,
}

impl Faults {
    fn deadly(&self, number: usize, usual: Seconds, circumstances: &[Seconds]) -> Option<Seconds> {
        let Some(number) = number.checked_sub(self.unconditional.len()) else {
            return Some(self.unconditional[number]);
        };
        let Mutant { fault, circumstance, holds } = Mutant::numbered(number, CIRCUMSTANCES);
        let when = if holds { circumstances[circumstance] } else { !circumstances[circumstance] };
        Some(self.conditional.get(fault)? & when | usual & !when)
    }
}

fn seconds(case: Case, holds: &dyn Fn(u32) -> bool) -> Seconds {
    (1..=case.size).map(|second| Seconds::from(holds(second)) << second).sum()
}

fn deadly(world: World) -> Seconds {
    seconds(world.case, &|second| world.killers(second).any())
}

fn faults(world: World) -> Faults {
    let World { case, hooks } = world;
    let size = case.size;
    let ogre_by = |shift| {
        seconds(case, &|second| {
            let breath = world.breath(second.saturating_add_signed(shift));
            breath.reaches(case.angel_at(second).distance(case.ogre))
        })
    };
    let his_colour = seconds(case, &|second| is_dark(case.angel_at(second)) == is_dark(case.xill));
    let xill_by = |shift| seconds(case, &|at| world.xill_strikes(at.saturating_add_signed(shift)));
    let moves = |second| world.moves((hooks.poison_horizon)(second, size));
    let ogre = ogre_by(0);
    let xill = xill_by(0) & his_colour;
    let zahhak = seconds(case, &|second| world.is_poisoned(case.angel_at(second), second));

    let mut unconditional = Vec::new();
    for shift in -3..=3 {
        let bounce = Turn { line: size - 1, ways: [-1, 1] };
        unconditional.extend([
            ogre_by(shift) | xill | zahhak,
            ogre | xill_by(shift) & his_colour | zahhak,
            ogre | xill | bounce.poison(case, &|at| moves(at).saturating_add_signed(shift)),
            ogre | xill | bounce.poison(case, &|_| size.saturating_add_signed(shift)),
        ]);
    }
    for line in [1, size - 1, size, size + 1] {
        for ways in (0..9).map(|both| [both / 3 - 1, both % 3 - 1]) {
            unconditional.push(ogre | xill | Turn { line, ways }.poison(case, &moves));
        }
    }
    debug_assert_eq!(1 + unconditional.len(), PLAIN);
    let on_ogre = seconds(case, &|second| case.angel_at(second) == case.ogre);
    let mut conditional = vec![
        0,
        xill | zahhak,
        ogre & on_ogre | xill | zahhak,
        ogre & !on_ogre | xill | zahhak,
        ogre | ogre_by(1) | xill | zahhak,
        ogre | zahhak,
        ogre | xill_by(0) | zahhak,
        ogre | xill,
    ];
    let checked = seconds(case, &|second| (hooks.is_checked)(second, size));
    unconditional.iter_mut().chain(&mut conditional).for_each(|deadly| *deadly &= checked);
    for variant in VARIANTS {
        let mut world = world;
        (variant.apply)(&mut world.hooks);
        conditional.push(deadly(world));
    }
    Faults { unconditional, conditional }
}

/// What Zahhak does in place of a move over the last row or column.
struct Turn {
    line: u32,
    /// The factors for his direction along that axis and along the other.
    ways: [i32; 2],
}

impl Turn {
    /// The seconds in which the angel is on Zahhak's trail. `moves_by` says how many of his moves
    /// count in a second.
    fn poison(&self, case: Case, moves_by: &dyn Fn(u32) -> u32) -> Seconds {
        let mut place = [case.zahhak.row, case.zahhak.column];
        let mut ways = [1, 1];
        let mut poisoned = 0;
        for moves in 0..=moves_by(case.size) {
            let cell = Cell::new(place[0], place[1]);
            if case.distance_from_lane(cell) == 0 && case.contains(cell) {
                let second = case.second_beside(cell);
                poisoned |= Seconds::from(moves <= moves_by(second)) << second;
            }
            let axis = moves as usize % 2;
            place[axis] = place[axis].saturating_add_signed(ways[axis]);
            if place[axis] > case.size {
                place[axis] = self.line;
                ways[axis] *= self.ways[0];
                ways[1 - axis] *= self.ways[1];
            }
        }
        poisoned
    }
}

fn circumstances(case: Case) -> [Seconds; CIRCUMSTANCES] {
    let (size, [bottom, right]) = (case.size, case.bounces());
    let (down, across) = case.heading().delta();
    let mut masks = [0; CIRCUMSTANCES];
    for second in 1..=size {
        let angel = case.angel_at(second);
        let from_ogre = (angel.row.cmp(&case.ogre.row), angel.column.cmp(&case.ogre.column));
        let circumstances: [bool; CIRCUMSTANCES] = [
            true,
            second == 1,
            second <= 2,
            second <= 4,
            second <= 8,
            second <= 12,
            second % 4 == 1,
            second % 4 == 3,
            second + 1 >= size,
            second == size,
            second > case.xill.row + 2,
            down == 0,
            down + across > 0,
            down > across,
            is_dark(angel),
            size % 2 == 1,
            size <= 10,
            angel == case.ogre,
            from_ogre.0.is_eq(),
            from_ogre.1.is_eq(),
            from_ogre == (Less, Less),
            from_ogre == (Less, Greater),
            from_ogre == (Greater, Less),
            from_ogre == (Greater, Greater),
            angel == case.zahhak,
            bottom < right,
            bottom.min(right) < second,
        ];
        for (mask, holds) in masks.iter_mut().zip(circumstances) {
            *mask |= Seconds::from(holds) << second;
        }
    }
    masks
}
