//! What can be seen of a move from outside: the line's two ends, its length, and how it ends.

use super::steps::Simulation;
use crate::puzzle::{Observed, Value};

pub const HEAD: &str = "head";
pub const TAIL: &str = "tail";
/// It counts Donovan.
pub const LENGTH: &str = "length";
pub const COLLIDES: &str = "collides";
/// Only a collision shows it.
pub const FREED: &str = "freed";

impl Observed for Simulation {
    fn last_step(&self) -> usize {
        self.last_move()
    }

    fn names(&self) -> &[&'static str] {
        &[HEAD, TAIL, LENGTH, COLLIDES, FREED]
    }

    fn observe(&self, name: &str, step: usize) -> Option<Value> {
        let line = || self.places(step);
        match name {
            HEAD => Some(Value::Cell(self.cell(*line().end()))),
            TAIL => Some(Value::Cell(self.cell(*line().start()))),
            LENGTH => Some(Value::Number(line().count())),
            COLLIDES => Some(Value::Flag(self.struck_at(step).is_some())),
            FREED => self.struck_at(step).map(|_| Value::Number(self.verdict().freed)),
            _ => None,
        }
    }

    fn account(&self, _names: &[&'static str], step: usize) -> String {
        self.happenings(self.frame_at(step))
    }
}
