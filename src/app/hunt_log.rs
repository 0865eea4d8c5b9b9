//! All that the user has put into Find my bug, and its stored form: the readings to judge by, the
//! output that she has not yet sent, and then each round's input and output. Each has a line of its
//! own, percent-encoded. A crash has an empty output, which no other round can have.

use super::link::{decode, encode};
use crate::check::Round;
use crate::puzzle::{AnyPuzzle, Rules};
use crate::words::joined;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HuntLog {
    pub judged: Rules,
    pub draft: String,
    pub rounds: Vec<Round>,
}

impl HuntLog {
    pub fn read(puzzle: &dyn AnyPuzzle, text: &str) -> Option<Self> {
        let lines: Vec<_> = text.split('\n').map(decode).collect::<Option<_>>()?;
        let [judged, draft, rounds @ ..] = &lines[..] else { return None };
        let round = |[input, printed]: &[String; 2]| Round {
            input: input.clone(),
            printed: Some(printed.clone()).filter(|printed| !printed.is_empty()),
        };
        Some(Self {
            judged: Rules::parse(judged, &puzzle.rules()).ok()?,
            draft: draft.clone(),
            rounds: rounds.as_chunks().0.iter().map(round).collect(),
        })
    }

    pub fn write(&self) -> String {
        let judged = self.judged.to_string();
        let rounds = self
            .rounds
            .iter()
            .flat_map(|round| [&*round.input, round.printed.as_deref().unwrap_or_default()]);
        joined([&*judged, &self.draft].into_iter().chain(rounds).map(encode), "\n")
    }
}
