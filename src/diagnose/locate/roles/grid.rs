//! Recognises the roles of a puzzle on a grid, where every right program takes the same steps.
//!
//! A line that runs once in each step *samples* the run: its first start shows the first step or
//! the second, and each later start the next. A coding has a role if its samples at some line follow
//! the right run. The role's first wrong sample in a case is where that case goes wrong.

use std::collections::BTreeMap;

use super::access::Access;
use super::candidates::{self, Samples};
use super::coding::{CellForm, Coding, Form};
use super::{Corrections, Match, Observation, Recognised, RecordedCase, is_explained_by_failures};
use crate::diagnose::recording::{State, Value};
use crate::framework::{AnyRoles, Ground, RoleKind, RoleValue, VariableRole};

/// How many steps of each case are used to recognise a role.
const STEPS: usize = 30;
/// A coding must have followed this many changes, beyond the first sample of each case.
const MIN_CHANGES: usize = 4;

pub(super) fn recognise(
    roles: &dyn AnyRoles,
    cases: &[&RecordedCase],
    corrections: &Corrections,
) -> Vec<Recognised> {
    let mut recogniser = Recogniser::new(roles, cases);
    roles.all().iter().map(|role| recogniser.recognise(role, corrections)).collect()
}

/// A coding with the line that samples it, and how well that follows the right run.
#[derive(Clone)]
struct Candidate {
    coding: Coding,
    line: u32,
    /// The step that the line's first start shows.
    first_step: usize,
    /// How many samples were right, without those that only repeat the one before.
    changes: usize,
    /// In how many cases the first sample was right, and in how many the samples were not all equal.
    right_starts: usize,
    varying: usize,
    /// For each case, the step of its first wrong sample.
    wrong_steps: Vec<Option<usize>>,
}

struct Recogniser<'a> {
    roles: &'a dyn AnyRoles,
    cases: &'a [&'a RecordedCase],
    /// For each line, the accesses that it allows, and its states in each case.
    lines: BTreeMap<u32, (Vec<Access>, Vec<Vec<State>>)>,
    /// The candidates that have been given a role, each with that role's right values.
    taken: Vec<(Candidate, RightValues)>,
}

/// For each case, a role's right value at each step.
type RightValues = Vec<Vec<Option<RoleValue>>>;

impl<'a> Recogniser<'a> {
    fn new(roles: &'a dyn AnyRoles, cases: &'a [&'a RecordedCase]) -> Self {
        let mut lines = BTreeMap::<u32, (Vec<_>, Vec<Vec<State>>)>::new();
        for (index, case) in cases.iter().enumerate() {
            for state in case.recording.first_states(STEPS) {
                let (_, states) = lines.entry(state.line).or_default();
                states.resize_with(cases.len(), Vec::new);
                states[index].push(state);
            }
        }
        // A line that samples the steps runs more than once.
        lines.retain(|_, (_, states)| states.iter().any(|states| states.len() > 1));
        for (accesses, states) in lines.values_mut() {
            let mut longest =
                Vec::from_iter(states.iter().filter_map(|it| Some((it.len(), it.last()?))));
            longest.sort_by_key(|&(count, _)| usize::MAX - count);
            *accesses = candidates::accesses(longest.into_iter().take(3).map(|(_, state)| state));
        }
        Self { roles, cases, lines, taken: Vec::new() }
    }

    fn recognise(&mut self, role: &'static VariableRole, corrections: &Corrections) -> Recognised {
        let right = self.right_values(role);
        let mut candidates = self.candidates(role, &right);
        // Of equally good codings, the one that lives longest is the program's own, and not a copy.
        let mut lines = BTreeMap::<_, usize>::new();
        candidates
            .iter()
            .for_each(|it| *lines.entry((it.coding.name(), it.changes)).or_default() += 1);
        candidates.sort_by_cached_key(|it| {
            let name = it.coding.name();
            let wrong_cases = it.wrong_steps.iter().flatten().count();
            let depth: usize = it.coding.accesses.iter().map(|access| access.depth()).sum();
            let is_scattered = it
                .coding
                .accesses
                .iter()
                .any(|access| access.outer() != it.coding.accesses[0].outer());
            (
                usize::MAX - it.changes,
                wrong_cases,
                is_scattered,
                usize::MAX - lines[&(name, it.changes)],
                depth,
                it.coding.accesses.len(),
            )
        });
        let chosen = match corrections.get(role.id) {
            Some(name) => candidates.iter().find(|it| it.coding.name() == *name),
            None => candidates.iter().find(|it| self.is_convincing(it, role.kind, &right)),
        };
        let mut found =
            Match::with_alternatives(role, candidates.iter().map(|it| it.coding.name()));
        let Some(chosen) = chosen else { return (found, Vec::new()) };

        // A line before the update sees the first step, and one after it sees the last.
        let is_complement = |it: &&Candidate| {
            let wrong_steps = it.wrong_steps.iter().zip(&chosen.wrong_steps);
            it.coding == chosen.coding
                && it.first_step != chosen.first_step
                && it.changes + 2 * self.cases.len() >= chosen.changes
                && wrong_steps
                    .into_iter()
                    .all(|(own, known)| known.is_none_or(|_| own.is_none() || own >= known))
                && is_explained_by_failures(self.cases, it.wrong_steps.iter().map(Option::is_some))
        };
        let samplers =
            Vec::from_iter([chosen].into_iter().chain(candidates.iter().find(is_complement)));
        found.name = chosen.coding.name();
        found.accesses = chosen.coding.accesses.clone();
        let observations =
            self.cases.iter().map(|case| self.observe(role, &samplers, case)).collect();
        self.taken.push((chosen.clone(), right));
        (found, observations)
    }

    /// Only a cell is matched past a step at which another role is wrong, since all else follows.
    fn right_values(&self, role: &VariableRole) -> RightValues {
        let of_case = |(index, case): (usize, &&RecordedCase)| {
            let wrong_steps = self.taken.iter().filter_map(|(it, _)| it.wrong_steps[index]);
            let first_wrong = wrong_steps.min().filter(|_| role.kind != RoleKind::Cell);
            let steps =
                0..first_wrong.unwrap_or(usize::MAX).min(case.reference.last_step() + 1).min(STEPS);
            steps.map(|step| self.right_value(role, case, step)).collect()
        };
        self.cases.iter().enumerate().map(of_case).collect()
    }

    fn right_value(
        &self,
        role: &VariableRole,
        case: &RecordedCase,
        step: usize,
    ) -> Option<RoleValue> {
        let mut value = self.roles.right_value(&*case.run, role.id, step)?;
        if let RoleValue::Cells(cells) = &mut value {
            cells.sort_unstable();
            cells.dedup();
        }
        Some(value)
    }

    fn columns(&self, case: &RecordedCase) -> u32 {
        match self.roles.ground(&*case.run) {
            Ground::Grid { columns } => columns,
            Ground::Network { .. } => 0,
        }
    }

    fn samples<'s>(
        &'s self,
        line: u32,
        first_step: usize,
        right: &'s RightValues,
    ) -> Vec<Samples<'s>> {
        let cases = self.cases.iter().zip(&self.lines[&line].1).zip(right);
        let samples =
            |((case, states), right): ((&&RecordedCase, &'s Vec<State>), &'s Vec<_>)| Samples {
                states,
                right: right.get(first_step..).unwrap_or_default(),
                columns: self.columns(case),
            };
        cases.map(samples).collect()
    }

