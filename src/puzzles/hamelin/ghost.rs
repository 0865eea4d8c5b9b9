//! Another run's line in dashes, where it differs from this one's.

use super::observe::{FREED, HEAD, LENGTH, TAIL};
use super::pieces::donovan_radius;
use super::steps::Simulation;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Observed, Value};
use crate::scene::{GridView, Label, Outline, Pen, Rect, Role, Scene};
use crate::words::grouped;

const LONGEST: usize = 400;

/// Gives the label that says how the other run goes on.
pub fn draw(
    run: &Simulation,
    other: &dyn Observed,
    step: usize,
    grid: &GridView,
    scene: &mut Scene,
) -> Option<Label> {
    let its_step = step.min(other.last_step());
    let differs = |name| other.observe(name, its_step) != run.observe(name, step);
    let head_at = |step| match other.observe(HEAD, step) {
        Some(Value::Cell([row, column])) => Some(Cell::new(row as u32, column as u32)),
        _ => None,
    };
    let side = grid.cell_size().max(2.5 * donovan_radius(grid.cell_size()));
    let square = |cell| Rect::square(grid.centre(cell), side);
    let freed = other.observe(FREED, its_step);
    if differs(HEAD) || differs(TAIL) {
        let length = match other.observe(LENGTH, its_step) {
            Some(Value::Number(length)) => LONGEST.min(length as usize),
            _ => 1,
        };
        // The line is the last cells that he entered, and in a collision he enters none.
        let entries = (0..=its_step - usize::from(freed.is_some())).rev().take(length);
        for cell in entries.filter_map(head_at).filter(|&cell| grid.shows(cell)) {
            scene.stroke(Outline::Rect(square(cell), 8.0), Pen::new(Role::Ink, 1.5).dashed());
        }
    } else if !differs(FREED) {
        return None;
    }
    let head = head_at(its_step)?;
    let text = match freed {
        Some(Value::Number(freed)) => format!("right rules: {} freed", grouped(freed)),
        _ => format!("right rules: he is on {head}"),
    };
    let subject = square(head).within(grid.projection.window);
    Some(Label::beside(subject, Direction::Down, text, Role::Ink))
}
