//! The shapes that every renderer must support. All coordinates are CSS pixels.

use super::{Point, Rect, Role, Tint};

/// One drawing command of a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// The inside of an outline, in one tint.
    Fill(Outline, Tint),
    /// An outline, drawn with a pen.
    Stroke(Outline, Pen),
    /// An icon, filled by the even-odd rule.
    Glyph {
        /// SVG path data, in a box of [`GLYPH_BOX`] units centred on the origin.
        path: &'static str,
        /// The pixel at which the path's origin is drawn.
        centre: Point,
        /// The side of the box in pixels.
        size: f64,
        /// The icon's colour.
        tint: Tint,
    },
    /// One line of text.
    Text {
        /// The text's vertical middle, and the horizontal position of the font's anchor.
        at: Point,
        /// The characters to draw.
        text: String,
        /// The text's size, colour and alignment.
        font: Font,
    },
    /// A grid of coloured rectangles.
    Raster(Raster),
    /// Later shapes show only inside this rectangle; `None` lifts the limit.
    Clip(Option<Rect>),
}

/// The side of the square in which a [`Shape::Glyph`]'s path is defined, in path units.
pub const GLYPH_BOX: f64 = 100.0;

/// Geometry that can be filled or stroked.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// A rectangle with a corner radius.
    Rect(Rect, f64),
    /// A circle, given by its centre and radius.
    Circle(Point, f64),
    /// Polylines, painted at once so that their overlaps do not darken.
    Lines(Vec<Vec<Point>>),
}

impl Outline {
    /// A single polyline through the points.
    pub fn line(points: impl Into<Vec<Point>>) -> Self {
        Self::Lines(vec![points.into()])
    }
}

/// How a line is drawn. Ends and corners are round, except on hairlines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// The line's colour.
    pub tint: Tint,
    /// The line's width in pixels.
    pub width: f64,
    /// The lengths of a dash and of a gap, or `None` for a solid line.
    pub dash: Option<[f64; 2]>,
}

impl Pen {
    /// A pen for solid lines.
    pub fn new(tint: impl Into<Tint>, width: f64) -> Self {
        Self { tint: tint.into(), width, dash: None }
    }

    /// The same pen with dashes that suit its width.
    pub fn dashed(self) -> Self {
        Self { dash: Some([self.width * 1.2 + 3.0, self.width * 2.0 + 2.0]), ..self }
    }

    /// The same pen with dots that suit its width.
    pub fn dotted(self) -> Self {
        Self { dash: Some([0.5, self.width * 2.0 + 2.5]), ..self }
    }

    /// Whether ends and corners are round, as they are on lines wider than one pixel.
    pub fn is_round(self) -> bool {
        self.width > 1.0
    }
}

/// The part of a text that is placed at the text's x coordinate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// The left end.
    Start,
    /// The centre.
    Middle,
    /// The right end.
    End,
}

/// The style of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The font size in pixels.
    pub size: f64,
    /// The text's colour.
    pub role: Role,
    /// The CSS font weight.
    pub weight: u16,
    /// The horizontal alignment.
    pub anchor: Anchor,
}

impl Font {
    /// The CSS font family of all text.
    pub const FAMILY: &str = "Inter, system-ui, sans-serif";

    /// A centred font of medium weight.
    pub const fn new(size: f64, role: Role) -> Self {
        Self { size, role, weight: 500, anchor: Anchor::Middle }
    }

    /// The same font in bold.
    pub const fn bold(self) -> Self {
        Self { weight: 700, ..self }
    }

    /// The same font with another alignment.
    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The y of the baseline that centres digits and capitals on `middle`. Every renderer uses it,
    /// so that all place text alike.
    pub fn baseline(self, middle: f64) -> f64 {
        middle + self.size * 0.36
    }

    /// The estimated area of a text drawn at `at`.
    pub fn area(self, at: Point, text: &str) -> Rect {
        let width = self.width(text);
        let centre = match self.anchor {
            Anchor::Start => at.x + width / 2.0,
            Anchor::Middle => at.x,
            Anchor::End => at.x - width / 2.0,
        };
        Rect::around(Point { x: centre, ..at }, width, self.size)
    }

    /// A generous estimate of a text's width in pixels. A scene cannot ask the browser to measure
    /// text.
    pub fn width(self, text: &str) -> f64 {
        let ems = text.chars().map(|c| match c {
            ' ' | ',' | '.' | ':' | '·' | 'i' | 'l' | '(' | ')' | '’' => 0.32,
            'f' | 'j' | 'r' | 't' => 0.42,
            'm' | 'w' | 'M' | 'W' | '→' => 0.92,
            'A'..='Z' | '0'..='9' => 0.66,
            _ => 0.6,
        });
        ems.sum::<f64>() * self.size
    }
}

/// A block of sharp-edged texels, for grids with too many cells to draw as separate shapes.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    /// The pixels over which the texels are stretched.
    pub area: Rect,
    /// The number of texels in a row.
    pub columns: usize,
    /// Row by row, each an index into `tints`.
    pub texels: Vec<u8>,
    /// The colours that the texels refer to.
    pub tints: Vec<Tint>,
}

impl Raster {
    /// The number of rows of texels.
    pub fn rows(&self) -> usize {
        self.texels.len() / self.columns
    }
}
