//! What a report says that the failures have in common.

use crate::diagnose::stress::{Ending, Execution, Pattern, Procedure, Verdict};
use crate::framework::Rules;
use crate::puzzles;

use super::{hamelin, hash, moves, untimed};
use crate::diagnose::stress::tests::{printing, procedure, right_output, test};
use crate::testing::models;

#[test]
fn failures_that_nothing_explains_get_no_explanation() {
    for (puzzle, seed) in puzzles::ALL
        .diagnostics()
        .flat_map(|puzzle| (0..4).map(move |seed| (puzzle.about().id, seed)))
    {
        let report = test(Procedure { seed, ..untimed(puzzle) }, |input, _| {
            let fails = input.starts_with("1\n") || puzzle != "devils";
            let ending = if fails && hash(seed, input).is_multiple_of(8) {
                Ending::Crashed("status 1".to_owned())
            } else {
                Ending::Finished
            };
            Execution { ending, ..printing(right_output(puzzle, input)) }
        });
        assert!(report.patterns.is_empty() && report.condition.is_empty(), "{report:?}");
        assert!(report.findings.last().unwrap().text.contains("\n@"), "{report:?}");
    }
}

#[test]
fn a_program_that_solves_another_input_is_told_which() {
    type Slip = fn(&mut [String]);
    fn swap_devils(lines: &mut [String], first: usize) {
        lines[1..].chunks_mut(5).for_each(|case| case.swap(first, first + 1));
    }
    let slips: [(_, _, Slip); 5] = [
        ("devils", "the ogre and Xill", |lines| swap_devils(lines, 2)),
        ("devils", "Xill and Zahhak", |lines| swap_devils(lines, 3)),
        ("hamelin", "L and R", |lines| {
            lines[1] = lines[1].replace('L', "r").replace('R', "l").to_uppercase()
        }),
        ("hamelin", "Donovan’s start", |lines| {
            let numbers = |line: usize| lines[line].split(' ').map(|it| it.parse::<i64>().unwrap());
            let start = numbers(0).zip(numbers(2)).map(|(at, side)| (at - 1).rem_euclid(side));
            lines[0] = start.map(|at| format!("{at} ")).collect();
        }),
        ("angel-demon", "A and D", |lines| lines.swap(lines.len() - 2, lines.len() - 1)),
    ];
    for (puzzle, words, slip) in slips {
        let report = test(untimed(puzzle), |input, _| {
            let mut lines = Vec::from_iter(input.lines().map(str::to_owned));
            slip(&mut lines);
            printing(right_output(puzzle, &lines.join("\n")))
        });
        assert_eq!(report.patterns, [Pattern::Misread], "{words}");
        assert!(report.findings[0].title.starts_with(&format!("It answers as if {words}")));
    }
}

#[test]
fn wrong_answers_that_all_err_one_way_are_told_so() {
    type Spoil = fn(&str, u64) -> String;
    let spoilers: [(_, Spoil, _); 7] = [
        ("devils", |_, _| "-1 -1".into(), Some("lets her live")),
        ("devils", |_, dice| format!("-2 {}", dice % 9), Some("never walks on")),
        ("hamelin", |right, dice| format!("{right}{}", dice % 9 + 1), Some("too large")),
        ("hamelin", |_, _| "0".into(), Some("too small")),
        ("hamelin", |_, dice| (dice % 9).to_string(), None),
        ("angel-demon", |right, _| right.replace("Angel", "Unknown"), Some("Unknown for Angel")),
        ("angel-demon", |_, _| "Demon".into(), Some("prints Demon")),
    ];
    for (puzzle, spoil, words) in spoilers {
        let report = test(untimed(puzzle), |input, _| {
            let input = puzzles::ALL.find_diagnostics(puzzle).unwrap().read(input).unwrap();
            let answers = (0..input.case_count()).map(|case| {
                let dice = hash(0, &input.only(case).print());
                let right = input.answer(case, &Rules::default());
                (if dice.is_multiple_of(4) { spoil(&right, dice) } else { right }) + "\n"
            });
            printing(answers.collect())
        });
        let error_direction =
            report.findings.iter().find(|it| it.title.starts_with("Whenever it fails"));
        assert_eq!(
            error_direction.map(|it| it.title.contains(words.unwrap())),
            words.map(|_| true),
            "{report:?}"
        );
    }
}

