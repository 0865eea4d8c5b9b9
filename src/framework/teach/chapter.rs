//! The chapters of a puzzle's lesson, and their parts.

/// A chapter, which teaches one subject. Links and stored progress refer to it by its number, so a
/// released chapter keeps its place. To teach more, give it another part.
pub struct Chapter<Goal: 'static> {
    /// The chapter's heading.
    pub title: &'static str,
    /// The parts, of which there must be at least one, each with the goal of its task on the
    /// picture. The goal is `None` if the task is done in the editor.
    pub parts: &'static [(Part, Option<Goal>)],
}

/// A [`Chapter`] without its goals, whose type differs from puzzle to puzzle.
pub struct AnyChapter {
    /// The chapter's heading.
    pub title: &'static str,
    /// The chapter's parts, in order.
    pub parts: Vec<&'static Part>,
}

impl AnyChapter {
    /// The conclusion of the last part.
    pub fn conclusion(&self) -> &'static str {
        self.parts.last().map_or("", |part| part.conclusion)
    }
}

/// The place of a part in its lesson. Both numbers count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartIndex {
    /// The chapter's index in the lesson.
    pub chapter: usize,
    /// The part's index in the chapter.
    pub part: usize,
}

impl PartIndex {
    /// The first part of a chapter.
    pub fn first_of(chapter: usize) -> Self {
        Self { chapter, part: 0 }
    }
}

/// One screen of a lesson: a text, an input to look at, and a task.
#[derive(Debug)]
pub struct Part {
    /// The part's heading. It is empty in a chapter of one part.
    pub title: &'static str,
    /// The part's text. Words between backticks are shown as code, here and in the hints.
    pub paragraphs: &'static [&'static str],
    /// The input that the part puts on the stage.
    pub input: &'static str,
    /// The id of the method whose steps are shown, or `None` for the default method.
    pub method: Option<&'static str>,
    /// The step at which the part opens.
    pub opening_step: usize,
    /// The last step that the user may see while the task is unsolved.
    pub max_step_unsolved: usize,
    /// The last step that the user may see once the task is solved.
    pub max_step_solved: usize,
    /// How many sentences of each step's narration are shown, or `None` for all. It keeps back
    /// words that a later part explains.
    pub narration_sentences: Option<usize>,
    /// The panel that accompanies the part.
    pub side_panel: SidePanel,
    /// The instruction for the part's task.
    pub task: &'static str,
    /// Hints for the task. Each gives away more than the one before.
    pub hints: &'static [&'static str],
    /// The conclusion, shown once the task is solved. That of a chapter's last part must be clear
    /// by itself, since it is also listed beside the editor.
    pub conclusion: &'static str,
}

/// The panel that is shown beside the stage in addition to the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanel {
    /// No additional panel.
    Nothing,
    /// The source code of the method's solution, highlighted at each step.
    Code,
    /// My program. The part's task is to write a program that passes the test.
    Program,
}

impl Part {
    /// A limit on the steps that hides none of them.
    pub const END: usize = usize::MAX;

    /// Default values, for use as `Part { task, ..Part::PLAIN }`.
    pub const PLAIN: Self = Self {
        title: "",
        paragraphs: &[],
        input: "",
        method: None,
        opening_step: 0,
        max_step_unsolved: Self::END,
        max_step_solved: Self::END,
        narration_sentences: None,
        side_panel: SidePanel::Nothing,
        task: "",
        hints: &[],
        conclusion: "",
    };

    /// The last step that the user may see.
    pub fn max_step(&self, is_solved: bool) -> usize {
        if is_solved { self.max_step_solved } else { self.max_step_unsolved }
    }

    /// Whether solving the task opens further steps.
    pub fn holds_steps_back(&self) -> bool {
        self.max_step_unsolved < self.max_step_solved
    }
}
