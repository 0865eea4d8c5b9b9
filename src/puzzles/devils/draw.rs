//! The board at one second.

use super::colours;
use std::ops::RangeInclusive;

use super::board::{Breath, is_dark};
use super::fates::{self, RING};
use super::observe;
use super::pieces::Piece;
use super::steps::{Frame, Simulation, World};
use crate::grid::Cell;
use crate::puzzle::{Observed, Value, View, glide};
use crate::scene::{
    Area, Font, GridView, Grip, Margins, Outline, Pen, Point, Rect, Role, Scene, Target,
    cell_centre, point, rect,
};
use crate::words::grouped;

/// Below this many pixels per cell, the squares would only shimmer.
const SMALLEST_SQUARE: f64 = 4.0;
/// From this many pixels per cell, there is room for numbers and patterns.
const DETAILED: f64 = 22.0;

pub fn board(size: u32) -> Rect {
    rect(1.0, 1.0, size.into(), size.into())
}

pub fn framing(run: &Simulation) -> (Rect, Margins) {
    let size = run.world.case.size;
    let left = GridView::left_margin(size) + RING;
    (board(size), Margins { left, top: RING + 26.0, right: RING + 8.0, bottom: RING + 28.0 })
}

pub fn draw(run: &Simulation, view: &View<'_>, scene: &mut Scene) {
    let grid = GridView::new(view.projection, board(run.world.case.size));
    let frame = run.world.frame(view.step as u32);
    let painter = Painter { world: &run.world, frame, grid: &grid, view };
    scene.clip(Some(view.projection.window.grown(RING)));
    run.draw_fates(&grid, scene, view.spoilers);
    scene.clip(Some(view.projection.window));
    grid.add_hits(scene, Grip::Pan);
    painter.squares(scene);
    painter.trail(scene);
    painter.breath(scene);
    painter.lane(scene);
    if let Some(other) = view.other {
        painter.ghost(scene, other);
    }
    if let Some(Target::Cell(cell)) = view.hover {
        scene.stroke(Outline::Rect(grid.square(cell), 2.0), Pen::new(Role::Ink, 1.5));
    }
    scene.clip(Some(view.projection.window.grown(RING)));
    painter.pieces(scene);
    scene.clip(None);
    painter.labels(scene);
    grid.add_coordinates(scene, RING, Some(frame.angel), |line| line.to_string());
    if view.spoilers {
        fates::draw_legend(scene);
    }
}

struct Painter<'a> {
    world: &'a World,
    frame: Frame,
    grid: &'a GridView,
    view: &'a View<'a>,
}

