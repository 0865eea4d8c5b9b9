use std::collections::BTreeSet;

use super::{Tested, files, right_program};
use crate::diagnose::recording::{Direction, Movement};
use crate::{Steps, devils, hamelin};

const BOARD: &str = "1\n8\n1 4\n3 7\n6 1\n7 7\n";
const CITY: &str = "0 0\nSSRSRSSL\n4 4\n.**.\n....\n.*..\n....\n";
/// Its first shortest path must be partly undone.
const GRAPH: &str = "6\nNYYNNN\nYNNYYN\nYNNYNN\nNYYNNY\nNYNNNY\nNNNYYN\n3\n2\n";

fn lines_of<'a>(trace: &'a str, name: &str) -> BTreeSet<&'a str> {
    trace.lines().filter(|line| line.starts_with(name)).collect()
}

#[test]
fn each_right_programs_cells_are_those_of_the_right_run() {
    let board = devils::Simulation::new(&devils::parse(BOARD).unwrap()[0]);
    let city = hamelin::Simulation::new(&hamelin::parse(CITY).unwrap());
    let line =
        |name, step, cell: crate::Cell| format!("@{name} {step} {} {}", cell.row, cell.column);
    let of_board = board.frames().enumerate().skip(1);
    let of_board = of_board
        .flat_map(|(step, it)| [line("angel", step, it.angel), line("zahhak", step, it.zahhak)]);
    let of_city = city.frames().skip(1).map(|it| line("head", it.step, it.head));
    for (puzzle, input, expected) in
        [("devils", BOARD, Vec::from_iter(of_board)), ("hamelin", CITY, of_city.collect())]
    {
        for file in files(puzzle, ".py") {
            let (report, recording) =
                Tested::new(puzzle, right_program(puzzle, &file)).record(input, &[]);
            let trace = lines_of(&report.recognised_trace, "@");
            let missing = Vec::from_iter(expected.iter().filter(|line| !trace.contains(&line[..])));
            assert!(missing.is_empty(), "{file} lacks {missing:?}");
            assert_eq!(recording.view().wrong_from, None, "{file}");
        }
    }
}

#[test]
fn each_right_flow_program_shows_paths_from_the_source_to_the_sink() {
    for file in files("angel-demon", ".py") {
        let (report, recording) =
            Tested::new("angel-demon", right_program("angel-demon", &file)).record(GRAPH, &[]);
        let paths = lines_of(&report.recognised_trace, "@path");
        assert!(paths.len() >= 2, "{file}: {paths:?}");
        assert!(
            paths.iter().all(|path| path[7..].starts_with(" 0 ") && path.ends_with(" 5")),
            "{file}"
        );
        assert_eq!(recording.view().wrong_from, None, "{file}");
    }
}

#[test]
fn a_flow_that_stops_too_soon_is_told_the_open_path() {
    let (tested, _) = Tested::with_fault("angel-demon", "only-one-phase");
    tested.suspects();
    let (_, mut recording) = tested.record("4\nNYNY\nYNNY\nNNNN\nYYNN\n2\n2\n", &[]);
    recording.go(Movement::To(recording.view().wrong_from.unwrap()));
    assert_eq!(
        recording.view().violation,
        "Your flow stops at 1. This path is still open: 0 → 1 → 3."
    );
}

#[test]
fn the_first_wrong_write_is_marked_and_steps_and_lines_lead_to_each_other() {
    let (tested, _) = Tested::with_fault("devils", "wall-test-uses-row-step");
    tested.suspects();
    let (_, mut recording) = tested.record("1\n5\n1 2\n5 5\n5 4\n1 5\n", &[]);
    for step in [3, 1, 4] {
        recording.go(Movement::ToStep(step));
        assert_eq!(recording.view().step, Some(step));
    }
    recording.go(Movement::To(0));
    let mut steps = vec![0];
    while recording.view().position < recording.view().last_position {
        recording.go(Movement::Line(Direction::Forward));
        steps.extend(recording.view().step);
    }
    assert!(steps.is_sorted());

    // The method's own line is marked, though its caller's variable is the one that is recognised.
    let (_, mut recording) = tested.record("1\n5\n1 4\n1 1\n2 1\n5 5\n", &[]);
    recording.go(Movement::To(recording.view().wrong_from.unwrap()));
    let marked = tested.source.lines().nth(recording.view().line as usize - 1).unwrap();
    assert_eq!((marked.trim(), recording.view().step), ("self.col += self.dc", Some(3)));

    let (tested, _) = Tested::with_fault("hamelin", "starts-facing-down");
    tested.suspects();
    let (_, mut recording) = tested.record(CITY, &[]);
    recording.go(Movement::To(recording.view().wrong_from.unwrap()));
    let view = recording.view();
    assert_eq!(view.violation, "On move 1 it has Donovan on (1, 0), where (0, 1) is right.");
    assert!(view.variables.iter().any(|it| it.role == "head" && it.is_wrong));
}

#[test]
fn a_correction_takes_the_place_of_the_match() {
    let tested = Tested::new("hamelin", right_program("hamelin", "tuples.py"));
    let head = |corrections: &[_]| tested.record(CITY, corrections).1.view().roles.remove(0);
    let found = head(&[]);
    let other = found.alternatives.iter().find(|&name| *name != found.chosen).unwrap();
    assert_eq!(head(&[("head", other)]).chosen, *other);
    assert_eq!(head(&[("head", "")]).chosen, "");
}

#[test]
fn a_value_gets_a_tick_only_while_there_is_a_right_run_to_check_it_by() {
    let (tested, _) = Tested::with_fault("hamelin", "walks-on-after-collision");
    tested.suspects();
    // The line collides on move 5 of 8.
    let (_, mut recording) = tested.record("0 0\nSSRRRSSS\n4 4\n.**.\n.**.\n....\n....\n", &[]);
    let mut remark_at = |step| {
        recording.go(Movement::ToStep(step));
        recording.view().variables.into_iter().find(|it| it.role == "head").unwrap().remark
    };
    assert_eq!([remark_at(3), remark_at(7)], ["Donovan ✓", "Donovan"]);
}

#[test]
fn a_second_starts_with_whichever_piece_the_program_moves_first() {
    let source = right_program("devils", "classes.py").replace(
        "angel.walk()\n        zahhak.walk(size)",
        "zahhak.walk(size)\n        angel.walk()",
    );
    let line = source.lines().position(|it| it.contains("self.vertical = not")).unwrap() as u32 + 1;
    let (_, mut recording) = Tested::new("devils", source).record(BOARD, &[]);
    let mut steps = Vec::new();
    for position in 0..=recording.view().last_position {
        recording.go(Movement::To(position));
        steps.extend(recording.view().step.filter(|_| recording.view().line == line));
    }
    assert_eq!(steps[..3], [2, 3, 4]);
}
