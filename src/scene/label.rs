//! Labels, and their automatic placement.
//!
//! A picture gives a label's subject, and not its position. The label gets the nearest spot that
//! covers no figure, text or other label, and as few lines as possible. If that spot is not close
//! to the subject, a leader line joins the two.

use std::cmp::max_by_key;

use super::occupancy::OccupancyGrid;
use super::{Font, Outline, Pen, Point, Rect, Role, Scene, point};
use crate::grid::Direction;

const FONT: Font = Font::new(12.0, Role::Panel);
const HEIGHT: f64 = 21.0;
const PADDING: f64 = 8.0;
/// The pixels between a label and its subject, another label or the edge of the stage.
const GAP: f64 = 4.0;
/// A label that is further than this from its subject gets a leader line.
const CLOSE: f64 = 11.0;
/// The radius and the step of each search, in pixels: first close by, then all over the stage.
const SEARCHES: [(f64, f64); 3] = [(12.0, 4.0), (72.0, 6.0), (f64::INFINITY, 7.0)];
/// A spot's cost is its distance from the subject in pixels, plus the penalties below.
const COST_PER_CLUTTERED_PIXEL: f64 = 0.08;
const COST_PER_PIXEL_OF_LEADER_OVER_FIGURES: f64 = 3.0;
const COST_PER_PIXEL_FROM_WANTED_SPOT: f64 = 0.12;
const COST_PER_BETTER_CANDIDATE: f64 = 6.0;

/// A short text on a coloured, rounded background. [`Scene::add_labels`] chooses its position.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    text: String,
    role: Role,
    subject: Rect,
    /// The preferred side of the subject. If `None`, the label can only be placed on one of
    /// `candidate_centres`.
    side: Option<Direction>,
    /// The points on which the label may be centred, the best first.
    candidate_centres: Vec<Point>,
}

impl Label {
    /// A label next to `subject`, on the given side if there is room.
    pub fn beside(subject: Rect, side: Direction, text: impl Into<String>, role: Role) -> Self {
        Self { text: text.into(), role, subject, side: Some(side), candidate_centres: Vec::new() }
    }

    /// A label centred on one of `candidate_centres`, which are in order of preference. It is left
    /// out if none is free.
    pub fn on(candidate_centres: Vec<Point>, text: impl Into<String>, role: Role) -> Self {
        Self {
            text: text.into(),
            role,
            subject: Rect::enclosing(&candidate_centres).grown(1.0),
            side: None,
            candidate_centres,
        }
    }

    /// Makes the label try the points in `candidate_centres` before it looks beside its subject.
    pub fn or_on(self, candidate_centres: Vec<Point>) -> Self {
        Self { candidate_centres, ..self }
    }

    /// The width in pixels of a label with this text.
    pub fn width(text: &str) -> f64 {
        FONT.width(text) + 2.0 * PADDING
    }

    fn area_at(&self, centre: Point) -> Rect {
        Rect::around(centre, Self::width(&self.text), HEIGHT)
    }

    /// The cheapest free area within `bounds`.
    fn place(&self, occupancy: &OccupancyGrid, bounds: Rect) -> Option<Rect> {
        let clutter = |area: Rect| occupancy.clutter(area).filter(|_| bounds.encloses(area));
        let half = self.area_at(Point::default()).max;
        let area_at = |centre: Point| Rect { min: centre - half, max: centre + half };
        let candidates = self.candidate_centres.iter().map(|&centre| area_at(centre));
        let mut rank = 0.0;
        let candidate_cost = |area, _| {
            rank += 1.0;
            Some(clutter(area)? * COST_PER_CLUTTERED_PIXEL + rank * COST_PER_BETTER_CANDIDATE)
        };
        if let Some(area) = cheapest(candidates, candidate_cost) {
            return Some(area);
        }
        let way = Point::from(self.side?);
        let centre = self.subject.centre();
        let reach = self.subject.max - centre + half;
        let wanted = centre + way * (reach.dot(way).abs() + GAP);
        let cost = |area: Rect, to_beat: f64| {
            let detour = (area.centre() - wanted).length() * COST_PER_PIXEL_FROM_WANTED_SPOT;
            let remoteness = (area.nearest(centre) - centre).length() + detour;
            if remoteness >= to_beat || area.grown(GAP / 2.0).overlaps(self.subject) {
                return None;
            }
            let covered = clutter(area)? * COST_PER_CLUTTERED_PIXEL;
            let crossed =
                self.leader(area).map_or(0.0, |[from, to]| occupancy.length_taken(from, to));
            Some(remoteness + covered + crossed * COST_PER_PIXEL_OF_LEADER_OVER_FIGURES)
        };
        SEARCHES.into_iter().find_map(|(distance, pitch)| {
            let near =
                Rect { min: centre - reach, max: centre + reach }.grown(distance).within(bounds);
            let spots = [wanted].into_iter().chain(lattice(wanted, pitch, near));
            cheapest(spots.map(area_at), cost)
        })
    }

