//! A contestant's folder, with the command at hand.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("contestant");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/contestant.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", "-o"]).args([&program, &source]);
    assert!(rustc.status().unwrap().success());
    program
});

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path("temporary")).unwrap();
        for (name, text) in files {
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    /// With one of the programs in `tests/programs`, under its own file name.
    pub fn with_program(path: &str) -> Self {
        let text = fs::read_to_string(Path::new("tests/programs").join(path)).unwrap();
        Self::with(&[(path.rsplit('/').next().unwrap(), &text)])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// A shell in which `$ANGELSTEP` is the command, and `$CONTESTANT` the program of that name.
    pub fn shell(&self, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&self.0).env("TMPDIR", self.path("temporary"));
        shell.env("ANGELSTEP", env!("CARGO_BIN_EXE_angelstep")).env("CONTESTANT", &*CONTESTANT);
        shell
    }

    /// The exit status, and everything printed.
    pub fn run(&self, arguments: &str) -> (i32, String) {
        self.run_line(&format!("\"$ANGELSTEP\" {arguments}"))
    }

    pub fn run_line(&self, line: &str) -> (i32, String) {
        let Output { status, stdout, stderr } = self.shell(line).output().unwrap();
        self.assert_tidy();
        (status.code().unwrap(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }

    /// What the command prints with `--json`, whose verdict its exit status must agree with.
    pub fn report(&self, command: &str, arguments: &str) -> Value {
        let (status, printed) = self.run(&format!("{command} --json {arguments}"));
        let report: Value = serde_json::from_str(&printed).expect(&printed);
        assert_eq!(status, i32::from(report["verdict"] != "passed"), "{report}");
        report
    }

    pub fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("temporary")).unwrap().count(), 0);
    }

    /// None of the processes whose ids are in that file is running.
    pub fn assert_ended(&self, name: &str) {
        let ids = self.read(name);
        assert!(!ids.is_empty());
        for id in ids.split_whitespace() {
            // An ended process stays listed as a zombie until its new parent collects it.
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            assert!(matches!(state.trim_ascii().first(), None | Some(b'Z')));
        }
    }
}

/// The decoded value of a parameter in a report's link.
pub fn link_parameter(report: &Value, name: &str) -> String {
    let (_, query) = report["link"].as_str().unwrap().split_once('?').unwrap();
    let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let value = value.unwrap_or_else(|| panic!("{query} has no {name}"));
    percent_encoding::percent_decode_str(value).decode_utf8().unwrap().into_owned()
}
