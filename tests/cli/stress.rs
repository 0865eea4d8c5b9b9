//! `angelstep stress` against a real program that shares no code with the library.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use angelstep::puzzles;

use crate::angelstep_in;

pub static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("contestant");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/contestant.rs");
    assert!(
        Command::new("rustc")
            .args(["--edition=2024", "-O", "-o"])
            .args([&program, &source])
            .status()
            .unwrap()
            .success()
    );
    program
});

struct Outcome {
    status: i32,
    report: String,
    /// The saved input.
    hack: Option<String>,
}

fn stress_in(folder: &Path, puzzle: &str, bug: &str, flags: &[&str]) -> Outcome {
    let arguments =
        [&["stress", puzzle], flags, &["--", CONTESTANT.to_str().unwrap(), puzzle, bug]].concat();
    let (status, report) = angelstep_in(folder, &arguments, b"");
    Outcome { status, report, hack: fs::read_to_string(folder.join("test/hack-000.in")).ok() }
}

fn stress(puzzle: &str, bug: &str, flags: &[&str]) -> Outcome {
    stress_in(tempfile::tempdir().unwrap().path(), puzzle, bug, flags)
}

/// More seeds are tried where no process has to start: see tests/programs.
fn for_two_seeds(puzzle: &str, bug: &str, check: impl Fn(&Outcome) -> bool) {
    for seed in 0..2 {
        let outcome = stress(puzzle, bug, &["--seed", &seed.to_string(), "--runs", "200"]);
        assert!(check(&outcome), "{bug}, seed {seed}:\n{}", outcome.report);
    }
}

fn named(puzzle: &str, outcome: &Outcome) -> Vec<&'static str> {
    puzzles::find(puzzle)
        .unwrap()
        .rules()
        .iter()
        .map(|rule| rule.id)
        .filter(|id| outcome.report.contains(id))
        .collect()
}

fn is_caught_and_small(outcome: &Outcome) -> bool {
    outcome.status == 1 && outcome.hack.as_ref().is_some_and(|hack| hack.len() <= 100)
}

fn names_each_rule_and_accuses_no_right_program(puzzle: &str) {
    for rule in puzzles::find(puzzle).unwrap().rules() {
        for_two_seeds(puzzle, rule.id, |outcome| {
            is_caught_and_small(outcome) && named(puzzle, outcome) == [rule.id]
        });
    }
    for_two_seeds(puzzle, "none", |outcome| outcome.status == 0 && outcome.hack.is_none());
}

#[test]
fn devils() {
    names_each_rule_and_accuses_no_right_program("devils");
}

#[test]
fn hamelin() {
    names_each_rule_and_accuses_no_right_program("hamelin");
}

#[test]
fn angel_demon() {
    names_each_rule_and_accuses_no_right_program("angel-demon");
}

#[test]
fn other_bugs_are_shrunk_and_called_unlisted() {
    let bugs = [
        ("devils", "swaps-row-and-column"),
        ("devils", "first-case-only"),
        ("hamelin", "counts-up-to-4"),
        ("hamelin", "almost-counts-donovan"),
        ("angel-demon", "needs-a-spare-pair"),
    ];
    for (puzzle, bug) in bugs {
        for_two_seeds(puzzle, bug, |outcome| {
            is_caught_and_small(outcome)
                && outcome.report.contains("unlisted")
                && named(puzzle, outcome).is_empty()
        });
    }
}

#[test]
fn the_reading_to_judge_by_can_be_set() {
    assert_eq!(stress("devils", "zahhak-retraces", &["--rules", "zahhak-retraces"]).status, 0);
    assert!(
        stress("devils", "none", &["--rules", "zahhak-retraces"])
            .report
            .contains("the default, without zahhak-retraces")
    );
}

#[test]
fn saved_cases_are_right_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str| folder.path().join("test").join(name);
    fs::create_dir(saved("")).unwrap();
    fs::write(saved("hack-000.out"), "mine").unwrap();
    let outcome = stress_in(
        folder.path(),
        "hamelin",
        "tail-collides",
        &["--page-url", "https://example.org/a/"],
    );
    assert!(
        outcome.hack.is_none() && outcome.report.contains("https://example.org/a/#hamelin?input=")
    );
    assert_eq!(fs::read_to_string(saved("hack-000.out")).unwrap(), "mine");
    assert_eq!(
        angelstep_in(
            folder.path(),
            &["check", "hamelin", "test/hack-001.in", "test/hack-001.out"],
            b""
        )
        .0,
        0
    );
}

#[test]
fn each_way_to_fail_has_its_own_report() {
    for (bug, words) in [
        ("crashes", "index out of bounds"),
        ("crashes", "crashed"),
        ("floods", "endless output"),
        ("reads-nothing", "read nothing"),
    ] {
        let outcome = stress("hamelin", bug, &[]);
        assert!(outcome.status == 1 && outcome.report.contains(words), "{}", outcome.report);
    }
}
