//! What a puzzle implements: a small core, and the capabilities that it may add.
//!
//! | Trait | What the puzzle gets |
//! | --- | --- |
//! | [`Puzzle`], [`Simulation`] | Core: steps, links, exports, the commands `solve` and `steps` |
//! | [`Story`], [`Drawing`] | Core: narration and a picture |
//! | [`Tools`], [`Editing`] | Gestures, controls, and edits of the case on the stage |
//! | [`Diagnostics`] | Alternative rules, judging of outputs and programs, random inputs |
//! | [`Roles`] | A user's variables are recognised, and her run is drawn from them |
//! | [`Listings`] | A solution's source code, highlighted at each step |
//! | [`Lessons`] | A lesson with tasks on the picture |
//!
//! `examples/maze.rs` is a whole puzzle that uses only the core. The page and the command line take
//! a [`Registry`] of puzzles, and offer the capabilities that each one has.
//!
//! Some terms recur. An *input* is one file of *cases*. A *run* is one case, solved step by step.
//! The *stage* is the area of the page that shows a run's picture. Predict (a quiz on the next
//! step), Check my output, Find my bug and My program are features of the page.
//!
//! This module is for contributors, and may change in any release.

mod about;
pub mod diagnose;
mod diagnostics;
mod editing;
mod erased;
mod lessons;
mod puzzle;
mod registry;
mod roles;
mod simulation;
mod steps;
mod story;
pub mod teach;
pub mod view;

pub use about::{About, Example, Method};
pub use diagnose::contest::{Contest, EntryPoint, MethodName, Parameter};
pub use diagnose::divergence::{Agreement, Divergence, FirstMismatch, agreement, divergence};
pub use diagnose::facts::{
    ErrorDirection, Fact, FactPredicate, Limits, Measure, MeasureFn, Misreading, WorstCase,
    WorstCaseFn,
};
pub use diagnose::mutant::{Mutants, Trigger};
pub use diagnose::observation::{
    EndMismatch, Observed, Referee, Reference, Ruling, TraceLine, Tracing, Value, ValueKind,
};
pub use diagnose::rules::{Rule, RuleError, RuleKind, Rules, Variant};
pub use diagnostics::Diagnostics;
pub(crate) use diagnostics::simulate_with_rules;
pub use editing::{EditOf, Editing};
pub use erased::{
    AnyDiagnostics, AnyEditing, AnyInput, AnyLessons, AnyPicture, AnyPuzzle, AnyRoles, Arrangement,
    Edit, Input, Run,
};
pub use lessons::Lessons;
pub use puzzle::Puzzle;
pub use registry::Registry;
pub use roles::{Ground, RoleKind, RoleValue, Roles, VariableRole};
pub use simulation::Simulation;
pub use steps::{Frames, Steps};
pub use story::{Lane, Mark, Narration, Paragraph, Question, Remark, Story};
pub use teach::array::{Array, Entry, Index};
pub use teach::chapter::{AnyChapter, Chapter, Part, PartIndex, SidePanel};
pub use teach::code::Listings;
pub use teach::listing::{CodeLine, Listing};
pub use teach::syntax::{Syntax, TokenKind};
pub use teach::task::{Annotation, AnnotationKind, AnswerKind, Judgement, RightAnswer, Task};
pub use view::control::{Control, ControlPlace, Operation, Widget, WidgetKind};
pub use view::drawing::{Drawing, PlainPicture};
pub use view::ghost::{Board, Ghost, Owner};
pub use view::outcome::{Outcome, Response};
pub use view::picture::{
    Drag, GameState, Gesture, Inset, Picture, ToolKey, Tools, View, interpolate,
};

pub use self::teach::listing::{Arrays, CodeState, Solution};
pub use crate::work::spend;
