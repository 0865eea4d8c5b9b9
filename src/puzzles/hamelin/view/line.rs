//! The line as figures: a band through its cells, with a numbered child on each.

use super::pieces::{RING, draw_child};
use crate::framework::View;
use crate::grid::Cell;
use crate::puzzles::hamelin::model::steps::Simulation;
use crate::puzzles::hamelin::model::trail::CellRect;
use crate::puzzles::hamelin::story::colours;
use crate::scene::{
    Anchor, Font, GridView, Limited, Outline, Pen, Point, Role, Scene, cell_centre, point,
};

/// As a share of a cell.
const BAND_WIDTH: f64 = 0.62;

impl Simulation {
    /// Donovan's place in the trail, between two cells while he glides.
    pub(crate) fn head_at(&self, moment: f64) -> f64 {
        moment.min(*self.places(self.last_move()).end() as f64)
    }

    /// The world point at a fractional place. A step across an edge leaves on one side for its
    /// first half, and arrives from the other side in its second.
    pub(crate) fn along_trail(&self, place: f64) -> Point {
        let nearest = place.round();
        let ahead = place.ceil() as usize;
        cell_centre(self.cell(nearest as usize))
            + Point::from(self.direction(ahead)) * (place - nearest)
    }
}

pub struct LinePainter<'a> {
    run: &'a Simulation,
    view: &'a View<'a>,
    grid: &'a GridView,
    tail: usize,
    head: usize,
    /// The visible places, each with its cell.
    seen: Vec<(usize, Cell)>,
}

impl<'a> LinePainter<'a> {
    pub fn new(run: &'a Simulation, view: &'a View<'a>, grid: &'a GridView) -> Self {
        let (tail, head) = run.places(view.step).into_inner();
        let region = CellRect { rows: grid.rows.clone(), columns: grid.columns.clone() };
        Self { run, view, grid, tail, head, seen: run.line_in(region, view.step).collect() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.seen.iter().map(|&(_, cell)| cell)
    }

    pub fn shows_number(&self, place: usize) -> bool {
        self.number(place).is_some()
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.band(scene, colours::LINE);
        self.band(scene, colours::LOOP);
        for &(place, cell) in &self.seen {
            self.wrap_arrows(scene, place, cell);
            if place != self.head {
                self.child(scene, place);
            }
        }
    }

    fn role(&self, place: usize) -> Role {
        let is_in_loop = self.run.struck_at(self.view.step).is_some_and(|struck| place >= struck);
        if is_in_loop { colours::LOOP } else { colours::LINE }
    }

    /// Draws the band. Each cell draws its own halves of the links, so a link across an edge needs
    /// no special case.
    fn band(&self, scene: &mut Scene, role: Role) {
        let size = self.grid.cell_size();
        let half_step = |place| Point::from(self.run.direction(place)) * (size / 2.0);
        let mut halves = Vec::new();
        for &(place, cell) in self.seen.iter().filter(|&&(place, _)| self.role(place) == role) {
            let centre = self.grid.centre(cell);
            // The link that closes the loop is part of it. The link from the rest is not.
            if place > self.tail && self.role(place - 1) == role {
                halves.push(vec![centre, centre - half_step(place)]);
            }
            if place < self.head || role == colours::LOOP {
                halves.push(vec![centre, centre + half_step(place + 1)]);
            }
        }
        scene.stroke(Outline::Lines(halves), Pen::new(role.faded(0.24), size * BAND_WIDTH));
    }

    fn child(&self, scene: &mut Scene, place: usize) {
        let size = self.grid.cell_size();
        let role = self.role(place);
        let moment = self.view.moment;
        // The children glide as Donovan does, except on a move that adds one.
        let stands_still = self.run.record.joins.contains(moment.ceil() as usize);
        let lag = if stands_still { 0.0 } else { self.run.head_at(moment) - self.head as f64 };
        let glided = self.run.along_trail((place as f64 + lag).max(0.0));
        let centre = self.view.projection.project(glided);
        draw_child(scene, centre, size, role);
        // A ring tells the loop from the rest without colour.
        if role == colours::LOOP {
            scene.stroke(Outline::Circle(centre, size * RING), Pen::new(role, 1.5));
        }
        if let Some((offset, number, font)) = self.number(place) {
            scene.text(centre + offset, number, font);
        }
    }

    /// A child's number, with its offset from the child and its font, if it fits between a ring and
    /// the cell's corner.
    fn number(&self, place: usize) -> Option<(Point, String, Font)> {
        const SIZE: f64 = 0.2;
        const INSET: f64 = 0.05;
        let size = self.grid.cell_size();
        let font = Font::new((size * SIZE).limited(9.0, 12.0), self.role(place));
        let font = font.bold().anchored(Anchor::End);
        let corner = size * (0.5 - INSET);
        let offset = point(corner, font.size / 2.0 - corner - 1.0);
        let number = (place - self.tail + 1).to_string();
        let clearance = font.area(offset, &number).nearest(Point::default()).length();
        (clearance >= size * RING).then_some((offset, number, font))
    }

    /// Arrows where the line leaves the city from this place, and where it has come back in.
    fn wrap_arrows(&self, scene: &mut Scene, place: usize, cell: Cell) {
        const LENGTH: f64 = 8.0;
        const GAP: f64 = 6.0;
        let edge = self.grid.cell_size() / 2.0 + GAP;
        let shown = (self.tail + 1).min(self.view.step)..=self.view.step;
        for (step, tip) in [(place, -edge), (place + 1, edge + LENGTH)] {
            if shown.contains(&step) && self.run.record.wraps.contains(step) {
                let way = Point::from(self.run.direction(step));
                scene.arrowhead(self.grid.centre(cell) + way * tip, way, LENGTH, self.role(place));
            }
        }
    }
}
