//! My program: the user's source, and the results of testing it or running it on the stage's case.
//!
//! Nothing is run or judged here. A [`TesterJob`] goes to the tester, a second wasm module in a
//! worker, which reports back through [`TesterEvent`]. The tester runs one job at a time.

mod events;
mod overlay;
mod program_runs;
mod searches;
mod sources;
mod stepping;

pub use self::events::{RecordingResult, TesterEvent, TesterProgress, TesterResult};
pub use self::overlay::ProgramOverlay;
pub use self::program_runs::{JobKind, JobResults, ProgramRuns, RunKey};
pub use self::searches::Searches;
pub use self::sources::{MAX_SOURCE_BYTES, Sources};
pub use self::stepping::Stepping;
use crate::app::Text;
use crate::diagnose::locate::Search;
use crate::diagnose::recording::Movement;
use crate::diagnose::stress::Place;
use crate::runners::languages::Language;

/// What the user can do in the My program panel.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgramAction {
    Choose(Language),
    /// The editor's text after a change.
    Type(String),
    /// The editor's text after a paste that replaced all of it.
    TypeOver(String),
    Load {
        file_name: String,
        text: String,
    },
    /// A whole program, pasted into the panel outside the editor.
    Paste(String),
    /// A program was refused because of its size.
    TooLarge,
    /// A file that cannot be read, with the reason.
    Unreadable(String),
    StartAfresh,
    /// Moves the text to the draft of the language that it is evidently written in.
    MoveToItsLanguage,
    /// Edit and run: shows a copy of the listed solution in place of the user's program.
    Experiment(Language),
    EndExperiment,
    Start(JobKind),
    /// Step through it: starts a run that is also recorded.
    Record,
    /// Records the run on the last test's failing input, and opens it at a suspected line.
    StepToLine(u32),
    MoveInRecording(Movement),
    /// Says which variable has the role with this id. An empty name says that none has.
    Correct {
        role: String,
        name: String,
    },
    CloseRecording,
    FindFix,
    ApplyFix,
    Stop,
    /// Shows on the stage a case and step that a report refers to.
    Show(JobKind, Place),
    GoToLine(u32),
}

/// A request to the tester to test a program, to run it on one input, or to search it.
#[derive(Clone, Debug, PartialEq)]
pub struct TesterJob {
    pub puzzle: &'static str,
    pub rules: String,
    pub language: Language,
    pub source: Text,
    /// The one input to run the program on. `None` asks for a full test.
    pub input: Option<String>,
    /// Whether the run on `input` is also recorded.
    pub record: bool,
    /// Where that recording opens, and the roles that the user has corrected.
    pub opening: Option<Movement>,
    pub corrections: Vec<(String, String)>,
    /// What to search for, in place of a test.
    pub search: Option<Search>,
}
