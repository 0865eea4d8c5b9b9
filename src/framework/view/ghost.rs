//! Another run of the same case, drawn over the one on the stage. In every puzzle it has dashed
//! outlines and a dotted way, so it is told apart without its colour.

use std::ops::RangeInclusive;

use crate::framework::{Observed, Value};
use crate::grid::Direction;
use crate::scene::{
    Entry, Font, Label, Outline, Pen, Point, Projection, Rect, Role, Scene, Symbol, point,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The user's program, over the right run. It is wrong if its answer or its trace is.
    User { is_wrong: bool },
    /// The right rules, over a known mistake's run.
    RightRules,
}

#[derive(Clone, Copy)]
pub struct Ghost<'a> {
    pub owner: Owner,
    pub run: &'a dyn Observed,
    /// Its answer, if that is another one.
    pub answer: Option<&'a str>,
    /// The first of its own steps at which the runs differ.
    pub divergence: Option<usize>,
}

impl Owner {
    const WRONG: Self = Self::User { is_wrong: true };

    pub fn name(self) -> &'static str {
        if self == Self::RightRules { "right rules" } else { "yours" }
    }

    pub fn role(self) -> Role {
        if self == Self::WRONG { Role::Danger } else { Role::Ink }
    }

    pub fn outline(self) -> Pen {
        Pen::new(self.role(), 2.0).dashed()
    }

    pub fn way(self) -> Pen {
        Pen::new(self.role(), 2.6).dotted()
    }

    pub fn label(self, subject: Rect, text: &str) -> Label {
        Label::beside(subject, Direction::Down, format!("{}: {text}", self.name()), self.role())
    }

    pub fn entry(self) -> Entry {
        let figure: fn(&mut Scene, Point) = match self {
            Self::WRONG => |scene, at| Self::WRONG.ring(scene, at, Symbol::SIZE / 2.0),
            _ => |scene, at| Self::RightRules.ring(scene, at, Symbol::SIZE / 2.0),
        };
        Entry(Symbol::Figure(figure), self.name(), self.short_name())
    }

    pub fn ring(self, scene: &mut Scene, centre: Point, radius: f64) {
        const SMALL: f64 = 10.0;
        let fine = Pen { dash: Some([1.6, 3.4]), ..Pen::new(self.role(), 1.6) };
        let pen = if radius < SMALL { fine } else { self.outline() };
        scene.stroke(Outline::Circle(centre, radius), pen);
        scene.keep_clear(Rect::square(centre, 2.0 * radius));
    }

    /// A figure that stands by itself. Tells whether its owner's name fits inside.
    pub fn figure(self, scene: &mut Scene, centre: Point, radius: f64) -> bool {
        const PADDING: f64 = 6.0;
        const FONT_SIZES: (f64, f64) = (8.0, 12.0);
        let fitting =
            (2.0 * radius - PADDING) / Font::new(1.0, self.role()).width(self.short_name());
        scene.fill(Outline::Circle(centre, radius), Role::Panel.faded(0.85));
        self.ring(scene, centre, radius);
        let fits = fitting >= FONT_SIZES.0;
        if fits {
            let font = Font::new(fitting.min(FONT_SIZES.1), self.role()).bold();
            scene.text(centre, self.short_name(), font);
        }
        fits
    }

    fn short_name(self) -> &'static str {
        if self == Self::RightRules { "right" } else { "yours" }
    }
}

impl Ghost<'_> {
    pub fn at(&self, name: &str, step: usize) -> Option<Value> {
        self.run.observe_if_reached(name, step)
    }

    /// Draws the moves of a name within some steps, apart from those that `shared` makes too.
    pub fn draw_way(
        &self,
        scene: &mut Scene,
        name: &str,
        steps: RangeInclusive<usize>,
        shared: &dyn Fn(usize) -> Option<Value>,
        board: Board,
    ) {
        /// In cells. A longer move is over an edge of the board, or is no move at all.
        const LONGEST_MOVE: f64 = 1.5;
        let mut lines: Vec<Vec<Point>> = Vec::new();
        let mut last = None;
        for step in steps {
            let value = self.at(name, step);
            let here = value.as_ref().and_then(|value| board.pixel(value));
            let is_own = value != shared(step);
            if let Some((from, was_own)) = last
                && let Some(to) = here.filter(|_| is_own || was_own)
                && (to - from).length() <= LONGEST_MOVE * board.projection.scale()
            {
                match lines.last_mut().filter(|line| line.last() == Some(&from)) {
                    Some(line) => line.push(to),
                    None => lines.push(vec![from, to]),
                }
            }
            last = here.map(|here| (here, is_own));
        }
        if !lines.is_empty() {
            scene.stroke(Outline::Lines(lines), self.owner.way());
        }
    }
}

/// Where a grid is, for cells that may lie off it.
#[derive(Clone, Copy)]
pub struct Board {
    pub bounds: Rect,
    pub projection: Projection,
}

impl Board {
    /// The middle of a cell. One off the board is put on its edge.
    pub fn pixel(self, cell: &Value) -> Option<Point> {
        Some(self.projection.project(self.bounds.nearest(centre(cell)?)))
    }

    pub fn holds(self, cell: &Value) -> bool {
        centre(cell).is_some_and(|centre| self.bounds.contains(centre))
    }
}

fn centre(cell: &Value) -> Option<Point> {
    let Value::Cell([row, column]) = *cell else { return None };
    Some(point(column as f64 + 0.5, row as f64 + 0.5))
}
