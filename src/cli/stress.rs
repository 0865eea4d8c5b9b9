//! `angelstep stress`: find a failing input, make it small, and name the mistake.

use std::fs::{self, File};
use std::io::{self, Write};
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::arguments::Stress;
use super::program::{Ending, Execution, MOST_OUTPUT_BYTES, Program};
use super::report::{Report, block};
use super::{Failure, Outcome};
use crate::check::{CONFIRMATIONS, Diagnosis, Output, identify, random_input, shrink};
use crate::puzzle::{Input, Rules};
use crate::words::counted;

#[derive(Clone, Copy)]
enum Flaw {
    WrongAnswer,
    ReadsNothing,
    Unfinished(Ending),
}

pub fn run(options: &Stress, out: &mut impl Write) -> Result<Outcome, Failure> {
    let (puzzle, judged) = (options.subject.puzzle, options.subject.rules()?);
    let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len}")
        .expect("the template is valid");
    let progress = ProgressBar::new(options.runs)
        .with_style(style)
        .with_message("testing")
        .with_finish(ProgressFinish::AndClear);
    let trial = Trial {
        program: Program::new(&options.command, options.timeout)?,
        judged: &judged,
        progress,
    };
    let mut rng = Rng::with_seed(options.seed);

    for number in 1..=options.runs {
        let input = random_input(puzzle, &mut rng);
        if let Some((flaw, run)) = trial.test(&input)? {
            let (input, run) = trial.shrunk(options, input, flaw, run)?;
            trial.explain(options, out, number, (&input, flaw, &run), &mut rng)?;
            let [saved, expected] = save(&options.out, &input.print(), &input.output(&judged))
                .map_err(|error| Failure::in_file(&options.out, error))?;
            writeln!(out, "\nSaved {} and {}.", saved.display(), expected.display())?;
            return Ok(Outcome::WrongAnswer);
        }
    }
    trial.progress.finish_and_clear();
    writeln!(
        out,
        "The program passed all {} (seed {}).",
        counted(options.runs, "run"),
        options.seed
    )?;
    Ok(Outcome::Success)
}

struct Trial<'a> {
    program: Program<'a>,
    judged: &'a Rules,
    progress: ProgressBar,
}

impl Trial<'_> {
    fn run(&self, input: &Input) -> Result<Execution, Failure> {
        self.progress.inc(1);
        self.program.run(&input.print())
    }

    fn test(&self, input: &Input) -> Result<Option<(Flaw, Execution)>, Failure> {
        let run = self.run(input)?;
        let flaw = match run.ending {
            Ending::Finished if Output::read(&run.printed, input).is_right(input, self.judged) => {
                return Ok(None);
            }
            Ending::Finished if run.read_nothing => Flaw::ReadsNothing,
            Ending::Finished => Flaw::WrongAnswer,
            ending => Flaw::Unfinished(ending),
        };
        Ok(Some((flaw, run)))
    }

    fn phase(&self, name: &'static str, length: usize) {
        self.progress.set_message(name);
        self.progress.set_length(length as u64);
        self.progress.set_position(0);
    }

    /// The smallest input found with the same kind of flaw, and the program's run on it.
    fn shrunk(
        &self,
        options: &Stress,
        input: Input,
        flaw: Flaw,
        mut run: Execution,
    ) -> Result<(Input, Execution), Failure> {
        // Each try at a time-out would cost the whole time limit.
        if run.ending == Ending::TimedOut {
            return Ok((input, run));
        }
        self.phase("shrinking", 0);
        let kind = |flaw: Flaw, run: &Execution| (discriminant(&flaw), discriminant(&run.ending));
        let input = shrink(options.subject.puzzle, input, |simpler| {
            self.progress.inc_length(1);
            let same = self
                .test(simpler)?
                .filter(|(other, again)| kind(*other, again) == kind(flaw, &run));
            Ok::<_, Failure>(same.map(|(_, again)| run = again).is_some())
        })?;
        Ok((input, run))
    }

    fn explain(
        &self,
        options: &Stress,
        out: &mut impl Write,
        number: u64,
        (input, flaw, run): (&Input, Flaw, &Execution),
        rng: &mut Rng,
    ) -> Result<(), Failure> {
        let (puzzle, judged) = (options.subject.puzzle, self.judged);
        self.phase("naming", CONFIRMATIONS);
        let output_for = |probe: &Input| {
            self.run(probe).map(|run| (run.ending == Ending::Finished).then_some(run.printed))
        };
        let suspect = match flaw {
            Flaw::WrongAnswer => identify(puzzle, judged, (input, &run.printed), rng, output_for)?,
            _ => None,
        };
        self.progress.finish_and_clear();

        writeln!(out, "Run {number} (seed {}): {}", options.seed, headline(flaw, options))?;
        block(out, "Input", &input.print())?;
        block(out, "Right output", &input.output(judged))?;
        block(out, "Your output", &run.printed)?;
        if !run.complaints.is_empty() {
            block(out, "Your standard error", &run.complaints)?;
        }
        let report = Report { puzzle, input, judged, page: &options.page.page_url };
        let Flaw::WrongAnswer = flaw else {
            writeln!(out)?;
            return Ok(report.link(out, 0, 0, judged, None)?);
        };
        let diagnosis = Diagnosis::new(puzzle, input, judged, &run.printed);
        writeln!(out, "\n{}", diagnosis.summary)?;
        match (suspect, &diagnosis.fault) {
            (Some(suspect), Some(fault)) => {
                writeln!(
                    out,
                    "The program matched the following on {CONFIRMATIONS} further inputs."
                )?;
                report.suspect(out, &suspect, fault.case)?;
            }
            (_, fault) => {
                writeln!(
                    out,
                    "This bug is unlisted: no known mistake or reading matches the program."
                )?;
                match fault {
                    Some(fault) => report.objection(out, fault)?,
                    None => report.link(out, 0, 0, judged, None)?,
                }
            }
        }
        Ok(())
    }
}

fn headline(flaw: Flaw, options: &Stress) -> String {
    match flaw {
        Flaw::ReadsNothing => {
            "the program read nothing. The input comes on standard input, not from a file."
                .to_owned()
        }
        Flaw::Unfinished(Ending::Crashed(status)) => format!("the program crashed ({status})."),
        Flaw::Unfinished(Ending::TimedOut) => format!(
            "the program timed out after {:?} and was stopped. --timeout allows more.",
            options.timeout
        ),
        Flaw::Unfinished(Ending::EndlessOutput) => format!(
            "endless output. The program was stopped after {} MiB.",
            MOST_OUTPUT_BYTES >> 20
        ),
        Flaw::WrongAnswer | Flaw::Unfinished(Ending::Finished) => "wrong answer.".to_owned(),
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
