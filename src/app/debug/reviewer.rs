//! The state of Check my output and Find my bug, and the diagnoses computed for them.

use std::rc::Rc;

use super::attempt::Attempt;
use super::findings::{Findings, diagnose};
use super::outputs::Outputs;
use crate::app::analysis::Runs;
use crate::app::analysis::derived::Derived;
use crate::app::document::patch::wipes_out;
use crate::app::document::text::Text;
use crate::app::persist::hunt_log::HuntLog;
use crate::app::persist::{Key, Store};
use crate::diagnose::{Hunt, Round};
use crate::fingerprint::Fingerprint;
use crate::framework::{AnyPuzzle, Input, Rules};
use crate::link::output_parameter;

/// The input, the output, and the rules that count as right.
type FindingsKey = (Fingerprint, Fingerprint, Rules);

pub struct Reviewer {
    puzzle: &'static dyn AnyPuzzle,
    pub(crate) outputs: Outputs,
    parameter: Derived<Fingerprint, Option<String>>,
    findings: Derived<FindingsKey, Rc<Findings>>,
    attempt: Derived<(FindingsKey, usize), Option<Rc<Attempt>>>,
    log: Option<HuntLog>,
    hunt: Derived<(Rules, Vec<Round>), Hunt>,
    /// Why the user's last output was refused, in Check my output and in the hunt.
    output_refusal: String,
    hunt_refusal: String,
}

impl Reviewer {
    pub(crate) fn new(puzzle: &'static dyn AnyPuzzle) -> Self {
        Self {
            puzzle,
            outputs: Outputs::default(),
            parameter: Derived::default(),
            findings: Derived::default(),
            attempt: Derived::default(),
            log: None,
            hunt: Derived::default(),
            output_refusal: String::new(),
            hunt_refusal: String::new(),
        }
    }

    pub fn output(&self) -> &Text {
        self.outputs.shown()
    }

    /// The output as a parameter of a link, or `Some(None)` if it is blank or no address can hold it.
    pub(crate) fn parameter(&self) -> Option<Option<&str>> {
        if self.output().is_blank() {
            Some(None)
        } else {
            self.parameter.get().map(Option::as_deref)
        }
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.get().map(|findings| &**findings)
    }

    pub(crate) fn attempt(&self) -> Option<&Rc<Attempt>> {
        self.attempt.get()?.as_ref()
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
        self.findings.is_pending()
            || self.attempt.is_pending()
            || self.parameter.is_pending()
            || self.hunt.is_pending()
    }

    pub(crate) fn work(&mut self) -> bool {
        self.findings.work() || self.attempt.work() || self.parameter.work() || self.hunt.work()
    }

    /// Starts the work that the current input and output need. `input` is the parsed `text`, and
    /// `runs` are the selected case's runs. Each is `None` until it is available.
    pub(crate) fn derive(
        &mut self,
        text: Fingerprint,
        input: Option<&Input>,
        runs: Option<&Rc<Runs>>,
        judged: Rules,
        store: &mut Store,
    ) {
        if self.outputs.follow(text, store) {
            self.output_refusal.clear();
        }
        let Some(puzzle) = self.puzzle.diagnostics() else { return };
        let output = self.outputs.shown();
        let key = (text, output.fingerprint(), judged.clone());
        if output.is_blank() {
            self.parameter.clear();
        } else {
            let output = output.clone();
            self.parameter.require(key.1, || async move { output_parameter(&output).await });
        }
        match input.filter(|_| !output.is_blank()) {
            Some(input) => self
                .findings
                .require(key.clone(), || diagnose(puzzle, input.clone(), judged, output.clone())),
            None => self.findings.clear(),
        }
        match self.findings.get().zip(runs.filter(|runs| runs.has_room_for_attempt())) {
            Some((findings, runs)) => self.attempt.require((key, runs.selection.case()), || {
                Attempt::new(findings.clone(), runs.clone())
            }),
            None => self.attempt.clear(),
        }
        match &self.log {
            Some(HuntLog { judged, rounds, .. }) => {
                self.hunt.require((judged.clone(), rounds.clone()), || {
                    let judged = judged.clone();
                    let rounds = rounds.clone();
                    async move { Hunt::after(puzzle, &judged, &rounds).await }
                })
            }
            None => self.hunt.clear(),
        }
    }

    /// Sets the refusal message. An empty string clears it.
    pub(crate) fn refuse_output(&mut self, why: String) {
        self.output_refusal = why;
    }

    /// Takes the hunt that the browser has stored, at the start or from another tab.
    pub(crate) fn found_log(&mut self, stored: Option<&Text>) {
        self.log = stored.and_then(|stored| HuntLog::read(self.puzzle, stored));
    }

    /// Starts a hunt or, with `None`, ends it. The one that was under way goes to the history.
    pub(crate) fn set_hunt(&mut self, log: Option<HuntLog>, store: &mut Store) {
        self.archive_log(store);
        self.log = log;
        self.keep_log(store);
    }

    pub(crate) fn draft_answer(&mut self, printed: String, store: &mut Store) {
        if self.log.as_ref().is_some_and(|log| wipes_out(&log.draft, &printed)) {
            self.archive_log(store);
        }
        self.log.iter_mut().for_each(|log| log.draft.clone_from(&printed));
        self.keep_log(store);
    }

    /// Records the draft, or a crash, as the program's result on the hunt's current input.
    pub(crate) fn send_answer(&mut self, has_crashed: bool, store: &mut Store) {
        let (Some(log), Some(Hunt::Asking { input, .. })) = (&mut self.log, self.hunt.get()) else {
            return;
        };
        let Some(puzzle) = self.puzzle.diagnostics() else { return };
        let round = if has_crashed {
            Ok(Round { input: input.print(), printed: None })
        } else {
            Round::new(puzzle.contest(), input, log.draft.clone())
        };
        match round {
            Ok(round) => {
                log.rounds.push(round);
                // After a crash the draft was not sent, so it stays for the user to take back.
                if !has_crashed {
                    log.draft.clear();
                }
                self.keep_log(store);
            }
            Err(why) => self.hunt_refusal = why,
        }
    }

    pub(crate) fn take_back_answer(&mut self, store: &mut Store) {
        if self.log.as_ref().is_some_and(|log| !log.draft.trim().is_empty()) {
            self.archive_log(store);
        }
        if let Some(log) = &mut self.log
            && let Some(Round { printed: Some(printed), .. }) = log.rounds.pop()
        {
            log.draft = printed;
        }
        self.keep_log(store);
    }

    fn archive_log(&self, store: &mut Store) {
        if let Some(log) = self.log.as_ref().filter(|log| log.has_work()) {
            store.archive(Key::Hunt, &log.write().into());
        }
    }

    fn keep_log(&mut self, store: &mut Store) {
        self.hunt_refusal.clear();
        store.put(Key::Hunt, self.log.as_ref().map(|log| log.write().into()).as_ref());
    }
}
