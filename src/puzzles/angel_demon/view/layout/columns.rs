//! A layout in columns, by distance from each end. It shows the shape of a small graph, and packs
//! a huge one.

use super::{Layers, Layout};
use crate::scene::{Point, point};

const SMALLEST: Point = point(7.0, 3.4);
const ASPECT: f64 = 1.7;
/// The tallest column has `TALLNESS` × √n nodes, `ROW_PITCH` apart.
const TALLNESS: f64 = 1.45;
const ROW_PITCH: f64 = 0.72;
/// The nodes of a short column are at most about this far apart.
const WIDEST_ROW_PITCH: f64 = 1.2;
const MIN_COLUMN_PITCH: f64 = 0.75;
/// The gap at the cut, in column widths.
const CUT_GAP: f64 = 1.45;
/// How far a column's top and bottom lean away from its side's end: `BOW` column widths, and at
/// most `WIDEST_BOW`.
const BOW: f64 = 0.22;
const WIDEST_BOW: f64 = 0.3;
/// The swing of the pair (0, n−1), and the half height of the ellipse that keeps the columns inside
/// it, as shares of the height.
const SWING: f64 = 0.74;
const INSIDE_SWING: f64 = 0.6;

pub fn lay_out(mut sides: [Layers; 2], order: Vec<usize>) -> Layout {
    let tallest = ((order.len() as f64).sqrt() * TALLNESS).ceil() as usize;
    let height = (tallest as f64 * ROW_PITCH).max(SMALLEST.y);
    let size = point((height * ASPECT).max(SMALLEST.x), height);
    if sides.iter().map(Vec::len).sum::<usize>() as f64 > size.x / MIN_COLUMN_PITCH {
        // Too deep for a column per layer.
        sides = sides.map(|layers| vec![layers[0].clone(), layers[1..].concat()]);
    }
    let split = |layer: &Vec<usize>| -> Vec<Vec<usize>> {
        let parts = layer.len().div_ceil(tallest).max(1);
        let chunks = layer.chunks(layer.len().div_ceil(parts).max(1));
        let mut columns = Vec::from_iter(chunks.map(<[usize]>::to_vec));
        // Down one column and up the next, so that neighbours in the layer stay close.
        columns.iter_mut().skip(1).step_by(2).for_each(|column| column.reverse());
        columns
    };
    let [left, right]: [Vec<_>; 2] = sides.map(|layers| layers.iter().flat_map(split).collect());

    let pitch = size.x / ((left.len() + right.len() - 2) as f64 + CUT_GAP);
    // A slight bow keeps a column's own edges off its other nodes.
    let bow = (pitch * BOW).min(WIDEST_BOW);
    let mut places = vec![Point::default(); order.len()];
    for (columns, origin, way) in [(&left, 0.0, 1.0), (&right, size.x, -1.0)] {
        for (depth, column) in columns.iter().enumerate() {
            let x = origin + way * depth as f64 * pitch;
            let nodes = column.len() as f64;
            let ellipse = (1.0 - (2.0 * x / size.x - 1.0).powi(2)).max(0.0).sqrt();
            let reach = (ellipse * INSIDE_SWING).min(0.5) * height;
            let reach = reach.min(nodes * WIDEST_ROW_PITCH / 2.0);
            for (rank, &node) in column.iter().enumerate() {
                // From −1 at the top to 1 at the bottom.
                let across = ((2 * rank + 1) as f64 - nodes) / (nodes - 1.0).max(1.0);
                places[node] = point(x + way * across * across * bow, across * reach);
            }
        }
    }
    Layout { places, size, swing: height * SWING, order }
}
