//! Learns how a program numbers its steps and cells, from the cases that it gets right.
//!
//! If the trace of one wrong case fits after a shift, the shift may be the program's way of
//! counting, the bug, or chance. A shift that fits most of the right cases is its way of counting.

use super::{Shift, Trace, TracedRun};
use crate::diagnose::Output;
use crate::framework::{AnyDiagnostics, Input, Rules, agreement};

const MAX_CASES: usize = 60;

/// Counts, for each shift, the right cases whose trace it fits.
#[derive(Default)]
pub(crate) struct ShiftVotes {
    cases: usize,
    tallies: Vec<ShiftTally>,
}

struct ShiftTally {
    shift: Shift,
    /// The number of cases in which the shifted trace has a wrong value.
    misfits: usize,
    /// The number of cases in which the shifted trace has values to compare, and all are right.
    fits: usize,
}

impl ShiftVotes {
    pub fn is_full(&self) -> bool {
        self.cases >= MAX_CASES
    }

    /// Adds each traced case of a run to which the program gave the `judged` answer. The trace is
    /// compared with the run by the `followed` rules.
    pub async fn add(
        &mut self,
        puzzle: &dyn AnyDiagnostics,
        trace: &Trace,
        input: &Input,
        output: &Output,
        judged: &Rules,
        followed: &Rules,
    ) {
        if self.tallies.is_empty() {
            let tally = |shift| ShiftTally { shift, misfits: 0, fits: 0 };
            self.tallies = Shift::all(trace.tracing).map(tally).into();
        }
        for case in trace.cases() {
            if self.is_full() {
                return;
            }
            let Some(answer) = output.answer(case) else { return };
            if !answer.eq_ignore_ascii_case(&input.answer_in_slices(case, judged).await) {
                continue;
            }
            self.cases += 1;
            let run = puzzle.reference_run(input, case, followed).await;
            let traced = TracedRun::new(trace, case);
            for ShiftTally { shift, misfits, fits } in &mut self.tallies {
                let found = agreement(&traced.shifted(*shift), &mut *run.referee(false)).await;
                if found.divergence.is_some() || !traced.allows(*shift) {
                    *misfits += 1;
                } else if found.values > 0 {
                    *fits += 1;
                }
            }
        }
    }

    /// The shift with the fewest misfits, if it fits most cases and no other numbering of the steps
    /// does as well. A trace without cells fits either numbering of cells, so the simplest is
    /// taken.
    pub fn winner(&self) -> Option<Shift> {
        let fewest = self.tallies.iter().map(|tally| tally.misfits).min()?;
        let mut leaders = self.tallies.iter().filter(|tally| tally.misfits == fewest);
        let ShiftTally { shift, fits, .. } = *leaders.next()?;
        let is_clear = 2 * fits > self.cases && leaders.all(|it| it.shift.steps == shift.steps);
        is_clear.then_some(shift)
    }
}
