//! What comes of a gesture, a key or a control.

/// What a picture makes of something, or why it refuses.
pub type Response<Edit> = Result<Outcome<Edit>, String>;

/// What the page must do for a picture.
pub enum Outcome<Edit> {
    /// Nothing.
    Done,
    /// The input is to change.
    Edit(Edit),
    /// The input is to change, and then the next step is to show.
    Advance(Edit),
    /// The step before is to show.
    StepBack,
    /// Its arrangement has changed.
    Rearranged,
    /// It shows another world, so the camera starts afresh.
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
