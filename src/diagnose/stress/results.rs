//! What the stages find out, for a report to put into words.

use std::rc::Rc;

use super::{Slowdown, Trial};
use crate::framework::{Input, WorstCase};

/// How a program fares whose smallest failure needs several cases.
#[derive(Default)]
pub struct Leak {
    pub files: usize,
    pub failed_files: usize,
    /// The cases of the failed files, which have each passed by themselves.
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

/// The time of a shape at a size.
#[derive(Clone, Copy)]
pub struct Timing {
    pub shape: &'static WorstCase,
    pub size: u32,
    pub seconds: f64,
    /// Whether the run was stopped at those seconds, and so needs more.
    pub was_stopped: bool,
    pub slowdown: Slowdown,
}

pub struct Slowness {
    /// One time that is over the judge's limit, or three that grow as a square.
    pub timings: Vec<Timing>,
    /// The run at the last of them.
    pub trial: Rc<Trial>,
}

/// What "smaller" and "smallest" go by.
pub fn length(input: &Input) -> usize {
    input.print().len()
}