#[test]
fn a_condition_that_the_direction_implies_is_not_said_again() {
    let report = test(untimed("angel-demon"), |input, _| {
        let right = right_output("angel-demon", input);
        printing(if hash(0, input).is_multiple_of(2) {
            right.replace("Angel", "Unknown")
        } else {
            right
        })
    });
    assert_eq!(report.condition[0].fact, "answer-angel");
    let titles = Vec::from_iter(report.findings.iter().map(|finding| &finding.title));
    assert_eq!(
        titles,
        ["Whenever it fails, it prints Unknown for Angel.", "Why that answer is wrong."]
    );
    assert_eq!(report.findings[0].tallies[0].label, "The answer is Angel");
}

#[test]
fn a_program_that_fails_every_case_is_told_that_no_input_is_to_blame() {
    let report =
        test(untimed("hamelin"), |input, _| printing(format!("-{}", 1 + hash(0, input) % 9)));
    assert!(report.findings.last().unwrap().title.starts_with("No case passes"), "{report:?}");
}

#[test]
fn a_leak_keeps_the_cases_that_it_needs() {
    let report = test(untimed("devils"), |input, _| {
        printing(right_output("devils", input).lines().take(1).collect())
    });
    assert_eq!(report.patterns, [Pattern::StateLeak]);
    assert!(report.input.unwrap().starts_with("2\n"));
}

#[test]
fn debug_output_is_blamed_and_the_answer_is_not() {
    let report = test(untimed("hamelin"), |input, _| {
        printing(format!("here\n{}", right_output("hamelin", input)))
    });
    assert_eq!(report.patterns, [Pattern::ExtraOutput]);
    assert!(report.summary.contains("line 1 is “here”"), "{}", report.summary);
}

#[test]
fn debug_output_does_not_hide_wrong_answers() {
    let report = test(untimed("hamelin"), |input, _| {
        let wrong = models::output("hamelin", input, &["counts-donovan"]);
        printing(format!("before: {}{wrong}", right_output("hamelin", input)))
    });
    assert!(report.patterns.is_empty(), "{:?}", report.patterns);
    assert!(report.findings.iter().any(|it| it.title.ends_with("the answer is wrong too.")));
}

#[test]
fn a_failure_on_a_worst_shape_has_its_threshold() {
    let report = test(procedure("hamelin"), |input, _| match moves(input) {
        ..=10_000 => hamelin(input),
        _ => Execution { ending: Ending::Crashed("signal 11".to_owned()), ..Execution::default() },
    });
    assert_eq!((report.verdict, report.patterns), (Verdict::Crash, vec![Pattern::SizeThreshold]));
    assert!(report.findings[0].title.contains("moves is 10,001 or more"), "{:?}", report.findings);
    assert!(report.summary.contains("its inputs may be smaller"));
}

#[test]
fn a_headline_counts_every_kind_of_failure_and_names_only_a_line_that_all_share() {
    let crash = |line| Execution {
        ending: Ending::Crashed("status 1".to_owned()),
        line: Some(line),
        ..Execution::default()
    };
    let headline = |program: &dyn Fn(&str) -> Execution| {
        test(untimed("hamelin"), |input, _| program(input)).headline
    };
    assert_eq!(headline(&|_| crash(7)), "Crash on 600 of 600 cases (line 7)");
    assert_eq!(headline(&|input| crash(7 + moves(input) as u32 % 2)), "Crash on 600 of 600 cases");
    let mixed =
        headline(&|input| if moves(input) == 21 { printing("99".to_owned()) } else { crash(7) });
    assert!(mixed.starts_with("It fails 600 of 600 cases: wrong answer on "), "{mixed}");
}
