//! The command line of `examples/maze.rs`.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn maze(arguments: &[&str], input: &str) -> Output {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--locked", "--example", "maze", "--"])
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that is refused reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn a_puzzle_on_the_core_alone_has_solve_and_steps() {
    assert_eq!(text(&maze(&["solve", "maze"], "S#E\n.#.\n...\n").stdout), "6\n");
    let json = maze(&["solve", "maze", "--json"], "S#E\n").stdout;
    assert!(text(&json).starts_with(r#"{"answer":"-1","reason":"#));
    let steps = maze(&["steps", "maze"], "S.\n.E\n").stdout;
    assert_eq!(text(&steps).lines().count(), 3);

    let refused = maze(&["solve", "maze"], "S.\nE?\n");
    assert_eq!(refused.status.code(), Some(2));
    assert!(text(&refused.stderr).contains("line 2, column 2"));
    assert!(!text(&maze(&["--help"], "").stdout).contains("stress"));
}
