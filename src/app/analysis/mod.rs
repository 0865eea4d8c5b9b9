//! Everything that is computed from the input text and the selection. [`Analysis::derive`] declares
//! the dependencies. The work is done in slices, the most urgent first.

pub mod derived;
pub mod selection;

use std::rc::Rc;

use self::derived::Derived;
use self::selection::Selection;
use super::document::DocumentId;
use super::document::text::Text;
use crate::fingerprint::Fingerprint;
use crate::framework::{
    AnyPuzzle, Divergence, Ghost, Input, Owner, Reference, Registry, Rule, RuleKind, Run,
    divergence,
};
use crate::input::InputError;
use crate::link::input_parameter;
use crate::work::finish;

pub const CASES_PER_PAGE: usize = 20;

/// An input, with the text that it was read from.
#[derive(Clone)]
pub struct Source {
    pub input: Input,
    pub text: Fingerprint,
    /// `None` for the example that stands in until a text has been read.
    pub document_id: Option<DocumentId>,
}

/// One case of a source, simulated.
pub struct Runs {
    pub source: Source,
    /// The selection, with its case clamped to the input's number of cases.
    pub selection: Selection,
    pub run: Rc<dyn Run>,
    /// The run by the first method, if other runs can be compared with it.
    pub reference: Option<Rc<dyn Reference>>,
    pub comparison: Option<Comparison>,
}

impl Runs {
    /// The run over which a run of the user's program can be drawn. `None` while two sets of rules
    /// are compared, since the correct run is then drawn as the overlay.
    pub fn base_for_attempt(&self) -> Option<&dyn Reference> {
        self.reference.as_deref().filter(|_| self.comparison.is_none())
    }

    pub fn has_room_for_attempt(&self) -> bool {
        self.base_for_attempt().is_some()
    }
}

/// The same case, run by the rules that count as right.
pub struct Comparison {
    pub run: Rc<dyn Reference>,
    pub divergence: Option<Divergence>,
    /// The answer of `run`, if it differs from the selected run's.
    answer: Option<String>,
}

impl Comparison {
    pub fn ghost(&self, spoilers: bool) -> Ghost<'_> {
        Ghost {
            owner: Owner::RightRules,
            run: &*self.run,
            answer: self.answer.as_deref().filter(|_| spoilers),
            divergence: self.divergence.as_ref().map(|divergence| divergence.step),
            reported_step: None,
        }
    }
}

/// The answers that are shown besides the selected case's.
#[derive(Default)]
pub struct Answers {
    /// The answers of the cases on the current page of the case list.
    pub listed: Vec<String>,
    /// Each reading that would change the answer if toggled, with the answer that it would give.
    pub alternatives: Vec<(&'static Rule, String)>,
}

type RunsKey = (Fingerprint, Option<DocumentId>, Selection);

/// The parsed input, the runs and the answers, each cached until its inputs change.
pub struct Analysis {
    puzzles: Registry,
    puzzle: &'static dyn AnyPuzzle,
    parse: Derived<Fingerprint, Result<Input, InputError>>,
    /// The latest text that could be read.
    source: Source,
    runs: Derived<RunsKey, Rc<Runs>>,
    answers: Derived<RunsKey, Answers>,
    parameter: Derived<Fingerprint, Option<String>>,
}

impl Analysis {
    /// Also returns the runs of the first example, for the stage to start with.
    pub fn new(puzzles: Registry, puzzle: &'static dyn AnyPuzzle) -> (Self, Rc<Runs>) {
        let example = Text::from(puzzle.about().examples[0].text);
        let input = puzzle.read(&example).expect("the examples are valid");
        let source = Source { input, text: example.fingerprint(), document_id: None };
        let runs = finish(simulate(puzzle, source.clone(), Selection::default()));
        let (parse, answers, parameter) = Default::default();
        (
            Self { puzzles, puzzle, parse, source, runs: Derived::default(), answers, parameter },
            runs,
        )
    }

