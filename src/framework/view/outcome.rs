//! The result of a gesture, a key or a control.

/// A picture's response to the user's action: an outcome, or a message that says why the action is
/// refused.
pub type Response<Edit> = Result<Outcome<Edit>, String>;

/// What the page must do for a picture.
pub enum Outcome<Edit> {
    /// Nothing more needs doing.
    Done,
    /// Apply this edit to the input.
    Edit(Edit),
    /// Apply this edit to the input, and then show the next step.
    Advance(Edit),
    /// Show the previous step.
    StepBack,
    /// The picture's [arrangement](crate::framework::Tools::Arrangement) has changed.
    Rearranged,
    /// The picture now shows a different world, so the camera must be reset.
    Reframed,
}

impl<Edit> Outcome<Edit> {
    pub(crate) fn map<Other>(self, convert: impl FnOnce(Edit) -> Other) -> Outcome<Other> {
        match self {
            Self::Done => Outcome::Done,
            Self::Edit(edit) => Outcome::Edit(convert(edit)),
            Self::Advance(edit) => Outcome::Advance(convert(edit)),
            Self::StepBack => Outcome::StepBack,
            Self::Rearranged => Outcome::Rearranged,
            Self::Reframed => Outcome::Reframed,
        }
    }
}