    fn candidates(&self, role: &VariableRole, right: &RightValues) -> Vec<Candidate> {
        let cell_form = |(it, _): &(Candidate, _)| {
            if let Form::Cell(form) = it.coding.form { Some(form) } else { None }
        };
        let cell_forms: Vec<CellForm> = self.taken.iter().filter_map(cell_form).take(1).collect();
        let start =
            right.iter().filter_map(|it| it.iter().position(Option::is_some)).min().unwrap_or(0);
        let mut found = Vec::new();
        for (&line, (accesses, _)) in &self.lines {
            // Any loop has a counter. That of the steps is seen where a cell is.
            if role.kind == RoleKind::Step && self.taken.iter().all(|(it, _)| it.line != line) {
                continue;
            }
            for first_step in [start, start + 1] {
                let mut cases = self.samples(line, first_step, right);
                cases.retain(|case| case.right.first().is_some_and(Option::is_some));
                for coding in candidates::codings(role.kind, accesses, &cases, &cell_forms) {
                    found.push(self.fit(coding, line, first_step, right));
                }
            }
        }
        found.retain(|it| it.varying > 0 && !self.has_other_role(it, role.kind));
        found
    }

    /// Whether a candidate is, or follows at least as well, a role that has been recognised.
    fn has_other_role(&self, candidate: &Candidate, kind: RoleKind) -> bool {
        self.taken.iter().any(|(taken, right)| {
            let shares_access =
                taken.coding.accesses.iter().any(|it| candidate.coding.accesses.contains(it));
            let follows = |first_step| {
                self.fit(candidate.coding.clone(), candidate.line, first_step, right).changes
                    >= candidate.changes
            };
            // Two loops may use the same names for two cells.
            let is_reused = kind == RoleKind::Cell && !self.take_turns(taken.line, candidate.line);
            shares_access && !is_reused
                || kind == RoleKind::Cell && (0..=candidate.first_step + 1).any(follows)
        })
    }

    /// Whether two lines are in one loop: in some case each starts both before and after the other.
    fn take_turns(&self, one: u32, other: u32) -> bool {
        let precedes = |case: &RecordedCase, first, second| {
            let recording = &case.recording;
            recording
                .starts_of(first)
                .next()
                .zip(recording.starts_of(second).next_back())
                .is_some_and(|(a, b)| a < b)
        };
        self.cases.iter().any(|case| precedes(case, one, other) && precedes(case, other, one))
    }

