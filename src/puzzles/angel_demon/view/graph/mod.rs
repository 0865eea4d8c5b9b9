//! The graph at one step, as nodes and lines.

pub mod curve;
mod labels;
pub mod lines;

use self::curve::{Curves, Disc};
use self::lines::{Lines, is_too_dense};
use super::graph_steps::DrawContext;
use super::highlights::Highlights;
use super::layout::{Layout, NODE_RADIUS};
use crate::grid::Direction;
use crate::puzzles::angel_demon::story::colours;
use crate::scene::{
    Area, DragAction, Entry, Font, Label, Legend, Limited, Margins, Outline, Pen, Point, Rect,
    Role, Scene, Symbol, Target, Tint, point,
};

/// The bounds of a node's radius, in pixels.
const RADII: (f64, f64) = (2.0, 22.0);
/// A node of a smaller radius is a dot.
const SMALLEST_DISC: f64 = 5.0;
/// A graph of at most this many nodes has room for the larger minimum radius `RADIUS_OF_FEW`.
pub const FEW_NODES: usize = 14;
const RADIUS_OF_FEW: f64 = 10.0;
/// The two ends have `END_SCALE` times the usual radius, and at least `MIN_END_RADIUS` pixels.
const END_SCALE: f64 = 1.2;
const MIN_END_RADIUS: f64 = 10.0;
/// The widest that a number may be, in its node's radii, and the bounds of its font's size.
const NUMBER_WIDTH: f64 = 1.85;
const SMALLEST_NUMBER: f64 = 8.0;
const LARGEST_NUMBER: f64 = 15.0;
/// The pixels above the graph for the cut's label.
const HEADROOM: f64 = 26.0;

pub fn framing(layout: &Layout) -> (Rect, Margins) {
    (layout.bounds(), Margins { left: 10.0, top: HEADROOM, right: 10.0, bottom: 26.0 })
}

/// Draws a step of the story.
pub fn draw(context: DrawContext<'_>, highlights: &Highlights, scene: &mut Scene) {
    let painter = Painter::new(context, highlights);
    painter.paint(scene, &painter.legend(), &|scene, lines| {
        lines.draw_strokes(scene, &highlights.strokes);
        painter.nodes(scene, lines, &|node| painter.style(node))
    });
}

/// The colours of a node.
#[derive(Clone, Copy)]
pub struct NodeStyle {
    pub fill: Role,
    pub ink: Role,
    pub rim: Tint,
    /// As a multiple of the usual width.
    pub rim_width: f64,
    /// Whether a second ring runs inside the rim.
    pub has_inner_ring: bool,
}

impl NodeStyle {
    pub const PLAIN: Self = Self {
        fill: Role::Panel,
        ink: Role::Ink,
        rim: Role::Ink.faded(1.0),
        rim_width: 1.0,
        has_inner_ring: false,
    };
    pub const FADED: Self =
        Self { fill: Role::Background, ink: Role::Dim, rim: Role::Dim.faded(0.4), ..Self::PLAIN };

    pub fn solid(role: Role) -> Self {
        Self { fill: role, ink: Role::Panel, rim: role.into(), ..Self::PLAIN }
    }

    /// The node's colour when it is drawn as a dot.
    pub fn dot(self) -> Role {
        if self.ink == Role::Panel { self.fill } else { Role::Dim }
    }
}

pub struct Painter<'a> {
    context: DrawContext<'a>,
    highlights: &'a Highlights,
    /// The radius of an ordinary node, in pixels.
    radius: f64,
    discs: Vec<Disc>,
}

impl<'a> Painter<'a> {
    pub fn new(context: DrawContext<'a>, highlights: &'a Highlights) -> Self {
        let DrawContext { run, layout, view, .. } = context;
        let graph = &run.case.graph;
        let least = if graph.nodes() <= FEW_NODES { RADIUS_OF_FEW } else { RADII.0 };
        let radius = (view.projection.scale() * NODE_RADIUS).limited(least, RADII.1);
        let disc = |&place| Disc { centre: view.projection.project(place), radius };
        let mut discs = Vec::from_iter(layout.places.iter().map(disc));
        for end in [0, graph.sink()] {
            let numbered =
                Font::new(SMALLEST_NUMBER, Role::Ink).width(&end.to_string()) / NUMBER_WIDTH;
            discs[end].radius = (radius * END_SCALE).max(MIN_END_RADIUS).max(numbered.ceil());
        }
        Self { context, highlights, radius, discs }
    }

