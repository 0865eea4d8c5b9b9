//! Running the programs as cheaply as can be.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::diagnose::stress::{Ending, Execution};
use crate::runners::languages::{Language, Source};
use tempfile::TempDir;

/// The checks that cost nothing at a run's start.
const CPP_FLAGS: [&str; 5] = [
    "-w",
    "-DONLINE_JUDGE",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=bounds",
    "-fsanitize-undefined-trap-on-error",
];

pub struct Runner {
    folder: TempDir,
    /// The command of one run, for any language but Python.
    command: Vec<OsString>,
    python: Option<(Child, BufReader<ChildStdout>)>,
}

impl Runner {
    pub fn new(source: &Source) -> Self {
        let mut runner =
            Self { folder: tempfile::tempdir().unwrap(), command: Vec::new(), python: None };
        let file = runner.path(&source.file_name);
        fs::write(&file, &source.text).unwrap();
        match source.language {
            Language::Python => {
                let mut host = Command::new("python3");
                host.args(["-c", include_str!("host.py")]).arg(file);
                let mut host = host.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
                let replies = BufReader::new(host.stdout.take().unwrap());
                runner.python = Some((host, replies));
            }
            Language::Cpp => {
                let mut compiler = Command::new("g++");
                compiler.args(CPP_FLAGS).arg(file).arg("-o").arg(runner.path("program"));
                assert!(compiler.status().unwrap().success());
                runner.command = vec![runner.path("program").into()];
            }
            Language::Java => {
                assert!(Command::new("javac").arg(file).status().unwrap().success());
                let main = source.main_class.as_ref().unwrap();
                runner.command =
                    vec!["java".into(), "-cp".into(), runner.path("").into(), main.into()];
            }
            Language::JavaScript => runner.command = vec!["node".into(), file.into()],
        }
        runner
    }

    pub fn run(&mut self, input: &str, time_limit: f64) -> Execution {
        let Some((host, replies)) = &mut self.python else { return self.run_native(input) };
        let request = format!("{}\n", serde_json::json!([input, time_limit]));
        host.stdin.as_ref().unwrap().write_all(request.as_bytes()).unwrap();
        let reply = replies.lines().next().unwrap().unwrap();
        let (ending, printed, stderr, seconds): (String, _, _, _) =
            serde_json::from_str(&reply).unwrap();
        let ending = match ending.as_str() {
            "finished" => Ending::Finished,
            "timed out" => Ending::TimedOut,
            _ => Ending::Crashed(ending),
        };
        Execution { ending, printed, stderr, seconds, ..Execution::default() }
    }

    /// None of these programs hangs. They count as instant, so a busy machine cuts no phase short.
    fn run_native(&self, input: &str) -> Execution {
        fs::write(self.path("input"), input).unwrap();
        let mut program = Command::new(&self.command[0]);
        program.args(&self.command[1..]);
        let output = program.stdin(File::open(self.path("input")).unwrap()).output().unwrap();
        let status = output.status;
        Execution {
            ending: if status.success() {
                Ending::Finished
            } else {
                Ending::Crashed(status.to_string())
            },
            printed: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            ..Execution::default()
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Some((host, _)) = &mut self.python {
            // This closes its input, which ends it.
            host.wait().unwrap();
        }
    }
}
