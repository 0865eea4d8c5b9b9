//! Moves apart figures that would hide each other. They may share a cell, pass each other during
//! an animation, or be many cells apart on a board whose cells are smaller than they are.
//!
//! Two overlapping figures must part along the line that joins them, so that each stays on its own
//! side of the other. That sets a least gap between them on each axis, and the axes are then solved
//! one at a time.

use crate::scene::{Point, Rect, point};

/// The distance at which two figures are clear of each other, as a share of their size.
pub const APART: f64 = 1.08;
/// The share of its size that a figure shrinks to, on top of another.
const SHRUNK: f64 = 0.62;
/// No figure shrinks below this many pixels.
const SMALLEST: f64 = 20.0;
/// The corner that each figure moves to from a shared cell.
const CORNERS: [Point; 4] =
    [point(-1.0, -1.0), point(1.0, -1.0), point(-1.0, 1.0), point(1.0, 1.0)];
/// How far a crowded figure is first moved towards its corner, as a share of a cell. It is too
/// little to change the order of figures on different cells.
const TIE_BREAK: f64 = 0.02;
const PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

/// Where a figure is drawn and how large, in pixels.
#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Point,
    pub size: f64,
}

/// Where to draw four figures that stand at `centres`. `size` is that of a figure that stands
/// alone. All the arguments are in pixels.
pub fn separate(centres: [Point; 4], size: f64, cell_size: f64, board: Rect) -> [Spot; 4] {
    let unmoved: [Spot; 4] = std::array::from_fn(|figure| {
        let others = (0..4).filter(|&other| other != figure);
        let distances = others.map(|other| (centres[other] - centres[figure]).length());
        let crowding = 1.0 - distances.map(|far| far / (size * APART)).fold(1.0, f64::min);
        let shrunk = size * (1.0 - crowding * (1.0 - SHRUNK));
        let tie_break = CORNERS[figure] * (crowding * cell_size * TIE_BREAK);
        Spot { centre: centres[figure] + tie_break, size: shrunk.max(SMALLEST) }
    });
    let mut spots = unmoved;
    let mut parted = Vec::new();
    // Parting one pair can make another overlap, which is then parted too.
    while let Some(pair) = PAIRS
        .into_iter()
        .find(|&pair| !parted.contains(&pair) && (overlaps(unmoved, pair) || overlaps(spots, pair)))
    {
        parted.push(pair);
        let xs = separate_on_axis(unmoved, &parted, board, |at| at.x);
        let ys = separate_on_axis(unmoved, &parted, board, |at| at.y);
        for (figure, spot) in spots.iter_mut().enumerate() {
            spot.centre = point(xs[figure], ys[figure]);
        }
    }
    spots
}

fn overlaps(spots: [Spot; 4], pair: [usize; 2]) -> bool {
    let [one, other] = pair.map(|figure| spots[figure]);
    (other.centre - one.centre).length() < clearance(one, other)
}

/// The least distance between the centres of two figures.
fn clearance(one: Spot, other: Spot) -> f64 {
    one.size.midpoint(other.size) * APART
}

/// The figures' coordinates on one axis, with each of `pairs` in its true order and far enough
/// apart, and with every figure on the board.
fn separate_on_axis(
    spots: [Spot; 4],
    pairs: &[[usize; 2]],
    board: Rect,
    axis: fn(Point) -> f64,
) -> [f64; 4] {
    let gaps = pairs.iter().map(|&[one, other]| {
        let between = spots[other].centre - spots[one].centre;
        let share = axis(between) / between.length().max(f64::MIN_POSITIVE);
        let [low, high] = if share < 0.0 { [other, one] } else { [one, other] };
        Gap { low, high, pixels: share.abs() * clearance(spots[one], spots[other]) }
    });
    let gaps = Vec::from_iter(gaps.filter(|gap| gap.pixels > 0.0));

    // Either push makes every gap. So does their mean, which favours no figure.
    let unmoved = spots.map(|spot| axis(spot.centre));
    let forwards = push_forwards(unmoved, &gaps);
    let backwards = push_backwards(unmoved, &gaps);
    let mean: [f64; 4] = std::array::from_fn(|figure| forwards[figure].midpoint(backwards[figure]));

    let after_first_edge = push_forwards(mean.map(|at| at.max(axis(board.min))), &gaps);
    push_backwards(after_first_edge.map(|at| at.min(axis(board.max))), &gaps)
}

/// The least distance on one axis from the figure `low` to the figure `high`.
struct Gap {
    low: usize,
    high: usize,
    pixels: f64,
}

/// Raises coordinates until every gap is made. A push may pass along a chain of all the figures.
fn push_forwards(mut coordinates: [f64; 4], gaps: &[Gap]) -> [f64; 4] {
    for _ in 1..coordinates.len() {
        for gap in gaps {
            coordinates[gap.high] = coordinates[gap.high].max(coordinates[gap.low] + gap.pixels);
        }
    }
    coordinates
}

/// Lowers coordinates until every gap is made.
fn push_backwards(mut coordinates: [f64; 4], gaps: &[Gap]) -> [f64; 4] {
    for _ in 1..coordinates.len() {
        for gap in gaps {
            coordinates[gap.low] = coordinates[gap.low].min(coordinates[gap.high] - gap.pixels);
        }
    }
    coordinates
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::scene::rect;

    #[test]
    fn overlapping_figures_part_and_keep_their_sides_on_the_board() {
        const SIZE: f64 = 22.0;
        let mut rng = Rng::with_seed(1);
        for _ in 0..20_000 {
            let cell_size = rng.choice([0.000_001, 0.01, 0.9, 5.0, 26.0]).unwrap();
            let cells = rng.choice([1, 2, 4, 30]).unwrap();
            let mut coordinate = || 300.0 + f64::from(rng.u8(..cells)) * cell_size;
            let centres = [(); 4].map(|()| point(coordinate(), coordinate()));
            let margin = rng.choice([cell_size / 2.0, 100.0]).unwrap();
            let board = rect(300.0 - margin, 300.0 - margin, 1_000.0, 1_000.0);
            let spots = separate(centres, SIZE, cell_size, board);
            assert!(
                spots.iter().all(|spot| board.grown(1e-9).contains(spot.centre)),
                "{centres:?}"
            );
            for [one, other] in PAIRS {
                let real = centres[other] - centres[one];
                let drawn = spots[other].centre - spots[one].centre;
                assert!(drawn.length() > SMALLEST, "{centres:?}");
                if real.length() < SMALLEST {
                    assert!(real.x == 0.0 || real.x * drawn.x > 0.0, "{centres:?}");
                    assert!(real.y == 0.0 || real.y * drawn.y > 0.0, "{centres:?}");
                }
            }
        }
    }

    #[test]
    fn a_figure_that_overlaps_none_stays_on_its_cell() {
        let centres =
            [point(50.0, 50.0), point(50.0, 200.0), point(200.0, 50.0), point(50.0, 50.0)];
        let [_, below, beside, _] = separate(centres, 32.0, 40.0, rect(30.0, 30.0, 400.0, 400.0));
        assert_eq!([below.centre, beside.centre], centres[1..3]);
    }
}
