//! Moves a case into a city of another size.

use super::city::{Case, City};
use crate::bits::Bits;
use crate::grid::Cell;
use crate::work::{finish, spend};

/// The case in a city of another size. Each old cell goes where `moved` says, or nowhere.
pub fn rebuilt(case: &Case, city: City, moved: impl Fn(Cell) -> Option<Cell>) -> Case {
    finish(rebuild(case, city, moved))
}

pub async fn rebuild(case: &Case, city: City, moved: impl Fn(Cell) -> Option<Cell>) -> Case {
    let mut children = Bits::new(city.cells());
    for cell in case.children.iter().filter_map(|index| moved(case.city.cell(index))) {
        if cell.row < city.rows && cell.column < city.columns {
            children.set(city.index(cell), true);
        }
        spend(EFFORT_PER_CHILD).await;
    }
    let start = moved(case.start).unwrap_or(case.start);
    let start = Cell::new(start.row.min(city.rows - 1), start.column.min(city.columns - 1));
    Case { start, path: case.path.clone(), city, children }
}

pub const EFFORT_PER_CHILD: usize = 20;
