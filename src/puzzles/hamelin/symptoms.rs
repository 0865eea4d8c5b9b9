//! What wrong answers can tell of the program that gives them.

use super::city::Case;
use super::trail::moved;
use crate::grid::Cell;
use crate::puzzle::{Leaning, Misreading};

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

const TOO_MANY: Leaning = Leaning {
    words: "its number is too large",
    advice: "So its line is too long, or it counts more than the loop, or it sees a collision that is none.",
    implied_fact: None,
};
const TOO_FEW: Leaning = Leaning {
    words: "its number is too small",
    advice: "So its line is too short, or it counts less than the loop, or it misses the collision.",
    implied_fact: None,
};

pub fn leaning(right: &str, wrong: &str) -> Option<Leaning> {
    let [right, wrong] = [right, wrong].map(|answer| answer.parse::<i64>().ok());
    Some(if wrong? > right? { TOO_MANY } else { TOO_FEW })
}
