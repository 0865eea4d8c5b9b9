//! One recorded run in the puzzle's terms: its steps, its trace, and the first thing that it gets wrong.

use std::rc::Rc;

use super::{Match, Observation, RecordedCase};
use crate::diagnose::Output;
use crate::diagnose::trace::{Review, Shift};
use crate::framework::{AnyDiagnostics, RoleKind, RoleValue, Rules, Tracing};
use crate::words::{capitalised, joined, sentences};
use crate::work::finish;

pub struct FollowedRun {
    pub(super) matches: Vec<Match>,
    /// Each step, with the position at which it starts.
    steps: Vec<(usize, usize)>,
    /// The `@` lines that the program would have printed.
    pub trace: String,
    pub violation: Option<Violation>,
}

/// The first wrong value of a role, or the first invariant that a flow breaks.
pub struct Violation {
    pub step: usize,
    /// The position that shows it.
    pub position: usize,
    /// Whether the visit at that position made the value wrong, and did not only leave it so.
    pub is_written_there: bool,
    /// The variables and fields that it is about.
    pub names: Vec<Rc<str>>,
    /// Such as "In second 2 it has Zahhak on (5, 2), where (4, 2) is right."
    pub sentence: String,
}

impl FollowedRun {
    pub(super) fn new(
        puzzle: &dyn AnyDiagnostics,
        judged: &Rules,
        matches: Vec<Match>,
        case: &RecordedCase,
    ) -> Self {
        let mut run = Self { matches, steps: Vec::new(), trace: String::new(), violation: None };
        run.steps = run.find_steps();
        run.trace = run.trace_lines();
        let tracing = &puzzle.contest().tracing;
        run.violation = match run.is_flow() {
            true => run.broken_invariant(puzzle, judged, case),
            false => run.first_wrong_value(tracing),
        };
        if let Some(Violation { step, position, .. }) = run.violation
            && Some(step) > run.last_step()
            && run.start_of_last_step() < Some(position)
        {
            run.steps.push((step, position));
        }
        // The end of a recording that was cut short is not the end of the run.
        if !case.recording.is_whole() && run.violation.is_none() {
            run.trace.clear();
        }
        run
    }

    pub(super) fn observations(&self) -> impl Iterator<Item = (&Match, &Observation)> {
        self.matches.iter().flat_map(|found| found.observations.iter().map(move |it| (found, it)))
    }

