//! The ways to move through a recording.

use serde::{Deserialize, Serialize};

use super::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Back,
    Forward,
}

/// A request to go to another position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Movement {
    /// To the neighbouring visit, which may be inside a call.
    Line(Direction),
    /// To the neighbouring visit of this function, past any calls that it makes.
    Over(Direction),
    /// To the caller: before this call, or after it.
    Out(Direction),
    /// To a position.
    To(usize),
    /// To the next visit to a line. After its last visit comes its first.
    NextVisit(u32),
    /// To the latest earlier change of the variable with this [`id`](super::VariableView::id).
    LastChange(usize),
    /// To where the program has made the changes of one of the puzzle's steps.
    ToStep(usize),
    /// To the latest visit to a line before the run goes wrong or ends, or else to its first.
    ToSuspect(u32),
}

impl Recording {
    /// Where a movement leads from `position`, or `None` if there is no such place.
    pub fn position_after(&self, position: usize, movement: Movement) -> Option<usize> {
        let depth = self.depth_at(position);
        let end = self.visits.len();
        let nearest = |direction, is_wanted: &dyn Fn(&usize) -> bool| match direction {
            Direction::Back => (0..position).rfind(is_wanted),
            Direction::Forward => (position + 1..end).find(is_wanted),
        };
        match movement {
            Movement::Line(direction) => nearest(direction, &|_| true),
            Movement::Over(direction) => nearest(direction, &|&other| {
                self.depth_at(other) <= depth && !self.is_resumed_later(other)
            }),
            Movement::Out(direction) => nearest(direction, &|&other| self.depth_at(other) < depth),
            Movement::To(wanted) => Some(wanted.min(end - 1)),
            Movement::NextVisit(line) => (position + 1..end)
                .chain(0..=position)
                .find(|&other| self.visits[other].line == line),
            Movement::LastChange(variable) => {
                self.variables.get(variable)?.history.last_change_before(position)
            }
            // Only the roles tell of steps.
            Movement::ToStep(_) => None,
            Movement::ToSuspect(line) => (0..=position)
                .rev()
                .chain(position..end)
                .find(|&other| self.visits[other].line == line),
        }
    }

    /// Whether the visit's line makes a call, and is visited again after it.
    fn is_resumed_later(&self, position: usize) -> bool {
        let depth = self.depth_at(position);
        let next = (position + 1..self.visits.len()).find(|&other| self.depth_at(other) <= depth);
        next.map(|next| &self.visits[next])
            .is_some_and(|next| next.is_resumed && next.call == self.visits[position].call)
    }
}
