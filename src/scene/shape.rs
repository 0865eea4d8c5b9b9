//! The shapes that a painter must know. All coordinates are CSS pixels.

use super::{Point, Rect, Role, Tint};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill(Outline, Tint),
    Stroke(Outline, Pen),
    /// SVG path data, filled even-odd, drawn in a box of [`GLYPH_BOX`] units around the origin.
    Glyph {
        path: &'static str,
        centre: Point,
        size: f64,
        tint: Tint,
    },
    /// Text whose vertical middle is at `at`.
    Text {
        at: Point,
        text: String,
        font: Font,
    },
    Raster(Raster),
    /// Later shapes show only inside this rectangle; `None` lifts the limit.
    Clip(Option<Rect>),
}

pub const GLYPH_BOX: f64 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// A rectangle with a corner radius.
    Rect(Rect, f64),
    Circle(Point, f64),
    /// Polylines, painted at once so that their overlaps do not darken.
    Lines(Vec<Vec<Point>>),
}

impl Outline {
    pub fn line(points: impl Into<Vec<Point>>) -> Self {
        Self::Lines(vec![points.into()])
    }
}

/// How a line is drawn. Ends and corners are round, except on hairlines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub tint: Tint,
    pub width: f64,
    /// The length of a dash and of a gap.
    pub dash: Option<[f64; 2]>,
}

impl Pen {
    pub fn new(tint: impl Into<Tint>, width: f64) -> Self {
        Self { tint: tint.into(), width, dash: None }
    }

    pub fn dashed(self) -> Self {
        Self { dash: Some([self.width * 1.2 + 3.0, self.width * 2.0 + 2.0]), ..self }
    }

    pub fn dotted(self) -> Self {
        Self { dash: Some([0.5, self.width * 2.0 + 2.5]), ..self }
    }

    pub fn is_round(self) -> bool {
        self.width > 1.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub role: Role,
    pub weight: u16,
    pub anchor: Anchor,
}

impl Font {
    pub const FAMILY: &str = "Inter, system-ui, sans-serif";

    pub const fn new(size: f64, role: Role) -> Self {
        Self { size, role, weight: 500, anchor: Anchor::Middle }
    }

    pub const fn bold(self) -> Self {
        Self { weight: 700, ..self }
    }

    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The baseline that centres digits and capitals on `middle`, alike in every painter.
    pub fn baseline(self, middle: f64) -> f64 {
        middle + self.size * 0.36
    }

    /// The pixels that a text takes.
    pub fn area(self, at: Point, text: &str) -> Rect {
        let width = self.width(text);
        let centre = match self.anchor {
            Anchor::Start => at.x + width / 2.0,
            Anchor::Middle => at.x,
            Anchor::End => at.x - width / 2.0,
        };
        Rect::around(Point { x: centre, ..at }, width, self.size)
    }

    /// A generous guess, since a scene cannot ask the browser about its fonts.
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

/// A block of sharp-edged texels, for pictures with more cells than shapes could carry.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    pub area: Rect,
    pub columns: usize,
    /// Row by row, each an index into `tints`.
    pub texels: Vec<u8>,
    pub tints: Vec<Tint>,
}

impl Raster {
    pub fn rows(&self) -> usize {
        self.texels.len() / self.columns
    }
}
