//! Where the label of a node, a pair, an arc or a route may go.

use super::curve::Curve;
use super::lines::{Lines, MIDDLE_FIRST};
use crate::grid::Direction;
use crate::puzzles::angel_demon::model::graph::Pair;
use crate::puzzles::angel_demon::view::highlights::{Note, Stroke, Subject};
use crate::scene::{Label, Point, Rect, Role, point};

/// Half the height of a label, in pixels. Its ends are half circles of this radius.
const HALF_HEIGHT: f64 = 10.5;
/// The pixels between an arc's label and the middle of its pair's line, which leave room for the
/// arrow.
const BESIDE_ARC: f64 = 8.0;
/// The least pixels between an arc's label and any other line.
const CLEAR_OF_OTHERS: f64 = 13.0;

pub fn label(Note { subject, text, role }: &Note, lines: &Lines<'_>, strokes: &[Stroke]) -> Label {
    let beside_pair = |pair| {
        let spot = Rect::square(lines.clear_spot(pair, strokes), 6.0);
        Label::beside(spot, Direction::Up, text, *role)
    };
    match subject {
        Subject::Node(node) => {
            Label::beside(lines.curves.discs[*node].area(), Direction::Down, text, *role)
        }
        Subject::Pair(pair) => beside_pair(*pair),
        Subject::Arc(arc) => arc_label(*arc, text, *role, lines, strokes),
        Subject::Route { pairs, is_current: true } => {
            beside_pair(pairs[pairs.len() / 2]).or_on(centres_on_route(pairs, text, lines))
        }
        Subject::Route { pairs, .. } => {
            Label::on(centres_on_route(pairs, text, lines), text, *role)
        }
    }
}

fn centres_on_route(pairs: &[Pair], text: &str, lines: &Lines<'_>) -> Vec<Point> {
    /// A label sits on a line only if about this many pixels of the line stay visible.
    const LEFT_IN_SIGHT: f64 = 60.0;
    const MAX_PAIRS_TRIED: usize = 12;
    let curves = pairs.iter().take(MAX_PAIRS_TRIED).map(|&pair| lines.curve(pair));
    let shortest = Label::width(text) + 2.0 * lines.radius + LEFT_IN_SIGHT;
    curves
        .filter(|curve| curve.length() >= shortest)
        .flat_map(|curve| [0.5, 0.38, 0.62, 0.26].map(|share| curve.at_share(share)))
        .collect()
}

/// An arc's label starts with the arc's name, since a label between two lines could belong to
/// either. If there is room, it also sits right beside its arc and away from all others.
fn arc_label(
    arc: [usize; 2],
    text: &str,
    role: Role,
    lines: &Lines<'_>,
    strokes: &[Stroke],
) -> Label {
    let text = format!("{}→{}: {text}", arc[0], arc[1]);
    let curve = lines.bow(arc).unwrap_or_else(|| lines.curve(arc));
    let half_axis = Label::width(&text) / 2.0 - HALF_HEIGHT;
    let has_opposite = strokes.iter().any(|other| [other.to, other.from] == arc);
    let sides: &[f64] = if has_opposite { &[1.0] } else { &[1.0, -1.0] };
    let centres = sides.iter().flat_map(|&side| {
        MIDDLE_FIRST.map(|share| {
            let (at, direction) = curve.at(curve.length() * share);
            let outward = direction.turned() * side;
            at + outward * (BESIDE_ARC + HALF_HEIGHT + half_axis * outward.x.abs())
        })
    });
    let clear_centres = lines.others(arc, strokes).map(|others| {
        Vec::from_iter(centres.filter(|&centre| is_clear(centre, half_axis, &others)))
    });

    let (middle, direction) = curve.at(curve.length() / 2.0);
    let right = direction.turned();
    let spot = if lines.bow(arc).is_some() { middle } else { lines.clear_spot(arc, strokes) };
    Label::beside(Rect::square(spot, 2.0 * BESIDE_ARC), nearest_direction(right), text, role)
        .or_on(clear_centres.unwrap_or_default())
}

/// Whether a label at `centre` is clear of the lines. Its round ends are `half_axis` to each side.
fn is_clear(centre: Point, half_axis: f64, lines: &[Curve]) -> bool {
    let points = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| centre + point(half_axis * share, 0.0));
    let is_far = |line: &Curve, at: Point| line.distance_to(at) >= HALF_HEIGHT + CLEAR_OF_OTHERS;
    lines.iter().all(|line| points.iter().all(|&at| is_far(line, at)))
}

fn nearest_direction(Point { x, y }: Point) -> Direction {
    match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
