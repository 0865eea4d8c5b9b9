//! A contestant's program on this machine: building it, and running it on a batch of inputs.

mod build;
mod build_dir;
mod capture;
mod cpp;
mod error;
mod launch;
mod monitor;
mod process;
pub mod system;

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

pub use self::build::Build;
pub use self::build_dir::BuildError;
pub use self::error::RunError;
pub use self::launch::Launch;
use self::process::RunOptions;
use crate::diagnose::stress::{Execution, Request};

/// The program under test: a command to run as it is, or a source that has been built.
pub enum Program {
    Command(Launch),
    Built(Box<Build>),
}

impl Program {
    /// The default number of runs at once. A command gets one: it may be a script with a scratch
    /// file, which two runs would share.
    pub fn default_jobs(&self) -> NonZero<usize> {
        match self {
            Self::Command(_) => NonZero::<usize>::MIN,
            Self::Built(_) => monitor::max_parallel_runs(),
        }
    }

    /// Makes the request's runs. They are in order, at least up to the first that cannot be made or
    /// that ends the batch.
    pub fn run_all(
        &self,
        request: &Request,
        jobs: NonZero<usize>,
    ) -> Vec<Result<Execution, RunError>> {
        let inputs = &request.inputs;
        let is_timed = request.phase.is_timed();
        let is_optimised = request.is_optimised;
        let time = Duration::try_from_secs_f64(request.time_limit).unwrap_or(Duration::MAX);
        let results = Vec::from_iter(inputs.iter().map(|_| OnceLock::new()));
        let next = AtomicUsize::new(0);
        // The runs from this index on are not needed.
        let end = AtomicUsize::new(inputs.len());
        let work = || {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_cancelled = || index >= end.load(Relaxed);
                if is_cancelled() {
                    return;
                }
                let options =
                    RunOptions { time, is_timed, is_optimised, is_cancelled: &is_cancelled };
                let result = results[index].get_or_init(|| self.run(&inputs[index], options));
                if !result.as_ref().is_ok_and(|execution| !execution.ending.ends_batch()) {
                    end.fetch_min(index + 1, Relaxed);
                }
            }
        };
        let workers = if is_timed { 1 } else { jobs.get().min(inputs.len()) };
        thread::scope(|scope| {
            for _ in 1..workers {
                scope.spawn(work);
            }
            work();
        });
        results.into_iter().map_while(OnceLock::into_inner).collect()
    }

    fn run(&self, input: &str, options: RunOptions<'_>) -> Result<Execution, RunError> {
        match self {
            Self::Command(launch) => launch.run(input, options),
            Self::Built(build) => build.run(input, options),
        }
    }
}
