//! The user's program's run of the case on the stage, compared with the reference run.

use std::rc::Rc;

use super::findings::Findings;
use crate::app::analysis::Runs;
use crate::diagnose::Diagnosis;
use crate::diagnose::trace::Comparison;
use crate::framework::{AnyDiagnostics, Ghost, Owner, Run};
use crate::words::shortened;

pub struct Attempt {
    /// The program's trace, which may be empty, compared with the reference run.
    pub comparison: Comparison,
    /// The program's answer if it is wrong, shortened to fit in a label.
    pub wrong_answer: Option<String>,
}

impl Attempt {
    /// Returns `None` if there is nothing to show: no trace, and no wrong answer.
    pub(crate) async fn new(findings: Rc<Findings>, runs: Rc<Runs>) -> Option<Rc<Self>> {
        Self::of(&findings.0, runs.selection.case(), &runs).await
    }

    /// Like `new`, where `printed` is the program's output for the selected case alone.
    pub(crate) async fn of_case_alone(
        puzzle: &dyn AnyDiagnostics,
        printed: String,
        runs: Rc<Runs>,
    ) -> Option<Rc<Self>> {
        let input = runs.source.input.only(runs.selection.case());
        let diagnosis = Diagnosis::new(puzzle, &input, &runs.selection.judged(), &printed).await;
        Self::of(&diagnosis, 0, &runs).await
    }

    async fn of(diagnosis: &Diagnosis, case: usize, runs: &Runs) -> Option<Rc<Self>> {
        let answer = diagnosis.output.answer(case);
        let is_right = answer.as_ref().map(|its| its.eq_ignore_ascii_case(&runs.run.answer()));
        let comparison =
            Comparison::new(&diagnosis.trace.trace, case, runs.base_for_attempt()?, is_right).await;
        let wrong_answer =
            answer.filter(|_| is_right == Some(false)).map(|answer| shortened(&answer));
        let is_worth_showing = wrong_answer.is_some() || !comparison.run.is_empty();
        is_worth_showing.then(|| Rc::new(Self { comparison, wrong_answer }))
    }

    /// The step of `run` that the comparison points at.
    pub fn reported_step(&self, run: &dyn Run) -> Option<usize> {
        self.comparison.step.map(|step| run.counterpart(step))
    }

    /// The ghost to draw over `run`.
    pub fn ghost(&self, run: &dyn Run) -> Ghost<'_> {
        let answer = self.wrong_answer.as_deref();
        let divergence = self.comparison.divergence.map(|divergence| divergence.step);
        let owner = Owner::User { is_wrong: answer.is_some() || divergence.is_some() };
        Ghost {
            owner,
            run: &self.comparison.run,
            answer,
            divergence,
            reported_step: self.reported_step(run),
        }
    }
}
