//! Edmonds–Karp on the edges of G, and then the formula.
//!
//! ```text
//!    0 ━━▶ 1 ┊━━▶ 3     the last search reaches only 0 and 1, so each arc out of them is full:
//!    ┗━━━━━━━┊━━▶ 2     the cut has as many edges as the flow has units, and no cut can have fewer
//! ```

use super::frame::Event;
use super::steps::{Algorithm, Record, Search, Simulation, TooLarge};
use crate::bits::Bits;
use crate::puzzles::angel_demon;
use crate::puzzles::angel_demon::model::graph::{Case, Graph};
use crate::puzzles::angel_demon::model::price::{cut_bound, ends_bound, price};
use crate::puzzles::angel_demon::model::solve::winner_at;

impl Simulation {
    /// Finds a maximum flow by breadth-first searches, lowest node first. The last one gives a
    /// minimum cut, and the formula gives the price.
    ///
    /// ```
    /// use angelstep::Steps;
    /// use angelstep::angel_demon::{self, methods::{Event, Simulation}};
    ///
    /// let run = Simulation::max_flow(&angel_demon::parse("NYNY YNYY NYNN YYNN 2 2")?)?;
    /// let frame = run.frame(4).unwrap();
    /// assert_eq!(frame.event, Event::Take { node: 0, reached: vec![1, 3] });
    /// assert_eq!(run.frames().last().unwrap().arcs, [[0, 1], [0, 3], [1, 3]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The graph has more than
    /// [`MAX_NODES`](crate::puzzles::angel_demon::methods::MAX_NODES) nodes.
    pub fn max_flow(case: &Case) -> Result<Self, TooLarge> {
        let mut record = Record::open(case, Algorithm::MaxFlow)?;
        let price = case.routes_needed().map(|needed| {
            while let Some(path) = search(&mut record, &case.graph) {
                record.augment(path);
            }
            argue(&mut record, &case.graph, needed)
        });
        record.push_step(Event::Verdict { winner: winner_at(case, price) });
        Ok(Self { record, story: angel_demon::Simulation::new(case) })
    }
}

fn search(record: &mut Record, graph: &Graph) -> Option<Vec<usize>> {
    let mut search = Search { queued: vec![0], ..Search::from_source(graph.nodes()) };
    record.begin_search(&search);
    while search.parent[graph.sink()].is_none() {
        let node = *search.queue().first()?;
        search.taken += 1;
        let is_new =
            |&to: &usize| search.parent[to].is_none() && record.residual().room([node, to]) > 0;
        let reached = Vec::from_iter(graph.neighbours(node).filter(is_new));
        for &to in &reached {
            search.parent[to] = Some(node);
            search.queued.push(to);
        }
        record.push_search_step(Event::Take { node, reached }, &search);
    }
    Some(search.path_to(graph.sink()))
}

/// Records the steps from the failed search to the price, and returns the price.
fn argue(record: &mut Record, graph: &Graph, needed: usize) -> usize {
    let cut = record.latest().flow;
    let mut side = Bits::new(graph.nodes());
    record.latest().search.queued.iter().for_each(|&node| side.set(node, true));
    let pairs = price(graph, cut, needed);

    record.push_step(Event::SearchFails { reached: side.iter().collect() });
    record.push_step(Event::Cut { edges: graph.edges_leaving(&side) });
    record.push_step(Event::Minimum);
    record.push_step(Event::CutBound { pairs: cut_bound(cut, needed) });
    record.push_step(Event::EndsBound { pairs: ends_bound(graph, needed) });
    record.push_step(Event::Price { pairs });
    pairs
}
