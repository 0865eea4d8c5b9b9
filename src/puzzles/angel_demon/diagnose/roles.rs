//! What a solution keeps in its variables.

use super::observe::{COST, FULL, PATH};
use crate::framework::{Ground, RoleKind, RoleValue, Roles, VariableRole};
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::puzzles::angel_demon::puzzle::Puzzle;

impl Roles for Puzzle {
    const VARIABLE_ROLES: &'static [VariableRole] = &[
        VariableRole {
            id: "residual",
            name: "the residual graph",
            kind: RoleKind::Residual,
            trace_line: Some(FULL),
        },
        VariableRole { id: PATH, name: "the path", kind: RoleKind::Path, trace_line: Some(PATH) },
        VariableRole {
            id: "distance",
            name: "the distances",
            kind: RoleKind::Distance,
            trace_line: None,
        },
        VariableRole { id: "flow", name: "the flow", kind: RoleKind::Flow, trace_line: None },
        VariableRole { id: COST, name: "the cost", kind: RoleKind::Cost, trace_line: Some(COST) },
    ];

    fn ground(run: &Simulation) -> Ground {
        Ground::Network { nodes: run.case.graph.nodes(), budget: run.case.angel }
    }

    fn right_value(run: &Simulation, role: &str, units: usize) -> Option<RoleValue> {
        let has_price = role == COST && units <= run.case.graph.sink();
        has_price.then(|| RoleValue::Number(run.price(units) as i64))
    }
}
