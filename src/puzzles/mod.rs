//! The puzzles. A new one is a folder like the others, and its name in the list below.

use std::rc::Rc;

use crate::input::InputError;
use crate::puzzle::{AnyPuzzle, AnyTeachable, AnyTestable, Input, Rules, Run};
use crate::words::{listed, quoted};
use crate::work::finish;

pub mod angel_demon;
pub mod devils;
mod halving;
pub mod hamelin;

macro_rules! puzzles {
    ($($name:ident),*) => {
        /// In the order of the page's tabs.
        pub const ALL: &[&dyn AnyPuzzle] = &[$(&$name::Puzzle),*];
        const TESTABLE: &[&dyn AnyTestable] = &[$(&$name::Puzzle),*];
        const TEACHABLE: &[&dyn AnyTeachable] = &[$(&$name::Puzzle),*];
        /// The TypeScript declarations of every puzzle's frames and evidence.
        pub const TYPESCRIPT: &str = concat!($(include_str!(concat!(stringify!($name), "/types.d.ts")), "\n"),*);
    };
}

puzzles![devils, hamelin, angel_demon];

/// The puzzle with that id, or a message that lists the ids.
pub fn find(id: &str) -> Result<&'static dyn AnyPuzzle, String> {
    ALL.iter().copied().find(|puzzle| puzzle.about().id == id).ok_or_else(|| {
        format!(
            "there is no puzzle {}; there are {}",
            quoted(id),
            listed(ALL.iter().map(|puzzle| puzzle.about().id))
        )
    })
}

/// The same puzzle, with what testing a program needs. Only those who call this link that.
pub fn testable(puzzle: &dyn AnyPuzzle) -> &'static dyn AnyTestable {
    let is_it = |other: &&dyn AnyTestable| other.about().id == puzzle.about().id;
    TESTABLE.iter().copied().find(is_it).expect("both lists hold every puzzle")
}

/// The same puzzle, with what teaching it needs.
pub fn teachable(puzzle: &dyn AnyPuzzle) -> &'static dyn AnyTeachable {
    let is_it = |other: &&dyn AnyTeachable| other.about().id == puzzle.about().id;
    TEACHABLE.iter().copied().find(is_it).expect("both lists hold every puzzle")
}

/// One case by the method with that id, or by the default one. Only those who call this link the
/// other methods.
pub fn run(
    puzzle: &dyn AnyPuzzle,
    input: &Input,
    case: usize,
    rules: &Rules,
    method: Option<&str>,
) -> Result<Rc<dyn Run>, String> {
    let about = puzzle.about();
    match method.map_or(Ok(0), |id| about.method_index(id, rules))? {
        0 => Ok(input.run(case, rules)),
        index => Ok(teachable(puzzle).by_method(input, case, &about.methods[index])?),
    }
}

/// Reads a user's text. If it is refused and another puzzle reads it, the error says that instead.
pub async fn read_in_slices(puzzle: &dyn AnyPuzzle, text: &str) -> Result<Input, InputError> {
    let error = match puzzle.read_in_slices(text).await {
        Ok(input) => return Ok(input),
        Err(error) => error,
    };
    let chosen = puzzle.about();
    for other in ALL.iter().filter(|other| other.about().id != chosen.id) {
        if other.read_in_slices(text).await.is_ok() {
            let (id, title) = (other.about().id, other.about().title);
            let cause = format!("this is an input of “{title}” ({id}), not of “{}”", chosen.title);
            return Err(InputError { belongs_to: Some(id), ..InputError::at_start(cause) });
        }
    }
    Err(error)
}

/// [`read_in_slices`], all at once.
pub fn read(puzzle: &dyn AnyPuzzle, text: &str) -> Result<Input, InputError> {
    finish(read_in_slices(puzzle, text))
}
