//! The lines of the graph: its edges, and the strokes that a step highlights.

use super::FEW_NODES;
use super::curve::{Curve, Curves};
use crate::puzzles::angel_demon::model::graph::{Graph, Pair};
use crate::puzzles::angel_demon::view::ghost::GhostPaths;
use crate::puzzles::angel_demon::view::highlights::{Stroke, Style};
use crate::scene::{Area, DragAction, Limited, Outline, Pen, Point, Role, Scene, Target, shares};

/// Beyond a full graph of the contest's size, plain edges would merge into a grey area.
const MAX_EDGES: usize = 1_225;
/// Of more strokes than this, only the frontmost and the current ones are drawn.
const MAX_STROKES: usize = 400;
/// The limit on strokes in a huge and dense graph, where most of them cross the whole stage.
const MAX_PACKED_STROKES: usize = 120;
/// With more nodes than this, no line bends round them. With more edges, plain edges stay straight.
const MAX_BENT: usize = 100;
/// With more strokes than this, they are thin.
const MAX_THICK_STROKES: usize = 40;
const LONG_ROUTE: usize = 100;
/// A line of this width paints ten times as fast as one that is slightly wider.
const HAIRLINE: f64 = 1.0;
/// The places to try for a mark or a label on a line, as shares of its length.
pub const MIDDLE_FIRST: [f64; 7] = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71];

pub fn is_too_dense(graph: &Graph) -> bool {
    graph.edge_count() > MAX_EDGES
}

pub struct Lines<'a> {
    pub graph: &'a Graph,
    pub curves: Curves<'a>,
    /// The radius of an ordinary node, in pixels.
    pub radius: f64,
}

