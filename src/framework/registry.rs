//! The puzzles that a page or a command offers.

use std::ops::Deref;
use std::rc::Rc;

use super::{AnyDiagnostics, AnyPuzzle, Input, Rules, Run};
use crate::input::InputError;
use crate::words::{listed, quoted};
use crate::work::finish;

/// At least one puzzle, in the order of the page's tabs.
#[derive(Clone, Copy)]
pub struct Registry(pub &'static [&'static dyn AnyPuzzle]);

impl Deref for Registry {
    type Target = [&'static dyn AnyPuzzle];

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl Registry {
    /// The index of the puzzle with this id.
    pub fn index_of(self, id: &str) -> Option<usize> {
        self.iter().position(|puzzle| puzzle.about().id == id)
    }

    /// The puzzle with that id, or a message that lists the ids.
    pub fn find(self, id: &str) -> Result<&'static dyn AnyPuzzle, String> {
        self.index_of(id).map(|index| self.0[index]).ok_or_else(|| {
            let ids = listed(self.iter().map(|puzzle| puzzle.about().id));
            format!("there is no puzzle {}; there are {ids}", quoted(id))
        })
    }

    /// Like [`Self::find`], but also fails if the puzzle cannot judge programs.
    pub fn find_diagnostics(self, id: &str) -> Result<&'static dyn AnyDiagnostics, String> {
        self.find(id)?.diagnostics().ok_or_else(|| format!("{id} cannot judge programs"))
    }

    /// The puzzles that can judge programs.
    pub fn diagnostics(self) -> impl Iterator<Item = &'static dyn AnyDiagnostics> {
        self.0.iter().filter_map(|puzzle| puzzle.diagnostics())
    }

    /// Parses the user's text as an input of `puzzle`. If `puzzle` refuses the text and another
    /// puzzle accepts it, the error names the other puzzle.
    pub async fn read_in_slices(
        self,
        puzzle: &dyn AnyPuzzle,
        text: &str,
    ) -> Result<Input, InputError> {
        let error = match puzzle.read_in_slices(text).await {
            Ok(input) => return Ok(input),
            Err(error) => error,
        };
        let chosen = puzzle.about();
        for other in self.iter().filter(|other| other.about().id != chosen.id) {
            if other.read_in_slices(text).await.is_ok() {
                let id = other.about().id;
                let title = other.about().title;
                let cause =
                    format!("this is an input of “{title}” ({id}), not of “{}”", chosen.title);
                return Err(InputError { belongs_to: Some(id), ..InputError::at_start(cause) });
            }
        }
        Err(error)
    }

    /// [`Self::read_in_slices`], without pausing.
    pub fn read(self, puzzle: &dyn AnyPuzzle, text: &str) -> Result<Input, InputError> {
        finish(self.read_in_slices(puzzle, text))
    }
}

impl dyn AnyPuzzle + '_ {
    /// Simulates one case by the method with the given id, or by the default method.
    pub fn run(
        &self,
        input: &Input,
        case: usize,
        rules: &Rules,
        method: Option<&str>,
    ) -> Result<Rc<dyn Run>, String> {
        match method.map_or(Ok(0), |id| self.about().method_index(id, rules))? {
            0 => Ok(input.run(case, rules)),
            index => input.run_by_method(case, index),
        }
    }
}
