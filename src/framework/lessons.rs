//! The capability of teaching a puzzle in chapters.

use super::puzzle::Cases;
use super::{AnyLessons, Chapter, Input, Puzzle, Task};

/// A puzzle with a lesson. A lesson is data: the page shows the chapters, takes the user's taps and
/// draws them, and the puzzle only judges.
///
/// The puzzle also sets [`Puzzle::LESSONS`].
pub trait Lessons: Puzzle {
    /// What a chapter can ask for.
    type Goal: 'static;

    /// At least one chapter, each with its goal on the picture. A chapter whose task is in
    /// My program has no such goal.
    const CHAPTERS: &'static [(Chapter, Option<Self::Goal>)];

    /// The task for a goal, on the chapter's case as that now is.
    fn task(goal: &Self::Goal, case: &Self::Case) -> Task;
}

impl<P: Lessons> AnyLessons for P {
    fn chapters(&self) -> Vec<&'static Chapter> {
        P::CHAPTERS.iter().map(|(chapter, _)| chapter).collect()
    }

    fn task(&self, chapter: usize, input: &Input) -> Option<Task> {
        Some(P::task(P::CHAPTERS[chapter].1.as_ref()?, &Cases::<P>::of(input).0[0]))
    }
}
