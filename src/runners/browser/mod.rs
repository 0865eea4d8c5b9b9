//! The tester behind the page's My program: turns a job into a report, using a [`Runtime`].
//!
//! The tester is a second wasm module, which loads on demand in a worker. The page links none of
//! it, so a first visit does not pay for it.

mod cpp;
mod driver;
#[cfg(feature = "page")]
mod instrument;
mod job;
mod job_cache;
mod lanes;
#[cfg(feature = "page")]
mod linked;
mod python;
mod record;
mod runtime;
mod search;
#[cfg(test)]
mod tests;

use std::cell::Cell;

#[cfg(feature = "page")]
pub use self::cpp::Recorder;
#[cfg(feature = "page")]
pub use self::instrument::instrument;
pub use self::job::{Job, JobResult, OpenRecording};
pub use self::job_cache::JobCache;
use self::job_cache::{CachedResults, EndedTest};
pub use self::runtime::{
    Compilation, EditsRequest, Program, Progress, RecordRequest, RecordResult, RunRequest,
    RunResult, Runtime, Standard, Stop,
};
use super::languages::{LANGUAGES, Language, Source};
use crate::diagnose::locate::{FixSearch, Judge, Search, Suspects};
use crate::diagnose::stress::{
    Ending, Execution, Machine, Phase, Procedure, Report, Request, Slowdown, Turn,
};
use crate::framework::{AnyDiagnostics, Input, Registry, Rules};
use crate::work::finish;

/// How many inputs a program must pass.
const RUNS: u64 = 600;
/// The seed is fixed, so that a corrected program gets the inputs that it failed.
const SEED: u64 = 0;
/// The time limit is the most generous judge's, multiplied by how much slower a browser is.
const BROWSER: Machine = Machine { time_limit: 6.0, speed_ratio: 3.0, more_time: "" };

/// How a language in the browser differs from a judge's, and how its tools word things.
trait Dialect {
    /// Why a run has exited with an error, where its standard error tells.
    fn failure(&self, _stderr: &str) -> Option<Ending> {
        None
    }
    fn trap(&self, source: &Source, cause: &str, stderr: &str) -> Ending;
    /// The ending of a run on this input whose calls nested deeper than the browser allows.
    fn stack_overflow(&self, _input: &str) -> Ending {
        Ending::Unsupported(DEEP_CALLS.to_owned())
    }
    /// Makes the changes to an edited source that its original needed to be built.
    fn adapt(&self, _program: &mut Program) {}
    /// Adds the language's own notes to a report.
    fn annotate(&self, _report: &mut Report) {}
}

const DEEP_CALLS: &str = "Its calls nest deeper than a browser allows, and a judge allows far \
                          more. A recursion that never ends would look the same.";

enum Build {
    Ready { program: Program, dialect: Box<dyn Dialect> },
    Refused(Box<Report>),
}

/// Builds the job's program, and does the job. An error is a sentence on why there is no result.
pub async fn perform(
    puzzles: Registry,
    job: &Job,
    runtime: &impl Runtime,
    cache: &JobCache,
) -> Result<JobResult, String> {
    let start = runtime.now();
    let puzzle = puzzles.find_diagnostics(&job.puzzle)?;
    let judged = Rules::parse(&job.rules, &puzzle.rules()).map_err(|error| error.to_string())?;
    let language = Language::with_id(&job.language)
        .filter(|language| LANGUAGES.contains(language))
        .ok_or("The page runs only Python and C++.")?;
    let source = Source::prepare(language, puzzle.contest(), &job.source);
    let (program, dialect) = match (build(runtime, &source).await?, source.refusal_after_build()) {
        (Build::Ready { program, dialect }, None) => (program, dialect),
        (Build::Refused(mut report), _) | (_, Some(mut report)) => {
            source.advise(&mut report);
            return Ok(match job.search {
                None => JobResult::Report(report, None),
                Some(Search::Suspects) => JobResult::Suspects(Suspects::of_report(&report)),
                Some(Search::Fix) => JobResult::Fix(FixSearch::without_failing_input()),
            });
        }
    };
    let judge = Judge { puzzle, judged };
    let under_test =
        ProgramUnderTest { runtime, judge, dialect, source, program, slowdown: Cell::default() };

    let cached = cache.results_for(job);
    if let Some(input) = &job.input {
        return under_test.run_once(job, input, &cached).await;
    }
    if cached.test.get().is_none() {
        _ = cached.test.set(under_test.test(start).await?);
    }
    let test = cached.test.get().expect("it has just been set");
    Ok(match job.search {
        None => JobResult::Report(Box::new(test.report.clone()), None),
        Some(Search::Suspects) => {
            JobResult::Suspects(under_test.find_suspects(&cached, test).await?.0.clone())
        }
        Some(Search::Fix) => JobResult::Fix(under_test.find_fix(&cached, test).await?),
    })
}

