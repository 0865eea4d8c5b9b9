//! The residual graph at one step, as nodes and arrows or as the code's table.

use std::rc::Rc;

use super::highlights::WAITING;
use super::{arrows, matrix, strip};
use crate::puzzles::angel_demon::model::methods::frame::Event;
use crate::puzzles::angel_demon::model::methods::residual::Residual;
use crate::puzzles::angel_demon::model::methods::steps::{Simulation, State};
use crate::puzzles::angel_demon::story::colours;
use crate::puzzles::angel_demon::story::methods::explain::distance_name;
use crate::puzzles::angel_demon::view::ghost::{GhostPaths, banner};
use crate::puzzles::angel_demon::view::graph::curve::Disc;
use crate::puzzles::angel_demon::view::graph::{FEW_NODES, Painter};
use crate::puzzles::angel_demon::view::graph_steps::{DrawContext, GraphSteps};
use crate::puzzles::angel_demon::view::highlights::{Highlights, Stroke, Style};
use crate::puzzles::angel_demon::{self};
use crate::scene::{Entry, Font, Limited, Outline, Pen, Point, Rect, Role, Scene, Symbol, point};

impl GraphSteps for Simulation {
    const STRIP: f64 = strip::HEIGHT;
    const ABOVE_LEGEND: f64 = 20.0;

    fn story(run: &Rc<Self>) -> Rc<angel_demon::Simulation> {
        Rc::new(run.story.clone())
    }

    fn story_step(&self, step: usize) -> Option<usize> {
        self.pictured_story_step(step)
    }

    fn draw_step(&self, context: DrawContext<'_>, as_matrix: bool, scene: &mut Scene) {
        let step = context.view.step;
        let mut highlights = self.highlights(step);
        if let Some(ghost) = context.view.ghost {
            let State { event, flow, .. } = self.state(step);
            let is_current = matches!(event, Event::Augment { .. });
            highlights.ghost = GhostPaths::new(&self.story, ghost, step, *flow, is_current);
            highlights.banner =
                self.matching_story_step(step).and_then(|step| banner(&self.story, ghost, step));
        }
        if as_matrix {
            return matrix::draw(self, context, &highlights, scene);
        }
        let painter = Painter::new(context, &highlights);
        let mut entries =
            vec![Entry(Symbol::Line(Pen::new(Role::Dim.faded(0.5), 1.6)), "edge", "edge")];
        entries.extend(self.legend_entries(step, &highlights, arrow_symbol));
        painter.paint(scene, &entries, &|scene, lines| {
            arrows::draw(scene, lines, self.residual(step), &highlights.strokes);
            let unnumbered = painter.nodes(scene, lines, &|node| self.node_style(node, step));
            self.draw_distances(scene, context, lines.curves.discs);
            unnumbered
        });
    }

    fn draw_strip(&self, step: usize, scene: &mut Scene) {
        strip::draw(self, step, scene);
    }
}

impl Simulation {
    /// Whether a search with distance labels is under way.
    pub(crate) fn has_distances(&self, step: usize) -> bool {
        let event = &self.state(step).event;
        !self.is_max_flow()
            && matches!(event, Event::Search { .. } | Event::Relax { .. } | Event::Path { .. })
    }

    /// Draws the distance labels. Each is on its node's rim and faces away from the middle, where
    /// no line passes on a ring. Between columns most lines are level, so there a label leans up or
    /// down.
    fn draw_distances(&self, scene: &mut Scene, context: DrawContext<'_>, discs: &[Disc]) {
        const SIDE_PER_RADIUS: f64 = 1.1;
        const LEAN: f64 = 0.4;
        let DrawContext { layout, view, .. } = context;
        let step = view.step;
        let middle = view.projection.project(point(layout.size.x / 2.0, 0.0));
        let side = (discs[1].radius * SIDE_PER_RADIUS).limited(10.0, 20.0);
        for (node, disc) in discs.iter().enumerate().filter(|_| self.has_distances(step)) {
            let offset = disc.centre - middle - point(0.0, 1.0);
            let is_on_ring = discs.len() > FEW_NODES;
            let way = if is_on_ring {
                offset
            } else {
                point(LEAN * offset.x.signum(), offset.y.signum())
            };
            let centre = disc.centre + way.unit() * (disc.radius + side * 0.55);
            self.draw_distance(scene, step, node, Rect::square(centre, side));
        }
    }

