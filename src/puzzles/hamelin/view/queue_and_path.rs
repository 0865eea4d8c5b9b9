//! The queue and the path, in two rows below the city. They do not zoom.

use crate::puzzles::hamelin::model::city::City;
use crate::puzzles::hamelin::model::steps::{Event, Frame, Simulation};
use crate::puzzles::hamelin::story::colours;
use crate::scene::{Anchor, Font, Outline, Pen, Point, Rect, Role, Scene, Tint, point, rect};
use crate::words::{counted, grouped};

const CAPTION: Font = Font::new(11.0, Role::Dim).bold().anchored(Anchor::Start);
const GAP: f64 = 4.0;
/// The rows are as wide as the city, but no narrower than this if the stage has room.
const NARROWEST: f64 = 560.0;
const CORNER: f64 = 6.0;
/// Cells of this many pixels are easy to tap.
const TAPPABLE: f64 = 40.0;

/// The rows that are shown below the city. Each row is its distance from the city and its height,
/// in pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The pixels that the rows take, with their captions.
    pub height: f64,
    queue: Option<(f64, f64)>,
    path: Option<(f64, f64)>,
}

impl Layout {
    const FULL: Self = Self { height: 132.0, queue: Some((24.0, 31.0)), path: Some((94.0, 27.0)) };
    const LOW: Self = Self { height: 104.0, queue: Some((19.0, 24.0)), path: Some((74.0, 21.0)) };
    const QUEUE_ONLY: Self = Self { height: 72.0, path: None, ..Self::LOW };
    /// Its height leaves room for a label below a city that is full of children.
    const EMPTY: Self = Self { height: 10.0, queue: None, path: None };

    /// The layout for a stage of which `room` pixels are left for the city and the rows.
    ///
    /// On a narrow stage the city comes first. The path is left out if the city needs its room to
    /// fill the width. So is the queue, unless the cells are easy to tap anyway.
    pub fn choose(city: City, stage: Point, room: Point) -> Self {
        const LOW_STAGE: f64 = 480.0;
        const NARROW_STAGE: f64 = 480.0;
        let usual = if stage.y < LOW_STAGE { Self::LOW } else { Self::FULL };
        if stage.x >= NARROW_STAGE {
            return usual;
        }
        let widest_cell = room.x / f64::from(city.columns);
        let spare = |cell_size: f64| room.y - cell_size * f64::from(city.rows);
        let layouts = [
            (usual, widest_cell),
            (Self::LOW, widest_cell),
            (Self::QUEUE_ONLY, widest_cell.min(TAPPABLE)),
        ];
        let fitting = layouts.into_iter().find(|&(layout, cell)| layout.height <= spare(cell));
        fitting.map_or(Self::EMPTY, |(layout, _)| layout)
    }

    /// Draws the rows below the pixels that the city takes. Returns the top of the queue's
    /// entries, or of whatever follows the city if there is no queue.
    pub fn draw(self, run: &Simulation, frame: Frame, city: Rect, scene: &mut Scene) -> f64 {
        const SIDE_MARGIN: f64 = 12.0;
        let width = (scene.size.x - 2.0 * SIDE_MARGIN).min(city.width().max(NARROWEST));
        let left = (scene.size.x - width) / 2.0;
        let area = |(top, height)| rect(left, city.max.y + top, width, height);
        let queue_row = self.queue.map(area);
        if let Some(row) = queue_row {
            scene.text(row.min - point(0.0, CAPTION.size), "QUEUE, TAIL TO HEAD", CAPTION);
            queue(run, frame, row, scene);
        }
        if let Some(mut row) = self.path.map(area) {
            scene.text(point(row.min.x, row.centre().y), "PATH", CAPTION);
            row.min.x += CAPTION.width("PATH") + 3.0 * GAP;
            path(run, frame, row, scene);
        }
        queue_row.map_or(city.max.y + self.height, |row| row.min.y)
    }
}

/// A slot of the queue's row.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Popped(usize),
    Member(usize),
    /// This many entries are left out here.
    Skipped(usize),
}

/// What fits in `room` slots: both ends of the queue, since that is where things happen.
fn slots(run: &Simulation, frame: Frame, room: usize) -> Vec<Slot> {
    let (tail, head) = run.places(frame.step).into_inner();
    let popped =
        matches!(frame.event, Event::Shift | Event::NearMiss).then(|| Slot::Popped(tail - 1));
    let mut slots = Vec::from_iter(popped);
    let room = room.max(4) - slots.len();
    if frame.followers < room {
        slots.extend((tail..=head).map(Slot::Member));
    } else {
        let front = (room - 1) / 2;
        let back = room / 2;
        slots.extend((tail..tail + front).map(Slot::Member));
        slots.push(Slot::Skipped(frame.followers + 1 - front - back));
        slots.extend((head + 1 - back..=head).map(Slot::Member));
    }
    slots
}

