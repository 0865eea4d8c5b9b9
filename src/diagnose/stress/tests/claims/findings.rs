//! The claims of the findings, other than those on a trace.

use crate::diagnose::stress::{Phase, Tally};
use crate::framework::{AnyDiagnostics, Rules};
use crate::puzzles;

use super::runs::{Case, words};
use super::{Claim, Context, fill, number};
use crate::testing::models;

pub const TITLES: &[Claim] = &[
    ("It fails only when {} is {} or more.", |it, values| {
        let measures = it.puzzle().measures();
        let index = measures.iter().position(|measure| measure.name == values[0]).unwrap();
        let is_large = |case: &Case| {
            it.puzzle().sizes_of(&it.puzzle().read(&case.input).unwrap(), 0)[index]
                >= number(values[1])
        };
        it.runs.failures().all(is_large)
            && it.tallies() == [it.runs.tally(is_large), it.runs.tally(|case| !is_large(case))]
    }),
    ("It fails only when {}.", |it, values| {
        it.runs.failures().all(|case| it.holds(values[0], case)) && it.has_true_tallies()
    }),
    ("Whenever it fails, it prints “{}”.", |it, values| {
        it.in_all_failures(|case| case.printed == values[0])
    }),
    ("Whenever it fails, {}.", |it, values| {
        it.in_all_failures(|case| errs(values[0], case)) && it.has_true_tallies()
    }),
    ("It always prints “{}”.", |it, values| it.in_all_cases(|case| case.printed == values[0])),
    ("It answers as if {}.", |it, values| {
        it.in_all_cases(|case| {
            let misreadings = it.puzzle().misread(&it.puzzle().read(&case.input).unwrap(), 0);
            let (_, misread) = misreadings.iter().find(|(words, _)| *words == values[0]).unwrap();
            models::output(it.runs.puzzle, &misread.print(), &[]).trim() == case.printed
        })
    }),
    ("Row and column are swapped.", |it, _| {
        it.in_all_failures(|case| case.printed.split(' ').eq(case.right.rsplit(' ')))
    }),
    ("Row and column are each {} too {}.", |it, values| {
        it.in_all_failures(|case| is_off_by(values, case))
    }),
    ("The answer is {} too {}.", |it, values| it.in_all_failures(|case| is_off_by(values, case))),
    ("The right answer is there, among other output.", |it, _| {
        it.in_all_failures(|case| case.printed.ends_with(&format!(" {}", case.right)))
    }),
    ("A case passes alone, and fails after another.", |it, _| {
        let survey = || it.runs.of_phase(Phase::Explaining);
        let files = Vec::from_iter(survey().filter(|run| run.case_count() > 1));
        let failed_files = files.iter().filter(|run| run.failure().is_some()).count();
        let alone = survey().filter(|run| run.case_count() == 1 && run.failure().is_none()).count();
        it.tallies() == [[failed_files, files.len()], [0, alone]]
            && it.runs.runs.iter().all(|run| run.case_count() > 1 || run.failure().is_none())
    }),
    ("Why that answer is wrong.", |it, _| {
        let run = it.shown().unwrap();
        let mut answers = run.execution.printed.lines().zip(run.right.lines());
        let first_wrong = answers.position(|(printed, right)| printed != right);
        first_wrong.is_some()
            && first_wrong == it.finding.place.as_ref().map(|place| place.case - 1)
    }),
    ("The test did not find what sets the failing inputs apart.", |it, _| {
        it.report.condition.is_empty()
            && it.report.patterns.is_empty()
            && it.runs.failures().count() < it.runs.cases.len()
    }),
    ("No case passes, so the inputs cannot tell where the bug is.", |it, _| {
        it.runs.failures().count() == it.runs.cases.len()
    }),
    ("The slowest worst case took {} s.", |it, values| {
        let slowest = it.timings().into_iter().map(|[said, _]| said).reduce(f64::max);
        slowest == values[0].parse().ok() && it.has_true_timings()
    }),
    ("“{}”: {}.", |it, values| it.finding.text.starts_with(values[0]) && it.has_true_timings()),
    // A known mistake or reading, by its title and its id.
    ("{} ({})", |it, values| {
        let follows = |input: &str| models::output(it.runs.puzzle, input, &[values[1]]);
        let further = it
            .finding
            .text
            .lines()
            .find_map(|line| fill("The program matched this on {} further inputs.", line));
        let confirming = it.runs.of_phase(Phase::Explaining).count();
        it.runs.runs.iter().all(|run| words(&follows(&run.input)) == words(&run.execution.printed))
            && further.is_some_and(|(count, _)| number(count[0]) <= confirming)
    }),
];

