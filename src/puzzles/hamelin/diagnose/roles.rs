//! What a solution keeps in its variables.

use super::observe::{HEAD, LENGTH, TAIL};
use crate::framework::{Ground, RoleKind, RoleValue, Roles, VariableRole};
use crate::puzzles::hamelin::model::steps::Simulation;
use crate::puzzles::hamelin::puzzle::Puzzle;

const LINE: &str = "line";
const HEADING: &str = "heading";
const MOVE: &str = "move";

impl Roles for Puzzle {
    const VARIABLE_ROLES: &'static [VariableRole] = &[
        VariableRole { id: HEAD, name: "Donovan", kind: RoleKind::Cell, trace_line: Some(HEAD) },
        VariableRole { id: TAIL, name: "the tail", kind: RoleKind::Cell, trace_line: Some(TAIL) },
        VariableRole { id: LINE, name: "the line", kind: RoleKind::Cells, trace_line: None },
        VariableRole {
            id: LENGTH,
            name: "the line’s length",
            kind: RoleKind::Count,
            trace_line: Some(LENGTH),
        },
        VariableRole {
            id: HEADING,
            name: "the heading",
            kind: RoleKind::Direction,
            trace_line: None,
        },
        VariableRole { id: MOVE, name: "the move", kind: RoleKind::Step, trace_line: None },
    ];

    fn ground(run: &Simulation) -> Ground {
        Ground::Grid { columns: run.case.city.columns }
    }

    fn right_value(run: &Simulation, role: &str, step: usize) -> Option<RoleValue> {
        let line = run.places(step);
        match role {
            HEAD => Some(RoleValue::cell(run.cell(step))),
            HEADING => Some(RoleValue::Direction(run.frame_at(step).heading)),
            MOVE => Some(RoleValue::Number(step as i64)),
            // A program may move the line before it sees the collision, or take it apart to count.
            _ if run.struck_at(step).is_some() => None,
            TAIL => Some(RoleValue::cell(run.cell(*line.start()))),
            LINE => RoleValue::cells(run.queue(step)),
            _ => Some(RoleValue::Number(line.count() as i64)),
        }
    }
}
