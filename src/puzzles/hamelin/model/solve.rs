//! Solves a case without a queue.
//!
//! The line is always the last cells that Donovan visited, so its tail walks his own path, as many
//! moves behind him as he has followers. One bit a cell is then enough: he marks the cells that he
//! enters, and the tail wipes them.
//!
//! The tail need not even keep up. A cell without a mark is surely free, so the tail stands still
//! until Donovan steps on a mark, and only then catches up to see whether that mark is still true:
//!
//! ```text
//!   t x x x T 1 2 3      t   where the tail stopped    x   stale marks
//!       ↑         4      T   where it should be        1-9 the rest of the line
//!       D 9 8 7 6 5      D   steps on a stale mark: the tail wipes up to T, and he walks on
//! ```
//!
//! A mark that is still true is the tail's own cell, which it leaves in time, or a collision. Then
//! the tail walks on to that cell, and the moves between the two are the loop. Where he has
//! crossed his track once he tends to do it again, so the two stay in step for a while.
//!
//! Each of them makes each move once at most, so the time is linear. A walk that never crosses its
//! track moves only Donovan, and a straight along a row takes up to 64 cells at a time. Memory is
//! two bits a cell.

use std::fmt;

use serde::Serialize;

use super::city::{Case, FIRST_HEADING};
use super::travel::{Cells, Route, Traveller};
use super::walker::Walker;
use crate::work::{finish, spend};

/// The number of moves in one slice of work.
const BATCH: usize = 1 << 14;
const MOVES_IN_STEP: usize = 1 << 7;
const MOVE_EFFORT: usize = 5;

/// How the walk ends. It displays as the judge's output line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HamelinEvidence"))]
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

/// Like `solve`, but pauses between slices of work.
pub async fn in_slices(case: &Case) -> Verdict {
    let mut walk = Walk::new(case).await;
    let last_move = case.path.len();
    while walk.head.moves < last_move {
        let start = walk.head.moves;
        let end = last_move.min(walk.head.moves + BATCH);
        walk.run_ahead(end);
        spend((walk.head.moves - start + MOVES_IN_STEP) * MOVE_EFFORT).await;
        if walk.head.moves < end {
            walk.catch_up().await;
            if walk.collides_in_step(last_move.min(walk.head.moves + MOVES_IN_STEP)) {
                return walk.measure_loop().await;
            }
        }
    }
    Verdict { freed: 0, collision: None }
}

struct Walk<'a> {
    route: Route<'a>,
    head: Traveller,
    tail: Traveller,
    followers: usize,
    /// The cells with a mark or a waiting child, so that most moves need no other set.
    taken: Vec<u64>,
    /// The cells with a waiting child.
    waiting: Vec<u64>,
    /// A child on the start cell, who is left out of `waiting` for as long as the line covers her.
    covered_child: Option<Cells>,
}

impl<'a> Walk<'a> {
    async fn new(case: &'a Case) -> Self {
        let start = Traveller { walker: Walker::at_start(case, FIRST_HEADING), moves: 0 };
        let mut taken = copy_in_slices(case.children.words()).await;
        let mut waiting = copy_in_slices(case.children.words()).await;
        let cell = start.cell();
        taken[cell.word] |= cell.bits;
        waiting[cell.word] &= !cell.bits;
        let route = Route::new(case);
        let covered_child = case.has_child(case.start).then_some(cell);
        Self { route, head: start, tail: start, followers: 0, taken, waiting, covered_child }
    }

    /// Moves the head alone, until it has made `end` moves or is about to step on a mark.
    fn run_ahead(&mut self, end: usize) {
        let taken = &mut self.taken[..];
        let waiting = &mut self.waiting[..];
        let followers = &mut self.followers;
        self.head.travel(
            &self.route,
            end,
            #[inline(always)]
            move |Cells { word, bits }| {
                let before = taken[word];
                let met = before & bits;
                if met != 0 {
                    std::hint::cold_path();
                    if met & !waiting[word] != 0 {
                        return false;
                    }
                    waiting[word] ^= met;
                    *followers += met.count_ones() as usize;
                }
                taken[word] = before | bits;
                true
            },
        );
    }

    /// Moves the tail to its true position, which wipes every stale mark.
    async fn catch_up(&mut self) {
        let due = self.head.moves - self.followers;
        while self.tail.moves < due {
            let start = self.tail;
            let end = due.min(self.tail.moves + BATCH);
            let taken = &mut self.taken[..];
            self.tail.travel(
                &self.route,
                end,
                #[inline(always)]
                move |Cells { word, bits }| {
                    taken[word] ^= bits;
                    true
                },
            );
            // The tail has wiped the cells that it entered, but should wipe those that it left.
            for Cells { word, bits } in [start.cell(), self.tail.cell()] {
                self.taken[word] ^= bits;
            }
            spend((end - start.moves) * MOVE_EFFORT).await;
        }
    }

