//! The verdict without a queue: the tail walks the same path as Donovan, only later.

use std::fmt;

use serde::Serialize;

use super::city::{Case, City, FIRST_HEADING, quarter_turns};
use crate::grid::Direction;

/// How the walk ends. It displays as the judge's output line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The children in the loop; 0 without a collision.
    pub freed: usize,
    /// The move, from 1, on which Donovan collides.
    pub collision: Option<usize>,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.freed.fmt(f)
    }
}

/// Decides a case in one pass over the path, with two bits of memory per cell.
pub fn solve(case: &Case) -> Verdict {
    let (compass, path) = (Compass::new(case.city), &case.path[..]);
    let start = packed(case.city.index(case.start) as i64, case.start.column.into());
    let mut head = Walker { place: start, heading: FIRST_HEADING as usize };
    let (mut tail, mut tail_moves) = (head, 0);
    let block = |&waiting| Block { waiting, line: 0 };
    let mut blocks: Vec<_> = case.children.words().iter().map(block).collect();
    blocks[head.block()].line = head.bit();

    for (earlier_moves, &letter) in path.iter().enumerate() {
        head.advance(letter, &compass);
        let (block, bit) = (&mut blocks[head.block()], head.bit());
        if block.line & bit == 0 {
            block.line |= bit;
            if block.waiting & bit != 0 {
                block.waiting ^= bit;
                continue;
            }
            blocks[tail.block()].line ^= tail.bit();
        } else if head.place != tail.place {
            while tail.place != head.place {
                tail.advance(path[tail_moves], &compass);
                tail_moves += 1;
            }
            return Verdict {
                freed: earlier_moves - tail_moves,
                collision: Some(earlier_moves + 1),
            };
        }
        tail.advance(path[tail_moves], &compass);
        tail_moves += 1;
    }
    Verdict { freed: 0, collision: None }
}

/// 64 cells. Both sets sit side by side, so a move touches one cache line.
struct Block {
    waiting: u64,
    line: u64,
}

/// A cell's index and its column in one word, so that a step is one addition.
fn packed(index: i64, column: i64) -> i64 {
    (column << 32) + index
}

struct Compass {
    /// What a step adds to a place, by heading.
    steps: [i64; 4],
    /// What brings it back into the city if that step has crossed an edge.
    wraps: [i64; 4],
    last_place: i64,
}

impl Compass {
    fn new(city: City) -> Self {
        let (rows, columns) = (i64::from(city.rows), i64::from(city.columns));
        let scaled = |per_row: i64, per_column: i64| {
            Direction::CLOCKWISE.map(Direction::delta).map(|(down, right)| {
                let (down, right) = (i64::from(down) * per_row, i64::from(right) * per_column);
                packed(down * columns + right, right)
            })
        };
        let (steps, wraps) = (scaled(1, 1), scaled(-rows, -columns));
        Self { steps, wraps, last_place: packed(rows * columns - 1, columns - 1) }
    }
}

#[derive(Clone, Copy)]
struct Walker {
    place: i64,
    /// Quarter turns clockwise from up.
    heading: usize,
}

impl Walker {
    #[inline(always)]
    fn advance(&mut self, letter: u8, compass: &Compass) {
        self.heading = (self.heading + usize::from(quarter_turns(letter))) % 4;
        self.place += compass.steps[self.heading];
        // A half that has left its range is negative in one of the two words.
        const SIGNS: i64 = 1 << 63 | 1 << 31;
        if (self.place | (compass.last_place - self.place)) & SIGNS != 0 {
            std::hint::cold_path();
            self.place += compass.wraps[self.heading];
        }
    }

    fn block(self) -> usize {
        self.place as u32 as usize / 64
    }

    fn bit(self) -> u64 {
        1 << (self.place & 63)
    }
}
