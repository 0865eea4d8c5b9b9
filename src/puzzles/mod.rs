//! The puzzles. A new one is a folder like the others, and its name in the list below.

use crate::puzzle::AnyPuzzle;
use crate::words::{listed, quoted};

pub mod angel_demon;
pub mod devils;
pub mod hamelin;

macro_rules! puzzles {
    ($($name:ident),*) => {
        /// In the order of the page's tabs.
        pub const ALL: &[&dyn AnyPuzzle] = &[$(&$name::Puzzle),*];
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
