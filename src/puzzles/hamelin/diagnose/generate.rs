//! Generates random cases that cover the edge cases, and smaller versions of a case.
//!
//! A uniform path soon collides or never does. These are built from long straights, which wrap,
//! and from closed laps, which bring Donovan back to his tail and to cells he has cleared.

use std::ops::Range;

use fastrand::Rng;

use crate::bits::Bits;
use crate::grid::Cell;
use crate::puzzles::halving;
use crate::puzzles::hamelin::model::city::{Case, City};
use crate::puzzles::hamelin::model::mistakes::Hooks;
use crate::puzzles::hamelin::model::record::Record;
use crate::puzzles::hamelin::model::resize::rebuilt;
use crate::work::finish;

/// A city of at most `size` rows and exactly `size` columns, or the other way round.
pub fn case(rng: &mut Rng, size: u32) -> Case {
    let other =
        if rng.u32(0..8) == 0 { rng.u32(1..=size) } else { rng.u32(size.div_ceil(2)..=size) };
    let city = if rng.bool() {
        City { rows: size, columns: other }
    } else {
        City { rows: other, columns: size }
    };
    let percent = [15, 30, 50, 80][rng.u32(0..4) as usize];
    let mut children = Bits::new(city.cells());
    for index in 0..city.cells() {
        children.set(index, rng.u32(0..100) < percent);
    }
    let mut path = Vec::new();
    for _ in 0..rng.u32(2..=4 + size / 2) {
        path.extend(stretch(rng, size));
    }
    let start = Cell::new(rng.u32(0..city.rows), rng.u32(0..city.columns));
    Case { start, path: path.into(), city, children }
}

/// A walk that by `hooks` collides no earlier than its last stretch, so that its answer depends on
/// much that happens on the way.
pub fn challenge(rng: &mut Rng, hooks: Hooks) -> Case {
    let size = rng.u32(2..=9);
    let mut case = case(rng, size);
    // The start is the only cell on which a child can wait under the line.
    case.children.set(case.city.index(case.start), rng.u32(0..4) > 0);
    let mut safe_path = Vec::new();
    for _ in 0..rng.u32(1..=16) {
        case.path = [safe_path.as_slice(), &stretch(rng, size)].concat().into();
        if finish(Record::new(&case, hooks)).struck.is_none() {
            safe_path = case.path.to_vec();
        }
    }
    case
}

fn stretch(rng: &mut Rng, size: u32) -> Vec<u8> {
    let turn = if rng.bool() { b'L' } else { b'R' };
    let leg = |first: u8, length: u32| [vec![first], vec![b'S'; length as usize - 1]].concat();
    match rng.u32(0..4) {
        0 => leg(b'S', rng.u32(1..=size + 1)),
        1 => leg(turn, rng.u32(1..=size)),
        _ => {
            let sides = [leg(turn, rng.u32(1..=2)), leg(turn, rng.u32(1..=3))];
            sides.concat().repeat(rng.u32(2..=4) as usize)
        }
    }
}

/// Simpler versions of a case: shorter paths, then smaller cities, then fewer children.
pub fn simplify(case: &Case) -> impl Iterator<Item = Case> {
    let city = case.city;
    let shorter = gaps(case.path.len() as u32).flat_map(move |gap| {
        let path = [&case.path[..gap.start as usize], &case.path[gap.end as usize..]].concat();
        let without = Case { path: path.into(), ..case.clone() };
        // Straight first moves can be dropped without moving the rest of the walk, if the start
        // moves.
        let start = Cell { column: (case.start.column + gap.end) % city.columns, ..case.start };
        (gap.start == 0).then(|| Case { start, ..without.clone() }).into_iter().chain([without])
    });
    let fewer_rows = cuts(city.rows).map(move |gap| {
        let smaller = City { rows: city.rows - gap.len() as u32, ..city };
        rebuilt(case, smaller, |cell| Some(Cell { row: closed_up(cell.row, &gap)?, ..cell }))
    });
    let fewer_columns = cuts(city.columns).map(move |gap| {
        let smaller = City { columns: city.columns - gap.len() as u32, ..city };
        rebuilt(case, smaller, |cell| Some(Cell { column: closed_up(cell.column, &gap)?, ..cell }))
    });
    let children = Vec::from_iter(case.children.iter());
    let count = children.len() as u32;
    let fewer_children = halving::pieces(count, count).map(move |piece| {
        let mut case = case.clone();
        piece.for_each(|index| case.children.set(children[index as usize], false));
        case
    });
    shorter.chain(fewer_rows).chain(fewer_columns).chain(fewer_children)
}

/// Pieces to cut out of `0..length`: its halves, then its quarters and so on, each from the end.
fn gaps(length: u32) -> impl Iterator<Item = Range<u32>> {
    halving::pieces(length, length / 2).map(move |piece| length - piece.end..length - piece.start)
}

/// The rows or columns to cut out, leaving at least two. In a city one cell thick Donovan steps
/// onto himself, and an ordinary bug would look like an edge case.
fn cuts(side: u32) -> impl Iterator<Item = Range<u32>> {
    gaps(side).filter(move |gap| side - gap.len() as u32 >= 2)
}

fn closed_up(line: u32, gap: &Range<u32>) -> Option<u32> {
    (!gap.contains(&line)).then(|| if line < gap.start { line } else { line - gap.len() as u32 })
}
