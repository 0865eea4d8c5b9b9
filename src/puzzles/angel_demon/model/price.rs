//! The two lower bounds that set the Angel's price for k ≤ n − 1 routes.

use super::graph::Graph;

/// The cut's bound: each route beyond the cut's `cut` edges needs a new pair across the cut.
pub fn cut_bound(cut: usize, routes: usize) -> usize {
    routes.saturating_sub(cut)
}

/// The ends' bound: each end needs an edge per route, and only the pair (0, n−1) serves both.
pub fn ends_bound(graph: &Graph, routes: usize) -> usize {
    (2 * routes).saturating_sub(ends_terms(graph).iter().sum())
}

/// The degrees of both ends, and 1 if the pair (0, n−1) is missing.
pub fn ends_terms(graph: &Graph) -> [usize; 3] {
    [graph.degree(0), graph.degree(graph.sink()), usize::from(!graph.has(0, graph.sink()))]
}

/// The larger bound, which can always be met.
pub fn price(graph: &Graph, cut: usize, routes: usize) -> usize {
    cut_bound(cut, routes).max(ends_bound(graph, routes))
}
