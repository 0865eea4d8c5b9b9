//! The command line: a thin native shell over the library.

mod arguments;
mod check;
pub mod error;
mod escape;
mod file;
mod generate;
mod link;
mod report;
mod stress;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use self::arguments::{Command, PuzzleChoice, Source};
use self::error::CommandError;
use self::escape::EscapingWriter;
use self::file::Contents;
use crate::diagnose::stress::Verdict;
use crate::framework::{Input, Registry, Rules};
use crate::runners::native::system;

#[derive(Clone, Copy)]
enum ExitStatus {
    Success = 0,
    WrongAnswer = 1,
}

impl ExitStatus {
    fn of(verdict: Verdict) -> Self {
        if verdict == Verdict::Passed { Self::Success } else { Self::WrongAnswer }
    }
}

/// The text and the exit status of `check` or `stress`. Both are complete before printing, so that
/// the status holds even if the pipe is closed.
struct CommandOutput {
    text: String,
    status: Result<ExitStatus, CommandError>,
}

impl CommandOutput {
    fn print(self, out: &mut impl Write) -> Result<ExitStatus, CommandError> {
        match out.write_all(self.text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => self.status,
        }
    }
}

/// Runs the command that this process's arguments name, on the given puzzles.
pub fn main(puzzles: Registry) -> ExitCode {
    let command = match Command::parse_for(puzzles) {
        Ok(command) => command,
        // The help and the version quote no argument, and keep their styles.
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => return fail(&error.to_string()),
    };
    let status =
        match run(puzzles, command, &mut BufWriter::new(EscapingWriter(io::stdout().lock()))) {
            Ok(status) => ExitCode::from(status as u8),
            // A reader such as `head` has seen enough.
            Err(CommandError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                ExitCode::SUCCESS
            }
            Err(error) => fail(&format!("angelstep: {error}\n")),
        };
    system::raise_deferred_signal();
    status
}

fn fail(message: &str) -> ExitCode {
    // If standard error cannot be written, only the exit status reports the failure.
    let _ = EscapingWriter(io::stderr()).write_all(message.as_bytes());
    ExitCode::from(2)
}

fn run(
    puzzles: Registry,
    command: Command,
    out: &mut impl Write,
) -> Result<ExitStatus, CommandError> {
    let diagnostics = |id: &str| puzzles.find_diagnostics(id).map_err(CommandError::Usage);
    match command {
        Command::Solve { source: Source { choice, file }, json } => {
            let (input, rules) = load(puzzles, &choice, &file)?;
            if json {
                for case in 0..input.case_count() {
                    json_line(out, &input.run(case, &rules).verdict_data())?;
                }
            } else {
                out.write_all(input.output(&rules).as_bytes())?;
            }
        }
        Command::Steps { source: Source { choice, file }, case, method } => {
            let (input, rules) = load(puzzles, &choice, &file)?;
            if !(1..=input.case_count()).contains(&case) {
                return Err(CommandError::Usage(format!(
                    "--case must be from 1 to {}",
                    input.case_count()
                )));
            }
            let puzzle = puzzles.find(&choice.puzzle).map_err(CommandError::Usage)?;
            let run = puzzle
                .run(&input, case - 1, &rules, method.as_deref())
                .map_err(CommandError::Usage)?;
            (0..=run.last_step()).try_for_each(|step| json_line(out, &run.frame_data(step)))?;
        }
        Command::Check(options) => return check::run(puzzles, &options)?.print(out),
        Command::Generate(options) => out.write_all(
            generate::input(diagnostics(&options.puzzle)?, &options)?.print().as_bytes(),
        )?,
        Command::Stress(options) => {
            return stress::run(diagnostics(&options.choice.puzzle)?, &options)?.print(out);
        }
    }
    out.flush()?;
    Ok(ExitStatus::Success)
}

fn load(
    puzzles: Registry,
    choice: &PuzzleChoice,
    path: &Path,
) -> Result<(Input, Rules), CommandError> {
    let puzzle = puzzles.find(&choice.puzzle).map_err(CommandError::Usage)?;
    let rules = choice.rules(puzzle)?;
    let input = puzzles
        .read(puzzle, &Contents::read("the input", path)?.text())
        .map_err(|error| CommandError::in_file(path, error))?;
    input.admits(&rules)?;
    Ok((input, rules))
}

fn read(what: &str, path: &Path) -> Result<String, CommandError> {
    Ok(Contents::read(what, path)?.text().into_owned())
}

fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
