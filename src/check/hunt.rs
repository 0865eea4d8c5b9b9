//! Find my bug: a dialogue in which each input is picked to rule out the most suspects.

use super::{Output, Suspect, probes};
use crate::puzzle::{AnyPuzzle, Input, Rules};

/// A suspect is named once it has explained this many wrong answers.
const WRONG_ANSWERS_TO_NAME: usize = 2;

pub struct Hunt {
    pub judged: Rules,
    /// The input on offer or, at the end, the one that shows the finding.
    pub input: Input,
    /// The last wrong output, which belongs to `input` once there is a finding.
    pub printed: String,
    pub round: usize,
    pub finding: Option<Finding>,
    suspects: Vec<Suspect>,
    candidates: Vec<Input>,
    wrong_answers: Vec<Input>,
}

#[derive(Debug, PartialEq)]
pub enum Finding {
    Named(Suspect),
    /// The program makes none of the known mistakes.
    Cleared,
    /// It gave a wrong answer that no suspect gives.
    Unexplained,
}

impl Hunt {
    pub fn new(puzzle: &dyn AnyPuzzle, judged: &Rules) -> Self {
        let (suspects, candidates) = (Suspect::all(puzzle, judged), probes::candidates(puzzle));
        let (judged, input, printed) = (judged.clone(), candidates[0].clone(), String::new());
        let mut hunt = Self {
            judged,
            input,
            printed,
            round: 0,
            finding: None,
            suspects,
            candidates,
            wrong_answers: Vec::new(),
        };
        hunt.go_on();
        hunt
    }

    /// The known causes that are still possible.
    pub fn causes_left(&self) -> usize {
        let mut ids: Vec<&str> = Vec::new();
        for rule in self.suspects.iter().flat_map(|suspect| &suspect.changes) {
            if !ids.contains(&rule.id) {
                ids.push(rule.id);
            }
        }
        ids.len()
    }

    /// Takes the program's output for the input on offer. One of the wrong length is more likely
    /// a refusal in pasting than a finding, so it is refused and changes nothing.
    pub fn answer(&mut self, printed: &str) -> Result<(), String> {
        let output = Output::read(printed, &self.input);
        if let Some(miscount) = output.miscount() {
            return Err(miscount);
        }
        self.suspects.retain(|suspect| output.fits(&self.input, &suspect.rules));
        if !output.fits(&self.input, &self.judged) {
            self.wrong_answers.push(self.input.clone());
            self.printed = printed.to_owned();
        }
        self.go_on();
        Ok(())
    }

    fn go_on(&mut self) {
        let leader = self.suspects.first().cloned();
        let confirmation = || {
            let rules = &leader
                .as_ref()
                .filter(|_| self.wrong_answers.len() < WRONG_ANSWERS_TO_NAME)?
                .rules;
            self.candidates
                .iter()
                .position(|input| input.output(rules) != input.output(&self.judged))
        };
        if let Some(index) =
            probes::most_telling(&self.candidates, &self.suspects).or_else(confirmation)
        {
            self.input = self.candidates.remove(index);
            self.round += 1;
            return;
        }
        self.finding = Some(match leader {
            Some(suspect) if suspect.changes.is_empty() => Finding::Cleared,
            Some(suspect) => Finding::Named(suspect),
            None => Finding::Unexplained,
        });
        if let Some(input) = self.wrong_answers.pop() {
            self.input = input;
        }
    }
}
