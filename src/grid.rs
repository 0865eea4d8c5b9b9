//! Cells and directions, for the puzzles that are played on a grid.

use std::fmt;

use serde::Serialize;

/// A cell of a grid, counted as its puzzle counts: from 1 in `devils`, from 0 in `hamelin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    /// Rows run from the top down.
    pub row: u32,
    /// Columns run from left to right.
    pub column: u32,
}

impl Cell {
    /// The cell at the given row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// How many king's moves apart two cells are.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// One of the four ways to face on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    pub(crate) const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after `quarters` quarter turns clockwise.
    pub(crate) fn turned(self, quarters: u8) -> Self {
        Self::CLOCKWISE[usize::from((self as u8).wrapping_add(quarters) % 4)]
    }

    /// What one step adds to the row and to the column.
    pub(crate) fn delta(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "right", "down", "left"][*self as usize])
    }
}
