//! The board at one second.

use super::ghost::GhostPainter;
use super::overlap::{self, APART, Spot};
use super::pieces::{self, HALO_RADIUS, board};
use super::start_marks;
use super::trail::Trail;
use crate::framework::{View, interpolate};
use crate::grid::Direction;
use crate::puzzles::devils::model::board::{Breath, is_dark};
use crate::puzzles::devils::model::piece::Piece;
use crate::puzzles::devils::model::steps::{Frame, Simulation, World};
use crate::puzzles::devils::story::colours;
use crate::puzzles::devils::story::narrate::colour;
use crate::scene::{
    Area, DragAction, GridView, Label, Legend, Margins, Outline, Pen, Point, Rect, Role, Scene,
    Target, cell_centre, point,
};
use crate::words::grouped;

/// Below this many pixels per cell, the squares would only shimmer.
const SMALLEST_SQUARE: f64 = 4.0;
/// The fewest pixels per cell at which a cell that Xill strikes gets a diamond.
const SMALLEST_MARKED: f64 = 12.0;
/// The fewest pixels per cell at which such a cell also gets an outline.
const SMALLEST_OUTLINED: f64 = 22.0;
/// A figure's size as a share of a cell, and its least size in pixels.
const FIGURE: f64 = 0.82;
const SMALLEST_FIGURE: f64 = 22.0;

/// The pixels round the board into which figures and marks may reach.
fn rim(shows_starts: bool) -> f64 {
    if shows_starts { start_marks::WIDTH } else { SMALLEST_FIGURE * HALO_RADIUS }
}

pub fn framing(run: &Simulation, shows_starts: bool, stage: Point) -> (Rect, Margins) {
    const COLUMN_NUMBERS: f64 = 22.0;
    const SPARE: f64 = 4.0;
    let size = run.world.case.size;
    let rim = rim(shows_starts);
    let [pieces_legend, starts_legend] =
        [pieces::LEGEND, start_marks::LEGEND].map(|entries| Legend::new(entries, stage.x).height());
    let margins = Margins {
        left: rim + GridView::left_margin(size),
        top: rim + COLUMN_NUMBERS,
        right: rim + SPARE,
        bottom: rim + SPARE + pieces_legend.max(starts_legend),
    };
    (board(size), margins)
}

pub fn draw(run: &Simulation, shows_starts: bool, view: &View<'_>, scene: &mut Scene) {
    let world = &run.world;
    let window = view.projection.window;
    let rim = rim(shows_starts);
    let with_rim = window.grown(rim);
    let grid = GridView::new(view.projection, board(world.case.size));
    let frame = world.frame(view.step as u32);
    let painter = Painter { world, frame, grid: &grid, view, with_rim };
    let trail = Trail { world, grid: &grid, view };
    let positions = Piece::FIGURES.map(|piece| painter.position(piece));
    let board_area = view.projection.project_rect(board(world.case.size));
    let spots = overlap::separate(positions, painter.piece_size(), grid.cell_size(), board_area);
    let ghost = view.ghost.map(|ghost| GhostPainter {
        run,
        ghost,
        view,
        spots,
        size: painter.piece_size(),
    });

    if shows_starts {
        scene.clip(Some(with_rim));
        run.draw_start_marks(&grid, scene, view.spoilers);
    }
    scene.clip(Some(window));
    grid.add_hits(scene, DragAction::Pan);
    painter.squares(scene);
    if frame.xill_strikes {
        painter.xill_strike(scene);
    }
    if grid.cell_size() >= SMALLEST_SQUARE {
        let is_apart =
            |spot: &Spot, at: Point| (spot.centre - at).length() > grid.cell_size() * 0.6;
        trail.draw_cells(scene, |at| spots.iter().all(|spot| is_apart(spot, at)));
    }
    trail.draw_line(scene);
    painter.breath(scene);
    painter.lane(scene);
    if let Some(ghost) = &ghost {
        ghost.draw_paths(scene);
    }
    scene.clip(Some(with_rim));
    painter.pieces(scene, spots);
    let mut labels = painter.labels(spots);
    labels.extend(ghost.map(|ghost| ghost.draw_figures(scene)).unwrap_or_default());

    scene.clip(None);
    grid.add_coordinates(scene, rim, Some(frame.angel), |line| line.to_string());
    let entries = if shows_starts && view.spoilers { start_marks::LEGEND } else { pieces::LEGEND };
    let legend = Legend::with(entries, view.ghost.map(|ghost| ghost.owner.entry()), scene.size.x);
    legend.draw_at_bottom(scene);
    scene.add_labels(legend.above(scene.area()), labels);
    scene.clip(Some(with_rim));
    painter.hover(scene, spots);
    scene.clip(None);
}

struct Painter<'a> {
    world: &'a World,
    frame: Frame,
    grid: &'a GridView,
    view: &'a View<'a>,
    /// The pixels in which figures are visible.
    with_rim: Rect,
}

