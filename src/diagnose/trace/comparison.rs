//! Compares one case's trace with the right run.

use serde::Serialize;

use super::{Shift, Trace, TracedRun};
use crate::framework::{Agreement, FirstMismatch, Observed, Reference, agreement};
use crate::words::{counted, sentences};

/// The earliest wrong observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TraceDivergence {
    /// From 1.
    pub case: usize,
    pub name: &'static str,
    /// As the puzzle counts a trace's steps: a second, a move, or a number of routes.
    pub step: usize,
}

/// The result of comparing one case's trace with the right run, as data and in words.
pub struct Comparison {
    /// From 0.
    pub case: usize,
    /// The trace, with the shift under which it was compared.
    pub run: TracedRun,
    pub divergence: Option<TraceDivergence>,
    /// The step of the right run to look at, if the trace points at one.
    pub step: Option<usize>,
    /// Such as "Your trace leaves the right run in second 4."
    pub title: String,
    /// Such as "You have Zahhak on (7, 4). He should be on (6, 4).", followed by any remarks.
    pub text: String,
}

impl Comparison {
    /// `is_right` is whether the program's answer to the case is right, or `None` if it gave none.
    pub async fn new(
        trace: &Trace,
        case: usize,
        right: &dyn Reference,
        is_right: Option<bool>,
    ) -> Self {
        let is_wrong = is_right == Some(false);
        let run = TracedRun::new(trace, case).shifted(trace.shift.unwrap_or(Shift::NONE));
        let mut fit = Fit::new(run, right, is_wrong).await;
        let mut remarks = Vec::new();
        if trace.shift.is_none()
            && let Some(better) = fit.under_better_shift(right, is_wrong).await
            && let Some(shift_description) = better.run.shift_description()
        {
            if is_wrong && better.agreement.divergence.is_none() {
                remarks.push(format!(
                    "Suspect the counting first: all of your trace fits if it {shift_description}."
                ));
            } else {
                fit = better;
            }
        }
        if let Some(shift_description) = fit.run.shift_description() {
            remarks.push(format!("Your trace {shift_description}; that is allowed for."));
        }

        let Fit { run, agreement } = fit;
        let mut divergence = None;
        let mut step = None;
        let (title, text) = match agreement.divergence {
            Some(FirstMismatch { step: traced, names, objections }) => {
                divergence = Some(TraceDivergence { case: case + 1, name: names[0], step: traced });
                step = Some(traced);
                if is_right == Some(true) {
                    remarks.push("Your answer is right all the same, so check too where that line is printed.".to_owned());
                }
                (
                    format!("Your trace leaves the right run {}.", trace.tracing.at(traced)),
                    objections.join(" "),
                )
            }
            None if agreement.values == 0 => {
                ("Nothing in your trace can be compared.".to_owned(), String::new())
            }
            None => {
                let checked =
                    format!("{} checked, none wrong.", counted(agreement.values, "value"));
                match right.check_end(&run, is_right) {
                    Some(mismatch) => {
                        step = Some(mismatch.step);
                        (
                            mismatch.title,
                            if mismatch.text.is_empty() { checked } else { mismatch.text },
                        )
                    }
                    None => ("Your trace agrees with the right run.".to_owned(), checked),
                }
            }
        };
        remarks.insert(0, text);
        let step = step.map(|traced| right.step_for(traced));
        Self {
            case,
            run,
            divergence,
            step,
            title,
            text: sentences(remarks.iter().map(String::as_str)),
        }
    }
}

/// The shift under which a case's whole trace fits `run`, if there is one.
pub(super) async fn fitting_shift(
    trace: &Trace,
    case: usize,
    run: &dyn Reference,
) -> Option<Shift> {
    let as_printed = Fit::new(TracedRun::new(trace, case), run, false).await;
    let fit = as_printed.under_better_shift(run, false).await.unwrap_or(as_printed);
    fit.agreement.divergence.is_none().then_some(fit.run.shift)
}

/// A trace under one shift, and how far it then agrees with the right run.
struct Fit {
    run: TracedRun,
    agreement: Agreement,
}

impl Fit {
    async fn new(run: TracedRun, right: &dyn Reference, is_wrong: bool) -> Self {
        let overruns = is_wrong && run.last_step() > right.horizon();
        Self { agreement: agreement(&run, &mut *right.referee(overruns)).await, run }
    }

    /// Of the other shifts that correct the first wrong step, the one that stays right the longest.
    async fn under_better_shift(&self, right: &dyn Reference, is_wrong: bool) -> Option<Self> {
        let divergence = self.agreement.divergence.as_ref()?;
        let mut best: Option<Self> = None;
        for run in self.run.with_other_shifts() {
            let fit = Self::new(run, right, is_wrong).await;
            // A flag or a count often fits a neighbouring step by chance. So it must fit further
            // steps too, and the whole trace unless a step 0 shows how the program counts.
            let has_many_values = self.run.has_many_values(divergence.names[0]);
            let fits_all = fit.agreement.divergence.is_none();
            let starts_at_zero = fit.run.shift.steps == 1 && self.run.next_step(0) == Some(0);
            if !(has_many_values || fits_all || starts_at_zero) {
                continue;
            }
            // Reading the program's step 1 as the initial state gains a step for free if the two
            // are alike, so that shift must fit one step more.
            let uses_set_up = fit.run.shift.steps == -1 && self.run.next_step(0) <= Some(1);
            let needs_more =
                !has_many_values && (is_wrong || !fits_all) || uses_set_up && !fits_all;
            let reach = fit.agreement.until.map(|until| until as isize - fit.run.shift.steps);
            if reach >= Some(divergence.step as isize + isize::from(needs_more))
                && best.as_ref().is_none_or(|best| fit.first_wrong() > best.first_wrong())
            {
                best = Some(fit);
            }
        }
        best
    }

    /// The first wrong step, in the program's own numbering.
    fn first_wrong(&self) -> isize {
        let divergence = self.agreement.divergence.as_ref();
        divergence.map_or(isize::MAX, |divergence| divergence.step as isize - self.run.shift.steps)
    }
}
