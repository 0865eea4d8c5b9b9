//! Mutants, which are deliberately wrong solutions. They misread the directions, the start or the
//! end, or make one wrong decision in only some of Donovan's moves.

use std::collections::VecDeque;

use crate::framework::Mutant;
use crate::grid::Cell;
use crate::puzzles::hamelin::model::city::{Case, quarter_turns};
use crate::puzzles::hamelin::model::mistakes::{Hooks, VARIANTS};
use crate::puzzles::hamelin::model::trail::moved;

/// Mutants answer only cases within these limits, since their time is quadratic in the path.
const MAX_MOVES: usize = 500;
const MAX_CELLS: usize = 10_000;
/// The first mutants start in each of the four headings, with the turns as given and mirrored.
const HEADING_MUTANTS: usize = 8;
/// The next mutants have one of these faults each.
const HABITS: [WalkFault; 3] =
    [WalkFault::ErasesStartChild, WalkFault::WalksOn, WalkFault::WalksOnAndGrows];
pub const PLAIN: usize = HEADING_MUTANTS + HABITS.len();

/// A fault of the whole walk.
#[derive(Clone, Copy, PartialEq)]
enum WalkFault {
    Mirrors,
    /// Marking Donovan's start cell overwrites the child who waits there.
    ErasesStartChild,
    /// The walk goes on after a collision, and the last one counts. The tail moves on, or it stays.
    WalksOn,
    WalksOnAndGrows,
}

/// Faults of a single move. They are numbered after the known mistakes.
const MOVE_FAULTS: [MoveFault; 8] = {
    use MoveFault::*;
    [Mirrors, GoesStraight, Grows, GrowsLate, PassesChild, PassesLine, CountsMore, CountsLine]
};

#[derive(Clone, Copy, PartialEq)]
enum MoveFault {
    Mirrors,
    GoesStraight,
    Grows,
    GrowsLate,
    PassesChild,
    PassesLine,
    CountsMore,
    /// Counts the whole line if the path ends without a collision.
    CountsLine,
}

/// The state of the walk as Donovan is about to enter `cell`.
struct Walk<'a> {
    case: &'a Case,
    line: VecDeque<Cell>,
    /// The number of moves before this one.
    moves: usize,
    cell: Cell,
    wraps: bool,
    /// How often Donovan has come to `cell`, including this time.
    visits: u16,
    /// The index of `cell` in the line, from the tail, if the line covers it.
    met: Option<usize>,
}

impl Walk<'_> {
    const CIRCUMSTANCES: usize = 22;

    fn is_in(&self, circumstance: usize) -> bool {
        let Self { case, ref line, moves, cell, wraps, visits, met } = *self;
        let behind = met.unwrap_or(0);
        let in_loop = line.len() - 1 - behind;
        match circumstance {
            0 => true,
            1..=3 => case.path[moves] == b"SLR"[circumstance - 1],
            4 => moves == 0,
            5 => moves + 1 == case.path.len(),
            6 => wraps,
            7 => cell == case.start,
            8 => cell.row == cell.column,
            9 => case.has_child(cell),
            10..=13 => line.len() <= 1 << (circumstance - 10),
            14 => behind <= 2,
            15 => behind > in_loop + 1,
            16 => in_loop % 2 == 1,
            17 => in_loop <= 3,
            18 => visits <= 1,
            19 => visits <= 2,
            20 => cell.row == 0,
            _ => cell.column == 0,
        }
    }
}