impl Painter<'_> {
    fn second(&self) -> u32 {
        self.frame.step as u32
    }

    fn piece_size(&self) -> f64 {
        (self.grid.cell_size() * FIGURE).max(SMALLEST_FIGURE)
    }

    fn squares(&self, scene: &mut Scene) {
        let grid = self.grid;
        if grid.cell_size() < SMALLEST_SQUARE {
            scene.fill(Outline::Rect(grid.area(), 0.0), Role::Tile);
        } else {
            let colours = [Role::LightCell.into(), Role::DarkCell.into()];
            grid.add_raster(scene, &colours, |cell| is_dark(cell).into(), [].into_iter());
        }
    }

    /// Outlines each cell that Xill strikes, and puts a diamond on it. The cells are not tinted,
    /// since a tinted light cell looks dark. If they are too small, the whole board is hatched.
    fn xill_strike(&self, scene: &mut Scene) {
        /// From a cell's centre to a corner of its diamond, as a share of the cell.
        const DIAMOND: f64 = 0.11;
        /// From a cell's centre to its outline, in the same unit.
        const OUTLINE: f64 = 0.44;
        let grid = self.grid;
        let size = grid.cell_size();
        if size < SMALLEST_MARKED {
            return scene.hatch(grid.area(), colours::XILL);
        }
        let on_struck_cells = |corners: &[Point]| {
            let struck =
                grid.cells().filter(|&cell| is_dark(cell) == is_dark(self.world.case.xill));
            let polygon = |cell| corners.iter().map(|&at| grid.centre(cell) + at * size).collect();
            Outline::Lines(struck.map(polygon).collect())
        };
        let tint = colours::XILL.faded(0.65);
        let diamond = Direction::CLOCKWISE.map(|way| Point::from(way) * DIAMOND);
        scene.fill(on_struck_cells(&diamond), tint);
        if size >= SMALLEST_OUTLINED {
            let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
            let square = square.map(|(x, y)| point(x, y) * OUTLINE);
            scene.stroke(on_struck_cells(&square), Pen::new(tint, 1.0));
        }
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
        pieces::draw_breath(scene, area);
        if self.frame.breath == Breath::Ring {
            let eye = Outline::Rect(self.grid.square(self.world.case.ogre), 3.0);
            scene.fill(eye.clone(), Role::LightCell);
            scene.stroke(eye, Pen::new(colours::OGRE, 2.0));
        }
    }

    fn lane(&self, scene: &mut Scene) {
        let case = self.world.case;
        let near = |at| self.with_rim.nearest(at);
        let [start, goal] =
            [case.angel, case.angel_at(case.size)].map(|cell| near(self.grid.centre(cell)));
        let angel = near(self.position(Piece::Angel));
        scene.stroke(Outline::line([start, angel]), Pen::new(colours::ANGEL.faded(0.5), 4.0));
        scene.stroke(Outline::line([goal, angel]), Pen::new(colours::ANGEL, 2.2).dotted());
    }

    fn position(&self, piece: Piece) -> Point {
        interpolate(self.view.moment, |step| self.grid.centre(piece.cell(self.world, step as u32)))
    }

    fn pieces(&self, scene: &mut Scene, spots: [Spot; 4]) {
        const MIN_REACH: f64 = 12.0;
        for piece in [Piece::AngelStart, Piece::ZahhakStart].into_iter().chain(Piece::FIGURES) {
            let spot = self.spot(piece, spots);
            let is_active = match piece {
                Piece::Xill => self.frame.xill_strikes,
                _ => self.frame.killers.any(),
            };
            piece.draw(scene, spot.centre, spot.size, is_active);
            let target = Target::Piece(piece as usize);
            // The first disc is the middle of its cell, where the keyboard's cursor stops.
            scene.hit(Area::Disc(self.position(piece), 1.0, target), DragAction::Carry);
            let reach = (spot.size / 2.0).max(MIN_REACH) + 2.0;
            scene.hit(Area::Disc(spot.centre, reach, target), DragAction::Carry);
        }
    }

    fn spot(&self, piece: Piece, spots: [Spot; 4]) -> Spot {
        let figure = Piece::FIGURES.iter().position(|&figure| figure == piece);
        let unmoved = Spot { centre: self.position(piece), size: self.piece_size() };
        figure.map_or(unmoved, |figure| spots[figure])
    }

    fn hover(&self, scene: &mut Scene, spots: [Spot; 4]) {
        let outline = match self.view.hover {
            Some(Target::Cell(cell)) if self.world.case.contains(cell) => {
                Outline::Rect(self.grid.square(cell), 2.0)
            }
            Some(Target::Piece(index)) => {
                let spot = self.spot(Piece::ALL[index], spots);
                Outline::Circle(spot.centre, spot.size * HALO_RADIUS)
            }
            _ => return,
        };
        scene.stroke(outline, Pen::new(Role::Ink, 1.5));
    }

    fn labels(&self, spots: [Spot; 4]) -> Vec<Label> {
        let frame = self.frame;
        let mut labels = Vec::new();
        let mut add = |spot: Spot, side, text: &str, role| {
            if self.with_rim.contains(spot.centre) {
                let subject = Rect::square(spot.centre, spot.size * APART);
                labels.push(Label::beside(subject, side, text, role));
            }
        };
        let angel = self.spot(Piece::Angel, spots);
        if frame.killers.any() {
            add(angel, Direction::Up, "dies here", Role::Danger);
        } else if frame.crossed {
            add(angel, Direction::Up, "crossed", colours::ANGEL);
        }
        let xill = self.spot(Piece::Xill, spots);
        if frame.xill_strikes {
            let text = format!("strikes {} cells", colour(self.world.case.xill));
            add(xill, Direction::Down, &text, colours::XILL);
        } else if let Some(wait) = self.world.xill_wakes().checked_sub(self.second()) {
            add(xill, Direction::Down, &format!("wakes in {}", grouped(wait)), colours::XILL);
        }
        labels
    }
}
