//! The core: what every puzzle implements.

use std::any::Any;
use std::rc::Rc;

use super::erased::SAME_PUZZLE;
use super::{
    About, AnyDiagnostics, AnyEditing, AnyInput, AnyLessons, AnyPuzzle, AnyRoles, Input, Method,
    RuleError, Rules, Run, Simulation, Story,
};
use crate::input::InputError;
use crate::work::BoxFuture;

/// A puzzle: how to read, print and solve its cases. Implement it on a unit struct, and put the
/// struct into a [`Registry`](super::Registry).
///
/// The required items give the puzzle steps, narration, links, exports, and the commands `solve`
/// and `steps`. Each capability adds more. To add a capability, implement its trait and set the
/// constant of the same name to `Some(&Self)`. The constant is needed because generic code cannot
/// ask whether a type implements a trait.
///
/// Methods that can be slow are `async`, so that the page can run them in slices between frames.
/// They must never wait for I/O or a timer. A long loop must call [`spend`](super::spend), which is
/// where the work can be paused.
#[allow(async_fn_in_trait, reason = "the futures stay on one thread")]
pub trait Puzzle: Sync + 'static {
    /// One case of an input.
    type Case: Clone + PartialEq;
    /// The steps that solve a case.
    type Simulation: Simulation;

    /// The puzzle's texts and examples.
    const ABOUT: &'static About;

    /// See [`Editing`](super::Editing).
    const EDITING: Option<&'static dyn AnyEditing> = None;
    /// See [`Diagnostics`](super::Diagnostics).
    const DIAGNOSTICS: Option<&'static dyn AnyDiagnostics> = None;
    /// See [`Roles`](super::Roles).
    const ROLES: Option<&'static dyn AnyRoles> = None;
    /// See [`Lessons`](super::Lessons).
    const LESSONS: Option<&'static dyn AnyLessons> = None;

    /// Parses at least one case. `text` is whatever the user typed, so bad input must give an error
    /// and never a panic.
    async fn parse(text: &str) -> Result<Vec<Self::Case>, InputError>;

    /// The cases as a text that [`Self::parse`] reads back.
    async fn print(cases: &[Self::Case]) -> String;

    /// Solves a case step by step.
    async fn simulate(case: &Self::Case) -> Self::Simulation;

    /// A case's output line. A puzzle overrides this if it has a faster way than simulating.
    async fn solve(case: &Self::Case) -> String {
        Self::simulate(case).await.answer()
    }

    /// Solves a case by one of the [methods](About::methods) after the first. The error says why
    /// the case is too large for that method.
    fn simulate_method(_case: &Self::Case, method: &Method) -> Result<Rc<dyn Run>, String> {
        Err(format!("{} has no simulation", method.id))
    }
}

impl<P: Puzzle> AnyPuzzle for P {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn editing(&self) -> Option<&'static dyn AnyEditing> {
        P::EDITING
    }

    fn diagnostics(&self) -> Option<&'static dyn AnyDiagnostics> {
        P::DIAGNOSTICS
    }

    fn roles(&self) -> Option<&'static dyn AnyRoles> {
        P::ROLES
    }

    fn lessons(&self) -> Option<&'static dyn AnyLessons> {
        P::LESSONS
    }

    fn read_in_slices<'a>(&self, text: &'a str) -> BoxFuture<'a, Result<Input, InputError>> {
        Box::pin(async { P::parse(text).await.map(Cases::<P>::erased) })
    }
}

/// What an [`Input`] of the puzzle `P` holds.
pub(super) struct Cases<P: Puzzle>(pub Vec<P::Case>);

impl<P: Puzzle> Cases<P> {
    pub fn erased(cases: Vec<P::Case>) -> Input {
        Rc::new(Self(cases))
    }

    pub fn of(input: &Input) -> &Self {
        Self::of_any(&**input)
    }

    pub fn of_any(input: &dyn AnyInput) -> &Self {
        (input as &dyn Any).downcast_ref().expect(SAME_PUZZLE)
    }

    /// The cases with one of them replaced, or with `None` left out.
    pub fn replacing(&self, index: usize, case: Option<P::Case>) -> Vec<P::Case> {
        let before = self.0[..index].iter().cloned();
        before.chain(case).chain(self.0[index + 1..].iter().cloned()).collect()
    }

    /// What simulates those rules, unless they are the right ones.
    fn variant(rules: &Rules) -> Option<&'static dyn AnyDiagnostics> {
        P::DIAGNOSTICS.filter(|_| !rules.is_empty())
    }
}

impl<P: Puzzle> AnyInput for Cases<P> {
    fn case_count(&self) -> usize {
        self.0.len()
    }

    fn print(&self) -> String {
        crate::work::finish(P::print(&self.0))
    }

    fn admits(&self, rules: &Rules) -> Result<(), RuleError> {
        Self::variant(rules).map_or(Ok(()), |puzzle| puzzle.admits_other_rules(self))
    }

    fn answer_in_slices(&self, case: usize, rules: &Rules) -> BoxFuture<'_, String> {
        match Self::variant(rules) {
            Some(puzzle) => puzzle.answer_by(self, case, rules),
            None => Box::pin(P::solve(&self.0[case])),
        }
    }

    fn run_in_slices(&self, case: usize, rules: &Rules) -> BoxFuture<'_, Rc<dyn Run>> {
        match Self::variant(rules) {
            Some(puzzle) => puzzle.run_by(self, case, rules),
            None => Box::pin(async move { Rc::new(P::simulate(&self.0[case]).await) as _ }),
        }
    }

    fn run_by_method(&self, case: usize, method: usize) -> Result<Rc<dyn Run>, String> {
        P::simulate_method(&self.0[case], &P::ABOUT.methods[method])
    }

    fn only(&self, case: usize) -> Input {
        Self::erased(vec![self.0[case].clone()])
    }
}
