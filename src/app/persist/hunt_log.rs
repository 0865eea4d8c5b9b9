//! Everything that the user has entered in Find my bug, and its stored form: the readings to judge
//! by, the output not yet submitted, and then each round's input and output. Each has a line of its
//! own, percent-encoded. A crash has an empty output, which no other round can have.

use crate::diagnose::Round;
use crate::framework::{AnyPuzzle, Rules};
use crate::link::{decode, encode};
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

    /// The number of rounds in a stored log.
    pub fn count_rounds(stored: &str) -> usize {
        stored.split('\n').skip(2).count() / 2
    }

    /// Whether the user has entered anything.
    pub fn has_work(&self) -> bool {
        !self.rounds.is_empty() || !self.draft.trim().is_empty()
    }

    /// The rounds and the draft, for the user to read.
    pub fn transcript(&self) -> String {
        let rounds = self.rounds.iter().zip(1..).map(|(round, number)| {
            let printed = round.printed.as_deref().unwrap_or("It crashed or hung.");
            format!("Input {number}:\n{}\nOutput:\n{}", round.input.trim_end(), printed.trim_end())
        });
        let draft = (!self.draft.is_empty()).then(|| format!("Not yet checked:\n{}", self.draft));
        joined(rounds.chain(draft), "\n\n")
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
