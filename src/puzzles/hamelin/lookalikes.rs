//! Bugs that have no rule, and that often answer as a known mistake does: a line of another length,
//! other turns, and another end to the walk.

use std::collections::VecDeque;

use super::city::{Case, FIRST_HEADING, quarter_turns};
use super::trail::moved;
use crate::grid::{Cell, Direction};

/// The time taken is quadratic in the path.
const MOST_MOVES: usize = 500;
const MOST_CELLS: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    StartsLonger,
    GrowsTwice,
    GrowsLate,
    Mirrored,
    MirroredFacingUp,
    FacesDown,
    FacesLeft,
    ErasesChildOnStart,
    TailYieldsOnlyToShortLine,
    CountsLineWithoutCollision,
}

pub fn answers(case: &Case) -> Vec<usize> {
    use Slip::*;
    const SLIPS: [Slip; 10] = [
        StartsLonger,
        GrowsTwice,
        GrowsLate,
        Mirrored,
        MirroredFacingUp,
        FacesDown,
        FacesLeft,
        ErasesChildOnStart,
        TailYieldsOnlyToShortLine,
        CountsLineWithoutCollision,
    ];
    let is_small = case.path.len() <= MOST_MOVES && case.city.cells() <= MOST_CELLS;
    SLIPS.into_iter().filter(|_| is_small).map(|slip| walk(case, slip)).collect()
}

fn walk(case: &Case, slip: Slip) -> usize {
    let (city, mut children) = (case.city, case.children.clone());
    if slip == Slip::ErasesChildOnStart {
        children.set(city.index(case.start), false);
    }
    let mut heading = match slip {
        Slip::MirroredFacingUp => Direction::Up,
        Slip::FacesDown => Direction::Down,
        Slip::FacesLeft => Direction::Left,
        _ => FIRST_HEADING,
    };
    let mut head = case.start;
    let mut line = VecDeque::from([head]);
    // The moves for which the tail has yet to stay.
    let mut owed = usize::from(slip == Slip::StartsLonger);
    for &letter in case.path.iter() {
        let is_mirrored = matches!(slip, Slip::Mirrored | Slip::MirroredFacingUp);
        let quarters = quarter_turns(letter);
        heading = heading.turned(if is_mirrored { quarters.wrapping_neg() } else { quarters });
        let (down, right) = heading.delta();
        head = Cell::new(moved(head.row, down, city.rows), moved(head.column, right, city.columns));
        let tail_yields = owed == 0 && (slip != Slip::TailYieldsOnlyToShortLine || line.len() <= 2);
        let met = line.iter().position(|&cell| cell == head);
        if let Some(place) = met.filter(|&place| place > 0 || !tail_yields) {
            return line.len() - 1 - place;
        }
        let joins = met.is_none() && children.contains(city.index(head));
        let stays = owed > 0 || joins && slip != Slip::GrowsLate;
        if joins {
            children.set(city.index(head), false);
            owed += if slip == Slip::GrowsTwice { 2 } else { 1 };
        }
        if stays {
            owed -= 1;
        } else {
            line.pop_front();
        }
        line.push_back(head);
    }
    if slip == Slip::CountsLineWithoutCollision { line.len() - 1 } else { 0 }
}
