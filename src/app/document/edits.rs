//! The queue of edits made on the stage, which are applied in order. On a large input each takes a
//! while, since the text has to be printed again.

use std::collections::VecDeque;

use super::text::Text;
use crate::framework::{AnyEditing, Edit, Input};
use crate::input::check_size_of;
use crate::work::SlicedWork;

/// The input and its text afterwards; `None` if nothing has changed.
type Edited = Result<Option<(Input, Text)>, String>;

/// Pending edits. `N` is the caller's data, which is returned with an edit's result.
pub struct Edits<N> {
    waiting: VecDeque<(usize, Edit, N)>,
    running: Option<(SlicedWork<Edited>, N)>,
}

impl<N> Default for Edits<N> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), running: None }
    }
}

impl<N> Edits<N> {
    pub fn push(&mut self, case: usize, edit: Edit, note: N) {
        self.waiting.push_back((case, edit, note));
    }

    pub fn is_pending(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    /// Does a slice of work on the next edit, and returns its result if it has finished.
    pub fn work(
        &mut self,
        puzzle: &'static dyn AnyEditing,
        input: &Input,
        text: &Text,
    ) -> Option<(Edited, N)> {
        let (mut sliced, note) = self.running.take().or_else(|| {
            let (case, edit, note) = self.waiting.pop_front()?;
            Some((SlicedWork::new(edited(puzzle, input.clone(), text.clone(), case, edit)), note))
        })?;
        sliced.advance();
        if let SlicedWork::Ready(result) = sliced {
            return Some((result, note));
        }
        self.running = Some((sliced, note));
        None
    }
}

async fn edited(
    puzzle: &dyn AnyEditing,
    input: Input,
    text: Text,
    case: usize,
    edit: Edit,
) -> Edited {
    let Some((input, text)) = puzzle.edited(&input, &text, case, edit).await? else {
        return Ok(None);
    };
    check_size_of("the edited input", text.len() as u64)
        .map_err(|error| format!("Not done: {}.", error.cause))?;
    Ok(Some((input, text.into())))
}
