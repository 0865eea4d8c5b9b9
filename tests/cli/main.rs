//! The command line, run as a user runs it.

#![cfg(not(target_arch = "wasm32"))]

mod check;
mod escaping;
mod example;
mod folder;
mod interruption;
mod running;
mod solutions;
mod source;
mod stress;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const SAMPLE: &str = "2\n12\n12 11\n3 9\n8 4\n4 3\n12\n12 9\n10 2\n3 7\n2 11\n";

/// The exit status, and everything printed.
fn angelstep_in(folder: &Path, arguments: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_angelstep"));
    command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refused command exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn angelstep(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    angelstep_in(Path::new("."), &Vec::from_iter(arguments.split(' ')), input.as_ref())
}

fn json_lines(arguments: &str, input: &str) -> Vec<Value> {
    angelstep(arguments, input).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_prints_the_judges_output() {
    assert_eq!(angelstep("solve devils", SAMPLE), (0, "5 11\n-1 -1\n".into()));
    assert_eq!(
        angelstep("solve devils --rules ogre-ring-only", "7 1 4 2 4 7 1 7 7"),
        (0, "-1 -1\n".into())
    );
    let from_powershell: Vec<_> =
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(angelstep("solve devils", from_powershell), (0, "5 11\n-1 -1\n".into()));
}

#[test]
fn json_has_an_object_per_case_or_frame() {
    let verdicts = json_lines("solve devils --json", SAMPLE);
    assert_eq!(
        [&verdicts[0]["death"]["second"], &verdicts[1]["answer"]],
        [&json!(8), &json!("-1 -1")]
    );
    assert_eq!(
        json_lines("solve angel-demon --json", "NNN NNN NNN 2 2")[0]["proof"],
        json!({"remove": [[0, 1], [0, 2]]})
    );
    let frames = json_lines("steps devils --case 2", SAMPLE);
    assert_eq!((frames.len(), &frames[12]["crossed"]), (13, &json!(true)));
    let graph = "NYNY YNYY NYNN YYNN 2 2";
    let frames = json_lines("steps angel-demon --method max-flow", graph);
    assert_eq!(frames[4]["event"], json!({"kind": "take", "node": 0, "reached": [1, 3]}));
    assert_eq!(
        json_lines("steps angel-demon --method story", graph),
        json_lines("steps angel-demon", graph)
    );
}

#[test]
fn bad_input_and_usage_exit_with_2_and_the_cause() {
    let failures = [
        ("solve hamelin", "standard input: line 2, column 1: “1” is no move"),
        ("solve angel-demon", "this is an input of “Angels vs Devils” (devils)"),
        ("solve snake", "possible values: devils, hamelin, angel-demon"),
        ("solve devils no-such-file", "no-such-file: "),
        ("solve devils --rules ogre-no-repeat,skips-last-cell", "both mistakes"),
        ("steps devils --case 3", "--case must be from 1 to 2"),
        ("steps devils --method max-flow", "there is no method “max-flow”; this puzzle has walk"),
        ("generate devils --size 501", "--size must be from 5 to 500"),
        ("generate devils --shape round", "there are crossings and last-cell"),
        ("generate hamelin --shape long-line --size 0", "--size must be from 1 to 400000"),
        ("stress devils --timeout 0 -- true", "above 0"),
        ("stress devils", "<SOURCE>"),
        ("stress devils a.py -- true", "cannot be used with"),
        ("stress devils a.out", "a.out: a source ends in one of .cpp, .py, .java, .js"),
        ("stress devils no-such-file.py", "no-such-file.py: "),
        ("check devils - out --trace -", "only one file can be standard input"),
    ];
    for (arguments, cause) in failures {
        let (status, printed) =
            angelstep(arguments, if arguments.contains("hamelin") { "0 0\n1" } else { SAMPLE });
        assert!(status == 2 && printed.contains(cause), "{arguments}: {printed}");
    }
}

#[test]
fn a_text_above_the_limit_is_called_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in"), SAMPLE).unwrap();
    let too_long = vec![b' '; (64 << 20) + 1];
    for (files, what) in [(["in", "-"], "the output"), (["-", "in"], "the input")] {
        let arguments = [["check", "devils"], files].concat();
        let (status, report) = angelstep_in(folder.path(), &arguments, &too_long);
        assert!(status == 2 && report.contains(&format!("{what} is above the limit")), "{report}");
    }
}

#[test]
fn generate_is_seeded_and_keeps_to_the_contest() {
    assert_ne!(
        angelstep("generate hamelin --seed 1", ""),
        angelstep("generate hamelin --seed 2", "")
    );
    for seed in 0..30 {
        let numbers = |puzzle| {
            let arguments = format!("generate {puzzle} --seed {seed}");
            assert_eq!(angelstep(&arguments, ""), angelstep(&arguments, ""));
            Vec::from_iter(
                angelstep(&arguments, "")
                    .1
                    .split_whitespace()
                    .filter_map(|word| word.parse::<usize>().ok()),
            )
        };
        let boards = numbers("devils");
        assert!(boards[0] <= 10 && boards.len() == 1 + 9 * boards[0]);
        assert!(boards[1..].chunks(9).all(|case| (5..=500).contains(&case[0])));
        let [nodes, angel, demon] = numbers("angel-demon")[..] else {
            panic!("n, A and D are due")
        };
        assert!(
            (3..=50).contains(&nodes)
                && [angel, demon]
                    .iter()
                    .all(|budget| (2..=nodes * (nodes - 1) / 2).contains(budget))
        );
    }
}

#[test]
fn a_shape_is_as_large_as_the_contest_allows_unless_it_is_given_a_size() {
    let moves = |flags| {
        let input = angelstep(&format!("generate hamelin --shape long-line{flags}"), "").1;
        input.lines().nth(1).unwrap().len()
    };
    assert_eq!(["", " --size 70"].map(moves), [400_000, 70]);
    assert!(angelstep("generate --help", "").1.contains("two-towns (angel-demon)"));
}
