//! The values that a trace can show for a move: the line's two ends, its length, and any collision.

use crate::framework::{
    EndMismatch, Observed, Referee, Reference, Remark, Ruling, TraceLine, Tracing, Value, ValueKind,
};
use crate::puzzles::hamelin::model::steps::Simulation;

pub const HEAD: &str = "head";
pub const TAIL: &str = "tail";
/// The length of the line, including Donovan.
pub const LENGTH: &str = "length";
pub const COLLIDES: &str = "collides";
/// The number of children freed. Only a collision has this value.
pub const FREED: &str = "freed";

pub const TRACING: Tracing = Tracing {
    lines: &[
        TraceLine {
            name: HEAD,
            kind: ValueKind::Cell,
            usage: "@head M R C",
            meaning: "Donovan’s row and column after move M",
        },
        TraceLine {
            name: TAIL,
            kind: ValueKind::Cell,
            usage: "@tail M R C",
            meaning: "The row and column of the last in line after move M",
        },
        TraceLine {
            name: LENGTH,
            kind: ValueKind::Number,
            usage: "@length M K",
            meaning: "How many are in line after move M, with Donovan",
        },
    ],
    at_step: "on move",
    numbered: ("rows and columns", 0),
};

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
            HEAD => Some(self.cell(*line().end()).into()),
            TAIL => Some(self.cell(*line().start()).into()),
            LENGTH => Some(line().count().into()),
            COLLIDES => Some(Value::Flag(self.struck_at(step).is_some())),
            FREED => self.struck_at(step).map(|_| self.verdict().freed.into()),
            _ => None,
        }
    }
}

impl Reference for Simulation {
    fn account(&self, _names: &[&'static str], step: usize) -> String {
        self.describe_step(self.frame_at(step))
    }

    fn referee(&self, overruns: bool) -> Box<Referee<'_>> {
        Box::new(move |name, step, value| {
            let Some(truth) = self.observe_if_reached(name, step) else {
                return Ruling::Undecided;
            };
            // A program may move the line before it sees the collision, or take it apart to count.
            let collides = self.struck_at(step).is_some();
            let enters = collides && name == HEAD && *value == self.cell(step).into();
            Ruling::Wrong(match name {
                _ if truth == *value || enters && !overruns => return Ruling::Right,
                HEAD if enters => {
                    format!("You have Donovan enter {value} and walk on. He should collide there.")
                }
                HEAD if collides => {
                    format!(
                        "You have Donovan on {value}. He should collide at {}.",
                        self.cell(step)
                    )
                }
                HEAD => format!("You have Donovan on {value}. He should be on {truth}."),
                _ if collides => return Ruling::Undecided,
                TAIL => format!("You have the tail on {value}. It should be on {truth}."),
                _ => format!("You have {value} in line. There should be {truth}, with Donovan."),
            })
        })
    }

    fn check_end(&self, trace: &dyn Observed, is_right: Option<bool>) -> Option<EndMismatch> {
        // A trace is printed after each move, and a collision ends the walk before that.
        let collides = self.verdict().collision.is_some();
        if collides && is_right.is_some() && trace.last_step() + 1 == self.last_step() {
            return None;
        }
        TRACING.compare_ends(trace.last_step(), self.last_step(), is_right)
    }

    fn objection(&self, answer: &[String]) -> Remark {
        self.refute(answer)
    }
}
