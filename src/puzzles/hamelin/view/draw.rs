//! The city after one move.

use super::ghost;
use super::line::LinePainter;
use super::pieces::{self, LEGEND, RING, WAITING, bounds, draw_child};
use super::queue_and_path::Layout;
use crate::framework::View;
use crate::grid::{Cell, Direction};
use crate::puzzles::hamelin::model::city::City;
use crate::puzzles::hamelin::model::steps::{Event, Frame, Simulation};
use crate::puzzles::hamelin::model::trail::CellRect;
use crate::puzzles::hamelin::story::colours;
use crate::puzzles::hamelin::story::narrate::{DONOVAN, START};
use crate::scene::{
    Area, DragAction, GridView, Label, Legend, Margins, Outline, Pen, Point, Rect, Role, Scene,
    Target, point,
};
use crate::words::grouped;

/// Smaller cells cannot be hit on purpose, so dragging over them pans.
pub const EDITABLE: f64 = 8.0;
/// The pixels around the city in which the line shows that it wraps.
const RIM: f64 = 18.0;
/// The pixels between the city and the dashes that say that its edges are joined.
const BORDER_GAP: f64 = 3.0;
/// The gap around a tile and the radius of its corners, as shares of a cell.
const TILE_GAP: f64 = 0.035;
const TILE_CORNER: f64 = 0.12;
/// The radius of a ring round Donovan, as a multiple of his radius.
const HALO: f64 = 1.2;
/// The gap between the city and its row and column numbers.
const NUMBERS_GAP: f64 = RIM - 2.0 * BORDER_GAP;

pub fn framing(run: &Simulation, size: Point) -> (Rect, Margins) {
    (bounds(run.case.city), arrange(run.case.city, size).0)
}

/// The margins round the city on a stage of `size` pixels, and the rows in the bottom margin.
fn arrange(city: City, size: Point) -> (Margins, Layout) {
    const COLUMN_NUMBERS: f64 = 16.0;
    let mut margins = Margins {
        left: NUMBERS_GAP + GridView::left_margin(city.rows - 1),
        top: RIM + COLUMN_NUMBERS,
        right: RIM,
        bottom: RIM + Legend::new(LEGEND, size.x).height(),
    };
    let room = margins.window(size);
    let layout = Layout::choose(city, size, room.max - room.min);
    margins.bottom += layout.height;
    (margins, layout)
}

pub fn draw(run: &Simulation, view: &View<'_>, scene: &mut Scene) {
    let window = view.projection.window;
    let grid = GridView::new(view.projection, bounds(run.case.city));
    let frame = run.frame_at(view.step);
    let region = CellRect { rows: grid.rows.clone(), columns: grid.columns.clone() };
    let is_waiting = run.waiting_in(region.clone(), view.step);
    let painter = Painter { run, frame, grid: &grid, view, region, is_waiting: &is_waiting };
    let line = painter.is_detailed().then(|| LinePainter::new(run, view, &grid));
    let with_rim = grid.area().within(window).grown(RIM);

    scene.clip(Some(window));
    if grid.cell_size() >= EDITABLE {
        grid.add_hits(scene, DragAction::Paint);
    }
    match &line {
        Some(line) => painter.tiles(scene, line),
        None => painter.raster(scene),
    }
    scene.clip(Some(with_rim));
    let border = Outline::Rect(grid.area().grown(BORDER_GAP), 8.0);
    scene.stroke(border, Pen::new(Role::Dim.faded(0.55), 1.0).dashed());
    painter.start(scene);
    if let Some(line) = &line {
        line.draw(scene);
    }
    painter.donovan(scene);
    painter.covered_children(scene, line.as_ref());
    painter.keep_labels_off_loop(scene);
    let mut labels = painter.labels(line.as_ref());
    labels.extend(view.ghost.map(|ghost| ghost::draw(run, ghost, view, scene)).unwrap_or_default());
    if let Some(Target::Cell(cell)) = view.hover {
        scene.stroke(Outline::Rect(grid.square(cell).grown(-1.0), 6.0), Pen::new(Role::Ink, 1.5));
    }

    scene.clip(None);
    grid.add_coordinates(scene, NUMBERS_GAP, Some(frame.head), |line| line.to_string());
    let (_, layout) = arrange(run.case.city, scene.size);
    let queue_top = layout.draw(run, frame, with_rim, scene);
    Legend::with(LEGEND, view.ghost.map(|ghost| ghost.owner.entry()), scene.size.x)
        .draw(scene, with_rim.max.y + layout.height);
    scene.add_labels(Rect { max: point(scene.size.x, queue_top), ..scene.area() }, labels);
}

