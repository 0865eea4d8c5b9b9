//! The nodes and the pairs that a step's words name, whose numbers the picture must show.

use super::argument::spelled_parts;
use crate::puzzles::angel_demon::model::graph::{Pair, pairs_along};
use crate::puzzles::angel_demon::model::solve::Proof;
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::words::MAX_LISTED;

/// The nodes and pairs that a step names. Each is listed once, the most important first.
#[derive(Default)]
pub struct Mentions {
    pub nodes: Vec<usize>,
    pub pairs: Vec<Pair>,
}

impl Mentions {
    pub fn at_step(run: &Simulation, step: usize) -> Self {
        let mut mentions = Self::default();
        match (&run.story[step].event, &run.truth.proof) {
            (Event::Path { nodes, added, undone, .. }, _) => {
                mentions.add_list(added);
                mentions.add_list(undone);
                mentions.add_route(nodes);
            }
            (Event::Reroute { undone: pairs } | Event::Cut { edges: pairs }, _)
            | (
                Event::Verdict { .. },
                Proof::Angel { add: pairs, .. } | Proof::Demon { remove: pairs },
            ) => mentions.add_list(pairs),
            (Event::SearchFails { reached }, _) => {
                mentions.nodes.extend(reached[1..].iter().take(MAX_LISTED));
            }
            _ => {}
        }
        mentions
    }

    pub fn add_route(&mut self, route: &[usize]) {
        spelled_parts(route).into_iter().flat_map(pairs_along).for_each(|pair| self.add(pair));
    }

    fn add_list(&mut self, pairs: &[Pair]) {
        pairs.iter().take(MAX_LISTED).for_each(|&pair| self.add(pair));
    }

    fn add(&mut self, pair: Pair) {
        if !self.pairs.contains(&pair) {
            self.pairs.push(pair);
        }
        for node in pair {
            if !self.nodes.contains(&node) {
                self.nodes.push(node);
            }
        }
    }
}
