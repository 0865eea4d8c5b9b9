//! Where the nodes go: node 0 on the left, node n−1 on the right, and the cut's sides apart.
//! Each side is laid out in columns, by distance from its end.

use super::graph::Graph;
use crate::bits::Bits;
use crate::scene::{Point, Rect, point};

/// The gap at the cut, in column widths.
const CUT_GAP: f64 = 1.45;
/// How far below the ends' line the pair (0, n−1) swings, as a share of the height.
pub const SWING: f64 = 0.74;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub places: Vec<Point>,
    pub size: Point,
    /// The nodes side by side, for the matrix.
    pub order: Vec<usize>,
}

impl Layout {
    pub fn new(graph: &Graph, side: &Bits) -> Self {
        let nodes = graph.nodes();
        let tallest = ((nodes as f64).sqrt() * 1.45).ceil() as usize;
        let height = (tallest as f64 * 0.72).max(3.4);
        let size = point((height * 1.7).max(7.0), height);
        let [near, far]: [Vec<_>; 2] = [true, false]
            .map(|is_near| (0..nodes).filter(|&node| side.contains(node) == is_near).collect());

        let mut sides = [layers(graph, 0, &near), layers(graph, graph.sink(), &far)];
        if sides.iter().map(Vec::len).sum::<usize>() as f64 > size.x / 0.75 {
            // Too deep for a column per layer.
            sides = sides.map(|layers| vec![layers[0].clone(), layers[1..].concat()]);
        }
        let split = |layer: &Vec<usize>| -> Vec<Vec<usize>> {
            let parts = layer.len().div_ceil(tallest).max(1);
            layer.chunks(layer.len().div_ceil(parts).max(1)).map(<[usize]>::to_vec).collect()
        };
        let [left, right]: [Vec<_>; 2] =
            sides.map(|layers| layers.iter().flat_map(split).collect());

        let pitch = size.x / ((left.len() + right.len() - 2) as f64 + CUT_GAP);
        let mut places = vec![Point::default(); nodes];
        for (columns, origin, way) in [(&left, 0.0, 1.0), (&right, size.x, -1.0)] {
            for (depth, column) in columns.iter().enumerate() {
                let x = origin + way * depth as f64 * pitch;
                // Columns near the ends are shorter, which keeps them inside the swing.
                let reach = ((1.0 - (2.0 * x / size.x - 1.0).powi(2)).max(0.0).sqrt() * 1.2)
                    .min(1.0)
                    * height
                    / 2.0;
                let reach = reach.min(column.len() as f64 * 0.6);
                for (rank, &node) in column.iter().enumerate() {
                    let across = (2 * rank + 1) as f64 - column.len() as f64;
                    let across = across / (column.len() as f64 - 1.0).max(1.0);
                    // A slight bow keeps a column's own edges off its other nodes.
                    places[node] =
                        point(x + way * across * across * (pitch * 0.22).min(0.3), across * reach);
                }
            }
        }
        Self { places, size, order: [near, far].concat() }
    }

    /// The x of an upright line with that side on its left and the rest on its right, if any.
    pub fn line_around(&self, side: &Bits) -> Option<f64> {
        let xs = |is_inside| {
            let places = self.places.iter().enumerate();
            places
                .filter(move |&(node, _)| side.contains(node) == is_inside)
                .map(|(_, place)| place.x)
        };
        let (left, right) = (xs(true).fold(f64::MIN, f64::max), xs(false).fold(f64::MAX, f64::min));
        (left < right).then(|| left.midpoint(right))
    }

    pub fn bounds(&self) -> Rect {
        Rect {
            min: point(-0.35, -self.size.y / 2.0 - 0.55),
            max: point(self.size.x + 0.35, self.size.y * SWING + 0.15),
        }
    }
}

/// Breadth-first layers within a side, so that children lie beside their parents. Nodes that
/// the end cannot reach come last.
fn layers(graph: &Graph, end: usize, side: &[usize]) -> Vec<Vec<usize>> {
    let mut unseen: Vec<_> = side.iter().copied().filter(|&node| node != end).collect();
    let mut layers = vec![vec![end]];
    while !unseen.is_empty() {
        let mut next = Vec::new();
        for &parent in &layers[layers.len() - 1] {
            next.extend(unseen.extract_if(.., |&mut node| graph.has(parent, node)));
        }
        layers.push(if next.is_empty() { std::mem::take(&mut unseen) } else { next });
    }
    layers
}
