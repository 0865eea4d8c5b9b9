//! Placing children, moving the start, resizing the city and steering.

use super::city::{Case, City, FIRST_HEADING, MOST_MOVES, letter_between, turned};
use super::draw::{ROWS, bounds};
use super::pieces::START;
use super::solve::solve;
use crate::bits::Bits;
use crate::grid::{Cell, Direction};
use crate::puzzle::Edit;
use crate::scene::{Target, cell_at};

pub fn apply(mut case: Case, edit: Edit) -> Result<Case, &'static str> {
    let city = case.city;
    match edit {
        Edit::Tap(START) => return apply(case.clone(), Edit::Tap(Target::Cell(case.start))),
        Edit::Tap(Target::Cell(cell)) => case.children.set(city.index(cell), !case.has_child(cell)),
        Edit::Remove(Target::Cell(cell)) => case.children.set(city.index(cell), false),
        Edit::Drag { grabbed: Target::Piece(_), to, .. } => case.start = cell_at(to, bounds(city)),
        Edit::Drag { grabbed: Target::Cell(first), from, to } => {
            // A quick stroke skips cells between two pointer events.
            let samples = ((to - from).length() * 2.0).ceil().max(1.0);
            for sample in 0..=samples as u32 {
                let cell = cell_at(from.towards(to, f64::from(sample) / samples), bounds(city));
                case.children.set(city.index(cell), case.has_child(first));
            }
        }
        Edit::Set(ROWS, rows) => {
            return Ok(rebuilt(&case, City { rows: rows as u32, ..city }, Some));
        }
        Edit::Set(_, columns) => {
            return Ok(rebuilt(&case, City { columns: columns as u32, ..city }, Some));
        }
        Edit::Steer { step, direction } => return steered(case, step, direction),
        _ => {}
    }
    Ok(case)
}

/// The case in a city of another size. Each old cell goes where `moved` says, or nowhere.
pub fn rebuilt(case: &Case, city: City, moved: impl Fn(Cell) -> Option<Cell>) -> Case {
    let mut children = Bits::new(city.cells());
    for cell in case.children.iter().filter_map(|index| moved(case.city.cell(index))) {
        if cell.row < city.rows && cell.column < city.columns {
            children.set(city.index(cell), true);
        }
    }
    let start = moved(case.start).unwrap_or(case.start);
    let start = Cell::new(start.row.min(city.rows - 1), start.column.min(city.columns - 1));
    Case { start, path: case.path.clone(), city, children }
}

fn steered(case: Case, step: usize, direction: Direction) -> Result<Case, &'static str> {
    let kept = &case.path[..step];
    let heading = kept.iter().fold(FIRST_HEADING, |heading, &letter| turned(heading, letter));
    let letter = letter_between(heading, direction).ok_or("Donovan cannot reverse.")?;
    if step == MOST_MOVES {
        return Err("The path is as long as it may be.");
    }
    let case = Case { path: [kept, &[letter]].concat().into(), ..case };
    match solve(&case).collision {
        Some(collision) if collision <= step => {
            Err("The walk has ended in a collision. Step back to steer another way.")
        }
        _ => Ok(case),
    }
}
