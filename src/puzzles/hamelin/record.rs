//! Walking the path once, and keeping what any step needs.
//!
//! As in [`solve`](super::solve()), there is no queue: the tail is a second walker on the same
//! path, who stands still whenever a child joins.

use std::ops::Range;

use super::city::{Case, City, turned};
use super::mistakes::Hooks;
use super::periods::JoinPeriods;
use super::trail::Trail;
use crate::bits::{Bits, Tally};
use crate::grid::{Cell, Direction};
use crate::work::spend;

const MOVES_AT_ONCE: usize = 4_096;
const EFFORT_PER_MOVE: usize = 10;

#[derive(Clone, Debug)]
pub struct Record {
    /// The start, then the cell that each move enters or collides with.
    pub trail: Trail,
    pub joins: Tally,
    pub wraps: Tally,
    pub near_misses: Tally,
    pub join_periods: JoinPeriods,
    /// The place in the trail of the child whom he runs into.
    pub struck: Option<usize>,
}

impl Record {
    pub async fn new(case: &Case, hooks: Hooks) -> Self {
        let steps = case.path.len() + 1;
        let mut recorder = Recorder::new(case, hooks).await;
        while recorder.trail.len() < steps && recorder.struck.is_none() {
            let first = recorder.trail.len();
            let period = recorder.join_periods.steps(recorder.join_periods.at_step(first));
            let moves = first..(first + MOVES_AT_ONCE).min(period.end).min(steps);
            spend(moves.len() * EFFORT_PER_MOVE).await;
            recorder.walk(moves);
        }
        let tally = async |bits| {
            spend(steps / 8).await;
            Tally::new(bits)
        };
        Self {
            trail: recorder.trail,
            joins: tally(recorder.joins).await,
            wraps: tally(recorder.wraps).await,
            near_misses: tally(recorder.near_misses).await,
            join_periods: recorder.join_periods,
            struck: recorder.struck,
        }
    }
}

#[derive(Clone, Copy)]
struct Walker {
    cell: Cell,
    heading: Direction,
    /// The moves that he has made.
    place: usize,
}

impl Walker {
    /// Makes the next move. Gives the way that he stepped, and whether that crossed an edge.
    #[inline(always)]
    fn advance(&mut self, path: &[u8], city: City, turns_first: bool) -> (Direction, bool) {
        let heading = turned(self.heading, path[self.place]);
        let direction = if turns_first { heading } else { self.heading };
        let (cell, wraps) = city.step(self.cell, direction);
        *self = Self { cell, heading, place: self.place + 1 };
        (direction, wraps)
    }
}

struct Recorder<'a> {
    case: &'a Case,
    hooks: Hooks,
    head: Walker,
    tail: Walker,
    /// The cells that the line covers.
    line: Bits,
    trail: Trail,
    joins: Bits,
    wraps: Bits,
    near_misses: Bits,
    join_periods: JoinPeriods,
    struck: Option<usize>,
}

impl<'a> Recorder<'a> {
    async fn new(case: &'a Case, hooks: Hooks) -> Self {
        let (city, steps) = (case.city, case.path.len() + 1);
        let empty_set = async |bound: usize| {
            spend(bound / 8).await;
            Bits::new(bound)
        };
        let start = Walker { cell: case.start, heading: hooks.first_heading, place: 0 };
        let mut line = empty_set(city.cells()).await;
        line.set(city.index(start.cell), true);
        let mut trail = Trail::with_capacity(city, steps);
        trail.push(start.cell, start.heading);
        Self {
            case,
            hooks,
            head: start,
            tail: start,
            line,
            trail,
            joins: empty_set(steps).await,
            wraps: empty_set(steps).await,
            near_misses: empty_set(steps).await,
            join_periods: JoinPeriods::new(city.cells(), steps).await,
            struck: None,
        }
    }

    /// Makes the next moves, which lie in one period, unless he collides first.
    fn walk(&mut self, moves: Range<usize>) {
        let (city, path, hooks) = (self.case.city, &self.case.path[..], self.hooks);
        let period = self.join_periods.at_step(moves.start);
        let mut head = self.head;
        let mut tail = self.tail;
        for step in moves {
            let (direction, wraps) = head.advance(path, city, hooks.turns_first);
            self.trail.push(head.cell, direction);
            if wraps {
                self.wraps.set(step, true);
            }
            let entered = city.index(head.cell);
            if !self.line.contains(entered) {
                self.line.set(entered, true);
                if self.case.children.contains(entered)
                    && (self.join_periods.note(entered, period) || !hooks.child_stops_waiting)
                {
                    self.joins.set(step, true);
                    continue;
                }
                self.line.set(city.index(tail.cell), false);
            } else if head.cell == tail.cell && hooks.tail_makes_way {
                self.near_misses.set(step, true);
            } else {
                let mut visits = self.trail.visits(tail.place..step, head.cell.into());
                self.struck = visits.next().map(|(place, _)| place);
                return;
            }
            tail.advance(path, city, hooks.turns_first);
        }
        self.head = head;
        self.tail = tail;
    }
}
