//! The framework's traits as objects. The page and the command use only these, so they are written
//! for no puzzle in particular. A puzzle never implements them itself: each has a blanket
//! implementation beside the typed trait that it stands for.

use std::any::Any;
use std::rc::Rc;

#[cfg(feature = "erased-serde")]
use erased_serde::Serialize;
use fastrand::Rng;

use super::{
    About, Chapter, Contest, ErrorDirection, Fact, Gesture, Intent, Limits, Listings, Measure,
    Mutants, Picture, Reference, Response, Rule, RuleError, Rules, Story, Task, View, Widget,
    WorstCase,
};
use crate::input::InputError;
use crate::work::{BoxFuture, finish};

pub(super) const SAME_PUZZLE: &str =
    "inputs, runs, pictures and edits of different puzzles never meet";

/// Any [`Puzzle`](super::Puzzle).
pub trait AnyPuzzle: Sync {
    fn about(&self) -> &'static About;
    fn editing(&self) -> Option<&'static dyn AnyEditing>;
    fn diagnostics(&self) -> Option<&'static dyn AnyDiagnostics>;
    fn lessons(&self) -> Option<&'static dyn AnyLessons>;
    fn read_in_slices<'a>(&self, text: &'a str) -> BoxFuture<'a, Result<Input, InputError>>;

    fn read(&self, text: &str) -> Result<Input, InputError> {
        finish(self.read_in_slices(text))
    }

    /// Its readings and its known mistakes.
    fn rules(&self) -> Vec<&'static Rule> {
        self.diagnostics().map(AnyDiagnostics::variants).unwrap_or_default()
    }
}

/// The cases of one file.
pub type Input = Rc<dyn AnyInput>;

/// Cases are counted from 0 here.
pub trait AnyInput: Any {
    fn case_count(&self) -> usize;
    /// The judge's own format.
    fn print(&self) -> String;
    /// Whether the input is small enough for those rules.
    fn admits(&self, rules: &Rules) -> Result<(), RuleError>;
    fn answer_in_slices(&self, case: usize, rules: &Rules) -> BoxFuture<'_, String>;
    fn run_in_slices(&self, case: usize, rules: &Rules) -> BoxFuture<'_, Rc<dyn Run>>;
    /// The case by the method with that index, which is not the first. The error says why the case
    /// is too large for it.
    fn run_by_method(&self, case: usize, method: usize) -> Result<Rc<dyn Run>, String>;
    /// A file of just that case.
    fn only(&self, case: usize) -> Input;

    fn answer(&self, case: usize, rules: &Rules) -> String {
        finish(self.answer_in_slices(case, rules))
    }

    fn run(&self, case: usize, rules: &Rules) -> Rc<dyn Run> {
        finish(self.run_in_slices(case, rules))
    }

    /// The judge's output.
    fn output(&self, rules: &Rules) -> String {
        (0..self.case_count()).map(|case| self.answer(case, rules) + "\n").collect()
    }
}

/// Any [`Simulation`](super::Simulation).
pub trait Run: Story + Any {
    fn last_step(&self) -> usize;
    #[cfg(feature = "erased-serde")]
    fn frame_data(&self, step: usize) -> Option<Box<dyn Serialize + '_>>;
    /// The answer, the reason in words, and the data behind them.
    #[cfg(feature = "erased-serde")]
    fn verdict_data(&self) -> Box<dyn Serialize + '_>;
    fn picture(self: Rc<Self>) -> Box<dyn AnyPicture>;
    fn listings(&self) -> Option<&dyn Listings>;
    fn task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)>;
}

/// Any [`Tools::Edit`](super::Tools::Edit).
pub struct Edit(pub(super) Box<dyn Any>);

/// Any [`Tools::Arrangement`](super::Tools::Arrangement).
#[derive(Clone)]
pub struct Arrangement(pub(super) Rc<dyn Any>);

