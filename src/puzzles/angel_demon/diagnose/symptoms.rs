//! Misreadings of the input, and the directions in which a wrong answer can err.

use crate::framework::{ErrorDirection, Misreading};
use crate::puzzles::angel_demon::model::graph::Case;

pub const MISREADINGS: &[Misreading<Case>] = &[("A and D were swapped", |case| Case {
    angel: case.demon,
    demon: case.angel,
    ..case.clone()
})];

const TOO_EXPENSIVE: ErrorDirection = ErrorDirection {
    words: "it prints Unknown for Angel",
    advice: "It asks too much of her. Look at how many routes it wants, which it finds, and how it compares their price with A.",
    implied_fact: Some("answer-angel"),
};
const TOO_CHEAP: ErrorDirection = ErrorDirection {
    words: "it prints Angel for Unknown",
    advice: "It asks too little of her. Look at how many routes it wants, whether they share a pair, and whether every new pair is paid for.",
    implied_fact: Some("answer-unknown"),
};
const FALSE_DEMON: ErrorDirection = ErrorDirection {
    words: "it prints Demon",
    advice: "He is sure only if D ≥ n−1, whatever the graph and A are.",
    implied_fact: None,
};
const MISSED_DEMON: ErrorDirection = ErrorDirection {
    words: "it overlooks that the Demon is sure",
    advice: "He is sure whenever D ≥ n−1, whatever the graph and A are.",
    implied_fact: Some("answer-demon"),
};

pub fn error_direction(right: &str, wrong: &str) -> Option<ErrorDirection> {
    match (right, wrong) {
        ("angel", "unknown") => Some(TOO_EXPENSIVE),
        ("unknown", "angel") => Some(TOO_CHEAP),
        (_, "demon") => Some(FALSE_DEMON),
        ("demon", "angel" | "unknown") => Some(MISSED_DEMON),
        _ => None,
    }
}
