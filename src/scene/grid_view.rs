//! The visible part of a grid. In the world, cell (r, c) is the unit square at x = c, y = r.

use std::ops::Range;

use super::{
    Anchor, Area, DragAction, Font, Outline, Point, Projection, Raster, Rect, Role, Scene, Shape,
    Tint, point, rect,
};
use crate::grid::Cell;

/// The world point at the centre of a cell.
pub fn cell_centre(cell: Cell) -> Point {
    point(f64::from(cell.column) + 0.5, f64::from(cell.row) + 0.5)
}

/// The cell nearest to a world point, in a grid that covers `bounds`.
pub fn cell_at(world: Point, bounds: Rect) -> Cell {
    let inside = bounds.grown(-0.5).nearest(world);
    Cell::new(inside.y as u32, inside.x as u32)
}

/// The first of 1, 2, 5, 10, 20, … that is at least `least`: a stride for an axis's labels.
pub fn round_stride(least: f64) -> usize {
    let strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    strides.into_iter().find(|&stride| stride as f64 >= least).unwrap_or(usize::MAX)
}

/// The rows and columns of a grid that a projection shows. Drawing through it takes time in
/// proportion to the visible cells, however large the grid is.
#[derive(Clone, Debug)]
pub struct GridView {
    /// The mapping from the world to pixels.
    pub projection: Projection,
    /// The rows that are at least partly visible.
    pub rows: Range<u32>,
    /// The columns that are at least partly visible.
    pub columns: Range<u32>,
}

impl GridView {
    /// A raster samples the grid once its visible part has more cells than this.
    const MAX_TEXELS: f64 = 60_000.0;

    /// The visible part of a grid that covers `bounds` in the world.
    pub fn new(projection: Projection, bounds: Rect) -> Self {
        let seen = projection.visible().within(bounds);
        let whole = |from: f64, to: f64| from.floor() as u32..to.ceil() as u32;
        Self {
            projection,
            rows: whole(seen.min.y, seen.max.y),
            columns: whole(seen.min.x, seen.max.x),
        }
    }

    /// The side of a cell, in pixels.
    pub fn cell_size(&self) -> f64 {
        self.projection.scale()
    }

    /// The pixel at the centre of a cell.
    pub fn centre(&self, cell: Cell) -> Point {
        self.projection.project(cell_centre(cell))
    }

    /// The pixels that a cell covers.
    pub fn square(&self, cell: Cell) -> Rect {
        Rect::around(self.centre(cell), self.cell_size(), self.cell_size())
    }

    /// The pixels of all the visible cells.
    pub fn area(&self) -> Rect {
        let x = self.columns.start.into();
        let y = self.rows.start.into();
        self.projection.project_rect(rect(x, y, self.columns.len() as f64, self.rows.len() as f64))
    }

    /// Whether a cell is at least partly visible.
    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    /// The visible cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows
            .clone()
            .flat_map(|row| self.columns.clone().map(move |column| Cell::new(row, column)))
    }

    /// Makes every visible cell a target.
    pub fn add_hits(&self, scene: &mut Scene, action: DragAction) {
        let first = Cell::new(self.rows.start, self.columns.start);
        let cell_size = point(self.cell_size(), self.cell_size());
        scene.hit(Area::Cells { area: self.area(), cell_size, first }, action);
    }

    /// Separates the visible cells with hairlines.
    pub fn add_lines(&self, scene: &mut Scene) {
        let area = self.area();
        let size = self.cell_size();
        let offsets = |lines: usize| (1..lines).map(move |line| line as f64 * size);
        let across = offsets(self.rows.len())
            .map(|y| rect(area.min.x, area.min.y + y - 0.5, area.width(), 1.0));
        let down = offsets(self.columns.len())
            .map(|x| rect(area.min.x + x - 0.5, area.min.y, 1.0, area.height()));
        across.chain(down).for_each(|line| scene.fill(Outline::Rect(line, 0.0), Role::Background));
    }

    /// Paints each cell with `tints[shade(cell)]`. When zoomed out, one sampled cell colours a
    /// whole block. `accents` lists cells, with their tint indices, that must show even if they are
    /// not sampled.
    pub fn add_raster(
        &self,
        scene: &mut Scene,
        tints: &[Tint],
        shade: impl Fn(Cell) -> u8,
        accents: impl Iterator<Item = (Cell, u8)>,
    ) {
        if self.rows.is_empty() || self.columns.is_empty() {
            return;
        }
        let cells = self.rows.len() as f64 * self.columns.len() as f64;
        let stride = (cells / Self::MAX_TEXELS).sqrt().max(self.cell_size().recip()).ceil() as u32;
        // Samples sit on multiples of the stride, so that panning does not make them flicker.
        let blocks = |range: &Range<u32>| range.start / stride..range.end.div_ceil(stride);
        let rows = blocks(&self.rows);
        let columns = blocks(&self.columns);
        let mut texels = Vec::with_capacity(rows.len() * columns.len());
        for row in rows.clone().map(|block| (block * stride).max(self.rows.start)) {
            let sample = |block: u32| Cell::new(row, (block * stride).max(self.columns.start));
            texels.extend(columns.clone().map(|block| shade(sample(block))));
        }
        for (cell, accent) in accents.filter(|&(cell, _)| self.shows(cell)) {
            let row = cell.row / stride - rows.start;
            let column = cell.column / stride - columns.start;
            texels[row as usize * columns.len() + column as usize] = accent;
        }
        let raster =
            Raster { area: self.area(), columns: columns.len(), texels, tints: tints.into() };
        scene.shapes.push(Shape::Raster(raster));
    }

    /// Numbers the rows and columns, `gap` pixels outside the grid or the window.
    /// The row and column of `marked` stand out.
    pub fn add_coordinates(
        &self,
        scene: &mut Scene,
        gap: f64,
        marked: Option<Cell>,
        name: impl Fn(u32) -> String,
    ) {
        let plain = Font::new(12.0, Role::Dim);
        let window = self.projection.window;
        let corner = window.nearest(self.area().min) - point(gap, gap);
        let font = |is_marked| if is_marked { Font::new(12.0, Role::Accent).bold() } else { plain };
        let labelled = |range: &Range<u32>, label_size: f64| {
            let stride = round_stride(label_size / self.cell_size());
            (range.start.next_multiple_of(stride as u32)..range.end).step_by(stride)
        };
        for column in labelled(&self.columns, plain.width(&self.columns.end.to_string()) + 6.0) {
            let x = self.centre(Cell::new(0, column)).x;
            if (window.min.x..=window.max.x).contains(&x) {
                let font = font(marked.is_some_and(|cell| cell.column == column));
                scene.text(point(x, corner.y - 11.0), name(column), font);
            }
        }
        for row in labelled(&self.rows, 17.0) {
            let y = self.centre(Cell::new(row, 0)).y;
            if (window.min.y..=window.max.y).contains(&y) {
                let font = font(marked.is_some_and(|cell| cell.row == row));
                scene.text(point(corner.x - 7.0, y), name(row), font.anchored(Anchor::End));
            }
        }
    }

    /// The margin, in pixels, that row numbers up to `last` need to the left of the window.
    pub fn left_margin(last: u32) -> f64 {
        Font::new(12.0, Role::Dim).width(&last.to_string()) + 14.0
    }
}
