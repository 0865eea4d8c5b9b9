//! Every cell that Donovan enters, stored in half a byte per move.
//!
//! A *place* is an index into the trail: 0 is his start, and m is the cell that move m enters. The
//! trail is cut into legs of 32 places. A leg keeps its first cell and two bits for each direction,
//! so counting the steps of each kind gives any of its cells at once.
//!
//! There is no index by cell. He moves one cell a move, so a search that finds him d cells from
//! its goal skips the next d − 1 places.

use std::ops::Range;

use super::city::City;
use crate::grid::{Cell, Direction};

pub const LEG: usize = 32;

/// Up to `LEG` consecutive places of the trail.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub first: Cell,
    /// The direction of the step into each place, from the low bits up.
    pub directions: u64,
}

#[derive(Clone, Debug)]
pub struct Trail {
    city: City,
    legs: Vec<Leg>,
    len: usize,
}

/// A rectangle of cells.
#[derive(Clone, Debug)]
pub struct CellRect {
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl From<Cell> for CellRect {
    fn from(Cell { row, column }: Cell) -> Self {
        Self { rows: row..row + 1, columns: column..column + 1 }
    }
}

impl CellRect {
    pub fn cells(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    /// The fewest moves from a cell into the region, which may cross the city's edges.
    #[inline(always)]
    fn distance(&self, cell: Cell, city: City) -> usize {
        let along = |line: u32, range: &Range<u32>, lines: u32| match line {
            _ if line < range.start => (range.start - line).min(line + lines + 1 - range.end),
            _ if line >= range.end => (line + 1 - range.end).min(range.start + lines - line),
            _ => 0,
        };
        (along(cell.row, &self.rows, city.rows) + along(cell.column, &self.columns, city.columns))
            as usize
    }
}

impl Trail {
    pub fn with_capacity(city: City, places: usize) -> Self {
        Self { city, legs: Vec::with_capacity(places.div_ceil(LEG)), len: 0 }
    }

