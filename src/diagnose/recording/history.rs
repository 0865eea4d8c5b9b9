//! The values that one variable has had.

use super::event::Change;
use super::value::Value;

/// A value is worked out from the checkpoint before it, so its cost does not grow with the
/// recording. Checkpoints are at least this many changes apart.
const MIN_CHECKPOINT_GAP: usize = 128;
/// Those of a large value are further apart, so that they take little more memory than its changes.
const VALUES_PER_CHANGE: usize = 4;

#[derive(Default)]
pub(super) struct History {
    /// Each change with its position, in order.
    changes: Vec<(usize, Change)>,
    /// Some earlier values, each with the number of changes that led to it.
    checkpoints: Vec<(usize, Option<Value>)>,
    latest: Option<Value>,
}

impl History {
    /// Whether the change would leave the variable as it is.
    pub fn is_unchanged_by(&self, change: &Change) -> bool {
        match change {
            Change::Set(value) => self.latest.as_ref() == Some(value),
            Change::Splice(_) => false,
            Change::Unset => self.latest.is_none(),
        }
    }

    pub fn push(&mut self, position: usize, change: Change) {
        change.apply(&mut self.latest);
        // Most variables of a recursive function change only once.
        self.changes.reserve_exact(usize::from(self.changes.is_empty()));
        self.changes.push((position, change));
        let count = self.changes.len();
        if count.is_multiple_of(MIN_CHECKPOINT_GAP) {
            let gap = count - self.checkpoints.last().map_or(0, |&(count, _)| count);
            if gap * VALUES_PER_CHANGE >= self.latest.as_ref().map_or(0, Value::size) {
                self.checkpoints.push((count, self.latest.clone()));
            }
        }
    }

    /// The value after the visit at `position`.
    pub fn value_at(&self, position: usize) -> Option<Value> {
        let count = self.count_before(position + 1);
        let earlier = self.checkpoints.partition_point(|&(applied, _)| applied <= count);
        let (applied, mut value) = self.checkpoints[..earlier].last().cloned().unwrap_or_default();
        for (_, change) in &self.changes[applied..count] {
            change.apply(&mut value);
        }
        value
    }

    /// The change that follows `count` others.
    pub fn change(&self, count: usize) -> &Change {
        &self.changes[count].1
    }

    pub fn changes_at(&self, position: usize) -> impl Iterator<Item = &Change> {
        let range = self.count_before(position)..self.count_before(position + 1);
        self.changes[range].iter().map(|(_, change)| change)
    }

    /// The position of the last change before `position`.
    pub fn last_change_before(&self, position: usize) -> Option<usize> {
        self.changes[..self.count_before(position)].last().map(|&(position, _)| position)
    }

    fn count_before(&self, position: usize) -> usize {
        self.changes.partition_point(|&(changed_at, _)| changed_at < position)
    }
}
