//! Type-erased forms of the framework's traits.
//!
//! The typed traits have associated types, constants and `async` methods, so they cannot be trait
//! objects. The page and the command line use the traits here instead, and so work with any puzzle.
//! A puzzle never implements them itself: each is implemented generically, next to the typed trait
//! that it wraps. Passing one puzzle's input, run or edit to another puzzle panics.

use std::any::Any;
use std::rc::Rc;

#[cfg(feature = "erased-serde")]
use erased_serde::Serialize;
use fastrand::Rng;

use super::{
    About, AnyChapter, Contest, ErrorDirection, Fact, Gesture, Ground, Limits, Listings, Measure,
    Mutants, Operation, PartIndex, Picture, Reference, Response, RoleValue, Rule, RuleError, Rules,
    Story, Task, ToolKey, VariableRole, View, Widget, WorstCase,
};
use crate::input::InputError;
use crate::work::{BoxFuture, finish};

pub(super) const SAME_PUZZLE: &str =
    "inputs, runs, pictures and edits of different puzzles never meet";

/// A [`Puzzle`](super::Puzzle) as a trait object, so that a [`Registry`](super::Registry) can hold
/// different puzzles. Every `Puzzle` implements it automatically.
pub trait AnyPuzzle: Sync {
    /// The puzzle's texts and examples.
    fn about(&self) -> &'static About;
    /// The puzzle's editing capability, if it has one.
    fn editing(&self) -> Option<&'static dyn AnyEditing>;
    /// The puzzle's capability of judging programs, if it has one.
    fn diagnostics(&self) -> Option<&'static dyn AnyDiagnostics>;
    /// The puzzle's capability of recognising a program's variables, if it has one.
    fn roles(&self) -> Option<&'static dyn AnyRoles>;
    /// The puzzle's lesson, if it has one.
    fn lessons(&self) -> Option<&'static dyn AnyLessons>;
    /// Parses an input. The future can be paused between time slices.
    fn read_in_slices<'a>(&self, text: &'a str) -> BoxFuture<'a, Result<Input, InputError>>;

    /// Parses an input without pausing.
    fn read(&self, text: &str) -> Result<Input, InputError> {
        finish(self.read_in_slices(text))
    }

    /// The puzzle's readings and known mistakes. The list is empty if it has no diagnostics.
    fn rules(&self) -> Vec<&'static Rule> {
        self.diagnostics().map(AnyDiagnostics::variants).unwrap_or_default()
    }
}

/// The cases of one file.
pub type Input = Rc<dyn AnyInput>;

/// The parsed cases of one file, with their type erased. Only the framework implements it.
///
/// Cases are counted from 0, and an index out of range panics.
pub trait AnyInput: Any {
    /// The number of cases.
    fn case_count(&self) -> usize;
    /// The cases as text, in the judge's format.
    fn print(&self) -> String;
    /// Checks that the input is small enough to be simulated with `rules`.
    fn admits(&self, rules: &Rules) -> Result<(), RuleError>;
    /// A case's output line under `rules`. The future can be paused between time slices.
    fn answer_in_slices(&self, case: usize, rules: &Rules) -> BoxFuture<'_, String>;
    /// Simulates a case by the default method. The future can be paused between time slices.
    fn run_in_slices(&self, case: usize, rules: &Rules) -> BoxFuture<'_, Rc<dyn Run>>;
    /// Simulates a case by the method with index `method`, which must not be 0. The error says why
    /// the case is too large for the method.
    fn run_by_method(&self, case: usize, method: usize) -> Result<Rc<dyn Run>, String>;
    /// An input that holds only the given case.
    fn only(&self, case: usize) -> Input;

    /// [`Self::answer_in_slices`], without pausing.
    fn answer(&self, case: usize, rules: &Rules) -> String {
        finish(self.answer_in_slices(case, rules))
    }

    /// [`Self::run_in_slices`], without pausing.
    fn run(&self, case: usize, rules: &Rules) -> Rc<dyn Run> {
        finish(self.run_in_slices(case, rules))
    }

    /// The expected output under `rules`: one line for each case.
    fn output(&self, rules: &Rules) -> String {
        (0..self.case_count()).map(|case| self.answer(case, rules) + "\n").collect()
    }
}

