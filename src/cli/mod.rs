//! The command line: a thin native shell over the library.

mod arguments;
mod file;
mod program;
mod report;
mod stress;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use fastrand::Rng;

use self::arguments::{Command, Source, Subject};
use self::file::Contents;
use crate::check::{Diagnosis, random_input};
use crate::puzzle::{AnyPuzzle, Input, RuleError, Rules};
use crate::puzzles;
use crate::work::finish;

#[derive(Clone, Copy)]
enum Outcome {
    Success = 0,
    WrongAnswer = 1,
}

/// Anything that ends a command with status 2.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Rules(#[from] RuleError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    fn in_file(path: &Path, cause: impl std::fmt::Display) -> Self {
        let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        Self::Usage(format!("{name}: {cause}"))
    }
}

pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    match run(Command::parse(), &mut out).and_then(|outcome| Ok(out.flush().map(|()| outcome)?)) {
        Ok(outcome) => ExitCode::from(outcome as u8),
        // A reader such as `head` has seen enough.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("angelstep: {failure}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<Outcome, Failure> {
    match command {
        Command::Solve { source: Source { subject, file }, json } => {
            let (input, rules) = load(&subject, &file)?;
            if json {
                for case in 0..input.case_count() {
                    json_line(out, &input.run(case, &rules).verdict_data())?;
                }
            } else {
                out.write_all(input.output(&rules).as_bytes())?;
            }
        }
        Command::Steps { source: Source { subject, file }, case } => {
            let (input, rules) = load(&subject, &file)?;
            if !(1..=input.case_count()).contains(&case) {
                return Err(Failure::Usage(format!(
                    "--case must be from 1 to {}",
                    input.case_count()
                )));
            }
            let run = input.run(case - 1, &rules);
            (0..=run.last_step()).try_for_each(|step| json_line(out, &run.frame_data(step)))?;
        }
        Command::Check { subject, input, output, page } => {
            let (input, rules) = load(&subject, &input)?;
            let diagnosis = finish(Diagnosis::new(
                subject.puzzle,
                &input,
                &rules,
                &read("the output", &output)?,
            ));
            report::Report {
                puzzle: subject.puzzle,
                input: &input,
                judged: &rules,
                page: &page.page_url,
            }
            .diagnosis(out, &diagnosis)?;
            return Ok(if diagnosis.is_right { Outcome::Success } else { Outcome::WrongAnswer });
        }
        Command::Generate { puzzle, seed, size } => {
            out.write_all(generate(puzzle, seed, size)?.print().as_bytes())?
        }
        Command::Stress(options) => return stress::run(&options, out),
    }
    Ok(Outcome::Success)
}

fn generate(
    puzzle: &dyn AnyPuzzle,
    seed: Option<u64>,
    size: Option<u32>,
) -> Result<Input, Failure> {
    let mut rng = Rng::with_seed(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let sizes = &puzzle.about().sizes;
    match size {
        None => Ok(random_input(puzzle, &mut rng)),
        Some(size) if sizes.contains(&size) => Ok(puzzle.random(&mut rng, size)),
        Some(_) => {
            Err(Failure::Usage(format!("--size must be from {} to {}", sizes.start(), sizes.end())))
        }
    }
}

fn load(subject: &Subject, path: &Path) -> Result<(Input, Rules), Failure> {
    let rules = subject.rules()?;
    let input = puzzles::read(subject.puzzle, &Contents::read("the input", path)?.text())
        .map_err(|error| Failure::in_file(path, error))?;
    input.admits(&rules)?;
    Ok((input, rules))
}

fn read(what: &str, path: &Path) -> Result<String, Failure> {
    Ok(Contents::read(what, path)?.text().into_owned())
}

fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
