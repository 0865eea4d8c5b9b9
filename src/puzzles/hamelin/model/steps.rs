//! The walk, recorded once. The line after any move is a slice of Donovan's trail.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::city::{Case, turned};
use super::mistakes::Hooks;
use super::record::Record;
use super::solve::Verdict;
use crate::framework::Steps;
use crate::grid::{Cell, Direction};
use crate::work::{finish, spend};

/// The state after one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HamelinFrame"))]
pub struct Frame {
    /// The number of moves made.
    pub step: usize,
    /// The move's letter; `None` at the set-up.
    #[cfg_attr(test, ts(type = r#""S" | "L" | "R" | null"#))]
    pub letter: Option<char>,
    /// What the move did.
    pub event: Event,
    /// Donovan's cell. In a collision he stays where he was.
    pub head: Cell,
    /// The direction that Donovan faces.
    pub heading: Direction,
    /// The cell of the last in line.
    pub tail: Cell,
    /// The number of children who follow Donovan.
    pub followers: usize,
    /// The number of children who still wait.
    pub waiting: usize,
    /// Whether the move crossed an edge of the city.
    pub wraps: bool,
    /// The line of the page's pseudocode, from 0.
    pub line: usize,
}

/// What a move did to the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HamelinEvent"))]
pub enum Event {
    /// Nothing yet: this is the set-up.
    Start,
    /// Donovan entered an empty cell, and the line shifted.
    Shift,
    /// Donovan entered the cell that the tail was leaving, and the line shifted.
    NearMiss,
    /// A waiting child joined, and the tail stayed.
    Join,
    /// Donovan ran into the line.
    Collision {
        /// The cell that he tried to enter.
        cell: Cell,
        /// The children in the loop.
        freed: usize,
    },
}

/// Donovan's walk, move by move. Its frames come from [`Steps`].
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) case: Case,
    pub(crate) hooks: Hooks,
    pub(crate) record: Record,
    children: usize,
}

impl Simulation {
    /// Records the walk, in time and memory linear in the input.
    pub fn new(case: &Case) -> Self {
        finish(Self::with_hooks(case, Hooks::default()))
    }

    /// How the walk ends.
    pub fn verdict(&self) -> Verdict {
        let places = self.places(self.last_move());
        let freed =
            |struck| (self.hooks.freed)(places.end() - struck, places.end() - places.start());
        Verdict {
            freed: self.record.struck.map_or(0, freed),
            collision: self.record.struck.map(|_| self.last_move()),
        }
    }

    /// The queue at a step: its cells from the tail to Donovan. Past the last step it is empty.
    pub fn queue(&self, step: usize) -> impl DoubleEndedIterator<Item = Cell> {
        let places = (step <= self.last_move()).then(|| self.places(step));
        places.into_iter().flatten().map(|place| self.cell(place))
    }

    pub(crate) async fn with_hooks(case: &Case, hooks: Hooks) -> Self {
        let record = Record::new(case, hooks).await;
        spend(case.city.cells() / 8).await;
        Self { case: case.clone(), hooks, record, children: case.children.count() }
    }

    pub(crate) fn last_move(&self) -> usize {
        self.record.trail.len() - 1
    }

    /// The place of the child whom Donovan runs into, if that happens at this step.
    pub(crate) fn struck_at(&self, step: usize) -> Option<usize> {
        self.record.struck.filter(|_| step == self.last_move())
    }

    /// The places in the trail that the line covers at a step, tail first.
    pub(crate) fn places(&self, step: usize) -> RangeInclusive<usize> {
        let head = step - usize::from(self.struck_at(step).is_some());
        head - self.record.joins.below(head + 1)..=head
    }

    pub(crate) fn cell(&self, place: usize) -> Cell {
        self.record.trail.cell(place)
    }

    /// The direction of the step into a place of the trail.
    pub(crate) fn direction(&self, place: usize) -> Direction {
        self.record.trail.direction(place)
    }

    pub(crate) fn frame_at(&self, step: usize) -> Frame {
        let (tail, head) = self.places(step).into_inner();
        let letter = step.checked_sub(1).map(|index| self.case.path[index]);
        let (event, line) = match step {
            0 => (Event::Start, Line::Loop),
            _ if head < step => (
                Event::Collision { cell: self.cell(step), freed: self.verdict().freed },
                Line::Collision,
            ),
            _ if self.record.joins.contains(step) => (Event::Join, Line::Join),
            _ if self.record.near_misses.contains(step) => (Event::NearMiss, Line::NearMiss),
            _ => (Event::Shift, Line::Shift),
        };
        let late_turn = letter.filter(|_| !self.hooks.turns_first).unwrap_or(b'S');
        Frame {
            step,
            letter: letter.map(char::from),
            event,
            head: self.cell(head),
            heading: turned(self.direction(step), late_turn),
            tail: self.cell(tail),
            followers: head - tail,
            waiting: self.children - if self.hooks.child_stops_waiting { head - tail } else { 0 },
            wraps: self.record.wraps.contains(step),
            line: if head == self.last_move() { Line::End } else { line } as usize,
        }
    }
}

impl Steps for Simulation {
    type Frame = Frame;

    fn frame_count(&self) -> usize {
        self.record.trail.len()
    }

    fn frame(&self, step: usize) -> Option<Frame> {
        (step < self.frame_count()).then(|| self.frame_at(step))
    }
}

/// The lines of the pseudocode that a frame can point at.
#[derive(Clone, Copy)]
pub enum Line {
    Loop = 0,
    NearMiss = 2,
    Collision = 4,
    Join = 5,
    Shift = 6,
    End = 7,
}
