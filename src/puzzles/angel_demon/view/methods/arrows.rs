//! Arcs as arrows from rim to rim. Two opposite ones each keep to their right.

use crate::puzzles::angel_demon::model::methods::residual::Residual;
use crate::puzzles::angel_demon::view::graph::lines::Lines;
use crate::puzzles::angel_demon::view::highlights::{Stroke, Style};
use crate::scene::{Area, DragAction, Limited, Outline, Pen, Point, Rect, Scene, Target, shares};

/// The pixels between an arrow and a node's rim.
const CLEAR_OF_RIM: f64 = 1.5;
const CORNERS: u32 = 24;

pub fn draw(scene: &mut Scene, lines: &Lines<'_>, residual: &Residual, strokes: &[Stroke]) {
    const WIDTH_PER_RADIUS: f64 = 0.15;
    const ASIDE_PER_RADIUS: f64 = 0.3;
    const GLOW: f64 = 2.8;
    let width = (lines.radius * WIDTH_PER_RADIUS).limited(1.4, 3.0);
    let aside = (lines.radius * ASIDE_PER_RADIUS).limited(3.0, 6.0);
    for &stroke @ Stroke { from, to, role, style } in strokes {
        let pen = pen(stroke, residual, width);
        if style == Style::CrossedOut {
            let curve = lines.curve([from, to]);
            scene.stroke(Outline::line(curve.0.clone()), pen);
            scene.cross(lines.clear_spot([from, to], strokes), width + 4.0, Pen::new(role, width));
            scene.hit(Area::Band(curve.0, Target::pair(from, to)), DragAction::Pan);
            continue;
        }
        let has_opposite = strokes.iter().any(|other| [other.to, other.from] == [from, to]);
        let head = 2.0 * pen.width + 4.5;
        let (curve, aside) = match lines.bow([from, to]) {
            Some(bow) => (bow, 0.0),
            None => (lines.curve([from, to]), if has_opposite { aside } else { 0.0 }),
        };
        let [start, end] = [from, to].map(|node| lines.curves.discs[node].radius + CLEAR_OF_RIM);
        let at = |way: f64| {
            let (at, direction) = curve.at(way);
            at + direction.turned() * aside
        };
        let tip = curve.length() - end;
        let neck = (tip - head).max(start);
        let pieces = if curve.0.len() == 2 { 1 } else { CORNERS };
        let shaft = Vec::from_iter(shares(pieces).map(|share| at(start + (neck - start) * share)));
        if style == Style::Current {
            scene
                .stroke(Outline::line(shaft.clone()), Pen::new(role.faded(0.15), pen.width * GLOW));
        }
        scene.stroke(Outline::line(shaft), pen);
        scene.arrowhead(at(tip), (at(tip) - at(tip - head)).unit(), head, pen.tint);
        let middle = start.midpoint(neck);
        if residual.carries([from, to]) {
            draw_unit(scene, at(middle), pen);
        } else if residual.cost([from, to]) < 0 {
            draw_bar(scene, at(middle), curve.at(middle).1, pen);
        }
        scene.hit(Area::Band(curve.0, Target::pair(from, to)), DragAction::Pan);
    }
}

/// Draws the dot that marks an arc with a unit of flow.
pub fn draw_unit(scene: &mut Scene, centre: Point, pen: Pen) {
    let radius = pen.width + 1.8;
    scene.fill(Outline::Circle(centre, radius), pen.tint);
    scene.keep_clear(Rect::square(centre, 2.0 * radius));
}

/// Draws the bar across a negative arc, which runs along the unit vector `direction`.
pub fn draw_bar(scene: &mut Scene, centre: Point, direction: Point, pen: Pen) {
    let arm = direction.turned() * (pen.width + 3.0);
    scene.stroke(Outline::line([centre - arm, centre + arm]), Pen::new(pen.tint, pen.width));
}

/// An arc's pen: dotted against a unit, and otherwise dashed on a missing pair.
fn pen(Stroke { from, to, role, style }: Stroke, residual: &Residual, width: f64) -> Pen {
    let thin = (width * 0.65).max(1.2);
    let pen = match style {
        Style::Muted => Pen::new(role.faded(0.24), thin),
        Style::Current => Pen::new(role, width + 1.0),
        Style::Plain => Pen::new(role, width),
        _ => Pen::new(role.faded(0.6), thin),
    };
    match (residual.undoes([from, to]), residual.is_missing([from, to])) {
        (true, _) => pen.dotted(),
        (_, true) => pen.dashed(),
        _ => pen,
    }
}
