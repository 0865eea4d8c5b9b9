//! Misreadings of the input, and the directions in which a wrong answer can err.

use super::facts::second_of;
use crate::framework::{ErrorDirection, Misreading};
use crate::puzzles::devils::model::board::Case;

pub const MISREADINGS: &[Misreading<Case>] = &[
    ("the ogre and Xill had changed places", |&case| Case {
        ogre: case.xill,
        xill: case.ogre,
        ..case
    }),
    ("Xill and Zahhak had changed places", |&case| Case {
        xill: case.zahhak,
        zahhak: case.xill,
        ..case
    }),
];

const TOO_EARLY: ErrorDirection = ErrorDirection {
    words: "it has her die in a second that she survives",
    advice: "Look for a devil who strikes where or when he should not.",
    implied_fact: None,
};
const TOO_LATE: ErrorDirection = ErrorDirection {
    words: "it lets her live through the second in which she dies",
    advice: "Look for a strike that it misses, or a second that it does not check.",
    implied_fact: None,
};
const OFF_HER_LANE: ErrorDirection = ErrorDirection {
    words: "it prints a cell that she never walks on",
    advice: "Look at the way that she walks, and at whose cell is printed.",
    implied_fact: None,
};

pub fn error_direction(case: &Case, right: &str, wrong: &str) -> Option<ErrorDirection> {
    let death = |answer: &str| match answer {
        "-1 -1" => Some(u32::MAX),
        cell => second_of(case, &Vec::from_iter(cell.split(' ').map(str::to_owned))),
    };
    match death(wrong) {
        Some(second) => Some(if second < death(right)? { TOO_EARLY } else { TOO_LATE }),
        None => wrong.split(' ').all(|line| line.parse::<i64>().is_ok()).then_some(OFF_HER_LANE),
    }
}
