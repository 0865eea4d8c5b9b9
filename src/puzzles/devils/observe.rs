//! What can be seen of a second from outside: two cells, and who strikes her.

use super::steps::Simulation;
use crate::puzzle::{Observed, Value};

pub const ANGEL: &str = "angel";
pub const ZAHHAK: &str = "zahhak";
pub const OGRE: &str = "ogre";
pub const XILL: &str = "xill";
pub const POISON: &str = "poison";

impl Observed for Simulation {
    fn last_step(&self) -> usize {
        self.last_second() as usize
    }

    fn names(&self) -> &[&'static str] {
        &[ANGEL, ZAHHAK, OGRE, XILL, POISON]
    }

    fn observe(&self, name: &str, step: usize) -> Option<Value> {
        let second = step as u32;
        let killers = || self.world.killers(second);
        Some(match name {
            ANGEL => Value::Cell(self.world.case.angel_at(second.max(1))),
            ZAHHAK => Value::Cell(self.world.zahhak(second)),
            OGRE => Value::Flag(killers().ogre),
            XILL => Value::Flag(killers().xill),
            POISON => Value::Flag(killers().zahhak),
            _ => return None,
        })
    }

    fn account(&self, names: &[&'static str], step: usize) -> String {
        let frame = self.world.frame(step as u32);
        let facts = names.iter().map(|&name| match name {
            ANGEL => format!("The angel is on {}.", frame.angel),
            ZAHHAK => format!("Zahhak is on {}.", frame.zahhak),
            OGRE => self.ogre_fact(frame),
            XILL => self.xill_fact(frame),
            _ => self.zahhak_fact(frame),
        });
        Vec::from_iter(facts.chain([self.outcome(frame)])).join(" ")
    }
}
