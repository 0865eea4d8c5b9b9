//! The graph at one step, as nodes and lines.

use super::colours;
use std::f64::consts::PI;

use super::emphasis::{Emphasis, Stroke, Style};
use super::graph::{Graph, Pair};
use super::layout::{Layout, SWING};
use super::steps::Simulation;
use crate::puzzle::View;
use crate::scene::{
    Anchor, Area, Font, Grip, Margins, Outline, Pen, Point, Rect, Role, Scene, Target, point,
};

/// Beyond a full graph of the contest's size, plain edges are only a grey blot.
const MOST_EDGES: usize = 1_225;
/// Only the frontmost of a step's strokes are drawn.
const MOST_STROKES: usize = 150;
/// Up to this many edges, each bends round the nodes in its way.
const MOST_BENT: usize = 100;

pub fn is_too_dense(graph: &Graph) -> bool {
    graph.edge_count() > MOST_EDGES
}

pub fn framing(layout: &Layout) -> (Rect, Margins) {
    (layout.bounds(), Margins { left: 14.0, top: 40.0, right: 14.0, bottom: 40.0 })
}

/// `held` is a node that was tapped and waits for a second one.
pub fn draw(
    run: &Simulation,
    layout: &Layout,
    emphasis: &Emphasis,
    held: Option<usize>,
    view: &View<'_>,
    scene: &mut Scene,
) {
    let places = layout.places.iter().map(|&place| view.projection.project(place)).collect();
    let radius = (view.projection.scale() * 0.22)
        .clamp(2.0, 22.0)
        .max(if run.case.graph.nodes() <= 24 { 12.0 } else { 0.0 });
    Painter { run, layout, emphasis, held, view, places, radius }.draw(scene);
    match &emphasis.banner {
        Some(banner) => {
            scene.pill(point(scene.size.x / 2.0, scene.size.y - 18.0), banner, Role::Ink)
        }
        None => run.legend(emphasis, scene),
    }
}

impl Simulation {
    fn legend(&self, emphasis: &Emphasis, scene: &mut Scene) {
        let font = Font::new(12.0, Role::Dim).anchored(Anchor::Start);
        let edges = if self.case.graph.edge_count() > MOST_EDGES {
            "edge (unused ones hidden)"
        } else {
            "edge of G"
        };
        let last = if emphasis.is_game {
            ("blocked", Pen::new(Role::Danger, 3.0))
        } else {
            ("cut", Pen::new(Role::Danger, 2.0).dashed())
        };
        let entries = [
            (edges, Pen::new(Role::Dim, 3.0)),
            ("missing pair", Pen::new(Role::Dim, 3.0).dashed()),
            last,
        ];
        let width = |text| font.width(text) + 46.0;
        let mut at = point(
            (scene.size.x + 12.0 - entries.iter().map(|entry| width(entry.0)).sum::<f64>()) / 2.0,
            scene.size.y - 18.0,
        );
        for (text, pen) in entries {
            scene.stroke(Outline::line([at, at + point(24.0, 0.0)]), pen);
            scene.text(at + point(32.0, 0.0), text, font);
            at.x += width(text);
        }
    }
}

struct Painter<'a> {
    run: &'a Simulation,
    layout: &'a Layout,
    held: Option<usize>,
    emphasis: &'a Emphasis,
    view: &'a View<'a>,
    /// In pixels.
    places: Vec<Point>,
    radius: f64,
}

