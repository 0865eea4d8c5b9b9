//! No name and no output of a program can steer the terminal.

use crate::SAMPLE;
use crate::folder::Folder;

/// ESC, a right-to-left override, a one-byte CSI, an isolate, BEL, DEL and a carriage return.
const CONTROLS: &str = "\x1b[31m\u{202e}\u{9b}\u{2066}\x07\x7f\rx";

#[test]
fn every_command_escapes_control_characters() {
    let source_name = format!("{CONTROLS}.py");
    let folder = Folder::with(&[
        ("in", SAMPLE),
        ("odd", CONTROLS),
        ("program", "cat > /dev/null; cat odd; cat odd >&2"),
        (&source_name, "def ("),
    ]);
    for arguments in [
        "solve devils NAME",
        "solve NAME",
        "solve devils in --rules NAME",
        "steps devils in --method NAME",
        "generate devils --shape NAME",
        "check devils in odd",
        "check devils in odd --json --trace odd",
        "check devils in in --page-url NAME",
        "stress devils -- NAME",
        "stress devils NAME.py",
        "stress devils NAME.py --json",
        "stress hamelin --out NAME -- sh program",
        "stress hamelin --json -- sh program",
    ] {
        let (_, printed) = folder.run(&arguments.replace("NAME", &format!("'{CONTROLS}'")));
        let is_raw = |c: char| c.is_control() && c != '\n' || "\u{202e}\u{2066}".contains(c);
        assert!(!printed.contains(is_raw), "{arguments}: {printed:?}");
        assert!(printed.contains("\\u202e"), "{arguments}: {printed:?}");
    }
}

#[test]
fn escaped_json_keeps_its_value() {
    let folder = Folder::with(&[("in", SAMPLE), ("odd", CONTROLS)]);
    assert_eq!(folder.report("check", "devils in odd")["output"], CONTROLS);
}
