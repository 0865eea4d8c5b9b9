//! What can be seen of the reasoning from outside: the price and the winner, each at its step.

use super::solve::Winner;
use super::steps::{Event, Simulation};
use crate::puzzle::{Observed, Value};

pub const PRICE: &str = "price";
pub const WINNER: &str = "winner";

impl Observed for Simulation {
    fn last_step(&self) -> usize {
        self.story.len() - 1
    }

    fn names(&self) -> &[&'static str] {
        &[PRICE, WINNER]
    }

    fn observe(&self, name: &str, step: usize) -> Option<Value> {
        match (name, &self.story[step].event) {
            (PRICE, Event::Price { pairs }) => Some(Value::Number(*pairs)),
            (WINNER, Event::Verdict { winner }) => Some(Value::Word(winner.name())),
            _ => None,
        }
    }

    fn account(&self, _names: &[&'static str], step: usize) -> String {
        let (winner, angel) = (self.winner, self.case.angel);
        match self.story[step].event {
            Event::Price { pairs } => {
                format!("The price is {pairs}, which with A = {angel} gives {winner}.")
            }
            _ if winner == Winner::Unknown => format!("{winner}. {}", self.shortcuts()),
            _ => format!("{winner}, since he can cut G."),
        }
    }
}
