//! A picture as a plain list of shapes. It knows no browser, so drawing is tested natively, and
//! the canvas and every export paint the same thing.

mod camera;
mod colour;
mod dashes;
mod geometry;
mod grid_view;
mod hit;
mod label;
mod legend;
mod room;
mod shape;
mod svg;

pub use camera::{Camera, Margins, Projection};
pub use colour::{Palette, Role, Theme, Tint};
pub use geometry::{Limited, Point, Rect, point, rect, shares};
pub use grid_view::{GridView, cell_at, cell_centre, round_stride};
pub use hit::{Area, Grip, Hit, Target};
pub use label::Label;
pub use legend::{Entry, Legend, Symbol};
pub use shape::{Anchor, Font, GLYPH_BOX, Outline, Pen, Raster, Shape};

/// Shapes from back to front, and the targets among them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: Point,
    pub shapes: Vec<Shape>,
    /// Where the labels among the shapes are.
    pub labels: Vec<Rect>,
    hits: Vec<Hit>,
    kept_clear: Vec<Rect>,
}

impl Scene {
    pub fn new(size: Point) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn area(&self) -> Rect {
        Rect { min: Point::default(), max: self.size }
    }

    pub fn fill(&mut self, outline: Outline, tint: impl Into<Tint>) {
        self.shapes.push(Shape::Fill(outline, tint.into()));
    }

    pub fn stroke(&mut self, mut outline: Outline, pen: Pen) {
        if let (Outline::Lines(lines), Some([dash, gap])) = (&mut outline, pen.dash) {
            let area = self.area().grown(pen.width);
            for line in std::mem::take(lines) {
                lines.extend(dashes::parts_within(&line, dash + gap, area));
            }
        }
        self.shapes.push(Shape::Stroke(outline, pen));
    }

    pub fn glyph(&mut self, path: &'static str, centre: Point, size: f64, tint: impl Into<Tint>) {
        self.shapes.push(Shape::Glyph { path, centre, size, tint: tint.into() });
    }

    pub fn text(&mut self, at: Point, text: impl Into<String>, font: Font) {
        self.shapes.push(Shape::Text { at, text: text.into(), font });
    }

    pub fn clip(&mut self, area: Option<Rect>) {
        self.shapes.push(Shape::Clip(area));
    }

    pub fn hit(&mut self, area: Area, grip: Grip) {
        self.hits.push(Hit { area, grip });
    }

    /// Keeps labels off a figure that is made of lines or rectangles, which they would take for
    /// the ground.
    pub fn keep_clear(&mut self, area: Rect) {
        self.kept_clear.push(area);
    }

    /// A filled circle with a rim.
    pub fn disc(&mut self, centre: Point, radius: f64, fill: Role, rim: Pen) {
        self.fill(Outline::Circle(centre, radius), fill);
        self.stroke(Outline::Circle(centre, radius), rim);
    }

    /// A wash with diagonal lines, which still reads without colour.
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

    /// An ×.
    pub fn cross(&mut self, centre: Point, reach: f64, pen: Pen) {
        let arms = [point(reach, reach), point(reach, -reach)];
        self.stroke(Outline::Lines(arms.map(|arm| vec![centre - arm, centre + arm]).into()), pen);
        self.keep_clear(Rect::square(centre, 2.0 * reach + pen.width));
    }

    /// The pixels of a target that is a cell or a disc.
    pub fn area_of(&self, target: Target) -> Option<Rect> {
        self.hits.iter().rev().find_map(|hit| hit.area_of(target))
    }

    /// The line along which a target can be pointed at.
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
    pub fn target_at(&self, at: Point) -> Option<(Target, Grip)> {
        let hits = self.hits.iter().rev().filter_map(|hit| Some((hit.test(at)?, hit.grip)));
        let nearest = hits.min_by(|((_, one), _), ((_, other), _)| one.total_cmp(other));
        nearest.map(|((target, _), grip)| (target, grip))
    }
}
