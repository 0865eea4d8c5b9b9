//! Check my output and Find my bug.

use super::derived::Derived;
use super::hunt_log::HuntLog;
use super::shelf::{Shelf, Slot};
use super::text::{Fingerprint, Text};
use crate::check::{Diagnosis, Hunt, Round};
use crate::puzzle::{AnyPuzzle, Input, Remark, Rules};

/// A diagnosis with, if no known rule explains its fault, the step that refutes the answer.
pub type Findings = (Diagnosis, Option<Remark>);

pub struct Reviewer {
    puzzle: &'static dyn AnyPuzzle,
    /// The text that `output` is for. An output goes when its input goes, and comes back with it.
    input: Option<Fingerprint>,
    output: Text,
    /// The latest output that went with its input.
    earlier_output: Option<Text>,
    findings: Derived<(Fingerprint, Fingerprint, Rules), Findings>,
    log: Option<HuntLog>,
    hunt: Derived<(Rules, Vec<Round>), Hunt>,
    /// Why the last output that she gave was not taken, in Check my output and in the hunt.
    output_refusal: String,
    hunt_refusal: String,
}

impl Reviewer {
    pub(super) fn new(puzzle: &'static dyn AnyPuzzle, log: Option<&Text>) -> Self {
        Self {
            puzzle,
            input: None,
            output: Text::default(),
            earlier_output: None,
            findings: Derived::default(),
            log: log.and_then(|log| HuntLog::read(puzzle, log)),
            hunt: Derived::default(),
            output_refusal: String::new(),
            hunt_refusal: String::new(),
        }
    }

    pub fn output(&self) -> &Text {
        &self.output
    }

    /// The output of an earlier input, while there is none for this one.
    pub fn earlier_output(&self) -> Option<&Text> {
        self.earlier_output.as_ref().filter(|_| self.output.is_empty())
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.get()
    }

    pub fn log(&self) -> Option<&HuntLog> {
        self.log.as_ref()
    }

    pub fn hunt(&self) -> Option<&Hunt> {
        self.hunt.get()
    }

    pub fn output_refusal(&self) -> &str {
        &self.output_refusal
    }

    pub fn hunt_refusal(&self) -> &str {
        &self.hunt_refusal
    }

    pub fn is_pending(&self) -> bool {
        self.findings.is_pending() || self.hunt.is_pending()
    }

    pub(super) fn work(&mut self) -> bool {
        self.hunt.work() || self.findings.work()
    }

    /// Follows the text in the box. `input` is what that has been read as, if it has.
    pub(super) fn derive(
        &mut self,
        text: &Text,
        input: Option<&Input>,
        judged: Rules,
        shelf: &mut Shelf,
    ) {
        let (puzzle, text) = (self.puzzle, text.fingerprint());
        if self.input.replace(text) != Some(text) {
            let kept = shelf.get(Slot::Output(text)).unwrap_or_default();
            let earlier = std::mem::replace(&mut self.output, kept);
            self.earlier_output =
                Some(earlier).filter(|earlier| !earlier.is_blank()).or(self.earlier_output.take());
            self.output_refusal.clear();
        }
        match input.filter(|_| !self.output.is_blank()) {
            Some(input) => {
                self.findings.require((text, self.output.fingerprint(), judged.clone()), || {
                    diagnose(puzzle, input.clone(), judged, self.output.clone())
                })
            }
            None => self.findings.clear(),
        }
        match &self.log {
            Some(HuntLog { judged, rounds, .. }) => {
                self.hunt.require((judged.clone(), rounds.clone()), || {
                    let (judged, rounds) = (judged.clone(), rounds.clone());
                    async move { Hunt::after(puzzle, &judged, &rounds).await }
                })
            }
            None => self.hunt.clear(),
        }
    }

    pub(super) fn set_output(&mut self, input: &Text, output: Text, shelf: &mut Shelf) {
        shelf.put(
            Slot::Output(input.fingerprint()),
            Some(&output).filter(|output| !output.is_empty()),
        );
        self.input = Some(input.fingerprint());
        self.output = output;
        self.earlier_output = None;
        self.output_refusal.clear();
    }

    pub(super) fn refuse_output(&mut self, why: String) {
        self.output_refusal = why;
    }

    /// Takes an output that was sent for, unless she has moved on or typed one since.
    pub(super) fn found_output(&mut self, input: Fingerprint, output: Text) {
        if self.input == Some(input) && self.output.is_empty() {
            self.output = output;
        }
    }

    /// Starts a hunt that judges by those rules, or with `None` ends it.
    pub(super) fn start_hunt(&mut self, judged: Option<Rules>, shelf: &mut Shelf) {
        self.log = judged.map(|judged| HuntLog { judged, ..HuntLog::default() });
        self.keep_log(shelf);
    }

    pub(super) fn draft_answer(&mut self, printed: String, shelf: &mut Shelf) {
        if let Some(log) = &mut self.log {
            log.draft = printed;
            self.keep_log(shelf);
        }
    }

    /// Takes the draft as the program's output for the input on offer.
    pub(super) fn send_answer(&mut self, shelf: &mut Shelf) {
        let (Some(log), Some(Hunt::Asking { input, .. })) = (&mut self.log, self.hunt.get()) else {
            return;
        };
        match Round::new(input, log.draft.clone()) {
            Ok(round) => {
                log.rounds.push(round);
                self.draft_answer(String::new(), shelf);
            }
            Err(why) => self.hunt_refusal = why,
        }
    }

    fn keep_log(&mut self, shelf: &mut Shelf) {
        self.hunt_refusal.clear();
        shelf.put(Slot::Hunt, self.log.as_ref().map(|log| log.write().into()).as_ref());
    }
}

async fn diagnose(puzzle: &dyn AnyPuzzle, input: Input, judged: Rules, output: Text) -> Findings {
    let diagnosis = Diagnosis::new(puzzle, &input, &judged, &output).await;
    let objection = match diagnosis.fault.as_ref().filter(|fault| fault.suspects.is_empty()) {
        Some(fault) => Some(fault.objection(&*input.run_in_slices(fault.case, &judged).await)),
        None => None,
    };
    (diagnosis, objection)
}
