//! Makes a step with one addition and one test, for the loops that make millions of steps.

use super::city::{Case, City, quarter_turns};
use crate::grid::Direction;

/// The bits of 64 cells. The two sets are adjacent in memory, so a move touches one cache line.
pub struct Block {
    pub waiting: u64,
    pub line: u64,
}

/// A cell's index and its column in one word, so that a step is one addition.
fn packed(index: i64, column: i64) -> i64 {
    (column << 32) + index
}

/// The increments that move a walker in a city of one size.
pub struct StepTable {
    /// What a step adds to a place, by heading.
    steps: [i64; 4],
    /// What to add to bring a place back into the city after a step across an edge, by heading.
    wraps: [i64; 4],
    last_place: i64,
}

impl StepTable {
    pub fn new(city: City) -> Self {
        let rows = i64::from(city.rows);
        let columns = i64::from(city.columns);
        let scaled = |per_row: i64, per_column: i64| {
            Direction::CLOCKWISE.map(Direction::delta).map(|(down, right)| {
                let down = i64::from(down) * per_row;
                let right = i64::from(right) * per_column;
                packed(down * columns + right, right)
            })
        };
        let steps = scaled(1, 1);
        let wraps = scaled(-rows, -columns);
        Self { steps, wraps, last_place: packed(rows * columns - 1, columns - 1) }
    }
}

/// A position and a heading. `place` holds the cell's index and column, as `packed` joins them.
#[derive(Clone, Copy)]
pub struct Walker {
    pub place: i64,
    /// Quarter turns clockwise from up.
    pub heading: usize,
}

impl Walker {
    pub fn at_start(case: &Case, heading: Direction) -> Self {
        let place = packed(case.city.index(case.start) as i64, case.start.column.into());
        Self { place, heading: heading as usize }
    }

    /// Makes a move, and returns whether it crossed an edge.
    #[inline(always)]
    pub fn advance(&mut self, letter: u8, compass: &StepTable) -> bool {
        self.advance_without_wrap(letter, compass);
        // An index or column out of range is negative in `place` or in `last_place - place`.
        const SIGNS: i64 = 1 << 63 | 1 << 31;
        if (self.place | (compass.last_place - self.place)) & SIGNS != 0 {
            std::hint::cold_path();
            self.place += compass.wraps[self.heading];
            return true;
        }
        false
    }

    /// Makes a move that is known to cross no edge.
    #[inline(always)]
    pub fn advance_without_wrap(&mut self, letter: u8, compass: &StepTable) {
        self.heading = (self.heading + usize::from(quarter_turns(letter))) % 4;
        self.place += compass.steps[self.heading];
    }

    /// Makes moves straight ahead that are known to cross no edge.
    #[inline(always)]
    pub fn advance_straight(&mut self, moves: u32, compass: &StepTable) {
        self.place += i64::from(moves) * compass.steps[self.heading];
    }

    /// The walker after `moves` moves straight ahead. `None` if they cross an edge.
    pub fn after_straight(mut self, moves: u32, compass: &StepTable) -> Option<Self> {
        self.advance_straight(moves - 1, compass);
        (!self.advance(b'S', compass)).then_some(self)
    }

    pub fn column(self) -> usize {
        (self.place >> 32) as usize
    }

    /// The [`City::index`] of the walker's cell.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.place as u32 as usize
    }

    #[inline(always)]
    pub fn block(self) -> usize {
        self.index() / 64
    }

    #[inline(always)]
    pub fn bit(self) -> u64 {
        1 << (self.place & 63)
    }
}
