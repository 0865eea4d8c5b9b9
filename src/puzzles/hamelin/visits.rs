//! The trail sorted by cell, so that a picture can ask about the cells on screen instead of
//! going through a line that may be millions long.

use std::ops::RangeInclusive;

use super::steps::Simulation;
use crate::grid::Cell;

#[derive(Clone, Debug)]
pub struct Visits {
    /// Cell `i` owns `steps[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    steps: Vec<u32>,
}

impl Visits {
    /// A counting sort of the cell that each step enters.
    pub fn new(
        cells: usize,
        entered: impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone,
    ) -> Self {
        let (mut starts, mut steps) = (vec![0; cells + 1], vec![0; entered.len()]);
        for cell in entered.clone() {
            starts[cell] += 1;
        }
        for cell in 0..cells {
            starts[cell + 1] += starts[cell];
        }
        for (step, cell) in entered.enumerate().rev() {
            starts[cell] -= 1;
            steps[starts[cell] as usize] = step as u32;
        }
        Self { starts, steps }
    }

    pub fn of(&self, cell: usize) -> &[u32] {
        &self.steps[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

impl Simulation {
    /// The place in the trail of whoever stands on a cell, while the line covers `places`.
    pub(super) fn place_on(&self, cell: Cell, places: &RangeInclusive<usize>) -> Option<usize> {
        let visits = self.visits(cell);
        let past = &visits[..visits.partition_point(|&step| step as usize <= *places.end())];
        past.last().map(|&step| step as usize).filter(|place| places.contains(place))
    }

    /// The move on which the child of a cell joins.
    pub(super) fn joins_on(&self, cell: Cell) -> Option<usize> {
        if cell == self.case.start {
            return self.start_join;
        }
        self.visits(cell)
            .first()
            .map(|&step| step as usize)
            .filter(|&step| self.joins.contains(step))
    }

    pub(super) fn is_waiting(&self, cell: Cell, step: usize) -> bool {
        self.case.has_child(cell)
            && (!self.hooks.child_stops_waiting
                || self.joins_on(cell).is_none_or(|join| join > step))
    }
}
