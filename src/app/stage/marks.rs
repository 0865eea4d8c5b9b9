//! An exercise's picks and annotations, drawn over any picture at the places of its targets.

use super::Exercise;
use crate::framework::{Annotation, AnnotationKind, AnswerKind, Judgement, RightAnswer};
use crate::grid::Direction;
use crate::scene::{Label, Outline, Pen, Point, Rect, Role, Scene, Target, point, shares};

const RIM: f64 = 3.5;
const BAND: f64 = 13.0;
const BADGE_RADIUS: f64 = 8.0;
/// The curvatures to try for an arc: its middle's offset, as a fraction of its length.
const BULGES: [f64; 9] = [0.06, -0.06, 0.12, -0.12, 0.2, -0.2, 0.3, -0.3, 0.36];
/// An arc that passes this many pixels from every node needs no more curvature.
const WIDE_GAP: f64 = 20.0;
const SAMPLES: u32 = 40;
/// Where a line's marks sit, as shares of its length. None is in the middle, where lines often
/// cross.
const BADGE_SHARE: f64 = 0.35;
const SIGN_SHARE: f64 = 0.6;
const ARROW_SHARE: f64 = 0.85;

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
    let annotations = exercise.annotations();
    let labels =
        Vec::from_iter(annotations.iter().filter_map(|annotation| annotate(annotation, scene)));
    let style = |pick| MarkStyle::of(pick, exercise);
    if let AnswerKind::Path(_) = exercise.answer_kind() {
        for ends in exercise.picks().windows(2) {
            let Some(line) = Line::between([ends[0], ends[1]], scene) else { continue };
            line.draw_band(style(ends[1]), scene);
            line.draw_arrowhead(BAND + 2.0, style(ends[1]).line_role(), scene);
        }
    }
    for &pick in exercise.picks() {
        mark(pick, style(pick), scene);
    }
    exercise.held().into_iter().for_each(|node| mark(node, MarkStyle::Picked, scene));
    exercise.dead_end().into_iter().for_each(|stop| mark(stop, MarkStyle::Wrong, scene));
    scene.add_labels(scene.area(), labels);
}

/// Draws an annotation's lines, and returns its label.
fn annotate(annotation: &Annotation, scene: &mut Scene) -> Option<Label> {
    const WIDTH: f64 = 3.0;
    const SIGN_REACH: f64 = 7.0;
    let role = match annotation.kind {
        AnnotationKind::Path => Role::Accent,
        AnnotationKind::Added => Role::Series2,
        AnnotationKind::Blocked => Role::Danger,
    };
    let pen = Pen::new(role, WIDTH);
    let lines = Vec::from_iter(
        annotation.lines.iter().filter_map(|&ends| Line::between(ends.map(Target::Node), scene)),
    );
    for line in &lines {
        let sign = line.at(SIGN_SHARE);
        match annotation.kind {
            AnnotationKind::Path => {
                line.draw(pen, scene);
                line.draw_arrowhead(4.0 * WIDTH, role, scene);
            }
            AnnotationKind::Added => {
                scene.disc(sign, SIGN_REACH + WIDTH, Role::Panel, Pen::new(role, 1.5));
                let arms = [point(SIGN_REACH - 1.0, 0.0), point(0.0, SIGN_REACH - 1.0)];
                scene.stroke(
                    Outline::Lines(arms.map(|arm| vec![sign - arm, sign + arm]).into()),
                    pen,
                );
            }
            AnnotationKind::Blocked => {
                line.draw(Pen::new(role.faded(0.75), WIDTH - 1.0), scene);
                scene.cross(sign, SIGN_REACH, pen);
            }
        }
    }
    let subject = Rect::square(lines.first()?.at(SIGN_SHARE), 2.0 * SIGN_REACH);
    Some(Label::beside(subject, Direction::Up, &annotation.label, role))
}

