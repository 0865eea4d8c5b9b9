//! The two obstacles that set the Angel's price for k ≤ n − 1 routes.

use super::graph::Graph;

/// Each route beyond the cut's `cut` edges needs a new pair across it.
pub fn cut_bound(cut: usize, routes: usize) -> usize {
    routes.saturating_sub(cut)
}

/// Each end needs an edge per route, and only the pair (0, n−1) serves both.
pub fn ends_bound(graph: &Graph, routes: usize) -> usize {
    (2 * routes).saturating_sub(ends_terms(graph).iter().sum())
}

/// What the ends have: both degrees, and 1 if one new pair can serve both.
pub fn ends_terms(graph: &Graph) -> [usize; 3] {
    [graph.degree(0), graph.degree(graph.sink()), usize::from(!graph.has(0, graph.sink()))]
}

/// The larger bound, which can always be met.
pub fn price(graph: &Graph, cut: usize, routes: usize) -> usize {
    cut_bound(cut, routes).max(ends_bound(graph, routes))
}
