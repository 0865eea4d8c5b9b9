//! Object-safe faces for puzzles, inputs, simulations and pictures. Types are hidden here, and
//! found again here, and nowhere else.

use std::any::Any;
use std::rc::Rc;

#[cfg(feature = "erased-serde")]
use erased_serde::Serialize;
use fastrand::Rng;

use super::{
    About, Lookalikes, Outcome, Picture, Puzzle, Reference, Response, Rule, RuleError, Rules,
    Simulation, Story, Tools, View, Widget,
};
use crate::input::InputError;
use crate::work::{Job, finish};

pub(super) const SAME_PUZZLE: &str =
    "inputs, runs, pictures and edits of different puzzles never meet";

pub trait AnyPuzzle: Sync {
    fn about(&self) -> &'static About;
    fn rules(&self) -> Vec<&'static Rule>;
    fn read_in_slices<'a>(&self, text: &'a str) -> Job<'a, Result<Input, InputError>>;
    /// A file of about that size, which is first brought into the contest's range.
    fn random(&self, rng: &mut Rng, size: u32) -> Input;
    /// A file of one case: see [`Puzzle::challenge`].
    fn challenge(&self, rng: &mut Rng, rules: &Rules) -> Input;
    /// One file with the cases of several.
    fn file_of(&self, files: &[Input]) -> Input;

    fn read(&self, text: &str) -> Result<Input, InputError> {
        finish(self.read_in_slices(text))
    }
}

impl<P: Puzzle> AnyPuzzle for P {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn rules(&self) -> Vec<&'static Rule> {
        P::known_rules()
    }

    fn read_in_slices<'a>(&self, text: &'a str) -> Job<'a, Result<Input, InputError>> {
        Box::pin(async { P::parse(text).await.map(Cases::<P>::erased) })
    }

    fn random(&self, rng: &mut Rng, size: u32) -> Input {
        let sizes = &P::ABOUT.sizes;
        Cases::<P>::erased(P::generate(rng, size.clamp(*sizes.start(), *sizes.end())))
    }

    fn challenge(&self, rng: &mut Rng, rules: &Rules) -> Input {
        Cases::<P>::erased(vec![P::challenge(rng, rules.hooks(P::VARIANTS))])
    }

    fn file_of(&self, files: &[Input]) -> Input {
        let mut cases = Vec::new();
        files.iter().for_each(|file| cases.extend_from_slice(&Cases::<P>::of(file).0));
        Cases::<P>::erased(cases)
    }
}

/// An input and its text after an edit; `None` if the edit changes nothing.
pub type Edited = Result<Option<(Input, String)>, &'static str>;

/// The cases of one file.
pub type Input = Rc<dyn AnyInput>;

/// Cases are counted from 0 here.
pub trait AnyInput: Any {
    fn case_count(&self) -> usize;
    /// The tokens in one case's answer.
    fn answer_width(&self) -> usize;
    /// The judge's own format.
    fn print(&self) -> String;
    /// Whether the input is small enough for those rules.
    fn admits(&self, rules: &Rules) -> Result<(), RuleError>;
    fn answer_in_slices(&self, case: usize, rules: &Rules) -> Job<'_, String>;
    fn run_in_slices(&self, case: usize, rules: &Rules) -> Job<'_, Rc<dyn Run>>;
    /// A file of just that case.
    fn only(&self, case: usize) -> Input;
    fn lookalikes(&self, case: usize, rules: &Rules) -> Lookalikes<'_>;
    fn edited<'a>(&'a self, text: &'a str, case: usize, edit: Edit) -> Job<'a, Edited>;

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

pub(super) struct Cases<P: Puzzle>(pub Vec<P::Case>);

impl<P: Puzzle> Cases<P> {
    pub fn erased(cases: Vec<P::Case>) -> Input {
        Rc::new(Self(cases))
    }

    pub fn of(input: &Input) -> &Self {
        (&**input as &dyn Any).downcast_ref().expect(SAME_PUZZLE)
    }

    pub fn replacing(&self, index: usize, case: Option<P::Case>) -> Vec<P::Case> {
        self.0[..index]
            .iter()
            .cloned()
            .chain(case)
            .chain(self.0[index + 1..].iter().cloned())
            .collect()
    }
}

impl<P: Puzzle> AnyInput for Cases<P> {
    fn case_count(&self) -> usize {
        self.0.len()
    }

    fn answer_width(&self) -> usize {
        P::ABOUT.common_answers[0].split(' ').count()
    }

    fn print(&self) -> String {
        finish(P::print(&self.0))
    }

    fn admits(&self, rules: &Rules) -> Result<(), RuleError> {
        if rules.is_empty() { Ok(()) } else { P::admit_other_rules(&self.0) }
    }

    fn answer_in_slices(&self, case: usize, rules: &Rules) -> Job<'_, String> {
        Box::pin(P::answer(&self.0[case], P::hooks(rules)))
    }

