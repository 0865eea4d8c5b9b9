//! `angelstep stress`: runs the program for a stress test, and prints what that finds.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::arguments::Stress;
use super::program::Program;
use super::report::{self, block};
use super::{Failure, Outcome};
use crate::check::stress::{Machine, Procedure, Report, Request, StressTest, Turn};
use crate::puzzle::Rules;
use crate::work::finish;

pub fn run(options: &Stress, out: &mut impl Write) -> Result<Outcome, Failure> {
    let (puzzle, judged) = (options.subject.puzzle, options.subject.rules()?);
    let (seed, runs) = (options.seed, options.runs);
    let program = Program::new(&options.command)?;
    let time_limit = options.timeout.as_secs_f64();
    let machine = Machine { time_limit, slowness: 1.0, more_time: "--timeout allows more." };
    let procedure =
        Procedure { puzzle, judged: judged.clone(), seed, runs, timing: false, machine };
    let report = drive(procedure.start(), &program)?;
    explain(out, options, &judged, &report)?;
    let (Some(input), Some(expected)) = (&report.input, &report.expected) else {
        return Ok(Outcome::Success);
    };
    let [saved, expected] = save(&options.out, input, expected)
        .map_err(|error| Failure::in_file(&options.out, error))?;
    writeln!(out, "\nSaved {} and {}.", saved.display(), expected.display())?;
    Ok(Outcome::WrongAnswer)
}

/// Answers each request with runs of the program, under a progress bar.
fn drive(mut test: StressTest, program: &Program<'_>) -> Result<Report, Failure> {
    let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len}")
        .expect("the template is valid");
    let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    loop {
        let question = match finish(test.next_turn()) {
            Turn::Asks(question) => question,
            Turn::Ends(report) => return Ok(report),
        };
        let Request { inputs, time_limit, stage, done, total, .. } = &question.content;
        progress.set_message(stage.label());
        progress.set_length(total.unwrap_or(done + 1));
        progress.set_position(done + 1);
        let run = |input: &String| program.run(input, Duration::from_secs_f64(*time_limit));
        let executions = inputs.iter().map(run).collect::<Result<_, _>>()?;
        test = question.answer(executions);
    }
}

fn explain(
    out: &mut impl Write,
    options: &Stress,
    judged: &Rules,
    report: &Report,
) -> io::Result<()> {
    writeln!(out, "{}. {}", report.headline, report.summary)?;
    for (title, text) in [
        ("Input", &report.input),
        ("Right output", &report.expected),
        ("Your output", &report.output),
        ("Your standard error", &report.stderr),
    ] {
        text.iter().try_for_each(|text| block(out, title, text))?;
    }
    for finding in &report.findings {
        writeln!(out, "\n{}\n  {}", finding.title, finding.text)?;
    }
    let (puzzle, page) = (options.subject.puzzle, &options.page.page_url);
    match report.input.as_ref().and_then(|text| puzzle.read(text).ok()) {
        Some(input) => {
            report::Report { puzzle, input: &input, judged, page }.case(0).link_to_start(out)
        }
        None => Ok(()),
    }
}

/// Saves under the first free number, with the names that online-judge-tools uses.
fn save(folder: &Path, input: &str, output: &str) -> io::Result<[PathBuf; 2]> {
    fs::create_dir_all(folder)?;
    let mut names = (0..).map(|number| {
        ["in", "out"].map(|ending| folder.join(format!("hack-{number:03}.{ending}")))
    });
    let paths = names
        .find(|paths| paths.iter().all(|path| path.symlink_metadata().is_err()))
        .unwrap_or_default();
    for (path, text) in paths.iter().zip([input, output]) {
        File::create_new(path)?.write_all(text.as_bytes())?;
    }
    Ok(paths)
}
