//! The verdict without a queue.
//!
//! The line is always the last cells that Donovan visited, so its tail walks his own path, as many
//! moves behind him as he has followers. One bit a cell is then enough: he marks the cells that he
//! enters, and the tail wipes them.
//!
//! The tail need not even keep up. A cell without a mark is surely free, so it stands still until
//! he steps on a mark, and only then catches up to see whether that mark is still true:
//!
//! ```text
//!   t x x x T 1 2 3      t   where the tail stopped    x   stale marks
//!       ↑         4      T   where it should be        1-9 the rest of the line
//!       D 9 8 7 6 5      D   steps on a stale mark: the tail wipes up to T, and he walks on
//! ```
//!
//! A mark that is still true is the tail's own cell, which it leaves in time, or a collision. Then
//! the tail walks on to that cell, and the moves between the two walkers are the loop.
//!
//! Each walker makes each move once at most, so the time is linear. A walk that never crosses
//! its own track moves only one of them. Memory is two bits a cell: the mark and the waiting child.

use std::fmt;

use serde::Serialize;

use super::city::{Case, FIRST_HEADING};
use super::walker::{Block, Compass, Walker};
use crate::work::{finish, spend};

/// How many moves are made between two chances to pause.
const BATCH: usize = 1 << 14;
const MOVE_EFFORT: usize = 6;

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
    finish(in_slices(case))
}

pub async fn in_slices(case: &Case) -> Verdict {
    let mut blocks = Vec::with_capacity(case.children.words().len());
    for words in case.children.words().chunks(BATCH) {
        blocks.extend(words.iter().map(|&waiting| Block { waiting, line: 0 }));
        spend(words.len() * size_of::<Block>()).await;
    }
    let start = Position { walker: Walker::at_start(case, FIRST_HEADING), moves: 0 };
    blocks[start.walker.block()].line = start.walker.bit();
    let compass = Compass::new(case.city);
    let mut walk =
        Walk { path: &case.path, compass, blocks, head: start, tail: start, followers: 0 };
    loop {
        let before = walk.head.moves + walk.tail.moves;
        let stop = walk.go_on();
        spend((walk.head.moves + walk.tail.moves - before) * MOVE_EFFORT).await;
        match stop {
            Stop::Paused => {}
            Stop::Arrived => return Verdict { freed: 0, collision: None },
            Stop::Collided => return walk.measure_loop().await,
        }
    }
}

struct Walk<'a> {
    path: &'a [u8],
    compass: Compass,
    blocks: Vec<Block>,
    head: Position,
    tail: Position,
    followers: usize,
}

enum Stop {
    Paused,
    Arrived,
    /// The head's next move is into the line.
    Collided,
}

impl Walk<'_> {
    /// Makes up to a batch of moves with each walker.
    fn go_on(&mut self) -> Stop {
        // Local copies stay in registers.
        let (path, compass, blocks) = (self.path, &self.compass, &mut self.blocks[..]);
        let (mut head, mut tail, mut followers) = (self.head, self.tail, self.followers);
        let (allowed, tail_limit) =
            (&path[..path.len().min(head.moves + BATCH)], tail.moves + BATCH);
        let stop = loop {
            let Some(&letter) = allowed.get(head.moves) else {
                break if head.moves == path.len() { Stop::Arrived } else { Stop::Paused };
            };
            let ahead = head.after(letter, compass);
            if blocks[ahead.walker.block()].line & ahead.walker.bit() != 0 {
                let due = head.moves - followers;
                for &letter in &path[tail.moves..due.min(tail_limit)] {
                    blocks[tail.walker.block()].line ^= tail.walker.bit();
                    tail = tail.after(letter, compass);
                }
                if tail.moves == tail_limit {
                    break Stop::Paused;
                } else if ahead.walker.place == tail.walker.place {
                    // The mark passes from the tail to him, and nobody joins.
                    tail = tail.after(path[due], compass);
                    head = ahead;
                    continue;
                } else if blocks[ahead.walker.block()].line & ahead.walker.bit() != 0 {
                    break Stop::Collided;
                }
            }
            // No branch asks for a child, since no processor could predict it.
            let block = &mut blocks[ahead.walker.block()];
            let child = block.waiting & ahead.walker.bit();
            followers += usize::from(child != 0);
            block.waiting ^= child;
            block.line |= ahead.walker.bit();
            head = ahead;
        };
        self.head = head;
        self.tail = tail;
        self.followers = followers;
        stop
    }

    async fn measure_loop(self) -> Verdict {
        let Self { path, compass, head, mut tail, .. } = self;
        let collision = head.after(path[head.moves], &compass);
        while tail.walker.place != collision.walker.place {
            tail = tail.towards(collision.walker.place, path, &compass);
            spend(BATCH * MOVE_EFFORT).await;
        }
        Verdict { freed: head.moves - tail.moves, collision: Some(collision.moves) }
    }
}

/// Where a walker is, and how much of the path is behind him.
#[derive(Clone, Copy)]
struct Position {
    walker: Walker,
    moves: usize,
}

impl Position {
    #[inline(always)]
    fn after(mut self, letter: u8, compass: &Compass) -> Self {
        self.walker.advance(letter, compass);
        self.moves += 1;
        self
    }

    /// Walks on until he is at `place`, or for a batch of moves.
    fn towards(mut self, place: i64, path: &[u8], compass: &Compass) -> Self {
        for &letter in path[self.moves..].iter().take(BATCH) {
            if self.walker.place == place {
                break;
            }
            self = self.after(letter, compass);
        }
        self
    }
}
