//! Starts a program and gives it an input.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

use super::RunError;
use super::process::{self, RunOptions};
use crate::diagnose::stress::Execution;

/// A command line with its folder and environment, which can be run many times.
#[derive(Clone, Default)]
pub struct Launch {
    program: OsString,
    arguments: Vec<OsString>,
    folder: Option<PathBuf>,
    environment: Vec<(&'static str, OsString)>,
    /// The time that the runtime may take to start, on top of any time limit.
    start_up: Duration,
    /// Arguments with which the runtime starts and does nothing, and the time that this takes.
    empty_program: Option<&'static [&'static str]>,
    empty_program_seconds: OnceLock<f64>,
    reopens_stdin: OnceLock<bool>,
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn arguments(mut self, more: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(more.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    pub fn variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    /// Runs in `folder`. Temporary files go there too, so that they are removed even after a kill.
    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self.variable("TMPDIR", folder) }
    }

    pub fn start_up(self, start_up: Duration) -> Self {
        Self { start_up, ..self }
    }

    pub fn empty_program(self, arguments: &'static [&'static str]) -> Self {
        Self { empty_program: Some(arguments), ..self }
    }

    /// Runs once. The input is a file, as on a judge, since fast readers ask for its size. A timed
    /// run is not charged for the time that an empty program takes.
    pub fn run(&self, input: &str, options: RunOptions<'_>) -> Result<Execution, RunError> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut execution = self.run_on(file.try_clone()?, options)?;
        if options.is_timed {
            execution.seconds = (execution.seconds - self.empty_program_seconds(options)?).max(0.0);
        }
        let read_nothing = file.stream_position()? == 0 && !self.reopens_stdin(input, options)?;
        Ok(Execution { read_nothing, ..execution })
    }

    /// Runs a compiler or a similar tool, with no input and a generous time limit.
    pub fn run_as_tool(&self) -> Result<Execution, RunError> {
        let time = Duration::from_secs(120);
        self.run_on(Stdio::null(), RunOptions::of(time))
    }

    /// An empty program's time: the least of a few runs, since a busy machine only ever adds time.
    fn empty_program_seconds(&self, options: RunOptions<'_>) -> Result<f64, RunError> {
        const RUNS: usize = 3;
        let Some(arguments) = self.empty_program else { return Ok(0.0) };
        if let Some(&known) = self.empty_program_seconds.get() {
            return Ok(known);
        }
        let empty = Self { arguments: Vec::new(), ..self.clone() }.arguments(arguments);
        let mut least = f64::INFINITY;
        for _ in 0..RUNS {
            least = least.min(empty.run_on(Stdio::null(), options)?.seconds);
        }
        Ok(*self.empty_program_seconds.get_or_init(|| least))
    }

    /// Whether the program reads its input without moving our offset in the file, as it does if it
    /// opens `/dev/stdin`. One extra run, with a pipe for its input, shows that.
    fn reopens_stdin(&self, input: &str, options: RunOptions<'_>) -> Result<bool, RunError> {
        const ROOM_IN_ANY_PIPE: usize = 4_096;
        if let Some(&known) = self.reopens_stdin.get() {
            return Ok(known);
        }
        let offered = &input.as_bytes()[..input.len().min(ROOM_IN_ANY_PIPE)];
        let (mut pipe, mut feed) = io::pipe()?;
        feed.write_all(offered)?;
        drop(feed);
        self.run_on(pipe.try_clone()?, options)?;
        let left = pipe.read_to_end(&mut Vec::new())?;
        Ok(*self.reopens_stdin.get_or_init(|| left < offered.len()))
    }

    fn run_on(
        &self,
        stdin: impl Into<Stdio>,
        options: RunOptions<'_>,
    ) -> Result<Execution, RunError> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.environment.iter().cloned()).stdin(stdin);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let time = options.time.saturating_add(self.start_up);
        process::run(&mut command, RunOptions { time, ..options })
    }
}
