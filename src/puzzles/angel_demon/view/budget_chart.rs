//! A chart of the winner for every A and D, from one max-flow. The prices form a staircase.

use crate::framework::{Ghost, Value};
use crate::puzzles::angel_demon::diagnose::observe::COST;
use crate::puzzles::angel_demon::model::edit::Edit;
use crate::puzzles::angel_demon::model::graph::MIN_ANGEL_BUDGET;
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::puzzles::angel_demon::story::colours;
use crate::scene::{
    Anchor, Entry, Font, GridView, Legend, Limited, Outline, Pen, Point, Rect, Role, Scene, Symbol,
    point, round_stride,
};

const MIN_A: usize = MIN_ANGEL_BUDGET as usize;
const UNKNOWN: Role = Role::Line;

const LEGEND: [Entry; 3] = [
    Entry(
        Symbol::Figure(|scene, at| scene.fill(Outline::Rect(swatch(at), 2.0), colours::ANGEL)),
        "Angel",
        "Angel",
    ),
    Entry(
        Symbol::Figure(|scene, at| scene.fill(Outline::Rect(swatch(at), 2.0), UNKNOWN)),
        "Unknown",
        "Unknown",
    ),
    Entry(Symbol::Figure(|scene, at| scene.hatch(swatch(at), colours::BLOCKED)), "Demon", "Demon"),
];

fn swatch(centre: Point) -> Rect {
    Rect::square(centre, Symbol::SIZE)
}

/// The chart. Its columns are D from 0, and its rows are A from the bottom up.
pub struct BudgetChart<'a> {
    run: &'a Simulation,
    area: Rect,
    columns: usize,
    max_a: usize,
}

impl<'a> BudgetChart<'a> {
    pub fn new(run: &'a Simulation, size: Point) -> Self {
        let sink = run.case.graph.sink();
        let max_a = (run.price(sink) + 1).max(MIN_A + 4);
        let area = Rect {
            min: point(GridView::left_margin(max_a as u32) + 8.0, 22.0),
            max: size - point(16.0, 20.0),
        };
        Self { run, area, columns: sink + (sink / 5).max(2), max_a }
    }

    pub fn pick(&self, at: Point) -> Option<Edit> {
        let offset = at - self.area.min;
        let cell = self.cell_size();
        let demon = (offset.x / cell.x) as u64;
        let angel = self.max_a.saturating_sub((offset.y / cell.y) as usize);
        let edit = Edit::Budgets { angel: Some(angel as u64), demon: Some(demon) };
        self.area.grown(-0.1).contains(at).then_some(edit)
    }

    pub fn draw(&self, ghost: Option<Ghost<'_>>, scene: &mut Scene) {
        let area = self.area;
        let sink = self.run.case.graph.sink();
        let cell = self.cell_size();
        let demon = Rect { min: point(self.corner(0, sink).x, area.min.y), ..area };
        scene.fill(
            Outline::Rect(Rect { max: point(demon.min.x, area.max.y), ..area }, 0.0),
            UNKNOWN,
        );
        let least_winning = |d: usize| self.run.price(d + 1).max(MIN_A);
        let stairs = (0..sink)
            .step_by(1 + sink / 400)
            .flat_map(|d| [d, d + 1].map(|edge| self.corner(least_winning(d) - 1, edge)));
        scene.fill(
            Outline::line(Vec::from_iter(stairs.chain([demon.min, area.min]))),
            colours::ANGEL,
        );
        scene.hatch(demon, colours::BLOCKED);

        let across = (MIN_A..self.max_a)
            .filter(|_| cell.y >= 6.0)
            .map(|a| vec![self.corner(a, 0), self.corner(a, self.columns)]);
        let down = (1..self.columns)
            .filter(|_| cell.x >= 6.0)
            .map(|d| vec![self.corner(self.max_a, d), self.corner(MIN_A - 1, d)]);
        scene.stroke(Outline::Lines(across.chain(down).collect()), Pen::new(Role::Panel, 1.0));

        self.axes(scene);

        let case = &self.run.case;
        let a = case.angel.min(self.max_a as u64) as usize;
        let d = case.demon.min(self.columns as u64 - 1) as usize;
        let chosen = Outline::Rect(
            Rect::around(self.corner(a, d) + cell * 0.5, cell.x.max(7.0), cell.y.max(7.0)),
            2.0,
        );
        scene.stroke(chosen.clone(), Pen::new(Role::Panel, 5.0));
        scene.stroke(chosen, Pen::new(Role::Ink, 2.0));

        let ghost = ghost.filter(|&ghost| self.costs(ghost, scene));
        Legend::with(&LEGEND, ghost.map(|ghost| ghost.owner.entry()), scene.size.x)
            .draw(scene, 0.0);
    }

    /// Marks each of a program's costs on the chart with a ring, and also with a cross if the cost
    /// is not the price. Returns whether anything was marked.
    fn costs(&self, ghost: Ghost<'_>, scene: &mut Scene) -> bool {
        const MAX_MARKS: usize = 60;
        let sink = self.run.case.graph.sink();
        let cell = self.cell_size();
        let radius = (cell.x.min(cell.y) * 0.4).limited(3.0, 7.0);
        let mut has_marks = false;
        for routes in (1..=sink).step_by(sink.div_ceil(MAX_MARKS)).chain(ghost.divergence) {
            let Some(Value::Number(cost)) =
                ghost.at(COST, routes).filter(|_| (1..=sink).contains(&routes))
            else {
                continue;
            };
            let a = cost.clamp(MIN_A as i64, self.max_a as i64) as usize;
            let centre = self.corner(a, routes - 1) + cell * 0.5;
            scene.fill(Outline::Circle(centre, radius + 1.0), Role::Panel);
            ghost.owner.ring(scene, centre, radius);
            if cost != self.run.price(routes) as i64 {
                scene.cross(centre, radius * 0.6, Pen::new(ghost.owner.role(), 2.0));
            }
            has_marks = true;
        }
        has_marks
    }

    fn axes(&self, scene: &mut Scene) {
        let area = self.area;
        let cell = self.cell_size();
        let font = Font::new(11.0, Role::Dim);
        let rows = round_stride(16.0 / cell.y);
        for a in (MIN_A.next_multiple_of(rows)..=self.max_a).step_by(rows) {
            scene.text(
                point(area.min.x - 5.0, self.corner(a, 0).y + cell.y / 2.0),
                a.to_string(),
                font.anchored(Anchor::End),
            );
        }
        for d in (0..self.columns)
            .step_by(round_stride((font.width(&self.columns.to_string()) + 7.0) / cell.x))
        {
            scene.text(
                point(self.corner(0, d).x + cell.x / 2.0, area.max.y + 11.0),
                d.to_string(),
                font,
            );
        }
        let title = Font::new(12.0, Role::Ink).bold();
        scene.text(point(6.0, area.centre().y), "A", title);
        scene.text(area.max + point(10.0, 11.0), "D", title);
    }

    fn cell_size(&self) -> Point {
        point(
            self.area.width() / self.columns as f64,
            self.area.height() / (self.max_a + 1 - MIN_A) as f64,
        )
    }

    /// The top left pixel of the cell for those budgets.
    fn corner(&self, a: usize, d: usize) -> Point {
        self.area.min
            + point(d as f64 * self.cell_size().x, (self.max_a - a) as f64 * self.cell_size().y)
    }
}
