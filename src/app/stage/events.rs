//! Finding the next and the previous step with an event.

use std::ops::Range;

use crate::framework::{Lane, Mark, Run};

fn has_event(lanes: &[Lane<'_>], steps: Range<usize>) -> bool {
    lanes.iter().any(|lane| (lane.mark)(steps.clone()) == Mark::Event)
}

/// Binary search for the first number for which the monotone `holds` is true; else the range's end.
fn first_where(mut range: Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        range = if holds(middle) { range.start..middle } else { middle + 1..range.end };
    }
    range.end
}

/// The next step with an event, or else the last step.
pub fn next_event(run: &dyn Run, step: usize) -> usize {
    let lanes = run.lanes();
    first_where(step + 1..run.last_step(), |end| has_event(&lanes, step + 1..end + 1))
}

pub fn previous_event(run: &dyn Run, step: usize) -> usize {
    let lanes = run.lanes();
    first_where(1..step, |start| !has_event(&lanes, start..step)).saturating_sub(1)
}