impl Context<'_> {
    fn puzzle(&self) -> &'static dyn AnyDiagnostics {
        puzzles::ALL.find_diagnostics(self.runs.puzzle).unwrap()
    }

    fn in_all_failures(&self, is_true: impl Fn(&Case) -> bool) -> bool {
        let said = fill("That is so in all {} failures.", &self.finding.text);
        self.runs.failures().all(is_true)
            && said.is_some_and(|(count, _)| number(count[0]) == self.runs.tally(|_| true)[0])
    }

    fn in_all_cases(&self, is_true: impl Fn(&Case) -> bool) -> bool {
        let said = fill("That is so in all {} cases.", &self.finding.text);
        self.runs.cases.iter().all(is_true)
            && said.is_some_and(|(count, _)| number(count[0]) == self.runs.tally(|_| true)[1])
    }

    /// Whether the facts of a condition hold. facts.rs checks the facts against the models.
    fn holds(&self, condition: &str, case: &Case) -> bool {
        let puzzle = self.puzzle();
        let answer = Vec::from_iter(case.printed.split(' ').map(str::to_owned));
        let truths =
            puzzle.facts_of(&puzzle.read(&case.input).unwrap(), 0, &Rules::default(), &answer);
        let facts = puzzle.facts().into_iter().zip(truths);
        let said = Vec::from_iter(
            facts.map(|(fact, holds)| if holds { fact.when_true } else { fact.when_false }),
        );
        condition
            .split(", and ")
            .all(|part| said.iter().any(|words| words.eq_ignore_ascii_case(part)))
    }

    fn tallies(&self) -> Vec<[usize; 2]> {
        self.finding.tallies.iter().map(|tally| [tally.wrong, tally.total]).collect()
    }

    fn has_true_tallies(&self) -> bool {
        self.finding.tallies.iter().all(|Tally { label, wrong, total }| {
            self.runs.tally(|case| self.holds(label, case)) == [*wrong, *total]
        })
    }

    /// For each line of a table of times: the seconds that it gives, and those of the best run.
    fn timings(&self) -> Vec<[f64; 2]> {
        let rows = self.finding.text.lines().filter_map(|line| fill("{}, {} {}: {} s", line));
        let timing = |(values, _): (Vec<&str>, _)| {
            let input = self.puzzle().worst_case(values[0], number(values[1]) as u32).unwrap();
            let said = values[3].trim_start_matches("more than ").parse().unwrap();
            [said, self.best_seconds(&input.print())]
        };
        rows.map(timing).collect()
    }

    fn has_true_timings(&self) -> bool {
        const ROUNDING: f64 = 0.0051;
        let timings = self.timings();
        !timings.is_empty() && timings.iter().all(|[said, best]| (said - best).abs() < ROUNDING)
    }
}

fn numbers(answer: &str) -> impl Iterator<Item = i64> {
    answer.split(' ').map(|word| word.parse().unwrap())
}

/// `values` are the amount, and "small" or "large".
fn is_off_by(values: &[&str], case: &Case) -> bool {
    let offset = number(values[0]) as i64 * if values[1] == "small" { -1 } else { 1 };
    numbers(&case.printed).eq(numbers(&case.right).map(|right| right + offset))
}

/// Whether a wrong answer errs in the direction that those words name.
fn errs(direction: &str, case: &Case) -> bool {
    let answers = [&*case.printed, &*case.right];
    // The angel walks a cell a second, so a later death is further from her start.
    let seconds = || {
        let start = case.input.lines().nth(2).unwrap();
        answers.map(|answer| match answer {
            "-1 -1" => u64::MAX,
            cell => numbers(cell).zip(numbers(start)).map(|(to, from)| to.abs_diff(from)).sum(),
        })
    };
    match direction {
        "it has her die in a second that she survives" => seconds()[0] < seconds()[1],
        "it lets her live through the second in which she dies" => seconds()[0] > seconds()[1],
        "its number is too large" => numbers(answers[0]).gt(numbers(answers[1])),
        "its number is too small" => numbers(answers[0]).lt(numbers(answers[1])),
        "it prints Unknown for Angel" => answers == ["Unknown", "Angel"],
        "it prints Angel for Unknown" => answers == ["Angel", "Unknown"],
        "it prints Demon" => answers[0] == "Demon",
        "it overlooks that the Demon is sure" => answers[1] == "Demon",
        _ => false,
    }
}
