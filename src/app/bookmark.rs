//! Where the user was in a text, so that undo or the end of a lesson can return there.

use super::analysis::selection::Selection;
use crate::framework::Arrangement;

#[derive(Clone)]
pub struct Bookmark {
    pub selection: Selection,
    pub step: usize,
    pub arrangement: Arrangement,
    /// The picture's views and tools. Saved when a lesson opens, and `None` for undo, which leaves
    /// them unchanged.
    pub settings: Option<Vec<(&'static str, String)>>,
}
