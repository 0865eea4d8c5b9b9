//! An invariant that a program's flow breaks, with all that is needed to say it and to draw it.

use crate::framework::EndMismatch;
use crate::puzzles::angel_demon::model::methods::residual::{DirectedPair, Residual};
use crate::puzzles::angel_demon::story::argument::route_name;

pub struct Breach {
    /// The number of the path at fault or, if the flow stops too soon, of the path that it lacks.
    pub number: usize,
    /// That path, from node 0. It is empty if the flow lacks it.
    pub path: Vec<usize>,
    /// The program's own residual graph, on which the breach shows.
    pub residual: Residual,
    pub kind: BreachKind,
}

pub enum BreachKind {
    /// The path takes this arc, which has no room.
    FullArc(DirectedPair),
    /// This arc runs against the path, and the program has left it without room.
    NoWayBack(DirectedPair),
    /// This path was open, and is cheaper.
    CheaperPath(Vec<usize>),
    /// This path is open where the flow stops.
    OpenPath(Vec<usize>),
}

impl Breach {
    /// What is wrong in a sentence, and the evidence in another.
    pub fn sentences(&self) -> [String; 2] {
        let Self { number, path, residual, kind } = self;
        match kind {
            BreachKind::FullArc([from, to]) => [
                format!("Your path {number} takes {from} → {to}, which has no room left."),
                "A unit already runs along it.".to_owned(),
            ],
            BreachKind::NoWayBack([from, to]) => [
                format!("After your path {number}, the arc {from} → {to} has no room."),
                format!("Sending a unit along {to} → {from} should give it some."),
            ],
            BreachKind::CheaperPath(cheaper) => [
                format!("Your path {number} is not the cheapest."),
                format!(
                    "It costs {}, and this open path costs {}: {}.",
                    residual.cost_along(path),
                    residual.cost_along(cheaper),
                    route_name(cheaper)
                ),
            ],
            BreachKind::OpenPath(open) => [
                format!("Your flow stops at {}.", number - 1),
                format!("This path is still open: {}.", route_name(open)),
            ],
        }
    }
}

impl From<Breach> for EndMismatch {
    fn from(breach: Breach) -> Self {
        let [title, text] = breach.sentences();
        Self { step: breach.number, title, text }
    }
}