    fn run_in_slices(&self, case: usize, rules: &Rules) -> Job<'_, Rc<dyn Run>> {
        let simulation = P::simulate(&self.0[case], P::hooks(rules));
        Box::pin(async { Rc::new(simulation.await) as _ })
    }

    fn only(&self, case: usize) -> Input {
        Self::erased(vec![self.0[case].clone()])
    }

    fn lookalikes(&self, case: usize, rules: &Rules) -> Lookalikes<'_> {
        P::lookalikes(&self.0[case], rules.hooks(P::VARIANTS))
    }

    fn edited<'a>(&'a self, text: &'a str, case: usize, edit: Edit) -> Job<'a, Edited> {
        Box::pin(async move {
            let edit = *edit.0.downcast_ref().expect(SAME_PUZZLE);
            let changed = P::edit(&self.0[case], edit).await?;
            if changed == self.0[case] {
                return Ok(None);
            }
            let cases = self.replacing(case, Some(changed));
            let text = P::reprint(text, &cases, case).await;
            Ok(Some((Self::erased(cases), text)))
        })
    }
}

/// A simulation of any puzzle.
pub trait Run: Story + Reference + Any {
    /// The same case by other rules.
    fn rerun<'a>(&'a self, rules: &'a Rules) -> Job<'a, Rc<dyn Run>>;
    #[cfg(feature = "erased-serde")]
    fn frame_data(&self, step: usize) -> Option<Box<dyn Serialize + '_>>;
    /// The answer, the reason in words, and the data behind them.
    #[cfg(feature = "erased-serde")]
    fn verdict_data(&self) -> Box<dyn Serialize + '_>;
    fn picture(self: Rc<Self>) -> Box<dyn AnyPicture>;
}

impl<S: Simulation> Run for S {
    fn rerun<'a>(&'a self, rules: &'a Rules) -> Job<'a, Rc<dyn Run>> {
        Box::pin(async { Rc::new(self.by_rules(rules).await) as _ })
    }

    #[cfg(feature = "erased-serde")]
    fn frame_data(&self, step: usize) -> Option<Box<dyn Serialize + '_>> {
        Some(Box::new(self.frame(step)?))
    }

    #[cfg(feature = "erased-serde")]
    fn verdict_data(&self) -> Box<dyn Serialize + '_> {
        #[derive(serde::Serialize)]
        struct Verdict<'a> {
            answer: String,
            reason: String,
            #[serde(flatten)]
            evidence: Box<dyn Serialize + 'a>,
        }
        Box::new(Verdict {
            answer: self.answer(),
            reason: self.reason(),
            evidence: Box::new(self.evidence()),
        })
    }

    fn picture(self: Rc<Self>) -> Box<dyn AnyPicture> {
        Box::new(S::Picture::new(self))
    }
}

/// A [`Puzzle::Edit`].
pub struct Edit(Box<dyn Any>);

impl Outcome {
    pub fn edit(edit: impl Any) -> Self {
        Self::Edit(Edit(Box::new(edit)))
    }

    pub fn advance(edit: impl Any) -> Self {
        Self::Advance(Edit(Box::new(edit)))
    }
}

/// A [`Tools::Arrangement`].
#[derive(Clone)]
pub struct Arrangement(Rc<dyn Any>);

pub trait AnyPicture: Picture {
    fn follow(&mut self, run: Rc<dyn Run>);
    fn widgets(&self, view: &View<'_>) -> Vec<Widget>;
    /// Presses the control with that id, or gives it a text, if it is on show.
    fn operate(&mut self, id: &str, text: &str, view: &View<'_>) -> Response;
    fn arrangement(&self) -> Arrangement;
    /// That of another method's picture counts if it is of the same type.
    fn rearrange(&mut self, arrangement: &Arrangement);
}

impl<T: Tools<Simulation: 'static>> AnyPicture for T {
    fn follow(&mut self, run: Rc<dyn Run>) {
        Tools::follow(self, (run as Rc<dyn Any>).downcast().expect(SAME_PUZZLE));
    }

    fn widgets(&self, view: &View<'_>) -> Vec<Widget> {
        self.controls(view).into_iter().map(|control| control.widget).collect()
    }

    fn operate(&mut self, id: &str, text: &str, view: &View<'_>) -> Response {
        let mut controls = self.controls(view).into_iter();
        let control =
            controls.find(|control| control.widget.id == id && control.widget.is_usable());
        control.map_or(Ok(Outcome::Done), |control| (control.action)(self, text))
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement(Rc::new(Tools::arrangement(self)))
    }

    fn rearrange(&mut self, arrangement: &Arrangement) {
        if let Some(arrangement) = arrangement.0.downcast_ref() {
            Tools::rearrange(self, arrangement);
        }
    }
}
