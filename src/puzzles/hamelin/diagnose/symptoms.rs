//! Misreadings of the input, and the directions in which a wrong answer can err.

use crate::framework::{ErrorDirection, Misreading};
use crate::grid::Cell;
use crate::puzzles::hamelin::model::city::Case;
use crate::puzzles::hamelin::model::trail::moved;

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
    let (Cell { row, column }, city) = (case.start, case.city);
    let start = Cell::new(moved(row, -1, city.rows), moved(column, -1, city.columns));
    Case { start, ..case.clone() }
}

const TOO_MANY: ErrorDirection = ErrorDirection {
    words: "its number is too large",
    advice: "Look for a line that is too long, a count of more than the loop, or a collision that is none.",
    implied_fact: None,
};
const TOO_FEW: ErrorDirection = ErrorDirection {
    words: "its number is too small",
    advice: "Look for a line that is too short, a count of less than the loop, or a missed collision.",
    implied_fact: None,
};

pub fn error_direction(right: &str, wrong: &str) -> Option<ErrorDirection> {
    let [right, wrong] = [right, wrong].map(|answer| answer.parse::<i64>().ok());
    Some(if wrong? > right? { TOO_MANY } else { TOO_FEW })
}
