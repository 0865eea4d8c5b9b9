//! The capability of teaching a puzzle in chapters.

use super::puzzle::Cases;
use super::{AnyChapter, AnyLessons, Chapter, Input, PartIndex, Puzzle, Task};

/// A puzzle with a lesson.
///
/// Implement it on the puzzle's unit struct, and set [`Puzzle::LESSONS`]. A lesson is data, so the
/// puzzle needs no user interface for it: the page shows the chapters and collects and draws the
/// user's taps, and the puzzle only judges them. A tap lands on a region that the picture has
/// registered with [`Scene::hit`](crate::scene::Scene::hit).
pub trait Lessons: Puzzle {
    /// What a part of a chapter asks the user to do, usually an enum. [`Self::task`] turns it
    /// into a task.
    type Goal: 'static;

    /// The chapters, of which there must be at least one.
    const CHAPTERS: &'static [Chapter<Self::Goal>];

    /// Builds the task for a goal. `case` is the part's case, with any edits by the user.
    fn task(goal: &Self::Goal, case: &Self::Case) -> Task;
}

impl<P: Lessons> AnyLessons for P {
    fn chapters(&self) -> Vec<AnyChapter> {
        let erased = |chapter: &Chapter<P::Goal>| AnyChapter {
            title: chapter.title,
            parts: chapter.parts.iter().map(|(part, _)| part).collect(),
        };
        P::CHAPTERS.iter().map(erased).collect()
    }

    fn task(&self, index: PartIndex, input: &Input) -> Option<Task> {
        let (_, goal) = &P::CHAPTERS[index.chapter].parts[index.part];
        Some(P::task(goal.as_ref()?, &Cases::<P>::of(input).0[0]))
    }
}
