//! A verdict outlives a closed pipe and a signal, and the program outlives neither.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use crate::SAMPLE;
use crate::folder::Folder;

#[test]
fn the_status_and_the_saved_case_need_no_reader() {
    let folder = Folder::with(&[("in", SAMPLE), ("out", "1 1\n1 1\n")]);
    for (arguments, expected) in [
        ("check devils in out", 1),
        ("stress hamelin -- \"$CONTESTANT\" hamelin frees-everyone", 1),
        ("solve devils in", 0),
        ("solve devils no-such-file", 2),
    ] {
        let (_, closed) = io::pipe().unwrap();
        let mut shell = folder.shell(&format!("\"$ANGELSTEP\" {arguments}"));
        let status = shell.stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap();
        assert_eq!(status.code(), Some(expected), "{arguments}");
    }
    assert!(!folder.read("test/hack-000.in").is_empty());
}

/// Starts the command, and waits until the program has written its ids to `waiting`.
fn start(folder: &Folder, line: &str) -> Child {
    let mut child =
        folder.shell(line).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while folder.read("waiting").is_empty() {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(5));
    }
    child
}

fn send(signal: i32, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// A test's runner may have been started in the background, with some signals ignored.
const WITH_DEFAULT_SIGNALS: &str = "exec python3 -c 'import os, signal, sys
for number in 1, 2, 3, 15: signal.signal(number, signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])'";
const STRESS: &str = "\"$ANGELSTEP\" stress hamelin --timeout 100";
const HANG_UP: i32 = 1;
const INTERRUPT: i32 = 2;
const QUIT: i32 = 3;
const TERMINATE: i32 = 15;

#[test]
fn a_signal_ends_the_program_and_keeps_the_failure_so_far() {
    let wrong_then_slow =
        "cat > /dev/null; mkdir ran && exec echo 999; sleep 100 & echo $$ $! > waiting; wait";
    for signal in [HANG_UP, INTERRUPT, QUIT, TERMINATE] {
        let folder = Folder::with(&[("program", wrong_then_slow)]);
        let child = start(&folder, &format!("{WITH_DEFAULT_SIGNALS} {STRESS} -- sh program"));
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        assert!(String::from_utf8(output.stdout).unwrap().contains("Your output:\n999"));
        assert_eq!(folder.run("check hamelin test/hack-000.in test/hack-000.out").0, 0);
        folder.assert_ended("waiting");
    }
}

#[test]
fn a_signal_before_any_failure_leaves_nothing() {
    let program = "import os, time
with open(os.environ['WAITING'], 'w') as file: print(os.getpid(), file=file)
time.sleep(100)";
    let folder = Folder::with(&[("slow.py", program)]);
    let line = format!("export WAITING=\"$PWD/waiting\"; {WITH_DEFAULT_SIGNALS} {STRESS} slow.py");
    let child = start(&folder, &line);
    send(INTERRUPT, &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.signal(), output.stdout.len()), (Some(INTERRUPT), 0));
    assert!(!folder.path("test").exists());
    folder.assert_tidy();
    folder.assert_ended("waiting");
}

#[test]
fn nohup_protects_it() {
    let program =
        "echo $$ > waiting; until [ -e go ]; do sleep 0.01; done; \"$CONTESTANT\" hamelin";
    let folder = Folder::with(&[("program", program)]);
    let child = start(&folder, &format!("exec nohup {STRESS} --runs 3 -- sh program"));
    send(HANG_UP, &child);
    fs::write(folder.path("go"), "").unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(0));
}
