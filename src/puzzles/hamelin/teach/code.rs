//! Maps each move to the passages, variables and arrays of the programs in `solutions/hamelin`.

use crate::framework::{Array, Arrays, CodeState, Entry, Listings, Solution};
use crate::grid::Cell;
use crate::puzzles::hamelin::model::steps::{Event, Frame, Simulation};
use crate::words::{counted, grouped};

impl Listings for Simulation {
    fn solution(&self) -> &'static Solution {
        &Solution {
            python: include_str!("../../../../solutions/hamelin/queue.py"),
            cpp: include_str!("../../../../solutions/hamelin/queue.cpp"),
        }
    }

    fn code_state(&self, step: usize) -> CodeState {
        let frame = self.frame_at(step);
        let mut anchors = match frame.event {
            Event::Start => vec!["Start"],
            Event::NearMiss => vec!["Chase", "Step", "Enter"],
            Event::Collision { .. } => vec!["Collide", "Step"],
            Event::Join => vec!["Join", "Step", "Enter"],
            Event::Shift => vec!["Shift", "Step", "Enter"],
        };
        if step == self.last_move() && self.record.struck.is_none() {
            anchors.insert(0, "End");
        }
        CodeState { anchors, variables: self.variables(frame) }
    }

    fn arrays(&self, step: usize) -> Arrays {
        let frame = self.frame_at(step);
        Arrays { tables: vec![self.line(frame), self.visited(frame)], note: self.scanning(step) }
    }
}

impl Simulation {
    fn variables(&self, frame: Frame) -> Vec<(&'static str, String)> {
        let step = frame.step;
        let cell = self.cell(frame.step);
        let mut variables = match frame.letter {
            Some(letter) => vec![("move", step.to_string()), ("letter", format!("'{letter}'"))],
            None => vec![
                ("rows", self.case.city.rows.to_string()),
                ("columns", self.case.city.columns.to_string()),
            ],
        };
        variables.extend([
            ("heading", (frame.heading as u8).to_string()),
            ("row", cell.row.to_string()),
            ("column", cell.column.to_string()),
        ]);
        variables.extend(self.struck_index(step).map(|place| ("place", place.to_string())));
        variables
    }

    /// The index in `line` of the child whom Donovan runs into.
    fn struck_index(&self, step: usize) -> Option<usize> {
        Some(self.struck_at(step)? - self.places(step).start())
    }

    fn line(&self, frame: Frame) -> Array {
        let tail = *self.places(frame.step).start();
        let struck = self.struck_index(frame.step);
        let spots = Vec::from_iter([0, frame.followers].into_iter().chain(struck));
        Array::list("line", frame.followers + 1, &spots, |index| Entry {
            text: self.cell(tail + index).to_string(),
            is_set: true,
            is_read: struck == Some(index),
            is_written: struck.is_none() && index == frame.followers,
        })
    }

    fn visited(&self, frame: Frame) -> Array {
        let step = frame.step;
        let city = self.case.city;
        let entered = self.cell(frame.step);
        let left = (frame.event == Event::Shift).then(|| self.frame_at(step - 1).tail);
        let spots = [entered, left.unwrap_or(frame.tail)];
        let spots = spots.map(|cell| [cell.row as usize, cell.column as usize]);
        let lines = [0..city.rows as usize, 0..city.columns as usize];
        Array::grid("visited", lines, &spots, |[row, column]| {
            let cell = Cell::new(row as u32, column as u32);
            let is_set = self.place_on(cell, step).is_some();
            Entry {
                text: if is_set { "T" } else { "F" }.to_owned(),
                is_set,
                is_read: cell == entered && !matches!(frame.event, Event::Start | Event::NearMiss),
                is_written: cell == entered && self.struck_at(step).is_none() || left == Some(cell),
            }
        })
    }

    /// A note on how many look-ups `visited` saves over scanning the queue.
    fn scanning(&self, step: usize) -> String {
        if step == 0 {
            return "The grid is true (T) for just the cells in the queue. An entry that a move \
                    reads is outlined, and one that it changes is filled."
                .to_owned();
        }
        // A child lengthens the scan of each move after the one on which she joins.
        let joins = self.record.joins.below(step);
        let moves = step as u64;
        let looks = moves + joins as u64 * moves - self.record.joins.sum_below(step);
        format!(
            "Scanning the queue for his cell would take up to {}, and the grid takes 1. Over all \
             moves so far, that is {} against {}.",
            counted(joins + 1, "look"),
            grouped(looks),
            grouped(moves),
        )
    }
}
