//! What can be asked of Check my output and Find my bug.

use crate::framework::{Rule, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// What is now in the box of Check my output.
    Output(String),
    /// An unrelated output for that box: a file, or a paste over all of it.
    LoadOutput(String),
    /// An output of so many bytes that it was not even read.
    TooLarge(u64),
    /// Brings back the output that is on [`Offer`](crate::app::Offer).
    ReuseOutput,
    /// Covers her input as an example does, unless it is on show already, and goes to the place.
    ShowFailure(FailingInput),
    /// Goes to where a case's run by these rules leaves the right one.
    ShowDivergence(usize, Rules),
    ShowStep {
        case: usize,
        step: usize,
    },
    ShowExample(&'static Rule),
    StartHunt,
    /// Starts it with the input and the output on show as its first round.
    StartHuntHere,
    EndHunt,
    /// What is now in the hunt's box.
    DraftAnswer(String),
    SendAnswer,
    /// The program crashed or hung on the input on offer.
    SendCrash,
    /// Goes back to the input before.
    TakeBackAnswer,
    /// Shows the input that the hunt ended on, with the program's output.
    OpenFinding,
}

/// An input on which a program fails, and where to look.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FailingInput {
    pub input: String,
    /// Its answers and `@` lines.
    pub output: String,
    /// From 0.
    pub case: usize,
    pub step: usize,
    /// The ids of a known mistake's run to show, with commas between them. With none, the right
    /// run is shown, and the program's own is drawn over it.
    pub rules: String,
}
