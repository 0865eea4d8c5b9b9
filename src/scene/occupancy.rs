//! Where a scene still has room for a label.
//!
//! The shapes are marked on a coarse grid. Its two-dimensional prefix sums then give the clutter
//! under any rectangle in four look-ups, however many shapes there are.

use std::ops::Range;

use super::{Outline, Point, Rect, Scene, Shape, Tint, point};

/// The smallest side of the grid's squares, in pixels. On a large stage the squares grow, so that
/// their number stays near `MAX_SQUARES`.
const FINEST_GRAIN: f64 = 3.0;
const MAX_SQUARES: f64 = 70_000.0;

/// The weight of a square with a line or a faint figure, which a label should avoid.
const CLUTTERED: u32 = 1;
/// The weight of a square with a figure or a text, which a label must not cover. It exceeds all the
/// clutter that fits under a label.
const TAKEN: u32 = 1 << 14;

#[derive(Clone)]
pub struct OccupancyGrid {
    grain: f64,
    columns: usize,
    rows: usize,
    /// Row by row, with a first row and column of zeros. Once summed, each entry is the total of
    /// the squares above it and to its left.
    squares: Vec<u32>,
    taken_since: Vec<Rect>,
}

impl OccupancyGrid {
    pub fn of(scene: &Scene) -> Self {
        let grain = (scene.size.x * scene.size.y / MAX_SQUARES).sqrt().max(FINEST_GRAIN);
        let columns = (scene.size.x / grain) as usize + 2;
        let rows = (scene.size.y / grain) as usize + 2;
        let mut occupancy = Self {
            grain,
            columns,
            rows,
            squares: vec![0; rows * columns],
            taken_since: Vec::new(),
        };
        let mut clip = scene.area();
        for shape in &scene.shapes {
            if let Shape::Clip(area) = shape {
                clip = area.unwrap_or(scene.area());
            }
            occupancy.stamp_shape(shape, clip);
        }
        for &area in &scene.kept_clear {
            occupancy.stamp(area, TAKEN);
        }
        occupancy.sum();
        occupancy
    }

    pub fn take(&mut self, area: Rect) {
        self.taken_since.push(area);
    }

    /// The square pixels of clutter in an area, or `None` if a figure or a text is in it.
    pub fn clutter(&self, area: Rect) -> Option<f64> {
        let (rows, columns) = self.squares_under(area);
        let corner = |row: usize, column: usize| self.squares[row * self.columns + column];
        let up_to = |row| corner(row, columns.end).wrapping_sub(corner(row, columns.start));
        let total = up_to(rows.end).wrapping_sub(up_to(rows.start));
        let is_free = total < TAKEN && !self.taken_since.iter().any(|taken| taken.overlaps(area));
        is_free.then(|| f64::from(total) * self.grain * self.grain)
    }

    /// About how many pixels of a line pass over figures and texts.
    pub fn length_taken(&self, from: Point, to: Point) -> f64 {
        const PROBES: u32 = 6;
        let probes = (0..PROBES).map(|probe| (f64::from(probe) + 0.5) / f64::from(PROBES));
        let is_taken =
            |&share: &f64| self.clutter(Rect::square(from.towards(to, share), 0.0)).is_none();
        (to - from).length() * probes.filter(is_taken).count() as f64 / f64::from(PROBES)
    }

    /// Rectangles, rasters and faint lines count as background, and are not marked.
    fn stamp_shape(&mut self, shape: &Shape, clip: Rect) {
        let is_strong = |tint: &Tint| tint.opacity > 0.7;
        let weight = |tint| if is_strong(tint) { TAKEN } else { CLUTTERED };
        let disc = |centre, radius: f64| Rect::square(centre, 2.0 * radius);
        let mut stamp = |area: Rect, weight| {
            if area.overlaps(clip) {
                self.stamp(area.within(clip), weight);
            }
        };
        match shape {
            Shape::Text { at, text, font } => stamp(font.area(*at, text), TAKEN),
            Shape::Glyph { centre, size, tint, .. } => {
                stamp(disc(*centre, size / 2.0), weight(tint));
            }
            Shape::Fill(Outline::Circle(centre, radius), tint) => {
                stamp(disc(*centre, *radius), weight(tint));
            }
            Shape::Stroke(Outline::Circle(centre, radius), pen) => {
                stamp(disc(*centre, radius + pen.width / 2.0), weight(&pen.tint));
            }
            Shape::Fill(Outline::Lines(polygons), tint) => {
                polygons.iter().for_each(|corners| stamp(Rect::enclosing(corners), weight(tint)));
            }
            Shape::Stroke(Outline::Lines(lines), pen) if is_strong(&pen.tint) => {
                for ends in lines.iter().flat_map(|line| line.windows(2)) {
                    self.stamp_segment(ends[0], ends[1], clip);
                }
            }
            _ => {}
        }
    }

    fn stamp_segment(&mut self, from: Point, to: Point, clip: Rect) {
        // Zoomed in, a line can be far longer than the stage.
        let dots =
            (((to - from).length() / self.grain) as usize).clamp(1, self.rows + self.columns);
        let dots = (0..dots).map(|dot| from.towards(to, dot as f64 / dots as f64));
        for dot in dots.filter(|&dot| clip.contains(dot)) {
            self.stamp(Rect { min: dot, max: dot }, CLUTTERED);
        }
    }

    fn stamp(&mut self, area: Rect, weight: u32) {
        let (rows, columns) = self.squares_under(area);
        for row in rows {
            let squares = &mut self.squares[(row + 1) * self.columns + 1..][columns.clone()];
            squares.iter_mut().for_each(|square| *square = weight.max(*square));
        }
    }

    /// Turns the weights into prefix sums. The sums may wrap, since only their differences are
    /// used.
    fn sum(&mut self) {
        for row in 1..self.rows {
            let mut in_row = 0_u32;
            for at in row * self.columns..(row + 1) * self.columns {
                in_row = in_row.wrapping_add(self.squares[at]);
                self.squares[at] = self.squares[at - self.columns].wrapping_add(in_row);
            }
        }
    }

    #[inline(always)]
    fn squares_under(&self, area: Rect) -> (Range<usize>, Range<usize>) {
        let min = area.min * self.grain.recip();
        let max = area.max * self.grain.recip() + point(1.0, 1.0);
        let span = |from: f64, to: f64, lines: usize| {
            (from as usize).min(lines - 1)..(to as usize).min(lines - 1)
        };
        (span(min.y, max.y, self.rows), span(min.x, max.x, self.columns))
    }
}
