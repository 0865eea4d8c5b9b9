//! The city after one move.

use super::colours;
use std::ops::RangeInclusive;

use super::city::City;
use super::observe;
use super::pieces::{DONOVAN, START, draw_child, draw_donovan};
use super::steps::{Event, Frame, Simulation};
use super::strips;
use super::trail::District;
use crate::grid::Direction;
use crate::puzzle::{Observed, Value, View};
use crate::scene::{
    Area, Font, GridView, Grip, Margins, Outline, Pen, Point, Rect, Role, Scene, Target,
    cell_centre, point, rect,
};
use crate::words::grouped;

/// Smaller cells cannot be hit on purpose, so dragging over them pans.
const EDITABLE: f64 = 8.0;
/// The pixels around the city in which the line shows that it wraps.
const RIM: f64 = 18.0;

pub fn bounds(city: City) -> Rect {
    rect(0.0, 0.0, city.columns.into(), city.rows.into())
}

/// Whether children are figures rather than texels: they must be large enough, and few enough.
fn is_detailed(grid: &GridView) -> bool {
    grid.cell_size() >= 22.0
        || grid.cell_size() >= 11.0 && grid.rows.len() * grid.columns.len() <= 900
}

pub fn framing(run: &Simulation, size: Point) -> (Rect, Margins) {
    let left = GridView::left_margin(run.case.city.rows - 1) + RIM;
    (
        bounds(run.case.city),
        Margins { left, top: RIM + 16.0, right: RIM + 8.0, bottom: RIM + strips::height(size) },
    )
}

pub fn draw(run: &Simulation, view: &View<'_>, scene: &mut Scene) {
    let grid = GridView::new(view.projection, bounds(run.case.city));
    let frame = run.frame_at(view.step);
    let painter = Painter { run, frame, places: run.places(view.step), grid: &grid, view };
    scene.clip(Some(view.projection.window));
    if grid.cell_size() >= EDITABLE {
        grid.add_hits(scene, Grip::Paint);
    }
    if is_detailed(&grid) {
        painter.tiles(scene);
    } else {
        painter.texels(scene);
    }
    scene.clip(Some(grid.area().within(view.projection.window).grown(RIM)));
    scene.stroke(
        Outline::Rect(grid.area().grown(3.0), 8.0),
        Pen::new(Role::Dim.faded(0.55), 1.0).dashed(),
    );
    painter.start(scene);
    if is_detailed(&grid) {
        painter.line(scene);
    }
    painter.donovan(scene);
    if let Some(Target::Cell(cell)) = view.hover {
        scene.stroke(Outline::Rect(grid.square(cell).grown(-1.0), 6.0), Pen::new(Role::Ink, 1.5));
    }
    scene.clip(None);
    grid.add_coordinates(scene, RIM - 6.0, Some(frame.head), |line| line.to_string());
    if let Some(other) = view.other {
        painter.ghost(scene, other);
    }
    painter.label(scene);
    strips::draw(run, frame, grid.area().within(view.projection.window).grown(RIM), scene);
}

impl Simulation {
    /// Donovan's place in the trail, between two cells while he glides.
    pub(super) fn head_at(&self, moment: f64) -> f64 {
        moment.min(*self.places(self.last_move()).end() as f64)
    }

    /// The world point at a fractional place. A step across an edge leaves on one side for its
    /// first half, and arrives from the other side in its second.
    pub(super) fn along_trail(&self, place: f64) -> Point {
        let (nearest, ahead) = (place.round(), place.ceil() as usize);
        cell_centre(self.cell(nearest as usize))
            + Point::from(self.direction(ahead)) * (place - nearest)
    }
}

struct Painter<'a> {
    run: &'a Simulation,
    frame: Frame,
    places: RangeInclusive<usize>,
    grid: &'a GridView,
    view: &'a View<'a>,
}

