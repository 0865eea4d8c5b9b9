//! Runs of a program, however they were made.

use super::Verdict;
use crate::check::Output;
use crate::puzzle::{Input, Rules};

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
    /// The line of the source, from 1, that a crash points at.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Finished,
    /// With how, such as an exit status or an exception's name.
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

impl Execution {
    pub(super) fn verdict(&self, input: &Input, judged: &Rules) -> Verdict {
        match self.ending {
            Ending::Finished if self.follows(input, judged) => Verdict::Passed,
            Ending::Finished if self.read_nothing => Verdict::ReadsNothing,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeOut,
            Ending::EndlessOutput => Verdict::EndlessOutput,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::Unsupported(_) => Verdict::Unsupported,
        }
    }

    /// Whether it finished with the output that those rules give.
    pub(super) fn follows(&self, input: &Input, rules: &Rules) -> bool {
        self.ending == Ending::Finished && Output::read(&self.printed, input).is_right(input, rules)
    }
}
