//! The stage.

use super::board::SIZES;
use super::draw;
use super::pieces::Piece;
use super::steps::Simulation;
use crate::puzzle::{Field, Picture, View, glide};
use crate::scene::{Margins, Point, Rect, Scene, cell_centre};

impl Picture for Simulation {
    fn framing(&self, _size: Point, _second_view: bool) -> (Rect, Margins) {
        draw::framing(self)
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        draw::draw(self, view, scene);
    }

    fn fields(&self) -> Vec<Field> {
        let range = u64::from(*SIZES.start())..=u64::from(*SIZES.end());
        vec![Field { name: "N", value: self.world.case.size.into(), range }]
    }

    fn focus(&self, moment: f64) -> Option<Point> {
        Some(glide(moment, |step| cell_centre(Piece::Angel.cell(&self.world, step as u32))))
    }

    fn first_stop(&self, _view: &View<'_>) -> Point {
        cell_centre(self.world.case.angel)
    }
}