impl Painter<'_> {
    fn draw(&self, scene: &mut Scene) {
        self.cut(scene);
        self.edges(scene);
        let strokes =
            &self.emphasis.strokes[self.emphasis.strokes.len().saturating_sub(MOST_STROKES)..];
        // Lines thin out as they crowd, and the faint ones become hairlines, which paint faster.
        let weight = (self.radius / 5.0).clamp(1.0, 4.2).min(if strokes.len() > 40 {
            1.5
        } else {
            f64::MAX
        });
        strokes.iter().for_each(|&stroke| self.stroke(scene, stroke, weight));
        self.pointer(scene);
        self.nodes(scene);
        self.labels(scene);
    }

    fn cut(&self, scene: &mut Scene) {
        let (layout, projection) = (self.layout, self.view.projection);
        let Some(cut_x) = layout.line_around(&self.run.plan.side) else { return };
        let (bounds, x) =
            (projection.project_rect(layout.bounds()), projection.project(point(cut_x, 0.0)).x);
        if self.emphasis.shades_side {
            let bottom = projection.project(point(0.0, layout.size.y / 2.0 + 0.5)).y;
            let side = Rect { min: bounds.min - point(6.0, 6.0), max: point(x - 14.0, bottom) };
            scene.fill(Outline::Rect(side, 22.0), Role::Accent.faded(0.08));
            let font = Font::new(12.0, Role::Accent).anchored(Anchor::Start);
            let texts =
                ["still reachable from 0 after the free routes", "reachable from 0", "reached"];
            if let Some(text) =
                texts.into_iter().find(|text| font.width(text) + 22.0 < side.width())
            {
                scene.text(side.min + point(14.0, 16.0), text, font);
            }
        }
        if let Some(label) = &self.emphasis.cut_label {
            let ends = [bounds.min.y - 14.0, bounds.max.y]
                .map(|y| scene.area().grown(8.0).nearest(point(x, y)));
            scene.stroke(Outline::line(ends), Pen::new(Role::Danger, 2.0).dashed());
            scene.pill(point(x, bounds.min.y - 22.0), label, Role::Danger);
        }
    }

    fn edges(&self, scene: &mut Scene) {
        let graph = &self.run.case.graph;
        let count = graph.edge_count();
        if count > MOST_EDGES {
            return;
        }
        let strength = if self.emphasis.strokes.is_empty() { 1.0 } else { 0.55 };
        let opacity = (7.0 / (count as f64).sqrt()).min(1.0) * 0.75 * strength;
        let pen = Pen::new(Role::Dim.faded(opacity), if count > MOST_BENT { 1.0 } else { 1.6 });
        for edge in graph.edges() {
            let curve = self.curve(edge, count <= MOST_BENT);
            scene.stroke(Outline::line(curve.clone()), pen);
            scene.hit(Area::Band(curve, Target::Pair(edge[0], edge[1])), Grip::Pan);
        }
    }

    fn stroke(&self, scene: &mut Scene, Stroke { from, to, role, style }: Stroke, weight: f64) {
        let curve = self.curve([from, to], true);
        let line = Outline::line(curve.clone());
        let pen = match style {
            Style::Faint => Pen::new(role.faded(0.4), weight * 0.65),
            Style::Struck => Pen::new(role.faded(0.75), weight * 0.65),
            Style::Plain => Pen::new(role, weight),
            Style::Current => Pen::new(role, weight.max(3.0)),
        };
        if style == Style::Current {
            scene.stroke(line.clone(), Pen::new(role.faded(0.17), pen.width * 3.6));
        }
        scene.stroke(line, if self.run.case.graph.has(from, to) { pen } else { pen.dashed() });
        match style {
            Style::Current => {
                let (tip, behind) = (along(&curve, 0.78), along(&curve, 0.74));
                scene.arrowhead(tip, (tip - behind).unit(), pen.width * 2.0 + 5.0, role);
            }
            Style::Struck => scene.cross(along(&curve, 0.5), weight + 3.0, Pen::new(role, 3.0)),
            _ => {}
        }
        scene.hit(Area::Band(curve, Target::pair(from, to)), Grip::Pan);
    }

    /// The pair that a click would toggle, or the edges of the node under the pointer.
    fn pointer(&self, scene: &mut Scene) {
        let pairs = match self.view.hover {
            Some(Target::Pair(one, other)) => vec![[one, other]],
            Some(Target::Node(node)) => self
                .run
                .case
                .graph
                .neighbours(node)
                .take(MOST_STROKES)
                .map(|other| [node, other])
                .collect(),
            _ => return,
        };
        let pen = if pairs.len() == 1 {
            Pen::new(Role::Ink.faded(0.25), 10.0)
        } else {
            Pen::new(Role::Ink.faded(0.6), 1.5)
        };
        let bends = pairs.len() == 1 || self.run.case.graph.edge_count() <= MOST_BENT;
        scene.stroke(
            Outline::Lines(pairs.into_iter().map(|pair| self.curve(pair, bends)).collect()),
            pen,
        );
    }

    fn nodes(&self, scene: &mut Scene) {
        let (sink, seen) = (self.run.case.graph.sink(), scene.area().grown(self.radius));
        for (node, &centre) in
            self.places.iter().enumerate().filter(|(_, centre)| seen.contains(**centre))
        {
            let is_end = node == 0 || node == sink;
            let radius = if is_end { (self.radius * 1.2).max(10.0) } else { self.radius };
            scene.hit(Area::Disc(centre, radius + 3.0, Target::Node(node)), Grip::Place);
            if radius < 6.0 {
                scene.fill(
                    Outline::Rect(Rect::around(centre, radius * 1.6, radius * 1.6), 0.0),
                    Role::Dim,
                );
                continue;
            }
            let (fill, ink) =
                if is_end { (Role::Ink, Role::Panel) } else { (Role::Panel, Role::Ink) };
            if self.held == Some(node) {
                scene.stroke(Outline::Circle(centre, radius + 5.0), Pen::new(Role::Accent, 3.0));
            }
            scene.disc(centre, radius, fill, Pen::new(Role::Ink, (radius / 10.0).max(1.0)));
            let (name, font) = (node.to_string(), Font::new((radius * 0.95).min(15.0), ink).bold());
            if font.width(&name) < radius * 2.0 {
                scene.text(centre, name, font);
            }
        }
    }

    /// Each label takes the spot on its pairs that is furthest from nodes and earlier labels.
    fn labels(&self, scene: &mut Scene) {
        let mut taken: Vec<_> = self
            .places
            .iter()
            .map(|&place| Rect::around(place, self.radius * 2.0, self.radius * 2.0))
            .collect();
        for (pairs, text, role) in &self.emphasis.labels {
            let curves = pairs.iter().take(12).map(|&pair| self.curve(pair, true));
            let spots = curves.flat_map(|curve| [0.5, 0.3, 0.62].map(|share| along(&curve, share)));
            let room = |spot: Point| {
                let pill = Scene::pill_area(spot, text);
                let gap = |other: &Rect| {
                    (other.nearest(spot) - pill.nearest(other.nearest(spot))).length()
                };
                taken.iter().map(gap).fold(40.0, f64::min)
            };
            let best = spots
                .map(|spot| (spot, room(spot)))
                .reduce(|best, next| if next.1 > best.1 { next } else { best });
            if let Some((spot, _)) =
                best.filter(|&(spot, room)| room > 0.0 && scene.area().contains(spot))
            {
                scene.pill(spot, text, *role);
                taken.push(Scene::pill_area(spot, text));
            }
        }
        for (label, end) in
            self.emphasis.end_labels.iter().flatten().zip([0, self.places.len() - 1])
        {
            scene.pill(
                self.places[end] + point(0.0, self.radius * 1.2 + 18.0),
                label,
                colours::ENDS,
            );
        }
    }

    /// A pair's line, from its first node to its second. It has the same shape both ways.
    fn curve(&self, [from, to]: Pair, may_bend: bool) -> Vec<Point> {
        const CORNERS: u32 = 24;
        let (start, end) = (self.places[from.min(to)], self.places[from.max(to)]);
        let (across, shares) = (
            (end - start).unit().turned(),
            (0..=CORNERS).map(|corner| f64::from(corner) / f64::from(CORNERS)),
        );
        let mut curve: Vec<_> = if from.abs_diff(to) == self.places.len() - 1 {
            let swing = self.layout.size.y * SWING * self.view.projection.scale();
            shares
                .map(|share| {
                    start.towards(end, (1.0 - (share * PI).cos()) / 2.0)
                        + across * (swing * (share * PI).sin())
                })
                .collect()
        } else {
            match if may_bend { self.bend(start, end) } else { 0.0 } {
                0.0 => vec![start, end],
                bend => shares
                    .map(|share| start.towards(end, share) + across * bulge(bend, share))
                    .collect(),
            }
        };
        if from > to {
            curve.reverse();
        }
        curve
    }

    /// The smallest bend, in pixels, that passes every other node, or else none.
    fn bend(&self, start: Point, end: Point) -> f64 {
        if self.places.len() > MOST_BENT {
            return 0.0;
        }
        let (length, way) = ((end - start).length(), (end - start).unit());
        let is_clear = |&bend: &f64| {
            self.places.iter().all(|&place| {
                let share = (place - start).dot(way) / length;
                !(0.01..0.99).contains(&share)
                    || ((place - start).dot(way.turned()) - bulge(bend, share)).abs()
                        > self.radius * 1.3
            })
        };
        [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0]
            .map(|steps| steps * (length * 0.11).clamp(self.radius * 1.1, self.radius * 2.0))
            .into_iter()
            .find(is_clear)
            .unwrap_or(0.0)
    }
}

fn bulge(bend: f64, share: f64) -> f64 {
    4.0 * bend * share * (1.0 - share)
}

/// The point at a share of a curve's corners.
fn along(curve: &[Point], share: f64) -> Point {
    crate::puzzle::glide(share * (curve.len() - 1) as f64, |corner| curve[corner])
}
