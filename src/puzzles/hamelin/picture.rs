//! The stage.

use super::city::{City, MOST_CELLS};
use super::draw::{self, ROWS};
use super::steps::Simulation;
use crate::puzzle::{Field, Picture, View};
use crate::scene::{Margins, Point, Rect, Scene, cell_centre};

impl Picture for Simulation {
    fn framing(&self, size: Point, _second_view: bool) -> (Rect, Margins) {
        draw::framing(self, size)
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        draw::draw(self, view, scene);
    }

    fn fields(&self) -> Vec<Field> {
        let City { rows, columns } = self.case.city;
        let field = |name, value: u32, other: u32| Field {
            name,
            value: value.into(),
            range: 1..=MOST_CELLS / u64::from(other),
        };
        vec![field(ROWS, rows, columns), field("Columns", columns, rows)]
    }

    fn focus(&self, moment: f64) -> Option<Point> {
        Some(self.along_trail(self.head_at(moment)))
    }

    fn first_stop(&self, _view: &View<'_>) -> Point {
        cell_centre(self.case.start)
    }
}
