//! What an analysis reads of a recording.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Recording, Value};

/// A state holds at most so many variables. Only a generated program has more.
const MAX_VARIABLES: usize = 80;

/// The variables that a line can see, after one visit to it. The function's own come first.
pub struct State {
    pub line: u32,
    pub variables: Vec<(Rc<str>, Value)>,
}

impl State {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.variables.iter().find(|(other, _)| **other == *name).map(|(_, value)| value)
    }
}

impl Recording {
    pub fn line_at(&self, position: usize) -> u32 {
        self.visits[position].line
    }

    /// The positions at which a line starts, without those at which it goes on after a call.
    pub fn starts_of(&self, line: u32) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.visits.len()).filter(move |&position| {
            self.visits[position].line == line && !self.visits[position].is_resumed
        })
    }

    pub fn visited_lines(&self) -> BTreeSet<u32> {
        self.visits.iter().map(|visit| visit.line).collect()
    }

    /// The lines that have code, and that the run never reached. Empty if it was cut short.
    pub fn unvisited_lines(&self) -> &BTreeSet<u32> {
        &self.unvisited_lines
    }

    /// Whether it goes on to the end of the run.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The lines that print something.
    pub fn printing_lines(&self) -> BTreeSet<u32> {
        let prints = self.visits.array_windows().filter(|[a, b]| a.printed_bytes < b.printed_bytes);
        prints.map(|[_, visit]| visit.line).collect()
    }

    /// The states at the first `count` starts of each line, in order.
    pub fn first_states(&self, count: usize) -> Vec<State> {
        let mut values = vec![None; self.variables.len()];
        let mut applied = vec![0; self.variables.len()];
        let mut changes = self.changes.iter().peekable();
        let mut starts = Vec::new();
        let mut states = Vec::new();
        for (position, visit) in self.visits.iter().enumerate() {
            while let Some(&(_, id)) = changes.next_if(|&&(at, _)| at == position) {
                self.variables[id].history.change(applied[id]).apply(&mut values[id]);
                applied[id] += 1;
            }
            starts.resize(starts.len().max(visit.line as usize + 1), 0);
            let earlier_starts = &mut starts[visit.line as usize];
            if !visit.is_resumed && *earlier_starts < count {
                *earlier_starts += 1;
                let named =
                    |id: usize| Some((self.variables[id].name.clone(), values[id].clone()?));
                let variables =
                    self.visible_at(position).filter_map(named).take(MAX_VARIABLES).collect();
                states.push(State { line: visit.line, variables });
            }
        }
        states
    }

    /// The value that a name has after the visit at `position`.
    pub fn value_of(&self, name: &str, position: usize) -> Option<Value> {
        self.variables[self.variable_named(name, position)?].history.value_at(position)
    }

    /// The [`id`](super::VariableView::id) of the variable that has a name at a position.
    pub fn variable_named(&self, name: &str, position: usize) -> Option<usize> {
        self.visible_at(position).find(|&id| *self.variables[id].name == *name)
    }

    pub fn names(&self) -> BTreeSet<Rc<str>> {
        self.variables.iter().map(|variable| variable.name.clone()).collect()
    }

    /// Each new value of the variables with a name, in any call, with its position.
    pub fn values_named(&self, name: &str) -> impl Iterator<Item = (usize, Value)> {
        let mut values = vec![(0, None); self.variables.len()];
        let changes = self.changes.iter().enumerate();
        changes.filter_map(move |(index, &(position, id))| {
            let variable = Some(&self.variables[id]).filter(|it| *it.name == *name)?;
            let (applied, value) = &mut values[id];
            variable.history.change(*applied).apply(value);
            *applied += 1;
            let has_more = self.changes.get(index + 1) == Some(&(position, id));
            Some((position, value.clone().filter(|_| !has_more)?))
        })
    }

    /// The latest position up to `position` at which a part of a variable got the value that it has
    /// there. `part` picks that part from the variable's value. An argument is followed into a
    /// caller that has it under the same name.
    pub fn last_write<T: PartialEq>(
        &self,
        name: &str,
        position: usize,
        part: impl Fn(&Value) -> Option<T>,
    ) -> Option<usize> {
        let part_at = |position| self.value_of(name, position).as_ref().and_then(&part);
        let in_caller = |&write: &usize| {
            let is_passed = self.is_heading(write) && part_at(write - 1) == part_at(write);
            is_passed.then(|| self.last_write_in_call(name, write - 1, &part))?
        };
        std::iter::successors(self.last_write_in_call(name, position, &part), in_caller).last()
    }

    fn last_write_in_call<T: PartialEq>(
        &self,
        name: &str,
        position: usize,
        part: impl Fn(&Value) -> Option<T>,
    ) -> Option<usize> {
        let history = &self.variables[self.variable_named(name, position)?].history;
        let part_at = |position| history.value_at(position).as_ref().and_then(&part);
        let now = part_at(position);
        let earlier = |&change: &usize| history.last_change_before(change);
        std::iter::successors(history.last_change_before(position + 1), earlier)
            .find(|&change| change == 0 || part_at(change - 1) != now)
    }

    /// For a line that goes on after a call: the call's latest visit that made `holds` true of one of
    /// its variables. A caller sees a change of its object only once the call has returned.
    pub fn write_within_call(
        &self,
        position: usize,
        holds: impl Fn(&Value) -> bool,
    ) -> Option<usize> {
        let visit = Some(&self.visits[position]).filter(|visit| visit.is_resumed)?;
        let is_inside = |&earlier: &usize| self.visits[earlier].call != visit.call;
        let makes_it_hold = |&earlier: &usize| {
            self.changed_at(earlier).into_iter().any(|id| {
                let [before, after] =
                    [earlier - 1, earlier].map(|it| self.variables[id].history.value_at(it));
                before.is_some_and(|it| !holds(&it)) && after.is_some_and(|it| holds(&it))
            })
        };
        (1..position).rev().take_while(is_inside).find(makes_it_hold)
    }

    /// The visit that made a change which shows at `position`. An argument is made by the line of
    /// the call. A line that goes on after a call sees what the call has done: that is the call's
    /// latest visit which made one of the same numbers or texts, or else the visit that returned.
    pub fn origin_of_change(&self, position: usize) -> usize {
        let visit = &self.visits[position];
        if self.is_heading(position) {
            return position - 1;
        }
        if !visit.is_resumed {
            return position;
        }
        let seen = self.plain_values_written(position);
        let is_inside = |&earlier: &usize| self.visits[earlier].call != visit.call;
        let mut inside = (0..position).rev().take_while(is_inside);
        let writes_the_same = |&earlier: &usize| {
            !self.is_heading(earlier)
                && self.plain_values_written(earlier).iter().any(|it| seen.contains(it))
        };
        inside.find(writes_the_same).unwrap_or(position.saturating_sub(1))
    }

    /// Whether a call starts at a position.
    fn is_heading(&self, position: usize) -> bool {
        position > 0 && self.depth_at(position - 1) < self.depth_at(position)
    }

    fn plain_values_written(&self, position: usize) -> Vec<Value> {
        let changed = self.changed_at(position);
        let changes =
            changed.iter().flat_map(|&id| self.variables[id].history.changes_at(position));
        changes
            .flat_map(|change| change.new_values().iter().flat_map(Value::plain_values))
            .collect()
    }

    /// The variables that a visit changes.
    pub(super) fn changed_at(&self, position: usize) -> Vec<usize> {
        let start = self.changes.partition_point(|&(changed_at, _)| changed_at < position);
        let changes = self.changes[start..].iter().take_while(|&&(at, _)| at == position);
        let mut ids = Vec::from_iter(changes.map(|&(_, id)| id));
        ids.dedup();
        ids
    }

    /// The running function's variables, and then the global ones.
    pub(super) fn visible_at(&self, position: usize) -> impl Iterator<Item = usize> {
        self.calls[self.visits[position].call].locals.iter().chain(&self.globals).copied()
    }
}
