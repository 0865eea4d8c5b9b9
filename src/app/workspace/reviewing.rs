//! What Check my output and Find my bug do to a workspace.

use super::{Arrival, Screen, Workspace};
use crate::app::document::Origin;
use crate::app::selection::Selection;
use crate::app::{Look, Review};
use crate::check::Hunt;
use crate::input::check_size_of;
use crate::puzzle::Rules;

impl Workspace {
    pub(in crate::app) fn review(&mut self, review: Review, screen: Screen) {
        let (judged, shelf) = (self.selection.judged(), &mut self.shelf);
        match review {
            Review::Output(printed) => {
                self.reviewer.set_output(self.document.text(), printed.into(), shelf)
            }
            Review::ReuseOutput => {
                if let Some(output) = self.reviewer.earlier_output().cloned() {
                    self.reviewer.set_output(self.document.text(), output, shelf);
                }
            }
            Review::TooLarge(bytes) => {
                let why = check_size_of("the output", bytes)
                    .err()
                    .map(|error| format!("Not taken: {}.", error.cause));
                self.reviewer.refuse_output(why.unwrap_or_default());
            }
            Review::ShowDivergence(case, rules) => {
                self.present(
                    Selection::comparing(case, rules, judged),
                    Arrival::Divergence,
                    screen,
                );
            }
            Review::ShowStep { case, step } => {
                self.present(Selection::new(case, judged, None), Arrival::Step(step), screen)
            }
            Review::ShowExample(rule) => {
                self.load(rule.example.into(), Origin::Example);
                self.present(
                    Selection::new(0, Rules::default().with(rule), None),
                    Arrival::Divergence,
                    screen,
                );
            }
            Review::StartHunt => self.reviewer.start_hunt(Some(judged), shelf),
            Review::EndHunt => self.reviewer.start_hunt(None, shelf),
            Review::DraftAnswer(printed) => self.reviewer.draft_answer(printed, shelf),
            Review::SendAnswer => self.reviewer.send_answer(shelf),
            Review::OpenFinding => self.open_finding(screen),
        }
    }

    /// Selects something to be looked at, which no tool may then hide.
    fn present(&mut self, selection: Selection, arrival: Arrival, screen: Screen) {
        self.leave_interlude(screen);
        self.stage.look(Look::Fit, self.shot(screen));
        self.select(selection, arrival);
    }

    fn open_finding(&mut self, screen: Screen) {
        let (Some(Hunt::Found(finding)), Some(log)) = (self.reviewer.hunt(), self.reviewer.log())
        else {
            return;
        };
        let (finding, judged) = (finding.clone(), log.judged.clone());
        self.load(finding.round.input.into(), Origin::Example);
        self.reviewer.set_output(
            self.document.text(),
            finding.round.printed.into(),
            &mut self.shelf,
        );
        let (rules, arrival) = match finding.suspect {
            Some(suspect) => (suspect.rules, Arrival::Divergence),
            None => (judged.clone(), Arrival::Step(finding.step)),
        };
        self.present(Selection::comparing(finding.case, rules, judged), arrival, screen);
    }
}
