//! What the phases find out, for a report to put into words.

use std::rc::Rc;

use super::{Slowdown, Trial};
use crate::framework::{Input, WorstCase};

/// Evidence that state leaks between cases: files of several cases fail, and each case passes
/// alone.
#[derive(Default)]
pub struct Leak {
    pub files: usize,
    pub failed_files: usize,
    /// How many cases of the failed files were run alone. All of them passed.
    pub alone: usize,
}

/// Where the first failure turned up.
pub enum Discovery {
    Sample(&'static str),
    AfterSamples,
    WorstCase(&'static str),
}

/// A suspect is named only after the program has matched it on this many further inputs.
pub const CONFIRMATIONS: usize = 50;

/// The time of a worst case at one size.
#[derive(Clone, Copy)]
pub struct Timing {
    pub worst_case: &'static WorstCase,
    pub size: u32,
    pub seconds: f64,
    /// Whether the run was stopped after `seconds`, and so needs longer.
    pub was_stopped: bool,
    pub slowdown: Slowdown,
}

/// The measurements that show a program to be too slow.
pub struct TooSlow {
    /// One time that is over the judge's limit, or three that grow as a square.
    pub timings: Vec<Timing>,
    /// The run of the last timing.
    pub trial: Rc<Trial>,
}

/// The length of an input's text, by which one failure is smaller than another.
pub fn length(input: &Input) -> usize {
    input.print().len()
}
