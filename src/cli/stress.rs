//! `angelstep stress`: runs the program for a stress test, and prints what that finds.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::arguments::Stress;
use super::program::{MOST_OUTPUT_BYTES, Program};
use super::report::{Report, block};
use super::{Failure, Outcome};
use crate::check::Diagnosis;
use crate::check::stress::{
    CONFIRMATIONS, Counterexample, Ending, FailedRun, Flaw, Procedure, Request, Stage, StressTest,
    Turn,
};
use crate::puzzle::Rules;
use crate::words::counted;
use crate::work::finish;

pub fn run(options: &Stress, out: &mut impl Write) -> Result<Outcome, Failure> {
    let (puzzle, judged) = (options.subject.puzzle, options.subject.rules()?);
    let (seed, runs) = (options.seed, options.runs);
    let program = Program::new(&options.command, options.timeout)?;
    let test = Procedure { puzzle, judged: judged.clone(), seed, runs }.start();
    let Some(counterexample) = drive(test, &program)? else {
        writeln!(out, "The program passed all {} (seed {seed}).", counted(runs, "run"))?;
        return Ok(Outcome::Success);
    };
    explain(out, options, &judged, &counterexample)?;
    let input = &counterexample.failure.input;
    let [saved, expected] = save(&options.out, &input.print(), &input.output(&judged))
        .map_err(|error| Failure::in_file(&options.out, error))?;
    writeln!(out, "\nSaved {} and {}.", saved.display(), expected.display())?;
    Ok(Outcome::WrongAnswer)
}

/// Answers each request with a run of the program, under a progress bar.
fn drive(mut test: StressTest, program: &Program<'_>) -> Result<Option<Counterexample>, Failure> {
    let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len}")
        .expect("the template is valid");
    let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    loop {
        let question = match finish(test.next_turn()) {
            Turn::Asks(question) => question,
            Turn::Ends(result) => return Ok(result),
        };
        let Request { input, stage, done, total } = &question.content;
        progress.set_message(match stage {
            Stage::Testing => "testing",
            Stage::Shrinking => "shrinking",
            Stage::Naming => "naming",
        });
        progress.set_length(total.unwrap_or(done + 1));
        progress.set_position(done + 1);
        let execution = program.run(&input.print())?;
        test = question.answer(execution);
    }
}

fn explain(
    out: &mut impl Write,
    options: &Stress,
    judged: &Rules,
    Counterexample { run_number, failure, suspect }: &Counterexample,
) -> io::Result<()> {
    let (puzzle, FailedRun { input, execution, flaw }) = (options.subject.puzzle, failure);
    writeln!(out, "Run {run_number} (seed {}): {}", options.seed, headline(failure, options))?;
    block(out, "Input", &input.print())?;
    block(out, "Right output", &input.output(judged))?;
    block(out, "Your output", &execution.printed)?;
    if !execution.complaints.is_empty() {
        block(out, "Your standard error", &execution.complaints)?;
    }
    let report = Report { puzzle, input, judged, page: &options.page.page_url };
    if *flaw != Flaw::WrongAnswer {
        writeln!(out)?;
        return report.case(0).link_to_start(out);
    }
    let diagnosis = finish(Diagnosis::new(puzzle, input, judged, &execution.printed));
    writeln!(out, "\n{}", diagnosis.summary)?;
    if let (Some(suspect), Some(fault)) = (suspect, &diagnosis.fault) {
        writeln!(out, "The program matched the following on {CONFIRMATIONS} further inputs.")?;
        return report.case(fault.case).suspect(out, suspect);
    }
    writeln!(out, "This bug is unlisted: no known mistake or reading matches the program.")?;
    match &diagnosis.fault {
        Some(fault) => report.case(fault.case).objection(out, fault),
        None => report.case(0).link_to_start(out),
    }
}

fn headline(failure: &FailedRun, options: &Stress) -> String {
    match &failure.execution.ending {
        Ending::Finished if failure.flaw == Flaw::ReadsNothing => {
            "the program read nothing. The input comes on standard input, not from a file."
                .to_owned()
        }
        Ending::Finished => "wrong answer.".to_owned(),
        Ending::Crashed(status) => format!("the program crashed ({status})."),
        Ending::TimedOut => format!(
            "the program timed out after {:?} and was stopped. --timeout allows more.",
            options.timeout
        ),
        Ending::EndlessOutput => format!(
            "endless output. The program was stopped after {} MiB.",
            MOST_OUTPUT_BYTES >> 20
        ),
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
