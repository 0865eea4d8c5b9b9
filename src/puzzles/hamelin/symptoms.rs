//! What wrong answers can tell of the program that gives them.

use super::city::Case;
use crate::grid::Cell;
use crate::puzzle::Misreading;

pub const MISREADINGS: &[Misreading<Case>] = &[
    ("L and R were swapped", mirrored),
    ("Donovan’s start were counted from 1", with_start_from_one),
];

fn mirrored(case: &Case) -> Case {
    let path = case.path.iter().map(|&letter| match letter {
        b'L' => b'R',
        b'R' => b'L',
        straight => straight,
    });
    Case { path: Vec::from_iter(path).into(), ..case.clone() }
}

fn with_start_from_one(case: &Case) -> Case {
    let before = |line: u32, side: u32| (line + side - 1) % side;
    let (Cell { row, column }, city) = (case.start, case.city);
    Case { start: Cell::new(before(row, city.rows), before(column, city.columns)), ..case.clone() }
}
