//! Inputs with known outputs, and shortcuts for running them.

use crate::framework::{Input, Rules};
use crate::puzzles;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// An input as people bring it: accepted with `output`, or refused at `line`.
#[derive(Deserialize)]
pub struct Form {
    pub puzzle: String,
    pub input: String,
    pub output: Option<String>,
    pub line: Option<usize>,
}

#[derive(Deserialize)]
pub struct Mistake {
    pub puzzle: String,
    pub rule: String,
    pub input: String,
    pub right: String,
    pub mistaken: String,
}

pub fn of(puzzle: &str) -> Vec<Case> {
    let json = match puzzle {
        "devils" => include_str!("../../tests/cases/devils.json"),
        "hamelin" => include_str!("../../tests/cases/hamelin.json"),
        "angel-demon" => include_str!("../../tests/cases/angel-demon.json"),
        _ => panic!("{puzzle} has no cases"),
    };
    serde_json::from_str(json).unwrap()
}

pub fn forms() -> Vec<Form> {
    let files = [
        include_str!("../../tests/cases/forms.json"),
        include_str!("../../tests/cases/slips.json"),
    ];
    files.into_iter().flat_map(|json| serde_json::from_str::<Vec<_>>(json).unwrap()).collect()
}

pub fn mistakes() -> Vec<Mistake> {
    serde_json::from_str(include_str!("../../tests/cases/mistakes.json")).unwrap()
}

pub fn read(puzzle: &str, text: &str) -> Input {
    puzzles::ALL
        .find(puzzle)
        .unwrap()
        .read(text)
        .unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

pub fn rules(puzzle: &str, ids: &str) -> Rules {
    Rules::parse(ids, &puzzles::ALL.find(puzzle).unwrap().rules()).unwrap()
}

pub fn output(puzzle: &str, text: &str) -> String {
    read(puzzle, text).output(&Rules::default())
}
