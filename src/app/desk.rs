//! One puzzle's text, and all that follows from it.

use std::rc::Rc;

use super::Stage;
use super::analysis::{Comparison, Runs};
use super::history::{Burst, History, Snapshot};
use super::review::Reviewer;
use crate::puzzle::{About, AnyPuzzle, Input, Rule, RuleKind, Rules, Run, divergence};
use crate::work::finish;

pub const CASES_PER_PAGE: usize = 20;

pub struct Desk {
    pub puzzle: &'static dyn AnyPuzzle,
    /// As the user has it, good or bad.
    pub text: Rc<str>,
    /// The user's own text, to be stored. A link's text covers it without replacing it.
    pub kept: Option<Rc<str>>,
    pub error: Option<String>,
    /// Whether `input` is that of an earlier text, because this one is refused.
    pub is_stale: bool,
    pub input: Input,
    pub case: usize,
    pub rules: Rules,
    /// The readings to compare with, where they were asked for.
    pub versus: Option<Rules>,
    pub run: Rc<dyn Run>,
    /// The answers on the selected case's page of the case list.
    pub listed_answers: Vec<String>,
    /// The readings whose switch would change this case's answer, and to what.
    pub alternatives: Vec<(&'static Rule, String)>,
    /// The step that the user chose. An edit that shortens the run for a moment does not lose it.
    pub(super) requested_step: usize,
    pub stage: Stage,
    /// Whether the next run is of another case, and gets a stage of its own.
    pub(super) is_new: bool,
    pub history: History,
    pub reviewer: Reviewer,
}

impl Desk {
    pub fn new(puzzle: &'static dyn AnyPuzzle, kept: Option<String>) -> Self {
        let (text, rules) = (puzzle.about().examples[0].text, Rules::default());
        let input = puzzle.read(text).expect("the examples are valid");
        let mut desk = Self {
            puzzle,
            text: text.into(),
            kept: kept.map(Rc::from),
            error: None,
            is_stale: false,
            run: input.run(0, &rules),
            stage: Stage::new(Rc::new(Runs { run: input.run(0, &rules), comparison: None })),
            input,
            case: 0,
            rules,
            versus: None,
            listed_answers: Vec::new(),
            alternatives: Vec::new(),
            requested_step: 0,
            is_new: true,
            history: History::default(),
            reviewer: Reviewer::default(),
        };
        desk.read(desk.kept.clone().unwrap_or(desk.text.clone()));
        desk.simulate();
        desk
    }

    pub fn about(&self) -> &'static About {
        self.puzzle.about()
    }

    pub fn step(&self) -> usize {
        self.requested_step.min(self.run.last_step())
    }

    pub fn covers_own_text(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| !Rc::ptr_eq(kept, &self.text))
    }

    pub fn readings(&self) -> impl Iterator<Item = &'static Rule> {
        self.puzzle.rules().into_iter().filter(|rule| rule.kind == RuleKind::Reading)
    }

    /// The rules that count as right.
    pub fn judged(&self) -> Rules {
        self.versus.clone().unwrap_or_else(|| self.rules.readings())
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            text: self.text.clone(),
            case: self.case,
            step: self.requested_step,
            arrangement: self.stage.picture().arrangement(),
        }
    }

    pub(super) fn remember(&mut self, burst: Option<Burst>) {
        let before = self.snapshot();
        self.history.record(before, burst);
    }

    /// Takes a text. If it is refused, the last good input stays.
    pub(super) fn read(&mut self, text: Rc<str>) {
        self.error = self
            .puzzle
            .read(&text)
            .map(|input| self.input = input)
            .err()
            .map(|error| error.to_string());
        self.is_stale = self.error.is_some();
        self.case = self.case.min(self.input.case_count() - 1);
        self.text = text;
    }

    /// Takes an unrelated text, and shows it from its start.
    pub(super) fn replace(&mut self, text: Rc<str>) {
        if text != self.text {
            self.remember(None);
        }
        self.read(text);
        if !self.is_stale {
            (self.case, self.requested_step, self.is_new) = (0, 0, true);
        }
    }

    pub(super) fn keep(&mut self) {
        self.kept = Some(self.text.clone());
    }

    /// Works out everything that depends on the input, the case and the rules.
    pub(super) fn simulate(&mut self) {
        if let Err(limit) = self.input.admits(&self.rules).and(self.input.admits(&self.judged())) {
            (self.rules, self.versus) = Default::default();
            self.error = Some(format!("The default rules are back on: {limit}."));
        }
        let (input, case, rules, judged) = (&self.input, self.case, &self.rules, self.judged());
        self.run = input.run(case, rules);
        let comparison = (*rules != judged)
            .then(|| input.run(case, &judged))
            .map(|run| Comparison { divergence: finish(divergence(&*self.run, &*run)), run });

        let runs = Rc::new(Runs { run: self.run.clone(), comparison });
        if std::mem::take(&mut self.is_new) {
            self.stage = Stage::new(runs);
        } else {
            self.stage.follow(runs);
        }

        let page = (case - case % CASES_PER_PAGE..input.case_count()).take(CASES_PER_PAGE);
        self.listed_answers =
            page.filter(|_| input.case_count() > 1).map(|case| input.answer(case, rules)).collect();
        let answers =
            self.readings().map(|reading| (reading, input.answer(case, &rules.toggled(reading))));
        self.alternatives = answers.filter(|(_, answer)| *answer != self.run.answer()).collect();
        self.reviewer.diagnose(self.puzzle, input, &judged);
    }
}
