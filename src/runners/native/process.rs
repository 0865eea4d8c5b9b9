//! Runs a command once within limits, and leaves none of its processes behind.

use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use command_group::CommandGroup;
use wait4::{ResUse, ResourceUsage, Wait4};

use super::capture::Capture;
use super::monitor::Monitor;
use super::{RunError, system};
use crate::diagnose::stress::{Ending, Execution};
use crate::runners::languages::is_out_of_memory;

/// The limits and the settings of one run.
#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    pub time: Duration,
    /// Whether the run is timed, and so is the only one under way.
    pub is_timed: bool,
    /// Whether the run is for the build without checks, if there are two builds.
    pub is_optimised: bool,
    /// Tells whether the run's result is no longer wanted.
    pub is_cancelled: &'a dyn Fn() -> bool,
}

impl RunOptions<'_> {
    /// For an ordinary run, whose result is always wanted.
    pub fn of(time: Duration) -> Self {
        Self { time, is_timed: false, is_optimised: false, is_cancelled: &|| false }
    }
}

pub fn run(command: &mut Command, options: RunOptions<'_>) -> Result<Execution, RunError> {
    let stdout = Capture::start()?;
    let stderr = Capture::start()?;
    command.stdout(stdout.pipe()?).stderr(stderr.pipe()?);
    let start = Instant::now();
    let mut group = command
        .group_spawn()
        .map_err(|cause| RunError::CannotStart { name: command.get_program().into(), cause })?;
    let result = wait(group.inner(), start, &stdout, options);
    let mut time = start.elapsed();
    // This also ends whatever the program started. It fails when nothing is left to end.
    let _ = group.kill();
    let (ending, usage) = match result? {
        ProcessResult::Exited(ResUse { status, rusage }) => (Some(ending_of(status)), rusage),
        ProcessResult::MustStop(ending) => (ending, group.into_inner().wait4()?.rusage),
    };
    let ResourceUsage { utime, stime, maxrss } = usage;
    // Time spent waiting for a core is not the program's.
    if options.is_timed {
        time = time.min(utime + stime);
    }

    let printed = stdout.finish()?;
    let stderr = stderr.finish()?.text;
    let ending = match ending.ok_or(RunError::Interrupted)? {
        _ if printed.has_overflowed => Ending::EndlessOutput,
        Ending::Crashed(_) if is_out_of_memory(&stderr) => Ending::OutOfMemory,
        ending => ending,
    };
    let seconds = time.as_secs_f64();
    Ok(Execution {
        ending,
        printed: printed.text,
        stderr,
        seconds,
        peak_memory_bytes: maxrss,
        ..Execution::default()
    })
}

enum ProcessResult {
    Exited(ResUse),
    /// The process must be killed. `None` if it was interrupted or its result is not needed.
    MustStop(Option<Ending>),
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Finished,
        Some(code) => Ending::Crashed(format!("It exited with status {code}")),
        None => Ending::Crashed(format!("It was ended by {status}")),
    }
}

fn wait(
    child: &mut Child,
    start: Instant,
    stdout: &Capture,
    options: RunOptions<'_>,
) -> io::Result<ProcessResult> {
    const MIN_SLEEP: Duration = Duration::from_micros(100);
    const MAX_SLEEP: Duration = Duration::from_millis(5);
    let mut monitor = Monitor::new(child.id(), options.time);
    while !system::was_signalled() && !(options.is_cancelled)() {
        let exceeded_limit = monitor.exceeded_limit(start.elapsed());
        if let Some(exit) = child.try_wait4()? {
            return Ok(ProcessResult::Exited(exit));
        }
        let ending =
            if stdout.has_overflowed() { Some(Ending::EndlessOutput) } else { exceeded_limit };
        if ending.is_some() {
            return Ok(ProcessResult::MustStop(ending));
        }
        thread::sleep((start.elapsed() / 16).clamp(MIN_SLEEP, MAX_SLEEP));
    }
    Ok(ProcessResult::MustStop(None))
}
