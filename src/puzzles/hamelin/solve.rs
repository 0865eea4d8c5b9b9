//! The verdict without a queue: the tail walks the same path as Donovan, only later.

use std::fmt;

use serde::Serialize;

use super::city::{Case, FIRST_HEADING};
use super::walker::{Block, Compass, Walker};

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
    let mut head = Walker::at_start(case, FIRST_HEADING);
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