impl Painter<'_> {
    fn second(&self) -> u32 {
        self.frame.step as u32
    }

    fn piece_size(&self) -> f64 {
        (self.grid.cell_size() * 0.82).max(22.0)
    }

    fn squares(&self, scene: &mut Scene) {
        let (grid, size) = (self.grid, self.grid.cell_size());
        let is_struck = |cell| is_dark(cell) == is_dark(self.world.case.xill);
        if size < SMALLEST_SQUARE {
            scene.fill(Outline::Rect(grid.area(), 0.0), Role::Tile);
            if self.frame.xill_strikes {
                scene.hatch(grid.area(), colours::XILL);
            }
            return;
        }
        let colours = [Role::LightCell.into(), Role::DarkCell.into()];
        grid.add_raster(scene, &colours, |cell| is_dark(cell).into(), [].into_iter());
        if !self.frame.xill_strikes {
            return;
        }
        let wash = [
            colours::XILL.faded(0.0),
            colours::XILL.faded(if size < DETAILED { 0.6 } else { 0.26 }),
        ];
        grid.add_raster(scene, &wash, |cell| is_struck(cell).into(), [].into_iter());
        if size >= DETAILED {
            let corners = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
            let diamond =
                |cell| corners.map(|corner| grid.centre(cell) + corner * (size * 0.13)).into();
            let diamonds = grid.cells().filter(|&cell| is_struck(cell)).map(diamond).collect();
            scene.fill(Outline::Lines(diamonds), colours::XILL.faded(0.6));
        }
    }

    fn trail(&self, scene: &mut Scene) {
        let (world, size) = (self.world, self.grid.cell_size());
        let poisoned = world.poisoned_moves(self.second());
        let width = (size * 0.14).clamp(2.5, 9.0);
        if self.view.spoilers {
            let ahead = self.zigzag(world, poisoned..=world.poisoned_moves(world.case.size));
            scene.stroke(ahead, Pen::new(colours::ZAHHAK, 2.0).dotted());
        }
        let is_new_poison = |&moves: &u32| {
            let cell = || world.case.zahhak_after(moves);
            moves <= poisoned && self.grid.shows(cell()) && world.first_visit(cell()) == Some(moves)
        };
        let rows = self.grid.rows.clone().take_while(|_| size >= SMALLEST_SQUARE);
        for moves in
            rows.flat_map(|row| distinct(world.case.moves_in_row(row))).filter(is_new_poison)
        {
            let square = self.grid.square(world.case.zahhak_after(moves));
            scene.fill(Outline::Rect(square, 0.0), colours::ZAHHAK.faded(0.22));
            let (number, font) =
                (world.second_of(moves).to_string(), Font::new(10.5, colours::ZAHHAK).bold());
            if font.width(&number) + 6.0 < size * 0.45 {
                let corner =
                    point(square.max.x - 3.0 - font.width(&number) / 2.0, square.min.y + 9.0);
                scene.text(corner, number, font);
            }
        }
        // While he glides, the line must not run ahead of him.
        let drawn = poisoned.min(world.poisoned_moves(self.view.moment.round() as u32));
        scene.stroke(self.zigzag(world, 0..=drawn), Pen::new(colours::ZAHHAK, width));
        for (bounce, wall) in
            world.case.bounces().into_iter().zip([point(0.0, 1.0), point(1.0, 0.0)])
        {
            if world.bounces().contains(&bounce) && bounce <= world.moves(self.second()) {
                let middle = self.grid.centre(world.case.zahhak_after(bounce - 1))
                    + wall * (size / 2.0 - 3.0);
                let half = wall.turned() * (size * 0.36).max(7.0);
                scene.stroke(
                    Outline::line([middle - half, middle + half]),
                    Pen::new(colours::ZAHHAK, 5.0),
                );
            }
        }
    }

    /// The part of Zahhak's way within `moves` that lies in the visible rows, with no more
    /// corners than the screen could show.
    fn zigzag(&self, world: &World, moves: RangeInclusive<u32>) -> Outline {
        let (case, rows) = (world.case, &self.grid.rows);
        let stride = 1 + 2 * (1.0 / self.grid.cell_size()) as usize;
        let (start, mirror) = (case.zahhak.row, 2 * case.size);
        let down = [rows.start, rows.end.min(case.size)];
        let up = [(mirror - rows.end).max(case.size), mirror - rows.start];
        let leg = |[first, last]: [u32; 2]| {
            let first = (2 * first.saturating_sub(start + 1)).max(*moves.start());
            let last = (2 * last.saturating_sub(start) + 2).min(*moves.end());
            let corners = (first..last).step_by(stride).chain((first < last).then_some(last));
            corners.map(|moves| self.grid.centre(case.zahhak_after(moves))).collect::<Vec<_>>()
        };
        let legs = if rows.end >= case.size {
            vec![leg([down[0], up[1]])]
        } else {
            vec![leg(down), leg(up)]
        };
        Outline::Lines(legs)
    }

    fn breath_area(&self, breath: Breath) -> Option<Rect> {
        let cells = match breath {
            Breath::Rest => return None,
            Breath::Narrow => 1.0,
            Breath::Wide | Breath::Ring => 3.0,
        };
        let area = Rect::around(cell_centre(self.world.case.ogre), cells, cells);
        Some(self.view.projection.project_rect(area.within(board(self.world.case.size))))
    }

    fn breath(&self, scene: &mut Scene) {
        let Some(area) = self.breath_area(self.frame.breath) else { return };
        scene.hatch(area, colours::OGRE);
        scene.stroke(Outline::Rect(area, 3.0), Pen::new(colours::OGRE, 2.0));
        if self.frame.breath == Breath::Ring {
            let eye = Outline::Rect(self.grid.square(self.world.case.ogre), 3.0);
            scene.fill(eye.clone(), Role::LightCell);
            scene.stroke(eye, Pen::new(colours::OGRE, 2.0));
        }
    }

    fn lane(&self, scene: &mut Scene) {
        let case = self.world.case;
        let near = |at| self.view.projection.window.grown(20.0).nearest(at);
        let [start, goal] =
            [case.angel, case.angel_at(case.size)].map(|cell| near(self.grid.centre(cell)));
        let angel = near(self.position(Piece::Angel));
        scene.stroke(Outline::line([start, angel]), Pen::new(colours::ANGEL.faded(0.5), 4.0));
        scene.stroke(Outline::line([goal, angel]), Pen::new(colours::ANGEL, 2.2).dotted());
    }

    /// Where the other run's devils differ, in dashed outlines.
    fn ghost(&self, scene: &mut Scene, other: &dyn Observed) {
        const LONGEST_TRAIL: usize = 1_000;
        let step = self.frame.step.min(other.last_step());
        let pen = Pen::new(Role::Ink, 2.0).dashed();
        if other.observe(observe::OGRE, step) == Some(Value::Flag(true))
            && !self.world.killers(step as u32).ogre
            && let Some(area) = self.breath_area(Breath::in_second(step as u32))
        {
            scene.stroke(Outline::Rect(area.grown(3.0), 5.0), pen);
        }
        let zahhak = |step| match other.observe(observe::ZAHHAK, step) {
            Some(Value::Cell(cell)) => Some(cell),
            _ => None,
        };
        if let Some(cell) = zahhak(step).filter(|&cell| cell != self.world.zahhak(step as u32)) {
            let trail = (step.saturating_sub(LONGEST_TRAIL)..=step).filter_map(zahhak);
            scene.stroke(
                Outline::line(Vec::from_iter(trail.map(|cell| self.grid.centre(cell)))),
                pen,
            );
            scene.stroke(Outline::Circle(self.grid.centre(cell), self.piece_size() * 0.45), pen);
        }
    }

    fn position(&self, piece: Piece) -> Point {
        glide(self.view.moment, |step| self.grid.centre(piece.cell(self.world, step as u32)))
    }

    fn pieces(&self, scene: &mut Scene) {
        let figures = [Piece::Ogre, Piece::Xill, Piece::Zahhak, Piece::Angel];
        let cell = |piece: Piece| piece.cell(self.world, self.second());
        for piece in [Piece::AngelStart, Piece::ZahhakStart].into_iter().chain(figures) {
            let (mut centre, mut size) = (self.position(piece), self.piece_size());
            let reach = (size * 0.55).max(14.0);
            let target = Target::Piece(piece as usize);
            scene.hit(Area::Disc(centre, 1.0, target), Grip::Carry);
            // Figures that share a cell each take a corner of it.
            if let Some(corner) = figures.iter().position(|&figure| figure == piece)
                && figures.iter().any(|&other| other != piece && cell(other) == cell(piece))
            {
                let corners =
                    [point(-1.0, -1.0), point(1.0, -1.0), point(-1.0, 1.0), point(1.0, 1.0)];
                centre = centre + corners[corner] * (size * 0.27);
                size *= 0.66;
            }
            let is_roused = if piece == Piece::Xill {
                self.frame.xill_strikes
            } else {
                self.frame.killers.any()
            };
            piece.draw(scene, centre, size, is_roused);
            if self.view.hover == Some(target) {
                scene.stroke(Outline::Circle(centre, size * 0.66), Pen::new(Role::Ink, 1.5));
            }
            scene.hit(Area::Disc(centre, reach * size / self.piece_size(), target), Grip::Carry);
        }
    }

    fn labels(&self, scene: &mut Scene) {
        let (frame, window) = (self.frame, self.view.projection.window);
        let offset = self.piece_size() * 0.55 + 13.0;
        let mut label = |cell: Cell, down: f64, text: &str, role| {
            if window.contains(self.grid.centre(cell)) {
                scene.pill(self.grid.centre(cell) + point(0.0, down), text, role);
            }
        };
        match self.world.xill_wakes().checked_sub(self.second()) {
            _ if frame.xill_strikes => {
                label(self.world.case.xill, offset, "strikes", colours::XILL)
            }
            Some(wait) => label(
                self.world.case.xill,
                offset,
                &format!("wakes in {}", grouped(wait)),
                colours::XILL,
            ),
            None => {}
        }
        if frame.killers.any() {
            label(frame.angel, -offset, "dies here", Role::Danger);
        } else if frame.crossed {
            label(frame.angel, -offset, "crossed", colours::ANGEL);
        }
        let Some(other) = self.view.other else { return };
        let step = frame.step.min(other.last_step());
        let strikes = |name| other.observe(name, step) == Some(Value::Flag(true));
        let dies = [observe::OGRE, observe::XILL, observe::POISON].into_iter().any(strikes);
        if dies && (step < frame.step || !frame.killers.any()) {
            let cell = self.world.case.angel_at(step as u32);
            label(cell, offset, "right rules: she dies here", Role::Ink);
        } else if !dies && frame.killers.any() {
            label(frame.angel, offset, "right rules: she is safe", Role::Ink);
        }
    }
}

fn distinct(moves: [u32; 4]) -> impl Iterator<Item = u32> {
    (0..4)
        .filter(move |&index| !moves[..index].contains(&moves[index]))
        .map(move |index| moves[index])
}
