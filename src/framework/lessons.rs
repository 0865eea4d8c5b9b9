//! The capability of teaching a puzzle in chapters.

use super::puzzle::Cases;
use super::{AnyLessons, Chapter, Input, Puzzle, Task};

/// A puzzle with a lesson.
///
/// Implement it on the puzzle's unit struct, and set [`Puzzle::LESSONS`]. A lesson is data, so the
/// puzzle needs no user interface for it: the page shows the chapters and collects and draws the
/// user's taps, and the puzzle only judges them.
pub trait Lessons: Puzzle {
    /// What a chapter asks the user to do, usually an enum. [`Self::task`] turns it into a task.
    type Goal: 'static;

    /// The chapters, of which there must be at least one, each with the goal of its task on the
    /// picture. The goal is `None` if the task is done in My program.
    const CHAPTERS: &'static [(Chapter, Option<Self::Goal>)];

    /// Builds the task for a goal. `case` is the chapter's case, with any edits by the user.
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
