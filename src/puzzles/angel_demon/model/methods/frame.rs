//! What a step of either method gives its callers.

use serde::Serialize;

use crate::puzzles::angel_demon::Winner;

/// The state after one step. An arc is `[from, to]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FlowFrame"))]
pub struct Frame {
    /// The step, from 0.
    pub step: usize,
    /// What happens in this step.
    pub event: Event,
    /// The units that flow from node 0 to node n−1.
    pub flow: usize,
    /// The number of missing pairs that the flow uses.
    pub cost: usize,
    /// The arcs that carry a unit, in order.
    pub arcs: Vec<[usize; 2]>,
    /// The latest search's tree: by node, where it was reached from. Node 0 is its own parent.
    /// It is empty before the first search.
    pub parent: Vec<Option<usize>>,
    /// The nodes that wait in a breadth-first search, the next one first. Max-flow only.
    pub queue: Vec<usize>,
    /// By node, the cost of the cheapest way to it that the search knows. Min-cost flow only.
    pub distance: Vec<Option<usize>>,
}

/// What a step does. A pair has its lower node first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FlowEvent"))]
pub enum Event {
    /// The set-up.
    Start,
    /// The Demon can afford every pair at node 0, so no flow is needed.
    Siege,
    /// Why the Angel needs D + 1 routes.
    Goal {
        /// D + 1.
        needed: usize,
    },
    /// The graph becomes a network of arcs, with no flow yet.
    Network,
    /// A search begins at node 0.
    Search {
        /// The search's number, from 1.
        number: usize,
    },
    /// Max-flow takes a node from the queue.
    Take {
        /// The node that is taken.
        node: usize,
        /// The nodes that are first reached from it.
        reached: Vec<usize>,
    },
    /// Min-cost flow lowers a node's distance.
    Relax {
        /// The search's round, from 1.
        round: usize,
        /// The node whose distance is lowered.
        node: usize,
        /// Its new parent.
        from: usize,
    },
    /// The search has found an augmenting path. The flow has not changed yet.
    Path {
        /// From node 0 to node n−1.
        nodes: Vec<usize>,
        /// The number of pairs that the path buys, less those that it gives back.
        cost: usize,
    },
    /// A unit has been sent along the path just found.
    Augment {
        /// From node 0 to node n−1.
        nodes: Vec<usize>,
        /// The missing pairs that it has bought.
        added: Vec<[usize; 2]>,
        /// The pairs on which it has cancelled a unit.
        undone: Vec<[usize; 2]>,
    },
    /// Max-flow's last search has run out of nodes.
    SearchFails {
        /// The nodes that it has reached.
        reached: Vec<usize>,
    },
    /// The cut around the nodes that the last search reached.
    Cut {
        /// Its edges.
        edges: Vec<[usize; 2]>,
    },
    /// Why no cut is smaller.
    Minimum,
    /// The formula's first lower bound on the price.
    CutBound {
        /// The pairs that the cut forces.
        pairs: usize,
    },
    /// The formula's second lower bound on the price.
    EndsBound {
        /// The pairs that the two ends force.
        pairs: usize,
    },
    /// The price of D + 1 routes.
    Price {
        /// The fewest new pairs that give D + 1 routes.
        pairs: usize,
    },
    /// The answer.
    Verdict {
        /// Who can make sure of winning.
        winner: Winner,
    },
}

impl Event {
    /// Whether the event belongs to a search, from its start to its outcome.
    pub(crate) fn is_of_search(&self) -> bool {
        matches!(
            self,
            Self::Search { .. }
                | Self::Take { .. }
                | Self::Relax { .. }
                | Self::Path { .. }
                | Self::SearchFails { .. }
        )
    }
}
