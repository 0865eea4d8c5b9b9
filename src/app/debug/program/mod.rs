//! My program: her source, and what came of testing it or of running it on the stage's case.
//!
//! Nothing is run or judged here. A [`TesterJob`] goes to the tester, which is a second wasm in a worker,
//! and comes back as [`TesterEvent`]. The tester does one job at a time.

mod events;
mod program_runs;
mod sources;

pub use self::events::{TesterEvent, TesterProgress, TesterResult};
pub use self::program_runs::{ProgramRun, ProgramRuns, RunKey};
pub use self::sources::{MAX_SOURCE_BYTES, Sources};
use crate::app::Text;
use crate::diagnose::stress::Place;
pub use crate::runners::languages::LANGUAGES;
use crate::runners::languages::Language;

/// What she can do in the panel.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgramAction {
    Choose(Language),
    /// What is now in the editor.
    Type(String),
    /// The same after a paste over all of it.
    TypeOver(String),
    Load {
        file_name: String,
        text: String,
    },
    /// A whole program, pasted beside the editor.
    Paste(String),
    /// A program of too many bytes to be read.
    TooLarge,
    /// A file that cannot be read, with the reason.
    Unreadable(String),
    StartAfresh,
    /// Takes the text to the language that it is plainly written in.
    Move,
    /// Edit and run: covers her program with a copy of the solution that the stage goes by.
    Experiment(Language),
    EndExperiment,
    Start(ProgramRun),
    Stop,
    /// Goes to a place in the input of a program run's report.
    Show(ProgramRun, Place),
    GoToLine(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TesterJob {
    pub puzzle: &'static str,
    pub rules: String,
    pub language: Language,
    pub source: Text,
    /// The one input to run it on. Without one, it is tested.
    pub input: Option<String>,
}
