//! A chapter of a puzzle's lesson.

/// One chapter: a text, an input to look at, and a task.
#[derive(Debug)]
pub struct Chapter {
    /// The chapter's heading.
    pub title: &'static str,
    /// The chapter's text. Words between backticks are shown as code, here and in the hints.
    pub paragraphs: &'static [&'static str],
    /// The input that the chapter puts on the stage.
    pub input: &'static str,
    /// The id of the method whose steps are shown, or `None` for the default method.
    pub method: Option<&'static str>,
    /// The step at which the chapter opens.
    pub opening_step: usize,
    /// The last step that the user may see: first while the task is unsolved, then once it is
    /// solved.
    pub max_steps: [usize; 2],
    /// The panel that accompanies the chapter.
    pub side_panel: SidePanel,
    /// The instruction for the chapter's task.
    pub task: &'static str,
    /// Hints for the task. Each gives away more than the one before.
    pub hints: &'static [&'static str],
    /// The conclusion, shown once the task is solved.
    pub conclusion: &'static str,
}

/// The panel that is shown beside the stage in addition to the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanel {
    /// No additional panel.
    Nothing,
    /// The source code of the method's solution, highlighted at each step.
    Code,
    /// My program. The chapter's task is to write a program that passes the test.
    Program,
}

impl Chapter {
    /// A value for [`Self::max_steps`] that hides no step.
    pub const END: usize = usize::MAX;

    /// Default values, for use as `Chapter { title, ..Chapter::PLAIN }`.
    pub const PLAIN: Self = Self {
        title: "",
        paragraphs: &[],
        input: "",
        method: None,
        opening_step: 0,
        max_steps: [Self::END; 2],
        side_panel: SidePanel::Nothing,
        task: "",
        hints: &[],
        conclusion: "",
    };
}
