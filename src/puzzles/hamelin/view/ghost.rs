//! Draws another run's line over this run's: its two ends, its length, and the cells between.

use super::pieces::{bounds, donovan_radius};
use crate::framework::{Board, Ghost, Observed, Owner, Value, View};
use crate::puzzles::hamelin::diagnose::observe::{FREED, HEAD, LENGTH, TAIL};
use crate::puzzles::hamelin::model::steps::Simulation;
use crate::scene::{Label, Outline, Pen, Point, Rect, Scene};

const MAX_LINE_LENGTH: usize = 400;
/// The other run's path is drawn for this many moves to either side. More would be a tangle in a
/// small city.
const MAX_PATH_MOVES: usize = 6;
/// The radius of the ring round a figure, as a multiple of Donovan's radius.
const RING: f64 = 1.32;
/// The side of the tail's square, in the same unit.
const TAIL_SIDE: f64 = 1.6;
/// The least side of the square round a cell of the line, in the same unit.
const MIN_SIDE: f64 = 2.5;

/// Draws the other run, and returns the labels that say how it differs.
pub fn draw(run: &Simulation, ghost: Ghost<'_>, view: &View<'_>, scene: &mut Scene) -> Vec<Label> {
    let board = Board { bounds: bounds(run.case.city), projection: view.projection };
    let radius = donovan_radius(view.projection.scale());
    let painter = Painter { run, ghost, step: view.step, board, radius };

    let ahead = if view.spoilers { MAX_PATH_MOVES } else { 0 };
    let moves = view.step.saturating_sub(MAX_PATH_MOVES)..=view.step + ahead;
    let entered = |step| (step <= run.last_move()).then(|| run.cell(step).into());
    ghost.draw_path(scene, HEAD, moves, &entered, board);
    if [HEAD, TAIL, LENGTH].into_iter().any(|name| painter.differing(name).is_some()) {
        painter.line(scene);
    }
    let labels = [painter.head(scene), painter.tail(scene), painter.count(scene)];
    labels.into_iter().flatten().collect()
}

struct Painter<'a> {
    run: &'a Simulation,
    ghost: Ghost<'a>,
    step: usize,
    board: Board,
    /// Donovan's radius, in pixels.
    radius: f64,
}

impl Painter<'_> {
    fn differing(&self, name: &str) -> Option<Value> {
        // Right programs trace a collision in many ways, so a difference there is not shown.
        let is_excused = self.run.struck_at(self.step).is_some() && self.ghost.divergence.is_none();
        let own = self.run.observe(name, self.step);
        self.ghost.at(name, self.step).filter(|value| !is_excused && own.as_ref() != Some(value))
    }

    fn pixel(&self, name: &str, step: usize) -> Option<Point> {
        self.board.pixel(&self.ghost.at(name, step)?)
    }

    fn donovan(&self) -> Option<Point> {
        self.board.pixel(&self.run.observe(HEAD, self.step)?)
    }

    fn label(&self, centre: Point, text: &str) -> Label {
        self.ghost.owner.label(Rect::square(centre, 2.0 * RING * self.radius), text)
    }

    /// Outlines the other run's line: the last cells that Donovan entered. In a collision he enters
    /// none.
    fn line(&self, scene: &mut Scene) {
        let Some(Value::Number(length)) = self.ghost.at(LENGTH, self.step) else { return };
        let side = self.board.projection.scale().max(MIN_SIDE * self.radius);
        let behind = self.step - usize::from(self.ghost.at(FREED, self.step).is_some());
        let followers = length.clamp(1, MAX_LINE_LENGTH as i64) as usize - 1;
        for centre in (0..behind).rev().take(followers).filter_map(|step| self.pixel(HEAD, step)) {
            let pen = Pen::new(self.ghost.owner.role().faded(0.7), 1.4).dashed();
            scene.stroke(Outline::Rect(Rect::square(centre, side), 8.0), pen);
        }
    }

    fn head(&self, scene: &mut Scene) -> Option<Label> {
        let centre = self.pixel(HEAD, self.step)?;
        let owner = self.ghost.owner;
        let Some(cell) = self.differing(HEAD) else {
            owner.ring(scene, centre, RING * self.radius);
            return None;
        };
        let is_on_line = |place| self.board.pixel(&self.run.cell(place).into()) == Some(centre);
        let is_named = if self.run.places(self.step).rev().take(MAX_LINE_LENGTH).any(is_on_line) {
            owner.ring(scene, centre, RING * self.radius);
            false
        } else {
            owner.figure(scene, centre, self.radius)
        };
        (!is_named || !self.board.holds(&cell))
            .then(|| self.label(centre, &format!("he is on {cell}")))
    }

    /// Draws the other run's tail as a square, to tell it from the round head.
    fn tail(&self, scene: &mut Scene) -> Option<Label> {
        let centre = self
            .pixel(TAIL, self.step)
            .filter(|&tail| Some(tail) != self.pixel(HEAD, self.step))?;
        let square = Rect::square(centre, TAIL_SIDE * self.radius);
        scene.stroke(Outline::Rect(square, 3.0), self.ghost.owner.outline());
        scene.keep_clear(square);
        Some(self.label(centre, &format!("tail on {}", self.differing(TAIL)?)))
    }

    /// A label with the other run's answer once the walk has ended, and before that with the length
    /// of its line if it differs.
    fn count(&self, scene: &mut Scene) -> Option<Label> {
        let head = self.pixel(HEAD, self.step);
        let centre = head.or(self.donovan())?;
        if head.is_none() && self.ghost.at(LENGTH, self.step).is_some() {
            self.ghost.owner.ring(scene, centre, RING * self.radius);
        }
        let has_ended = match self.ghost.owner {
            Owner::User { .. } => self.step == self.run.last_move(),
            Owner::RightRules => self.step >= self.ghost.run.last_step().min(self.run.last_move()),
        };
        let text = match self.ghost.answer.filter(|_| has_ended) {
            Some(answer) => format!("{answer} freed"),
            None => format!("{} in line", self.differing(LENGTH)?),
        };
        Some(self.label(centre, &text))
    }
}
