//! Draws another run over this one: its angel and Zahhak, who strikes the angel in it, and where it
//! ends.

use super::overlap::Spot;
use super::pieces::{HALO_RADIUS, board};
use crate::framework::{Board, Ghost, Observed, Value, View};
use crate::puzzles::devils::diagnose::observe::{ANGEL, OGRE, POISON, XILL, ZAHHAK, striker};
use crate::puzzles::devils::model::steps::Simulation;
use crate::scene::{Label, Outline, Pen, Point, Rect, Role, Scene, point};

/// A path is drawn for this many seconds to either side of the one on show.
const MAX_PATH_SECONDS: usize = 1_000;
/// A ghost's radius, as a share of a figure's size.
const RADIUS: f64 = 0.44;
/// In pixels. A figure that is off the board stands on its edge, and must fit into the margin.
const MAX_RADIUS_OFF_BOARD: f64 = 14.0;
/// The distance within which two figures overlap, as a share of a figure's size.
const CROWDED: f64 = 0.9;
/// How far the cross moves away from a figure that it would overlap, in the same unit.
const ASIDE: f64 = 0.48;
/// The length of the cross's arms, in the same unit.
const CROSS_REACH: f64 = 0.15;
/// In pixels.
const MIN_CROSS_REACH: f64 = 5.0;
/// The radius of the disc under a cross, as a multiple of the cross's arm.
const CROSS_BACKING: f64 = 1.6;

pub struct GhostPainter<'a> {
    pub run: &'a Simulation,
    pub ghost: Ghost<'a>,
    pub view: &'a View<'a>,
    /// This run's figures, and the size of one that stands alone.
    pub spots: [Spot; 4],
    pub size: f64,
}

impl GhostPainter<'_> {
    pub fn draw_paths(&self, scene: &mut Scene) {
        let step = self.view.step;
        let ahead = if self.view.spoilers { MAX_PATH_SECONDS } else { 0 };
        let last = (step + ahead).min(self.run.world.case.size as usize);
        for name in [ANGEL, ZAHHAK] {
            // Both positions have closed forms up to second N, even after the angel's death.
            let shared = |step| self.run.observe(name, step);
            let steps = step.saturating_sub(MAX_PATH_SECONDS)..=last;
            self.ghost.draw_path(scene, name, steps, &shared, self.board());
        }
    }

    /// Draws the other run's figures, and returns their labels.
    pub fn draw_figures(&self, scene: &mut Scene) -> Vec<Label> {
        let [.., zahhak, angel] = self.spots;
        let labels = [
            self.walker(scene, ZAHHAK, "Zahhak", zahhak),
            self.walker(scene, ANGEL, "the angel", angel),
            self.strikes(scene, angel),
            self.ending(scene),
        ];
        labels.into_iter().flatten().collect()
    }

    fn board(&self) -> Board {
        Board { bounds: board(self.run.world.case.size), projection: self.view.projection }
    }

    fn is_taken(&self, at: Point) -> bool {
        self.spots.iter().any(|spot| (spot.centre - at).length() < CROWDED * self.size)
    }

    fn ring_round(&self, scene: &mut Scene, spot: Spot) -> Rect {
        let radius = spot.size * HALO_RADIUS;
        self.ghost.owner.ring(scene, spot.centre, radius);
        Rect::square(spot.centre, 2.0 * radius)
    }

    fn walker(&self, scene: &mut Scene, name: &str, who: &str, own: Spot) -> Option<Label> {
        let cell = self.ghost.at(name, self.view.step)?;
        let owner = self.ghost.owner;
        if self.run.observe(name, self.view.step).as_ref() == Some(&cell) {
            self.ring_round(scene, own);
            return None;
        }
        let centre = self.board().pixel(&cell)?;
        let is_on_board = self.board().holds(&cell);
        let text = if is_on_board { who.to_owned() } else { format!("{who} on {cell}") };
        if self.is_taken(centre) {
            return Some(
                owner.label(self.ring_round(scene, Spot { centre, size: self.size }), &text),
            );
        }
        let largest = if is_on_board { f64::INFINITY } else { MAX_RADIUS_OFF_BOARD };
        let radius = (self.size * RADIUS).min(largest);
        // A figure without a label is Zahhak, since he is the one whom programs usually misplace.
        let needs_no_label = owner.figure(scene, centre, radius) && name == ZAHHAK && is_on_board;
        (!needs_no_label).then(|| owner.label(Rect::square(centre, 2.0 * radius), &text))
    }

    fn strikes(&self, scene: &mut Scene, angel: Spot) -> Option<Label> {
        let step = self.view.step;
        let flags = [OGRE, XILL, POISON].map(|name| (name, self.ghost.at(name, step)));
        let mut shown = flags.into_iter().filter_map(|(name, flag)| Some((name, flag?))).peekable();
        if shown.peek().is_some() && self.ghost.at(ANGEL, step).is_none() {
            self.ring_round(scene, angel);
        }
        let (name, flag) =
            shown.find(|(name, flag)| self.run.observe(name, step).as_ref() != Some(flag))?;
        let verb = if flag == Value::Flag(true) { "kills" } else { "spares" };
        let subject = Rect::square(angel.centre, 2.0 * angel.size * HALO_RADIUS);
        Some(self.ghost.owner.label(subject, &format!("{} {verb} her", striker(name))))
    }

    /// Draws a cross where the other run has the angel die, or a ring where she leaves the board
    /// alive.
    fn ending(&self, scene: &mut Scene) -> Option<Label> {
        let case = self.run.world.case;
        let owner = self.ghost.owner;
        let board = self.board();
        let (row, column) = self.ghost.answer?.split_once(' ')?;
        let cell = Value::Cell([row.parse().ok()?, column.parse().ok()?]);
        let crosses = cell == Value::Cell([-1, -1]);
        let middle =
            board.pixel(&if crosses { case.angel_at(case.size).into() } else { cell.clone() })?;
        // If a figure stands on the cell, the mark moves to the cell's corner.
        let aside = if self.is_taken(middle) { self.size * ASIDE } else { 0.0 };
        let centre = middle + point(aside, -aside);
        let reach = (self.size * CROSS_REACH).max(MIN_CROSS_REACH);
        let backing = reach * CROSS_BACKING;
        let text = if crosses {
            owner.figure(scene, centre, backing);
            "crosses".to_owned()
        } else {
            scene.fill(Outline::Circle(centre, backing), Role::Panel.faded(0.7));
            scene.keep_clear(Rect::square(centre, 2.0 * backing));
            scene.cross(centre, reach, Pen::new(owner.role(), 3.5));
            if board.holds(&cell) { "dies here".to_owned() } else { format!("dies on {cell}") }
        };
        Some(owner.label(Rect::square(centre, 2.0 * backing), &text))
    }
}
