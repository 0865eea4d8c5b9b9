//! Where the nodes go: node 0 on the left, node n−1 on the right, and the cut's sides apart.

mod automatic;
mod columns;
pub mod placement;
mod ring;

use crate::bits::Bits;
use crate::grid::Direction;
use crate::scene::{Point, Rect, point};
use crate::words::joined;

/// A node's radius, in the world's units.
pub const NODE_RADIUS: f64 = 0.22;

/// The positions of the nodes, in world units.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// Each node's position. x runs from 0 to the width, and y is centred on 0.
    pub places: Vec<Point>,
    pub size: Point,
    /// How far below the ends the pair (0, n−1) swings, to pass the nodes between them.
    pub swing: f64,
    /// The order of the nodes in the matrix's rows and columns.
    pub order: Vec<usize>,
}

/// The nodes of one side of the cut, by their distance from its end. That end is the first layer.
pub type Layers = Vec<Vec<usize>>;

impl Layout {
    /// The x of a vertical line with `side` on its left and the rest on its right, if there is one.
    pub fn line_around(&self, side: &Bits) -> Option<f64> {
        let xs = |is_inside| {
            let places = self.places.iter().enumerate();
            places
                .filter(move |&(node, _)| side.contains(node) == is_inside)
                .map(|(_, place)| place.x)
        };
        let left = xs(true).fold(f64::MIN, f64::max);
        let right = xs(false).fold(f64::MAX, f64::min);
        (right - left > 2.0 * NODE_RADIUS).then(|| left.midpoint(right))
    }

    /// The size, the swing and each node's place, in hundredths, for a link.
    pub fn write_places(&self) -> String {
        let places = self.places.iter().flat_map(|place| [place.x, place.y]);
        let numbers = [self.size.x, self.size.y, self.swing].into_iter().chain(places);
        joined(numbers.map(|number| (number * 100.0).round() as i32), ",")
    }

    /// Reads what [`Self::write_places`] wrote for the same number of nodes. Any other text changes
    /// nothing.
    pub fn read_places(&mut self, text: &str) {
        let number = |number: &str| Some(f64::from(number.parse::<i32>().ok()?) / 100.0);
        let numbers: Vec<_> =
            text.split(',').map(number).collect::<Option<_>>().unwrap_or_default();
        if let [width, height, swing, ref places @ ..] = numbers[..]
            && width.min(height) >= 0.0
            && places.len() == 2 * self.places.len()
        {
            self.size = point(width, height);
            self.swing = swing;
            self.places = places.as_chunks().0.iter().map(|&[x, y]| point(x, y)).collect();
        }
    }

    /// Takes the matrix's order from a list with each node once. Any other text changes nothing.
    pub fn read_order(&mut self, text: &str) {
        let order = Vec::from_iter(text.split(',').map_while(|node| node.parse::<usize>().ok()));
        let nodes = self.order.len();
        let mut listed = Bits::new(nodes);
        order.iter().filter(|&&node| node < nodes).for_each(|&node| listed.set(node, true));
        if order.len() == nodes && listed.count() == nodes {
            self.order = order;
        }
    }

    /// The place of the nearest node in `direction`. Sideways distance counts double.
    pub fn next_node(&self, from: Point, direction: Direction) -> Point {
        let way = Point::from(direction);
        let effort =
            |to: &Point| (*to - from).dot(way) + 2.0 * (*to - from).dot(way.turned()).abs();
        let ahead = self.places.iter().copied().filter(|&to| (to - from).dot(way) > 0.01);
        ahead.min_by(|one, other| effort(one).total_cmp(&effort(other))).unwrap_or(from)
    }

    pub fn bounds(&self) -> Rect {
        const AROUND_NODES: f64 = 0.35;
        const BELOW_SWING: f64 = 0.15;
        let half_height = self.size.y / 2.0 + AROUND_NODES;
        Rect {
            min: point(-AROUND_NODES, -half_height),
            max: point(self.size.x + AROUND_NODES, half_height.max(self.swing + BELOW_SWING)),
        }
    }
}
