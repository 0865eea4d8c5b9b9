//! The verdict without a queue: the tail walks the same path as Donovan, only later.

use std::fmt;

use serde::Serialize;

use super::city::{Case, City, FIRST_HEADING, turned};
use crate::bits::Bits;
use crate::grid::{Cell, Direction};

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
    let (city, path) = (case.city, &case.path[..]);
    let mut head = Walker { cell: case.start, heading: FIRST_HEADING, moves: 0 };
    let mut tail = head;
    let mut waiting = case.children.clone();
    let mut line = Bits::new(city.cells());
    line.set(city.index(case.start), true);

    while head.moves < path.len() {
        head.advance(city, path);
        let (entered, last) = (city.index(head.cell), city.index(tail.cell));
        if line.contains(entered) && entered != last {
            while tail.cell != head.cell {
                tail.advance(city, path);
            }
            return Verdict { freed: head.moves - 1 - tail.moves, collision: Some(head.moves) };
        }
        if waiting.contains(entered) && entered != last {
            waiting.set(entered, false);
        } else {
            line.set(last, false);
            tail.advance(city, path);
        }
        line.set(entered, true);
    }
    Verdict { freed: 0, collision: None }
}

#[derive(Clone, Copy)]
struct Walker {
    cell: Cell,
    heading: Direction,
    moves: usize,
}

impl Walker {
    fn advance(&mut self, city: City, path: &[u8]) {
        self.heading = turned(self.heading, path[self.moves]);
        self.cell = city.step(self.cell, self.heading).0;
        self.moves += 1;
    }
}
