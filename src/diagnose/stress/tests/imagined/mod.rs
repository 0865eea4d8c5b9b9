//! Programs that are functions, with any behaviour that a test needs and at no cost.

mod explanations;
mod format;
mod traces;

use crate::diagnose::stress::{Ending, Execution, Pattern, Phase, Procedure, Request, Verdict};
use crate::puzzles;

use crate::diagnose::stress::tests::claims::{self, Runs};
use crate::diagnose::stress::tests::{printing, procedure, right_output, test};
use crate::testing::models;

fn untimed(puzzle: &str) -> Procedure {
    Procedure { timing: false, ..procedure(puzzle) }
}

fn hamelin(input: &str) -> Execution {
    printing(right_output("hamelin", input))
}

fn moves(input: &str) -> usize {
    input.split_whitespace().nth(2).unwrap().len()
}

fn hash(seed: u64, text: &str) -> u64 {
    text.bytes().fold(seed, |hash, byte| fastrand::Rng::with_seed(hash ^ u64::from(byte)).u64(..))
}

fn stopped(after: f64) -> Execution {
    Execution { ending: Ending::TimedOut, seconds: after, ..Execution::default() }
}

#[test]
fn every_rule_is_named_for_any_seed() {
    for puzzle in puzzles::ALL.diagnostics() {
        let id = puzzle.about().id;
        for (rule, seed) in
            puzzle.rules().iter().flat_map(|rule| (100..105).map(move |seed| (rule, seed)))
        {
            let procedure = Procedure { seed, ..untimed(id) };
            let program =
                |input: &str, _: &Request| printing(models::output(id, input, &[rule.id]));
            // Checking the claims runs the models twice more, so one seed must do.
            let report = if seed == 100 {
                let (report, runs) = Runs::record(procedure, program);
                assert_eq!(claims::false_claims(&runs, &report), [""; 0], "{}", rule.id);
                report
            } else {
                test(procedure, program)
            };
            assert_eq!(report.rules, [rule.id], "seed {seed}");
            assert!(report.input.unwrap().len() <= 100 && report.place.unwrap().rules == rule.id);
        }
    }
}

#[test]
fn a_pass_takes_the_planned_runs_and_starts_with_the_samples() {
    let mut inputs = Vec::new();
    let report = test(Procedure { runs: 33, ..untimed("angel-demon") }, |input, request| {
        assert_eq!(request.phase, Phase::Testing);
        inputs.push(input.to_owned());
        printing(right_output("angel-demon", input))
    });
    assert_eq!((inputs.len(), inputs[0].as_str()), (33, "4\nNYNY\nYNYY\nNYNN\nYYNN\n2\n2\n"));
    assert!(report.verdict == Verdict::Passed && report.summary.contains("speed was not tested"));
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    let mut runs = 0..;
    let report = test(untimed("hamelin"), |input, _| match runs.next() {
        Some(30) => printing("999".to_owned()),
        _ => hamelin(input),
    });
    assert_eq!((report.verdict, report.output.as_deref()), (Verdict::Flaky, Some("999")));
}

#[test]
fn a_failure_of_the_optimised_build_alone_is_not_flaky() {
    // The first shows on ordinary inputs, and the second only on a worst case.
    for least_moves in [12, 10_000] {
        let procedure = Procedure { has_checked_build: true, ..procedure("hamelin") };
        let report = test(procedure, |input, request| match moves(input) >= least_moves {
            true if request.is_optimised => printing("999".to_owned()),
            _ => hamelin(input),
        });
        assert_eq!(
            (report.verdict, moves(&report.input.unwrap())),
            (Verdict::WrongAnswer, least_moves)
        );
        assert!(report.findings[0].title.contains("-O2"), "{:?}", report.findings);
    }
}

#[test]
fn one_stall_is_forgiven_and_two_are_flaky() {
    for (stalls, verdict) in [(&[30][..], Verdict::Passed), (&[30, 90], Verdict::Flaky)] {
        let mut runs = 0..;
        let report = test(untimed("hamelin"), |input, request| {
            if stalls.contains(&runs.next().unwrap()) {
                stopped(request.time_limit)
            } else {
                hamelin(input)
            }
        });
        assert!(report.verdict == verdict && report.summary.contains("timed out"), "{report:?}");
    }
}

