//! The graph as its adjacency matrix. In a tidy layout it is ordered by side, and the cut is the
//! two blocks off the diagonal.

use super::ghost::GhostPaths;
use super::graph_steps::DrawContext;
use super::highlights::{Highlights, Stroke, Style, Subject};
use crate::grid::{Cell, Direction};
use crate::puzzles::angel_demon::model::graph::{Pair, pair_name};
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::puzzles::angel_demon::story::colours;
use crate::scene::{
    DragAction, Entry, GridView, Label, Legend, Limited, Margins, Outline, Pen, Rect, Role, Scene,
    Symbol, Target, point, rect,
};

/// From this many pixels per cell, cells are drawn one by one and can be clicked.
pub const DETAILED: f64 = 5.0;
/// From this many pixels per cell, every row and column has its number.
const NUMBERED: f64 = 23.0;
/// The least side of a mark, and of a current one, in pixels.
const SMALLEST_MARK: f64 = 2.0;
const SMALLEST_CURRENT_MARK: f64 = 6.0;
/// The thickness of the bars that mark the reached rows and columns.
const BAR: f64 = 5.0;

const LEGEND: [Entry; 2] = [
    Entry(
        Symbol::Figure(|scene, at| {
            mark(scene, Rect::square(at, Symbol::SIZE), Role::Dim, Style::Plain, true)
        }),
        "edge of G",
        "edge",
    ),
    Entry(
        Symbol::Figure(|scene, at| {
            mark(scene, Rect::square(at, Symbol::SIZE), Role::Dim, Style::Plain, false)
        }),
        "missing pair",
        "missing",
    ),
];

pub fn framing(run: &Simulation) -> (Rect, Margins) {
    let nodes = run.case.graph.nodes();
    let margins = Margins {
        left: GridView::left_margin(nodes as u32) + 4.0,
        top: 34.0,
        right: 14.0,
        bottom: 30.0,
    };
    (rect(0.0, 0.0, nodes as f64, nodes as f64), margins)
}

/// Draws a step of the story.
pub fn draw(context: DrawContext<'_>, highlights: &Highlights, scene: &mut Scene) {
    let painter = Painter::new(context, highlights);
    let entries = [&LEGEND[..], &highlights.legend()].concat();
    painter.paint(scene, &entries, &|scene| {
        highlights.strokes.iter().for_each(|&stroke| painter.stroke(scene, stroke));
    });
}

pub struct Painter<'a> {
    run: &'a Simulation,
    highlights: &'a Highlights,
    hover: Option<Target>,
    pub grid: GridView,
    /// The node of each row and column, and the row and column of each node.
    order: &'a [usize],
    ranks: Vec<u32>,
}

impl<'a> Painter<'a> {
    pub fn new(
        DrawContext { run, layout, view, .. }: DrawContext<'a>,
        highlights: &'a Highlights,
    ) -> Self {
        let order = &layout.order;
        let grid = GridView::new(view.projection, framing(run).0);
        let mut ranks = vec![0; order.len()];
        (0..).zip(order).for_each(|(rank, &node)| ranks[node] = rank);
        Self { run, highlights, hover: view.hover, grid, order, ranks }
    }

    /// Paints the matrix. `marks` draws the step's highlights.
    pub fn paint(&self, scene: &mut Scene, entries: &[Entry], marks: &dyn Fn(&mut Scene)) {
        let grid = &self.grid;
        scene.clip(Some(grid.projection.window));
        self.cells(scene);
        marks(scene);
        let ghost = self.highlights.ghost.as_ref();
        ghost.iter().for_each(|ghost| self.ghost(scene, ghost));
        if let Some(Target::Pair(one, other)) = self.hover {
            for cell in self.cells_of([one, other]) {
                scene.stroke(Outline::Rect(grid.square(cell), 1.0), Pen::new(Role::Ink, 2.0));
            }
        }
        if self.highlights.shades_side {
            scene.clip(Some(grid.projection.window.grown(BAR)));
            self.sides(scene);
        }
        scene.clip(None);
        grid.add_coordinates(scene, 2.0, None, |rank| self.order[rank as usize].to_string());
        let yours = ghost.filter(|ghost| !ghost.arcs.is_empty()).map(|ghost| ghost.owner.entry());
        let legend = Legend::new(&[entries, yours.as_slice()].concat(), scene.size.x);
        scene.add_labels(legend.above(scene.area()), self.labels());
        self.highlights.draw_footer(scene, &legend);
    }

