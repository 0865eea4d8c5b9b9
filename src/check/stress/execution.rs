//! Runs of a program, however they were made.

use super::Slowdown;

#[derive(Clone, Debug, Default)]
pub struct Execution {
    pub ending: Ending,
    pub printed: String,
    /// Its standard error.
    pub complaints: String,
    /// Whether it is known to have left all of its input unread.
    pub read_nothing: bool,
    /// How long it ran. The runtime's start-up may be part of that.
    pub seconds: f64,
    /// That of the machine just then, if the driver measures it. One that does also stretches the
    /// time limit by it.
    pub slowdown: Slowdown,
    /// The line of the source, from 1, that a crash points at.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Finished,
    /// With how, as a sentence without its full stop.
    Crashed(String),
    TimedOut,
    EndlessOutput,
    OutOfMemory,
    /// It needs something that a judge has and this runtime lacks; with a sentence that says what.
    Unsupported(String),
}

impl Ending {
    /// Whether the rest of the batch goes unheard, and so need not be run.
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
        let mut heard = Vec::new();
        for execution in executions {
            let is_last = execution.ending.ends_batch();
            heard.push(execution);
            if is_last {
                break;
            }
        }
        Self(heard)
    }
}
