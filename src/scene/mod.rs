//! A picture as a plain list of shapes. A scene does not depend on the browser, so drawing is
//! tested natively, and the canvas and every export paint the same thing.
//!
//! This module is for contributors, and may change in any release.

mod camera;
mod colour;
mod dashes;
mod geometry;
mod grid_view;
mod hit;
mod label;
mod legend;
mod occupancy;
mod shape;
mod svg;

pub use camera::{Camera, Margins, Projection};
pub use colour::{Palette, Role, Theme, Tint};
pub use geometry::{Limited, Point, Rect, point, rect, shares};
pub use grid_view::{GridView, cell_at, cell_centre, round_stride};
pub use hit::{Area, DragAction, Hit, Target};
pub use label::Label;
pub use legend::{Entry, Legend, Symbol};
pub use shape::{Anchor, Font, GLYPH_BOX, Outline, Pen, Raster, Shape};

/// Shapes from back to front, and the regions that respond to the pointer. All coordinates are
/// pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The scene's width and height.
    pub size: Point,
    /// The shapes, in painting order.
    pub shapes: Vec<Shape>,
    /// The areas of the labels that have been placed.
    pub labels: Vec<Rect>,
    hits: Vec<Hit>,
    kept_clear: Vec<Rect>,
}

impl Scene {
    /// An empty scene of the given size.
    pub fn new(size: Point) -> Self {
        Self { size, ..Self::default() }
    }

    /// The rectangle that the whole scene covers.
    pub fn area(&self) -> Rect {
        Rect { min: Point::default(), max: self.size }
    }

    /// Fills an outline.
    pub fn fill(&mut self, outline: Outline, tint: impl Into<Tint>) {
        self.shapes.push(Shape::Fill(outline, tint.into()));
    }

    /// Draws an outline with a pen. Dashed polylines are clipped to the scene first.
    pub fn stroke(&mut self, mut outline: Outline, pen: Pen) {
        if let (Outline::Lines(lines), Some([dash, gap])) = (&mut outline, pen.dash) {
            let area = self.area().grown(pen.width);
            for line in std::mem::take(lines) {
                lines.extend(dashes::parts_within(&line, dash + gap, area));
            }
        }
        self.shapes.push(Shape::Stroke(outline, pen));
    }

    /// Draws an icon from SVG path data, `size` pixels wide. See [`Shape::Glyph`].
    pub fn glyph(&mut self, path: &'static str, centre: Point, size: f64, tint: impl Into<Tint>) {
        self.shapes.push(Shape::Glyph { path, centre, size, tint: tint.into() });
    }

    /// Draws one line of text, vertically centred on `at`.
    pub fn text(&mut self, at: Point, text: impl Into<String>, font: Font) {
        self.shapes.push(Shape::Text { at, text: text.into(), font });
    }

    /// Clips later shapes to `area`. `None` ends the clipping.
    pub fn clip(&mut self, area: Option<Rect>) {
        self.shapes.push(Shape::Clip(area));
    }

    /// Makes a region respond to the pointer. Later regions are in front of earlier ones.
    pub fn hit(&mut self, area: Area, action: DragAction) {
        self.hits.push(Hit { area, action });
    }

    /// Keeps labels off an area. A figure made of lines or rectangles needs this, because label
    /// placement lets labels cover those shapes.
    pub fn keep_clear(&mut self, area: Rect) {
        self.kept_clear.push(area);
    }

    /// A filled circle with a rim.
    pub fn disc(&mut self, centre: Point, radius: f64, fill: Role, rim: Pen) {
        self.fill(Outline::Circle(centre, radius), fill);
        self.stroke(Outline::Circle(centre, radius), rim);
    }

    /// Tints an area and covers it with diagonal lines, so that it can be recognised without
    /// colour.
    pub fn hatch(&mut self, area: Rect, role: Role) {
        const SPACING: f64 = 9.0;
        let area = area.within(self.area());
        let width = area.width();
        let height = area.height();
        let lines = (1..((width + height) / SPACING).ceil() as usize).map(|index| {
            let reach = index as f64 * SPACING;
            let low = point((reach - height).max(0.0), reach.min(height));
            let high = point(reach.min(width), (reach - width).max(0.0));
            vec![area.min + low, area.min + high]
        });
        self.fill(Outline::Rect(area, 0.0), role.faded(0.13));
        self.stroke(Outline::Lines(lines.collect()), Pen::new(role.faded(0.55), 1.4));
    }

    /// A triangle with its tip at `tip`, pointing along the unit vector `way`.
    pub fn arrowhead(&mut self, tip: Point, way: Point, size: f64, tint: impl Into<Tint>) {
        let base = tip - way * size;
        let side = way.turned() * (size * 0.62);
        self.fill(Outline::line([tip, base + side, base - side]), tint);
    }

    /// Draws an × that extends `reach` pixels from its centre along each axis, and keeps labels off
    /// it.
    pub fn cross(&mut self, centre: Point, reach: f64, pen: Pen) {
        let arms = [point(reach, reach), point(reach, -reach)];
        self.stroke(Outline::Lines(arms.map(|arm| vec![centre - arm, centre + arm]).into()), pen);
        self.keep_clear(Rect::square(centre, 2.0 * reach + pen.width));
    }

    /// The pixels of a target that is a cell or a disc.
    pub fn area_of(&self, target: Target) -> Option<Rect> {
        self.hits.iter().rev().find_map(|hit| hit.area_of(target))
    }

    /// The polyline of a target that is an [`Area::Band`].
    pub fn line_of(&self, target: Target) -> Option<&[Point]> {
        self.hits.iter().find_map(|hit| match &hit.area {
            Area::Band(points, of) if *of == target => Some(&points[..]),
            _ => None,
        })
    }

    /// The pixels of every target that is a disc.
    pub fn discs(&self) -> impl Iterator<Item = Rect> {
        self.hits.iter().filter_map(|hit| match hit.area {
            Area::Disc(_, _, target) => hit.area_of(target),
            _ => None,
        })
    }

    /// The frontmost target at a pixel. Among lines that crowd together, the nearest wins.
    pub fn target_at(&self, at: Point) -> Option<(Target, DragAction)> {
        let hits = self.hits.iter().rev().filter_map(|hit| Some((hit.test(at)?, hit.action)));
        let nearest = hits.min_by(|((_, one), _), ((_, other), _)| one.total_cmp(other));
        nearest.map(|((target, _), action)| (target, action))
    }
}
