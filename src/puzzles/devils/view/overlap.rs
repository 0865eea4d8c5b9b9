//! Moves apart figures that would hide each other. They may share a cell, pass while they interpolate, or
//! be many cells apart on a board whose cells are smaller than they are.

use crate::scene::{Point, point};

/// The distance at which two figures are clear of each other, as a share of their size.
pub const APART: f64 = 1.08;
/// The share of its size that a figure shrinks to, on top of another.
const SHRUNK: f64 = 0.62;
/// No figure shrinks below this many pixels.
const SMALLEST: f64 = 20.0;
const ROUNDS: usize = 24;

/// Where a figure is drawn and how large, in pixels.
#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Point,
    pub size: f64,
}

/// Where to draw four figures of one size, which stand at those pixels.
pub fn separate(centres: [Point; 4], size: f64) -> [Spot; 4] {
    // Each figure leans to a corner of its own, which decides where it goes from a shared cell.
    let leanings = [point(-1.0, -1.0), point(1.0, -1.0), point(-1.0, 1.0), point(1.0, 1.0)];
    let mut spots = std::array::from_fn(|figure| {
        let others = (0..4).filter(|&other| other != figure);
        let distances = others.map(|other| (centres[other] - centres[figure]).length());
        let crowding = 1.0 - distances.map(|far| far / (size * APART)).fold(1.0, f64::min);
        let shrunk = size * (1.0 - crowding * (1.0 - SHRUNK));
        Spot { centre: centres[figure] + leanings[figure] * crowding, size: shrunk.max(SMALLEST) }
    });
    for _ in 0..ROUNDS {
        for (one, other) in [(0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2)] {
            let [one, other]: [&mut Spot; 2] =
                spots.get_disjoint_mut([one, other]).expect("the two differ");
            let between = other.centre - one.centre;
            let overlap = one.size.midpoint(other.size) * APART - between.length();
            let push = between.unit() * (overlap.max(0.0) / 2.0);
            one.centre = one.centre - push;
            other.centre = other.centre + push;
        }
    }
    spots
}
