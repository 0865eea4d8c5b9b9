//! The state of an open lesson, and the user's stored progress through its chapters.

use crate::framework::Chapter;
use crate::words::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Opens the chapter that was open last.
    Resume,
    /// Opens a chapter afresh, counted from 0.
    Open(usize),
    Hint,
    /// Shows the task's solution, once no hint is left.
    Solve,
    /// Submits the marked picks as the answer. Predict uses this too.
    Check,
    Leave,
    /// Declines the invitation to the lesson.
    Decline,
}

pub struct Lesson {
    chapters: Vec<&'static Chapter>,
    index: usize,
    hints_shown: usize,
    /// Whether the task has been done since the chapter was opened.
    is_solved: bool,
    has_shown_solution: bool,
}

impl Lesson {
    pub fn new(chapters: Vec<&'static Chapter>, index: usize) -> Self {
        Self {
            index: index.min(chapters.len() - 1),
            chapters,
            hints_shown: 0,
            is_solved: false,
            has_shown_solution: false,
        }
    }

    pub fn chapters(&self) -> &[&'static Chapter] {
        &self.chapters
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn chapter(&self) -> &'static Chapter {
        self.chapters[self.index]
    }

    /// The hints that the user has asked for.
    pub fn hints(&self) -> &'static [&'static str] {
        &self.chapter().hints[..self.hints_shown]
    }

    pub fn has_more_hints(&self) -> bool {
        self.hints_shown < self.chapter().hints.len()
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    pub fn has_shown_solution(&self) -> bool {
        self.has_shown_solution
    }

    /// The last step that may be seen now.
    pub fn max_step(&self) -> usize {
        self.chapter().max_steps[usize::from(self.is_solved)]
    }

    pub fn give_hint(&mut self) {
        self.hints_shown += usize::from(self.has_more_hints());
    }

    /// Marks the solution as shown if no hint is left, and returns whether it may be shown.
    pub fn grant_solution(&mut self) -> bool {
        self.has_shown_solution = !self.has_more_hints();
        self.has_shown_solution
    }

    pub fn note_solved(&mut self) {
        self.is_solved = true;
    }
}

/// The chapter that the user opened last, and the chapters completed. It is stored with chapters
/// counted from 1, as `at 3` and, on a second line, `done 1 2`.
#[derive(Default)]
pub struct LessonLog {
    latest: usize,
    done: Vec<usize>,
}

impl LessonLog {
    pub fn is_done(&self, index: usize) -> bool {
        self.done.contains(&index)
    }

    pub fn latest(&self) -> usize {
        self.latest
    }

    pub fn note_opened(&mut self, index: usize) {
        self.latest = index;
    }

    pub fn note_done(&mut self, index: usize) {
        self.done.extend((!self.is_done(index)).then_some(index));
    }

    /// Merges in a stored log, which another tab may have written.
    pub fn merge(&mut self, stored: &str) {
        for (name, numbers) in stored.lines().filter_map(|line| line.split_once(' ')) {
            for index in numbers.split(' ').filter_map(|n| n.parse::<usize>().ok()?.checked_sub(1))
            {
                match name {
                    "at" => self.note_opened(index),
                    "done" => self.note_done(index),
                    _ => {}
                }
            }
        }
    }

    pub fn text(&self) -> String {
        let done = joined(self.done.iter().map(|index| index + 1), " ");
        format!("at {}\ndone {done}", self.latest + 1)
    }
}