fn mark(target: Target, style: MarkStyle, scene: &mut Scene) {
    let badge = match target {
        Target::Pair(one, other) => {
            Line::between([one, other].map(Target::Node), scene).map(|line| {
                line.draw_band(style, scene);
                line.at(BADGE_SHARE)
            })
        }
        _ => scene.area_of(target).map(|area| frame(target, area, style, scene)),
    };
    badge.into_iter().for_each(|centre| style.draw_badge(centre, scene));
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

/// The line from the rim of one node to the rim of another.
struct Line {
    /// Closely spaced points, at least two.
    points: Vec<Point>,
    /// Whether the picture has no line of its own between the nodes.
    is_missing: bool,
}

impl Line {
    /// `None` if a target is not on the stage, or the two touch.
    fn between([from, to]: [Target; 2], scene: &Scene) -> Option<Self> {
        let ends = [scene.area_of(from)?, scene.area_of(to)?];
        let drawn = match (from, to) {
            (Target::Node(from), Target::Node(to)) => scene.line_of(Target::pair(from, to)),
            _ => None,
        };
        let mut corners = drawn.map_or_else(|| clear_bow(ends, scene), <[Point]>::to_vec);
        if !ends[0].contains(corners[0]) {
            corners.reverse();
        }
        let samples = corners.array_windows().flat_map(|&[start, end]| {
            shares(SAMPLES).skip(1).map(move |share| start.towards(end, share))
        });
        let is_outside = |at: &Point| ends.iter().all(|&end| gap_to_band(end, *at) >= 0.0);
        let points = Vec::from_iter(samples.filter(is_outside));
        (points.len() >= 2).then_some(Self { points, is_missing: drawn.is_none() })
    }

    fn index(&self, share: f64) -> usize {
        ((self.points.len() - 1) as f64 * share).ceil() as usize
    }

    fn at(&self, share: f64) -> Point {
        self.points[self.index(share)]
    }

    fn draw(&self, pen: Pen, scene: &mut Scene) {
        let pen = if self.is_missing { pen.dashed() } else { pen };
        scene.stroke(Outline::line(self.points.clone()), pen);
    }

    fn draw_band(&self, style: MarkStyle, scene: &mut Scene) {
        let pen = Pen::new(style.line_role().faded(0.4), BAND);
        scene.stroke(Outline::line(self.points.clone()), pen);
    }

    fn draw_arrowhead(&self, size: f64, role: Role, scene: &mut Scene) {
        let index = self.index(ARROW_SHARE);
        let way = (self.points[index] - self.points[index - 1]).unit();
        scene.arrowhead(self.points[index] + way * (size / 2.0), way, size, role);
    }
}

/// The line for a pair that has none in the picture. It is straight if that touches no other node.
/// Otherwise it is the flattest arc that keeps well away from them, and so from their lines.
fn clear_bow(ends: [Rect; 2], scene: &Scene) -> Vec<Point> {
    let [from, to] = ends.map(Rect::centre);
    let bow = |bulge: f64| {
        let aside = |share: f64| (to - from).turned() * (4.0 * bulge * share * (1.0 - share));
        Vec::from_iter(shares(SAMPLES).map(|share| from.towards(to, share) + aside(share)))
    };
    let others = Vec::from_iter(scene.discs().filter(|disc| !ends.contains(disc)));
    let gap = |line: &[Point]| {
        let gaps =
            line.iter().flat_map(|&at| others.iter().map(move |&disc| gap_to_band(disc, at)));
        gaps.fold(WIDE_GAP, f64::min)
    };
    let straight = bow(0.0);
    if gap(&straight) >= 0.0 {
        return straight;
    }
    let on_stage =
        BULGES.into_iter().map(bow).filter(|line| line.iter().all(|&at| scene.area().contains(at)));
    on_stage.min_by(|one, other| gap(other).total_cmp(&gap(one))).unwrap_or(straight)
}

/// The pixels between a disc and a band through `at`. It is negative if they overlap.
fn gap_to_band(disc: Rect, at: Point) -> f64 {
    (at - disc.centre()).length() - (disc.width() + BAND) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::framework::Task;
    use crate::grid::Cell;
    use crate::scene::{Area, DragAction};

    #[test]
    fn a_path_of_cells_is_drawn_with_a_line_across_each_gap() {
        let cell = |column| Target::Cell(Cell { row: 0, column });
        let shape_count = |path: Vec<Target>| {
            let mut scene = Scene::new(point(400.0, 40.0));
            let first = Cell { row: 0, column: 0 };
            let cells = Area::Cells { area: scene.area(), cell_size: point(40.0, 40.0), first };
            scene.hit(cells, DragAction::Pan);
            let solution = RightAnswer::Picks(path.clone());
            let judge = |_: &[Target]| Judgement::Unfinished(String::new());
            let mut exercise =
                Exercise::new(Task::new(AnswerKind::Path(cell(0)), solution, judge), 0);
            exercise.answer(path);
            draw(&exercise, 0, &mut scene);
            scene.shapes.len()
        };
        assert!(shape_count(vec![cell(0), cell(5)]) > shape_count(vec![cell(0), cell(1)]));
    }
}