fn queue(run: &Simulation, frame: Frame, row: Rect, scene: &mut Scene) {
    let font = |role| Font::new(12.0, role);
    let width = font(Role::Ink)
        .width(&format!("{},{}", run.case.city.rows - 1, run.case.city.columns - 1))
        .max(26.0)
        + 16.0;
    let slots = slots(run, frame, ((row.width() + GAP) / (width + GAP)) as usize);
    let slot_area = |index: usize| {
        rect(row.min.x + index as f64 * (width + GAP), row.min.y, width, row.height())
    };
    let head = *run.places(frame.step).end();
    let struck = run.struck_at(frame.step);
    let below = |area: Rect| point(area.centre().x, row.max.y + 12.0);
    let name = |place| format!("{},{}", run.cell(place).row, run.cell(place).column);

    for (index, &slot) in slots.iter().enumerate() {
        let area = slot_area(index);
        match slot {
            Slot::Skipped(count) => scene.text(area.centre(), format!("+{count}"), font(Role::Dim)),
            Slot::Popped(place) => {
                scene.stroke(
                    Outline::Rect(area.grown(-0.5), CORNER),
                    Pen::new(Role::Dim, 1.0).dashed(),
                );
                scene.text(area.centre(), name(place), font(Role::Dim));
                scene.text(below(area), "← pop", font(Role::Dim));
            }
            Slot::Member(place) if place == head => {
                chip(scene, area, name(place), Role::Ink.into(), Role::Background);
                if frame.step > 0 && struck.is_none() {
                    scene.text(below(area), "← push", font(Role::Ink));
                }
            }
            Slot::Member(place) => {
                let role = if struck.is_some_and(|struck| place >= struck) {
                    colours::LOOP
                } else {
                    colours::LINE
                };
                chip(scene, area, name(place), role.faded(0.16), role);
            }
        }
    }
    if frame.event == Event::Join {
        scene.text(below(slot_area(0)), "no pop", font(colours::JOIN));
    }
    if let Some(struck) = struck.filter(|&struck| struck < head) {
        let skipped = || slots.iter().position(|slot| matches!(slot, Slot::Skipped(_)));
        let first = slots
            .iter()
            .position(|&slot| slot == Slot::Member(struck))
            .or_else(skipped)
            .unwrap_or(0);
        let left = slot_area(first).min.x;
        let right = slot_area(slots.len() - 2).max.x;
        let y = row.max.y + 4.0;
        let bracket =
            [point(left, y), point(left, y + 5.0), point(right, y + 5.0), point(right, y)];
        scene.stroke(Outline::line(bracket), Pen::new(colours::LOOP, 1.5));
        let text = format!("the loop: {}", counted(head - struck, "child"));
        let x = left.midpoint(right).max(row.min.x + font(colours::LOOP).width(&text) / 2.0);
        scene.text(point(x, y + 16.0), text, font(colours::LOOP));
    }
}

fn path(run: &Simulation, frame: Frame, row: Rect, scene: &mut Scene) {
    let moves = run.case.path.len();
    let pitch = row.height() + GAP - 1.0;
    let fits = |width: f64| ((width / pitch) as usize).max(1);
    let more = CAPTION.width(&grouped(moves)) + 14.0;
    let room = if moves <= fits(row.width()) { moves } else { fits(row.width() - more) };
    let first = frame.step.saturating_sub(room / 2 + 1).min(moves - room);
    for (slot, index) in (first..first + room).enumerate() {
        let area =
            rect(row.min.x + slot as f64 * pitch, row.min.y, pitch - GAP + 1.0, row.height());
        let (fill, ink) = match index + 1 {
            step if step == frame.step && run.struck_at(step).is_some() => {
                (Role::Danger, Role::Panel)
            }
            step if step == frame.step => (colours::LINE, Role::Panel),
            step if step < frame.step => (Role::Tile, Role::Ink),
            _ => (Role::Tile, Role::Dim),
        };
        chip(scene, area, char::from(run.case.path[index]).to_string(), fill.into(), ink);
    }
    if first + room < moves {
        let at = point(row.min.x + room as f64 * pitch + 3.0, row.centre().y);
        scene.text(at, format!("+{}", grouped(moves - first - room)), CAPTION);
    }
}

fn chip(scene: &mut Scene, area: Rect, text: String, fill: Tint, ink: Role) {
    scene.fill(Outline::Rect(area, CORNER), fill);
    scene.text(area.centre(), text, Font::new(12.0, ink));
}