async fn build(runtime: &impl Runtime, source: &Source) -> Result<Build, String> {
    match source.language {
        Language::Python => python::build(runtime, source).await,
        _ => cpp::build(runtime, source).await,
    }
}

/// Notes a failure on an input outside the contest's limits. The visualizer takes far larger cases
/// than a judge has, and a right program may well fail those.
fn note_out_of_range(puzzle: &dyn AnyDiagnostics, input: &Input, report: &mut Report) {
    let is_in_range = (0..input.case_count()).all(|case| puzzle.is_in_range(input, case));
    if report.verdict.is_wrong_result() && !is_in_range {
        let range = puzzle.limits().range;
        report.summary += &format!(" This case is outside {range}, so that need not be a bug.");
    }
}

/// The program under test.
struct ProgramUnderTest<'a, R> {
    runtime: &'a R,
    judge: Judge,
    dialect: Box<dyn Dialect>,
    source: Source,
    program: Program,
    /// The machine's slowdown when it was last measured.
    slowdown: Cell<Slowdown>,
}

impl<R: Runtime> ProgramUnderTest<'_, R> {
    fn procedure(&self) -> Procedure {
        Procedure {
            puzzle: self.judge.puzzle,
            judged: self.judge.judged.clone(),
            seed: SEED,
            runs: RUNS,
            timing: true,
            has_checked_build: false,
            machine: BROWSER,
        }
    }

    /// `start` is the time at which the job began.
    async fn test(&self, start: f64) -> Result<EndedTest, String> {
        let mut test = self.procedure().start();
        let mut runs = Vec::new();
        let mut report = loop {
            let question = match finish(test.next_turn()) {
                Turn::Asks(question) => question,
                Turn::Ends(report) => break report,
            };
            let Request { inputs, phase, .. } = &question.content;
            let executions = self.answer(&question.content, phase.label()).await?;
            if matches!(phase, Phase::Testing | Phase::Explaining) {
                let without_stderr =
                    |it: &Execution| Execution { stderr: String::new(), ..it.clone() };
                runs.extend(inputs.iter().cloned().zip(executions.iter().map(without_stderr)));
            }
            test = question.answer(executions.into_iter().collect());
        };
        self.add_notes(&mut report);
        Ok(EndedTest { report, runs, seconds: self.runtime.now() - start })
    }

    /// Runs the program on one input. Its variables are followed if the job asks for a recording, or
    /// if an earlier job has studied them.
    async fn run_once(
        &self,
        job: &Job,
        text: &str,
        cached: &CachedResults,
    ) -> Result<JobResult, String> {
        let Judge { puzzle, judged } = &self.judge;
        let input =
            puzzle.read(text).map_err(|error| format!("The input cannot be read: {error}"))?;
        self.runtime.progress(Progress::unmeasured("Running"));
        // The program gets the input in the judge's format, however it was pasted.
        let run_request =
            RunRequest { input: &input.print(), seconds: BROWSER.time_limit, lane: 0 };
        let execution = self.run_allowing_for_slowdown(run_request, BROWSER.time_limit).await?;
        let recording = match (job.record, cached.study().get()) {
            (true, _) => Some(self.record_whole(run_request.input, &execution.ending).await),
            (false, Some(_)) => {
                Some(self.record_briefly(run_request.input, &execution.ending).await)
            }
            (false, None) => None,
        };
        let mut report = Report::of_one_run(*puzzle, judged, &BROWSER, &input, execution);
        note_out_of_range(*puzzle, &input, &mut report);
        self.add_notes(&mut report);

        let has_passed = !report.verdict.is_wrong_result();
        let opened = match recording {
            Some(Ok(recording)) => {
                let mut opened =
                    self.open(cached, input, recording, has_passed, &job.corrections()).await?;
                job.opening.into_iter().for_each(|movement| opened.go(movement));
                report.recognised_trace = opened.followed.trace.clone();
                Some(Ok(opened))
            }
            Some(Err(why)) => Some(Err(why)),
            None => None,
        };
        Ok(JobResult::Report(Box::new(report), opened.filter(|_| job.record)))
    }

    fn add_notes(&self, report: &mut Report) {
        self.dialect.annotate(report);
        self.source.advise(report);
    }

    /// Makes the request's runs. They are in order, at least up to the first that ends the batch.
    async fn answer(
        &self,
        request: &Request,
        label: &'static str,
    ) -> Result<Vec<Execution>, String> {
        let total = request.total.unwrap_or(0);
        self.runtime.progress(Progress { label, done: request.done, total });
        let has_ended = Cell::new(false);
        let inputs = request.inputs.iter().take_while(|_| !has_ended.get());
        let run = async |input: &String, lane| {
            let run_request = RunRequest { input, seconds: request.time_limit, lane };
            let execution =
                self.run_allowing_for_slowdown(run_request, request.min_failing_seconds()).await?;
            has_ended.update(|it| it || execution.ending.ends_batch());
            Ok(execution)
        };
        let lanes = if request.phase.is_timed() { 1 } else { self.runtime.lanes(&self.program) };
        lanes::share(lanes, inputs, run).await
    }

    /// Makes a run, and measures the machine if the run took `min_failing_seconds` seconds or more. A run that
    /// timed out is made again with more time if the machine is slower than its limit allowed for.
    async fn run_allowing_for_slowdown(
        &self,
        run_request: RunRequest<'_>,
        min_failing_seconds: f64,
    ) -> Result<Execution, String> {
        let execution = self.run(run_request).await?;
        if execution.seconds < min_failing_seconds {
            return Ok(execution);
        }
        let slowdown = Slowdown::by(self.runtime.slowdown());
        self.slowdown.set(slowdown);
        match execution.ending {
            _ if slowdown <= execution.slowdown => Ok(execution),
            Ending::TimedOut => self.run(run_request).await,
            _ => Ok(Execution { slowdown, ..execution }),
        }
    }

    async fn run(&self, run_request: RunRequest<'_>) -> Result<Execution, String> {
        let slowdown = self.slowdown.get();
        let run_request =
            RunRequest { seconds: slowdown.stretch(run_request.seconds), ..run_request };
        let run = self.runtime.run(&self.program, run_request).await?;
        let ending = match &run.stop {
            Stop::Exit { status: 0 } => Ending::Finished,
            Stop::Exit { status } => (self.dialect.failure(&run.stderr))
                .unwrap_or_else(|| Ending::Crashed(format!("It exited with status {status}"))),
            Stop::Trap { cause } => self.dialect.trap(&self.source, cause, &run.stderr),
            Stop::Time => Ending::TimedOut,
            Stop::Output => Ending::EndlessOutput,
            Stop::Memory => Ending::OutOfMemory,
            Stop::Stack => self.dialect.stack_overflow(run_request.input),
        };
        let stderr = cpp::full_stderr(&self.source, &run);
        let RunResult { printed, read_nothing, seconds, peak_memory_bytes, .. } = run;
        // A traceback starts with a newline, in case the program left a line unfinished.
        let stderr = stderr.trim_start_matches('\n').to_owned();
        let line = self.source.line_in(&stderr).filter(|_| ending != Ending::Finished);
        Ok(Execution {
            ending,
            printed,
            stderr,
            read_nothing,
            seconds,
            peak_memory_bytes,
            slowdown,
            line,
        })
    }
}

/// The meaning of the first of the `patterns` that `text` contains.
fn first_match(patterns: &[(&str, &'static str)], text: &str) -> Option<&'static str> {
    patterns.iter().find(|(pattern, _)| text.contains(pattern)).map(|&(_, meaning)| meaning)
}
