//! Presents one case's trace as a run, under any of the shifts by which a program may count.

use std::ops::Range;
use std::rc::Rc;

use super::reading::{Observation, Trace};
use super::shift::Shift;
use crate::framework::{Observed, Tracing, Value, ValueKind};
use crate::words::listed;

/// One case's observations, with a shift applied to their steps and cells.
#[derive(Clone)]
pub struct TracedRun {
    pub(super) tracing: &'static Tracing,
    names: Vec<&'static str>,
    all: Rc<Vec<Observation>>,
    own: Range<usize>,
    pub(super) shift: Shift,
}

impl TracedRun {
    /// The case's trace as the program printed it, with no shift.
    pub(super) fn new(trace: &Trace, case: usize) -> Self {
        let all = trace.observations.clone();
        let start_of =
            |case| all.partition_point(|observation| (observation.key.case as usize) < case);
        Self {
            tracing: trace.tracing,
            names: trace.tracing.lines.iter().map(|line| line.name).collect(),
            own: start_of(case)..start_of(case + 1),
            all,
            shift: Shift::NONE,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty()
    }

    /// The same run under each other allowed shift, the simplest first.
    pub(super) fn with_other_shifts(&self) -> Vec<Self> {
        let shifts = Shift::all(self.tracing).into_iter().skip(1);
        shifts.filter(|&shift| self.allows(shift)).map(|shift| self.shifted(shift)).collect()
    }

    /// Whether the shift can apply. A path is judged by the paths before it, so the steps may be
    /// shifted only if the first path has step 0.
    pub(super) fn allows(&self, shift: Shift) -> bool {
        let is_path = |observation: &&Observation| matches!(observation.value, Value::Nodes(_));
        shift.steps == 0 || self.own().iter().find(is_path).is_none_or(|first| first.key.step == 0)
    }

    pub(super) fn shifted(&self, shift: Shift) -> Self {
        Self { shift, ..self.clone() }
    }

    /// How the program's counting differs from the puzzle's, if it does.
    pub fn shift_description(&self) -> Option<String> {
        let steps = match self.shift.steps {
            0 => None,
            1 => Some("numbers its steps one lower than the puzzle does".to_owned()),
            _ => Some("numbers its steps one higher than the puzzle does".to_owned()),
        };
        let (things, origin) = self.tracing.numbered;
        let cells = (self.shift.cells != 0)
            .then(|| format!("counts {things} from {}, not from {origin}", 1 - origin));
        Some(listed(steps.into_iter().chain(cells))).filter(|words| !words.is_empty())
    }

    /// Whether the line `name` has so many possible values that one hardly fits by chance.
    pub(super) fn has_many_values(&self, name: &str) -> bool {
        let mut lines = self.tracing.lines.iter().filter(|line| line.name == name);
        lines.any(|line| matches!(line.kind, ValueKind::Cell | ValueKind::Nodes))
    }

    fn own(&self) -> &[Observation] {
        &self.all[self.own.clone()]
    }

    fn step_of(&self, observation: &Observation) -> isize {
        observation.key.step as isize + self.shift.steps
    }

    fn since(&self, step: usize) -> &[Observation] {
        &self.own()
            [self.own().partition_point(|observation| self.step_of(observation) < step as isize)..]
    }
}

impl Observed for TracedRun {
    fn last_step(&self) -> usize {
        self.own().last().map_or(0, |last| self.step_of(last).max(0) as usize)
    }

    fn next_step(&self, from: usize) -> Option<usize> {
        Some(self.step_of(self.since(from).first()?) as usize)
    }

    fn names(&self) -> &[&'static str] {
        &self.names
    }

    fn observe(&self, name: &str, step: usize) -> Option<Value> {
        let mut at_step = self
            .since(step)
            .iter()
            .take_while(|observation| self.step_of(observation) == step as isize);
        let shifted = |number: i64| number.saturating_add(self.shift.cells);
        Some(
            match &at_step
                .find(|observation| self.names[observation.key.name_index as usize] == name)?
                .value
            {
                Value::Cell(cell) => Value::Cell(cell.map(shifted)),
                Value::Nodes(nodes) => {
                    Value::Nodes(Vec::from_iter(nodes.iter().copied().map(shifted)).into())
                }
                value => value.clone(),
            },
        )
    }
}
