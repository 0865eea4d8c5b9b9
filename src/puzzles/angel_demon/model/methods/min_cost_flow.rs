//! Successive cheapest paths on the complete graph, where an edge costs 0 and a missing pair 1.
//!
//! ```text
//!    an earlier path    0 ──▶ 3 ╌╌▶ 2 ──▶ 4              0 + 1 + 0     = 1
//!    a later one        0 ╌╌▶ 1 ──▶ 2 ··▶ 3 ╌╌▶ 4        1 + 0 − 1 + 1 = 1    it gives 2–3 back
//! ```
//!
//! The cheapest flow of k units, plus a cheapest augmenting path, is the cheapest flow of k + 1. So
//! no cycle ever has a negative cost, and Bellman–Ford ends.
//!
//! Any order of the arcs gives the same price. Here the nodes take turns from n−1 down. In the
//! opposite order, ties would go to pairs at the two ends. No path ever undoes such a pair, so the
//! steps would never show a negative arc in use.

use super::frame::Event;
use super::residual::Residual;
use super::steps::{Algorithm, Record, Search, Simulation, TooLarge};
use crate::puzzles::angel_demon::model::graph::{Case, Graph};
use crate::puzzles::angel_demon::model::solve::{missing_pairs, winner_at};
use crate::puzzles::angel_demon::{self, Proof};

impl Simulation {
    /// Sends D + 1 units, each along a cheapest augmenting path. In each round of a search the
    /// nodes from n−1 down to 1 take their cheapest arc in, from the lowest node that offers it.
    /// Only a turn that lowers a distance is a step.
    ///
    /// ```
    /// use angelstep::Steps;
    /// use angelstep::angel_demon::{self, methods::Simulation};
    ///
    /// let case = angel_demon::parse("NYNY YNYY NYNN YYNN 2 2")?;
    /// let last = Simulation::min_cost_flow(&case)?.frames().last().unwrap();
    /// assert_eq!((last.flow, Some(last.cost)), (3, angel_demon::price(&case)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The graph has more than
    /// [`MAX_NODES`](crate::puzzles::angel_demon::methods::MAX_NODES) nodes.
    pub fn min_cost_flow(case: &Case) -> Result<Self, TooLarge> {
        let mut record = Record::open(case, Algorithm::MinCostFlow)?;
        let price = case.routes_needed().map(|needed| {
            for _ in 0..needed {
                let path = search(&mut record, &case.graph);
                record.augment(path);
            }
            let pairs = record.latest().cost;
            record.push_step(Event::Price { pairs });
            pairs
        });
        record.push_step(Event::Verdict { winner: winner_at(case, price) });

        let mut story = angel_demon::Simulation::new(case);
        // Many sets of pairs are cheapest, and the answer must name the one that was bought here.
        if let Proof::Angel { add, routes } = &mut std::sync::Arc::make_mut(&mut story.truth).proof
        {
            *routes = record.residual().routes();
            *add = missing_pairs(&case.graph, routes);
        }
        Ok(Self { record, story })
    }
}

/// Records a Bellman–Ford search, and returns the cheapest path. The complete graph has n−1 routes,
/// so there always is a path.
fn search(record: &mut Record, graph: &Graph) -> Vec<usize> {
    let nodes = graph.nodes();
    let mut search = Search { distance: vec![None; nodes], ..Search::from_source(nodes) };
    search.distance[0] = Some(0);
    record.begin_search(&search);
    for round in 1.. {
        let mut has_changed = false;
        for node in (1..nodes).rev() {
            if let Some((distance, from)) = better_offer(record.residual(), &search.distance, node)
            {
                search.distance[node] = Some(distance);
                search.parent[node] = Some(from);
                record.push_search_step(Event::Relax { round, node, from }, &search);
                has_changed = true;
            }
        }
        if !has_changed {
            break;
        }
    }
    search.path_to(graph.sink())
}

/// The least distance that an arc offers node `to`, and that arc's tail. `None` if no arc improves
/// the node's distance.
fn better_offer(
    residual: &Residual,
    distances: &[Option<usize>],
    to: usize,
) -> Option<(usize, usize)> {
    let mut best = None;
    let mut to_beat = distances[to].unwrap_or(usize::MAX);
    for (from, &distance) in distances.iter().enumerate() {
        // An arc costs at least −1, so most arcs are ruled out without a look at their cost.
        let Some(distance) = distance.filter(|&distance| distance <= to_beat) else { continue };
        let offer = distance.saturating_add_signed(residual.cost([from, to]));
        if offer < to_beat && residual.room([from, to]) > 0 {
            best = Some((offer, from));
            to_beat = offer;
        }
    }
    best
}