    /// The two cells of a pair. The cell in the first node's row comes first.
    pub fn cells_of(&self, [one, other]: Pair) -> [Cell; 2] {
        let one = self.ranks[one];
        let other = self.ranks[other];
        [Cell::new(one, other), Cell::new(other, one)]
    }

    fn is_reached(&self, rank: u32) -> bool {
        self.run.plan.side.contains(self.order[rank as usize])
    }

    fn cells(&self, scene: &mut Scene) {
        const DIAGONAL: u8 = 2;
        let grid = &self.grid;
        let graph = &self.run.case.graph;
        let edge = Role::Dim.faded(if self.highlights.strokes.is_empty() { 0.8 } else { 0.42 });
        let shade = |cell: Cell| match cell {
            _ if cell.row == cell.column => DIAGONAL,
            _ => graph.has(self.order[cell.row as usize], self.order[cell.column as usize]).into(),
        };
        let tints = [Role::Tile.into(), edge, Role::Background.into()];
        grid.add_raster(scene, &tints, shade, [].into_iter());
        if self.highlights.shades_side {
            let wash = [0.0, 0.2].map(|opacity| colours::REACHED.role.faded(opacity));
            let shade =
                |cell: Cell| (self.is_reached(cell.row) && self.is_reached(cell.column)).into();
            grid.add_raster(scene, &wash, shade, [].into_iter());
        }
        if grid.cell_size() >= DETAILED {
            grid.add_lines(scene);
            grid.add_hits(scene, DragAction::Pan);
        }
    }

    fn stroke(&self, scene: &mut Scene, Stroke { from, to, role, style }: Stroke) {
        let size = self.grid.cell_size();
        let is_current = style == Style::Current;
        // Zoomed out, thousands of strokes share a few pixels. The current ones are always drawn.
        let stride = if is_current { 1 } else { size.recip().ceil() as u32 };
        if !self.ranks[from].max(self.ranks[to]).is_multiple_of(stride) {
            return;
        }
        let side = (size - 1.0).max(if is_current { SMALLEST_CURRENT_MARK } else { SMALLEST_MARK });
        for cell in self.cells_of([from, to]).into_iter().filter(|&cell| self.grid.shows(cell)) {
            let area = Rect::square(self.grid.centre(cell), side);
            mark(scene, area, role, style, self.run.case.graph.has(from, to));
            if is_current || size >= DETAILED && style > Style::Faint {
                scene.keep_clear(area);
            }
        }
    }

    /// Draws a ring for each arc of a program's paths, in the row of the arc's tail.
    fn ghost(&self, scene: &mut Scene, ghost: &GhostPaths) {
        const RADIUS: f64 = 0.3;
        let radius = (self.grid.cell_size() * RADIUS).max(SMALLEST_CURRENT_MARK / 2.0);
        for &(arc, is_current) in &ghost.arcs {
            let centre = self.grid.centre(self.cells_of(arc)[0]);
            let radius = if is_current { radius } else { radius / 2.0 };
            scene.fill(Outline::Circle(centre, radius * 1.2), Role::Panel);
            ghost.owner.ring(scene, centre, radius);
        }
        if let Some(arc) = ghost.full {
            let centre = self.grid.centre(self.cells_of(arc)[0]);
            scene.cross(centre, radius / 2.0, Pen::new(ghost.owner.role(), 2.5));
        }
    }

