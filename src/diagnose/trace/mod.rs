//! Reads a program's trace, in lines of the form `@NAME STEP VALUES…`, and finds where it first
//! differs from the right run. Each puzzle declares its lines in [`Contest::tracing`].
//!
//! [`Contest::tracing`]: crate::framework::Contest::tracing

mod comparison;
mod reading;
mod shift;
mod traced_run;
mod votes;

pub use comparison::{Comparison, TraceDivergence};
pub use reading::Trace;
pub use traced_run::TracedRun;
pub(crate) use votes::ShiftVotes;

use self::comparison::fitting_shift;
pub(crate) use self::shift::Shift;
use super::Output;
pub use super::judge::output::is_trace_line;
use crate::framework::{AnyDiagnostics, Input, Rules};
use crate::input::is_line_end;
use crate::words::grouped;

/// The `@` lines of what a program wrote to standard error, and its other lines.
pub fn split(stderr: &str) -> (String, String) {
    stderr.split_inclusive(is_line_end).partition(|line| is_trace_line(line))
}

/// Whether a program that follows the `suspected` rules cannot have printed the trace.
pub(super) async fn rules_out(
    puzzle: &dyn AnyDiagnostics,
    trace: &Trace,
    input: &Input,
    judged: &Rules,
    suspected: &Rules,
) -> bool {
    for case in trace.cases() {
        let run = puzzle.reference_run(input, case, suspected).await;
        let Some(shift) = fitting_shift(trace, case, &*run).await else { return true };
        // If the trace is right as it is printed, a shift that makes it fit other rules is chance.
        if shift != Shift::NONE {
            let right = puzzle.reference_run(input, case, judged).await;
            if fitting_shift(trace, case, &*right).await == Some(Shift::NONE) {
                return true;
            }
        }
    }
    false
}

/// A parsed trace, and how it compares with the right run.
pub struct Review {
    pub trace: Trace,
    /// The comparison of the most informative case, if any case has a trace. A divergence is
    /// preferred to an agreement, and then a wrong answer to a right one.
    pub comparison: Option<Comparison>,
}

impl Review {
    /// `text` holds the `@` lines, among any others, and `output` the same run's answers.
    pub async fn new(
        puzzle: &dyn AnyDiagnostics,
        input: &Input,
        judged: &Rules,
        output: &Output,
        text: &str,
    ) -> Self {
        let mut trace = Trace::read(text, &puzzle.contest().tracing, input.case_count()).await;
        let has_several_cases = trace.cases().nth(1).is_some();
        if trace.shift.is_none() && has_several_cases && !output.fits(input, judged).await {
            let mut votes = ShiftVotes::default();
            votes.add(puzzle, &trace, input, output, judged, judged).await;
            trace.shift = votes.winner();
        }
        let rank = |is_right: Option<bool>, diverges: bool| (diverges, is_right == Some(false));
        let mut best: Option<(_, Comparison)> = None;
        for case in trace.cases() {
            let right = puzzle.reference_run(input, case, judged).await;
            let is_right = output.answer(case).map(|its| its.eq_ignore_ascii_case(&right.answer()));
            let comparison = Comparison::new(&trace, case, &*right, is_right).await;
            let rank = rank(is_right, comparison.divergence.is_some());
            if best.as_ref().is_none_or(|(best, _)| rank > *best) {
                best = Some((rank, comparison));
            }
        }
        let mut comparison = best.map(|(_, comparison)| comparison);
        if let Some(comparison) = comparison.as_mut().filter(|_| input.case_count() > 1) {
            comparison.title.insert_str(0, &format!("Case {}: ", grouped(comparison.case + 1)));
        }
        Self { trace, comparison }
    }

    pub fn divergence(&self) -> Option<TraceDivergence> {
        self.comparison.as_ref()?.divergence
    }
}