    /// Adds a leg of `places` places. Only the last leg may be shorter than [`LEG`].
    pub fn push_leg(&mut self, leg: Leg, places: usize) {
        self.legs.push(leg);
        self.len += places;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The direction of the step into a place.
    pub fn direction(&self, place: usize) -> Direction {
        let bits = self.legs[place / LEG].directions >> (2 * (place % LEG));
        Direction::CLOCKWISE[bits as usize % 4]
    }

    #[inline(always)]
    pub fn cell(&self, place: usize) -> Cell {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;
        let Leg { first, directions } = self.legs[place / LEG];
        let steps = place % LEG;
        let taken = (directions >> 2) & ((1 << (2 * steps)) - 1);
        // Up is 00, right 01, down 10 and left 11.
        let sideways = taken & LOW_BITS;
        let backwards = taken >> 1 & LOW_BITS;
        let left = (sideways & backwards).count_ones() as i32;
        let right = sideways.count_ones() as i32 - left;
        let down = backwards.count_ones() as i32 - left;
        let up = steps as i32 - left - right - down;
        Cell::new(
            moved(first.row, down - up, self.city.rows),
            moved(first.column, right - left, self.city.columns),
        )
    }

    /// The members of `places` that lie in a region, in order, each with its cell.
    pub fn visits(
        &self,
        places: Range<usize>,
        region: CellRect,
    ) -> impl Iterator<Item = (usize, Cell)> {
        self.search(places, region, |place| place)
    }

    /// About one in every `gap` of the [`visits`](Self::visits). The picks are scrambled, because
    /// even ones would fall in step with a regular path and leave stripes.
    pub fn sampled_visits(
        &self,
        places: Range<usize>,
        region: CellRect,
        gap: usize,
    ) -> impl Iterator<Item = (usize, Cell)> {
        /// Any large odd number would do.
        const SCRAMBLE: u32 = 0x9e37_79b9;
        let gap = gap as u32;
        let pick = move |stretch: u32| {
            let mixed = stretch.wrapping_mul(SCRAMBLE);
            let random = (mixed ^ mixed >> 15).wrapping_mul(SCRAMBLE);
            let offset = (u64::from(random) * u64::from(gap)) >> 32;
            (stretch * gap) as usize + offset as usize
        };
        self.search(places, region, move |place| {
            let stretch = place as u32 / gap;
            pick(stretch + u32::from(pick(stretch) < place))
        })
    }

    /// Finds visits to a region. `next_wanted` maps a place to the next one to check, which may
    /// be the same.
    fn search(
        &self,
        mut places: Range<usize>,
        region: CellRect,
        next_wanted: impl Fn(usize) -> usize,
    ) -> impl Iterator<Item = (usize, Cell)> {
        if region.cells() == 0 {
            places.end = 0;
        }
        std::iter::from_fn(move || {
            loop {
                let place = next_wanted(places.start);
                if place >= places.end {
                    return None;
                }
                let cell = self.cell(place);
                let distance = region.distance(cell, self.city);
                places.start = place + distance.max(1);
                if distance == 0 {
                    return Some((place, cell));
                }
            }
        })
    }
}

/// A row or column moved `by` further, wrapping round at `lines`.
#[inline(always)]
pub fn moved(line: u32, by: i32, lines: u32) -> u32 {
    let ahead = line.wrapping_add_signed(by);
    if ahead < lines { ahead } else { (ahead as i32).rem_euclid(lines as i32) as u32 }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// A walk that seldom turns, as a trail and as a plain list.
    fn random_walk(rng: &mut Rng) -> (Trail, Vec<(Cell, Direction)>) {
        let city = City { rows: rng.u32(1..40), columns: rng.u32(1..40) };
        let mut cell = city.cell(rng.usize(..city.cells()));
        let mut direction = Direction::Right;
        let mut trail = Trail::with_capacity(city, 0);
        let mut list = Vec::new();
        for _ in 0..rng.usize(1..600) {
            list.push((cell, direction));
            direction = direction.turned(if rng.u8(..5) == 0 { rng.u8(..4) } else { 0 });
            let (down, right) = direction.delta();
            cell.row = (cell.row + city.rows).wrapping_add_signed(down) % city.rows;
            cell.column = (cell.column + city.columns).wrapping_add_signed(right) % city.columns;
        }
        for leg in list.chunks(LEG) {
            let directions = leg.iter().rev().fold(0, |bits, step| bits << 2 | step.1 as u64);
            trail.push_leg(Leg { first: leg[0].0, directions }, leg.len());
        }
        (trail, list)
    }

    #[test]
    fn a_trail_answers_as_a_list_of_cells_does() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..2_000 {
            let (trail, list) = random_walk(&mut rng);
            let unpacked = (0..trail.len()).map(|at| (trail.cell(at), trail.direction(at)));
            assert_eq!(Vec::from_iter(unpacked), list);

            let mut part_of = |whole: u32| {
                let start = rng.u32(..whole);
                start..rng.u32(start..=whole)
            };
            let rows = part_of(trail.city.rows);
            let columns = part_of(trail.city.columns);
            let places = part_of(list.len() as u32);
            let places = places.start as usize..places.end as usize;
            let inside: Vec<_> = (places.clone().map(|place| (place, list[place].0)))
                .filter(|(_, cell)| rows.contains(&cell.row) && columns.contains(&cell.column))
                .collect();
            let region = CellRect { rows, columns };
            assert_eq!(Vec::from_iter(trail.visits(places.clone(), region.clone())), inside);
            assert_eq!(Vec::from_iter(trail.sampled_visits(places, region, 1)), inside);
        }
    }

    #[test]
    fn a_sample_takes_one_place_of_each_stretch() {
        let (trail, list) = random_walk(&mut Rng::with_seed(2));
        let city = CellRect { rows: 0..trail.city.rows, columns: 0..trail.city.columns };
        let stretches = list.len() / 7;
        let sample = Vec::from_iter(trail.sampled_visits(0..stretches * 7, city, 7));
        assert!(sample.iter().map(|(place, _)| place / 7).eq(0..stretches));
        assert!((0..7).all(|offset| sample.iter().any(|(place, _)| place % 7 == offset)));
    }
}
