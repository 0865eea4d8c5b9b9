//! The network as the code's tables: the cell in row u and column v is the arc u → v. It holds the
//! arc's room or its cost, and the diagonal holds what the search knows of each node.

use super::explain::label;
use super::narrate::signed;
use super::residual::Arc;
use super::steps::Simulation;
use crate::angel_demon::emphasis::{Emphasis, Stroke, Style};
use crate::angel_demon::matrix::{KEY, Painter, mark};
use crate::angel_demon::pictured::Backdrop;
use crate::scene::{Entry, Font, Limited, Pen, Rect, Role, Scene, Symbol};

/// From this many pixels per cell, cells hold numbers.
const NUMBERED: f64 = 18.0;

pub fn draw(run: &Simulation, backdrop: Backdrop<'_>, emphasis: &Emphasis, scene: &mut Scene) {
    let (painter, step) = (Painter::new(backdrop, emphasis), backdrop.view.step);
    let (grid, nodes) = (&painter.grid, run.case().graph.nodes());
    let (size, residual) = (grid.cell_size(), run.residual(step));
    let square = |arc: Arc| {
        let cell = painter.cells_of(arc)[0];
        grid.shows(cell).then(|| Rect::square(grid.centre(cell), size - 1.0))
    };
    let font = |role| Font::new((size * 0.55).limited(8.0, 17.0), role);
    let heading = if run.is_max_flow() { "room, row → column:" } else { "cost, row → column:" };
    let mut key = vec![Entry(Symbol::None, heading, "row → column:"), KEY[0]];
    key.extend(run.key(step, emphasis, |pen| Pen::new(pen.tint, 8.0)));

    painter.paint(scene, &key, |scene| {
        for &Stroke { from, to, role, style } in &emphasis.strokes {
            let Some(area) = square([from, to]) else { continue };
            // A frame leaves the number readable.
            let is_solid = size < NUMBERED && !residual.is_missing([from, to]);
            mark(scene, area, role, style.min(Style::Current), is_solid);
        }
        for node in 0..nodes {
            let (Some(area), look) = (square([node; 2]), run.node_look(node, step)) else {
                continue;
            };
            scene.disc(area.centre(), size * 0.4, look.fill, Pen::new(look.rim, look.rim_width));
            let distance = run.distances(step).get(node).filter(|_| size >= NUMBERED / 2.0);
            if let Some(&distance) = distance {
                scene.text(area.centre(), label(distance), font(look.ink).bold());
            }
        }
        let arcs = (0..nodes).flat_map(|from| (0..nodes).map(move |to| [from, to]));
        for arc in arcs.filter(|[from, to]| from != to && size >= NUMBERED) {
            let text = match (run.is_max_flow(), residual.room(arc)) {
                (true, _) if residual.is_missing(arc) => continue,
                (true, room) => room.to_string(),
                (false, 0) => "×".to_owned(),
                (false, _) => signed(residual.cost(arc)),
            };
            square(arc)
                .into_iter()
                .for_each(|area| scene.text(area.centre(), &text, font(Role::Ink)));
        }
    });
}
