//! The figures in the city. Their sizes are shares of a cell's side, unless they say otherwise.

use crate::puzzles::hamelin::model::city::City;
use crate::scene::{Entry, Outline, Pen, Point, Rect, Role, Scene, Symbol, Tint, point, rect};

pub const WAITING: Tint = Role::Dim.faded(1.0);
const JOINED: Tint = Role::Dim.faded(0.5);

/// The radius of a ring round a child.
pub const RING: f64 = 0.3;
const CHILD_SIZE: f64 = 0.72;
const DONOVAN_RADIUS: f64 = 0.35;
const MIN_DONOVAN_PIXELS: f64 = 9.0;

const CHILD: &str =
    "M-13-15a13 13 0 1 0 26 0a13 13 0 1 0-26 0ZM-23 30C-23 11-13 3 0 3S23 11 23 30Z";
const HOLLOW_CHILD: &str = "M-13-15a13 13 0 1 0 26 0a13 13 0 1 0-26 0ZM-9-15a9 9 0 1 0 18 0a9 9 0 1 0-18 0ZM-23 30C-23 11-13 3 0 3S23 11 23 30ZM-18 26C-17 13-10 7 0 7S17 13 18 26Z";
const DONOVAN: &str =
    "M5-39L17-9H29V-3H-29V-9H-16ZM-14 1H14A14 17 0 0 1-14 1ZM7 17L10 12L35 24L32 29Z";

/// The side of the cell in which a child is as tall as a legend's symbol.
const LEGEND_CELL: f64 = Symbol::SIZE * 2.2;

pub const LEGEND: &[Entry] = &[
    Entry(
        Symbol::Figure(|scene, at| draw_child(scene, at, LEGEND_CELL, WAITING)),
        "a child waits",
        "waits",
    ),
    Entry(
        Symbol::Figure(|scene, at| draw_joined_child(scene, at, LEGEND_CELL)),
        "a child joined the line here",
        "joined here",
    ),
    Entry(
        Symbol::Figure(|scene, at| draw_start(scene, at, Symbol::SIZE / 2.0)),
        "Donovan’s start",
        "his start",
    ),
];

pub fn draw_child(scene: &mut Scene, centre: Point, cell_size: f64, tint: impl Into<Tint>) {
    scene.glyph(CHILD, centre, cell_size * CHILD_SIZE, tint);
}

/// Draws the outline of a child, on a cell whose child has joined the line.
pub fn draw_joined_child(scene: &mut Scene, centre: Point, cell_size: f64) {
    scene.glyph(HOLLOW_CHILD, centre, cell_size * CHILD_SIZE, JOINED);
}

/// Draws a child who waits on a cell where someone else stands, on a badge in the cell's lower left
/// corner.
pub fn draw_child_aside(scene: &mut Scene, cell_centre: Point, cell_size: f64) {
    const BADGE_RADIUS: f64 = 0.19;
    const MIN_BADGE_PIXELS: f64 = 6.5;
    const CELLS_PER_RADIUS: f64 = 3.0;
    let radius = (cell_size * BADGE_RADIUS).max(MIN_BADGE_PIXELS);
    let centre = cell_centre + point(-1.0, 1.0).unit() * (donovan_radius(cell_size) + radius / 2.0);
    scene.disc(centre, radius, Role::Panel, Pen::new(WAITING, 1.2));
    draw_child(scene, centre, radius * CELLS_PER_RADIUS, WAITING);
}

pub fn draw_start(scene: &mut Scene, centre: Point, radius: f64) {
    scene.stroke(Outline::Circle(centre, radius), Pen::new(Role::Dim, 1.5).dotted());
}

/// Donovan's radius, in pixels.
pub fn donovan_radius(cell_size: f64) -> f64 {
    (cell_size * DONOVAN_RADIUS).max(MIN_DONOVAN_PIXELS)
}

/// Draws Donovan, with an arrowhead in the direction that he faces.
pub fn draw_donovan(scene: &mut Scene, centre: Point, radius: f64, facing: Point, arrow: Role) {
    // In Donovan's radii.
    const ARROW_TIP: f64 = 1.5;
    const ARROW_LENGTH: f64 = 0.42;
    const DONOVAN_SIZE: f64 = 2.1;
    scene.arrowhead(centre + facing * (radius * ARROW_TIP), facing, radius * ARROW_LENGTH, arrow);
    scene.fill(Outline::Circle(centre, radius), Role::Ink);
    scene.glyph(DONOVAN, centre, radius * DONOVAN_SIZE, Role::Background);
}

pub fn bounds(city: City) -> Rect {
    rect(0.0, 0.0, city.columns.into(), city.rows.into())
}
