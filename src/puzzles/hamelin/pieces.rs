//! The figures in the city.

use crate::scene::{Outline, Point, Role, Scene, Target, Tint};

pub const START: Target = Target::Piece(0);
pub const DONOVAN: Target = Target::Piece(1);

const CHILD: &str =
    "M-13-15a13 13 0 1 0 26 0a13 13 0 1 0-26 0ZM-23 30C-23 11-13 3 0 3S23 11 23 30Z";
const PIPER: &str =
    "M5-39L17-9H29V-3H-29V-9H-16ZM-14 1H14A14 17 0 0 1-14 1ZM7 17L10 12L35 24L32 29Z";

pub fn draw_child(scene: &mut Scene, centre: Point, cell_size: f64, tint: impl Into<Tint>) {
    scene.glyph(CHILD, centre, cell_size * 0.72, tint);
}

/// The arrowhead shows the way that he faces.
pub fn draw_donovan(scene: &mut Scene, centre: Point, radius: f64, facing: Point, arrow: Role) {
    scene.arrowhead(centre + facing * (radius * 1.5), facing, radius * 0.42, arrow);
    scene.fill(Outline::Circle(centre, radius), Role::Ink);
    scene.glyph(PIPER, centre, radius * 2.1, Role::Background);
}