pub fn answer(case: &Case, mut hooks: Hooks, number: usize) -> Option<usize> {
    let mutant = Mutant::numbered(number.saturating_sub(PLAIN), Walk::CIRCUMSTANCES);
    if case.path.len() > MAX_MOVES || case.city.cells() > MAX_CELLS {
        return None;
    }
    let walk_fault = match number.checked_sub(HEADING_MUTANTS) {
        Some(index) => HABITS.get(index).copied(),
        None => (number >= HEADING_MUTANTS / 2).then_some(WalkFault::Mirrors),
    };
    if number < HEADING_MUTANTS {
        hooks.first_heading = hooks.first_heading.turned(number as u8 % 4);
    }
    let mut faulty = hooks;
    let mut move_fault = None;
    match VARIANTS.get(mutant.fault) {
        Some(variant) => (variant.apply)(&mut faulty),
        None => move_fault = Some(*MOVE_FAULTS.get(mutant.fault - VARIANTS.len())?),
    }
    Some(walk(case, walk_fault, &|walk| {
        let is_faulty = walk.is_in(mutant.circumstance) == mutant.holds;
        if is_faulty { (&faulty, move_fault) } else { (&hooks, None) }
    }))
}

/// Walks the path, and returns the answer. `way` gives the rules and the fault for each decision.
fn walk<'a>(
    case: &Case,
    walk_fault: Option<WalkFault>,
    way: &dyn Fn(&Walk<'_>) -> (&'a Hooks, Option<MoveFault>),
) -> usize {
    let city = case.city;
    let mut children = case.children.clone();
    if walk_fault == Some(WalkFault::ErasesStartChild) {
        children.set(city.index(case.start), false);
    }
    let line = VecDeque::from([case.start]);
    let mut walk =
        Walk { case, line, moves: 0, cell: case.start, wraps: false, visits: 0, met: None };
    let mut visits = vec![0; city.cells()];
    let mut heading = None;
    // The moves for which the tail has yet to stay.
    let mut owed = 0;
    let mut freed = 0;
    let mut last_collision = None;
    for (moves, &letter) in case.path.iter().enumerate() {
        (walk.moves, walk.met) = (moves, None);
        let (hooks, move_fault) = way(&walk);
        let before = heading.unwrap_or(hooks.first_heading);
        let quarters =
            if move_fault == Some(MoveFault::GoesStraight) { 0 } else { quarter_turns(letter) };
        let mirrors =
            walk_fault == Some(WalkFault::Mirrors) || move_fault == Some(MoveFault::Mirrors);
        let after = before.turned(if mirrors { quarters.wrapping_neg() } else { quarters });
        heading = Some(after);
        let (down, right) = if hooks.turns_first { after } else { before }.delta();
        let Cell { row, column } = walk.cell;
        let cell = Cell::new(moved(row, down, city.rows), moved(column, right, city.columns));
        walk.wraps = cell.distance(walk.cell) != 1;
        walk.cell = cell;
        let index = city.index(cell);
        visits[index] += 1;
        walk.visits = visits[index];
        walk.met = walk.line.iter().position(|&taken| taken == cell);

        let (hooks, move_fault) = way(&walk);
        let followers = walk.line.len() - 1;
        owed += usize::from(move_fault == Some(MoveFault::Grows));
        let tail_yields = hooks.tail_makes_way && owed == 0;
        let struck = walk.met.filter(|&place| place > 0 || !tail_yields);
        freed = usize::from(move_fault == Some(MoveFault::CountsMore));
        if let Some(place) = struck.filter(|_| move_fault != Some(MoveFault::PassesLine)) {
            let count = freed + (hooks.freed)(followers - place, followers);
            match walk_fault {
                Some(WalkFault::WalksOn) => {}
                Some(WalkFault::WalksOnAndGrows) => owed += 1,
                _ => return count,
            }
            last_collision = Some(count);
        }
        let joins = walk.met.is_none()
            && children.contains(index)
            && move_fault != Some(MoveFault::PassesChild);
        let stays = owed > 0 || joins && move_fault != Some(MoveFault::GrowsLate);
        if joins {
            children.set(index, !hooks.child_stops_waiting);
            owed += 1;
        }
        if stays {
            owed -= 1;
        } else {
            walk.line.pop_front();
        }
        walk.line.push_back(cell);
        if move_fault == Some(MoveFault::CountsLine) {
            freed = walk.line.len() - 1;
        }
    }
    last_collision.unwrap_or(freed)
}
