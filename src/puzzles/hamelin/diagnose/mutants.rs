//! Mutants, which are deliberately wrong solutions. They misread the directions, the start or the
//! end, or make one wrong decision in only some of Donovan's moves.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::framework::{Trigger, Variant};
use crate::grid::Cell;
use crate::puzzles::hamelin::model::city::{Case, quarter_turns};
use crate::puzzles::hamelin::model::mistakes::{Hooks, VARIANTS};
use crate::puzzles::hamelin::model::trail::moved;

/// Mutants answer only cases within these limits, since their time is quadratic in the path.
const MAX_MOVES: usize = 500;
const MAX_CELLS: usize = 10_000;

/// The number of mutants whose fault is always on. They come first in `MUTANTS`.
pub const UNCONDITIONAL: usize = 2 * HEADINGS as usize + WALK_FAULTS.len();
const HEADINGS: u8 = 4;

static MUTANTS: LazyLock<Vec<Mutant>> = LazyLock::new(|| {
    let mut mutants = Vec::new();
    for is_mirrored in [false, true] {
        mutants.extend((0..HEADINGS).map(|quarters| Mutant::Directions { quarters, is_mirrored }));
    }
    mutants.extend(WALK_FAULTS.map(Mutant::Walk));
    for variant in VARIANTS {
        mutants.extend(Trigger::all(CIRCUMSTANCES).map(|when| Mutant::Variant(variant, when)));
    }
    for fault in MOVE_FAULTS {
        mutants.extend(Trigger::all(CIRCUMSTANCES).map(|when| Mutant::Move(fault, when)));
    }
    mutants
});

#[derive(Clone, Copy)]
enum Mutant {
    /// The first heading is turned by some quarters, and L and R may be swapped.
    Directions {
        quarters: u8,
        is_mirrored: bool,
    },
    Walk(WalkFault),
    /// A known mistake is made in some moves.
    Variant(&'static Variant<Hooks>, Trigger<Circumstance>),
    Move(MoveFault, Trigger<Circumstance>),
}

/// A fault of the whole walk.
#[derive(Clone, Copy, PartialEq)]
enum WalkFault {
    /// Marking Donovan's start cell overwrites the child who waits there.
    ErasesStartChild,
    /// The walk goes on after a collision, and the last collision counts.
    WalksOn,
    /// As `WalksOn`, and the tail stays in a collision.
    WalksOnAndGrows,
}

const WALK_FAULTS: [WalkFault; 3] =
    [WalkFault::ErasesStartChild, WalkFault::WalksOn, WalkFault::WalksOnAndGrows];

/// A fault of a single move.
#[derive(Clone, Copy, PartialEq)]
enum MoveFault {
    /// L and R are swapped.
    Mirrors,
    GoesStraight,
    /// The tail stays, though no child joins.
    Grows,
    /// The tail stays one move after a child has joined.
    GrowsLate,
    PassesChild,
    /// A collision goes unnoticed.
    PassesLine,
    CountsOneMore,
    /// The whole line is counted if the path ends without a collision.
    CountsLine,
}

const MOVE_FAULTS: [MoveFault; 8] = {
    use MoveFault::*;
    [Mirrors, GoesStraight, Grows, GrowsLate, PassesChild, PassesLine, CountsOneMore, CountsLine]
};

/// Something that is true of some moves. The *loop* is the part of the line in front of the cell
/// that Donovan enters, or the whole line if it does not cover that cell.
#[derive(Clone, Copy)]
enum Circumstance {
    Always,
    Letter(u8),
    FirstMove,
    LastMove,
    Wraps,
    OnStartCell,
    OnDiagonal,
    OnChildsCell,
    LineAtMost(usize),
    BehindLoopAtMost(usize),
    MostOfLineBehindLoop,
    OddLoop,
    LoopAtMost(usize),
    VisitsAtMost(u16),
    InTopRow,
    InLeftColumn,
}

const CIRCUMSTANCES: &[Circumstance] = {
    use Circumstance::*;
    &[
        Always,
        Letter(b'S'),
        Letter(b'L'),
        Letter(b'R'),
        FirstMove,
        LastMove,
        Wraps,
        OnStartCell,
        OnDiagonal,
        OnChildsCell,
        LineAtMost(1),
        LineAtMost(2),
        LineAtMost(4),
        LineAtMost(8),
        BehindLoopAtMost(2),
        MostOfLineBehindLoop,
        OddLoop,
        LoopAtMost(3),
        VisitsAtMost(1),
        VisitsAtMost(2),
        InTopRow,
        InLeftColumn,
    ]
};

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
    index_in_line: Option<usize>,
}

