//! The cases that a program has been run on, each judged by itself. Output format is ignored here.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

use crate::diagnose::stress::{Procedure, Tally, Trial, Verdict};
use crate::framework::{ErrorDirection, Input, Rules};

pub struct Evidence {
    pub procedure: Rc<Procedure>,
    /// In the order of their runs, and no case twice.
    pub cases: Vec<JudgedCase>,
    /// The cases from the shrink and identify phases. They are picked to fail and are much alike,
    /// so they would distort a count. But a statement about every failure must hold for them too.
    uncounted: Vec<JudgedCase>,
    texts: HashSet<String>,
    passing_seconds: Vec<f64>,
}

/// One case, with the right answer and the program's.
pub struct JudgedCase {
    /// A file of just this case.
    pub input: Input,
    pub verdict: Verdict,
    /// The line of the source that its run's crash points at.
    pub line: Option<u32>,
    pub right: String,
    /// What was printed for it, if the run finished.
    pub printed: Option<String>,
    /// The tokens of the program's answer, if the run printed exactly one answer for each case.
    pub answer: Option<Vec<String>>,
    /// The line that holds its answer, if that can be told from the extra output around it.
    pub answer_among_extra: Option<String>,
    /// Computed on first use, since a program that passes needs no facts.
    facts: OnceCell<Vec<bool>>,
}

impl JudgedCase {
    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    fn has_answer_of(&self, input: &Input, rules: &Rules) -> bool {
        let is_theirs =
            |tokens: &Vec<String>| input.answer(0, rules).eq_ignore_ascii_case(&tokens.join(" "));
        self.answer.as_ref().is_some_and(is_theirs)
    }
}

impl Evidence {
    pub fn new(procedure: Rc<Procedure>) -> Self {
        Self {
            procedure,
            cases: Vec::new(),
            uncounted: Vec::new(),
            texts: HashSet::new(),
            passing_seconds: Vec::new(),
        }
    }

    pub fn add(&mut self, trial: &Trial) {
        if trial.has_right_answers() {
            self.passing_seconds.push(trial.execution.seconds);
        }
        let mut cases = self.cases_of(trial);
        cases.retain(|case| self.texts.insert(case.input.print()));
        self.cases.extend(cases);
    }

    pub fn add_uncounted(&mut self, trial: &Trial) {
        let cases = self.cases_of(trial);
        self.uncounted.extend(cases);
    }

    /// A run's cases, or none if there is no telling which of them has failed.
    fn cases_of(&self, trial: &Trial) -> Vec<JudgedCase> {
        let Trial { input, execution, output, verdict, .. } = trial;
        let is_clear = trial.tells_cases_apart();
        if *verdict == Verdict::Unsupported || !is_clear && input.case_count() > 1 {
            return Vec::new();
        }
        let mut answers = output.answers().filter(|_| is_clear);
        let case = |index| {
            let input = input.only(index);
            let answer = answers.next().map(<[_]>::to_vec);
            let right = input.answer(0, &self.procedure.judged);
            let joined = answer.as_ref().map(|tokens| tokens.join(" "));
            let is_right = joined.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(&right));
            let whole = || trial.has_finished().then(|| execution.printed.clone());
            let has_extra = !is_clear && trial.has_finished();
            JudgedCase {
                input,
                verdict: if is_right { Verdict::Passed } else { *verdict },
                line: execution.line,
                right,
                printed: joined.or_else(whole),
                answer,
                answer_among_extra: output.answer(index).filter(|_| has_extra),
                facts: OnceCell::new(),
            }
        };
        (0..input.case_count()).map(case).collect()
    }

    pub fn has(&self, case: &Input) -> bool {
        self.texts.contains(&case.print())
    }

    /// Every case, counted or not.
    pub fn all_cases(&self) -> impl Iterator<Item = &JudgedCase> + Clone {
        self.cases.iter().chain(&self.uncounted)
    }

    /// Every failure, counted or not.
    pub fn all_failures(&self) -> impl Iterator<Item = &JudgedCase> + Clone {
        self.all_cases().filter(|case| case.has_failed())
    }

    /// The counted failures.
    pub fn failures(&self) -> impl Iterator<Item = &JudgedCase> + Clone {
        self.cases.iter().filter(|case| case.has_failed())
    }

    pub fn facts<'a>(&self, case: &'a JudgedCase) -> &'a [bool] {
        let answer = case.answer.as_deref().unwrap_or_default();
        case.facts.get_or_init(|| {
            self.procedure.puzzle.facts_of(&case.input, 0, &self.procedure.judged, answer)
        })
    }

    pub fn sizes(&self, case: &JudgedCase) -> Vec<usize> {
        self.procedure.puzzle.sizes_of(&case.input, 0)
    }

    /// The words of the misreadings that give the program's answer to a case.
    pub fn misreadings(&self, case: &JudgedCase) -> Vec<&'static str> {
        let misread = self.procedure.puzzle.misread(&case.input, 0).into_iter();
        let fitting =
            misread.filter(|(_, input)| case.has_answer_of(input, &self.procedure.judged));
        fitting.map(|(words, _)| words).collect()
    }

    pub fn error_direction(&self, failure: &JudgedCase) -> Option<ErrorDirection> {
        let wrong = failure.answer.as_ref()?.join(" ");
        self.procedure.puzzle.error_direction(&failure.input, 0, &failure.right, &wrong)
    }

    /// Whether `rules` give every answer that the program gave.
    pub fn fits(&self, rules: &Rules) -> bool {
        self.all_cases().all(|case| case.answer.is_none() || case.has_answer_of(&case.input, rules))
    }

    /// The median time of a run that passed.
    pub fn usual_seconds(&self) -> Option<f64> {
        let mut seconds = self.passing_seconds.clone();
        seconds.sort_by(f64::total_cmp);
        seconds.get(seconds.len() / 2).copied()
    }

    pub fn tally(
        &self,
        label: impl Into<String>,
        is_counted: impl Fn(&JudgedCase) -> bool,
    ) -> Tally {
        let counted = Vec::from_iter(self.cases.iter().filter(|case| is_counted(case)));
        let wrong = counted.iter().filter(|case| case.has_failed()).count();
        Tally { label: label.into(), wrong, total: counted.len() }
    }
}
