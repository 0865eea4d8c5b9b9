//! The board's geometry: closed forms for each piece's position in any second.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::grid::{Cell, Direction};

pub const SIZES: RangeInclusive<u32> = 3..=1_000_000;

/// One board with its four pieces, as [`parse`](crate::puzzles::devils::parse()) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) size: u32,
    pub(crate) angel: Cell,
    pub(crate) ogre: Cell,
    pub(crate) xill: Cell,
    pub(crate) zahhak: Cell,
}

impl Case {
    pub(crate) fn new(size: u32, [angel, ogre, xill, zahhak]: [Cell; 4]) -> Self {
        Self { size, angel, ogre, xill, zahhak }
    }

    /// The cells of the four pieces, in the order of the input.
    pub(crate) fn pieces(&self) -> [Cell; 4] {
        [self.angel, self.ogre, self.xill, self.zahhak]
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        [cell.row, cell.column].iter().all(|line| (1..=self.size).contains(line))
    }

    /// On how many borders a cell lies: the angel starts on exactly one.
    pub(crate) fn borders_at(size: u32, cell: Cell) -> usize {
        [cell.row, cell.column].into_iter().filter(|&line| line == 1 || line == size).count()
    }

    pub(crate) fn heading(&self) -> Direction {
        match self.angel {
            Cell { row: 1, .. } => Direction::Down,
            Cell { column: 1, .. } => Direction::Right,
            Cell { row, .. } if row == self.size => Direction::Up,
            _ => Direction::Left,
        }
    }

    /// The angel's cell in a second, from 1.
    pub(crate) fn angel_at(&self, second: u32) -> Cell {
        match self.heading() {
            Direction::Down => Cell { row: second, ..self.angel },
            Direction::Up => Cell { row: self.size + 1 - second, ..self.angel },
            Direction::Right => Cell { column: second, ..self.angel },
            Direction::Left => Cell { column: self.size + 1 - second, ..self.angel },
        }
    }

    /// The second in which the angel is level with a cell.
    pub(crate) fn second_beside(&self, cell: Cell) -> u32 {
        1 + if self.walks_a_column() {
            cell.row.abs_diff(self.angel.row)
        } else {
            cell.column.abs_diff(self.angel.column)
        }
    }

    pub(crate) fn distance_from_lane(&self, cell: Cell) -> u32 {
        if self.walks_a_column() {
            cell.column.abs_diff(self.angel.column)
        } else {
            cell.row.abs_diff(self.angel.row)
        }
    }

    /// Zahhak's cell after up to N moves: vertical ones first, each axis mirrored at its wall.
    pub(crate) fn zahhak_after(&self, moves: u32) -> Cell {
        let mirrored = |line: u32| line.min(2 * self.size - line);
        let Cell { row, column } = self.zahhak;
        Cell::new(mirrored(row + moves.div_ceil(2)), mirrored(column + moves / 2))
    }

    /// The moves with which Zahhak turns at the bottom wall and at the right wall.
    pub(crate) fn bounces(&self) -> [u32; 2] {
        let Cell { row, column } = self.zahhak;
        [2 * (self.size - row) + 1, 2 * (self.size - column) + 2]
    }

    /// After how many moves Zahhak is in a row: twice on his way down and twice on his way back. A
    /// count that cannot happen is above N.
    pub(crate) fn moves_in_row(&self, row: u32) -> [u32; 4] {
        let [out, back] = self.steps_to(self.zahhak.row, row);
        [(2 * out).saturating_sub(1), 2 * out, (2 * back).saturating_sub(1), 2 * back]
    }

    /// After how many moves Zahhak is in the angel's lane, in the form of `moves_in_row`.
    pub(crate) fn moves_in_lane(&self) -> [u32; 4] {
        if !self.walks_a_column() {
            return self.moves_in_row(self.angel.row);
        }
        let [out, back] = self.steps_to(self.zahhak.column, self.angel.column);
        [2 * out, 2 * out + 1, 2 * back, 2 * back + 1]
    }

    fn steps_to(&self, start: u32, line: u32) -> [u32; 2] {
        let back = 2 * self.size - start - line;
        [line.checked_sub(start).unwrap_or(back), back]
    }

    fn walks_a_column(&self) -> bool {
        self.angel.row == 1 || self.angel.row == self.size
    }
}

pub fn is_dark(cell: Cell) -> bool {
    (cell.row + cell.column) % 2 == 1
}

/// The cells that the ogre covers in one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Breath {
    /// None, not even his own.
    Rest,
    /// His own cell.
    Narrow,
    /// His own cell and the eight around it.
    Wide,
    /// Only the eight around him, under the reading `ogre-ring-only`.
    Ring,
}

impl Breath {
    pub(crate) fn in_second(second: u32) -> Self {
        [Self::Rest, Self::Narrow, Self::Wide, Self::Narrow][second as usize % 4]
    }

    pub(crate) fn reaches(self, distance: u32) -> bool {
        match self {
            Self::Rest => false,
            Self::Narrow => distance == 0,
            Self::Wide => distance <= 1,
            Self::Ring => distance == 1,
        }
    }
}

/// The starts in one column (top, bottom) and in the row of the same number (left, right).
pub fn starts_on_line(size: u32, line: u32) -> [Cell; 4] {
    [Cell::new(1, line), Cell::new(size, line), Cell::new(line, 1), Cell::new(line, size)]
}

pub fn nearest_start(size: u32, cell: Cell) -> Cell {
    let row = cell.row.clamp(2, size - 1);
    let column = cell.column.clamp(2, size - 1);
    let starts =
        [Cell::new(1, column), Cell::new(size, column), Cell::new(row, 1), Cell::new(row, size)];
    let steps = |start: &Cell| start.row.abs_diff(cell.row) + start.column.abs_diff(cell.column);
    starts.into_iter().min_by_key(steps).unwrap_or(cell)
}

/// The case on a board of another size. The devils stay where they are if they can, and the angel
/// stays on her side.
pub fn resized(case: Case, size: u32) -> Case {
    let inside = |cell: Cell| Cell::new(cell.row.min(size), cell.column.min(size));
    let on_side = |line: u32| if line == case.size { size } else { line.min(size - 1) };
    let angel = Cell::new(on_side(case.angel.row), on_side(case.angel.column));
    Case { angel, ..Case::new(size, case.pieces().map(inside)) }
}