    /// Starts the work that the text and the selection need. Fails with a message for the user if
    /// the input is too large for the selection's rules or method.
    pub fn derive(
        &mut self,
        text: &Text,
        document_id: DocumentId,
        selection: &Selection,
    ) -> Result<(), String> {
        let puzzles = self.puzzles;
        let puzzle = self.puzzle;
        self.parameter.require(text.fingerprint(), || {
            let text = text.clone();
            async move { input_parameter(&text).await }
        });
        self.parse.require(text.fingerprint(), || {
            let text = text.clone();
            async move { puzzles.read_in_slices(puzzle, &text).await }
        });
        match self.parse.get() {
            Some(Ok(input)) => {
                self.source = Source {
                    input: input.clone(),
                    text: text.fingerprint(),
                    document_id: Some(document_id),
                }
            }
            Some(Err(_)) => {}
            None => {
                self.answers.clear();
                return Ok(());
            }
        }

        let source = &self.source;
        let selection = selection.with_case(selection.case().min(source.input.case_count() - 1));
        for rules in [selection.rules(), &selection.judged()] {
            let admitted = source.input.admits(rules);
            admitted.map_err(|limit| format!("The default rules are back on: {limit}."))?;
        }
        let key = (source.text, source.document_id, selection.clone());
        if selection.method() == 0 {
            self.runs.require(key.clone(), || simulate(puzzle, source.clone(), selection.clone()));
        } else if !self.runs.follows(&key) {
            self.runs.supply(key.clone(), simulate_method(puzzle, source, &selection)?);
        }
        self.answers.require(key, || answer(puzzle, source.input.clone(), selection));
        Ok(())
    }

    /// Sets the parsed input of a text that an edit has printed, so that it is not parsed again.
    pub fn supply(&mut self, text: &Text, input: Input) {
        self.parse.supply(text.fingerprint(), Ok(input));
    }

    pub fn work(&mut self) -> bool {
        self.parse.work() || self.runs.work() || self.parameter.work() || self.answers.work()
    }

    pub fn is_pending(&self) -> bool {
        self.runs().is_none() || self.parameter.is_pending() || self.answers.is_pending()
    }

    /// The text's input or error, once it has been read.
    pub fn parsed(&self) -> Option<&Result<Input, InputError>> {
        self.parse.get()
    }

    pub fn runs(&self) -> Option<&Rc<Runs>> {
        self.parse.get().and(self.runs.get())
    }

    pub fn answers(&self) -> Option<&Answers> {
        self.answers.get()
    }

    /// The text as a parameter of a link, or `Some(None)` if no address can hold it.
    pub fn parameter(&self) -> Option<Option<&str>> {
        self.parameter.get().map(Option::as_deref)
    }
}

async fn simulate(puzzle: &dyn AnyPuzzle, source: Source, selection: Selection) -> Rc<Runs> {
    let run = source.input.run_in_slices(selection.case(), selection.rules()).await;
    let reference = puzzle.diagnostics().map(|puzzle| puzzle.reference(run.clone()));
    let judged = selection.judged();
    let mut comparison = None;
    if let Some((puzzle, these)) = puzzle.diagnostics().zip(reference.as_deref())
        && *selection.rules() != judged
    {
        let right = puzzle.reference(puzzle.rerun(&*run, &judged).await);
        let divergence = divergence(these, &*right).await;
        let answer = Some(right.answer()).filter(|answer| *answer != run.answer());
        comparison = Some(Comparison { run: right, divergence, answer });
    }
    Rc::new(Runs { source, selection, run, reference, comparison })
}

fn simulate_method(
    puzzle: &dyn AnyPuzzle,
    source: &Source,
    selection: &Selection,
) -> Result<Rc<Runs>, String> {
    let run = source.input.run_by_method(selection.case(), selection.method());
    let default = puzzle.about().methods[0].title;
    let run = run.map_err(|limit| format!("{default} is back on: {limit}."))?;
    let by_first_method = || source.input.run(selection.case(), selection.rules());
    Ok(Rc::new(Runs {
        source: source.clone(),
        selection: selection.clone(),
        run,
        reference: puzzle.diagnostics().map(|puzzle| puzzle.reference(by_first_method())),
        comparison: None,
    }))
}

async fn answer(puzzle: &dyn AnyPuzzle, input: Input, selection: Selection) -> Answers {
    let case = selection.case();
    let rules = selection.rules();
    let mut answers = Answers::default();
    if input.case_count() > 1 {
        for case in (case - case % CASES_PER_PAGE..input.case_count()).take(CASES_PER_PAGE) {
            answers.listed.push(input.answer_in_slices(case, rules).await);
        }
    }
    let mut own = None;
    for reading in puzzle.rules().into_iter().filter(|rule| rule.kind == RuleKind::Reading) {
        if own.is_none() {
            own = Some(input.answer_in_slices(case, rules).await);
        }
        let other = input.answer_in_slices(case, &rules.toggled(reading)).await;
        if own.as_ref() != Some(&other) {
            answers.alternatives.push((reading, other));
        }
    }
    answers
}
