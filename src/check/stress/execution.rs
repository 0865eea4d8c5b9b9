//! One run of a program, however it was made, and what is wrong with it.

use crate::check::Output;
use crate::puzzle::{Input, Rules};

pub struct Execution {
    pub ending: Ending,
    pub printed: String,
    /// Its standard error.
    pub complaints: String,
    /// Whether it is known to have left all of its input unread.
    pub read_nothing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With how, such as an exit status.
    Crashed(String),
    TimedOut,
    EndlessOutput,
}

/// A kind of failure. Shrinking keeps to one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    WrongAnswer,
    ReadsNothing,
    Crash,
    TimeOut,
    EndlessOutput,
}

impl Execution {
    pub(super) fn flaw(&self, input: &Input, judged: &Rules) -> Option<Flaw> {
        match self.ending {
            Ending::Finished if self.follows(input, judged) => None,
            Ending::Finished if self.read_nothing => Some(Flaw::ReadsNothing),
            Ending::Finished => Some(Flaw::WrongAnswer),
            Ending::Crashed(_) => Some(Flaw::Crash),
            Ending::TimedOut => Some(Flaw::TimeOut),
            Ending::EndlessOutput => Some(Flaw::EndlessOutput),
        }
    }

    /// Whether it finished with the output that those rules give.
    pub(super) fn follows(&self, input: &Input, rules: &Rules) -> bool {
        self.ending == Ending::Finished && Output::read(&self.printed, input).is_right(input, rules)
    }
}
