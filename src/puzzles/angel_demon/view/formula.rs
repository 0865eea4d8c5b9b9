//! The price's formulas, worked out with a case's numbers. They use the names of the solution's
//! variables.

use crate::puzzles::angel_demon::model::price::ends_terms;
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::puzzles::angel_demon::story::colours;
use crate::puzzles::angel_demon::story::methods::explain::signed;
use crate::scene::{Label, Rect, Role, point};

pub struct Formula {
    text: String,
    role: Role,
}

impl Formula {
    /// The formula that a step of the story is about, if any.
    pub fn at_step(run: &Simulation, step: usize) -> Option<Self> {
        let frame = &run.story[step];
        let needed = run.case.routes_needed()?;
        let (text, role) = match frame.event {
            Event::CutBound { .. } => (across(run, needed).0, colours::CUT),
            Event::EndsBound { .. } => (ends(run, needed).0, colours::ENDS),
            Event::Price { pairs } if pairs == run.price(needed) => {
                let across = signed(across(run, needed).1);
                let ends = signed(ends(run, needed).1);
                (format!("price = max(0, {across}, {ends}) = {pairs}"), Role::Ink)
            }
            // She has paid exactly one of the two bounds for the routes so far.
            Event::Path { .. } | Event::Reroute { .. } if frame.spent > 0 => {
                match run.plan.paths[frame.routes - 1].cost {
                    1 => (format!("paid: {}", across(run, frame.routes).0), colours::CUT),
                    _ => (format!("paid: {}", ends(run, frame.routes).0), colours::ENDS),
                }
            }
            _ => return None,
        };
        Some(Self { text, role })
    }

    /// A label in a free corner of the stage.
    pub fn label(&self, stage: Rect) -> Label {
        const MARGIN: f64 = 4.0;
        const HALF_HEIGHT: f64 = 11.0;
        let inset = point(Label::width(&self.text) / 2.0 + MARGIN, HALF_HEIGHT + MARGIN);
        let min = stage.min + inset;
        let max = stage.max - inset;
        let corners = vec![point(min.x, max.y), max, min, point(max.x, min.y)];
        Label::on(corners, &self.text, self.role)
    }
}

/// The cut's bound for that many routes, as an equation and as its value.
fn across(run: &Simulation, routes: usize) -> (String, isize) {
    let flow = run.plan.cut;
    let value = routes as isize - flow as isize;
    (format!("across = {routes} − {flow} = {}", signed(value)), value)
}

/// The ends' bound for that many routes, as an equation and as its value.
fn ends(run: &Simulation, routes: usize) -> (String, isize) {
    let [first, last, m] = ends_terms(&run.case.graph);
    let degrees = first + last;
    let value = 2 * routes as isize - (degrees + m) as isize;
    (format!("ends = 2×{routes} − {degrees} − {m} = {}", signed(value)), value)
}
