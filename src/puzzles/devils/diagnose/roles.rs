//! What a solution keeps in its variables.

use super::observe::{ANGEL, POISON, ZAHHAK};
use crate::framework::{Ground, RoleKind, RoleValue, Roles, VariableRole};
use crate::puzzles::devils::model::steps::Simulation;
use crate::puzzles::devils::puzzle::Puzzle;

const SECOND: &str = "second";

impl Roles for Puzzle {
    const VARIABLE_ROLES: &'static [VariableRole] = &[
        VariableRole {
            id: ANGEL,
            name: "the angel",
            kind: RoleKind::Cell,
            trace_line: Some(ANGEL),
        },
        VariableRole { id: ZAHHAK, name: "Zahhak", kind: RoleKind::Cell, trace_line: Some(ZAHHAK) },
        VariableRole { id: POISON, name: "the poison", kind: RoleKind::Cells, trace_line: None },
        VariableRole { id: SECOND, name: "the second", kind: RoleKind::Step, trace_line: None },
    ];

    fn ground(run: &Simulation) -> Ground {
        Ground::Grid { columns: run.world.case.size }
    }

    fn right_value(run: &Simulation, role: &str, step: usize) -> Option<RoleValue> {
        let world = &run.world;
        let second = Some(step as u32).filter(|&second| second > 0)?;
        match role {
            ANGEL => Some(RoleValue::cell(world.case.angel_at(second))),
            ZAHHAK => Some(RoleValue::cell(world.zahhak(second))),
            POISON => RoleValue::cells(
                (0..=world.poisoned_moves(second)).map(|moves| world.case.zahhak_after(moves)),
            ),
            _ => Some(RoleValue::Number(second.into())),
        }
    }
}