impl Walk<'_> {
    fn is_in(&self, circumstance: Circumstance) -> bool {
        let Self { case, ref line, moves, cell, wraps, visits, index_in_line } = *self;
        let behind = index_in_line.unwrap_or(0);
        let in_loop = line.len() - 1 - behind;
        match circumstance {
            Circumstance::Always => true,
            Circumstance::Letter(letter) => case.path[moves] == letter,
            Circumstance::FirstMove => moves == 0,
            Circumstance::LastMove => moves + 1 == case.path.len(),
            Circumstance::Wraps => wraps,
            Circumstance::OnStartCell => cell == case.start,
            Circumstance::OnDiagonal => cell.row == cell.column,
            Circumstance::OnChildsCell => case.has_child(cell),
            Circumstance::LineAtMost(limit) => line.len() <= limit,
            Circumstance::BehindLoopAtMost(limit) => behind <= limit,
            Circumstance::MostOfLineBehindLoop => behind > in_loop + 1,
            Circumstance::OddLoop => in_loop % 2 == 1,
            Circumstance::LoopAtMost(limit) => in_loop <= limit,
            Circumstance::VisitsAtMost(limit) => visits <= limit,
            Circumstance::InTopRow => cell.row == 0,
            Circumstance::InLeftColumn => cell.column == 0,
        }
    }
}

/// The answer of the mutant at `index`, which follows `hooks` except for its fault.
pub fn answer(case: &Case, hooks: Hooks, index: usize) -> Option<usize> {
    if case.path.len() > MAX_MOVES || case.city.cells() > MAX_CELLS {
        return None;
    }
    let mut changed = hooks;
    let mut walk_fault = None;
    let mut move_fault = None;
    let mut trigger = Trigger::When(Circumstance::Always);
    match *MUTANTS.get(index)? {
        Mutant::Directions { quarters, is_mirrored } => {
            changed.first_heading = hooks.first_heading.turned(quarters);
            move_fault = is_mirrored.then_some(MoveFault::Mirrors);
        }
        Mutant::Walk(fault) => walk_fault = Some(fault),
        Mutant::Variant(variant, when) => {
            (variant.apply)(&mut changed);
            trigger = when;
        }
        Mutant::Move(fault, when) => {
            move_fault = Some(fault);
            trigger = when;
        }
    }
    Some(walk(case, walk_fault, &|walk| {
        let is_faulty = trigger.fires(|circumstance| walk.is_in(circumstance));
        if is_faulty { (&changed, move_fault) } else { (&hooks, None) }
    }))
}

/// Walks the path, and returns the answer. `rules_at` gives the hooks and the fault for each
/// decision.
fn walk<'a>(
    case: &Case,
    walk_fault: Option<WalkFault>,
    rules_at: &dyn Fn(&Walk<'_>) -> (&'a Hooks, Option<MoveFault>),
) -> usize {
    let city = case.city;
    let mut children = case.children.clone();
    if walk_fault == Some(WalkFault::ErasesStartChild) {
        children.set(city.index(case.start), false);
    }
    let line = VecDeque::from([case.start]);
    let mut walk = Walk {
        case,
        line,
        moves: 0,
        cell: case.start,
        wraps: false,
        visits: 0,
        index_in_line: None,
    };
    let mut visits = vec![0; city.cells()];
    let mut heading = None;
    // The moves for which the tail has yet to stay.
    let mut pending_growth = 0;
    let mut freed = 0;
    let mut last_collision = None;
    for (moves, &letter) in case.path.iter().enumerate() {
        walk.moves = moves;
        walk.index_in_line = None;
        let (hooks, move_fault) = rules_at(&walk);
        let before = heading.unwrap_or(hooks.first_heading);
        let quarters =
            if move_fault == Some(MoveFault::GoesStraight) { 0 } else { quarter_turns(letter) };
        let mirrors = move_fault == Some(MoveFault::Mirrors);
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
        walk.index_in_line = walk.line.iter().position(|&taken| taken == cell);

        let (hooks, move_fault) = rules_at(&walk);
        let followers = walk.line.len() - 1;
        pending_growth += usize::from(move_fault == Some(MoveFault::Grows));
        let tail_yields = hooks.tail_makes_way && pending_growth == 0;
        let struck = walk.index_in_line.filter(|&behind| behind > 0 || !tail_yields);
        freed = usize::from(move_fault == Some(MoveFault::CountsOneMore));
        if let Some(behind) = struck.filter(|_| move_fault != Some(MoveFault::PassesLine)) {
            let count = freed + (hooks.freed)(followers - behind, followers);
            match walk_fault {
                Some(WalkFault::WalksOn) => {}
                Some(WalkFault::WalksOnAndGrows) => pending_growth += 1,
                _ => return count,
            }
            last_collision = Some(count);
        }
        let joins = walk.index_in_line.is_none()
            && children.contains(index)
            && move_fault != Some(MoveFault::PassesChild);
        let stays = pending_growth > 0 || joins && move_fault != Some(MoveFault::GrowsLate);
        if joins {
            children.set(index, !hooks.child_stops_waiting);
            pending_growth += 1;
        }
        if stays {
            pending_growth -= 1;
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
