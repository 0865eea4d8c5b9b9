//! The walk, recorded once. The line after any move is a slice of Donovan's trail.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::about::Line;
use super::city::{Case, turned};
use super::mistakes::Hooks;
use super::solve::Verdict;
use super::visits::Visits;
use crate::bits::{Bits, Tally};
use crate::grid::{Cell, Direction};
use crate::puzzle::{self, Puzzle, RuleError, Rules, Steps};
use crate::work::{finish, spend};

const EFFORT_PER_MOVE: usize = 10;

/// The state after one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The number of moves made.
    pub step: usize,
    /// The move's letter; `None` at the set-up.
    pub letter: Option<char>,
    /// What the move did.
    pub event: Event,
    /// Donovan's cell. In a collision he stays where he was.
    pub head: Cell,
    /// The way that he faces.
    pub heading: Direction,
    /// The cell of the last in line.
    pub tail: Cell,
    /// The children who follow him.
    pub followers: usize,
    /// The children who still wait.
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
pub enum Event {
    /// Nothing yet: this is the set-up.
    Start,
    /// He entered an empty cell, and the line shifted.
    Shift,
    /// He entered the cell that the tail was leaving, and the line shifted.
    NearMiss,
    /// A waiting child joined, and the tail stayed.
    Join,
    /// He ran into the line.
    Collision {
        /// The cell that he tried to enter.
        cell: Cell,
        /// The children in the loop.
        freed: usize,
    },
}

/// A cell's index in the low bits, and above it the direction of the step into it.
#[derive(Clone, Copy, Debug)]
struct Footprint(u32);

impl Footprint {
    fn new(index: usize, direction: Direction) -> Self {
        Self(index as u32 | (direction as u32) << 30)
    }

    fn index(self) -> usize {
        (self.0 & !(3 << 30)) as usize
    }

    fn direction(self) -> Direction {
        Direction::CLOCKWISE[(self.0 >> 30) as usize]
    }
}

/// Donovan's walk, move by move. Its frames come from [`Steps`].
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(super) case: Case,
    pub(super) hooks: Hooks,
    /// The start, then the cell that each move enters or collides with.
    trail: Vec<Footprint>,
    pub(super) joins: Tally,
    pub(super) wraps: Tally,
    pub(super) near_misses: Tally,
    /// The place in the trail of the child whom he runs into.
    pub(super) struck: Option<usize>,
    /// The move on which the start cell's child joins. Every other child joins at the first visit.
    pub(super) start_join: Option<usize>,
    children: usize,
    /// Only pictures ask what is on a cell, so only they pay for this.
    visits: OnceCell<Visits>,
}

impl Simulation {
    /// Records the walk, in time and memory linear in the input.
    pub fn new(case: &Case) -> Self {
        finish(Self::with_hooks(case, Hooks::default()))
    }

    /// Simulates a mistake, given by its id.
    ///
    /// # Errors
    ///
    /// An unknown id, or two mistakes.
    pub fn with_rules(case: &Case, ids: &str) -> Result<Self, RuleError> {
        super::Puzzle::simulate_by(case, ids)
    }

    /// How the walk ends.
    pub fn verdict(&self) -> Verdict {
        let places = self.places(self.last_move());
        let freed =
            |struck| (self.hooks.freed)(places.end() - struck, places.end() - places.start());
        Verdict {
            freed: self.struck.map_or(0, freed),
            collision: self.struck.map(|_| self.last_move()),
        }
    }

    /// The queue at a step: its cells from the tail to Donovan. Past the last step it is empty.
    pub fn queue(&self, step: usize) -> impl DoubleEndedIterator<Item = Cell> {
        let places = (step <= self.last_move()).then(|| self.places(step));
        places.into_iter().flatten().map(|place| self.cell(place))
    }

