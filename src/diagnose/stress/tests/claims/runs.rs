//! The runs of a test, judged case by case by the literal models.

use std::collections::HashSet;

use crate::diagnose::stress::{Ending, Execution, Phase, Procedure, Report, Request};

use crate::diagnose::stress::tests::{right_output, test};
use crate::testing::models;

/// The models copy their whole state at every step, and would take minutes on a worst case.
const MAX_MODEL_BYTES: usize = 5_000;

pub struct Run {
    pub input: String,
    pub execution: Execution,
    pub phase: Phase,
    pub time_limit: f64,
    /// The judge's output.
    pub right: String,
    /// Whether a report's counts include it. They leave out the runs that are picked to fail.
    is_counted: bool,
}

/// A case of a run, if it is clear how the program fared on it.
pub struct Case {
    /// A file of just this case.
    pub input: String,
    pub right: String,
    /// Its answer, or the whole output if that has more or less than the answer.
    pub printed: String,
    /// As a headline names the failure, in lower case.
    pub failure: Option<&'static str>,
    /// Each input is counted once.
    pub is_counted: bool,
}

pub struct Runs {
    pub puzzle: &'static str,
    pub runs: Vec<Run>,
    pub cases: Vec<Case>,
}

pub fn words(output: &str) -> Vec<&str> {
    output
        .split(|c: char| c.is_whitespace() || "[,]".contains(c))
        .filter(|it| !it.is_empty())
        .collect()
}

impl Run {
    pub fn failure(&self) -> Option<&'static str> {
        match self.execution.ending {
            Ending::Finished if words(&self.execution.printed) == words(&self.right) => None,
            Ending::Finished => Some("wrong answer"),
            Ending::TimedOut => Some("time-out"),
            _ => Some("crash"),
        }
    }

    pub fn case_count(&self) -> usize {
        self.right.lines().count()
    }

    fn cases(&self, puzzle: &str) -> Vec<Case> {
        let printed = words(&self.execution.printed);
        let is_clear =
            self.execution.ending == Ending::Finished && printed.len() == words(&self.right).len();
        if !is_clear && self.case_count() > 1 {
            return Vec::new();
        }
        let inputs = if puzzle == "devils" {
            let lines = Vec::from_iter(self.input.lines().skip(1));
            Vec::from_iter(lines.chunks(5).map(|case| format!("1\n{}\n", case.join("\n"))))
        } else {
            vec![self.input.clone()]
        };
        let mut answers = printed.chunks((printed.len() / inputs.len()).max(1));
        let case = |(input, right): (String, &str)| {
            let printed = answers.next().unwrap_or_default().join(" ");
            let failure = self.failure().filter(|_| !is_clear || printed != right);
            Case { input, right: right.to_owned(), printed, failure, is_counted: self.is_counted }
        };
        inputs.into_iter().zip(self.right.lines()).map(case).collect()
    }
}

impl Runs {
    /// Tests a program, and keeps every run that the procedure asks for.
    pub fn record(
        procedure: Procedure,
        mut program: impl FnMut(&str, &Request) -> Execution,
    ) -> (Report, Self) {
        let puzzle = procedure.puzzle.about().id;
        let mut runs = Vec::new();
        let mut is_explaining = false;
        let report = test(procedure, |input, request| {
            let Request { phase, time_limit, .. } = *request;
            is_explaining |= phase == Phase::Explaining;
            let is_counted = match phase {
                Phase::Testing => true,
                // The first shrunk failure.
                Phase::Repeating => !is_explaining,
                // Only the survey knows its total.
                Phase::Explaining => request.total.is_some(),
                Phase::Shrinking | Phase::Timing => false,
            };
            let right = match input.len() {
                ..=MAX_MODEL_BYTES => models::output(puzzle, input, &[]),
                _ => right_output(puzzle, input),
            };
            let execution = program(input, request);
            let input = input.to_owned();
            runs.push(Run {
                input,
                execution: execution.clone(),
                phase,
                time_limit,
                right,
                is_counted,
            });
            execution
        });
        let mut cases = Vec::from_iter(runs.iter().flat_map(|run| run.cases(puzzle)));
        let mut counted = HashSet::new();
        for case in &mut cases {
            case.is_counted = case.is_counted && counted.insert(case.input.clone());
        }
        (report, Self { puzzle, runs, cases })
    }

    pub fn of_phase(&self, phase: Phase) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.phase == phase)
    }

    /// Those of every phase.
    pub fn failures(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| case.failure.is_some())
    }

    /// Of the counted cases that meet a test, how many fail, and how many there are.
    pub fn tally(&self, meets: impl Fn(&Case) -> bool) -> [usize; 2] {
        let cases = Vec::from_iter(self.cases.iter().filter(|case| case.is_counted && meets(case)));
        [cases.iter().filter(|case| case.failure.is_some()).count(), cases.len()]
    }
}