    /// The leader line from the edge of a label at `area` to the circle inscribed in its subject,
    /// if the label needs one.
    fn leader(&self, area: Rect) -> Option<[Point; 2]> {
        if area.gap_to(self.subject) <= CLOSE
            || self.candidate_centres.iter().any(|&centre| area.contains(centre))
        {
            return None;
        }
        let centre = self.subject.centre();
        let start = area.grown(-HEIGHT / 2.0).nearest(centre);
        let way = (centre - start).unit();
        let radius = self.subject.width().min(self.subject.height()) / 2.0;
        Some([start + way * (HEIGHT / 2.0), centre - way * radius])
    }
}

impl Scene {
    /// Places and draws labels within `bounds`, clear of everything drawn so far. Earlier labels
    /// choose first. If that leaves a label out, placing the widest first is tried too. A label is
    /// left out if its subject is out of bounds, or if there is still no room.
    pub fn add_labels(&mut self, bounds: Rect, mut labels: Vec<Label>) {
        labels.retain(|label| label.subject.overlaps(bounds));
        if labels.is_empty() {
            return;
        }
        let occupancy = OccupancyGrid::of(self);
        let inside = bounds.grown(-GAP / 2.0);
        let mut placed = arrange(&labels, occupancy.clone(), inside);
        let is_placed = |label: &Label| placed.iter().any(|(other, _)| other == label);
        if labels.iter().any(|label| label.side.is_some() && !is_placed(label)) {
            let width = |placed: &Vec<(Label, Rect)>| {
                placed.iter().map(|(_, area)| area.width() as u32).sum::<u32>()
            };
            placed = max_by_key(arrange(&widest_first(labels), occupancy, inside), placed, width);
        }
        for (label, area) in &placed {
            if let Some(ends @ [_, tip]) = label.leader(*area) {
                self.stroke(Outline::line(ends), Pen::new(label.role, 1.2));
                self.fill(Outline::Circle(tip, 2.0), label.role);
            }
        }
        for (label, area) in placed {
            self.fill(Outline::Rect(area, HEIGHT / 2.0), label.role);
            self.text(area.centre(), label.text, FONT);
            self.labels.push(area);
        }
    }
}

/// The labels are few, and the standard library's sort would add much code to the page.
fn widest_first(labels: Vec<Label>) -> Vec<Label> {
    let width = |label: &Label| FONT.width(&label.text) as u32;
    let mut sorted = Vec::new();
    for label in labels {
        sorted.insert(sorted.partition_point(|other| width(other) >= width(&label)), label);
    }
    sorted
}

fn arrange(labels: &[Label], mut occupancy: OccupancyGrid, bounds: Rect) -> Vec<(Label, Rect)> {
    let place = |label: &Label| {
        let area = label.place(&occupancy, bounds)?;
        occupancy.take(area.grown(GAP));
        Some((label.clone(), area))
    };
    labels.iter().filter_map(place).collect()
}

/// The first area with the lowest cost. `cost` receives the lowest cost so far, and returns `None`
/// to reject an area.
fn cheapest(
    areas: impl Iterator<Item = Rect>,
    mut cost: impl FnMut(Rect, f64) -> Option<f64>,
) -> Option<Rect> {
    let mut best = (f64::INFINITY, None);
    areas.for_each(|area| {
        if let Some(cost) = cost(area, best.0).filter(|&cost| cost < best.0) {
            best = (cost, Some(area));
        }
    });
    best.1
}

/// The points of `area` on a square lattice through `origin`, with the spacing `pitch`.
fn lattice(origin: Point, pitch: f64, area: Rect) -> impl Iterator<Item = Point> {
    let steps =
        move |from: f64, to: f64| (from / pitch).ceil() as i32..=(to / pitch).floor() as i32;
    let min = area.min - origin;
    let max = area.max - origin;
    steps(min.y, max.y).flat_map(move |down| {
        steps(min.x, max.x).map(move |right| origin + point(right.into(), down.into()) * pitch)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Shape, rect};

    const SUBJECT: Rect = rect(190.0, 140.0, 20.0, 20.0);

    /// A stage with a round figure of that radius in its middle, and some labels about its centre.
    fn labelled(radius: f64, labels: usize) -> Scene {
        let mut scene = Scene::new(point(400.0, 300.0));
        scene.fill(Outline::Circle(SUBJECT.centre(), radius), Role::Ink);
        let label = Label::beside(SUBJECT, Direction::Down, "here", Role::Accent);
        scene.add_labels(scene.area(), vec![label; labels]);
        scene
    }

    fn leaders(scene: &Scene) -> usize {
        scene.shapes.iter().filter(|shape| matches!(shape, Shape::Stroke(..))).count()
    }

    #[test]
    fn a_label_takes_its_side_and_the_next_one_another() {
        let scene = labelled(10.0, 2);
        assert!((scene.labels[0].min - point(scene.labels[0].min.x, 164.0)).length() < 1e-9);
        assert!((scene.labels[0].centre().x - 200.0).abs() < 1e-9);
        assert!(!scene.labels[1].overlaps(scene.labels[0]));
        assert_eq!(leaders(&scene), 0);
    }

    #[test]
    fn a_label_that_must_sit_far_away_has_a_leader() {
        let scene = labelled(135.0, 1);
        assert!(scene.labels[0].gap_to(SUBJECT) > 120.0);
        assert_eq!(leaders(&scene), 1);
    }

    #[test]
    fn a_full_stage_gets_no_label() {
        assert_eq!(labelled(200.0, 1).labels, []);
    }
}
