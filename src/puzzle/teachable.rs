//! What teaching a puzzle needs: its lesson, its listings and its other methods.

use std::any::Any;
use std::rc::Rc;

use super::erased::{Cases, SAME_PUZZLE};
use super::{About, Chapter, Coded, Input, Method, Puzzle, Run, Task, Tasked};

pub trait Teachable: Puzzle<Simulation: Taught> {
    /// What a chapter can ask for.
    type Goal: 'static;

    /// Each chapter with its goal on the picture. The last one's is in My program instead.
    const LESSON: &'static [(Chapter, Option<Self::Goal>)];

    fn task(goal: &Self::Goal, case: &Self::Case) -> Task;

    /// The case by one of the methods after the first, or why it is too large for that.
    fn by_method(_case: &Self::Case, method: &Method) -> Result<Rc<dyn Taught>, String> {
        unreachable!("{} has no simulation", method.id)
    }
}

/// A run that can be taught from.
pub trait Taught: Run + Coded + Tasked {}

impl<R: Run + Coded + Tasked> Taught for R {}

pub trait AnyTeachable: Sync {
    fn about(&self) -> &'static About;

    /// Such a method always goes by the right rules.
    fn by_method(
        &self,
        input: &Input,
        case: usize,
        method: &Method,
    ) -> Result<Rc<dyn Taught>, String>;

    fn chapters(&self) -> Vec<&'static Chapter>;

    /// A chapter's task on the picture, for its input as that now is.
    fn task(&self, chapter: usize, input: &Input) -> Option<Task>;

    /// The other side of a run by the first method.
    fn taught(&self, run: Rc<dyn Run>) -> Rc<dyn Taught>;
}

impl<P: Teachable> AnyTeachable for P {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn by_method(
        &self,
        input: &Input,
        case: usize,
        method: &Method,
    ) -> Result<Rc<dyn Taught>, String> {
        P::by_method(&Cases::<P>::of(input).0[case], method)
    }

    fn chapters(&self) -> Vec<&'static Chapter> {
        P::LESSON.iter().map(|(chapter, _)| chapter).collect()
    }

    fn task(&self, chapter: usize, input: &Input) -> Option<Task> {
        Some(P::task(P::LESSON[chapter].1.as_ref()?, &Cases::<P>::of(input).0[0]))
    }

    fn taught(&self, run: Rc<dyn Run>) -> Rc<dyn Taught> {
        (run as Rc<dyn Any>).downcast::<P::Simulation>().expect(SAME_PUZZLE)
    }
}
