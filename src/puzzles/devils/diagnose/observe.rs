//! The values that a trace can show in a second: the angel's and Zahhak's cells, and who strikes
//! her.

use crate::framework::{
    EndMismatch, Observed, Referee, Reference, Remark, Ruling, TraceLine, Tracing, Value, ValueKind,
};
use crate::puzzles::devils::model::steps::Simulation;

pub const ANGEL: &str = "angel";
pub const ZAHHAK: &str = "zahhak";
pub const OGRE: &str = "ogre";
pub const XILL: &str = "xill";
pub const POISON: &str = "poison";

pub const TRACING: Tracing = Tracing {
    lines: &[
        TraceLine {
            name: ANGEL,
            kind: ValueKind::Cell,
            usage: "@angel T R C",
            meaning: "The angel’s row and column in second T",
        },
        TraceLine {
            name: ZAHHAK,
            kind: ValueKind::Cell,
            usage: "@zahhak T R C",
            meaning: "Zahhak’s row and column in second T",
        },
        TraceLine {
            name: OGRE,
            kind: ValueKind::Flag,
            usage: "@ogre T B",
            meaning: "Whether the ogre kills her in second T: 0, 1, true or false",
        },
        TraceLine {
            name: XILL,
            kind: ValueKind::Flag,
            usage: "@xill T B",
            meaning: "Whether Xill kills her in second T: 0, 1, true or false",
        },
        TraceLine {
            name: POISON,
            kind: ValueKind::Flag,
            usage: "@poison T B",
            meaning: "Whether the poison kills her in second T: 0, 1, true or false",
        },
    ],
    at_step: "in second",
    numbered: ("rows and columns", 1),
};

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
            ANGEL => self.world.case.angel_at(second.max(1)).into(),
            ZAHHAK => self.world.zahhak(second).into(),
            OGRE => Value::Flag(killers().ogre),
            XILL => Value::Flag(killers().xill),
            POISON => Value::Flag(killers().zahhak),
            _ => return None,
        })
    }
}

impl Reference for Simulation {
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

    /// A right program may work out more than it needs, so nothing counts after the last second.
    fn referee(&self, _overruns: bool) -> Box<Referee<'_>> {
        Box::new(|name, step, value| match self.observe_if_reached(name, step) {
            None => Ruling::Undecided,
            Some(truth) if truth == *value => Ruling::Right,
            Some(truth) => Ruling::Wrong(correction(name, value, &truth)),
        })
    }

    fn check_end(&self, trace: &dyn Observed, is_right: Option<bool>) -> Option<EndMismatch> {
        // A program may return from the second of the angel's death before it has traced it.
        let dies = self.world.killers(self.last_second()).any();
        if dies && is_right == Some(true) && trace.last_step() + 1 == self.last_step() {
            return None;
        }
        TRACING.compare_ends(trace.last_step(), self.last_step(), is_right)
    }

    fn objection(&self, answer: &[String]) -> Remark {
        self.refute(answer)
    }
}

/// The name of the attacker that a trace's flag is about.
pub fn striker(name: &str) -> &'static str {
    match name {
        OGRE => "the ogre",
        XILL => "Xill",
        _ => "the poison",
    }
}

fn correction(name: &str, value: &Value, truth: &Value) -> String {
    match (name, value) {
        (ANGEL, _) => format!("You have the angel on {value}. She should be on {truth}."),
        (ZAHHAK, _) => format!("You have Zahhak on {value}. He should be on {truth}."),
        (_, Value::Flag(true)) => {
            format!("You have {} kill her. That should not happen.", striker(name))
        }
        _ => format!("You have {} spare her. She should die.", striker(name)),
    }
}
