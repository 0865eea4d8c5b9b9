//! An array variable of a solution, as a table. A large array is cut down to the parts that the
//! current step uses:
//!
//! ```text
//!        …  6  7  8  … 41 42 43  …
//!    ⋮
//!   17      0  9  0     0  0  0
//! ```

use std::ops::Range;

/// An index that is shown, or `None` for a gap where indices are left out.
pub type Index = Option<usize>;

/// The visible part of an array of one or two dimensions.
#[derive(Debug, PartialEq)]
pub struct Array {
    /// The variable's name in the solution.
    pub name: &'static str,
    /// The column headings. A one-dimensional array has none, and has one entry in each row.
    pub columns: Vec<Index>,
    /// Each row's heading and entries.
    pub rows: Vec<(Index, Vec<Entry>)>,
}

/// One element of an [`Array`].
#[derive(Debug, Default, PartialEq)]
pub struct Entry {
    /// The element's value. It is empty in a gap.
    pub text: String,
    /// Whether the value is neither zero nor false.
    pub is_set: bool,
    /// Whether the current step reads the element.
    pub is_read: bool,
    /// Whether the current step writes the element.
    pub is_written: bool,
}

impl Array {
    /// The maximum number of rows, gaps included.
    const HEIGHT: usize = 12;
    /// The approximate maximum number of characters in a row.
    const WIDTH: usize = 40;

    /// A one-dimensional array. `spots` are the indices that must be shown; there must be at least
    /// one. `entry` is called only for the indices that are shown.
    pub fn list(
        name: &'static str,
        length: usize,
        spots: &[usize],
        entry: impl Fn(usize) -> Entry,
    ) -> Self {
        let rows = excerpt(0..length, spots, Self::HEIGHT).into_iter();
        let rows = rows.map(|row| (row, vec![row.map(&entry).unwrap_or_default()]));
        Self { name, columns: Vec::new(), rows: rows.collect() }
    }

    /// Like [`Self::list`], for two dimensions. The layout assumes that no entry is wider than the
    /// column indices.
    pub fn grid(
        name: &'static str,
        [rows, columns]: [Range<usize>; 2],
        spots: &[[usize; 2]],
        entry: impl Fn([usize; 2]) -> Entry,
    ) -> Self {
        let along = |axis: usize| Vec::from_iter(spots.iter().map(|spot| spot[axis]));
        let digits = (columns.end - 1).max(10).ilog10() as usize + 1;
        let columns = excerpt(columns, &along(1), Self::WIDTH / (digits + 1));
        let at = |row: Index, column: Index| Some(entry([row?, column?]));
        let rows = excerpt(rows, &along(0), Self::HEIGHT).into_iter().map(|row| {
            (row, columns.iter().map(|&column| at(row, column).unwrap_or_default()).collect())
        });
        Self { name, rows: rows.collect(), columns }
    }
}

/// All the indices if they fit in `room`, and otherwise the indices nearest to `spots`, with gaps.
fn excerpt(all: Range<usize>, spots: &[usize], room: usize) -> Vec<Index> {
    if all.len() <= room {
        return all.map(Some).collect();
    }
    let gaps = spots.len() + 1;
    let wanted = room.saturating_sub(gaps).max(spots.len());
    let outwards = (0..room).flat_map(|distance| {
        spots.iter().flat_map(move |spot| [spot.wrapping_sub(distance), spot + distance])
    });
    let mut shown = Vec::new();
    for index in outwards.filter(|index| all.contains(index)) {
        if let (Err(place), true) = (shown.binary_search(&index), shown.len() < wanted) {
            shown.insert(place, index);
        }
    }

    let mut indices = Vec::new();
    let mut next = all.start;
    for index in shown {
        indices.extend((next < index).then_some(None));
        indices.push(Some(index));
        next = index + 1;
    }
    indices.extend((next < all.end).then_some(None));
    indices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::joined;

    #[test]
    fn an_excerpt_keeps_the_spots_and_shows_its_gaps() {
        for (all, spots, room, expected) in [
            (1..6, &[2][..], 5, "1 2 3 4 5"),
            (0..100, &[0], 6, "0 1 2 3 …"),
            (0..100, &[50, 99], 8, "… 49 50 51 … 98 99"),
            (1..100, &[8, 9], 7, "… 7 8 9 10 …"),
            (0..100, &[10, 20, 30], 2, "… 10 … 20 … 30 …"),
        ] {
            let shown = excerpt(all, spots, room).into_iter();
            let shown =
                shown.map(|index| index.map_or("…".to_owned(), |index| index.to_string()));
            assert_eq!(joined(shown, " "), expected);
        }
    }
}
