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
    let compass = Compass::new(case.city);
    let mut head = Walker::new(case);
    let mut tail = head.clone();
    let mut blocks: Vec<_> =
        case.children.words().iter().map(|&waiting| Block { waiting, line: 0 }).collect();
    blocks[head.block()].line = head.bit();

    while head.advance(&compass) {
        let (block, bit) = (&mut blocks[head.block()], head.bit());
        if block.line & bit == 0 {
            block.line |= bit;
            if block.waiting & bit != 0 {
                block.waiting ^= bit;
                continue;
            }
            blocks[tail.block()].line ^= tail.bit();
        } else if head.index != tail.index {
            while tail.index != head.index {
                tail.advance(&compass);
            }
            let collision = Some(case.path.len() - head.path.len());
            return Verdict { freed: tail.path.len() - head.path.len() - 1, collision };
        }
        tail.advance(&compass);
    }
    Verdict { freed: 0, collision: None }
}

/// 64 cells. Both sets sit side by side, so a move touches one cache line.
struct Block {
    waiting: u64,
    line: u64,
}

/// Tables that make a move free of branches, except at an edge.
struct Compass {
    quarter_turns: [u8; 256],
    /// By heading: what a step adds to the cell's index and to its column.
    strides: [[u32; 2]; 4],
    columns: u32,
    cells: u32,
}

impl Compass {
    fn new(city: City) -> Self {
        let stride = |(down, right): (i32, i32)| {
            [down * city.columns as i32 + right, right].map(i32::cast_unsigned)
        };
        Self {
            quarter_turns: std::array::from_fn(|letter| quarter_turns(letter as u8)),
            strides: Direction::CLOCKWISE.map(|heading| stride(heading.delta())),
            columns: city.columns,
            cells: city.cells() as u32,
        }
    }
}

#[derive(Clone)]
struct Walker<'a> {
    /// The moves still to make.
    path: std::slice::Iter<'a, u8>,
    /// Quarter turns clockwise from up, modulo 4.
    heading: usize,
    index: u32,
    column: u32,
}

impl<'a> Walker<'a> {
    fn new(case: &'a Case) -> Self {
        let (index, column) = (case.city.index(case.start) as u32, case.start.column);
        Self { path: case.path.iter(), heading: FIRST_HEADING as usize, index, column }
    }

    /// Makes the next move, if there is one.
    #[inline(always)]
    fn advance(&mut self, compass: &Compass) -> bool {
        let Some(&letter) = self.path.next() else { return false };
        self.heading = (self.heading + usize::from(compass.quarter_turns[usize::from(letter)])) % 4;
        let [along, across] = compass.strides[self.heading];
        (self.index, self.column) =
            (self.index.wrapping_add(along), self.column.wrapping_add(across));
        if self.column >= compass.columns {
            std::hint::cold_path();
            let back = across.wrapping_mul(compass.columns);
            (self.index, self.column) =
                (self.index.wrapping_sub(back), self.column.wrapping_sub(back));
        } else if self.index >= compass.cells {
            std::hint::cold_path();
            self.index = self.index.wrapping_add(compass.cells) % compass.cells;
        }
        true
    }

    fn block(&self) -> usize {
        self.index as usize / 64
    }

    fn bit(&self) -> u64 {
        1 << (self.index % 64)
    }
}
