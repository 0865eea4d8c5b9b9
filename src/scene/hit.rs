//! What lies under the pointer.

use super::{Point, Rect, point};
use crate::grid::Cell;

/// Something in a picture that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A cell of a grid.
    Cell(Cell),
    /// A movable figure, numbered by its puzzle.
    Piece(usize),
    /// A node of a graph.
    Node(usize),
    /// Two nodes, the lower first.
    Pair(usize, usize),
    /// One of several paths through a picture, numbered by its puzzle.
    Path(usize),
}

impl Target {
    /// The pair of two nodes, given in either order.
    pub fn pair(one: usize, other: usize) -> Self {
        Self::Pair(one.min(other), one.max(other))
    }

    /// The target's cell, for tasks that pick only cells. Panics on any other target.
    pub(crate) fn cell(self) -> Cell {
        let Self::Cell(cell) = self else { unreachable!("only cells are picked") };
        cell
    }

    /// The target's node, for tasks that pick only nodes. Panics on any other target.
    pub(crate) fn node(self) -> usize {
        let Self::Node(node) = self else { unreachable!("only nodes are picked") };
        node
    }
}

/// What dragging a target does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragAction {
    /// Moves the camera.
    Pan,
    /// Moves the target, which changes the case.
    Carry,
    /// Changes the cells that the pointer passes.
    Paint,
    /// Moves the target in the picture only.
    Place,
}

/// A region of the scene, in pixels, and the target that it stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Area {
    /// A disc, given by its centre and radius.
    Disc(Point, f64, Target),
    /// Everything near a polyline.
    Band(Vec<Point>, Target),
    /// A block of grid cells, each of which is a target.
    Cells {
        /// The pixels that the block covers.
        area: Rect,
        /// The width and the height of one cell.
        cell_size: Point,
        /// The block's top left cell.
        first: Cell,
    },
}

/// A region that responds to the pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    /// The region and its target.
    pub area: Area,
    /// What a drag that starts in the region does.
    pub action: DragAction,
}

impl Hit {
    const BAND_REACH: f64 = 7.0;

    /// The pixels of `wanted`, if it is this hit's disc or one of its cells.
    pub(super) fn area_of(&self, wanted: Target) -> Option<Rect> {
        match (&self.area, wanted) {
            (&Area::Disc(centre, radius, target), _) if target == wanted => {
                Some(Rect::square(centre, 2.0 * radius))
            }
            (&Area::Cells { area, cell_size, first }, Target::Cell(cell)) => {
                let offset = |line: u32, first: u32| f64::from(line) - f64::from(first) + 0.5;
                let x = offset(cell.column, first.column) * cell_size.x;
                let centre = area.min + point(x, offset(cell.row, first.row) * cell_size.y);
                area.contains(centre).then(|| Rect::around(centre, cell_size.x, cell_size.y))
            }
            _ => None,
        }
    }

    /// The target at a pixel, with the pixel's distance from the line if the area is a band, and
    /// otherwise 0.
    pub(super) fn test(&self, at: Point) -> Option<(Target, f64)> {
        match self.area {
            Area::Disc(centre, radius, target) => {
                ((at - centre).length() <= radius).then_some((target, 0.0))
            }
            Area::Band(ref points, target) => {
                let distances =
                    points.windows(2).map(|ends| at.distance_to_segment(ends[0], ends[1]));
                let distance = distances.fold(f64::INFINITY, f64::min);
                (distance <= Self::BAND_REACH).then_some((target, distance.max(f64::EPSILON)))
            }
            Area::Cells { area, cell_size, first } => {
                let offset = at - area.min;
                let cell = |first: u32, pixels: f64, size: f64| first + (pixels / size) as u32;
                area.grown(-0.01).contains(at).then(|| {
                    let row = cell(first.row, offset.y, cell_size.y);
                    (Target::Cell(Cell::new(row, cell(first.column, offset.x, cell_size.x))), 0.0)
                })
            }
        }
    }
}
