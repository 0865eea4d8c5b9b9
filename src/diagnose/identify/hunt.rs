//! Find my bug: a dialogue with a user who runs the program by hand, so every input must count.
//!
//! The hunt asks for the samples, then for inputs that narrow the suspects to one, and then for
//! inputs that confirm that suspect. A wrong answer that no suspect gives ends the hunt at any
//! point.

use super::suspect::Suspect;
use super::suspects::Suspects;
use crate::diagnose::{FormatError, Output};
use crate::framework::{AnyDiagnostics, Contest, Input, Rules};
use crate::words::{counted, listed, quoted};

/// Further samples would cost a round each, and tell less than the inputs that follow.
const MAX_SAMPLES: usize = 3;

/// One input, and what the program printed for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub input: String,
    /// `None` if the program crashed or hung.
    pub printed: Option<String>,
}

/// The state of a hunt. It is computed from the rounds alone, so only the rounds need storing.
pub enum Hunt {
    Asking {
        input: Input,
        /// Why this input, in a sentence.
        purpose: String,
    },
    /// All `cases` were right, which rules out the known mistakes and nothing else.
    Inconclusive {
        cases: usize,
        /// A sentence on the first output whose format a judge would refuse, or nothing.
        format_note: String,
    },
    Found(Bug),
}

/// The failure that a hunt has found.
#[derive(Clone, Debug, PartialEq)]
pub struct Bug {
    /// The shortest round that the program failed, unless a later one has ruled out every suspect.
    /// `case` is the wrong case in that round, and `step` is the step that refutes its answer.
    pub round: Round,
    pub case: usize,
    pub step: usize,
    /// The suspect that gives every answer that the program gave, if there is one.
    pub suspect: Option<Suspect>,
    /// How many answers were wrong, of how many.
    pub tally: [usize; 2],
}

impl Hunt {
    /// The state after these rounds.
    pub async fn after(puzzle: &dyn AnyDiagnostics, judged: &Rules, rounds: &[Round]) -> Self {
        let about = puzzle.about();
        let samples = about.examples[puzzle.contest().samples.clone()].iter().take(MAX_SAMPLES);
        let samples = Vec::from_iter(samples.filter_map(|sample| puzzle.read(sample.text).ok()));
        let mut suspects = Suspects::all(puzzle, judged);
        let mut failure: Option<Bug> = None;
        let mut wrong = 0;
        let mut cases = 0;
        // The rounds since the suspects last became fewer.
        let mut confirmations = 0;
        let mut format_note = String::new();
        for (round, number) in rounds.iter().zip(1..) {
            let Ok(input) = puzzle.read(&round.input) else { continue };
            let bug =
                |case, step| Bug { round: round.clone(), case, step, suspect: None, tally: [0; 2] };
            let Some(printed) = &round.printed else { return Self::Found(bug(0, 0)) };
            let output = Output::read_in_slices(puzzle.contest(), printed, &input).await;

            if format_note.is_empty()
                && let Some(error) = FormatError::find(puzzle.contest(), &output, printed).await
            {
                format_note =
                    format!("A judge would refuse the format for input {number}: {error}");
            }

            let count_before = suspects.remaining().len();
            suspects.narrow(&input, &output).await;
            let has_narrowed = suspects.remaining().len() < count_before;
            let is_sample = samples.iter().any(|sample| sample.print() == round.input);
            confirmations = if has_narrowed || is_sample { 0 } else { confirmations + 1 };

            let mut next = 0;
            while let Some(case) = output.next_mismatch(next, &input, judged).await {
                let is_longer = |known: &Bug| known.round.input.len() > round.input.len();
                if failure.as_ref().is_none_or(is_longer)
                    || suspects.leader().is_none() && next == 0
                {
                    let right = puzzle.reference_run(&input, case, judged).await;
                    failure =
                        Some(bug(case, right.objection(&output.lower_case_answer(case)).step));
                }
                wrong += 1;
                next = case + 1;
            }
            cases += output.answers().count();
        }

        let is_new = |input: &Input| rounds.iter().all(|round| round.input != input.print());
        if let Some(input) = samples.into_iter().find(is_new).filter(|_| failure.is_none()) {
            return Self::Asking { input, purpose: "The samples come first.".to_owned() };
        }
        if let Some(input) = suspects.separating_input().await {
            let causes = counted(suspects.cause_count(), "known cause");
            return Self::Asking { input, purpose: format!("{causes} may still fit.") };
        }
        if let Some(input) = suspects.confirming_input(confirmations).await {
            let purpose = match failure {
                Some(_) => "One known cause fits so far. This tests whether it is chance.",
                None => "No known mistake has shown. This looks for another.",
            };
            return Self::Asking { input, purpose: purpose.to_owned() };
        }
        let suspect = suspects.leader().cloned();
        match failure {
            Some(failure) => Self::Found(Bug { suspect, tally: [wrong, cases], ..failure }),
            None => Self::Inconclusive { cases, format_note },
        }
    }
}

impl Round {
    /// Refuses an output with missing, extra or impossible values. Such an output is more likely a
    /// mistake in pasting than a bug in the program.
    pub fn new(contest: &Contest, input: &Input, printed: String) -> Result<Self, String> {
        const ADVICE: &str =
            "Check what you pasted. If your program really prints this, that is a bug already.";
        let output = Output::read(contest, &printed, input);
        let error =
            output.answers().flatten().find(|it| !contest.can_be_in_answer(it)).map(|token| {
                let form = if contest.answers_in_words {
                    listed(contest.common_answers)
                } else {
                    "numbers".to_owned()
                };
                format!("{} is no answer: those are {form}.", quoted(token))
            });
        match output.miscount().or(error) {
            Some(why) => Err(format!("{why} {ADVICE}")),
            None => Ok(Self { input: input.print(), printed: Some(printed) }),
        }
    }
}
