//! Moving the pieces and resizing the board.

use super::board::Case;
use super::draw::board;
use super::pieces::Piece;
use crate::grid::Cell;
use crate::puzzle::Edit;
use crate::scene::{Target, cell_at};

pub fn apply(case: Case, edit: Edit) -> Case {
    match edit {
        Edit::Drag { grabbed: Target::Piece(index), to, .. } => {
            let cell = cell_at(to, board(case.size));
            match Piece::ALL[index] {
                Piece::Angel | Piece::AngelStart => {
                    Case { angel: nearest_start(case.size, cell), ..case }
                }
                Piece::Ogre => Case { ogre: cell, ..case },
                Piece::Xill => Case { xill: cell, ..case },
                Piece::Zahhak | Piece::ZahhakStart => Case { zahhak: cell, ..case },
            }
        }
        Edit::Tap(Target::Cell(cell)) => {
            let on_border =
                (Case::borders_at(case.size, cell) == 1 && case.contains(cell)).then_some(cell);
            Case { angel: case.start_at_mark(cell).or(on_border).unwrap_or(case.angel), ..case }
        }
        Edit::Set(_, size) => resized(case, size as u32),
        _ => case,
    }
}

/// The devils stay where they are if they can, and the angel stays on her side.
pub fn resized(case: Case, size: u32) -> Case {
    let inside = |cell: Cell| Cell::new(cell.row.min(size), cell.column.min(size));
    let on_side = |line: u32| if line == case.size { size } else { line.min(size - 1) };
    let angel = Cell::new(on_side(case.angel.row), on_side(case.angel.column));
    Case { angel, ..Case::new(size, case.pieces().map(inside)) }
}

pub fn nearest_start(size: u32, cell: Cell) -> Cell {
    let (row, column) = (cell.row.clamp(2, size - 1), cell.column.clamp(2, size - 1));
    let starts =
        [Cell::new(1, column), Cell::new(size, column), Cell::new(row, 1), Cell::new(row, size)];
    let steps = |start: &Cell| start.row.abs_diff(cell.row) + start.column.abs_diff(cell.column);
    starts.into_iter().min_by_key(steps).unwrap_or(cell)
}
