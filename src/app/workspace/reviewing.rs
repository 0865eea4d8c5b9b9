//! The workspace's handling of Check my output and Find my bug.

use super::{Screen, Workspace};
use crate::app::analysis::selection::Selection;
use crate::app::document::Origin;
use crate::app::document::text::Text;
use crate::app::navigation::Destination;
use crate::app::persist::HistoryAction;
use crate::app::persist::hunt_log::HuntLog;
use crate::app::{CameraAction, FailingInput, MAX_EDITABLE_BYTES, Offer, ReviewAction};
use crate::diagnose::{Hunt, Round};
use crate::framework::Rules;
use crate::input::check_size_of;

impl Workspace {
    pub fn output_offer(&self) -> Option<Offer> {
        self.reviewer.offer(self.history())
    }

    pub fn review(&mut self, review: ReviewAction, screen: Screen) {
        let judged = self.selection.judged();
        let store = &mut self.store;
        let text = self.document.text().fingerprint();
        match review {
            ReviewAction::Output(printed) => self.reviewer.type_output(text, printed.into(), store),
            ReviewAction::LoadOutput(printed) => {
                self.reviewer.replace_output(text, printed.into(), store)
            }
            ReviewAction::ReuseOutput => match self.reviewer.offer(store.history()) {
                Some(Offer::Earlier(entry)) => self.browse_history(HistoryAction::Restore(entry)),
                _ => self.reviewer.uncover_output(),
            },
            ReviewAction::ShowFailure(failure) => self.show_failure(failure, screen),
            ReviewAction::TooLarge(bytes) => {
                let why = check_size_of("the output", bytes)
                    .err()
                    .map(|error| format!("Not taken: {}.", error.cause));
                self.reviewer.refuse_output(why.unwrap_or_default());
            }
            ReviewAction::ShowDivergence(case, rules) => {
                self.present(
                    Selection::comparing(case, rules, judged),
                    Destination::Divergence,
                    screen,
                );
            }
            ReviewAction::ShowStep { case, step } => self.present(
                Selection::new(case, judged, None),
                Destination::Reported(step),
                screen,
            ),
            ReviewAction::ShowExample(rule) => {
                self.load(rule.example.into(), Origin::Example);
                self.present(
                    Selection::new(0, Rules::default().with(rule), None),
                    Destination::Divergence,
                    screen,
                );
            }
            ReviewAction::StartHunt => self.start_hunt(None),
            ReviewAction::StartHuntHere => self.start_hunt(self.round_on_show()),
            ReviewAction::EndHunt => self.bug_hunt.set_log(None, store),
            ReviewAction::DraftAnswer(printed) => self.bug_hunt.draft_answer(printed, store),
            ReviewAction::SendAnswer => self.bug_hunt.send_answer(false, store),
            ReviewAction::SendCrash => self.bug_hunt.send_answer(true, store),
            ReviewAction::TakeBackAnswer => self.bug_hunt.take_back_answer(store),
            ReviewAction::OpenFinding => self.open_finding(screen),
        }
    }

    /// Shows a selection at a destination, by the method on the stage if it can. Ends any game,
    /// which would hide it, and fits the camera.
    pub(super) fn present(
        &mut self,
        selection: Selection,
        destination: Destination,
        screen: Screen,
    ) {
        self.stage.picture_mut().set_game(None);
        self.stage.move_camera(CameraAction::Fit, self.params(screen));
        self.select(selection.keeping_method_of(&self.selection), destination);
    }

    /// Shows an input with a program's output. The user's own input and output are kept.
    fn cover(&mut self, input: String, output: String) {
        let input = Text::from(input);
        self.reviewer.cover_output(input.fingerprint(), Some(output.into()));
        if input != *self.document.text() {
            self.load(input, Origin::Example);
        }
    }

    fn show_failure(
        &mut self,
        FailingInput { input, output, case, step, rules }: FailingInput,
        screen: Screen,
    ) {
        self.cover(input, output);
        let judged = self.selection.judged();
        let rules =
            Rules::parse(&rules, &self.puzzle.rules()).ok().filter(|rules| !rules.is_empty());
        if rules.is_some() {
            self.keep_listing();
        }
        let selection = Selection::comparing(case, rules.unwrap_or(judged.clone()), judged);
        self.present(selection, Destination::Reported(step), screen);
    }

    fn start_hunt(&mut self, first: Option<Round>) {
        self.open_editor();
        let rounds = Vec::from_iter(first);
        let log = HuntLog { judged: self.selection.judged(), draft: String::new(), rounds };
        self.bug_hunt.set_log(Some(log), &mut self.store);
    }

    /// The input and output on show as a hunt's round. `None` if the output is blank or the two are
    /// long, since the hunt is stored again at every keystroke.
    fn round_on_show(&self) -> Option<Round> {
        let input = self.document.text();
        let output = self.reviewer.output();
        let is_short = input.len() + output.len() <= MAX_EDITABLE_BYTES;
        (is_short && !output.is_blank())
            .then(|| Round { input: input.to_string(), printed: Some(output.to_string()) })
    }

    fn open_finding(&mut self, screen: Screen) {
        let (Some(Hunt::Found(finding)), Some(log)) = (self.bug_hunt.state(), self.bug_hunt.log())
        else {
            return;
        };
        let finding = finding.clone();
        let judged = log.judged.clone();
        self.cover(finding.round.input, finding.round.printed.unwrap_or_default());
        let (rules, destination) = match finding.suspect {
            Some(suspect) => (suspect.rules, Destination::Divergence),
            None => (judged.clone(), Destination::Reported(finding.step)),
        };
        self.present(Selection::comparing(finding.case, rules, judged), destination, screen);
    }
}
