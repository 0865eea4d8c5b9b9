//! Recognises which of a program's variables have the puzzle's roles, and follows them through a run.
//!
//! The right run is known, so a variable's meaning can be told from its values. Several cases are
//! compared, passing ones too. That rules out luck, and still finds a variable that goes wrong early.

mod access;
mod candidates;
mod coding;
mod followed;
mod grid;
mod network;
mod residual;
mod view;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::access::Access;
pub use self::followed::{FollowedRun, Violation};
use crate::diagnose::recording::Recording;
use crate::framework::{
    AnyDiagnostics, Ground, Input, Reference, RoleValue, Rules, Run, Value, VariableRole,
};

/// How many names the user is offered for one role.
const MAX_ALTERNATIVES: usize = 8;

/// The names that the user has chosen, by the role's id. An empty name says that no variable has it.
pub type Corrections = BTreeMap<String, String>;

/// A recorded run, beside the right run of its first case.
pub struct RecordedCase {
    pub recording: Recording,
    pub has_passed: bool,
    input: Input,
    /// The right run, which gives the roles' values.
    run: Rc<dyn Run>,
    /// The same run, as steps and flags to compare with.
    pub reference: Rc<dyn Reference>,
}

/// The variables that have one role.
#[derive(Clone)]
pub struct Match {
    role: &'static VariableRole,
    /// Such as `row, column`. Empty if the role was not found.
    name: String,
    accesses: Vec<Access>,
    /// The names that fit the role at all, the best first.
    alternatives: Vec<String>,
    /// What one case shows of the role, in the order of the steps.
    observations: Vec<Observation>,
}

/// A role's match, with the observations of each case. There are none if the role was not found.
type Recognised = (Match, Vec<Vec<Observation>>);

/// A role's value at one step.
#[derive(Clone)]
struct Observation {
    step: usize,
    /// The position at which the value was seen.
    sample: usize,
    /// The position at which it was written, unless it is the value of the step before.
    write: Option<usize>,
    value: RoleValue,
    /// `None` if the value was not checked.
    right: Option<RoleValue>,
}

impl RecordedCase {
    pub fn new(
        puzzle: &dyn AnyDiagnostics,
        judged: &Rules,
        input: Input,
        recording: Recording,
        has_passed: bool,
    ) -> Self {
        let run = input.run(0, judged);
        Self { recording, has_passed, reference: puzzle.reference(run.clone()), run, input }
    }

    /// Whether the input has one case, which the roles need.
    pub fn is_one_case(&self) -> bool {
        self.input.case_count() == 1
    }

    /// The names of the right run's flags that are set in its last step, such as who kills the angel.
    pub fn ending_flags(&self) -> Vec<&'static str> {
        let right = &self.reference;
        let is_set =
            |name: &&str| right.observe(name, right.last_step()) == Some(Value::Flag(true));
        right.names().iter().copied().filter(is_set).collect()
    }
}

/// Finds each role's variables, and follows them through each of the cases.
pub fn follow(
    puzzle: &dyn AnyDiagnostics,
    judged: &Rules,
    cases: &[&RecordedCase],
    corrections: &Corrections,
) -> Vec<FollowedRun> {
    let recognised = match puzzle.roles().zip(cases.first()) {
        Some((roles, case)) if matches!(roles.ground(&*case.run), Ground::Grid { .. }) => {
            grid::recognise(roles, cases, corrections)
        }
        Some((roles, _)) => network::recognise(roles, cases, corrections),
        None => Vec::new(),
    };
    let followed = |(index, case)| {
        let in_case = |(found, observations): &Recognised| Match {
            observations: observations.get(index).cloned().unwrap_or_default(),
            ..found.clone()
        };
        FollowedRun::new(puzzle, judged, recognised.iter().map(in_case).collect(), case)
    };
    let mut runs = Vec::from_iter(cases.iter().copied().enumerate().map(followed));
    if !is_explained_by_failures(cases, runs.iter().map(|run| run.violation.is_some()))
        && corrections.is_empty()
    {
        runs.iter_mut().for_each(FollowedRun::withdraw_violation);
    }
    runs
}

/// Whether something that seems wrong in some cases goes with wrong answers. If not, the program may
/// only do things another way, and must not be accused.
fn is_explained_by_failures(
    cases: &[&RecordedCase],
    are_wrong: impl Iterator<Item = bool>,
) -> bool {
    // The failing cases, and then the passing ones.
    let [mut wrong, mut all] = [[0; 2]; 2];
    for (case, is_wrong) in cases.iter().zip(are_wrong) {
        wrong[usize::from(case.has_passed)] += usize::from(is_wrong);
        all[usize::from(case.has_passed)] += 1;
    }
    let is_in_most_failures = 4 * wrong[0] >= 3 * all[0];
    wrong == [0, 0]
        || wrong[0] > 0 && (is_in_most_failures || wrong[0] * all[1] >= wrong[1] * all[0])
}

impl Match {
    fn with_alternatives(role: &'static VariableRole, names: impl Iterator<Item = String>) -> Self {
        let mut alternatives = Vec::new();
        for name in names {
            if alternatives.len() < MAX_ALTERNATIVES && !alternatives.contains(&name) {
                alternatives.push(name);
            }
        }
        Self {
            role,
            name: String::new(),
            accesses: Vec::new(),
            alternatives,
            observations: Vec::new(),
        }
    }
}

impl Observation {
    fn at(step: usize, position: usize, value: RoleValue) -> Self {
        Self { step, sample: position, write: Some(position), value, right: None }
    }

    /// The right value, if the program has another.
    fn expected(&self) -> Option<&RoleValue> {
        self.right.as_ref().filter(|&right| *right != self.value)
    }

    /// The position from which the program has this value.
    fn start(&self) -> usize {
        self.write.unwrap_or(self.sample)
    }
}
