//! The verdict on speed, with made-up times.

use crate::diagnose::stress::{Ending, Execution, Machine, Procedure, Report, Slowdown, Verdict};
use fastrand::Rng;

use crate::diagnose::stress::tests::{printing, procedure, right_output, test};

/// The report on a right program whose runs take so long, and what they took together.
fn timed(procedure: Procedure, mut seconds: impl FnMut(&str) -> f64) -> (Report, f64) {
    let puzzle = procedure.puzzle.about().id;
    let mut total = 0.0;
    let report = test(Procedure { runs: 5, ..procedure }, |input, request| {
        let needed = seconds(input);
        let ending = if needed > request.time_limit { Ending::TimedOut } else { Ending::Finished };
        let seconds = needed.min(request.time_limit);
        total += seconds;
        Execution { ending, seconds, ..printing(right_output(puzzle, input)) }
    });
    (report, total)
}

/// As a share of the most.
fn moves(input: &str) -> f64 {
    input.lines().nth(1).unwrap().len() as f64 / 400_000.0
}

#[test]
fn quadratic_time_is_caught_quickly_at_any_speed() {
    for (start_up, longest) in [
        (0.001, 0.5),
        (0.001, 10.0),
        (0.02, 1_500.0),
        (0.4, 100.0),
        (0.02, 20_000.0),
        (0.02, 80_000.0),
    ] {
        let (report, total) =
            timed(procedure("hamelin"), |input| start_up + longest * moves(input).powi(2));
        assert!(
            report.verdict == Verdict::TooSlow && total < 12.0,
            "{longest}: {total} {:?}",
            report.findings
        );
    }
}

#[test]
fn neither_a_short_time_limit_nor_a_long_fixed_cost_hides_the_growth() {
    for (time_limit, fixed_cost) in [(0.5, 0.001), (0.05, 0.001), (2.0, 1.5)] {
        let verdict = |power| {
            let machine = Machine { time_limit, speed_ratio: 1.0, more_time: "" };
            let procedure = Procedure { machine, ..procedure("hamelin") };
            timed(procedure, |input| fixed_cost + 2.56 * moves(input).powi(power)).0.verdict
        };
        assert_eq!([verdict(2), verdict(1)], [Verdict::TooSlow, Verdict::Passed], "{time_limit}");
    }
}

#[test]
fn a_run_that_was_stopped_counts_towards_the_growth_and_is_called_so() {
    let (report, _) = timed(procedure("hamelin"), |input| 2.56 * moves(input).powi(3));
    assert_eq!(report.verdict, Verdict::TooSlow);
    let (report, _) = timed(procedure("hamelin"), |input| match moves(input) {
        share @ ..0.9 => share,
        _ => 9.0,
    });
    assert_eq!(report.findings[0].title, "The slowest worst case took more than 2 s.");
}

#[test]
fn linear_time_passes_on_a_busy_machine() {
    let mut rng = Rng::with_seed(1);
    for (start_up, longest) in
        [(0.001, 0.01), (0.02, 0.3), (0.4, 0.2), (0.02, 1.0), (0.02, 8.0)].repeat(4)
    {
        let (report, _) = timed(procedure("hamelin"), |input| {
            (start_up + longest * moves(input)) * (1.0 + 2.0 * rng.f64())
        });
        assert_eq!(report.verdict, Verdict::Passed, "{longest}: {:?}", report.findings);
    }
}

#[test]
fn growth_is_judged_by_the_work_where_only_the_shortest_runs_have_a_core_to_themselves() {
    const TURN_SECONDS: f64 = 0.004;
    let verdict = |slowdown: Slowdown, power, longest: f64| {
        let procedure = Procedure { runs: 5, ..procedure("hamelin") };
        let report = test(procedure, |input, _| {
            let work = longest * moves(input).powi(power);
            let seconds = work + 29.0 * (work - TURN_SECONDS).max(0.0);
            Execution { seconds, slowdown, ..printing(right_output("hamelin", input)) }
        });
        report.verdict
    };
    assert_eq!(verdict(Slowdown::NONE, 1, 0.016), Verdict::TooSlow);
    assert_eq!(verdict(Slowdown::by(30.0), 1, 0.016), Verdict::Passed);
    assert_eq!(verdict(Slowdown::by(30.0), 2, 100.0), Verdict::TooSlow);
}

#[test]
fn the_judges_limit_counts_all_work_and_allows_for_noise_and_a_slower_machine() {
    let verdict = |speed_ratio, before_reading: f64, largest: &[f64]| {
        let mut largest = largest.iter().cycle();
        let machine = Machine { time_limit: 5.0, speed_ratio, more_time: "" };
        let seconds = |input: &str| {
            before_reading
                + if input.starts_with("10\n500\n") { *largest.next().unwrap() } else { 0.0 }
        };
        timed(Procedure { machine, ..procedure("devils") }, seconds).0.verdict
    };
    assert_eq!(verdict(1.0, 0.0, &[1.2]), Verdict::TooSlow);
    assert_eq!(verdict(1.0, 0.0, &[60.0]), Verdict::TooSlow);
    assert_eq!(verdict(1.0, 1.5, &[0.05]), Verdict::TooSlow);
    assert_eq!(verdict(1.0, 0.5, &[0.4]), Verdict::Passed);
    assert_eq!(verdict(1.0, 0.0, &[9.0, 1.5, 0.6]), Verdict::Passed);
    assert_eq!(verdict(3.0, 0.0, &[2.5]), Verdict::Passed);
    assert_eq!(verdict(9.0, 0.0, &[6.0]), Verdict::TimeOut);
}