impl Painter<'_> {
    fn is_in_loop(&self, place: usize) -> bool {
        self.run.struck_at(self.frame.step).is_some_and(|struck| place >= struck)
    }

    fn radius(&self) -> f64 {
        (self.grid.cell_size() * 0.35).max(9.0)
    }

    fn district(&self) -> District {
        District { rows: self.grid.rows.clone(), columns: self.grid.columns.clone() }
    }

    fn tiles(&self, scene: &mut Scene) {
        let size = self.grid.cell_size();
        let is_waiting = self.run.waiting_in(self.district(), self.frame.step);
        let line = Vec::from_iter(self.run.line_in(self.district(), self.frame.step));
        for cell in self.grid.cells() {
            scene.fill(
                Outline::Rect(self.grid.square(cell).grown(-size * 0.035), size * 0.12),
                Role::Tile,
            );
            if is_waiting(cell) {
                draw_child(scene, self.grid.centre(cell), size, Role::Dim);
            } else if self.run.case.has_child(cell) && line.iter().all(|&(_, taken)| taken != cell)
            {
                draw_child(scene, self.grid.centre(cell), size, Role::Dim.faded(0.13));
            }
        }
    }

    fn texels(&self, scene: &mut Scene) {
        const MOST_ACCENTS: usize = 200_000;
        let tints =
            [Role::Tile.into(), Role::Dim.faded(0.38), colours::LINE.into(), colours::LOOP.into()];
        let in_line = |place| 2 + u8::from(self.is_in_loop(place));
        let is_waiting = self.run.waiting_in(self.district(), self.frame.step);
        let line = self.run.sample_of_line_in(self.district(), self.frame.step, MOST_ACCENTS);
        let accents = line.map(|(place, cell)| (cell, in_line(place)));
        self.grid.add_raster(scene, &tints, |cell| is_waiting(cell).into(), accents);
        if self.grid.cell_size() >= EDITABLE {
            self.grid.add_lines(scene);
        }
    }

    fn start(&self, scene: &mut Scene) {
        let centre = self.grid.centre(self.run.case.start);
        scene.stroke(
            Outline::Circle(centre, self.radius() * 1.1),
            Pen::new(Role::Dim, 1.5).dotted(),
        );
        scene.hit(Area::Disc(centre, self.radius() * 1.1, START), Grip::Carry);
    }

    fn line(&self, scene: &mut Scene) {
        let (run, size) = (self.run, self.grid.cell_size());
        let (tail, head) = (*self.places.start(), *self.places.end());
        let seen: Vec<_> =
            run.line_in(self.district(), self.frame.step).map(|(place, _)| place).collect();
        // Everyone is this far from the cell that the step gives them.
        let lag = run.head_at(self.view.moment) - head as f64;
        let stands_still = run.record.joins.contains(self.view.moment.ceil() as usize);
        for (role, in_loop) in [(colours::LINE, false), (colours::LOOP, true)] {
            let links = seen.iter().filter(|&&place| self.is_in_loop(place) == in_loop).flat_map(
                |&place| {
                    let centre = self.grid.centre(run.cell(place));
                    let half_step = |place| Point::from(run.direction(place)) * (size / 2.0);
                    let is_behind = place < head || in_loop;
                    // The link from the rest of the line is not part of the loop.
                    let follows = place > tail && self.is_in_loop(place - 1) == in_loop;
                    let ends = [
                        follows.then(|| centre - half_step(place)),
                        is_behind.then(|| centre + half_step(place + 1)),
                    ];
                    ends.into_iter().flatten().map(move |end| vec![centre, end])
                },
            );
            scene.stroke(Outline::Lines(links.collect()), Pen::new(role.faded(0.24), size * 0.62));
        }
        for &place in &seen {
            let role = if self.is_in_loop(place) { colours::LOOP } else { colours::LINE };
            self.wrap_arrows(scene, place, role);
            if place == head {
                continue;
            }
            let glided = if stands_still { place as f64 } else { (place as f64 + lag).max(0.0) };
            let centre = self.view.projection.project(run.along_trail(glided));
            draw_child(scene, centre, size, role);
            // A ring tells the loop from the rest without colour.
            if self.is_in_loop(place) {
                scene.stroke(Outline::Circle(centre, size * 0.3), Pen::new(role, 1.5));
            }
            let (number, font) = ((place - tail + 1).to_string(), Font::new(10.5, role).bold());
            if font.width(&number) < size * 0.38 {
                scene.text(centre + point(0.27, -0.33) * size, number, font);
            }
        }
    }

    /// Arrows where the line leaves the city from this place, and where it has come back in.
    fn wrap_arrows(&self, scene: &mut Scene, place: usize, role: Role) {
        let centre = self.grid.centre(self.run.cell(place));
        let reach = self.grid.cell_size() / 2.0;
        let steps = [(place, -reach - 6.0), (place + 1, reach + 14.0)];
        let first = (*self.places.start() + 1).min(self.frame.step);
        for (step, offset) in steps {
            if (first..=self.frame.step).contains(&step) && self.run.record.wraps.contains(step) {
                let way = Point::from(self.run.direction(step));
                scene.arrowhead(centre + way * offset, way, 8.0, role);
            }
        }
    }

    fn donovan(&self, scene: &mut Scene) {
        let centre =
            self.view.projection.project(self.run.along_trail(self.run.head_at(self.view.moment)));
        let arrow = match self.frame.event {
            Event::Collision { cell, .. } => {
                scene.stroke(
                    Outline::Circle(self.grid.centre(cell), self.radius() * 1.25),
                    Pen::new(Role::Danger, 3.0),
                );
                Role::Danger
            }
            Event::NearMiss => {
                scene.stroke(
                    Outline::Circle(centre, self.radius() * 1.25),
                    Pen::new(colours::NEAR_MISS, 3.0),
                );
                Role::Ink
            }
            _ => Role::Ink,
        };
        draw_donovan(scene, centre, self.radius(), self.frame.heading.into(), arrow);
        let target = if self.frame.head == self.run.case.start { START } else { DONOVAN };
        scene.hit(Area::Disc(centre, self.radius(), target), Grip::Carry);
    }

    /// A label for the two events that need explaining, on a free cell beside Donovan if there is one.
    fn label(&self, scene: &mut Scene) {
        let (text, role) = match self.frame.event {
            Event::NearMiss => ("near miss".to_owned(), colours::NEAR_MISS),
            Event::Collision { freed, .. } => (format!("{} freed", grouped(freed)), colours::LOOP),
            _ => return,
        };
        let is_free = |&direction: &Direction| {
            let (cell, wraps) = self.run.case.city.step(self.frame.head, direction);
            !wraps && self.run.place_on(cell, self.frame.step).is_none()
        };
        let sides = [1, 3, 0].map(|quarters| self.frame.heading.turned(quarters));
        let way = Point::from(sides.into_iter().find(is_free).unwrap_or(sides[0]));
        let centre = self.grid.centre(self.frame.head);
        let pill = Scene::pill_area(centre, &text);
        let clearance = if is_detailed(self.grid) { self.radius() + 8.0 } else { 44.0 };
        if self.view.projection.window.contains(centre) {
            scene.pill(
                centre + way * (clearance + (pill.max - centre).dot(way).abs()),
                &text,
                role,
            );
        }
    }

    /// The other run's line in dashes, where it differs from this one.
    fn ghost(&self, scene: &mut Scene, other: &dyn Observed) {
        const LONGEST: usize = 400;
        let step = self.frame.step.min(other.last_step());
        let window = self.view.projection.window;
        let differs = |name| other.observe(name, step) != self.run.observe(name, self.frame.step);
        let head = |step| match other.observe(observe::HEAD, step) {
            Some(Value::Cell(cell)) => Some(cell),
            _ => None,
        };
        let freed = other.observe(observe::FREED, step);
        if differs(observe::HEAD) || differs(observe::TAIL) {
            let length = match other.observe(observe::LENGTH, step) {
                Some(Value::Number(length)) => length.min(LONGEST),
                _ => 1,
            };
            // The line is the last cells that he entered, and in a collision he enters none.
            let line =
                (0..=step - usize::from(freed.is_some())).rev().take(length).filter_map(head);
            for centre in line.map(|cell| self.grid.centre(cell)).filter(|&at| window.contains(at))
            {
                let side = self.radius() * 2.5;
                let outline = Outline::Rect(Rect::around(centre, side, side), 8.0);
                scene.stroke(outline, Pen::new(Role::Ink, 2.0).dashed());
            }
        } else if !differs(observe::FREED) {
            return;
        }
        let text = match (freed, head(step)) {
            (Some(Value::Number(freed)), _) => format!("right rules: {} freed", grouped(freed)),
            (_, Some(cell)) => format!("right rules: he walks on from {cell}"),
            _ => return,
        };
        // On the dashed border, where it covers nobody.
        let city = self.grid.area().within(window);
        scene.pill(point(city.centre().x, city.max.y + 4.0), &text, Role::Ink);
    }
}