    /// Paints the graph. `figures` draws the strokes and then calls [`Self::nodes`], whose result it
    /// returns.
    pub fn paint(
        &self,
        scene: &mut Scene,
        entries: &[Entry],
        figures: &dyn Fn(&mut Scene, &Lines<'_>) -> Vec<usize>,
    ) {
        let DrawContext { run, layout, view, .. } = self.context;
        let highlights = self.highlights;
        let curves = Curves { discs: &self.discs, swing: layout.swing * view.projection.scale() };
        let lines = Lines { graph: &run.case.graph, curves, radius: self.radius };
        let ghost = highlights.ghost.as_ref().filter(|ghost| !ghost.arcs.is_empty());
        let yours = ghost.map(|ghost| Entry(Symbol::Line(ghost.pen(true)), "your paths", "yours"));
        let legend = Legend::new(&[entries, yours.as_slice()].concat(), scene.size.x);
        let stage = legend.above(scene.area());

        scene.clip(Some(stage));
        let mut labels = Vec::from_iter(self.cut(scene));
        lines.draw_edges(scene, &highlights.strokes);
        lines.draw_hover(scene, view.hover, &highlights.strokes);
        let unnumbered = figures(scene, &lines);
        scene.clip(None);

        if let Some(ghost) = &highlights.ghost {
            let far_end = self.area_of(lines.graph.sink());
            labels.extend(ghost.note.as_ref().map(|note| ghost.owner.label(far_end, note)));
        }
        labels.extend(
            highlights.notes.iter().map(|note| labels::label(note, &lines, &highlights.strokes)),
        );
        labels.extend(highlights.formula.as_ref().map(|formula| formula.label(stage)));
        labels.extend(
            highlights.mentions.nodes.iter().filter(|&node| unnumbered.contains(node)).map(
                |&node| {
                    Label::beside(self.area_of(node), Direction::Up, node.to_string(), Role::Dim)
                },
            ),
        );
        scene.add_labels(stage, labels);
        highlights.draw_footer(scene, &legend);
    }

    fn area_of(&self, node: usize) -> Rect {
        self.discs[node].area()
    }

    fn legend(&self) -> Vec<Entry> {
        let edge = Pen::new(Role::Dim, 2.5);
        let mut entries = vec![
            if is_too_dense(&self.context.run.case.graph) {
                Entry(Symbol::Line(edge), "edge (most are hidden)", "some edges")
            } else {
                Entry(Symbol::Line(edge), "edge of G", "edge")
            },
            Entry(Symbol::Line(edge.dashed()), "missing pair", "missing"),
        ];
        entries.extend(self.highlights.legend());
        entries
    }

    /// Draws the side that node 0 reaches and the cut round it, and returns the cut's label. If no
    /// straight line separates that side from the rest, each of its nodes is circled.
    fn cut(&self, scene: &mut Scene) -> Option<Label> {
        const HALO: f64 = 0.4;
        const BEFORE_LINE: f64 = 5.0;
        const CORNER: f64 = 18.0;
        let DrawContext { run, layout, view, .. } = self.context;
        let highlights = self.highlights;
        let projection = view.projection;
        let side = &run.plan.side;
        if !highlights.shades_side {
            return None;
        }
        let pen = colours::cut_pen();
        let text = highlights.cut_label.as_ref();
        let Some(x) = layout.line_around(side) else {
            for Disc { centre, radius } in side.iter().map(|node| self.discs[node]) {
                let halo = Outline::Circle(centre, radius * (1.0 + HALO));
                scene.fill(halo.clone(), colours::REACHED.role.faded(0.3));
                if text.is_some() && radius >= SMALLEST_DISC {
                    scene.stroke(halo, Pen::new(pen.tint, 1.5).dashed());
                }
            }
            let subject = self.area_of(0).grown(self.discs[0].radius * HALO);
            return Some(Label::beside(subject, Direction::Up, text?, colours::CUT));
        };
        let x = projection.project(point(x, 0.0)).x;
        let bounds = projection.project_rect(layout.bounds());
        let bottom = 2.0 * projection.project(Point::default()).y - bounds.min.y;
        let reached = Rect { min: bounds.min, max: point(x - 2.0 * BEFORE_LINE, bottom) };
        scene.fill(Outline::Rect(reached.grown(BEFORE_LINE), CORNER), colours::REACHED);

        let text = text?;
        let on_stage = |y| point(x, scene.area().grown(-HEADROOM / 2.0).nearest(point(x, y)).y);
        let top = on_stage(bounds.min.y - HEADROOM / 2.0);
        let bottom = on_stage(bounds.max.y);
        scene.stroke(Outline::line([top, bottom]), pen);
        // Near the edge of the stage, the label slides along its own length.
        let centres = [0.0, 25.0, -25.0, 50.0, -50.0].map(|slide| top + point(slide, 0.0));
        Some(
            Label::beside(Rect::square(top, 1.0), Direction::Right, text, colours::CUT)
                .or_on(centres.into()),
        )
    }

    /// Draws the nodes over the ghost, and returns those that are too small for their numbers.
    pub fn nodes(
        &self,
        scene: &mut Scene,
        lines: &Lines<'_>,
        style: &dyn Fn(usize) -> NodeStyle,
    ) -> Vec<usize> {
        const BEYOND_RIM: f64 = 3.0;
        self.highlights.ghost.iter().for_each(|ghost| lines.draw_ghost(scene, ghost));
        let stage = scene.area();
        let mut unnumbered = Vec::new();
        for node in (0..self.discs.len()).filter(|&node| self.area_of(node).overlaps(stage)) {
            let Disc { centre, radius } = self.discs[node];
            scene.hit(
                Area::Disc(centre, radius + BEYOND_RIM, Target::Node(node)),
                DragAction::Place,
            );
            if self.context.held == Some(node) {
                let ring = Outline::Circle(centre, radius + 2.0 * BEYOND_RIM);
                scene.stroke(ring, Pen::new(Role::Accent, 3.0));
            }
            if !self.node(scene, node, style(node)) {
                unnumbered.push(node);
            }
        }
        unnumbered
    }

    fn style(&self, node: usize) -> NodeStyle {
        match self.highlights.current.as_ref().filter(|route| route.nodes.contains(node)) {
            _ if node == 0 || node == self.discs.len() - 1 => NodeStyle::solid(Role::Ink),
            Some(route) => NodeStyle::solid(route.role),
            None if self.highlights.is_route_alone => NodeStyle::FADED,
            None => NodeStyle::PLAIN,
        }
    }

    /// Draws a node, and returns whether its number fits.
    fn node(&self, scene: &mut Scene, node: usize, style: NodeStyle) -> bool {
        let Disc { centre, radius } = self.discs[node];
        if radius < SMALLEST_DISC {
            // Squares paint faster than circles, which matters for thousands.
            let dot = self.area_of(node).grown(-radius / 5.0);
            scene.fill(Outline::Rect(dot, 0.0), style.dot());
            return false;
        }
        let NodeStyle { fill, ink, rim, rim_width, has_inner_ring } = style;
        scene.disc(centre, radius, fill, Pen::new(rim, (radius / 10.0).max(1.0) * rim_width));
        if has_inner_ring {
            scene.stroke(Outline::Circle(centre, radius * 0.86), Pen::new(ink, radius / 12.0));
        }
        let number = node.to_string();
        let largest_fitting = NUMBER_WIDTH * radius / Font::new(1.0, ink).width(&number);
        let size = radius.limited(SMALLEST_NUMBER, LARGEST_NUMBER).min(largest_fitting);
        let fits = size >= SMALLEST_NUMBER;
        if fits {
            scene.text(centre, number, Font::new(size, ink).bold());
        }
        fits
    }
}
