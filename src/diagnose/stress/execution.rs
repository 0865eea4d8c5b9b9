//! The results of running a program, as a driver reports them.

use super::Slowdown;
use crate::diagnose::trace;

/// The line that a driver puts in place of the middle of a long standard error.
pub const GAP: &str = "\n…\n";

/// The result of one run, before it is judged.
#[derive(Clone, Debug, Default)]
pub struct Execution {
    pub ending: Ending,
    pub printed: String,
    /// Its standard error.
    pub stderr: String,
    /// Whether it is known to have left all of its input unread.
    pub read_nothing: bool,
    /// How long it ran. For a timed run, the driver leaves out what an empty program takes.
    pub seconds: f64,
    /// The most memory that it held, or 0 if that is not known.
    pub peak_memory_bytes: u64,
    /// The machine's slowdown at the time, if the driver measures it. Such a driver also stretches
    /// the time limit by it.
    pub slowdown: Slowdown,
    /// The line of the source, from 1, that a crash points at.
    pub line: Option<u32>,
}

impl Execution {
    /// Drops the trace lines that could mislead. Those after a gap may have lost their `@case`
    /// line, and a run that was stopped may end in half a number.
    pub(super) fn without_unreliable_trace(mut self) -> Self {
        let whole_lines = self.stderr.rfind('\n').map_or(0, |last| last + 1);
        let stop = (self.ending != Ending::Finished).then_some(whole_lines);
        if let Some(doubtful) = self.stderr.find(GAP).or(stop) {
            let (_, other_lines) = trace::split(&self.stderr.split_off(doubtful));
            self.stderr += &other_lines;
        }
        self
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Finished,
    /// Holds the cause, as a sentence without its full stop.
    Crashed(String),
    TimedOut,
    EndlessOutput,
    OutOfMemory,
    /// The program needs something that a judge has and this runtime lacks. A sentence says what.
    Unsupported(String),
}

impl Ending {
    /// Whether the later runs of the batch are ignored, and so need not be made.
    pub fn ends_batch(&self) -> bool {
        !matches!(self, Self::Finished | Self::Crashed(_))
    }
}

/// The answer to a request: its runs in order, up to the first that [ends the
/// batch](Ending::ends_batch). Collecting stops there, so the result is the same whether a driver
/// has made later runs or not.
pub struct Executions(pub(super) Vec<Execution>);

impl FromIterator<Execution> for Executions {
    fn from_iter<I: IntoIterator<Item = Execution>>(executions: I) -> Self {
        let mut kept = Vec::new();
        for execution in executions {
            let is_last = execution.ending.ends_batch();
            kept.push(execution);
            if is_last {
                break;
            }
        }
        Self(kept)
    }
}
