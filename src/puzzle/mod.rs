//! What a puzzle implements: a small core, and the capabilities that it may add.
//!
//! | Trait | It gives the puzzle |
//! | --- | --- |
//! | [`Puzzle`], [`Simulation`], [`Story`], [`Drawing`] | The core: steps, narration, a picture, links, exports, `solve` and `steps` |
//! | [`Tools`], [`Editing`] | Gestures and controls, and edits of the case on the stage |
//! | [`Diagnostics`] | Other rules, Check my output, Find my bug, My program, `check`, `generate` and `stress` |
//! | [`Listings`] | Real code in step with the stage |
//! | [`Lessons`] | A lesson with tasks on the picture |
//!
//! `examples/maze.rs` is a whole puzzle on the core alone. The page and the command take a
//! [`Registry`] of puzzles, and show what each one has.
//!
//! This module is for contributors, and may change in any release.

mod about;
mod array;
mod chapter;
mod code;
mod contest;
mod control;
mod diagnostics;
mod divergence;
mod drawing;
mod editing;
mod erased;
mod facts;
mod ghost;
mod lessons;
mod listing;
mod lookalike;
mod observation;
mod outcome;
mod picture;
mod puzzle;
mod registry;
mod rules;
mod simulation;
mod steps;
mod story;
mod syntax;
mod task;

pub use about::{About, Example, Method};
pub use array::{Array, Entry, Index};
pub use chapter::{Aside, Chapter};
pub use code::{Arrays, InCode, Listings, Solution};
pub use contest::{Contest, EntryPoint, MethodName, Parameter};
pub use control::{Control, Kind, Place, Widget};
pub use diagnostics::Diagnostics;
pub(crate) use diagnostics::simulate_with_rules;
pub use divergence::{Agreement, Divergence, Parting, agreement, divergence};
pub use drawing::{Drawing, PlainPicture};
pub use editing::{EditOf, Editing};
pub use erased::{
    AnyDiagnostics, AnyEditing, AnyInput, AnyLessons, AnyPicture, AnyPuzzle, Arrangement, Edit,
    Input, Run,
};
pub use facts::{Builder, Fact, Gauge, Leaning, Limits, Measure, Misreading, Shape, Test};
pub use ghost::{Board, Ghost, Owner};
pub use lessons::Lessons;
pub use listing::{CodeLine, Listing};
pub use lookalike::{Lookalike, Lookalikes};
pub use observation::{
    EndMismatch, Observed, Referee, Reference, Ruling, TraceLine, Tracing, Value, ValueKind,
};
pub use outcome::{Outcome, Response};
pub use picture::{Drag, GameState, Gesture, Inset, Intent, Picture, Tools, View, glide};
pub use puzzle::Puzzle;
pub use registry::Registry;
pub use rules::{Rule, RuleError, RuleKind, Rules, Variant};
pub use simulation::Simulation;
pub use steps::{Frames, Steps};
pub use story::{Lane, Mark, Narration, Paragraph, Question, Remark, Story};
pub use syntax::{Ink, Syntax};
pub use task::{Judgement, Manner, RightAnswer, Task};

pub use crate::work::spend;
