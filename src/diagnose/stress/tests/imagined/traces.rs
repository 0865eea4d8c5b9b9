//! What a report makes of a trace.

use crate::diagnose::Diagnosis;
use crate::diagnose::stress::{Ending, Execution, Procedure, Report};
use crate::framework::Rules;
use crate::puzzles;
use crate::work::finish;

use super::untimed;
use crate::diagnose::stress::tests::{printing, procedure, test};
use crate::testing::models;

#[test]
fn a_trace_line_counts_unless_it_may_be_half_or_of_another_case() {
    let Procedure { puzzle, machine, .. } = procedure("hamelin");
    let input = puzzle.read("0 10\nSSS\n1 20\n--------------------").unwrap();
    let crash = || Ending::Crashed("status 1".to_owned());
    for (ending, rest, kept) in [
        (crash(), "@head 2 0 1\n", "@head 2 0 1\n"),
        (crash(), "@head 2 0 1", ""),
        (crash(), "last words", "last words"),
        (Ending::Finished, "@head 2 0 1", "@head 2 0 1"),
        (Ending::Finished, "…\n@head 2 0 1\nbye\n", "…\nbye\n"),
    ] {
        let stderr = format!("@head 1 0 11\n{rest}");
        let execution = Execution { ending, stderr, ..Execution::default() };
        let report = Report::of_one_run(puzzle, &Rules::default(), &machine, &input, execution);
        assert_eq!(report.divergence.map(|it| it.step), kept.contains('@').then_some(2));
        assert_eq!(report.stderr, Some(format!("@head 1 0 11\n{kept}")));
    }
}

#[test]
fn a_trace_that_counts_from_zero_in_passing_runs_is_not_suspected() {
    let report = test(untimed("hamelin"), |input, _| {
        let (states, freed) = models::hamelin::walk(input, &["frees-everyone"]);
        let heads = states.iter().skip(1).map(|(line, _)| line[line.len() - 1]).enumerate();
        let lines = heads.map(|(step, (row, column))| format!("@head {step} {row} {column}\n"));
        Execution { stderr: lines.collect(), ..printing(freed.to_string()) }
    });
    assert_eq!((&*report.rules, report.divergence), (&["frees-everyone"][..], None));
    assert!(!format!("{:?}", report.findings).contains("Suspect"), "{:?}", report.findings);

    // The stage is given this one run, and must not contradict the report.
    let puzzle = puzzles::ALL.find_diagnostics("hamelin").unwrap();
    let input = puzzle.read(report.input.as_ref().unwrap()).unwrap();
    let printed = report.trace() + report.output.as_ref().unwrap();
    let diagnosis = finish(Diagnosis::new(puzzle, &input, &Rules::default(), &printed));
    assert_eq!(diagnosis.trace.divergence(), None);
}

#[test]
fn a_crash_is_shown_where_its_right_trace_stops() {
    let Procedure { puzzle, machine, .. } = procedure("hamelin");
    let input = puzzle.read("0 10\nSSSS\n1 20\n--------------------").unwrap();
    let execution = Execution {
        ending: Ending::Crashed("status 1".to_owned()),
        stderr: "@head 1 0 11\n@head 2 0 12\n".to_owned(),
        ..Execution::default()
    };
    let report = Report::of_one_run(puzzle, &Rules::default(), &machine, &input, execution);
    assert_eq!(
        report.findings[0].title,
        "Your run is last seen on move 2, and the right run ends on move 4."
    );
    assert_eq!(report.place.unwrap().step, 3);
}
