//! The network as the code's tables: the cell in row u and column v is the arc u → v. It holds the
//! arc's room or its cost, and the diagonal holds what the search knows of each node.

use crate::puzzles::angel_demon::model::methods::residual::DirectedPair;
use crate::puzzles::angel_demon::model::methods::steps::Simulation;
use crate::puzzles::angel_demon::story::methods::explain::signed;
use crate::puzzles::angel_demon::view::graph_steps::DrawContext;
use crate::puzzles::angel_demon::view::highlights::{Highlights, Stroke, Style};
use crate::puzzles::angel_demon::view::matrix::Painter;
use crate::scene::{Entry, Font, Limited, Outline, Pen, Rect, Role, Scene, Symbol};

/// From `NUMBERED` pixels per cell, cells hold numbers, and from `WORDED` a word.
const NUMBERED: f64 = 18.0;
const WORDED: f64 = 36.0;
/// The largest side of a figure on the diagonal, in pixels.
const LARGEST_FIGURE: f64 = 26.0;

pub fn draw(
    run: &Simulation,
    context: DrawContext<'_>,
    highlights: &Highlights,
    scene: &mut Scene,
) {
    let painter = Painter::new(context, highlights);
    let step = context.view.step;
    let size = painter.grid.cell_size();
    let nodes = run.case().graph.nodes();
    let heading =
        if run.is_max_flow() { "room from row to column" } else { "cost from row to column" };
    let mut entries = vec![Entry(Symbol::None, heading, "row → column")];
    entries.extend(run.legend_entries(step, highlights, arc_symbol));

    painter.paint(scene, &entries, &|scene| {
        mark_arcs(&painter, &highlights.strokes, scene);
        for arc @ [from, to] in (0..nodes).flat_map(|from| (0..nodes).map(move |to| [from, to])) {
            let Some(area) = square(&painter, arc) else { continue };
            if from == to {
                figure(
                    run,
                    step,
                    from,
                    Rect::square(area.centre(), size.min(LARGEST_FIGURE)),
                    scene,
                );
            } else if let Some(text) = entry(run, step, arc, size) {
                scene.text(
                    area.centre(),
                    text,
                    Font::new((size * 0.4).limited(9.0, 17.0), Role::Ink),
                );
            }
        }
    });
}

/// The legend's symbol for the arcs of a pen. The matrix leaves out the grey ones.
pub fn arc_symbol(pen: Pen) -> Option<Symbol> {
    (pen.tint.role != Role::Dim).then(|| Symbol::Line(Pen::new(pen.tint, 4.0)))
}

pub fn mark_arcs(painter: &Painter<'_>, strokes: &[Stroke], scene: &mut Scene) {
    for &stroke in strokes.iter().filter(|stroke| stroke.role != Role::Dim) {
        if let Some(area) = square(painter, [stroke.from, stroke.to]) {
            mark(scene, area, stroke);
        }
    }
}

/// An arc's cell, if it is in sight.
fn square(painter: &Painter<'_>, arc: DirectedPair) -> Option<Rect> {
    let grid = &painter.grid;
    let cell = painter.cells_of(arc)[0];
    grid.shows(cell).then(|| Rect::square(grid.centre(cell), grid.cell_size() - 1.0))
}

/// Marks an arc's cell. A cell with a number is only tinted and framed, so that it stays readable.
fn mark(scene: &mut Scene, area: Rect, Stroke { role, style, .. }: Stroke) {
    const WASH: f64 = 0.25;
    let (opacity, frame) = match style {
        Style::Muted => (0.3, 1.0),
        Style::Faint => (0.6, 1.5),
        Style::Current | Style::CrossedOut => (1.0, 4.0),
        _ => (1.0, 2.0),
    };
    if area.width() + 1.0 >= NUMBERED {
        scene.fill(Outline::Rect(area, 0.0), role.faded(opacity * WASH));
        scene.stroke(
            Outline::Rect(area.grown(-frame / 2.0), 0.0),
            Pen::new(role.faded(opacity), frame),
        );
    } else {
        scene.fill(Outline::Rect(area, 0.0), role.faded(opacity));
    }
    if style >= Style::Current {
        scene.stroke(Outline::Rect(area.grown(1.0), 1.0), Pen::new(role, 2.0));
        scene.keep_clear(area);
    }
}

/// Draws a node on the diagonal: its distance, or else a disc in its colours.
fn figure(run: &Simulation, step: usize, node: usize, area: Rect, scene: &mut Scene) {
    if run.has_distances(step) {
        run.draw_distance(scene, step, node, area);
    } else {
        let style = run.node_style(node, step);
        scene.disc(
            area.centre(),
            area.width() * 0.4,
            style.fill,
            Pen::new(style.rim, style.rim_width),
        );
    }
}

/// The text of an arc's cell, which is `size` pixels wide.
fn entry(run: &Simulation, step: usize, arc: DirectedPair, size: f64) -> Option<String> {
    let residual = run.residual(step);
    match (run.is_max_flow(), residual.room(arc)) {
        _ if size < NUMBERED => None,
        (true, room) => (!residual.is_missing(arc)).then(|| room.to_string()),
        (false, 0) => Some(String::from(if size >= WORDED { "full" } else { "×" })),
        (false, _) => Some(signed(residual.cost(arc))),
    }
}