    /// Draws bars beside the reached rows and columns, and the cut's lines between reached and
    /// unreached ones. If the sides are mixed, the cut's lines cross only the bars.
    fn sides(&self, scene: &mut Scene) {
        const MAX_LONG_LINES: usize = 3;
        let nodes = self.order.len() as u32;
        let changes = |&rank: &u32| self.is_reached(rank - 1) != self.is_reached(rank);
        let borders = Vec::from_iter((1..nodes).filter(changes));
        let area = self.grid.area().within(self.grid.projection.window);
        let outside = area.min - point(BAR, BAR);
        let corner = |rank: u32| self.grid.square(Cell::new(rank, rank)).min;
        for &[first, end] in [&[0], &borders[..], &[nodes]].concat().array_windows() {
            if self.is_reached(first) {
                let from = corner(first);
                let to = corner(end);
                let above = rect(from.x, outside.y, to.x - from.x, BAR);
                let beside = rect(outside.x, from.y, BAR, to.y - from.y);
                for bar in [above, beside] {
                    scene.fill(Outline::Rect(bar, 0.0), colours::REACHED.role.faded(0.55));
                }
            }
        }
        if self.highlights.cut_label.is_some() {
            let far = if borders.len() <= MAX_LONG_LINES { area.max } else { area.min };
            let lines = borders.into_iter().map(corner).flat_map(|at| {
                [
                    vec![point(at.x, outside.y), point(at.x, far.y)],
                    vec![point(outside.x, at.y), point(far.x, at.y)],
                ]
            });
            scene.stroke(Outline::Lines(lines.collect()), colours::cut_pen());
        }
    }

    /// The step's notes, and the names of its pairs where the numbers at the edge leave gaps.
    fn labels(&self) -> Vec<Label> {
        let grid = &self.grid;
        let highlights = self.highlights;
        let label = |pair, side, text: &str, role| {
            let cell = self.cells_of(pair).into_iter().find(|&cell| grid.shows(cell))?;
            let side_of_mark = grid.cell_size().max(SMALLEST_CURRENT_MARK);
            Some(Label::beside(Rect::square(grid.centre(cell), side_of_mark), side, text, role))
        };
        let mut labels = Vec::new();
        if let Some(text) = &highlights.cut_label {
            let first_beyond = self.order.iter().find(|&&node| !self.run.plan.side.contains(node));
            let pair = first_beyond.map(|&node| [node, node]);
            labels.extend(pair.and_then(|pair| label(pair, Direction::Right, text, colours::CUT)));
        }
        if let Some(ghost @ GhostPaths { note: Some(note), .. }) = &highlights.ghost {
            let arc = ghost.full.or(ghost.arcs.last().map(|&(arc, _)| arc));
            let cell = self.cells_of(arc.unwrap_or([self.run.case.graph.sink(); 2]))[0];
            labels.push(ghost.owner.label(grid.square(cell), note));
        }
        for note in &highlights.notes {
            let (pair, text) = match note.subject {
                Subject::Node(node) => ([node, node], format!("node {node} {}", note.text)),
                Subject::Pair(pair) | Subject::Arc(pair) => (pair, note.text.clone()),
                Subject::Route { ref pairs, is_current: true } => (pairs[0], note.text.clone()),
                Subject::Route { .. } => continue,
            };
            labels.extend(label(pair, Direction::Down, &text, note.role));
        }
        if grid.cell_size() < NUMBERED {
            let names = highlights.mentions.pairs.iter().map(|pair| (*pair, pair_name(pair)));
            labels.extend(
                names.filter_map(|(pair, name)| label(pair, Direction::Right, &name, Role::Dim)),
            );
        }
        labels
    }
}

/// Marks a cell: solid for an edge, hollow for a missing pair.
fn mark(scene: &mut Scene, area: Rect, role: Role, style: Style, is_edge: bool) {
    /// As shares of the side.
    const CROSS_REACH: f64 = 0.3;
    const THICKNESS: f64 = 0.18;
    let opacity = match style {
        Style::Muted => 0.2,
        Style::Faint => 0.5,
        _ => 1.0,
    };
    let tint = role.faded(opacity);
    let side = area.width();
    let pen = Pen::new(tint, (side * THICKNESS).limited(1.5, 6.0));
    match style {
        Style::CrossedOut => scene.cross(area.centre(), side * CROSS_REACH, pen),
        _ if is_edge || side < DETAILED => scene.fill(Outline::Rect(area, 0.0), tint),
        _ => scene.stroke(Outline::Rect(area.grown(-pen.width / 2.0), 0.0), pen),
    }
    if style == Style::Current {
        scene.stroke(Outline::Rect(area.grown(1.0), 1.0), Pen::new(Role::Ink, 2.0));
    }
}
