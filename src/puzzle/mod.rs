//! What a puzzle implements. [`Puzzle`] is typed; `erased` hides the types once, so that the
//! page, the checker and the command line are written for no puzzle in particular.

mod about;
mod array;
mod chapter;
mod code;
mod control;
mod divergence;
mod erased;
mod ghost;
mod listing;
mod lookalike;
mod observation;
mod picture;
mod rules;
mod steps;
mod story;
mod syntax;
mod task;
mod teachable;
mod testable;

use fastrand::Rng;

pub use about::{About, EntryPoint, Example, Method, MethodName, Parameter};
pub use array::{Array, Entry, Index};
pub use chapter::{Aside, Chapter};
pub use code::{Arrays, Coded, InCode, Solution};
pub use control::{Control, Kind, Place, Widget};
pub use divergence::{Agreement, Divergence, Parting, agreement, divergence};
pub use erased::{AnyInput, AnyPicture, AnyPuzzle, Arrangement, Edit, Input, Run};
pub use ghost::{Board, Ghost, Owner};
pub use listing::{CodeLine, Listing};
pub use lookalike::{Lookalike, Lookalikes};
pub use observation::{
    EndMismatch, Observed, Referee, Reference, Ruling, TraceLine, Tracing, Value, ValueKind,
};
pub use picture::{
    Drag, GameState, Gesture, Inset, Intent, Outcome, Picture, Response, Tools, View, glide,
};
pub use rules::{Rule, RuleError, RuleKind, Rules, Variant};
pub use steps::{Frames, Steps};
pub use story::{Lane, Mark, Narration, Paragraph, Question, Remark, Story};
pub use syntax::{Ink, Syntax};
pub use task::{Judgement, Manner, RightAnswer, Task, Tasked};
pub use teachable::{AnyTeachable, Taught, Teachable};
pub use testable::{
    AnyTestable, Builder, Fact, Gauge, Leaning, Limits, Measure, Misreading, Shape, Test, Testable,
};

use crate::input::InputError;
use crate::work::finish;

/// What can be slow is `async`, and runs in slices: see [`crate::work`].
#[allow(async_fn_in_trait, reason = "the futures stay on one thread")]
pub trait Puzzle: Sync + 'static {
    type Case: Clone + PartialEq;
    /// The places where other rules differ. The default is the right rules.
    type Hooks: Default + 'static;
    type Edit: Copy + 'static;
    type Simulation: Simulation;

    const ABOUT: &'static About;
    const VARIANTS: &'static [Variant<Self::Hooks>];

    async fn parse(text: &str) -> Result<Vec<Self::Case>, InputError>;

    /// The cases in the judge's own format.
    async fn print(cases: &[Self::Case]) -> String;

    /// The text of a file after its case `index` has changed.
    async fn reprint(_text: &str, cases: &[Self::Case], _index: usize) -> String {
        Self::print(cases).await
    }

    /// The output line by the right rules or, with `hooks`, by others. It need not simulate.
    async fn answer(case: &Self::Case, hooks: Option<Self::Hooks>) -> String;

    async fn simulate(case: &Self::Case, hooks: Option<Self::Hooks>) -> Self::Simulation;

    /// Refuses cases that are too large to be simulated by other rules.
    fn admit_other_rules(_cases: &[Self::Case]) -> Result<(), RuleError> {
        Ok(())
    }

    /// The case after an edit, which may be the same case, or why the edit is impossible.
    async fn edit(case: &Self::Case, edit: Self::Edit) -> Result<Self::Case, &'static str>;

    /// One file within the contest's constraints, aimed at the puzzle's corners.
    fn generate(rng: &mut Rng, size: u32) -> Vec<Self::Case>;

    /// A case at the edge of those rules, which a program that only nearly follows them is likely
    /// to answer otherwise.
    fn challenge(rng: &mut Rng, hooks: Self::Hooks) -> Self::Case;

    /// What Find my bug rules out before it names a rule.
    fn lookalikes(case: &Self::Case, hooks: Self::Hooks) -> Lookalikes<'_>;

    /// The hooks for some rules, or `None` for the right ones.
    fn hooks(rules: &Rules) -> Option<Self::Hooks> {
        (!rules.is_empty()).then(|| rules.hooks(Self::VARIANTS))
    }

    fn known_rules() -> Vec<&'static Rule> {
        Self::VARIANTS.iter().map(|variant| &variant.rule).collect()
    }

    /// Simulates by the rules with these comma-separated ids.
    fn simulate_by(case: &Self::Case, ids: &str) -> Result<Self::Simulation, RuleError> {
        let hooks = Self::hooks(&Rules::parse(ids, &Self::known_rules())?);
        Ok(finish(Self::simulate(case, hooks)))
    }
}

/// All that a puzzle's simulation offers.
pub trait Simulation: Steps<Frame: serde::Serialize> + Story + Reference + 'static {
    type Picture: Tools<Simulation = Self>;

    /// The data behind the answer, as the fields of an object.
    fn evidence(&self) -> impl serde::Serialize;

    /// The same case by other rules.
    fn by_rules(&self, rules: &Rules) -> impl Future<Output = Self>;
}
