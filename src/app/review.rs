//! What can be asked of Check my output and Find my bug.

use crate::puzzle::{Rule, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    Output(String),
    /// An output of so many bytes that it was not even read.
    TooLarge(u64),
    /// Takes the output of an earlier input for this one.
    ReuseOutput,
    /// Goes to where a case's run by these rules leaves the right one.
    ShowDivergence(usize, Rules),
    ShowStep {
        case: usize,
        step: usize,
    },
    ShowExample(&'static Rule),
    StartHunt,
    EndHunt,
    /// What is now in the hunt's box.
    DraftAnswer(String),
    SendAnswer,
    /// Shows the input that the hunt ended on, with the program's output.
    OpenFinding,
}
