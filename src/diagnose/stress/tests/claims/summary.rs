//! The claims of a report's headline and summary.

use crate::diagnose::stress::Phase;
use crate::puzzles;

use super::runs::{Run, words};
use super::{Claim, Context, number};

pub const HEADLINES: &[Claim] = &[
    ("The program passed all {} runs (seed 0)", |it, values| {
        it.runs.of_phase(Phase::Testing).count() == number(values[0])
            && it.runs.failures().next().is_none()
    }),
    ("Too slow", |it, _| it.runs.of_phase(Phase::Timing).next().is_some()),
    ("It fails {} of {} cases: {}", |it, values| {
        let parts = values[2].replace(" and ", ", ");
        let mut counts = parts.split(", ").map(|part| part.split_once(" on ").unwrap());
        it.runs.tally(|_| true) == [number(values[0]), number(values[1])]
            && counts.all(|(kind, count)| it.count(kind) == number(count))
    }),
    ("{} on {} of {} cases", |it, values| {
        it.runs.tally(|_| true) == [number(values[1]), number(values[2])]
            && it.count(&values[0].to_lowercase()) == number(values[1])
    }),
];

pub const SENTENCES: &[Claim] = &[
    ("Its answer was right in {} cases; other inputs may still fail.", |it, values| {
        it.runs.of_phase(Phase::Testing).map(Run::case_count).sum::<usize>() == number(values[0])
    }),
    ("Its speed was not tested.", |it, _| it.runs.of_phase(Phase::Timing).next().is_none()),
    ("It answers the samples correctly.", |it, _| {
        let puzzle = puzzles::ALL.find_diagnostics(it.runs.puzzle).unwrap();
        puzzle.about().examples[puzzle.contest().samples.clone()]
            .iter()
            .all(|sample| it.example(sample.name).failure().is_none())
    }),
    ("It answers “{}” correctly.", |it, values| it.example(values[0]).failure().is_none()),
    ("It fails “{}”, {}.", |it, values| {
        let example = it.example(values[0]);
        let shown = it.report.input.as_ref().unwrap();
        example.failure().is_some()
            && match values[1] {
                "which is the input shown" => *shown == example.input,
                "and also the smaller input that is shown" => shown.len() < example.input.len(),
                "and also the other input that is shown" => *shown != example.input,
                _ => false,
            }
    }),
    ("On the input shown, it prints “{}”, and the right answer is “{}”.", |it, values| {
        it.has_wrong_answer(1, values[0], values[1])
    }),
    (
        "On the input shown, in case {} of {}, it prints “{}”, and the right answer is “{}”.",
        |it, values| {
            it.shown().is_some_and(|run| run.case_count() == number(values[1]))
                && it.has_wrong_answer(number(values[0]), values[2], values[3])
        },
    ),
    (
        "On the input shown, there is extra output: line {} is “{}”, which is no answer.",
        |it, values| {
            it.has_extra_output()
                && it.output_line(values[0]).starts_with(values[1].trim_end_matches('…'))
        },
    ),
    (
        "On the input shown, there is extra output: “{}” on line {} is left over.",
        |it, values| it.has_extra_output() && it.output_line(values[1]).contains(values[0]),
    ),
    ("On the input shown, the program crashed. {}.", |it, values| {
        it.shown().is_some_and(|run| format!("{:?}", run.execution.ending).contains(values[0]))
    }),
    ("On the input shown, the program timed out, and was stopped after {} s.", |it, values| {
        it.runs.runs.iter().any(|run| {
            it.report.input.as_ref() == Some(&run.input)
                && run.failure() == Some("time-out")
                && Ok(run.time_limit) == values[0].parse()
        })
    }),
    ("To save time, most other runs had only {} s.", |it, values| {
        let limit: f64 = values[0].parse().unwrap();
        let hurried = it.runs.runs.iter().filter(|run| (run.time_limit - limit).abs() < 0.01);
        2 * hurried.count() > it.runs.runs.len()
    }),
    // `shows_smallest` checks its first half.
    ("A smaller input fails too; this one is shown for the wrong step in its trace.", |it, _| {
        it.report.divergence.is_some()
    }),
    ("Every answer that it gave was right.", |it, _| {
        it.runs.runs.iter().all(|run| matches!(run.failure(), None | Some("time-out")))
    }),
    (
        "On the worst case “{}” its time grows about as the square of the input.",
        |it, values| {
            let puzzle = puzzles::ALL.find_diagnostics(it.runs.puzzle).unwrap();
            let moves = it.report.input.as_ref().unwrap().lines().nth(1).unwrap().len() as u32;
            let [quarter, whole] = [moves / 4, moves]
                .map(|size| it.best_seconds(&puzzle.worst_case(values[0], size).unwrap().print()));
            // Linear growth gives 4.
            whole > 8.0 * quarter
        },
    ),
    ("The judge’s time limit is not known.", |it, _| it.runs.puzzle == "hamelin"),
];

impl Context<'_> {
    /// The counted cases with that kind of failure.
    fn count(&self, kind: &str) -> usize {
        self.runs.tally(|case| case.failure == Some(kind))[0]
    }

    fn example(&self, name: &str) -> &Run {
        let puzzle = puzzles::ALL.find_diagnostics(self.runs.puzzle).unwrap();
        let example = puzzle.about().examples.iter().find(|example| example.name == name).unwrap();
        let input = puzzle.read(example.text).unwrap().print();
        self.runs.runs.iter().find(|run| run.input == input).expect("the example was run")
    }

    /// `case` counts from 1.
    fn has_wrong_answer(&self, case: usize, printed: &str, right: &str) -> bool {
        self.shown().is_some_and(|run| {
            run.execution.printed.lines().nth(case - 1) == Some(printed)
                && run.right.lines().nth(case - 1) == Some(right)
                && printed != right
        })
    }

    fn has_extra_output(&self) -> bool {
        self.shown()
            .is_some_and(|run| words(&run.execution.printed).len() > words(&run.right).len())
    }

    fn output_line(&self, line_number: &str) -> &str {
        self.report
            .output
            .as_ref()
            .unwrap()
            .lines()
            .nth(number(line_number) - 1)
            .unwrap_or_default()
    }

    pub(super) fn best_seconds(&self, input: &str) -> f64 {
        let runs = self.runs.of_phase(Phase::Timing).filter(|run| run.input == input);
        runs.map(|run| run.execution.seconds).reduce(f64::min).expect("the input was timed")
    }
}
