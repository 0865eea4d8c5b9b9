//! A ghost is a second run of the same case, drawn over the run on the stage. In every puzzle it
//! has dashed outlines and a dotted path, so it can be recognised without colour.

use std::ops::RangeInclusive;

use crate::framework::{Observed, Value};
use crate::grid::Direction;
use crate::scene::{
    Entry, Font, Label, Outline, Pen, Point, Projection, Rect, Role, Scene, Symbol, point,
};

/// Whose run a ghost shows, which decides its name and colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The user's program, drawn over the correct run.
    User {
        /// Whether the program's answer or its trace is wrong.
        is_wrong: bool,
    },
    /// The correct rules, drawn over a known mistake's run.
    RightRules,
}

/// A second run to draw over the run on the stage.
#[derive(Clone, Copy)]
pub struct Ghost<'a> {
    /// Whose run it is.
    pub owner: Owner,
    /// The ghost's values at each step.
    pub run: &'a dyn Observed,
    /// The ghost's answer, if it differs from the answer of the run on the stage.
    pub answer: Option<&'a str>,
    /// The first step at which the runs differ, in the ghost's numbering.
    pub divergence: Option<usize>,
    /// The step of the run on the stage that the report on the user's trace points at.
    pub reported_step: Option<usize>,
}

impl Owner {
    const WRONG: Self = Self::User { is_wrong: true };

    /// The ghost's name in labels and legends.
    pub fn name(self) -> &'static str {
        if self == Self::RightRules { "right rules" } else { "yours" }
    }

    /// The ghost's colour.
    pub fn role(self) -> Role {
        if self == Self::WRONG { Role::Danger } else { Role::Ink }
    }

    /// The dashed pen for the ghost's figures.
    pub fn outline(self) -> Pen {
        Pen::new(self.role(), 2.0).dashed()
    }

    /// The dotted pen for the ghost's path.
    pub fn path_pen(self) -> Pen {
        Pen::new(self.role(), 2.6).dotted()
    }

    /// A label, preferably below `subject`, with the ghost's name and then `text`.
    pub fn label(self, subject: Rect, text: &str) -> Label {
        Label::beside(subject, Direction::Down, format!("{}: {text}", self.name()), self.role())
    }

    /// The ghost's entry in a legend.
    pub fn entry(self) -> Entry {
        let figure: fn(&mut Scene, Point) = match self {
            Self::WRONG => |scene, at| Self::WRONG.ring(scene, at, Symbol::SIZE / 2.0),
            _ => |scene, at| Self::RightRules.ring(scene, at, Symbol::SIZE / 2.0),
        };
        Entry(Symbol::Figure(figure), self.name(), self.short_name())
    }

    /// Draws a dashed ring, and keeps labels off it.
    pub fn ring(self, scene: &mut Scene, centre: Point, radius: f64) {
        const SMALL: f64 = 10.0;
        let fine = Pen { dash: Some([1.6, 3.4]), ..Pen::new(self.role(), 1.6) };
        let pen = if radius < SMALL { fine } else { self.outline() };
        scene.stroke(Outline::Circle(centre, radius), pen);
        scene.keep_clear(Rect::square(centre, 2.0 * radius));
    }

    /// Draws a filled ring, with the owner's name inside if it fits. Returns whether the name fits.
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
    /// The ghost's named value at a step, or `None` if it has none or its run has ended.
    pub fn at(&self, name: &str, step: usize) -> Option<Value> {
        self.run.observe_if_reached(name, step)
    }

    /// Draws the path that the cell value `name` takes during `steps`. `shared` gives that value in
    /// the run on the stage; moves that both runs make are left out.
    pub fn draw_path(
        &self,
        scene: &mut Scene,
        name: &str,
        steps: RangeInclusive<usize>,
        shared: &dyn Fn(usize) -> Option<Value>,
        board: Board,
    ) {
        /// Measured in cells. A longer move wraps round an edge of the board or is a jump, and is
        /// not drawn.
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
            scene.stroke(Outline::Lines(lines), self.owner.path_pen());
        }
    }
}

/// A grid's position, for drawing a ghost's cells, which may lie outside the grid.
#[derive(Clone, Copy)]
pub struct Board {
    /// The grid's extent in world coordinates.
    pub bounds: Rect,
    /// The mapping from the world to pixels.
    pub projection: Projection,
}

impl Board {
    /// The pixel at the centre of a cell, or `None` if the value is not a cell. A cell outside the
    /// board is moved to the board's edge.
    pub fn pixel(self, cell: &Value) -> Option<Point> {
        Some(self.projection.project(self.bounds.nearest(centre(cell)?)))
    }

    /// Whether the value is a cell on the board.
    pub fn holds(self, cell: &Value) -> bool {
        centre(cell).is_some_and(|centre| self.bounds.contains(centre))
    }
}

fn centre(cell: &Value) -> Option<Point> {
    let Value::Cell([row, column]) = *cell else { return None };
    Some(point(column as f64 + 0.5, row as f64 + 0.5))
}
