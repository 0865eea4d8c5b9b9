//! An exercise's picks, drawn over any picture at the places of its targets.

use super::Exercise;
use crate::framework::{AnswerKind, Judgement, RightAnswer};
use crate::scene::{Outline, Pen, Point, Rect, Role, Scene, Target, point, shares};

const RIM: f64 = 3.5;
const BAND: f64 = 13.0;
const BADGE_RADIUS: f64 = 8.0;
/// The curvatures to try for an arc: its middle's offset, as a fraction of its length.
const BULGES: [f64; 7] = [0.0, -0.06, 0.06, -0.12, 0.12, -0.2, 0.2];
const SAMPLES: u32 = 40;

/// Whether a pick is unjudged, right or wrong. Each style has its own badge.
#[derive(Clone, Copy)]
enum MarkStyle {
    Picked,
    Right,
    Wrong,
}

impl MarkStyle {
    /// A single pick in a set of pairs or a path is never marked wrong, since many answers are
    /// right.
    fn of(pick: Target, exercise: &Exercise) -> Self {
        match (exercise.judgement(), exercise.answer_kind(), exercise.solution()) {
            (Some(Judgement::Right(_)), ..) => Self::Right,
            (
                Some(Judgement::Wrong(_)),
                AnswerKind::One | AnswerKind::Set,
                RightAnswer::Picks(right),
            ) if !right.contains(&pick) => Self::Wrong,
            _ => Self::Picked,
        }
    }

    fn role(self) -> Role {
        match self {
            Self::Picked => Role::Highlight,
            Self::Right => Role::Success,
            Self::Wrong => Role::Danger,
        }
    }

    /// The colour of a frame or a band. Never green, which the pictures use for poison and flow.
    fn line_role(self) -> Role {
        if let Self::Wrong = self { Role::Danger } else { Role::Highlight }
    }

    fn draw_badge(self, centre: Point, scene: &mut Scene) {
        let pen = Pen::new(Role::Panel, 2.0);
        scene.disc(centre, BADGE_RADIUS, self.role(), Pen::new(Role::Panel, 1.5));
        match self {
            Self::Picked => scene.fill(Outline::Circle(centre, 2.5), Role::Panel),
            Self::Right => {
                let tick = [point(-3.5, 0.0), point(-1.0, 3.0), point(3.5, -3.0)];
                scene.stroke(Outline::line(tick.map(|corner| centre + corner)), pen);
            }
            Self::Wrong => scene.cross(centre, 3.0, pen),
        }
    }
}

pub fn draw(exercise: &Exercise, step: usize, scene: &mut Scene) {
    if step > exercise.last_step() && exercise.answer_kind() != AnswerKind::One {
        return;
    }
    let style = |pick| MarkStyle::of(pick, exercise);
    if let AnswerKind::Path(_) = exercise.answer_kind() {
        for ends in exercise.picks().windows(2) {
            band(ends[0], ends[1], style(ends[1]), scene);
        }
    }
    for &pick in exercise.picks() {
        mark(pick, style(pick), scene);
    }
    exercise.held().into_iter().for_each(|node| mark(node, MarkStyle::Picked, scene));
    exercise.dead_end().into_iter().for_each(|stop| mark(stop, MarkStyle::Wrong, scene));
}

fn mark(target: Target, style: MarkStyle, scene: &mut Scene) {
    let seat = match target {
        Target::Pair(one, other) => band(Target::Node(one), Target::Node(other), style, scene),
        _ => scene.area_of(target).map(|area| frame(target, area, style, scene)),
    };
    seat.into_iter().for_each(|seat| style.draw_badge(seat, scene));
}

/// Draws a frame around a target, and returns the position for its badge.
fn frame(target: Target, area: Rect, style: MarkStyle, scene: &mut Scene) -> Point {
    let (outline, inset) = match target {
        Target::Cell(_) => (Outline::Rect(area.grown(-RIM / 2.0), 6.0), BADGE_RADIUS / 2.0),
        _ => (Outline::Circle(area.centre(), area.width() / 2.0 + RIM / 2.0), area.width() / 10.0),
    };
    scene.stroke(outline, Pen::new(style.line_role(), RIM));
    area.min + point(inset, inset)
}

/// Draws a band between two nodes, and returns the position for its badge.
fn band(from: Target, to: Target, style: MarkStyle, scene: &mut Scene) -> Option<Point> {
    let ends = [scene.area_of(from)?, scene.area_of(to)?];
    let drawn = scene.line_of(Target::pair(from.node(), to.node()));
    let line = drawn.map_or_else(|| clear_bow(ends, scene), <[Point]>::to_vec);
    let samples =
        line.windows(2).flat_map(|leg| shares(SAMPLES).map(|share| leg[0].towards(leg[1], share)));
    let is_free = |at: &Point| ends.iter().all(|&end| !touches(end, *at));
    let line = Vec::from_iter(samples.filter(is_free));
    // The badge is off centre, since two lines often cross in their middles.
    let seat = *line.get(line.len() * 2 / 5)?;
    scene.stroke(Outline::line(line), Pen::new(style.line_role().faded(0.4), BAND));
    Some(seat)
}

/// The flattest arc between two nodes that touches no other node, for a pair that has no line.
fn clear_bow(ends: [Rect; 2], scene: &Scene) -> Vec<Point> {
    let [from, to] = ends.map(Rect::centre);
    let bow = |bulge: f64| {
        let aside = |share: f64| (to - from).turned() * (4.0 * bulge * share * (1.0 - share));
        Vec::from_iter(shares(SAMPLES).map(|share| from.towards(to, share) + aside(share)))
    };
    let others = Vec::from_iter(scene.discs().filter(|disc| !ends.contains(disc)));
    let is_clear =
        |bow: &Vec<Point>| !bow.iter().any(|&at| others.iter().any(|&disc| touches(disc, at)));
    BULGES.into_iter().map(bow).find(is_clear).unwrap_or_else(|| bow(0.0))
}

/// Whether a band through a pixel would touch a disc.
fn touches(disc: Rect, at: Point) -> bool {
    (at - disc.centre()).length() < (disc.width() + BAND) / 2.0
}