/// A [`Simulation`](super::Simulation) as a trait object. Every `Simulation` implements it
/// automatically.
pub trait Run: Story + Any {
    /// The number of the last step. Steps are counted from 0.
    fn last_step(&self) -> usize;
    /// A step's frame in serializable form, or `None` past the last step.
    #[cfg(feature = "erased-serde")]
    fn frame_data(&self, step: usize) -> Option<Box<dyn Serialize + '_>>;
    /// The answer, the reason in words, and the data behind them.
    #[cfg(feature = "erased-serde")]
    fn verdict_data(&self) -> Box<dyn Serialize + '_>;
    /// Creates the picture that shows this run.
    fn picture(self: Rc<Self>) -> Box<dyn AnyPicture>;
    /// See [`Simulation::listings`](super::Simulation::listings).
    fn listings(&self) -> Option<&dyn Listings>;
    /// See [`Simulation::task`](super::Simulation::task).
    fn task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)>;
    /// See [`Simulation::counterpart`](super::Simulation::counterpart).
    fn counterpart(&self, step: usize) -> usize;
}

/// A [`Tools::Edit`](super::Tools::Edit) with its type erased.
pub struct Edit(pub(super) Box<dyn Any>);

/// A [`Tools::Arrangement`](super::Tools::Arrangement) with its type erased.
#[derive(Clone)]
pub struct Arrangement(pub(super) Rc<dyn Any>);

/// [`Tools`](super::Tools) as a trait object. Every `Tools` implements it automatically.
pub trait AnyPicture: Picture {
    /// See [`Tools::set_run`](super::Tools::set_run). `run` must be of the type that the picture
    /// shows.
    fn set_run(&mut self, run: Rc<dyn Run>);
    /// See [`Tools::gesture`](super::Tools::gesture).
    fn gesture(&mut self, gesture: Gesture, view: &View<'_>) -> Response<Edit>;
    /// See [`Tools::handle_key`](super::Tools::handle_key).
    fn handle_key(&mut self, tool_key: ToolKey, view: &View<'_>) -> Response<Edit>;
    /// The picture's controls, without their actions.
    fn widgets(&self, view: &View<'_>) -> Vec<Widget>;
    /// Runs the action of the control with this id. Does nothing if the control
    /// is missing, hidden or disabled.
    fn operate(&mut self, id: &str, operation: Operation, view: &View<'_>) -> Response<Edit>;
    /// See [`Tools::arrangement`](super::Tools::arrangement).
    fn arrangement(&self) -> Arrangement;
    /// Restores an arrangement, which may come from another method's picture. An arrangement of a
    /// different type is ignored.
    fn rearrange(&mut self, arrangement: &Arrangement);
}

/// The input and its text after an edit, `None` if the edit changes nothing, or the reason why the
/// edit is impossible.
pub type Edited = Result<Option<(Input, String)>, &'static str>;

/// [`Editing`](super::Editing) as a trait object. Every `Editing` implements it automatically.
pub trait AnyEditing: Sync {
    /// Applies an edit to one case of `input`, whose current text is `text`. Returns the new input
    /// and text, `None` if nothing changes, or the reason why the edit is impossible.
    fn edited<'a>(
        &self,
        input: &'a Input,
        text: &'a str,
        case: usize,
        edit: Edit,
    ) -> BoxFuture<'a, Edited>;
}

/// [`Lessons`](super::Lessons) as a trait object. Every `Lessons` implements it automatically.
pub trait AnyLessons: Sync {
    /// The lesson's chapters, in order.
    fn chapters(&self) -> Vec<AnyChapter>;
    /// A part's task for the first case of `input`, or `None` if the part has no task on the
    /// picture.
    fn task(&self, index: PartIndex, input: &Input) -> Option<Task>;
}

/// [`Roles`](super::Roles) as a trait object. Every `Roles` implements it automatically. A run must
/// come from the default method.
pub trait AnyRoles: Sync {
    /// The roles, the most informative first.
    fn all(&self) -> &'static [VariableRole];
    /// See [`Roles::ground`](super::Roles::ground).
    fn ground(&self, run: &dyn Run) -> Ground;
    /// See [`Roles::right_value`](super::Roles::right_value).
    fn right_value(&self, run: &dyn Run, role: &str, step: usize) -> Option<RoleValue>;
}

/// [`Diagnostics`](super::Diagnostics) as a trait object. Every `Diagnostics` implements it
/// automatically. Cases are counted from 0.
pub trait AnyDiagnostics: AnyPuzzle {
    /// The judge's input and answer formats, and the starter programs.
    fn contest(&self) -> &'static Contest;
    /// The puzzle's readings and known mistakes.
    fn variants(&self) -> Vec<&'static Rule>;

    /// Checks that an input is small enough to be simulated with alternative rules.
    fn admits_other_rules(&self, input: &dyn AnyInput) -> Result<(), RuleError>;
    /// A case's output line under `rules`.
    fn answer_by<'a>(
        &self,
        input: &'a dyn AnyInput,
        case: usize,
        rules: &Rules,
    ) -> BoxFuture<'a, String>;
    /// Simulates a case with `rules`.
    fn run_by<'a>(
        &self,
        input: &'a dyn AnyInput,
        case: usize,
        rules: &Rules,
    ) -> BoxFuture<'a, Rc<dyn Run>>;
    /// Simulates the case of `run` again with `rules`. `run` must come from the default method.
    fn rerun<'a>(&self, run: &'a dyn Run, rules: &Rules) -> BoxFuture<'a, Rc<dyn Run>>;
    /// Views a run as the reference that other runs are compared with. `run` must come from the
    /// default method.
    fn reference(&self, run: Rc<dyn Run>) -> Rc<dyn Reference>;

