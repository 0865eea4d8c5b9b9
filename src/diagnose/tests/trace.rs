//! A program's trace against the right run.

use crate::diagnose::trace::{self, Comparison, TraceDivergence};
use crate::work::finish;
use crate::{Cell, Steps, devils, hamelin, puzzles};
use fastrand::Rng;

use super::{SAMPLE, diagnose, suspects};
use crate::testing::cases;

/// Zahhak starts on (6, 3), turns at the wall in second 4, and the angel crosses.
const BOUNCE: &str = "7 1 6 2 2 1 1 6 3";
/// Four children join, and Donovan runs into (0, 1) on move 5.
const LOOP: &str = "0 0\nSSRRR\n2 3\n-**\n-**\n";
/// Its edges are 0–1, 0–2, 1–3, 1–4, 2–3, 3–5 and 4–5. Three routes cost one pair.
const GRAPH: &str = "NYYNNN YNNYYN YNNYNN NYYNNY NYNNNY NNNYYN 2 2";

fn compare(puzzle: &str, text: &str, printed: &str) -> Comparison {
    diagnose(puzzle, text, "", printed).trace.comparison.expect(printed)
}

fn divergence(puzzle: &str, text: &str, printed: &str) -> Option<(&'static str, usize)> {
    compare(puzzle, text, printed).divergence.map(|found| (found.name, found.step))
}