struct Painter<'a> {
    run: &'a Simulation,
    frame: Frame,
    grid: &'a GridView,
    view: &'a View<'a>,
    /// The visible cells.
    region: CellRect,
    is_waiting: &'a dyn Fn(Cell) -> bool,
}

impl Painter<'_> {
    /// Whether children are drawn as figures, and not as coloured cells. That needs large cells, or few.
    fn is_detailed(&self) -> bool {
        const LARGE: f64 = 22.0;
        const FEW: usize = 900;
        let size = self.grid.cell_size();
        size >= LARGE || size >= LARGE / 2.0 && self.region.cells() <= FEW
    }

    fn radius(&self) -> f64 {
        pieces::donovan_radius(self.grid.cell_size())
    }

    fn tiles(&self, scene: &mut Scene, line: &LinePainter<'_>) {
        let size = self.grid.cell_size();
        for cell in self.grid.cells() {
            let tile = self.grid.square(cell).grown(-size * TILE_GAP);
            scene.fill(Outline::Rect(tile, size * TILE_CORNER), Role::Tile);
            if self.run.case.has_child(cell) && !line.cells().any(|covered| covered == cell) {
                let centre = self.grid.centre(cell);
                if (self.is_waiting)(cell) {
                    draw_child(scene, centre, size, WAITING);
                } else {
                    pieces::draw_joined_child(scene, centre, size);
                }
            }
        }
    }

    fn raster(&self, scene: &mut Scene) {
        const MAX_TRACED: usize = 200_000;
        const IN_LINE: u8 = 2;
        let tints =
            [Role::Tile.into(), Role::Dim.faded(0.38), colours::LINE.into(), colours::LOOP.into()];
        let step = self.frame.step;
        let loop_start = self.run.struck_at(step).unwrap_or(usize::MAX);
        let line =
            self.run.sample_of_line_in(self.region.clone(), self.run.places(step), MAX_TRACED);
        let in_line = |place| IN_LINE + u8::from(place >= loop_start);
        // This fills most of the gaps that the sample leaves in a line of millions.
        let rough_place = self.run.joins_within_line(step);
        let shade =
            |cell| rough_place(cell).map_or_else(|| (self.is_waiting)(cell).into(), in_line);
        let accents = line.map(|(place, cell)| (cell, in_line(place)));
        self.grid.add_raster(scene, &tints, shade, accents);
        if self.grid.cell_size() >= EDITABLE {
            self.grid.add_lines(scene);
        }
        self.dot_loop(scene);
    }

    /// Puts a dot on each cell of the loop, which tells it from the rest of the line without colour.
    fn dot_loop(&self, scene: &mut Scene) {
        const SMALLEST_DOTTED: f64 = 4.0;
        /// As a share of a cell.
        const RADIUS: f64 = 0.2;
        let size = self.grid.cell_size();
        if size < SMALLEST_DOTTED {
            return;
        }
        for cell in self.loop_cells() {
            scene.fill(Outline::Circle(self.grid.centre(cell), size * RADIUS), Role::Panel);
        }
    }

    fn start(&self, scene: &mut Scene) {
        let start = self.run.case.start;
        let centre = self.grid.centre(start);
        let reach = self.radius() * HALO;
        // The start's ring fits round a child as the loop's rings do, leaving room for the number.
        let fits_child = self.is_detailed() && self.frame.head != start;
        let radius = if fits_child { self.grid.cell_size() * RING } else { reach };
        pieces::draw_start(scene, centre, radius);
        scene.hit(Area::Disc(centre, reach, START), DragAction::Carry);
    }

    fn donovan_centre(&self) -> Point {
        self.view.projection.project(self.run.along_trail(self.run.head_at(self.view.moment)))
    }

    /// The frame round the cell that Donovan runs into.
    fn struck_area(&self, cell: Cell) -> Rect {
        let around_donovan = 2.0 * self.radius() * HALO;
        Rect::square(self.grid.centre(cell), around_donovan.max(self.grid.cell_size() + 2.0))
    }

    fn donovan(&self, scene: &mut Scene) {
        let centre = self.donovan_centre();
        let mut arrow = Role::Ink;
        match self.frame.event {
            Event::Collision { cell, .. } => {
                let area = self.struck_area(cell);
                let outline = Outline::Rect(area, area.width() * TILE_CORNER);
                scene.stroke(outline, Pen::new(Role::Danger, 2.5));
                scene.keep_clear(area);
                arrow = Role::Danger;
            }
            Event::NearMiss => {
                let ring = Outline::Circle(centre, self.radius() * HALO);
                scene.stroke(ring, Pen::new(colours::NEAR_MISS, 3.0));
            }
            _ => {}
        }
        pieces::draw_donovan(scene, centre, self.radius(), self.frame.heading.into(), arrow);
        let target = if self.frame.head == self.run.case.start { START } else { DONOVAN };
        scene.hit(Area::Disc(centre, self.radius(), target), DragAction::Carry);
    }

    /// Draws the children who wait under Donovan or his line. By the right rules that can only
    /// happen on his start cell, so a picture without figures looks no further.
    fn covered_children(&self, scene: &mut Scene, line: Option<&LinePainter<'_>>) {
        let start = self.run.case.start;
        let covered = match line {
            Some(line) => line.cells().collect(),
            None => Vec::from_iter(self.run.place_on(start, self.frame.step).map(|_| start)),
        };
        for cell in covered.into_iter().filter(|&cell| self.grid.shows(cell)) {
            if (self.is_waiting)(cell) {
                pieces::draw_child_aside(scene, self.grid.centre(cell), self.grid.cell_size());
            }
        }
    }

    /// The visible cells of the loop, if this move closes one. A very long loop is sampled.
    fn loop_cells(&self) -> Vec<Cell> {
        const MAX_CELLS: usize = 5_000;
        let step = self.frame.step;
        let Some(struck) = self.run.struck_at(step) else { return Vec::new() };
        let places = struck..=*self.run.places(step).end();
        let members = self.run.sample_of_line_in(self.region.clone(), places, MAX_CELLS);
        members.map(|(_, cell)| cell).collect()
    }

    fn keep_labels_off_loop(&self, scene: &mut Scene) {
        for cell in self.loop_cells() {
            scene.keep_clear(self.grid.square(cell));
        }
    }

    /// The labels for a near miss, a collision, and the child whom Donovan runs into.
    fn labels(&self, line: Option<&LinePainter<'_>>) -> Vec<Label> {
        let window = self.view.projection.window;
        let donovan = Rect::square(self.grid.centre(self.frame.head), 2.0 * self.radius() * HALO);
        let mut labels = Vec::new();
        let mut add = |subject: Rect, side: Direction, text: String, role| {
            if window.contains(subject.centre()) {
                labels.push(Label::beside(subject, side, text, role));
            }
        };
        let his_right = self.frame.heading.turned(1);
        match self.frame.event {
            Event::NearMiss => add(donovan, his_right, "near miss".into(), colours::NEAR_MISS),
            Event::Collision { cell, freed } => {
                // The label goes below the loop, so that no leader line has to cross the loop.
                let cells = self.loop_cells().into_iter();
                let in_window = cells.filter(|&cell| window.contains(self.grid.centre(cell)));
                let lowest = in_window.max_by_key(|cell| cell.row);
                let subject = lowest.map_or(donovan, |cell| self.grid.square(cell));
                add(subject, Direction::Down, format!("{} freed", grouped(freed)), colours::LOOP);
                let (tail, head) = self.run.places(self.frame.step).into_inner();
                let struck = self.run.struck_at(self.frame.step).unwrap_or(head);
                if struck < head && !line.is_some_and(|line| line.shows_number(struck)) {
                    let text = format!("child {}", grouped(struck - tail + 1));
                    add(self.struck_area(cell), self.frame.heading, text, Role::Danger);
                }
            }
            _ => {}
        }
        labels
    }
}