#[test]
fn a_hang_is_shrunk_and_explained_within_a_few_time_limits() {
    let mut waited = 0.0;
    let report = test(untimed("hamelin"), |input, request| {
        if right_output("hamelin", input) == "0\n" {
            return hamelin(input);
        }
        waited += request.time_limit;
        stopped(request.time_limit)
    });
    assert_eq!((report.verdict, report.condition[0].fact), (Verdict::TimeOut, "collides"));
    assert!(report.input.unwrap().len() < 25 && waited < 20.0, "{waited}");
    assert!(report.summary.contains("most other runs had only 0.25 s"), "{}", report.summary);
}

#[test]
fn only_a_run_that_had_the_full_limit_is_reported_as_a_time_out() {
    let collides = |input: &str| right_output("hamelin", input) != "0\n";
    // Its short walks are slow and wrong, but they end.
    let hangs = |input: &str| collides(input) && moves(input) > 10;
    let report = test(untimed("hamelin"), |input, request| {
        assert!(request.report_so_far().is_none_or(|so_far| hangs(&so_far.input.unwrap())));
        match collides(input) {
            true if hangs(input) || request.time_limit < 1.0 => stopped(request.time_limit),
            true => Execution { seconds: 1.0, ..printing("999".to_owned()) },
            false => hamelin(input),
        }
    });
    assert!(report.verdict == Verdict::TimeOut && hangs(&report.input.unwrap()));
}

#[test]
fn a_slow_program_is_shown_an_input_that_it_really_times_out_on() {
    let seconds = |input: &str| (moves(input) as f64 / 50.0).powi(3);
    let report = test(untimed("hamelin"), |input, request| match seconds(input) {
        seconds if seconds > request.time_limit => stopped(request.time_limit),
        seconds => Execution { seconds, ..hamelin(input) },
    });
    assert!(report.verdict == Verdict::TimeOut && seconds(&report.input.unwrap()) > 2.0);
}

#[test]
fn a_crash_on_every_large_graph_is_shown_on_the_empty_one() {
    let report = test(untimed("angel-demon"), |input, _| {
        let ending = if input.starts_with("50\n") {
            Ending::Crashed("signal 11".to_owned())
        } else {
            Ending::Finished
        };
        // At this speed there is no time to remove the edges one by one.
        Execution { ending, seconds: 0.05, ..printing(right_output("angel-demon", input)) }
    });
    let empty_rows = ("N".repeat(50) + "\n").repeat(50);
    assert_eq!(report.input, Some(format!("50\n{empty_rows}2\n2\n")));
}

#[test]
fn what_the_runtime_lacks_is_not_her_bug() {
    let ending = Ending::Unsupported("There are no threads.".to_owned());
    let report = test(procedure("hamelin"), |_, _| Execution {
        ending: ending.clone(),
        ..Execution::default()
    });
    assert_eq!((report.verdict, report.input), (Verdict::Unsupported, None));
}

#[test]
fn an_interrupted_test_keeps_its_best_failure() {
    let mut lengths = Vec::new();
    let report = test(untimed("hamelin"), |_, request| {
        let so_far = request.report_so_far();
        assert_eq!(so_far.is_some(), request.phase != Phase::Testing);
        lengths.extend(so_far.map(|report| report.input.unwrap().len()));
        printing("-5".to_owned())
    });
    assert!(lengths.is_sorted_by(|one, next| one >= next));
    assert_eq!(lengths.last(), Some(&report.input.unwrap().len()));
    assert_eq!(report.patterns, [Pattern::ConstantOutput]);
}

#[test]
fn missing_output_leads_to_the_first_case_without_an_answer() {
    let report = test(untimed("devils"), |input, _| {
        printing(right_output("devils", input).lines().next().unwrap().to_owned())
    });
    assert_eq!(report.place.unwrap().case, 2);
}
