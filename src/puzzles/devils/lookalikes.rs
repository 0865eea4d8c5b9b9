//! Bugs that have no rule, and that often answer as a known mistake does: other things that Zahhak
//! may do at a wall, and devils who stop or start at another time.

use super::board::Case;
use super::mistakes::Hooks;
use super::solve::{Death, Killers, Verdict};
use super::steps::World;
use crate::grid::Cell;

/// By N: his line after a move that would leave the board, and his way along each axis from then
/// on, this one first.
type AtAWall = fn(i64) -> (i64, [i64; 2]);

const AT_A_WALL: [AtAWall; 6] = [
    |size| (size, [0, 1]),
    |size| (size, [-1, 1]),
    |size| (size - 1, [-1, -1]),
    |size| (size - 1, [1, 1]),
    |size| (size + 1, [1, 1]),
    |_| (1, [1, 1]),
];

const OTHER_TIMES: [fn(&mut Hooks); 8] = [
    |hooks| hooks.ogre_is_active = |time| time <= 5,
    |hooks| hooks.ogre_is_active = |time| time <= 6,
    |hooks| hooks.ogre_is_active = |time| time <= 8,
    |hooks| hooks.ogre_is_active = |time| time <= 4 || time % 2 == 1,
    |hooks| hooks.ogre_is_active = |time| time <= 4 || time % 2 == 0,
    |hooks| hooks.poison_horizon = |second, size| size.min(second + 1),
    |hooks| hooks.poison_horizon = |_, size| size - 1,
    |hooks| hooks.is_checked = |second, size| second + 1 < size,
];

/// The time taken is quadratic in N.
const LARGEST: u32 = 50;

pub fn verdicts(case: Case) -> Vec<Verdict> {
    if case.size > LARGEST {
        return Vec::new();
    }
    let right = World { case, hooks: Hooks::default() };
    let mut verdicts = Vec::new();
    for at_a_wall in AT_A_WALL {
        let trail = trail(case, at_a_wall);
        verdicts.push(walk(case, &|second| {
            let zahhak = trail[..second as usize].contains(&case.angel_at(second));
            Killers { zahhak, ..right.killers(second) }
        }));
    }
    for change in OTHER_TIMES {
        let mut world = right;
        change(&mut world.hooks);
        verdicts.push(walk(case, &|second| world.killers(second)));
    }
    verdicts
}

fn walk(case: Case, killers: &dyn Fn(u32) -> Killers) -> Verdict {
    let second = (1..=case.size).find(|&second| killers(second).any());
    Verdict {
        death: second.map(|second| Death {
            second,
            cell: case.angel_at(second),
            killers: killers(second),
        }),
    }
}

/// His cell in each second.
fn trail(case: Case, at_a_wall: AtAWall) -> Vec<Cell> {
    let size = i64::from(case.size);
    let mut place = [case.zahhak.row, case.zahhak.column].map(i64::from);
    let mut ways = [1, 1];
    let mut trail = vec![case.zahhak];
    for axis in (0..case.size as usize).map(|moves| moves % 2) {
        place[axis] += ways[axis];
        if place[axis] > size {
            let (line, [this, other]) = at_a_wall(size);
            place[axis] = line;
            ways[axis] = this;
            ways[1 - axis] *= other;
        }
        trail.push(Cell::new(place[0] as u32, place[1] as u32));
    }
    trail
}
