//! The state of an open lesson.

use crate::framework::{AnyChapter, Part, PartIndex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Opens the part that was open last.
    Resume,
    /// Opens the first part of a chapter afresh. Chapters count from 0.
    Open(usize),
    /// Opens a part afresh.
    OpenPart(PartIndex),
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
    chapters: Vec<AnyChapter>,
    index: PartIndex,
    hints_shown: usize,
    /// Whether the task has been done since the part was opened.
    is_solved: bool,
    has_shown_solution: bool,
}

impl Lesson {
    /// Opens a part. An index that is too large stands for the last chapter or part.
    pub fn new(chapters: Vec<AnyChapter>, index: PartIndex) -> Self {
        let chapter = index.chapter.min(chapters.len() - 1);
        let part = index.part.min(chapters[chapter].parts.len() - 1);
        Self {
            chapters,
            index: PartIndex { chapter, part },
            hints_shown: 0,
            is_solved: false,
            has_shown_solution: false,
        }
    }

    pub fn chapters(&self) -> &[AnyChapter] {
        &self.chapters
    }

    pub fn index(&self) -> PartIndex {
        self.index
    }

    pub fn chapter(&self) -> &AnyChapter {
        &self.chapters[self.index.chapter]
    }

    pub fn part(&self) -> &'static Part {
        self.chapter().parts[self.index.part]
    }

    /// The part after this one, unless the lesson ends here.
    pub fn next(&self) -> Option<PartIndex> {
        let chapter = self.index.chapter + 1;
        let [_, after] = self.neighbours();
        after.or((chapter < self.chapters.len()).then(|| PartIndex::first_of(chapter)))
    }

    /// The parts before and after this one in its chapter.
    pub fn neighbours(&self) -> [Option<PartIndex>; 2] {
        let PartIndex { chapter, part } = self.index;
        let after = Some(part + 1).filter(|&after| after < self.chapter().parts.len());
        [part.checked_sub(1), after].map(|part| Some(PartIndex { chapter, part: part? }))
    }

    /// The hints that the user has asked for.
    pub fn hints(&self) -> &'static [&'static str] {
        &self.part().hints[..self.hints_shown]
    }

    pub fn has_more_hints(&self) -> bool {
        self.hints_shown < self.part().hints.len()
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    pub fn has_shown_solution(&self) -> bool {
        self.has_shown_solution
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
