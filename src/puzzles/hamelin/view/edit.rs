//! Placing children, moving the start, resizing the city and continuing the path.

use super::pieces::bounds;
use crate::grid::Cell;
use crate::puzzles::hamelin::model::city::{Case, City, MAX_CELLS, MAX_MOVES};
use crate::puzzles::hamelin::model::resize::rebuild;
use crate::scene::{Point, cell_at, cell_centre};

#[derive(Clone, Copy)]
pub enum Edit {
    Toggle(Cell),
    /// Every cell on the line between two world points.
    Paint {
        from: Point,
        to: Point,
        has_child: bool,
    },
    Start(Cell),
    Rows(u32),
    Columns(u32),
    /// Replaces the moves after `step` with one letter.
    Continue {
        step: usize,
        letter: u8,
    },
}

pub async fn apply(mut case: Case, edit: Edit) -> Result<Case, &'static str> {
    let city = case.city;
    let inside = |at| cell_at(at, bounds(city));
    match edit {
        Edit::Toggle(cell) => {
            let cell = inside(cell_centre(cell));
            case.children.set(city.index(cell), !case.has_child(cell));
        }
        Edit::Paint { from, to, has_child } => {
            // A quick stroke skips cells between two pointer events.
            let samples = ((to - from).length() * 2.0).ceil().max(1.0);
            for sample in 0..=samples as u32 {
                let cell = inside(from.towards(to, f64::from(sample) / samples));
                case.children.set(city.index(cell), has_child);
            }
        }
        Edit::Start(cell) => case.start = inside(cell_centre(cell)),
        Edit::Rows(rows) => return resized(&case, City { rows, ..city }).await,
        Edit::Columns(columns) => return resized(&case, City { columns, ..city }).await,
        Edit::Continue { step: MAX_MOVES.., .. } => {
            return Err("The path is as long as it may be.");
        }
        Edit::Continue { step, letter } => {
            case.path = [&case.path[..step.min(case.path.len())], &[letter]].concat().into();
        }
    }
    Ok(case)
}

async fn resized(case: &Case, city: City) -> Result<Case, &'static str> {
    if u64::from(city.rows) * u64::from(city.columns) > MAX_CELLS {
        return Err("The city would have too many cells.");
    }
    Ok(rebuild(case, city, Some).await)
}
