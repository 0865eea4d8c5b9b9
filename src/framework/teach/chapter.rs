//! A chapter of a puzzle's lesson.

#[derive(Debug)]
pub struct Chapter {
    pub title: &'static str,
    /// Words between backticks are code, here and in the hints.
    pub paragraphs: &'static [&'static str],
    pub input: &'static str,
    /// The id of the method whose steps are shown; none for the default.
    pub method: Option<&'static str>,
    pub opening_step: usize,
    /// The last step that can be seen until the task is done, and the last one after that.
    pub max_steps: [usize; 2],
    pub aside: Aside,
    pub task: &'static str,
    /// Each gives away more than the one before.
    pub hints: &'static [&'static str],
    /// What the task has shown.
    pub moral: &'static str,
}

/// What stands beside the stage, other than the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Nothing,
    /// The method's solution, in step with the picture.
    Code,
    /// My program, in which the task is to pass the test.
    Program,
}

impl Chapter {
    /// As the last step that may be shown, it hides nothing.
    pub const END: usize = usize::MAX;

    /// What most chapters have in common.
    pub const PLAIN: Self = Self {
        title: "",
        paragraphs: &[],
        input: "",
        method: None,
        opening_step: 0,
        max_steps: [Self::END; 2],
        aside: Aside::Nothing,
        task: "",
        hints: &[],
        moral: "",
    };
}
