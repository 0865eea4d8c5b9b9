//! Check my output and Find my bug, and the jumps from their findings to the stage.

use super::{App, Review};
use crate::check::{Diagnosis, Finding, Hunt};
use crate::puzzle::{AnyPuzzle, Input, Rules};

#[derive(Default)]
pub struct Reviewer {
    pub printed: String,
    pub diagnosis: Option<Diagnosis>,
    pub hunt: Option<Hunt>,
    /// Why the last output pasted into the hunt was not taken.
    pub refusal: String,
}

impl Reviewer {
    pub(super) fn diagnose(&mut self, puzzle: &dyn AnyPuzzle, input: &Input, judged: &Rules) {
        self.diagnosis = (!self.printed.trim().is_empty())
            .then(|| Diagnosis::new(puzzle, input, judged, &self.printed));
    }
}

impl App {
    pub(super) fn review(&mut self, review: Review) {
        let desk = self.desk_mut();
        let judged = desk.judged();
        match review {
            Review::Output(printed) => {
                desk.reviewer.printed = printed;
                desk.reviewer.diagnose(desk.puzzle, &desk.input, &judged);
            }
            Review::ShowDivergence(case, rules) => self.show(case, rules, None),
            Review::ShowStep { case, step } => self.show(case, judged, Some(step)),
            Review::ShowExample(rule) => {
                (desk.rules, desk.versus) = Default::default();
                self.load(rule.example.into());
                self.show(0, Rules::default().with(rule), None);
            }
            Review::StartHunt => {
                (desk.reviewer.hunt, desk.reviewer.refusal) =
                    (Some(Hunt::new(desk.puzzle, &judged)), String::new())
            }
            Review::AnswerHunt(printed) => {
                let hunt = desk.reviewer.hunt.as_mut().filter(|hunt| hunt.finding.is_none());
                desk.reviewer.refusal =
                    hunt.and_then(|hunt| hunt.answer(&printed).err()).unwrap_or_default();
            }
            Review::OpenFinding => self.open_finding(),
        }
    }

    fn open_finding(&mut self) {
        let Some(hunt) = self.desk_mut().reviewer.hunt.take() else { return };
        self.desk_mut().reviewer.printed = hunt.printed;
        self.load(hunt.input.print().into());
        let diagnosis = self.desk().reviewer.diagnosis.as_ref();
        if let Some((case, step)) = diagnosis
            .and_then(|diagnosis| diagnosis.fault.as_ref())
            .map(|fault| (fault.case, fault.objection.step))
        {
            match hunt.finding {
                Some(Finding::Named(suspect)) => self.show(case, suspect.rules, None),
                _ => self.show(case, hunt.judged, Some(step)),
            }
        }
    }

    /// Shows a case by some rules at a step, or else where they leave the right ones.
    fn show(&mut self, case: usize, rules: Rules, step: Option<usize>) {
        let desk = self.desk_mut();
        let judged = desk.judged();
        (desk.case, desk.is_new, desk.versus) =
            (case, true, (judged != rules.readings()).then_some(judged));
        desk.rules = rules;
        desk.simulate();
        let divergence = desk
            .stage
            .runs()
            .comparison
            .as_ref()
            .and_then(|comparison| comparison.divergence.as_ref());
        desk.requested_step = step.or(divergence.map(|divergence| divergence.step)).unwrap_or(0);
        self.switch_to(self.active);
    }
}