    /// A random file of about the given size, which is first clamped to [`Contest::sizes`].
    fn random(&self, rng: &mut Rng, size: u32) -> Input;
    /// A file of one case: see [`Diagnostics::challenge`](super::Diagnostics::challenge).
    fn challenge(&self, rng: &mut Rng, rules: &Rules) -> Input;
    /// Joins the cases of several files into one file.
    fn concatenate(&self, files: &[Input]) -> Input;
    /// See [`Diagnostics::mutants`](super::Diagnostics::mutants).
    fn mutants<'a>(&self, input: &'a Input, case: usize, rules: &Rules) -> Mutants<'a>;

    /// The contest's time limit and input sizes.
    fn limits(&self) -> &'static Limits;
    /// The properties by which a report describes failing cases.
    fn facts(&self) -> Vec<&'static Fact>;
    /// The ways in which a case can be large.
    fn measures(&self) -> Vec<&'static Measure>;
    /// The kinds of input on which programs are timed.
    fn worst_cases(&self) -> Vec<&'static WorstCase>;

    /// Whether each of [`Self::facts`] holds for a case. `judged` is the rules that count as
    /// correct, and `answer` holds the tokens that the user's program printed, if any.
    fn facts_of(&self, input: &Input, case: usize, judged: &Rules, answer: &[String]) -> Vec<bool>;
    /// Each misreading's description, with a file that holds the case as it is misread.
    fn misread(&self, input: &Input, case: usize) -> Vec<(&'static str, Input)>;
    /// See [`Diagnostics::error_direction`](super::Diagnostics::error_direction). Here the answers
    /// may be in any letter case.
    fn error_direction(
        &self,
        input: &Input,
        case: usize,
        right: &str,
        wrong: &str,
    ) -> Option<ErrorDirection>;
    /// A case's size by each of [`Self::measures`].
    fn sizes_of(&self, input: &Input, case: usize) -> Vec<usize>;
    /// Whether a contestant's program has to cope with the case.
    fn is_in_range(&self, input: &Input, case: usize) -> bool;
    /// Builds the worst case with this name, if there is one. `size` is first clamped to
    /// [`Limits::worst_case_sizes`].
    fn worst_case(&self, name: &str, size: u32) -> Option<Input>;
    /// Candidates for shrinking: files with one case removed, then files with one case simplified.
    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a>;
}

impl dyn AnyDiagnostics + '_ {
    /// Simulates a case with `rules`, as the reference that other runs are compared with.
    pub async fn reference_run(
        &self,
        input: &Input,
        case: usize,
        rules: &Rules,
    ) -> Rc<dyn Reference> {
        self.reference(input.run_in_slices(case, rules).await)
    }
}