    pub(super) async fn with_hooks(case: &Case, hooks: Hooks) -> Self {
        let (city, steps) = (case.city, case.path.len() + 1);
        let [mut joins, mut wraps, mut near_misses] = [steps; 3].map(Bits::new);
        let (mut waiting, mut line) = (case.children.clone(), Bits::new(city.cells()));
        let (mut head, mut heading, mut tail, mut struck) =
            (case.start, hooks.first_heading, 0, None);
        let mut trail = Vec::with_capacity(steps);
        trail.push(Footprint::new(city.index(head), heading));
        line.set(city.index(head), true);

        for (step, &letter) in (1..).zip(case.path.iter()) {
            let direction = if hooks.turns_first { turned(heading, letter) } else { heading };
            let (ahead, wrapped) = city.step(head, direction);
            (head, heading) = (ahead, turned(heading, letter));
            let (entered, last) = (city.index(head), trail[tail].index());
            let is_near_miss = entered == last && hooks.tail_makes_way;
            trail.push(Footprint::new(entered, direction));
            if wrapped || is_near_miss {
                wraps.set(step, wrapped);
                near_misses.set(step, is_near_miss);
            }
            if line.contains(entered) && !is_near_miss {
                struck = (tail..step).find(|&place| trail[place].index() == entered);
                break;
            }
            if waiting.contains(entered) && !is_near_miss {
                waiting.set(entered, !hooks.child_stops_waiting);
                joins.set(step, true);
            } else {
                line.set(last, false);
                tail += 1;
            }
            line.set(entered, true);
            spend(EFFORT_PER_MOVE).await;
        }
        let start_join = joins.iter().find(|&step| trail[step].index() == trail[0].index());
        let [joins, wraps, near_misses] = [joins, wraps, near_misses].map(Tally::new);
        let (case, children, visits) = (case.clone(), case.children.count(), OnceCell::new());
        Self { case, hooks, trail, joins, wraps, near_misses, struck, start_join, children, visits }
    }

    pub(super) fn last_move(&self) -> usize {
        self.trail.len() - 1
    }

    /// The place of the child whom he runs into, if that happens at this step.
    pub(super) fn struck_at(&self, step: usize) -> Option<usize> {
        self.struck.filter(|_| step == self.last_move())
    }

    /// The places in the trail that the line covers at a step, tail first.
    pub(super) fn places(&self, step: usize) -> RangeInclusive<usize> {
        let head = step - usize::from(self.struck_at(step).is_some());
        head - self.joins.below(head + 1)..=head
    }

    pub(super) fn cell(&self, place: usize) -> Cell {
        self.case.city.cell(self.trail[place].index())
    }

    /// The direction of the step into a place of the trail.
    pub(super) fn direction(&self, place: usize) -> Direction {
        self.trail[place].direction()
    }

    /// The steps at which Donovan enters a cell, in order.
    pub(super) fn visits(&self, cell: Cell) -> &[u32] {
        let entered =
            self.trail[..=*self.places(self.last_move()).end()].iter().map(|print| print.index());
        self.visits
            .get_or_init(|| Visits::new(self.case.city.cells(), entered))
            .of(self.case.city.index(cell))
    }

    pub(super) fn frame_at(&self, step: usize) -> Frame {
        let (tail, head) = self.places(step).into_inner();
        let letter = step.checked_sub(1).map(|index| self.case.path[index]);
        let (event, line) = match step {
            0 => (Event::Start, Line::Loop),
            _ if head < step => (
                Event::Collision { cell: self.cell(step), freed: self.verdict().freed },
                Line::Collision,
            ),
            _ if self.joins.contains(step) => (Event::Join, Line::Join),
            _ if self.near_misses.contains(step) => (Event::NearMiss, Line::NearMiss),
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
            wraps: self.wraps.contains(step),
            line: if head == self.last_move() { Line::End } else { line } as usize,
        }
    }
}

impl Steps for Simulation {
    type Frame = Frame;

    fn frame_count(&self) -> usize {
        self.trail.len()
    }

    fn frame(&self, step: usize) -> Option<Frame> {
        (step < self.frame_count()).then(|| self.frame_at(step))
    }
}

impl puzzle::Simulation for Simulation {
    fn evidence(&self) -> impl Serialize {
        self.verdict()
    }

    async fn by_rules(&self, rules: &Rules) -> Self {
        Self::with_hooks(&self.case, rules.hooks(super::Puzzle::VARIANTS)).await
    }
}
