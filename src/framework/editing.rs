//! The capability of editing a case on the stage.

use super::erased::{Edited, SAME_PUZZLE};
use super::puzzle::Cases;
use super::{AnyEditing, Edit, Input, Puzzle, Simulation, Tools};
use crate::work::BoxFuture;

/// The edits that a puzzle's picture asks for.
pub type EditOf<P> = <<<P as Puzzle>::Simulation as Simulation>::Picture as Tools>::Edit;

/// A puzzle whose cases can be changed on the stage. Its [`Tools`] turn gestures into edits, and
/// this trait applies the edits. The page then prints the new input and records an undo step.
///
/// Implement it on the puzzle's unit struct, and set [`Puzzle::EDITING`]. An edit returns a new
/// case, so a picture never changes the input itself. [`Puzzle::parse`] must accept the new case
/// once it is printed.
#[allow(async_fn_in_trait, reason = "the futures stay on one thread")]
pub trait Editing: Puzzle {
    /// The case after an edit, which may be the same case, or why the edit is impossible.
    async fn edit(case: &Self::Case, edit: EditOf<Self>) -> Result<Self::Case, &'static str>;

    /// The input's new text after case `index` has changed. The default prints all cases afresh;
    /// override it to keep parts of the old text.
    async fn reprint(_text: &str, cases: &[Self::Case], _index: usize) -> String {
        Self::print(cases).await
    }
}

impl<P: Editing> AnyEditing for P {
    fn edited<'a>(
        &self,
        input: &'a Input,
        text: &'a str,
        case: usize,
        edit: Edit,
    ) -> BoxFuture<'a, Edited> {
        Box::pin(async move {
            let file = Cases::<P>::of(input);
            let edit = *edit.0.downcast_ref().expect(SAME_PUZZLE);
            let changed = P::edit(&file.0[case], edit).await?;
            if changed == file.0[case] {
                return Ok(None);
            }
            let cases = file.replacing(case, Some(changed));
            let text = P::reprint(text, &cases, case).await;
            Ok(Some((Cases::<P>::erased(cases), text)))
        })
    }
}
