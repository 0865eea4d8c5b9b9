//! The user's actions in Check my output and Find my bug.

use crate::framework::{Rule, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// The text of the Check my output box after a change.
    Output(String),
    /// An unrelated output for that box: a file, or a paste over all of it.
    LoadOutput(String),
    /// An output of this many bytes was refused without being read.
    TooLarge(u64),
    /// Brings back the output that is on [`Offer`](crate::app::Offer).
    ReuseOutput,
    /// Loads the failing input as an example, unless it is on show, and goes to its case and step.
    ShowFailure(FailingInput),
    /// Goes to the step at which a case's run by these rules diverges from the correct run.
    ShowDivergence(usize, Rules),
    ShowStep {
        case: usize,
        step: usize,
    },
    ShowExample(&'static Rule),
    StartHunt,
    /// Starts a hunt with the input and the output on show as its first round.
    StartHuntHere,
    EndHunt,
    /// The text of the hunt's output box after a change.
    DraftAnswer(String),
    SendAnswer,
    /// The program crashed or hung on the hunt's current input.
    SendCrash,
    /// Undoes the hunt's last round.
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
    /// The comma-separated rule ids of a known mistake whose run is to be shown. If empty, the
    /// correct run is shown, with the program's run drawn over it.
    pub rules: String,
}
