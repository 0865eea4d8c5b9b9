//! Moving the pieces and resizing the board.

use crate::grid::{Cell, Direction};
use crate::puzzles::devils::model::board::{Case, nearest_start, resized};
use crate::puzzles::devils::model::piece::Piece;

#[derive(Clone, Copy)]
pub enum Edit {
    /// Moves a piece to the legal start that is nearest to a cell.
    Place(Piece, Cell),
    Resize(u32),
}

impl Edit {
    /// The edit that moves a piece `[down, right]` cells from where it stands in a second, in which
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
            // After the angel has left her start, a drag changes her lane but not her side.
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
                // Zahhak can reach a row or column on his way out, or on his way back from the
                // wall.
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
