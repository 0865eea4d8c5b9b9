//! The slowest inputs: long walks, on which a program that searches or copies the line or the path
//! at every move takes quadratic time.

use super::contest::CONTEST;
use crate::bits::Bits;
use crate::framework::{Limits, WorstCase, WorstCaseFn};
use crate::grid::Cell;
use crate::puzzles::hamelin::model::city::{Case, City};

const MAX_MOVES: u32 = 400_000;

pub const LIMITS: Limits = Limits {
    seconds: None,
    range: "what a test tries, 400,000 moves in a city of 634×634 (the contest’s own limits are lost)",
    worst_case_sizes: 1..=MAX_MOVES,
    worst_case_unit: "moves",
};

pub fn is_in_range(case: &Case) -> bool {
    let City { rows, columns } = case.city;
    case.path.len() <= MAX_MOVES as usize && rows.max(columns) <= side_for(MAX_MOVES)
}

pub const WORST_CASES: &[(WorstCase, WorstCaseFn<Case>)] = &[
    (WorstCase { name: "long-line", description: "A child joins at every move" }, |moves| {
        vec![sweep(moves, moves)]
    }),
    (
        WorstCase {
            name: "long-march",
            description: "The line grows for half of the walk, and then marches",
        },
        |moves| vec![sweep(moves, moves / 2)],
    ),
    (
        WorstCase {
            name: "many-laps",
            description: "The line fills a row of a small city, and chases its tail",
        },
        |moves| vec![laps(moves)],
    ),
];

/// The side of a square city with room for a sweep of `moves` moves.
fn side_for(moves: u32) -> u32 {
    moves.isqrt() + 2
}

/// A case in which Donovan walks row after row, back and forth, and at last turns towards the row
/// before.
fn sweep(moves: u32, children: u32) -> Case {
    let side = side_for(moves);
    let city = City { rows: side, columns: side };
    let mut case = empty(city, moves);
    let mut path = Vec::new();
    for step in 1..=moves {
        let row = step / side;
        let along = step % side;
        let heads_right = row.is_multiple_of(2);
        let starts_row = row > 0 && along < 2;
        let turn = if heads_right { b'L' } else { b'R' };
        path.push(if starts_row || step == moves { turn } else { b'S' });
        let column = if heads_right { along } else { side - 1 - along };
        case.children.set(city.index(Cell::new(row, column)), step <= children);
    }
    Case { path: path.into(), ..case }
}

fn laps(moves: u32) -> Case {
    let side = CONTEST.safe_size;
    let mut case = empty(City { rows: side, columns: side }, moves);
    (1..side as usize).for_each(|column| case.children.set(column, true));
    case
}

/// A straight walk from the first corner of a city without children.
fn empty(city: City, moves: u32) -> Case {
    let path = vec![b'S'; moves as usize].into();
    Case { start: Cell::new(0, 0), path, city, children: Bits::new(city.cells()) }
}