    pub(crate) fn draw_distance(&self, scene: &mut Scene, step: usize, node: usize, area: Rect) {
        let State { event, search, .. } = self.state(step);
        let (fill, ink) = match (event, search.distance[node]) {
            (Event::Relax { node: lowered, .. }, _) if *lowered == node => {
                (colours::SEARCH, Role::Panel)
            }
            (_, Some(_)) => (colours::DISTANCE, Role::Panel),
            (_, None) => (Role::Tile, Role::Dim),
        };
        scene.fill(Outline::Rect(area, area.width() / 4.0), fill);
        let font = Font::new(area.width() * 0.7 + 1.0, ink).bold();
        scene.text(area.centre(), distance_name(search.distance[node]), font);
        scene.keep_clear(area);
    }

    /// The legend's entries for a step. `line` is as for [`arc_entries`].
    pub(crate) fn legend_entries(
        &self,
        step: usize,
        highlights: &Highlights,
        line: fn(Pen) -> Option<Symbol>,
    ) -> Vec<Entry> {
        let state = self.state(step);
        let waiting = Symbol::Figure(|scene, at| {
            scene.disc(at, Symbol::SIZE / 2.0 - 1.0, WAITING.fill, Pen::new(WAITING.rim, 2.0));
        });
        let distance = Symbol::Figure(|scene, at| {
            scene.fill(Outline::Rect(Rect::square(at, Symbol::SIZE), 3.0), colours::DISTANCE);
        });
        let is_queueing = matches!(state.event, Event::Search { .. } | Event::Take { .. });
        let entries = [
            (
                is_queueing && !state.search.queue().is_empty(),
                Some(waiting),
                "in the queue",
                "queued",
            ),
            (self.has_distances(step), Some(distance), "distance", "distance"),
            (highlights.shades_side, Some(colours::REACHED_SYMBOL), "reached", "reached"),
            (highlights.cut_label.is_some(), Some(Symbol::Line(colours::cut_pen())), "cut", "cut"),
        ];
        [arc_entries(self.residual(step), highlights, line), shown(&entries)].concat()
    }
}

/// The legend's entries for the arcs of a residual graph. `line` turns an arrow's pen into the
/// symbol that the view uses, or into `None` if the view shows no such arcs.
pub fn arc_entries(
    residual: &Residual,
    highlights: &Highlights,
    line: fn(Pen) -> Option<Symbol>,
) -> Vec<Entry> {
    let any = |is_it: &dyn Fn(&Stroke) -> bool| highlights.strokes.iter().any(is_it);
    let has = |role| any(&|stroke| stroke.role == role && stroke.style != Style::CrossedOut);
    let pen = |role| Pen::new(role, 2.5);
    let is_unbought = |&Stroke { from, to, .. }: &Stroke| {
        residual.is_missing([from, to]) && residual.room([from, to]) == 1
    };
    let is_free_reverse_arc = |&Stroke { from, to, .. }: &Stroke| {
        residual.undoes([from, to]) && !residual.is_missing([from, to])
    };
    let has_bought = residual.arcs().any(|arc| residual.is_missing(arc));
    shown(&[
        (any(&is_unbought), line(pen(Role::Dim).dashed()), "missing pair", "missing"),
        (has(colours::FLOW), line(pen(colours::FLOW)), "flow", "flow"),
        (has_bought, line(pen(colours::ADDED_PAIR).dashed()), "bought pair", "bought"),
        (any(&is_free_reverse_arc), line(pen(Role::Dim).dotted()), "room to undo", "undo"),
        (has(colours::NEGATIVE_ARC), line(pen(colours::NEGATIVE_ARC).dotted()), "cost −1", "−1"),
        (has(colours::TREE), line(pen(colours::TREE)), "search tree", "tree"),
    ])
}

/// The entries that are needed and have a symbol.
fn shown(entries: &[(bool, Option<Symbol>, &'static str, &'static str)]) -> Vec<Entry> {
    let needed = entries.iter().filter(|entry| entry.0);
    needed.filter_map(|&(_, symbol, words, short)| Some(Entry(symbol?, words, short))).collect()
}

/// The legend's symbol for the arrows of a pen, with the dot or the bar that they have.
pub fn arrow_symbol(pen: Pen) -> Option<Symbol> {
    fn draw_line(scene: &mut Scene, at: Point, pen: Pen) {
        let half = point(Symbol::SIZE * 0.6, 0.0);
        scene.stroke(Outline::line([at - half, at + half]), pen);
    }
    Some(match pen.tint.role {
        colours::FLOW => Symbol::Figure(|scene, at| {
            let pen = Pen::new(colours::FLOW, 2.0);
            draw_line(scene, at, pen);
            arrows::draw_unit(scene, at, pen);
        }),
        colours::NEGATIVE_ARC => Symbol::Figure(|scene, at| {
            let pen = Pen::new(colours::NEGATIVE_ARC, 2.0);
            draw_line(scene, at, pen.dotted());
            arrows::draw_bar(scene, at, point(1.0, 0.0), pen);
        }),
        _ => Symbol::Line(pen),
    })
}
