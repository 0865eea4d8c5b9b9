//! The procedure that tests a program, against whole programs and against imagined ones.

mod claims;
mod corpus;
mod facts;
mod hunt;
mod imagined;
mod mutants;
mod runner;
mod speed;
mod traces;

use crate::diagnose::stress::{Execution, Machine, Procedure, Report, Request, Turn};
use crate::framework::Rules;
use crate::puzzles;
use crate::work::finish;

/// As the command tests a source file.
fn procedure(puzzle: &str) -> Procedure {
    Procedure {
        puzzle: puzzles::ALL.find_diagnostics(puzzle).unwrap(),
        judged: Rules::default(),
        seed: 0,
        runs: 200,
        timing: true,
        has_checked_build: false,
        machine: Machine { time_limit: 2.0, speed_ratio: 1.0, more_time: "" },
    }
}

fn test(procedure: Procedure, mut run: impl FnMut(&str, &Request) -> Execution) -> Report {
    let mut test = procedure.start();
    loop {
        match finish(test.next_turn()) {
            Turn::Asks(question) => {
                let request = &question.content;
                let executions = request.inputs.iter().map(|input| run(input, request)).collect();
                test = question.answer(executions);
            }
            Turn::Ends(report) => return report,
        }
    }
}

fn printing(printed: String) -> Execution {
    Execution { printed, seconds: 0.001, ..Execution::default() }
}

/// The library's own output, where a test is about something else and the models are too slow.
fn right_output(puzzle: &str, input: &str) -> String {
    puzzles::ALL.find_diagnostics(puzzle).unwrap().read(input).unwrap().output(&Rules::default())
}
