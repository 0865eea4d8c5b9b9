//! Makes many moves at a time, by the fastest method that the position and the path allow.

use super::city::{Case, City};
use super::walker::{StepTable, Walker};
use crate::grid::Direction;
use crate::input::scan::run_length;

/// For fewer moves than this, choosing a faster method does not pay.
const MIN_BATCH: usize = 16;
/// After this many moves the method is chosen again, since a straight may have begun.
const MAX_BATCH: usize = 256;

/// Some cells of one word of a set of cells.
#[derive(Clone, Copy)]
pub struct Cells {
    pub word: usize,
    pub bits: u64,
}

/// A walker, and the number of moves that it has made.
#[derive(Clone, Copy)]
pub struct Traveller {
    pub walker: Walker,
    pub moves: usize,
}

pub struct Route<'a> {
    pub path: &'a [u8],
    pub compass: StepTable,
    city: City,
}

impl<'a> Route<'a> {
    pub fn new(case: &'a Case) -> Self {
        Self { path: &case.path, compass: StepTable::new(case.city), city: case.city }
    }
}

impl Traveller {
    #[inline(always)]
    pub fn cell(self) -> Cells {
        Cells { word: self.walker.block(), bits: self.walker.bit() }
    }

    #[inline(always)]
    pub fn step(&mut self, route: &Route<'_>) {
        self.walker.advance(route.path[self.moves], &route.compass);
        self.moves += 1;
    }

    /// Walks on until `end` moves are made, or up to cells that `enter` refuses.
    #[inline(always)]
    pub fn travel(&mut self, route: &Route<'_>, end: usize, mut enter: impl FnMut(Cells) -> bool) {
        let Route { path, compass, city } = route;
        let mut goes_on = true;
        while goes_on && self.moves < end {
            let letters = &path[self.moves..end];
            if let Some(cells) = self.straight(letters, *city) {
                goes_on = enter(cells);
                let length = if goes_on { cells.bits.count_ones() } else { 0 };
                self.walker.advance_straight(length, compass);
                self.moves += length as usize;
                continue;
            }
            let leg = |length: usize| &letters[..length.min(letters.len())];
            goes_on = match self.distance_from_edge(*city) {
                distance @ MIN_BATCH.. => {
                    self.follow::<false>(leg(distance.min(MAX_BATCH)), compass, &mut enter)
                }
                _ => self.follow::<true>(leg(2 * MIN_BATCH), compass, &mut enter),
            };
        }
    }

    /// The cells of a long straight ahead along the walker's row, as far as they share a word.
    #[inline(always)]
    fn straight(self, letters: &[u8], city: City) -> Option<Cells> {
        let length = run_length(&letters[..letters.len().min(64)], |block| block.equal(b'S'));
        let index = self.walker.index();
        let column = self.walker.column();
        let (first, length) = match Direction::CLOCKWISE[self.walker.heading] {
            _ if length < MIN_BATCH => return None,
            Direction::Right => {
                let in_row = city.columns as usize - 1 - column;
                (index + 1, length.min(in_row).min(64 - (index + 1) % 64))
            }
            Direction::Left => {
                let length = length.min(column).min((index + 63) % 64 + 1);
                (index - length, length)
            }
            Direction::Up | Direction::Down => return None,
        };
        (length > 0)
            .then(|| Cells { word: first / 64, bits: u64::MAX >> (64 - length) << (first % 64) })
    }

    fn distance_from_edge(self, city: City) -> usize {
        let cell = city.cell(self.walker.index());
        let margin = |line: u32, lines: u32| line.min(lines - 1 - line);
        margin(cell.row, city.rows).min(margin(cell.column, city.columns)) as usize
    }

    /// Makes the moves of `letters` until `enter` refuses one, and returns whether all were made.
    /// If this function is inlined, its loop runs out of registers.
    #[inline(never)]
    fn follow<const MAY_WRAP: bool>(
        &mut self,
        letters: &[u8],
        compass: &StepTable,
        enter: &mut impl FnMut(Cells) -> bool,
    ) -> bool {
        let mut walker = self.walker;
        let mut made = 0;
        while made < letters.len() {
            let mut ahead = walker;
            if MAY_WRAP {
                ahead.advance(letters[made], compass);
            } else {
                ahead.advance_without_wrap(letters[made], compass);
            }
            if !enter(Cells { word: ahead.block(), bits: ahead.bit() }) {
                break;
            }
            walker = ahead;
            made += 1;
        }
        self.walker = walker;
        self.moves += made;
        made == letters.len()
    }
}
