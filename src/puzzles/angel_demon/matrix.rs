//! The graph as its adjacency matrix, ordered by side. The cut is the two off-diagonal blocks.

use super::emphasis::{Emphasis, Style};
use super::layout::Layout;
use super::steps::Simulation;
use crate::grid::Cell;
use crate::puzzle::View;
use crate::scene::{
    Font, GridView, Grip, Margins, Outline, Pen, Point, Rect, Role, Scene, Target, point, rect,
};

/// From this many pixels per cell, cells are drawn one by one and can be clicked.
const DETAILED: f64 = 5.0;

pub fn framing(run: &Simulation) -> (Rect, Margins) {
    let nodes = run.case.graph.nodes();
    let margins = Margins {
        left: GridView::left_margin(nodes as u32) + 4.0,
        top: 34.0,
        right: 14.0,
        bottom: 40.0,
    };
    (rect(0.0, 0.0, nodes as f64, nodes as f64), margins)
}

pub fn draw(
    run: &Simulation,
    layout: &Layout,
    emphasis: &Emphasis,
    view: &View<'_>,
    scene: &mut Scene,
) {
    let (graph, order) = (&run.case.graph, &layout.order);
    let grid = GridView::new(view.projection, framing(run).0);
    let size = grid.cell_size();
    let mut rank = vec![0; order.len()];
    (0..).zip(order).for_each(|(index, &node)| rank[node] = index);
    let cells = |one: usize, other: usize| {
        [Cell::new(rank[one], rank[other]), Cell::new(rank[other], rank[one])]
    };

    scene.clip(Some(view.projection.window));
    let edge = Role::Dim.faded(if emphasis.strokes.is_empty() { 0.8 } else { 0.42 });
    let shade = |cell: Cell| match cell {
        _ if cell.row == cell.column => 2,
        _ => graph.has(order[cell.row as usize], order[cell.column as usize]).into(),
    };
    grid.add_raster(
        scene,
        &[Role::Tile.into(), edge, Role::Background.into()],
        shade,
        [].into_iter(),
    );
    if size >= DETAILED {
        grid.add_lines(scene);
        grid.add_hits(scene, Grip::Pan);
    }
    for stroke in &emphasis.strokes {
        for cell in cells(stroke.from, stroke.to).into_iter().filter(|&cell| grid.shows(cell)) {
            // Far out, thousands of strokes share a few pixels each; the current ones must show.
            if size >= DETAILED
                || stroke.style == Style::Current
                || cell.row.max(cell.column) % (1.0 / size).ceil() as u32 == 0
            {
                let side = (size - 1.0).max(if stroke.style == Style::Current { 6.0 } else { 2.0 });
                mark(
                    scene,
                    Rect::around(grid.centre(cell), side, side),
                    stroke.role,
                    stroke.style,
                    graph.has(stroke.from, stroke.to),
                );
            }
        }
    }
    let is_in_order = order.is_sorted_by_key(|&node| !run.plan.side.contains(node));
    if emphasis.shades_side && is_in_order {
        let (split, area) = (run.plan.side.count() as f64, grid.area().within(scene.area()));
        let corner = area.nearest(view.projection.project(point(split, split)));
        let lines = vec![
            vec![point(corner.x, area.min.y), point(corner.x, area.max.y)],
            vec![point(area.min.x, corner.y), point(area.max.x, corner.y)],
        ];
        scene.stroke(Outline::Lines(lines), Pen::new(Role::Danger, 2.0).dashed());
    }
    if let Some(Target::Pair(one, other)) = view.hover {
        for cell in cells(one, other) {
            scene.stroke(Outline::Rect(grid.square(cell), 1.0), Pen::new(Role::Ink, 2.0));
        }
    }
    scene.clip(None);
    grid.add_coordinates(scene, 2.0, None, |index| order[index as usize].to_string());
    if let Some(banner) = &emphasis.banner {
        scene.pill(point(scene.size.x / 2.0, scene.size.y - 18.0), banner, Role::Ink);
    } else {
        let key = "solid: an edge · hollow: a missing pair";
        let caption =
            emphasis.cut_label.as_ref().map_or(key.to_owned(), |cut| format!("{cut} · {key}"));
        let font = Font::new(12.0, Role::Dim);
        let caption = if font.width(&caption) < scene.size.x { caption } else { key.to_owned() };
        scene.text(Point { x: scene.size.x / 2.0, y: scene.size.y - 18.0 }, caption, font);
    }
}

fn mark(scene: &mut Scene, area: Rect, role: Role, style: Style, is_edge: bool) {
    let (tint, side) = (role.faded(if style == Style::Faint { 0.5 } else { 1.0 }), area.width());
    match style {
        Style::Struck => {
            scene.cross(area.centre(), side * 0.3, Pen::new(tint, (side * 0.14).max(1.5)))
        }
        _ if is_edge || side < DETAILED => scene.fill(Outline::Rect(area, 0.0), tint),
        _ => scene.stroke(Outline::Rect(area.grown(-side * 0.12), 0.0), Pen::new(tint, side * 0.2)),
    }
    if style == Style::Current {
        scene.stroke(Outline::Rect(area.grown(1.0), 1.0), Pen::new(Role::Ink, 2.0));
    }
}