impl Lines<'_> {
    pub fn curve(&self, pair: Pair) -> Curve {
        self.curves.between(pair, !self.is_huge())
    }

    /// A bowed curve for an arc whose nodes are too close for a straight arrow, and otherwise
    /// `None`.
    pub fn bow(&self, arc: [usize; 2]) -> Option<Curve> {
        /// The least gap between two rims that holds a straight arrow, in pixels.
        const SHORTEST: f64 = 16.0;
        const DEPTH_PER_RADIUS: f64 = 1.9;
        const CORNERS: u32 = 24;
        let [from, to] = arc.map(|node| self.curves.discs[node]);
        let chord = to.centre - from.centre;
        let corner = |share: f64| {
            let depth = 4.0 * share * (1.0 - share) * DEPTH_PER_RADIUS * self.radius;
            from.centre + chord * share + chord.unit().turned() * depth
        };
        let is_short = chord.length() - from.radius - to.radius < SHORTEST;
        is_short.then(|| Curve(shares(CORNERS).map(corner).collect()))
    }

    /// The lines of all edges and strokes but one pair's. `None` if the graph has so many nodes
    /// that no mark could keep clear of their lines.
    pub fn others(&self, pair: Pair, strokes: &[Stroke]) -> Option<Vec<Curve>> {
        if self.graph.nodes() > FEW_NODES {
            return None;
        }
        let mut drawn = self.graph.clone();
        strokes.iter().for_each(|stroke| drawn.set_edge([stroke.from, stroke.to], true));
        drawn.set_edge(pair, false);
        Some(drawn.edges().map(|other| self.curve(other)).collect())
    }

    /// A point near the middle of a pair's line, and away from other lines. A mark there clearly
    /// belongs to that pair.
    pub fn clear_spot(&self, pair: Pair, strokes: &[Stroke]) -> Point {
        /// The pixels from other lines beyond which all spots are equally good.
        const CLEAR: f64 = 18.0;
        let curve = self.curve(pair);
        let others = self.others(pair, strokes).unwrap_or_default();
        let overlap = |spot: &Point| {
            others.iter().map(|other| CLEAR - other.distance_to(*spot)).fold(0.0, f64::max)
        };
        let spots = MIDDLE_FIRST.into_iter().map(|share| curve.at_share(share));
        spots.min_by(|one, other| overlap(one).total_cmp(&overlap(other))).unwrap_or_default()
    }

    fn is_huge(&self) -> bool {
        self.graph.nodes() > MAX_BENT
    }

    fn shown(&self, strokes: &[Stroke]) -> Vec<Stroke> {
        let is_packed = self.is_huge() && is_too_dense(self.graph);
        let most = if is_packed { MAX_PACKED_STROKES } else { MAX_STROKES };
        let (back, front) = strokes.split_at(strokes.len().saturating_sub(most));
        back.iter().filter(|stroke| stroke.style == Style::Current).chain(front).copied().collect()
    }

    fn plain_curve(&self, pair: Pair, edges: usize) -> Curve {
        self.curves.between(pair, self.graph.nodes().max(edges) <= MAX_BENT)
    }

    /// Draws the edges that no stroke covers. They are fainter in a dense graph, and behind
    /// strokes.
    pub fn draw_edges(&self, scene: &mut Scene, strokes: &[Stroke]) {
        const UNFADED_EDGES: f64 = 49.0;
        let count = self.graph.edge_count();
        if count > MAX_EDGES {
            return;
        }
        let strength = match strokes.iter().map(|stroke| stroke.style).min() {
            None => 0.75,
            Some(Style::Muted) => 0.2,
            Some(_) => 0.4,
        };
        let opacity = (UNFADED_EDGES / count as f64).sqrt().min(1.0) * strength;
        let pen = Pen::new(Role::Dim.faded(opacity), if count > MAX_BENT { 1.0 } else { 1.6 });
        let mut covered = Graph::empty(self.graph.nodes());
        for stroke in self.shown(strokes) {
            covered.set_edge([stroke.from, stroke.to], true);
        }
        for edge in self.graph.edges().filter(|&[one, other]| !covered.has(one, other)) {
            let Curve(corners) = self.plain_curve(edge, count);
            scene.stroke(Outline::line(corners.clone()), pen);
            scene.hit(Area::Band(corners, Target::Pair(edge[0], edge[1])), DragAction::Pan);
        }
    }

    /// Draws the strokes. Arrows and crosses come last, so that no line covers one.
    pub fn draw_strokes(&self, scene: &mut Scene, strokes: &[Stroke]) {
        const WIDTH_PER_RADIUS: f64 = 0.22;
        let (least, widest) = match (self.is_huge(), strokes.len() > MAX_THICK_STROKES) {
            (false, false) => (1.6, 4.2),
            (false, true) => (1.6, 2.0),
            (true, false) => (HAIRLINE, 4.2),
            (true, true) => (HAIRLINE, HAIRLINE),
        };
        let width = (self.radius * WIDTH_PER_RADIUS).limited(least, widest);
        // A very long route is not drawn in bold, since its lines would merge.
        let is_long =
            strokes.iter().filter(|stroke| stroke.style == Style::Current).count() > LONG_ROUTE;
        let curves = Vec::from_iter(self.shown(strokes).into_iter().map(|mut stroke| {
            if is_long && stroke.style == Style::Current {
                stroke.style = Style::Plain;
            }
            (stroke, self.curve([stroke.from, stroke.to]))
        }));
        for (stroke, curve) in &curves {
            self.draw_line(scene, *stroke, curve, width);
        }
        for (stroke, curve) in curves {
            self.draw_mark(scene, stroke, &curve, width, strokes);
            scene.hit(Area::Band(curve.0, Target::pair(stroke.from, stroke.to)), DragAction::Pan);
        }
    }

    fn draw_line(&self, scene: &mut Scene, stroke: Stroke, curve: &Curve, width: f64) {
        const GLOW: f64 = 3.4;
        const CASING: f64 = 2.5;
        let line = || Outline::line(curve.0.clone());
        let pen = pen(stroke, width);
        let is_edge = self.graph.has(stroke.from, stroke.to);
        // A casing in the background colour hides other lines in the gaps between the dashes.
        if !is_edge && pen.is_round() && ![Style::Muted, Style::Opposed].contains(&stroke.style) {
            scene.stroke(line(), Pen::new(Role::Background.faded(0.9), pen.width + CASING));
        }
        if stroke.style == Style::Current {
            scene.stroke(line(), Pen::new(stroke.role.faded(0.17), pen.width * GLOW));
        }
        scene.stroke(line(), if is_edge { pen } else { pen.dashed() });
    }

    fn draw_mark(
        &self,
        scene: &mut Scene,
        stroke: Stroke,
        curve: &Curve,
        width: f64,
        strokes: &[Stroke],
    ) {
        /// Where an arrow is, as a share of the line between the two rims.
        const ARROW_SHARE: f64 = 0.75;
        match stroke.style {
            Style::Current | Style::Opposed => {
                let size = 2.0 * pen(stroke, width).width + 5.0;
                let [start, end] =
                    [stroke.from, stroke.to].map(|node| self.curves.discs[node].radius);
                let slack = curve.length() - start - end - size;
                if slack > 0.0 {
                    let (middle, way) = curve.at(start + slack * ARROW_SHARE + size / 2.0);
                    scene.arrowhead(middle + way * (size / 2.0), way, size, stroke.role);
                }
            }
            Style::CrossedOut => {
                scene.cross(
                    self.clear_spot([stroke.from, stroke.to], strokes),
                    width + 3.0,
                    Pen::new(stroke.role, width.min(3.0)),
                );
            }
            _ => {}
        }
    }

    /// Draws a program's paths. Each arc runs to the right of its pair's line, so it hides nothing.
    pub fn draw_ghost(&self, scene: &mut Scene, ghost: &GhostPaths) {
        const ASIDE_PER_RADIUS: f64 = 0.5;
        const CROSS_REACH: f64 = 7.0;
        let distance = (self.radius * ASIDE_PER_RADIUS).limited(3.0, 9.0);
        let beside = |arc| {
            let Curve(corners) = self.curve(arc);
            let aside = (corners[corners.len() - 1] - corners[0]).unit().turned() * distance;
            Curve(corners.into_iter().map(|corner| corner + aside).collect())
        };
        for &(arc, is_current) in &ghost.arcs {
            scene.stroke(Outline::line(beside(arc).0), ghost.pen(is_current));
        }
        if let Some(arc) = ghost.full {
            scene.cross(beside(arc).at_share(0.5), CROSS_REACH, Pen::new(ghost.owner.role(), 3.5));
        }
    }

    /// Highlights the pair that a click would toggle, or the edges of the node under the pointer.
    pub fn draw_hover(&self, scene: &mut Scene, hover: Option<Target>, strokes: &[Stroke]) {
        let edges = self.graph.edge_count();
        let shown = self.shown(strokes);
        let as_drawn = |pair @ [one, other]: Pair| {
            let is_stroked = shown.iter().any(|stroke| stroke.joins(pair));
            let is_plain = self.graph.has(one, other) && !is_stroked;
            if is_plain { self.plain_curve(pair, edges).0 } else { self.curve(pair).0 }
        };
        match hover {
            Some(Target::Pair(one, other)) => {
                let line = Outline::line(as_drawn([one, other]));
                scene.stroke(line, Pen::new(Role::Ink.faded(0.2), 10.0));
            }
            Some(Target::Node(node)) => {
                let neighbours = self.graph.neighbours(node).take(MAX_BENT);
                let lines = neighbours.map(|other| as_drawn([node, other])).collect();
                scene.stroke(Outline::Lines(lines), Pen::new(Role::Ink.faded(0.6), 1.5));
            }
            _ => {}
        }
    }
}

fn pen(Stroke { role, style, .. }: Stroke, width: f64) -> Pen {
    let thin = if width > HAIRLINE { (width * 0.65).max(1.3) } else { HAIRLINE };
    match style {
        Style::Muted => Pen::new(role.faded(0.22), thin),
        Style::Faint => Pen::new(role.faded(0.5), thin),
        Style::CrossedOut => Pen::new(role.faded(0.75), thin),
        Style::Opposed => Pen::new(role, thin),
        Style::Plain => Pen::new(role, width),
        Style::Current => Pen::new(role, width.max(3.0)),
    }
}
