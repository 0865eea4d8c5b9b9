//! The starter programs of the two grid puzzles, run with their trace comments turned into code.

use std::fs::{self, File};
use std::process::Command;

use crate::puzzles;

/// What the Python and the C++ starter each print on standard output and on standard error.
/// `stand_ins` gives a value for each expression that the user's own code would define.
fn run_traced(puzzle: &str, stand_ins: &[(&str, &str)], input: &str) -> [[String; 2]; 2] {
    let contest = puzzles::ALL.find_diagnostics(puzzle).unwrap().contest();
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for (name, starter) in [("a.py", contest.python_starter), ("a.cpp", contest.cpp_starter)] {
        let mut source = starter.replace("# trace_", "trace_").replace("// trace_", "trace_");
        for (expression, value) in stand_ins {
            source = source.replace(expression, value);
        }
        fs::write(path(name), source).unwrap();
    }
    fs::write(path("input"), input).unwrap();
    let compiler = Command::new("g++").arg(path("a.cpp")).arg("-o").arg(path("a")).status();
    assert!(compiler.unwrap().success());

    let mut python = Command::new("python3");
    python.arg(path("a.py"));
    [python, Command::new(path("a"))].map(|mut command| {
        let output = command.stdin(File::open(path("input")).unwrap()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    })
}

#[test]
fn the_devils_starters_read_each_case_and_trace_each_second() {
    let stand_ins = [("ogre_kills", "1"), ("xill_kills", "0"), ("poison_kills", "0")];
    let input = "2\n5\n1 2\n3 3\n4 4\n5 1\n6\n2 6\n1 1\n2 2\n3 4\n";
    for [answer, trace] in run_traced("devils", &stand_ins, input) {
        assert_eq!(answer, "-1 -1\n-1 -1\n");
        let first = "@case 1\n@angel 1 1 2\n@zahhak 1 5 1\n@ogre 1 1\n@xill 1 0\n@poison 1 0\n";
        assert!(trace.starts_with(first), "{trace}");
        assert!(trace.contains("@poison 5 0\n@case 2\n@angel 1 2 6\n@zahhak 1 3 4\n"), "{trace}");
    }
}

#[test]
fn the_hamelin_starters_trace_only_the_first_thousand_moves() {
    let stand_ins = [("tail_row, tail_column", "0, 1"), ("len(line)", "7"), ("line.size()", "7")];
    let input = format!("1 2\n{}\n2 3\n---\n-*-\n", "S".repeat(50_000));
    for [answer, trace] in run_traced("hamelin", &stand_ins, &input) {
        assert_eq!(answer, "0\n");
        assert_eq!(trace.lines().count(), 3_000);
        assert!(trace.ends_with("@head 1000 1 2\n@tail 1000 0 1\n@length 1000 7\n"));
    }
}
