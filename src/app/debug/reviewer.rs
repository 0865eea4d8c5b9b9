//! The comparison of the user's output with the right one, and the diagnosis computed for it.

use std::rc::Rc;

use super::attempt::Attempt;
use super::findings::{Findings, diagnose};
use super::outputs::{Offer, Outputs};
use crate::app::analysis::Runs;
use crate::app::analysis::derived::Derived;
use crate::app::document::text::Text;
use crate::app::persist::{History, Store};
use crate::fingerprint::Fingerprint;
use crate::framework::{AnyPuzzle, Input, Rules};
use crate::link::output_parameter;

/// The input, the output, and the rules that count as right.
type FindingsKey = (Fingerprint, Fingerprint, Rules);

pub struct Reviewer {
    puzzle: &'static dyn AnyPuzzle,
    outputs: Outputs,
    parameter: Derived<Fingerprint, Option<String>>,
    findings: Derived<FindingsKey, Rc<Findings>>,
    attempt: Derived<(FindingsKey, usize), Option<Rc<Attempt>>>,
    /// Why the user's last output was refused.
    output_refusal: String,
}

impl Reviewer {
    pub fn new(puzzle: &'static dyn AnyPuzzle) -> Self {
        Self {
            puzzle,
            outputs: Outputs::default(),
            parameter: Derived::default(),
            findings: Derived::default(),
            attempt: Derived::default(),
            output_refusal: String::new(),
        }
    }

    pub fn output(&self) -> &Text {
        self.outputs.shown()
    }

    /// Whether the output on show comes from a link or a test, and is not the user's own.
    pub fn is_covered(&self) -> bool {
        self.outputs.cover().is_some()
    }

    pub fn offer(&self, history: &History) -> Option<Offer> {
        self.outputs.offer(history)
    }

    /// The output as a parameter of a link, or `Some(None)` if it is blank or no address can hold it.
    pub fn parameter(&self) -> Option<Option<&str>> {
        if self.output().is_blank() {
            Some(None)
        } else {
            self.parameter.get().map(Option::as_deref)
        }
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.get().map(|findings| &**findings)
    }

    pub fn attempt(&self) -> Option<&Rc<Attempt>> {
        self.attempt.get()?.as_ref()
    }

    pub fn output_refusal(&self) -> &str {
        &self.output_refusal
    }

    pub fn is_pending(&self) -> bool {
        self.findings.is_pending() || self.attempt.is_pending() || self.parameter.is_pending()
    }

    pub fn work(&mut self) -> bool {
        self.findings.work() || self.attempt.work() || self.parameter.work()
    }

    /// Starts the work that the current input and output need. `input` is the parsed `text`, and
    /// `runs` are the selected case's runs. Each is `None` until it is available.
    pub fn derive(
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
    }

    pub fn refuse_output(&mut self, why: String) {
        self.output_refusal = why;
    }

    /// Stores the user's edit of the output for the input `text`.
    pub fn type_output(&mut self, text: Fingerprint, output: Text, store: &mut Store) {
        self.outputs.type_in(text, output, store);
        self.output_refusal.clear();
    }

    /// Replaces the output for the input `text`. The earlier one goes to the history.
    pub fn replace_output(&mut self, text: Fingerprint, output: Text, store: &mut Store) {
        self.outputs.replace(text, output, store);
        self.output_refusal.clear();
    }

    /// Shows an output from a link or a test, in place of the user's own for the input `text`.
    pub fn cover_output(&mut self, text: Fingerprint, output: Option<Text>) {
        self.outputs.set_cover(text, output);
    }

    pub fn uncover_output(&mut self) {
        self.outputs.uncover();
    }

    /// Takes the stored output for the input `text`.
    pub fn found_output(&mut self, text: Fingerprint, output: Text) {
        self.outputs.found(text, output);
    }

    pub fn set_embedded(&mut self, is_embedded: bool) {
        self.outputs.set_embedded(is_embedded);
    }
}
