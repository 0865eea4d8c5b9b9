//! Adds the roles to what the page shows of a recording.

use super::{FollowedRun, Match, Observation};
use crate::diagnose::recording::{Movement, Recording, RecordingView, RoleChoice, VariableView};
use crate::words::joined;

impl FollowedRun {
    /// The recording at a position, with a row for each recognised role above the other variables.
    pub fn view(&self, recording: &Recording, position: usize) -> RecordingView {
        let mut view = recording.view(position);
        let found = Vec::from_iter(self.matches.iter().filter(|it| !it.name.is_empty()));
        let rows = Vec::from_iter(found.iter().map(|it| self.row(it, recording, &view)));
        // A variable needs no row of its own if a role's row shows all of it.
        let is_all_of = |found: &Match, name: &str| {
            let parts = recording.value_of(name, position).map(|it| it.plain_values().len());
            found.accesses.iter().any(|it| it.depth() == 0 && *it.variable == *name)
                || found.name == name && parts == Some(found.accesses.len())
        };
        let has_row = |name: &str| found.iter().any(|it| is_all_of(it, name));
        view.variables.retain(|variable| !has_row(&variable.name));
        view.variables.splice(0..0, rows);
        view.step = self.step_at(position);
        view.wrong_from = self.violation.as_ref().map(|violation| violation.position);
        if let Some(violation) = self.violation.as_ref().filter(|it| it.position == position) {
            view.violation = violation.sentence.clone();
        }
        let choice = |found: &Match| RoleChoice {
            id: found.role.id.to_owned(),
            name: found.role.name.to_owned(),
            chosen: found.name.clone(),
            alternatives: found.alternatives.clone(),
        };
        view.roles = self.matches.iter().map(choice).collect();
        view
    }

    /// Where a movement leads from `position`, or `None` if there is no such place.
    pub fn position_after(
        &self,
        recording: &Recording,
        position: usize,
        movement: Movement,
    ) -> Option<usize> {
        match movement {
            Movement::ToStep(step) => self.position_of_step(step),
            Movement::ToSuspect(_) => {
                let wrong_from = self.violation.as_ref().map(|violation| violation.position);
                recording.position_after(wrong_from.unwrap_or(recording.last_position()), movement)
            }
            _ => recording.position_after(position, movement),
        }
    }

    fn row(&self, found: &Match, recording: &Recording, view: &RecordingView) -> VariableView {
        let position = view.position;
        let latest = found.observations.iter().rfind(|observation| observation.start() <= position);
        // Where the variable is out of sight, the row keeps the value that it was last seen with.
        let values_at = |position| {
            let value =
                |it: &super::Access| it.within(&recording.value_of(&it.variable, position)?);
            found.accesses.iter().map(value).collect::<Option<Vec<_>>>()
        };
        let values = values_at(position).or_else(|| values_at(latest?.sample));
        let id = recording.variable_named(&found.accesses[0].variable, position);
        let own_row = view.variables.iter().find(|variable| Some(variable.id) == id);
        let right = latest.and_then(Observation::expected);
        let is_checked = latest.is_some_and(|it| it.right.is_some());
        let name = found.role.name;
        VariableView {
            id: id.unwrap_or(usize::MAX),
            name: found.name.clone(),
            value: values
                .as_ref()
                .map_or("–".to_owned(), |it| joined(it.iter().map(|it| it.in_full()), ", ")),
            is_changed: position > 0
                && values_at(position).is_some_and(|now| values_at(position - 1) != Some(now)),
            has_earlier_change: own_row.is_some_and(|row| row.has_earlier_change),
            role: found.role.id.to_owned(),
            remark: match right {
                Some(right) => format!("{name}: should be {right}"),
                None if is_checked => format!("{name} ✓"),
                None => name.to_owned(),
            },
            is_wrong: right.is_some(),
        }
    }
}
