//! Roughly when each child joins, in a byte a cell.
//!
//! The path is cut into at most 255 periods of whole legs. A cell keeps the number of the one in
//! which its child joins. That settles whether she still waits at any step of another period, and
//! for a step of her own it leaves a 255th of the trail to search.

use std::num::NonZeroU8;
use std::ops::Range;

use super::trail::LEG;
use crate::work::spend;

pub type Period = NonZeroU8;

#[derive(Clone, Debug)]
pub struct JoinPeriods {
    steps_per_period: usize,
    by_cell: Vec<Option<Period>>,
}

impl JoinPeriods {
    /// Nobody has joined yet.
    pub async fn new(cells: usize, steps: usize) -> Self {
        // Touching fresh memory is slow enough to need slices of its own.
        const CELLS_AT_ONCE: usize = 1 << 18;
        let mut by_cell = Vec::with_capacity(cells);
        while by_cell.len() < cells {
            let more = CELLS_AT_ONCE.min(cells - by_cell.len());
            by_cell.extend_from_slice(&vec![None; more]);
            spend(more).await;
        }
        let steps_per_period = steps.div_ceil(Period::MAX.get().into()).next_multiple_of(LEG);
        Self { steps_per_period, by_cell }
    }

    pub fn at_step(&self, step: usize) -> Period {
        Period::MIN.saturating_add((step / self.steps_per_period) as u8)
    }

    /// The last period's steps may go past the end of the walk.
    pub fn steps(&self, period: Period) -> Range<usize> {
        let end = usize::from(period.get()) * self.steps_per_period;
        end - self.steps_per_period..end
    }

    #[inline(always)]
    pub fn of_cell(&self, index: usize) -> Option<Period> {
        self.by_cell[index]
    }

    /// By rules under which a child joins again and again, her first time counts.
    #[inline(always)]
    pub fn note(&mut self, index: usize, period: Period) {
        self.by_cell[index].get_or_insert(period);
    }
}