    /// Moves head and tail together by the literal rules, until the head has made `end` moves or
    /// collided. Returns whether it collided.
    #[inline(never)]
    fn collides_in_step(&mut self, end: usize) -> bool {
        let route = &self.route;
        let taken = &mut self.taken[..];
        let waiting = &mut self.waiting[..];
        let mut head = self.head;
        let mut tail = self.tail;
        let mut has_collided = false;
        loop {
            if let Some(child) = self.covered_child.take_if(|at| taken[at.word] & at.bits == 0) {
                taken[child.word] |= child.bits;
                waiting[child.word] |= child.bits;
            }
            if head.moves == end || has_collided {
                break;
            }
            head.step(route);
            let Cells { word, bits } = head.cell();
            if taken[word] & bits == 0 {
                taken[word] |= bits;
                taken[tail.cell().word] ^= tail.cell().bits;
                tail.step(route);
            } else if head.walker.place == tail.walker.place {
                tail.step(route);
            } else {
                has_collided = waiting[word] & bits == 0;
                waiting[word] &= !bits;
            }
        }
        self.head = head;
        self.tail = tail;
        self.followers = head.moves - tail.moves;
        has_collided
    }

    async fn measure_loop(self) -> Verdict {
        let Self { route, head, mut tail, .. } = self;
        let crash = head.cell();
        while tail.walker.place != head.walker.place {
            let start = tail.moves;
            let end = head.moves.min(tail.moves + BATCH);
            tail.travel(&route, end, |cells| {
                cells.word != crash.word || cells.bits & crash.bits == 0
            });
            // The tail stops short of a straight that holds the cell, and goes on by single steps.
            tail.step(&route);
            spend((tail.moves - start) * MOVE_EFFORT).await;
        }
        Verdict { freed: head.moves - 1 - tail.moves, collision: Some(head.moves) }
    }
}

async fn copy_in_slices(words: &[u64]) -> Vec<u64> {
    let mut copy = Vec::with_capacity(words.len());
    for batch in words.chunks(BATCH) {
        copy.extend_from_slice(batch);
        spend(size_of_val(batch)).await;
    }
    copy
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use fastrand::Rng;

    use super::*;
    use crate::bits::Bits;
    use crate::grid::Cell;
    use crate::puzzles::hamelin::model::city::{City, turned};
    use crate::puzzles::hamelin::model::steps::Simulation;

    fn with_a_queue(case: &Case) -> Verdict {
        let mut waiting: HashSet<_> = case.children.iter().collect();
        let mut line = VecDeque::from([case.start]);
        let mut heading = FIRST_HEADING;
        for (number, &letter) in (1..).zip(case.path.iter()) {
            heading = turned(heading, letter);
            let (from, (down, right)) = (line[line.len() - 1], heading.delta());
            let moved = |line: u32, by, lines: u32| (line + lines).wrapping_add_signed(by) % lines;
            let City { rows, columns } = case.city;
            let cell = Cell::new(moved(from.row, down, rows), moved(from.column, right, columns));
            match line.iter().position(|&taken| taken == cell) {
                Some(at @ 1..) => {
                    return Verdict { freed: line.len() - 1 - at, collision: Some(number) };
                }
                None if waiting.remove(&case.city.index(cell)) => {}
                _ => drop(line.pop_front()),
            }
            line.push_back(cell);
        }
        Verdict { freed: 0, collision: None }
    }

    /// A case with few children and long straights, so that Donovan crosses stale marks many times.
    fn long_walk(rng: &mut Rng) -> Case {
        let city = City { rows: rng.u32(1..50), columns: rng.u32(1..200) };
        let mut children = Bits::new(city.cells());
        let start = rng.u32(..city.rows * city.columns);
        children.set(start as usize, rng.bool());
        for _ in 0..rng.choice([2, 10, 40, 300]).unwrap() {
            children.set(rng.u32(..city.rows * city.columns) as usize, true);
        }
        let mut path = Vec::new();
        while path.len() < 2_000 {
            let piece = rng.choice(["S", "S", "RL", "LR", "RSL", "SRRS", "SLLS"]).unwrap();
            path.extend(piece.repeat(rng.usize(1..if piece.len() < 4 { 150 } else { 2 })).bytes());
        }
        // Only a tight turn at the end shows how many have joined.
        path.extend([&b"R"[..], &b"S".repeat(rng.usize(..9))].concat().repeat(4));
        Case { start: city.cell(start as usize), path: path.into(), city, children }
    }

    #[test]
    fn long_walks_end_as_they_do_with_a_queue() {
        let mut rng = Rng::with_seed(1);
        let mut late_collisions = 0;
        for round in 0..3_000 {
            let case = long_walk(&mut rng);
            let verdict = with_a_queue(&case);
            assert_eq!(solve(&case), verdict, "round {round}");
            assert_eq!(Simulation::new(&case).verdict(), verdict, "round {round}");
            late_collisions += usize::from(verdict.collision > Some(1_000));
        }
        assert!(late_collisions > 300, "{late_collisions}");
    }
}
