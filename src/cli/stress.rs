//! `angelstep stress`: runs the program for a stress test, and tells what that finds.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::arguments::Stress;
use super::error::CommandError;
use super::file::{Contents, decode_as};
use super::link::Links;
use super::{CommandOutput, ExitStatus, report};
use crate::diagnose::stress::{Execution, Machine, Procedure, Report, Request, Turn, Verdict};
use crate::framework::{AnyDiagnostics, Rules};
use crate::runners::languages::{Language, Source};
use crate::runners::native::{Build, BuildError, Launch, Program, RunError, system};
use crate::words::joined;
use crate::work::finish;

pub fn run(
    puzzle: &'static dyn AnyDiagnostics,
    options: &Stress,
) -> Result<CommandOutput, CommandError> {
    let judged = options.choice.rules(puzzle)?;
    let source = options.source.as_deref().map(|path| source(puzzle, path)).transpose()?;
    system::prepare()?;
    let mut report =
        test(options, procedure(puzzle, options, &judged), source.clone()).map_err(|error| {
            match error {
                RunError::CannotStart { name, cause } if source.is_none() => {
                    advice(options, name, cause)
                }
                error => error.into(),
            }
        })?;
    if let Some(source) = &source {
        source.advise(&mut report);
    }

    // The case is saved before anything is printed, so that it is kept even if the pipe is closed.
    let case = report.input.as_deref().zip(report.expected.as_deref());
    let saved = case.map(|(input, expected)| save(&options.out, input, expected)).transpose();
    let links = Links::of_report(puzzle, &judged, &options.page, &report);
    let mut text = if options.json {
        report::json(&report, &links)
    } else {
        report::of_test(&report, &links, source.as_ref())
    };
    if let (Ok(Some([input, expected])), false) = (&saved, options.json) {
        text += &format!("\nSaved {} and {}.\n", input.display(), expected.display());
    }
    let saved = saved.map_err(|error| CommandError::in_file(&options.out, error));
    Ok(CommandOutput { text, status: saved.map(|_| ExitStatus::of(report.verdict)) })
}

fn source(puzzle: &dyn AnyDiagnostics, path: &Path) -> Result<Source, CommandError> {
    let language = Language::of_file(&path.to_string_lossy()).ok_or_else(|| {
        let endings = joined(Language::ALL.map(|language| format!(".{}", language.ending())), ", ");
        let cause =
            format!("a source ends in one of {endings}; to run a command, put -- before it");
        CommandError::in_file(path, cause)
    })?;
    let contents = Contents::read("the source", path)?;
    Ok(Source::of_file(language, puzzle.contest(), contents.bytes(), decode_as))
}

fn test(
    options: &Stress,
    procedure: Procedure,
    source: Option<Source>,
) -> Result<Report, RunError> {
    let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len}")
        .expect("the template is valid");
    let progress = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
    let program = match source.zip(options.source.as_ref()) {
        Some((source, path)) => {
            progress.set_message("Building");
            match Build::new(source, path.display().to_string()) {
                Ok(build) => Program::Built(Box::new(build)),
                Err(BuildError::Rejected(report)) => return Ok(*report),
                Err(BuildError::Failed(error)) => return Err(error),
            }
        }
        None => Program::Command(Launch::new(&options.command[0]).arguments(&options.command[1..])),
    };
    let jobs = options.jobs.unwrap_or_else(|| program.default_jobs());

    let mut test = procedure.clone().start();
    loop {
        let question = match finish(test.next_turn()) {
            Turn::Asks(question) => question,
            Turn::Ends(report) => return Ok(report),
        };
        let request @ Request { phase, done, total, .. } = &question.content;
        progress.set_message(phase.label());
        progress.set_length(total.unwrap_or(done + 1));
        progress.set_position(*done);
        let runs = program.run_all(request, jobs);
        if system::was_signalled() {
            let report =
                request.report_so_far().or_else(|| first_failure(&procedure, request, runs));
            return report.ok_or(RunError::Interrupted);
        }
        test = question.answer(runs.into_iter().collect::<Result<_, _>>()?);
    }
}

/// The report on the first failure of an interrupted batch, which the procedure never receives.
fn first_failure(
    procedure: &Procedure,
    request: &Request,
    runs: Vec<Result<Execution, RunError>>,
) -> Option<Report> {
    let Procedure { puzzle, judged, machine, .. } = procedure;
    let mut reports = request.inputs.iter().zip(runs).filter_map(|(input, run)| {
        Some(Report::of_one_run(*puzzle, judged, machine, &puzzle.read(input).ok()?, run.ok()?))
    });
    reports.find(|report| report.verdict != Verdict::Passed)
}

fn procedure(puzzle: &'static dyn AnyDiagnostics, options: &Stress, judged: &Rules) -> Procedure {
    let time_limit = options.timeout.as_secs_f64();
    Procedure {
        puzzle,
        judged: judged.clone(),
        seed: options.seed,
        runs: options.runs,
        timing: options.timing || (options.source.is_some() && !options.no_timing),
        has_checked_build: options.source.as_ref().is_some_and(|path| is_cpp(path)),
        machine: Machine { time_limit, speed_ratio: 1.0, more_time: "--timeout allows more." },
    }
}

fn is_cpp(path: &Path) -> bool {
    Language::of_file(&path.to_string_lossy()) == Some(Language::Cpp)
}

/// The error for a command that cannot be started, with advice on what the user probably meant.
fn advice(options: &Stress, name: OsString, cause: io::Error) -> CommandError {
    let path = Path::new(&name);
    let shown = name.to_string_lossy();
    let advice = if shown.contains(' ') && !path.exists() {
        "no shell is involved, so give each word apart, without quotes around them all".to_owned()
    } else if Language::of_file(&shown).is_some() {
        let puzzle = &options.choice.puzzle;
        format!("a source needs no --, as in: angelstep stress {puzzle} {shown}")
    } else if cause.kind() == io::ErrorKind::NotFound && path.is_file() && !shown.contains('/') {
        "a program in this folder needs ./ in front".to_owned()
    } else {
        return RunError::CannotStart { name, cause }.into();
    };
    CommandError::Usage(format!("{}; {advice}", RunError::CannotStart { name, cause }))
}

/// Saves under the first free number, with the names that online-judge-tools uses.
fn save(folder: &Path, input: &str, output: &str) -> io::Result<[PathBuf; 2]> {
    fs::create_dir_all(folder)?;
    let mut names = (0..).map(|number| {
        ["in", "out"].map(|ending| folder.join(format!("hack-{number:03}.{ending}")))
    });
    let paths = names
        .find(|paths| paths.iter().all(|path| path.symlink_metadata().is_err()))
        .expect("the numbers never end");
    for (path, text) in paths.iter().zip([input, output]) {
        File::create_new(path)?.write_all(text.as_bytes())?;
    }
    Ok(paths)
}
