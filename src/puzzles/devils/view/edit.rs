//! Moving the pieces and resizing the board.

use super::pieces::Piece;
use crate::grid::{Cell, Direction};
use crate::puzzles::devils::model::board::Case;

#[derive(Clone, Copy)]
pub enum Edit {
    /// Gives a piece the legal start that is nearest to a cell.
    Place(Piece, Cell),
    Resize(u32),
}

impl Edit {
    /// The edit that brings a piece `[down, right]` cells from where it stands in a second, in which
    /// Zahhak has made `moves`. Only starts can change, so the one that leads there is found.
    pub fn carrying(
        case: Case,
        piece: Piece,
        second: u32,
        moves: u32,
        [down, right]: [i64; 2],
    ) -> Self {
        let on_board = |line: i64| line.clamp(1, case.size.into()) as u32;
        let moved = |cell: Cell, down: i64, right: i64| {
            Cell::new(
                on_board(i64::from(cell.row) + down),
                on_board(i64::from(cell.column) + right),
            )
        };
        let start = match (piece, case.heading()) {
            // On her way she keeps her side, and changes her lane.
            (Piece::Angel, Direction::Up | Direction::Down) if second > 1 => {
                let column = moved(case.angel, 0, right).column.clamp(2, case.size - 1);
                Cell { column, ..case.angel }
            }
            (Piece::Angel, _) if second > 1 => {
                Cell { row: moved(case.angel, down, 0).row.clamp(2, case.size - 1), ..case.angel }
            }
            (Piece::Angel | Piece::AngelStart, _) => moved(case.angel, down, right),
            (Piece::Ogre, _) => moved(case.ogre, down, right),
            (Piece::Xill, _) => moved(case.xill, down, right),
            (Piece::ZahhakStart, _) => moved(case.zahhak, down, right),
            (Piece::Zahhak, _) => {
                let goal = moved(case.zahhak_after(moves), down, right);
                // He can reach a line on his way out, or on his way back from the wall.
                let start = |old: u32, line: u32, steps: u32| {
                    let [old, line, steps, size] = [old, line, steps, case.size].map(i64::from);
                    let starts = [line - steps, 2 * size - line - steps];
                    let flaw = |start: &i64| {
                        ((start - i64::from(on_board(*start))).abs(), (start - old).abs())
                    };
                    on_board(starts.into_iter().min_by_key(flaw).unwrap_or(old))
                };
                Cell::new(
                    start(case.zahhak.row, goal.row, moves.div_ceil(2)),
                    start(case.zahhak.column, goal.column, moves / 2),
                )
            }
        };
        Self::Place(piece, start)
    }
}

pub fn apply(case: Case, edit: Edit) -> Case {
    let (piece, cell) = match edit {
        Edit::Resize(size) => return resized(case, size),
        Edit::Place(piece, cell) => {
            (piece, Cell::new(cell.row.min(case.size), cell.column.min(case.size)))
        }
    };
    match piece {
        Piece::Angel | Piece::AngelStart => Case { angel: nearest_start(case.size, cell), ..case },
        Piece::Ogre => Case { ogre: cell, ..case },
        Piece::Xill => Case { xill: cell, ..case },
        Piece::Zahhak | Piece::ZahhakStart => Case { zahhak: cell, ..case },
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