    fn fit(&self, coding: Coding, line: u32, first_step: usize, right: &RightValues) -> Candidate {
        let mut candidate = Candidate {
            coding,
            line,
            first_step,
            changes: 0,
            right_starts: 0,
            varying: 0,
            wrong_steps: Vec::new(),
        };
        for (case, samples) in self.cases.iter().zip(self.samples(line, first_step, right)) {
            let coding = &candidate.coding;
            let seen = samples
                .states
                .iter()
                .filter_map(|state| coding.values(|it| state.get(it).cloned()));
            let seen = Vec::from_iter(seen.take(samples.right.len().max(2)));
            candidate.varying += usize::from(seen.iter().any(|values| *values != seen[0]));
            let mut wrong_step = None;
            let mut previous = None;
            for (index, (values, right)) in seen.iter().zip(samples.right).enumerate() {
                let Some(right) = right else { continue };
                let step = first_step + index;
                let meaning = coding.meaning(values, samples.columns);
                if meaning.as_ref() == Some(right) {
                    candidate.changes += usize::from(previous != Some(right));
                    candidate.right_starts += usize::from(index == 0);
                } else {
                    wrong_step =
                        (!stays_at_end(case, step, meaning.as_ref(), previous)).then_some(step);
                    break;
                }
                previous = Some(right);
            }
            candidate.wrong_steps.push(wrong_step);
        }
        candidate
    }

    /// Whether a candidate's fit is more than luck.
    fn is_convincing(&self, candidate: &Candidate, kind: RoleKind, right: &RightValues) -> bool {
        let changes_of = |values: &Vec<Option<RoleValue>>| {
            values.chunk_by(|a, b| a == b).filter(|it| it[0].is_some()).count()
        };
        let possible: usize = right.iter().map(changes_of).sum();
        let follows = candidate.changes >= candidate.right_starts + MIN_CHANGES
            && 2 * candidate.changes >= possible;
        let are_wrong = candidate.wrong_steps.iter().map(Option::is_some);
        if !is_explained_by_failures(self.cases, are_wrong.clone()) {
            return false;
        }
        // A cell that starts right and then moves is the program's, however soon it goes wrong.
        // Beside another wrong cell it may only be a copy of that.
        let most = |count: usize| 4 * count >= 3 * self.cases.len();
        let is_first_wrong =
            self.taken.iter().all(|(it, _)| it.wrong_steps.iter().all(Option::is_none));
        let starts_and_moves =
            is_first_wrong && most(candidate.right_starts) && most(2 * candidate.varying);
        // Anything else that goes wrong must be seen to be right wherever the answer is.
        let in_passes = Vec::from_iter(
            self.cases.iter().zip(are_wrong).filter(|(case, _)| case.has_passed).map(|(_, it)| it),
        );
        let wrong_in_passes = in_passes.iter().filter(|&&is_wrong| is_wrong).count();
        let is_ever_wrong = candidate.wrong_steps.iter().any(Option::is_some);
        match kind {
            RoleKind::Cell => follows || starts_and_moves && is_ever_wrong,
            _ => follows && (!is_ever_wrong || 4 * (wrong_in_passes + 1) <= in_passes.len()),
        }
    }

    /// A role's value at each step of a whole recording.
    fn observe(
        &self,
        role: &VariableRole,
        samplers: &[&Candidate],
        case: &RecordedCase,
    ) -> Vec<Observation> {
        let recording = &case.recording;
        let coding = &samplers[0].coding;
        let mut samples = BTreeMap::<usize, (usize, Vec<Value>)>::new();
        for sampler in samplers {
            let sample =
                |position| Some((position, coding.values(|it| recording.value_of(it, position))?));
            for (step, sample) in
                (sampler.first_step..).zip(recording.starts_of(sampler.line).filter_map(sample))
            {
                samples.entry(step).or_insert(sample);
            }
        }
        let mut observations = Vec::<Observation>::new();
        let mut earlier = Vec::new();
        for (step, (position, values)) in samples {
            let Some(value) = coding.meaning(&values, self.columns(case)) else { break };
            let is_reached = step <= case.reference.last_step();
            let previous =
                observations.last().filter(|it| it.expected().is_none()).map(|it| &it.value);
            let right = is_reached.then(|| self.right_value(role, case, step)).flatten();
            let right = right
                .filter(|it| *it == value || !stays_at_end(case, step, Some(&value), previous));
            // Of a cell's two numbers, only those that have changed were written in this step.
            let changed = coding
                .accesses
                .iter()
                .enumerate()
                .filter(|&(index, _)| earlier.get(index) != Some(&values[index]));
            let writes = changed.filter_map(|(index, access)| {
                let seen =
                    recording.last_write(&access.variable, position, |it| access.within(it))?;
                Some(
                    recording
                        .write_within_call(seen, |it| {
                            access.has_suffix_reaching(it, &values[index])
                        })
                        .unwrap_or(seen),
                )
            });
            let write = writes.max();
            observations.push(Observation { step, sample: position, write, value, right });
            earlier = values;
        }
        observations
    }
}

/// A program need not make the move that ends its run.
fn stays_at_end(
    case: &RecordedCase,
    step: usize,
    value: Option<&RoleValue>,
    previous: Option<&RoleValue>,
) -> bool {
    step == case.reference.last_step()
        && value.is_some()
        && value == previous
        && !case.ending_flags().is_empty()
}
