//! The capability of recognising the variables of a user's program.

use std::any::Any;
use std::fmt;

use super::erased::SAME_PUZZLE;
use super::{AnyRoles, Diagnostics, Run, Value};
use crate::grid::{Cell, Direction};
use crate::words::{joined, listed};

/// A puzzle whose solutions keep known things in their variables. My program finds those variables
/// in recordings, draws the program's run from them, and names the line that first makes one wrong.
///
/// Implement it on the puzzle's unit struct, and set [`Puzzle::ROLES`](super::Puzzle::ROLES). The
/// puzzle says only what is right. The ways in which a program may hold a cell, a set or a network
/// are known to the code that searches, which all puzzles share.
pub trait Roles: Diagnostics {
    /// The roles, the most informative first.
    const VARIABLE_ROLES: &'static [VariableRole];

    /// What the case of a run is played on.
    fn ground(run: &Self::Simulation) -> Ground;

    /// The value that the role with this id has at a step. It is `None` where right programs may
    /// differ. On a grid, `step` is at most the run's last. In a network, it counts units of flow.
    fn right_value(run: &Self::Simulation, role: &str, step: usize) -> Option<RoleValue>;
}

/// Something that a program may keep in its variables.
#[derive(Debug)]
pub struct VariableRole {
    /// The page's `data-role`.
    pub id: &'static str,
    /// Its name within a sentence, such as "the angel".
    pub name: &'static str,
    /// What sort of thing it is.
    pub kind: RoleKind,
    /// The name of the [trace line](super::TraceLine) that reports it, if there is one.
    pub trace_line: Option<&'static str>,
}

/// The sorts of thing that can be recognised. The first five are for a grid, and the others for a
/// network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleKind {
    /// The number of the step.
    Step,
    /// A cell that changes from step to step.
    Cell,
    /// A set of cells.
    Cells,
    /// How many there are of something.
    Count,
    /// A direction on the grid.
    Direction,
    /// The room or the flow on each arc. Its trace line names an arc that has no room.
    Residual,
    /// The latest augmenting path, or the search tree that holds it.
    Path,
    /// Each node's distance from the source.
    Distance,
    /// The units of flow so far.
    Flow,
    /// The cost of those units.
    Cost,
}

/// What a role holds at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoleValue {
    /// An integer.
    Number(i64),
    /// A row and a column.
    Cell([i64; 2]),
    /// Several cells, in any order.
    Cells(Vec<[i64; 2]>),
    /// A direction on the grid.
    Direction(Direction),
    /// The nodes of a path or of an arc, in order.
    Nodes(Vec<i64>),
}

impl RoleValue {
    /// A recording holds no more of a container than this.
    const MAX_CELLS: usize = 100;

    /// The value for one cell.
    pub fn cell(cell: Cell) -> Self {
        Self::Cell([cell.row.into(), cell.column.into()])
    }

    /// The value for several cells, unless they are too many for a recording.
    pub fn cells(cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let cells = cells.take(Self::MAX_CELLS + 1).map(|it| [it.row.into(), it.column.into()]);
        Some(Vec::from_iter(cells)).filter(|it| it.len() <= Self::MAX_CELLS).map(Self::Cells)
    }
}

impl fmt::Display for RoleValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Cell(cell) => Value::Cell(*cell).fmt(f),
            Self::Cells(cells) => listed(cells.iter().copied().map(Value::Cell)).fmt(f),
            Self::Direction(direction) => direction.fmt(f),
            Self::Nodes(nodes) => joined(nodes, " → ").fmt(f),
        }
    }
}

/// What a case is played on.
#[derive(Clone, Copy, Debug)]
pub enum Ground {
    /// A grid. Every right program takes the same steps on it.
    Grid {
        /// Its width, which a program needs to write a cell as one number.
        columns: u32,
    },
    /// A network in which units of flow go from the first node to the last, by any paths.
    Network {
        /// The number of its nodes.
        nodes: usize,
        /// What the flow may cost. A program may count down from it.
        budget: u64,
    },
}

impl<P: Roles> AnyRoles for P {
    fn all(&self) -> &'static [VariableRole] {
        P::VARIABLE_ROLES
    }

    fn ground(&self, run: &dyn Run) -> Ground {
        P::ground((run as &dyn Any).downcast_ref().expect(SAME_PUZZLE))
    }

    fn right_value(&self, run: &dyn Run, role: &str, step: usize) -> Option<RoleValue> {
        P::right_value((run as &dyn Any).downcast_ref().expect(SAME_PUZZLE), role, step)
    }
}