    /// The steps are those of the first cell or path. A counter or another cell may start each a
    /// little earlier.
    fn find_steps(&self) -> Vec<(usize, usize)> {
        use RoleKind::{Cell, Path, Step};
        let of_kinds = |kinds: &'static [RoleKind]| {
            self.matches
                .iter()
                .filter(|it| kinds.contains(&it.role.kind))
                .map(|it| &it.observations)
        };
        let leading = of_kinds(&[Cell, Path]).find(|it| !it.is_empty());
        let mut steps = Vec::new();
        let mut earliest = 0;
        for observation in leading.into_iter().flatten() {
            let in_step = of_kinds(&[Cell, Path, Step]).filter_map(|all| {
                all.get(all.binary_search_by_key(&observation.step, |it| it.step).ok()?)
            });
            let starts = in_step.map(Observation::start).filter(|&it| it >= earliest);
            let start = starts.min().unwrap_or(earliest);
            steps.push((observation.step, start));
            earliest = start.max(observation.start()) + 1;
        }
        steps
    }

    fn trace_lines(&self) -> String {
        let line = |(found, it): (&Match, &Observation)| {
            let values = match &it.value {
                RoleValue::Number(number) => number.to_string(),
                RoleValue::Cell(cell) => joined(cell, " "),
                RoleValue::Nodes(nodes) => joined(nodes, " "),
                RoleValue::Cells(_) | RoleValue::Direction(_) => return None,
            };
            Some(format!("@{} {} {values}\n", found.role.trace_line?, it.step))
        };
        let lines = String::from_iter(self.observations().filter_map(line));
        if lines.is_empty() { lines } else { Shift::NONE.line() + &lines }
    }

    fn first_wrong_value(&self, tracing: &Tracing) -> Option<Violation> {
        let wrong = self.observations().filter_map(|(found, it)| Some((found, it, it.expected()?)));
        let (found, observation, right) =
            wrong.min_by_key(|(_, it, _)| (it.step, it.write.is_none(), it.start()))?;
        let at_step = capitalised(&tracing.at(observation.step));
        Some(Violation {
            step: observation.step,
            position: observation.start(),
            is_written_there: observation.write.is_some(),
            names: found.names(),
            sentence: format!(
                "{at_step} {}.",
                mismatch(found.role.name, &observation.value, right)
            ),
        })
    }

    fn broken_invariant(
        &self,
        puzzle: &dyn AnyDiagnostics,
        judged: &Rules,
        case: &RecordedCase,
    ) -> Option<Violation> {
        use RoleKind::{Cost, Distance, Flow, Path, Residual};
        let compared = |printed: &str| {
            let output = Output::read(puzzle.contest(), printed, &case.input);
            finish(Review::new(puzzle, &case.input, judged, &output, &self.trace)).comparison
        };
        // The end is judged beside the right answer, so that a flow may go on after that is settled.
        let of_steps = compared("").filter(|it| it.divergence.is_some());
        let comparison = of_steps.or_else(|| compared(&case.input.output(judged)))?;
        let reported = comparison.step?;
        let (step, name, sentence) = match comparison.divergence {
            Some(divergence) => (divergence.step, Some(divergence.name), comparison.text),
            None if case.recording.is_whole() => {
                // A path that is still open belongs to the step after the last.
                let mut steps = 0..=self.last_step().unwrap_or(0) + 1;
                let step = steps.rfind(|&step| case.reference.step_for(step) == reported)?;
                (step, None, sentences([&*comparison.title, &comparison.text]))
            }
            None => return None,
        };
        let shown = self
            .observations()
            .find(|(found, it)| it.step == step && name.is_some() && found.role.trace_line == name);
        let kinds = match shown.map(|(found, _)| found.role.kind) {
            Some(Cost) => &[Cost][..],
            Some(Residual) => &[Residual],
            Some(_) => &[Residual, Path, Distance],
            None => &[Residual, Path, Distance, Flow],
        };
        let in_step = self.position_of_step(step).filter(|_| Some(step) <= self.last_step());
        Some(Violation {
            step,
            position: shown
                .map(|(_, it)| it.start())
                .or(in_step)
                .unwrap_or(case.recording.last_position()),
            is_written_there: kinds.len() == 1,
            names: self
                .matches
                .iter()
                .filter(|it| kinds.contains(&it.role.kind))
                .flat_map(Match::names)
                .collect(),
            sentence,
        })
    }

    pub(super) fn withdraw_violation(&mut self) {
        if self.violation.take().is_some() {
            self.trace.clear();
            let observations = self.matches.iter_mut().flat_map(|it| &mut it.observations);
            observations.for_each(|observation| observation.right = None);
        }
    }

    /// Whether it is held to a flow's invariants, and not to the right run's steps.
    pub fn is_flow(&self) -> bool {
        self.matches.iter().any(|it| it.role.kind == RoleKind::Residual)
    }

    pub fn last_step(&self) -> Option<usize> {
        self.steps.last().map(|&(step, _)| step)
    }

    /// The position at which the last step starts.
    pub fn start_of_last_step(&self) -> Option<usize> {
        self.steps.last().map(|&(_, start)| start)
    }

    /// The step that a position belongs to. `None` if the run has no known steps.
    pub fn step_at(&self, position: usize) -> Option<usize> {
        let started = self.steps.partition_point(|&(_, start)| start <= position);
        let (first, _) = self.steps.first()?;
        Some(started.checked_sub(1).map_or(first.saturating_sub(1), |index| self.steps[index].0))
    }

    /// The position by which the program has made a step's changes.
    pub fn position_of_step(&self, step: usize) -> Option<usize> {
        let started = self.steps.partition_point(|&(other, _)| other <= step);
        let Some(index) = started.checked_sub(1) else { return self.steps.first().map(|_| 0) };
        let (step, start) = self.steps[index];
        let end = self.steps.get(index + 1).map_or(usize::MAX, |&(_, start)| start);
        let writes =
            self.observations().filter(|(_, it)| it.step == step).filter_map(|(_, it)| it.write);
        Some(writes.filter(|write| (start..end).contains(write)).max().unwrap_or(start))
    }

    /// The variables and fields that have a role.
    pub fn recognised_names(&self) -> Vec<Rc<str>> {
        self.matches.iter().flat_map(Match::names).collect()
    }
}

impl Match {
    fn names(&self) -> Vec<Rc<str>> {
        self.accesses.iter().map(|access| access.last_name().clone()).collect()
    }
}

/// Such as "it has Zahhak on (5, 2), where (4, 2) is right".
fn mismatch(name: &str, value: &RoleValue, right: &RoleValue) -> String {
    match (value, right) {
        (RoleValue::Cells(cells), RoleValue::Cells(right)) => {
            let without = |all: &[[i64; 2]], some: &[[i64; 2]]| {
                RoleValue::Cells(all.iter().copied().filter(|it| !some.contains(it)).collect())
            };
            if right.iter().all(|it| cells.contains(it)) {
                format!("{name} should not include {}", without(cells, right))
            } else {
                format!("{name} should include {}, and does not", without(right, cells))
            }
        }
        (RoleValue::Cell(_), _) => format!("it has {name} on {value}, where {right} is right"),
        _ => format!("it has {name} as {value}, where {right} is right"),
    }
}