/// Any [`Tools`](super::Tools).
pub trait AnyPicture: Picture {
    fn follow(&mut self, run: Rc<dyn Run>);
    fn gesture(&mut self, gesture: Gesture, view: &View<'_>) -> Response<Edit>;
    fn intend(&mut self, intent: Intent, view: &View<'_>) -> Response<Edit>;
    fn widgets(&self, view: &View<'_>) -> Vec<Widget>;
    /// Presses the control with that id, or gives it a text, if it is on show.
    fn operate(&mut self, id: &str, text: &str, view: &View<'_>) -> Response<Edit>;
    fn arrangement(&self) -> Arrangement;
    /// The arrangement of another method's picture counts if it is of the same type.
    fn rearrange(&mut self, arrangement: &Arrangement);
}

/// An input and its text after an edit; `None` if the edit changes nothing.
pub type Edited = Result<Option<(Input, String)>, &'static str>;

/// Any [`Editing`](super::Editing).
pub trait AnyEditing: Sync {
    fn edited<'a>(
        &self,
        input: &'a Input,
        text: &'a str,
        case: usize,
        edit: Edit,
    ) -> BoxFuture<'a, Edited>;
}

/// Any [`Lessons`](super::Lessons).
pub trait AnyLessons: Sync {
    fn chapters(&self) -> Vec<&'static Chapter>;
    /// A chapter's task on the picture, for its input as that now is.
    fn task(&self, chapter: usize, input: &Input) -> Option<Task>;
}

/// Any [`Diagnostics`](super::Diagnostics). Cases are counted from 0.
pub trait AnyDiagnostics: AnyPuzzle {
    fn contest(&self) -> &'static Contest;
    fn variants(&self) -> Vec<&'static Rule>;

    /// Whether an input is small enough for other rules than the right ones.
    fn admits_other_rules(&self, input: &dyn AnyInput) -> Result<(), RuleError>;
    fn answer_by<'a>(
        &self,
        input: &'a dyn AnyInput,
        case: usize,
        rules: &Rules,
    ) -> BoxFuture<'a, String>;
    fn run_by<'a>(
        &self,
        input: &'a dyn AnyInput,
        case: usize,
        rules: &Rules,
    ) -> BoxFuture<'a, Rc<dyn Run>>;
    /// The case of a run by the first method, by other rules.
    fn rerun<'a>(&self, run: &'a dyn Run, rules: &Rules) -> BoxFuture<'a, Rc<dyn Run>>;
    /// A run by the first method, as the measure of other runs.
    fn reference(&self, run: Rc<dyn Run>) -> Rc<dyn Reference>;

    /// A file of about that size, which is first brought into the contest's range.
    fn random(&self, rng: &mut Rng, size: u32) -> Input;
    /// A file of one case: see [`Diagnostics::challenge`](super::Diagnostics::challenge).
    fn challenge(&self, rng: &mut Rng, rules: &Rules) -> Input;
    /// One file with the cases of several.
    fn file_of(&self, files: &[Input]) -> Input;
    fn mutants<'a>(&self, input: &'a Input, case: usize, rules: &Rules) -> Mutants<'a>;

    fn limits(&self) -> &'static Limits;
    fn facts(&self) -> Vec<&'static Fact>;
    fn measures(&self) -> Vec<&'static Measure>;
    fn worst_cases(&self) -> Vec<&'static WorstCase>;

    /// Whether each of the facts holds.
    fn facts_of(&self, input: &Input, case: usize, judged: &Rules, answer: &[String]) -> Vec<bool>;
    /// Each misreading's words, with a file of the case as it is then taken.
    fn misread(&self, input: &Input, case: usize) -> Vec<(&'static str, Input)>;
    fn error_direction(
        &self,
        input: &Input,
        case: usize,
        right: &str,
        wrong: &str,
    ) -> Option<ErrorDirection>;
    /// The case by each of the measures.
    fn sizes_of(&self, input: &Input, case: usize) -> Vec<usize>;
    fn is_in_range(&self, input: &Input, case: usize) -> bool;
    /// The shape of that name, at a size that is first brought within the limits.
    fn worst_case(&self, name: &str, size: u32) -> Option<Input>;
    /// Files with one case less, then files with one case simpler.
    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a>;
}

impl dyn AnyDiagnostics + '_ {
    /// A case by some rules, as the measure of other runs.
    pub async fn reference_run(
        &self,
        input: &Input,
        case: usize,
        rules: &Rules,
    ) -> Rc<dyn Reference> {
        self.reference(input.run_in_slices(case, rules).await)
    }
}
