//! The ways in which a program's values may stand for a number, a cell, cells or a direction.

use std::collections::BTreeMap;

use super::access::Access;
use crate::diagnose::recording::{Container, ContainerKind, Value};
use crate::framework::RoleValue;
use crate::grid::Direction;
use crate::words::joined;

/// Which values hold a role, and how. A *shift* is how much greater the program's numbers are than
/// the puzzle's.
#[derive(Clone, Debug, PartialEq)]
pub struct Coding {
    /// One, or a row and a column.
    pub accesses: Vec<Access>,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Number {
        shift: i64,
    },
    Cell(CellForm),
    /// A container's members are the cells.
    Members {
        cell: CellForm,
        is_column_first: bool,
    },
    /// A table has a mark in each of the cells.
    Marks(CellForm),
    /// Each direction has a value of its own, here by its text.
    Labels(BTreeMap<String, Direction>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellForm {
    pub shift: i64,
    /// Set if the cell is one number, row × width + column.
    pub width: Option<Width>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    /// The grid's, and this many columns more.
    Padded(i64),
    Fixed(i64),
}

impl Coding {
    /// Such as `row, column`. Two parts of one value go by that value's name.
    pub fn name(&self) -> String {
        match &self.accesses[..] {
            [row, column]
                if let Some(whole) = row.outer()
                    && row.outer() == column.outer() =>
            {
                whole.to_string()
            }
            accesses => joined(accesses, ", "),
        }
    }

    /// The values that it reaches. `variable` gives a variable's value.
    pub fn values(&self, variable: impl Fn(&str) -> Option<Value>) -> Option<Vec<Value>> {
        self.accesses.iter().map(|it| it.within(&variable(&it.variable)?)).collect()
    }

    /// What those values mean on a grid of that many columns.
    pub fn meaning(&self, values: &[Value], columns: u32) -> Option<RoleValue> {
        let mut cells = match &self.form {
            Form::Number { shift } => {
                return Some(RoleValue::Number(values[0].integer()?.checked_sub(*shift)?));
            }
            Form::Cell(form) => return form.cell(values, columns).map(RoleValue::Cell),
            Form::Labels(labels) => {
                return labels.get(&label(values)).copied().map(RoleValue::Direction);
            }
            Form::Members { cell, is_column_first } => {
                let container = values[0].container().filter(|it| it.is_whole())?;
                let member = |member: &Value| {
                    let mut numbers = member.plain_values();
                    if *is_column_first {
                        numbers.reverse();
                    }
                    cell.cell(&numbers, columns)
                };
                container.members().map(member).collect::<Option<Vec<_>>>()?
            }
            Form::Marks(form) => form.marked_cells(values[0].container()?, columns)?,
        };
        cells.sort_unstable();
        cells.dedup();
        Some(RoleValue::Cells(cells))
    }
}

pub fn label(values: &[Value]) -> String {
    const WIDTH: usize = 40;
    joined(values.iter().map(|value| value.on_one_line(WIDTH)), ", ")
}

impl CellForm {
    fn cell(self, values: &[Value], columns: u32) -> Option<[i64; 2]> {
        let [row, column] = match (values, self.width) {
            ([row, column], None) => [row.integer()?, column.integer()?],
            ([number], Some(width)) => {
                let width = width.on(columns);
                // Columns that count from 1 may reach the width itself.
                let first = i64::from(width == i64::from(columns) && self.shift > 0);
                let number = number.integer()?.checked_sub(first)?;
                [number.checked_div_euclid(width)?, number.rem_euclid(width) + first]
            }
            _ => return None,
        };
        Some([row.checked_sub(self.shift)?, column.checked_sub(self.shift)?])
    }

    fn marked_cells(self, table: &Container, columns: u32) -> Option<Vec<[i64; 2]>> {
        let is_marked = |value: &Value| value.integer().is_some_and(|number| number > 0);
        let index = |index: usize| Value::Integer(index as i64);
        let is_list = |it: &&Container| it.kind == ContainerKind::List;
        let table = Some(table).filter(is_list)?;
        let mut cells = Vec::new();
        for (row, entry) in table.items.iter().enumerate() {
            if self.width.is_some() {
                let is_recorded =
                    table.is_whole() || table.items.len() >= (columns as usize + 2).pow(2);
                entry.integer().filter(|_| is_recorded)?;
                cells.extend(self.cell(&[index(row)], columns).filter(|_| is_marked(entry)));
                continue;
            }
            let entries = entry.container().filter(is_list)?;
            if entries.items.len() < entries.length.min(columns as usize + 2) {
                return None;
            }
            let marked = entries.items.iter().enumerate().filter(|(_, it)| is_marked(it));
            cells.extend(
                marked.filter_map(|(column, _)| self.cell(&[index(row), index(column)], columns)),
            );
        }
        Some(cells)
    }
}

impl Width {
    fn on(self, columns: u32) -> i64 {
        match self {
            Self::Padded(padding) => i64::from(columns) + padding,
            Self::Fixed(width) => width,
        }
    }
}
