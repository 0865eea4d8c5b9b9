//! Lists the codings that could hold a role on a grid, for the samples taken at one line.

use std::collections::{BTreeMap, BTreeSet};

use super::access::Access;
use super::coding::{CellForm, Coding, Form, Width, label};
use crate::diagnose::recording::{State, Value};
use crate::framework::{RoleKind, RoleValue};
use crate::grid::Direction;

const SHIFTS: [i64; 3] = [0, -1, 1];

/// One case's states at a line, beside the right values that they would have to show.
pub struct Samples<'a> {
    pub states: &'a [State],
    /// From the step of the first state on.
    pub right: &'a [Option<RoleValue>],
    pub columns: u32,
}

/// Every access that the states of a line allow.
pub fn accesses<'a>(states: impl Iterator<Item = &'a State>) -> Vec<Access> {
    let variables = states.flat_map(|state| &state.variables);
    let all = variables.flat_map(|(name, value)| Access::all(name, value));
    BTreeSet::from_iter(all).into_iter().collect()
}

/// The codings whose first sample is right in most cases. `cell_forms` are those of the roles that
/// have been recognised.
pub fn codings(
    kind: RoleKind,
    accesses: &[Access],
    cases: &[Samples<'_>],
    cell_forms: &[CellForm],
) -> Vec<Coding> {
    let single = |access: &Access, form| Coding { accesses: vec![access.clone()], form };
    let mut codings = Vec::new();
    for access in accesses {
        let Some(example) = cases.iter().find_map(|case| first_value(access, case)) else {
            continue;
        };
        let forms = match (kind, example.integer()) {
            (RoleKind::Step | RoleKind::Count, Some(_)) => {
                SHIFTS.map(|shift| Form::Number { shift }).into()
            }
            (RoleKind::Cell, Some(_)) => packed_forms(access, cases),
            (RoleKind::Cells, None) if access.is_named() => container_forms(cell_forms),
            _ => Vec::new(),
        };
        codings.extend(forms.into_iter().map(|form| single(access, form)));
    }
    match kind {
        RoleKind::Cell => codings.extend(pairs(accesses, cases)),
        RoleKind::Direction => codings.extend(labellings(accesses, cases)),
        _ => {}
    }
    codings.retain(|coding| {
        holds_mostly(cases, |case| {
            let mut values =
                case.states.iter().filter_map(|state| coding.values(|it| state.get(it).cloned()));
            Some(coding.meaning(&values.next()?, case.columns)? == case.right.first()?.clone()?)
        })
    });
    codings
}

fn value_in(access: &Access, state: &State) -> Option<Value> {
    access.within(state.get(&access.variable)?)
}

fn first_value(access: &Access, case: &Samples<'_>) -> Option<Value> {
    case.states.iter().find_map(|state| value_in(access, state))
}

fn holds_mostly(cases: &[Samples<'_>], holds: impl Fn(&Samples<'_>) -> Option<bool>) -> bool {
    let mut failures = cases.iter().filter(|case| holds(case) != Some(true));
    failures.nth(cases.len() / 2).is_none()
}

fn first_right_cell(case: &Samples<'_>) -> Option<[i64; 2]> {
    if let Some(RoleValue::Cell(cell)) = case.right.first()? { Some(*cell) } else { None }
}

/// The ways to write a cell as one number. A fixed width is worked out from the first samples.
fn packed_forms(access: &Access, cases: &[Samples<'_>]) -> Vec<Form> {
    let mut forms = Vec::new();
    for shift in SHIFTS {
        let width = |case: &Samples<'_>| {
            let [row, column] = first_right_cell(case)?.map(|it| it + shift);
            first_value(access, case)?.integer()?.checked_sub(column)?.checked_div(row)
        };
        let widest = cases.iter().map(|case| i64::from(case.columns)).max().unwrap_or(0);
        let fixed = cases.iter().find_map(width).filter(|&width| width > widest).map(Width::Fixed);
        let widths = [0, 1, 2].map(Width::Padded).into_iter().chain(fixed);
        forms.extend(widths.map(|width| Form::Cell(CellForm { shift, width: Some(width) })));
    }
    forms
}

fn container_forms(cell_forms: &[CellForm]) -> Vec<Form> {
    let plain = SHIFTS.map(|shift| CellForm { shift, width: None });
    let packed = cell_forms
        .iter()
        .map(|&form| CellForm { width: form.width.or(Some(Width::Padded(0))), ..form });
    let forms = |cell| {
        let members = |is_column_first| Form::Members { cell, is_column_first };
        [members(false), members(true), Form::Marks(cell)]
    };
    plain.into_iter().chain(packed).flat_map(forms).collect()
}

/// Each number that starts as the row, with each that starts as the column.
fn pairs(accesses: &[Access], cases: &[Samples<'_>]) -> Vec<Coding> {
    let mut codings = Vec::new();
    for shift in SHIFTS {
        let [rows, columns] = [0, 1].map(|axis| {
            let starts_right = |access: &&Access| {
                holds_mostly(cases, |case| {
                    Some(
                        first_value(access, case)?.integer()?
                            == first_right_cell(case)?[axis] + shift,
                    )
                })
            };
            Vec::from_iter(accesses.iter().filter(starts_right))
        });
        for &row in &rows {
            for &column in columns.iter().filter(|&&it| it != row && it.depth() == row.depth()) {
                let form = Form::Cell(CellForm { shift, width: None });
                codings.push(Coding { accesses: vec![row.clone(), column.clone()], form });
            }
        }
    }
    codings
}

/// The values, alone or two by two, that change exactly when the direction does.
fn labellings(accesses: &[Access], cases: &[Samples<'_>]) -> Vec<Coding> {
    const MIN_DIRECTIONS: usize = 3;
    // The values of each access that depends on nothing but the direction.
    let by_direction = |access| {
        let mut values = [const { None }; 4];
        for case in cases {
            let seen = case.states.iter().filter_map(|state| value_in(access, state));
            for (value, right) in seen.zip(case.right) {
                let Some(RoleValue::Direction(direction)) = right else { continue };
                let (_, known) =
                    values[*direction as usize].get_or_insert_with(|| (*direction, value.clone()));
                (*known == value).then_some(())?;
            }
        }
        let values = Vec::from_iter(values.into_iter().flatten());
        values.iter().any(|(_, value)| *value != values[0].1).then_some((access, values))
    };
    let steady = Vec::from_iter(accesses.iter().filter_map(by_direction));
    let singles = steady.iter().map(|one| vec![one]);
    let pairs = steady
        .iter()
        .enumerate()
        .flat_map(|(index, one)| steady[index + 1..].iter().map(move |other| vec![one, other]));
    let coding = |parts: Vec<&(&Access, Vec<(Direction, Value)>)>| {
        let count = parts.iter().map(|(_, values)| values.len()).min()?;
        let labelled = |index: usize| {
            let values =
                Vec::from_iter(parts.iter().map(|(_, values)| Value::clone(&values[index].1)));
            (label(&values), parts[0].1[index].0)
        };
        let labels = BTreeMap::from_iter((0..count).map(labelled));
        let accesses = parts.iter().map(|(access, _)| Access::clone(access)).collect();
        (labels.len() == count && count >= MIN_DIRECTIONS)
            .then_some(Coding { accesses, form: Form::Labels(labels) })
    };
    singles.chain(pairs).filter_map(coding).collect()
}
