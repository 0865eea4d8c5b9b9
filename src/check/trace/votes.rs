//! Learning how a program counts from the cases that it gets right.
//!
//! In one wrong case, a trace that fits after a shift may be a habit, the bug, or chance. A shift
//! that fits most of the right cases is a habit.

use super::{Shift, Trace, TracedRun};
use crate::check::Output;
use crate::puzzle::{Input, Rules, agreement};

const MAX_CASES: usize = 60;

#[derive(Default)]
pub(crate) struct ShiftVotes {
    cases: usize,
    /// Each shift, with the number of cases whose whole trace it makes right.
    fits: Vec<(Shift, usize)>,
}

impl ShiftVotes {
    pub fn is_full(&self) -> bool {
        self.cases >= MAX_CASES
    }

    /// Adds each traced case of a run to which the program gave the `judged` answer. The trace is
    /// compared with the run by the `followed` rules.
    pub async fn add(
        &mut self,
        trace: &Trace,
        input: &Input,
        output: &Output,
        judged: &Rules,
        followed: &Rules,
    ) {
        if self.fits.is_empty() {
            self.fits = Shift::all(trace.tracing).map(|shift| (shift, 0)).into();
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
            let run = input.run_in_slices(case, followed).await;
            let traced = TracedRun::new(trace, case);
            for (shift, count) in self.fits.iter_mut().filter(|(shift, _)| traced.allows(*shift)) {
                let found = agreement(&traced.shifted(*shift), &mut *run.referee(false)).await;
                *count += usize::from(found.parting.is_none() && found.values > 0);
            }
        }
    }

    /// The shift that fits most cases, unless one that numbers the steps otherwise fits as many.
    /// A trace without cells fits every shift of the cells, so then the plainest is taken.
    pub fn winner(&self) -> Option<Shift> {
        let most = self.fits.iter().map(|&(_, count)| count).max()?;
        let mut leaders = self.fits.iter().filter(|&&(_, count)| count == most);
        let (winner, _) = *leaders.next()?;
        let is_clear =
            2 * most > self.cases && leaders.all(|(other, _)| other.steps == winner.steps);
        is_clear.then_some(winner)
    }
}
