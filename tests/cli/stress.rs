//! `angelstep stress` against a real program that shares no code with the library.

use std::fs;

use angelstep::PUZZLES;
use serde_json::{Value, json};

use crate::folder::{Folder, link_parameter};

fn arguments(puzzle: &str, bug: &str, flags: &str) -> String {
    format!("{puzzle} {flags} --jobs 2 -- \"$CONTESTANT\" {puzzle} {bug}")
}

fn report(puzzle: &str, bug: &str, flags: &str) -> Value {
    Folder::with(&[]).report("stress", &arguments(puzzle, bug, flags))
}

#[test]
fn each_rule_is_named_and_saved_small_and_no_right_program_is_accused() {
    for puzzle in PUZZLES.0 {
        let rules = Vec::from_iter(puzzle.rules().iter().map(|rule| rule.id));
        for &bug in rules.iter().chain(&["none"]) {
            let folder = Folder::with(&[]);
            let (status, text) =
                folder.run(&format!("stress {}", arguments(puzzle.about().id, bug, "")));
            let named = Vec::from_iter(rules.iter().copied().filter(|id| text.contains(id)));
            let saved = folder.read("test/hack-000.in").len();
            match bug {
                "none" => assert!(status == 0 && named.is_empty() && saved == 0, "{text}"),
                _ => assert!(status == 1 && named == [bug] && (1..=100).contains(&saved), "{text}"),
            }
        }
    }
}

#[test]
fn other_bugs_are_shrunk_and_get_no_rules_name() {
    let bugs = [
        ("devils", "swaps-row-and-column"),
        ("devils", "first-case-only"),
        ("hamelin", "counts-up-to-4"),
        ("hamelin", "almost-counts-donovan"),
        ("angel-demon", "needs-a-spare-pair"),
    ];
    for (seed, (puzzle, bug)) in bugs.into_iter().enumerate() {
        let report = report(puzzle, bug, &format!("--seed {seed}"));
        assert!(report["verdict"] == "wrong-answer" && report["rules"] == json!([]), "{report}");
        assert!(report["input"].as_str().unwrap().len() <= 100, "{report}");
    }
}

#[test]
fn the_link_carries_every_case_that_is_needed_with_her_output_and_trace() {
    let report = report("devils", "first-case-only", "");
    let input = link_parameter(&report, "input");
    assert!(input.starts_with("2\n"), "{report}");
    assert_eq!(json!(input), report["input"]);
    let printed = report["output"].as_str().unwrap();
    assert_eq!(link_parameter(&report, "output"), format!("{printed}\n@case 1\n@ogre 4 0\n"));
}

#[test]
fn the_reading_to_judge_by_can_be_set() {
    const RETRACES: &str = "--rules zahhak-retraces";
    assert_eq!(report("devils", "zahhak-retraces", RETRACES)["verdict"], "passed");
    let report = report("devils", "none", RETRACES);
    assert!(report.to_string().contains("the default, without zahhak-retraces"), "{report}");
    assert_eq!(link_parameter(&report, "versus"), "zahhak-retraces");
}

#[test]
fn saved_cases_are_right_and_never_overwritten() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.path("test")).unwrap();
    fs::write(folder.path("test/hack-000.out"), "mine").unwrap();
    let arguments = arguments("hamelin", "tail-collides", "--page-url https://example.org/a/");
    let text = folder.run(&format!("stress {arguments}")).1;
    assert!(text.contains("https://example.org/a/#hamelin?input="), "{text}");
    assert_eq!(
        ["in", "out"].map(|ending| folder.read(&format!("test/hack-000.{ending}"))),
        ["", "mine"]
    );
    assert_eq!(folder.run("check hamelin test/hack-001.in test/hack-001.out").0, 0);
}

#[test]
fn a_wrong_format_fails_a_test_and_only_gets_a_note_from_check() {
    let folder = Folder::with(&[("program", "echo \"[$(\"$CONTESTANT\" hamelin)]\"")]);
    let report = folder.report("stress", "hamelin --runs 3 -- sh program");
    assert_eq!(report["verdict"], "wrong-format");
    fs::write(folder.path("out"), report["output"].as_str().unwrap()).unwrap();
    let (status, text) = folder.run("check hamelin test/hack-000.in out");
    assert!(status == 0 && text.contains("A judge would refuse the format: line 1"), "{text}");
}

#[test]
fn each_way_to_fail_has_its_own_report() {
    for (bug, words) in [
        ("crashes", ["crashed", "index out of bounds"]),
        ("floods", ["endless output", "1 1 1"]),
        ("reads-nothing", ["read nothing", "42"]),
    ] {
        let (status, text) =
            Folder::with(&[]).run(&format!("stress {}", arguments("hamelin", bug, "")));
        assert!(status == 1 && words.iter().all(|words| text.contains(words)), "{text}");
    }
}
