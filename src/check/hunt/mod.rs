//! Find my bug: a dialogue in which each input is picked to rule out the most suspects.

use super::{Output, Suspect, probes};
use crate::puzzle::{AnyPuzzle, Input, Rules};

/// A suspect is named once it has explained this many wrong answers.
const WRONG_ANSWERS_TO_NAME: usize = 2;

/// What the program printed for an input.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub input: String,
    pub printed: String,
}

/// Where a hunt stands. It follows from the rounds alone, so those are all that needs keeping.
pub enum Hunt {
    Asking {
        input: Input,
        /// The known causes that are still possible.
        causes_left: usize,
    },
    /// The program makes none of the known mistakes.
    Cleared,
    Found(Finding),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The latest one with a wrong answer, that answer's case, and the step that refutes it.
    pub round: Round,
    pub case: usize,
    pub step: usize,
    /// Who gives every answer that the program did, if anyone.
    pub suspect: Option<Suspect>,
}

impl Hunt {
    pub async fn after(puzzle: &dyn AnyPuzzle, judged: &Rules, rounds: &[Round]) -> Self {
        let mut suspects = Suspect::all(puzzle, judged);
        let mut wrong_answers = Vec::new();
        for round in rounds {
            let Ok(input) = puzzle.read(&round.input) else { continue };
            let output = Output::read(&round.printed, &input);
            suspects.retain(|suspect| output.is_right(&input, &suspect.rules));
            if let Some(case) = output.next_mismatch(0, &input, judged).await {
                let step = input.run(case, judged).objection(&output.lower_case_answer(case)).step;
                wrong_answers.push(Finding { round: round.clone(), case, step, suspect: None });
            }
        }

        let mut candidates = probes::candidates(puzzle);
        candidates.retain(|input| rounds.iter().all(|round| round.input != input.print()));
        let confirmation = || {
            let leader =
                suspects.first().filter(|_| wrong_answers.len() < WRONG_ANSWERS_TO_NAME)?;
            candidates.iter().position(|input| input.output(&leader.rules) != input.output(judged))
        };
        match (
            probes::most_telling(&candidates, &suspects).await.or_else(confirmation),
            wrong_answers.last(),
        ) {
            (Some(index), _) => {
                Self::Asking { input: candidates[index].clone(), causes_left: causes(&suspects) }
            }
            (None, None) => Self::Cleared,
            (None, Some(latest)) => {
                Self::Found(Finding { suspect: suspects.into_iter().next(), ..latest.clone() })
            }
        }
    }
}

impl Round {
    /// An output of the wrong length is more likely a slip in pasting than a finding, and is refused.
    pub fn new(input: &Input, printed: String) -> Result<Self, String> {
        match Output::read(&printed, input).miscount() {
            Some(miscount) => Err(miscount),
            None => Ok(Self { input: input.print(), printed }),
        }
    }
}

fn causes(suspects: &[Suspect]) -> usize {
    let mut ids: Vec<&str> = Vec::new();
    for rule in suspects.iter().flat_map(|suspect| &suspect.changes) {
        if !ids.contains(&rule.id) {
            ids.push(rule.id);
        }
    }
    ids.len()
}
