//! The city, and how the path's letters turn Donovan in it.

use std::sync::Arc;

use crate::bits::Bits;
use crate::grid::{Cell, Direction};

pub const MAX_MOVES: usize = 20_000_000;
pub const MAX_CELLS: u64 = 25_000_000;
pub const FIRST_HEADING: Direction = Direction::Right;

/// A city with Donovan's start and path, as [`parse`](crate::puzzles::hamelin::parse()) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) start: Cell,
    /// The letters `S`, `L` and `R`. They are shared, so that simulations and edits need not copy
    /// them.
    pub(crate) path: Arc<Vec<u8>>,
    pub(crate) city: City,
    /// The cells where a child waits at first, by [`City::index`].
    pub(crate) children: Bits,
}

impl Case {
    pub(crate) fn has_child(&self, cell: Cell) -> bool {
        self.children.contains(self.city.index(cell))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct City {
    pub rows: u32,
    pub columns: u32,
}

impl City {
    pub fn cells(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    pub fn index(self, cell: Cell) -> usize {
        (cell.row * self.columns + cell.column) as usize
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as u32 / self.columns, index as u32 % self.columns)
    }
}

/// The clockwise quarter turns that a letter of the path makes.
pub fn quarter_turns(letter: u8) -> u8 {
    // In ASCII, S, R and L end in the bits 11, 10 and 00.
    !letter % 4
}

pub fn turned(heading: Direction, letter: u8) -> Direction {
    heading.turned(quarter_turns(letter))
}

/// The letter that turns one heading into another; no letter reverses him.
pub fn letter_between(from: Direction, to: Direction) -> Option<u8> {
    [b'S', b'L', b'R'].into_iter().find(|&letter| turned(from, letter) == to)
}