type Line = (&'static str, usize, Vec<i64>);

/// The right trace of a file's first case, from its frames.
fn right_lines(puzzle: &str, text: &str) -> Vec<Line> {
    let cell = |cell: Cell| vec![cell.row.into(), cell.column.into()];
    if puzzle == "devils" {
        let run = devils::Simulation::new(&devils::parse(text).unwrap()[0]);
        let lines = |frame: devils::Frame| {
            [
                ("angel", frame.step, cell(frame.angel)),
                ("zahhak", frame.step, cell(frame.zahhak)),
                ("ogre", frame.step, vec![frame.killers.ogre.into()]),
                ("xill", frame.step, vec![frame.killers.xill.into()]),
                ("poison", frame.step, vec![frame.killers.zahhak.into()]),
            ]
        };
        return run.frames().skip(1).flat_map(lines).collect();
    }
    let run = hamelin::Simulation::new(&hamelin::parse(text).unwrap());
    let lines = |frame: hamelin::Frame| {
        [
            ("head", frame.step, cell(frame.head)),
            ("tail", frame.step, cell(frame.tail)),
            ("length", frame.step, vec![frame.followers as i64 + 1]),
        ]
    };
    let walk = run.frames().skip(1).filter(|frame| Some(frame.step) != run.verdict().collision);
    walk.flat_map(lines).collect()
}

fn printed(lines: &[Line], step_shift: i64, cell_shift: i64) -> String {
    let line = |(name, step, values): &Line| {
        let shift = if values.len() == 2 { cell_shift } else { 0 };
        let values = Vec::from_iter(values.iter().map(|value| value + shift));
        format!("@{name} {} {values:?}\n", *step as i64 + step_shift)
    };
    lines.iter().map(line).collect()
}

/// Random cases, each with its answer, its right trace, and the other way to count its cells.
fn random_runs(rng: &mut Rng) -> Vec<(&'static str, String, String, Vec<Line>, i64)> {
    let mut runs = Vec::new();
    for (puzzle, cell_shift) in [("devils", -1), ("hamelin", 1)].repeat(150) {
        let size = rng.u32(2..10);
        let input = puzzles::ALL.find_diagnostics(puzzle).unwrap().random(rng, size).only(0);
        let text = input.print();
        let answer = input.output(&Default::default());
        let lines = right_lines(puzzle, &text);
        runs.extend((!lines.is_empty()).then_some((puzzle, text, answer, lines, cell_shift)));
    }
    runs
}

#[test]
fn a_right_program_never_diverges_however_it_counts_and_whatever_it_leaves_out() {
    let mut rng = Rng::with_seed(1);
    for (puzzle, text, answer, mut lines, other_cells) in random_runs(&mut rng) {
        let names = Vec::from_iter(lines.iter().take(rng.usize(1..6)).map(|line| line.0));
        let first = lines[0].clone();
        let keeps_all = rng.bool();
        lines.retain(|line| *line == first || names.contains(&line.0) && (keeps_all || rng.bool()));
        lines.extend(lines.clone().into_iter().filter(|_| rng.u8(..5) == 0));
        rng.shuffle(&mut lines);
        for (steps, cells) in [(0, 0), (-1, 0), (1, 0), (0, other_cells), (-1, other_cells)] {
            let output = printed(&lines, steps, cells) + &answer;
            assert_eq!(divergence(puzzle, &text, &output), None, "{text}{output}");
        }
    }
}

#[test]
fn the_earliest_wrong_value_is_found_also_in_a_trace_that_counts_otherwise() {
    let mut rng = Rng::with_seed(2);
    for (puzzle, text, _, mut lines, other_cells) in random_runs(&mut rng) {
        let wrong_answer = if puzzle == "devils" { "0 0" } else { "999" };
        let spoiled = rng.usize(..lines.len());
        let (name, step, _) = lines[spoiled];
        for (index, (name, _, values)) in lines.iter_mut().enumerate().skip(spoiled) {
            let is_flag = values.len() == 1 && *name != "length";
            if index == spoiled || rng.bool() {
                values[0] = if is_flag { 1 - values[0] } else { values[0] + 50 };
            }
        }
        let countings = [(0, 0), (-1, other_cells)];
        for (steps, cells) in countings.into_iter().take(if step > 2 { 2 } else { 1 }) {
            let output = printed(&lines, steps, cells) + wrong_answer;
            assert_eq!(divergence(puzzle, &text, &output), Some((name, step)), "{text}{output}");
        }
    }
}

#[test]
fn a_divergence_is_put_in_words_and_rules_out_a_rule_that_only_fits_the_answer() {
    let found = compare("devils", BOUNCE, "@zahhak 3 7 4\n@zahhak 4 7 4\n7 6");
    assert_eq!(found.title, "Your trace leaves the right run in second 4.");
    assert_eq!(found.text, "You have Zahhak on (7, 4). He should be on (6, 4).");
    assert_eq!(found.step, Some(4));

    let fits = |trace: &str| {
        suspects(&diagnose("devils", "5 3 1 4 4 1 4 2 5", "", &format!("{trace}\n3 5")))
    };
    let retraces = "zahhak-retraces".to_owned();
    assert!(fits("").contains(&retraces) && fits("@zahhak 3 2 5").contains(&retraces));
    assert!(!fits("@zahhak 2 3 5\n@zahhak 3 3 5\n@zahhak 4 4 5").contains(&retraces));
}

#[test]
fn a_path_or_a_cost_rules_out_a_mistake_that_could_not_print_it() {
    let game = "7 NYNNYYN YNYNNNN NYNYNNY NNYNNYN YNNNNNN YNNYNNN NNYNNNN 3 3";
    let fits =
        |trace: &str| suspects(&diagnose("angel-demon", game, "", &format!("{trace}\nUnknown")));
    for trace in ["", "@cost 4 4", "@path 1 0 6"] {
        assert_eq!(fits(trace), ["short-routes-only"], "{trace}");
    }
    for trace in ["@path 1 0 1 2 6\n@cost 4 3", "@path 1 0 1 2 6", "@cost 4 3"] {
        assert_eq!(fits(trace), [""; 0], "{trace}");
    }
    // A program that builds a route too few still knows what each number of routes costs.
    let costs = "@cost 1 1\n@cost 2 2\nAngel";
    let fitting = suspects(&diagnose("angel-demon", "NNNN NNNY NNNN NYNN 3 2", "", costs));
    assert!(fitting.contains(&"one-route-short".to_owned()), "{fitting:?}");
}

#[test]
fn a_shift_is_only_a_way_of_counting_unless_the_answer_is_wrong() {
    let trace = "@angel 0 0 5\n@angel 1 1 5\n@zahhak 1 6 2\n";
    let innocent = compare("devils", BOUNCE, &format!("{trace}-1 -1"));
    assert!(innocent.divergence.is_none() && innocent.text.contains("from 0, not from 1"));
    let suspect = compare("devils", BOUNCE, &format!("{trace}6 5"));
    assert!(suspect.divergence.is_some() && suspect.text.contains("Suspect the counting first"));

    // It has to fit every name.
    let early = "@angel 1 1 6\n@zahhak 1 7 3\n@angel 2 2 6\n@zahhak 2 7 4\n-1 -1";
    assert_eq!(divergence("devils", BOUNCE, early), Some(("zahhak", 1)));
    // These costs fit the next route's for a while, by chance: the prices are 0, 1, 2 and 4.
    let graph = "NNNYN NNNNY NNNYY YNYNN NYYNN 2 2";
    let costs = "@cost 1 1\n@cost 2 2\n@cost 3 3\nUnknown";
    assert_eq!(divergence("angel-demon", graph, costs), Some(("cost", 1)));
    // Waiting at the wall looks like a late clock, but only for one step.
    let waiting = "@zahhak 1 5 2\n@zahhak 2 5 2\n@zahhak 3 5 3\n5 4";
    let waits = compare("devils", "5 1 4 1 1 1 1 5 2", waiting);
    assert_eq!(waits.text, "You have Zahhak on (5, 2). He should be on (4, 2).");
    // A missed strike is no sign of it, though all would fit a second earlier.
    let missed = compare("devils", "8 1 2 2 2 1 7 2 6", "@ogre 1 0\n@ogre 2 0\n@ogre 3 0\n-1 -1");
    assert_eq!(missed.text, "You have the ogre spare her. She should die.");
}

#[test]
fn the_counting_of_the_right_cases_is_not_suspected_in_a_wrong_one() {
    let first = "@case 1\n@angel 0 11 10\n@angel 1 10 10\n";
    let second = "@case 2\n@angel 0 11 8\n@angel 1 10 8\n";
    for lines in [format!("{first}{second}"), format!("@shift 1 1\n{second}")] {
        let found = compare("devils", SAMPLE, &format!("{lines}5 11\n11 9"));
        assert!(found.divergence.is_none() && found.text.contains("allowed for"), "{}", found.text);
    }
    assert!(compare("devils", SAMPLE, &format!("{second}5 11\n11 9")).text.contains("Suspect"));
}

#[test]
fn lines_are_read_as_people_print_them() {
    for line in [
        "@zahhak 4 7 4",
        "  @Zahhak 4 (7, 4)\r",
        "('@zahhak', 4, [7, 4])",
        "@zahhak: 4: 7,4",
        "@zahhak 4 7.0 4.0\n@zahhak 4 7 4",
        "@case 1\n@zahhak 4 7 4",
        "@case 0\n@zahhak 4 7 4",
    ] {
        let output = format!("@ogre 1 False\n@xill 1 false\n@zahhak 2 7 3\n{line}\n-1 -1");
        let diagnosis = diagnose("devils", BOUNCE, "", &output);
        assert!(diagnosis.is_right && diagnosis.trace.trace.notes.is_empty(), "{line}");
        let found = diagnosis.trace.divergence();
        assert_eq!(found, Some(TraceDivergence { case: 1, name: "zahhak", step: 4 }), "{line}");
    }
    let (lines, others) = trace::split("t = 1\n@angel 1 1 6\n@--*\nsee @angel\n");
    assert_eq!((&*lines, &*others), ("@angel 1 1 6\n", "t = 1\n@--*\nsee @angel\n"));
}

#[test]
fn a_line_that_cannot_be_used_gets_one_message_and_changes_no_verdict() {
    for (text, lines, message) in [
        (BOUNCE, "@zahhak 4 7\n".repeat(500), "and 499 more: the form is @zahhak T R C."),
        (BOUNCE, "@ogre 1 maybe\n".into(), "the form is @ogre T B"),
        (BOUNCE, "@angel -1 1 1\n".into(), "the form is"),
        (BOUNCE, "@angel 99999999999999999999 1 1\n".into(), "the form is"),
        (BOUNCE, "@devil 1 1\n".into(), "the names are angel, zahhak, ogre, xill and poison"),
        (BOUNCE, "@angel 1 9 9\n@angel 1 1 6\n".into(), "comes again with another value"),
        (SAMPLE, "@angel 1 12 11\n@angel 1 12 9\n".into(), "print @case K before each"),
        (SAMPLE, "@case 3\n@angel 1 1 1\n".into(), "the input has 2 cases"),
        (SAMPLE, "@case 2\n@angel 1 12 11\n@case 1\n@angel 1 12 9\n".into(), "count upwards"),
    ] {
        let answers = if text == SAMPLE { "5 11\n-1 -1" } else { "-1 -1" };
        let diagnosis = diagnose("devils", text, "", &format!("{lines}{answers}"));
        let notes = &diagnosis.trace.trace.notes;
        assert!(diagnosis.is_right && diagnosis.trace.comparison.is_none(), "{lines}");
        assert!(notes.len() == 1 && notes[0].contains(message), "{notes:?}");
    }
}

#[test]
fn each_case_of_a_file_has_its_own_trace() {
    for first in [0, 1] {
        let second = first + 1;
        let output =
            format!("@case {first}\n@angel 1 12 11\n5 11\n@case {second}\n@angel 2 12 11\n-1 -1");
        let found = compare("devils", SAMPLE, &output);
        assert_eq!(found.divergence, Some(TraceDivergence { case: 2, name: "angel", step: 2 }));
        assert!(found.title.starts_with("Case 2: "));
    }
}

#[test]
fn what_follows_the_end_counts_only_against_a_walk_through_the_line() {
    assert_eq!(divergence("devils", BOUNCE, "@zahhak 8 0 0\n@angel 900000 1 1\n-1 -1"), None);
    let walk = "@head 4 1 1\n@head 5 0 1\n@tail 5 0 2\n@length 5 9\n";
    assert_eq!(divergence("hamelin", LOOP, &format!("{walk}4")), None);
    assert_eq!(divergence("hamelin", LOOP, &format!("{walk}@head 6 0 2\n3")), None);
    assert_eq!(divergence("hamelin", LOOP, &format!("{walk}@head 6 0 2\n0")), Some(("head", 5)));

    let early = compare("hamelin", LOOP, "@head 1 0 1\n@head 2 0 2\n1");
    assert_eq!(early.title, "Your run is last seen on move 2, and the right run ends on move 5.");
    assert_eq!((early.divergence, early.step), (None, Some(3)));
}

#[test]
fn a_trace_that_stops_too_soon_does_not_agree_even_with_a_right_answer() {
    // A program without the test for the tail collides on move 6 of 11, and also frees 3.
    let trap = "2 0\nSSSRRRSRLLL\n5 6\n------\n--*---\n-***--\n------\n------\n";
    let mut lines = right_lines("hamelin", trap);
    let whole = compare("hamelin", trap, &(printed(&lines, 0, 0) + "3"));
    assert_eq!(whole.title, "Your trace agrees with the right run.");
    lines.retain(|&(_, step, _)| step < 6);
    let short = compare("hamelin", trap, &(printed(&lines, 0, 0) + "3"));
    assert_eq!(short.title, "Your run is last seen on move 5, and the right run ends on move 11.");
    assert!(short.step == Some(6) && short.text.contains("right by chance"), "{}", short.text);
}

#[test]
fn a_flow_agrees_only_if_it_is_cheapest_and_no_path_is_open() {
    let max_flow = "@path 1 0 1 3 5\n@path 2 0 2 3 1 4 5";
    for (trace, words) in [
        ("@path 1 0 1 3 5", "stops at 1. This path is still open: 0 → 2 → 3 → 1 → 4 → 5."),
        ("@path 1 0 1 3 5\n@cost 3 1", "Your flow stops at 1."),
        ("@cost 0 0", "Your flow stops at 0. This path is still open: 0 → 1 → 3 → 5."),
        ("@cost 0 0\n@cost 3 1", "agrees"),
        ("@path 1 0 5", "It costs 1, and this open path costs 0: 0 → 1 → 3 → 5."),
        ("@path 1 0 5\n@cost 1 1", "Your path 1 is not the cheapest."),
        // A dear path is harmless if later ones make up for it.
        ("@path 1 0 5\n@path 2 0 1 4 5\n@path 3 0 2 3 5", "agrees"),
        ("@cost 1 0\n@cost 2 0", "last seen at route 2, and the right run ends at route 3"),
        (max_flow, "agrees"),
        (&format!("{max_flow}\n@path 3 0 5"), "agrees"),
        ("@cost 3 1", "agrees"),
    ] {
        for answer in ["Angel", "Unknown"] {
            let Comparison { title, text, .. } =
                compare("angel-demon", GRAPH, &format!("{trace}\n{answer}"));
            assert!(format!("{title} {text}").contains(words), "{trace}: {title} {text}");
        }
    }
    let demon_wins = GRAPH.replace("2 2", "2 5");
    let found = compare("angel-demon", &demon_wins, &format!("{max_flow}\nUnknown"));
    assert_eq!((&*found.title, found.step), ("Your trace agrees with the right run.", None));
}

#[test]
fn a_run_without_a_trace_points_at_no_step() {
    let trace = diagnose("devils", BOUNCE, "", "7 6").trace.trace;
    let right = crate::puzzles::tests::pictures::reference(
        "devils",
        cases::read("devils", BOUNCE).run(0, &Default::default()),
    );
    assert_eq!(finish(Comparison::new(&trace, 0, &*right, Some(false))).step, None);
}

#[test]
fn any_path_with_room_is_right() {
    for trace in [
        // The second undoes 1 → 3, which leaves room there for the third.
        "@path 1 0 1 3 5\n@path 2 0 2 3 1 4 5\n@path 3 0 4 1 3 2 5",
        "@path 1 0 5\n@path 2 0 -> 1 -> 5\n@path 3 [5, 2, 0]",
        "@path 1 6 0 1 3 5 7\n@cost 1 0\n@cost 2 0\n@cost 3 1\n@cost 6 999",
        "@path 0 0 1 3 5\n@path 1 0 2 3 1 4 5",
        "@path 1 1 2 4 6\n@path 2 1 3 4 2 5 6",
        // An arc that is rightly full, one that the path does not touch, and no arc at all.
        "@path 1 0 1 3 5\n@full 1 1 3\n@path 2 0 2 3 1 4 5\n@full 2 1 0",
        "@path 1 0 1 3 5\n@full 1 3 1 0\n@full 2 3 1",
        // The path that is left out may have made room.
        "@path 1 0 1 3 5\n@path 3 0 4 1 3 2 5",
    ] {
        assert_eq!(divergence("angel-demon", GRAPH, &format!("{trace}\nAngel")), None, "{trace}");
    }
    for (trace, name, step, words) in [
        ("@path 1 0 1 3 5\n@path 2 0 2 1 3 4 5", "path", 2, "takes 1 → 3, which has no room"),
        ("@path 1 0 1 5\n@cost 1 0\n@path 2 0 1 5\n@cost 2 0", "path", 2, "takes 0 → 1"),
        ("@path 1 5 3 1 0\n@full 1 3 1", "full", 1, "the arc 3 → 1 has no room"),
        ("@path 1 0 1 3 5\n@path 2 0 2 3 1 4 5\n@full 2 1 3", "full", 2, "along 3 → 1 should"),
        ("@path 1 0 1 3", "path", 1, "from node 0 to node 3"),
        ("@path 1 0 9 5", "path", 1, "node 9, which does not exist"),
        ("@cost 1 0\n@cost 2 0\n@cost 3 2", "cost", 3, "a cost of 2 for 3 routes. It should be 1."),
    ] {
        let found = compare("angel-demon", GRAPH, &format!("{trace}\nAngel"));
        assert_eq!(found.divergence, Some(TraceDivergence { case: 1, name, step }), "{trace}");
        assert!(found.text.contains(words), "{}", found.text);
    }
}

#[test]
fn a_trace_past_the_limit_is_compared_as_far_as_it_is_read() {
    let output = "@zahhak 2 7 3\n@zahhak 4 7 4\n".to_owned() + &"@ogre 1 0\n".repeat(1_500_000);
    let review = diagnose("devils", BOUNCE, "", &output).trace;
    assert!(review.trace.notes[0].contains("only 1,500,000 lines are read"));
    assert_eq!(review.divergence().unwrap().step, 4);
}
