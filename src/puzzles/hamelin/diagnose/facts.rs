//! Facts about a case, used to tell the cases that a program fails from those that it passes.

use crate::bits::Bits;
use crate::framework::{Fact, FactPredicate, Measure, MeasureFn, Steps};
use crate::grid::Direction;
use crate::puzzles::hamelin::model::city::Case;
use crate::puzzles::hamelin::model::steps::{Event, Simulation};

/// The right run's case, and the events that occur anywhere in the run.
pub struct Situation {
    case: Case,
    collision: Option<usize>,
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    /// By [`Direction`].
    wraps: [bool; 4],
    left_turn: bool,
    right_turn: bool,
    join_at_once: bool,
    tail_chase: bool,
    child_under_tail: bool,
    emptied_cell: bool,
}

impl Situation {
    pub fn new(right: Simulation) -> Self {
        let case = &right.case;
        let mut seen = Seen::default();
        let mut emptied = Bits::new(case.city.cells());
        for frame in right.frames().skip(1) {
            let index = case.city.index(frame.head);
            seen.wraps[frame.heading as usize] |= frame.wraps;
            seen.left_turn |= frame.letter == Some('L');
            seen.right_turn |= frame.letter == Some('R');
            match frame.event {
                Event::Join => {
                    seen.join_at_once |= frame.step == 1;
                    emptied.set(index, true);
                }
                Event::Shift => seen.emptied_cell |= emptied.contains(index),
                Event::NearMiss => {
                    seen.tail_chase = true;
                    seen.emptied_cell |= emptied.contains(index);
                    seen.child_under_tail |= case.has_child(frame.head) && !emptied.contains(index);
                }
                Event::Start | Event::Collision { .. } => {}
            }
        }
        Self { collision: right.verdict().collision, case: right.case, seen }
    }

    fn wraps(&self, direction: Direction) -> bool {
        self.seen.wraps[direction as usize]
    }
}

pub const FACTS: &[(Fact, FactPredicate<Situation>)] = &[
    (Fact::new("wraps", "Donovan crosses an edge", "Donovan crosses no edge"), |walk| {
        walk.seen.wraps.contains(&true)
    }),
    (
        Fact::new("wraps-up", "Donovan crosses the top edge", "Donovan never crosses the top edge"),
        |walk| walk.wraps(Direction::Up),
    ),
    (
        Fact::new(
            "wraps-down",
            "Donovan crosses the bottom edge",
            "Donovan never crosses the bottom edge",
        ),
        |walk| walk.wraps(Direction::Down),
    ),
    (
        Fact::new(
            "wraps-left",
            "Donovan crosses the left edge",
            "Donovan never crosses the left edge",
        ),
        |walk| walk.wraps(Direction::Left),
    ),
    (
        Fact::new(
            "wraps-right",
            "Donovan crosses the right edge",
            "Donovan never crosses the right edge",
        ),
        |walk| walk.wraps(Direction::Right),
    ),
    (Fact::new("turns-left", "Donovan turns left", "Donovan never turns left"), |walk| {
        walk.seen.left_turn
    }),
    (Fact::new("turns-right", "Donovan turns right", "Donovan never turns right"), |walk| {
        walk.seen.right_turn
    }),
    (
        Fact::new(
            "tail-chase",
            "Donovan enters the tail’s cell",
            "Donovan never enters the tail’s cell",
        ),
        |walk| walk.seen.tail_chase,
    ),
    (
        Fact::new(
            "child-under-tail",
            "Donovan enters the tail’s cell while a child waits there",
            "no child waits under the tail as he gets there",
        ),
        |walk| walk.seen.child_under_tail,
    ),
    (
        Fact::new(
            "child-on-start",
            "a child waits on the start cell",
            "no child waits on the start cell",
        ),
        |walk| walk.case.has_child(walk.case.start),
    ),
    (Fact::new("joins-at-once", "a child joins on move 1", "no child joins on move 1"), |walk| {
        walk.seen.join_at_once
    }),
    (
        Fact::new(
            "revisits-child-cell",
            "Donovan enters a cell whose child has joined",
            "Donovan never comes back to a child’s cell",
        ),
        |walk| walk.seen.emptied_cell,
    ),
    (
        Fact::new("collides", "Donovan collides", "Donovan never collides")
            .informative_when_false(),
        |walk| walk.collision.is_some(),
    ),
    (
        Fact::new(
            "collides-on-last-move",
            "the last move is a collision",
            "the last move is no collision",
        ),
        |walk| walk.collision == Some(walk.case.path.len()),
    ),
    (
        Fact::new(
            "moves-after-collision",
            "the path goes on after a collision",
            "no move follows a collision",
        ),
        |walk| walk.collision.is_some_and(|step| step < walk.case.path.len()),
    ),
    (
        Fact::new(
            "wider-than-tall",
            "the city is wider than tall",
            "the city is no wider than tall",
        ),
        |walk| walk.case.city.columns > walk.case.city.rows,
    ),
    (
        Fact::new(
            "taller-than-wide",
            "the city is taller than wide",
            "the city is no taller than wide",
        ),
        |walk| walk.case.city.rows > walk.case.city.columns,
    ),
    (Fact::new("not-square", "the city is not square", "the city is square"), |walk| {
        walk.case.city.rows != walk.case.city.columns
    }),
    (
        Fact::new(
            "one-cell-thick",
            "the city is one cell high or wide",
            "the city is more than a cell thick",
        ),
        |walk| walk.case.city.rows.min(walk.case.city.columns) == 1,
    ),
];

pub const MEASURES: &[(Measure, MeasureFn<Case>)] = &[
    (Measure { name: "the number of moves", small_size: 24 }, |case| case.path.len()),
    (Measure { name: "the number of rows", small_size: 8 }, |case| case.city.rows as usize),
    (Measure { name: "the number of columns", small_size: 8 }, |case| case.city.columns as usize),
    (Measure { name: "the city’s longer side", small_size: 8 }, |case| {
        case.city.rows.max(case.city.columns) as usize
    }),
    (Measure { name: "the number of cells", small_size: 63 }, |case| case.city.cells()),
];
