//! Finds who is on a cell at a step. The time depends mainly on the number of cells asked about,
//! and little on the length of the walk.

use std::ops::RangeInclusive;

use std::cmp::Ordering;
use std::ops::Range;

use super::steps::Simulation;
use super::trail::CellRect;
use crate::bits::Bits;
use crate::grid::Cell;

impl Simulation {
    /// The members of the line who stand in a region, tail first: each one's place and cell.
    pub(crate) fn line_in(
        &self,
        region: CellRect,
        step: usize,
    ) -> impl Iterator<Item = (usize, Cell)> {
        let (tail, head) = self.places(step).into_inner();
        self.record.trail.visits(tail..head + 1, region)
    }

    /// Like [`line_in`](Self::line_in) for the members on `places`, but samples about `most` of
    /// them if there are more.
    pub(crate) fn sample_of_line_in(
        &self,
        region: CellRect,
        places: RangeInclusive<usize>,
        most: usize,
    ) -> impl Iterator<Item = (usize, Cell)> {
        let (first, last) = places.into_inner();
        let gap = 1 + (last - first).min(region.cells()) / most;
        self.record.trail.sampled_visits(first..last + 1, region, gap)
    }

    /// A quick test that finds many cells of a long line, and no others. The line covers each cell
    /// whose child joined within the line's places. The test returns roughly that place.
    pub(crate) fn joins_within_line(&self, step: usize) -> impl Fn(Cell) -> Option<usize> {
        let places = self.places(step);
        let periods = &self.record.join_periods;
        move |cell| {
            let steps = periods.steps(periods.of_cell(self.case.city.index(cell))?);
            (places.contains(&steps.start) && places.contains(&steps.end)).then_some(steps.start)
        }
    }

    /// The place in the trail of whoever stands on a cell.
    pub(crate) fn place_on(&self, cell: Cell, step: usize) -> Option<usize> {
        self.line_in(cell.into(), step).next().map(|(place, _)| place)
    }

    /// The move on which the child of a cell joins.
    pub(crate) fn joins_on(&self, cell: Cell) -> Option<usize> {
        let periods = &self.record.join_periods;
        let steps = periods.steps(periods.of_cell(self.case.city.index(cell))?);
        self.joins_in(cell.into(), steps).next().map(|(step, _)| step)
    }

    pub(crate) fn is_waiting(&self, cell: Cell, step: usize) -> bool {
        self.case.has_child(cell)
            && (!self.hooks.child_stops_waiting
                || self.joins_on(cell).is_none_or(|join| join > step))
    }

    /// [`is_waiting`](Self::is_waiting) for the cells of a region, with one search for them all.
    pub(crate) fn waiting_in(&self, region: CellRect, step: usize) -> impl Fn(Cell) -> bool {
        let city = self.case.city;
        let periods = &self.record.join_periods;
        let now = periods.at_step(step);
        let mut joined_lately = Bits::new(city.cells());
        for (_, cell) in self.joins_in(region, periods.steps(now).start..step + 1) {
            joined_lately.set(city.index(cell), true);
        }
        let has_joined = move |index| match periods.of_cell(index).map(|then| then.cmp(&now)) {
            Some(Ordering::Less) => true,
            Some(Ordering::Equal) => joined_lately.contains(index),
            Some(Ordering::Greater) | None => false,
        };
        move |cell| {
            self.case.has_child(cell)
                && !(self.hooks.child_stops_waiting && has_joined(city.index(cell)))
        }
    }

    fn joins_in(
        &self,
        region: CellRect,
        steps: Range<usize>,
    ) -> impl Iterator<Item = (usize, Cell)> {
        let walked = steps.start..steps.end.min(self.last_move() + 1);
        let visits = self.record.trail.visits(walked, region);
        visits.filter(|&(step, _)| self.record.joins.contains(step))
    }
}
