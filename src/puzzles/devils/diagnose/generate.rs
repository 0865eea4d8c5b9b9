//! Generates random cases that cover the edge cases, and smaller versions of a case.
//!
//! On a uniform board the ogre rarely meets the lane, and Xill ends half of all walks before
//! anything else can happen. So most cases put one devil in the angel's way and disarm Xill.

use fastrand::Rng;

use super::contest::CONTEST;
use crate::grid::Cell;
use crate::puzzles::devils::model::board::{Case, is_dark, nearest_start, resized, starts_on_line};
use crate::puzzles::halving;

/// A file of cases. The first has the given size, and the others are no larger.
pub fn file(rng: &mut Rng, size: u32) -> Vec<Case> {
    let sizes: Vec<_> = (1..rng.u32(1..=CONTEST.max_cases as u32))
        .map(|_| rng.u32(*CONTEST.sizes.start()..=size))
        .collect();
    std::iter::once(size).chain(sizes).map(|size| case(rng, size)).collect()
}

pub fn case(rng: &mut Rng, size: u32) -> Case {
    let angel = starts_on_line(size, rng.u32(2..size))[rng.u32(0..4) as usize];
    let mut anywhere = || Cell::new(rng.u32(1..=size), rng.u32(1..=size));
    let mut case = Case::new(size, [angel, anywhere(), anywhere(), anywhere()]);
    let second = match rng.u32(0..4) {
        0 => size,
        1 => (rng.u32(0..=size / 4) * 4 + 2).min(size),
        _ => rng.u32(1..=size),
    };
    let spot = case.angel_at(second);
    match rng.u32(0..8) {
        0 => case.ogre = spot,
        1 => case.ogre = near(rng, size, spot, 1),
        2 => case.xill.row = second,
        3 => case.zahhak = near(rng, size, spot, 2),
        4 => case.zahhak = near(rng, size, Cell::new(size, spot.column), 2),
        5 => case.zahhak = near(rng, size, Cell::new(spot.row, size), 2),
        6 => {
            // Zahhak reaches the angel's cell within one move of when she does.
            let moves = second - 1 + rng.u32(0..=1);
            let back = |line: u32, steps: u32| line.saturating_sub(steps).max(1);
            case.zahhak =
                Cell::new(back(spot.row, moves.div_ceil(2)), back(spot.column, moves / 2));
        }
        _ => {}
    }
    if rng.u32(0..4) > 0 && is_dark(case.angel_at(case.xill.row)) == is_dark(case.xill) {
        case.xill.column = if case.xill.column == 1 { 2 } else { case.xill.column - 1 };
    }
    case
}

/// A case that is long enough for several of the ogre's cycles.
pub fn challenge(rng: &mut Rng) -> Case {
    let size = rng.u32(5..=18);
    case(rng, size)
}

fn near(rng: &mut Rng, size: u32, cell: Cell, reach: u32) -> Cell {
    let mut around =
        |line: u32| rng.u32(line.saturating_sub(reach).max(1)..=(line + reach).min(size));
    Cell::new(around(cell.row), around(cell.column))
}

/// Simpler versions of a case: smaller boards, cut from either end of each axis, and then each
/// devil nearer to (1, 1).
pub fn simplify(case: Case) -> impl Iterator<Item = Case> {
    let spare = case.size.saturating_sub(*CONTEST.sizes.start());
    // Cuts of 4 and 2 keep the ogre's phase and the colours.
    let cuts = halving::sizes(spare).take_while(|&cut| cut > 4).chain([4, 2, 1]);
    let smaller = cuts.filter(move |&cut| cut <= spare).flat_map(move |cut| {
        let shifts = [(cut, 0), (0, cut), (cut, cut)]
            .map(|(rows, columns)| shifted(case, cut, rows, columns));
        std::iter::once(resized(case, case.size - cut)).chain(shifts)
    });
    let tidier = (1..4).flat_map(move |devil| {
        let Cell { row, column } = case.pieces()[devil];
        let cells = [
            (1, 1),
            (1, 2),
            (row, 1),
            (row, 2),
            (row.div_ceil(2), column),
            (row, column.div_ceil(2)),
        ];
        cells.into_iter().filter(move |&cell| cell < (row, column)).map(move |(row, column)| {
            let mut pieces = case.pieces();
            pieces[devil] = Cell::new(row, column);
            Case::new(case.size, pieces)
        })
    });
    smaller.chain(tidier)
}

/// A board `cut` smaller, without its first `rows` rows and `columns` columns.
fn shifted(case: Case, cut: u32, rows: u32, columns: u32) -> Case {
    let size = case.size - cut;
    let moved = |line: u32, by: u32| line.saturating_sub(by).clamp(1, size);
    let case = Case::new(
        size,
        case.pieces().map(|cell| Cell::new(moved(cell.row, rows), moved(cell.column, columns))),
    );
    Case { angel: nearest_start(size, case.angel), ..case }
}
