//! Records roughly when each child joins, in one byte per cell.
//!
//! The path is cut into at most 255 periods of whole legs. A cell keeps the number of the one in
//! which its child joins. That settles whether the child still waits at any step of another period,
//! and for a step of the same period it leaves a 255th of the trail to search.

use std::num::NonZeroU8;
use std::ops::Range;

use super::trail::LEG;
use crate::work::spend;

pub type Period = NonZeroU8;

/// For each cell, the period in which its child joins.
#[derive(Clone, Debug)]
pub struct JoinPeriods {
    steps_per_period: usize,
    by_cell: Vec<Option<Period>>,
}

impl JoinPeriods {
    /// A table in which no child has joined yet.
    pub async fn new(cells: usize, steps: usize) -> Self {
        // Touching fresh memory is slow, so the table is filled in slices with pauses between them.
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

    /// The steps of a period. Those of the last period may go past the end of the walk.
    pub fn steps(&self, period: Period) -> Range<usize> {
        let end = usize::from(period.get()) * self.steps_per_period;
        end - self.steps_per_period..end
    }

    #[inline(always)]
    pub fn of_cell(&self, index: usize) -> Option<Period> {
        self.by_cell[index]
    }

    /// Records a join. If the rules let a cell's child join repeatedly, the first time counts.
    #[inline(always)]
    pub fn note(&mut self, index: usize, period: Period) {
        self.by_cell[index].get_or_insert(period);
    }
}
