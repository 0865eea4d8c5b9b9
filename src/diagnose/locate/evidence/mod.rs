//! Gathers the reasons to suspect a line: a crash or a hang, a wrong value, a decision that differs
//! from the right run's, the lines that failing runs reach, and the edits that mend failures.

mod coverage;
mod decisions;
mod edits;
mod endings;
mod values;

pub use self::edits::of_edits;
use super::Study;
use super::dependencies::lines_behind;
use super::roles::{FollowedRun, RecordedCase};
use crate::diagnose::stress::Report;
use crate::words::sentences;

// The weight of each kind of evidence. An edit that mends everything weighs up to 15.
const STOPS_HERE: f64 = 4.0;
const WRITES_WRONG_VALUE: f64 = 4.0;
const PASSES_WRONG_VALUE: f64 = 3.0;
const DECIDES_OTHERWISE: f64 = 3.0;
const PRINTS_WRONG_FORMAT: f64 = 4.0;
/// For a line that such a line depends on. It halves with each further step.
const DEPENDENCY: f64 = 2.0;
/// For a line that every failing run reaches, and no passing one.
const ONLY_IN_FAILURES: f64 = 3.0;
/// For a line that works out the answer, in a run whose steps are all right.
const MAKES_THE_ANSWER: f64 = 1.6;
const NEVER_RUNS: f64 = 1.5;
/// Against a line that changes only variables which stay right.
const WRITES_RIGHT_VALUES: f64 = -1.0;

/// A reason to suspect a line.
#[derive(Clone)]
pub struct Evidence {
    pub line: u32,
    pub weight: f64,
    /// Empty if it only tips the scales, and is too little to name the line for.
    pub sentence: String,
    pub standing: Standing,
}

/// What a piece of evidence earns its line, beyond its weight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Ordinary,
    /// The line writes a wrong value. That tells the user most, so it is the sentence to show.
    WritesWrongValue,
    /// The line crashes, or is the loop that hangs. It is always among those named.
    EndsTheRun,
}

impl Evidence {
    pub fn new(line: u32, weight: f64, sentence: String) -> Self {
        Self { line, weight, sentence, standing: Standing::Ordinary }
    }

    /// For a line that something wrong depends on, through `distance` steps. Only a near line
    /// gets the sentence.
    fn of_dependency(line: u32, distance: usize, sentence: &str) -> Self {
        let weight = DEPENDENCY / f64::from(1 << distance.saturating_sub(1));
        Self::new(line, weight, if distance <= 1 { sentence.to_owned() } else { String::new() })
    }
}

/// The runs that were recorded, in the puzzle's terms.
pub struct FollowedCases<'a> {
    pub study: &'a Study,
    pub runs: Vec<(&'a RecordedCase, FollowedRun)>,
}

impl FollowedCases<'_> {
    /// The evidence of what the program does wrong, and the weaker evidence of what sets its failing
    /// runs apart.
    pub fn evidence(&self, report: &Report) -> [Vec<Evidence>; 2] {
        let mut direct = self.of_ending(report);
        let mut circumstantial = self.of_coverage();
        let mut failures = self.runs.iter().filter(|(case, _)| !case.has_passed);
        match failures.clone().find_map(|(case, run)| Some((*case, run.violation.as_ref()?))) {
            Some((case, violation)) => direct.extend(self.of_violation(case, violation)),
            None => {
                let decision =
                    failures.find(|(_, run)| run.last_step().is_some()).and_then(|(case, run)| {
                        match run.is_flow() {
                            true => Some(self.of_answer(case, run)),
                            false => self.of_decision(case, run),
                        }
                    });
                circumstantial.extend(decision.into_iter().flatten().chain(self.of_right_values()));
            }
        }
        [direct, circumstantial]
    }

    /// A sentence about a case, with a remark if that is not the case on the stage.
    fn about(&self, case: &RecordedCase, sentence: &str) -> String {
        let remark =
            if self.study.is_shown(case) { "" } else { "That is on another failing input." };
        sentences([sentence, remark])
    }

    /// Evidence for a line, and less for the lines that it depends on.
    fn with_dependencies(&self, evidence: Evidence, what_it_does: &str) -> Vec<Evidence> {
        let line = evidence.line;
        let behind = lines_behind(&self.study.code, self.study.code.statement_on(line));
        let behind = behind.into_iter().filter(|&(other, _)| other != line);
        let sentence = format!("Line {line} depends on it, and {what_it_does}.");
        let dependency = |(other, distance)| Evidence::of_dependency(other, distance, &sentence);
        behind.map(dependency).chain([evidence]).collect()
    }
}
