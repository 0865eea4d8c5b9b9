//! Wrong formulas for the price, built from the estimates that a contestant may think of.

use crate::puzzles::angel_demon::model::graph::Graph;
use crate::puzzles::angel_demon::model::max_flow::count_routes;
use crate::puzzles::angel_demon::model::price::ends_terms;

/// The numbers of a graph that a formula can use. The source is node 0, and the sink is node n − 1.
#[derive(Clone, Copy)]
pub struct Terms {
    pub cut: usize,
    pub source_degree: usize,
    pub sink_degree: usize,
    /// 1 if the pair between the source and the sink is missing, and 0 otherwise.
    pub direct_cost: usize,
    /// The number of middle nodes with an edge to both ends.
    joined_to_both: usize,
    /// The number of middle nodes with an edge to at least one end.
    joined_to_either: usize,
}

impl Terms {
    pub fn of(graph: &Graph) -> Self {
        let sink = graph.sink();
        let [source_degree, sink_degree, direct_cost] = ends_terms(graph);
        let end_edges = |node| usize::from(graph.has(0, node)) + usize::from(graph.has(node, sink));
        let middles_with = |least| (1..sink).filter(|&node| end_edges(node) >= least).count();
        Self {
            cut: count_routes(graph, sink),
            source_degree,
            sink_degree,
            direct_cost,
            joined_to_both: middles_with(2),
            joined_to_either: middles_with(1),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Formula {
    /// One estimate, perhaps for one route more or fewer, plus an offset.
    Offset { estimate: Estimate, extra_routes: i8, offset: i8 },
    /// The larger of two estimates, the second one distorted.
    Max(Estimate, Estimate, Distortion),
    /// The sum of two estimates, the second one distorted.
    Sum(Estimate, Estimate, Distortion),
}

impl Formula {
    pub fn all() -> Vec<Self> {
        let mut formulas = Vec::new();
        for extra_routes in -1..=1 {
            for offset in -2..=2 {
                formulas.extend(ESTIMATES.map(|estimate| Self::Offset {
                    estimate,
                    extra_routes,
                    offset,
                }));
            }
        }
        for combine in [Self::Max, Self::Sum] {
            for distortion in DISTORTIONS {
                for second in ESTIMATES {
                    formulas.extend(ESTIMATES.map(|first| combine(first, second, distortion)));
                }
            }
        }
        formulas
    }

    pub fn price(self, terms: &Terms, routes: usize) -> usize {
        let price = |estimate: Estimate| estimate.price(terms, routes);
        match self {
            Self::Offset { estimate, extra_routes, offset } => {
                let routes = routes.saturating_add_signed(extra_routes.into());
                estimate.price(terms, routes).saturating_add_signed(offset.into())
            }
            Self::Max(first, second, distortion) => {
                price(first).max(distortion.apply(price(second), terms))
            }
            Self::Sum(first, second, distortion) => {
                price(first) + distortion.apply(price(second), terms)
            }
        }
    }
}

/// A plausible price. Each `Beyond…` pays one pair for every route beyond that number.
#[derive(Clone, Copy)]
pub enum Estimate {
    Zero,
    EndsBound,
    RightPrice,
    BeyondCut,
    /// As `BeyondCut`, but a cut around the source is overlooked, and the sink's degree counts.
    BeyondCutIgnoringSource,
    BeyondCutIgnoringSink,
    BeyondSourceDegree,
    BeyondSinkDegree,
    BeyondSmallerDegree,
    BeyondLargerDegree,
    /// Both ends are paid for, as if no pair could serve both.
    BeyondEachDegree,
    BeyondOne,
    BeyondCommonNeighbours,
    /// Only the routes of one or two edges are free.
    BeyondShortRoutes,
    /// The price if no route may have more than two pairs.
    ShortRoutesOnly,
}

const ESTIMATES: [Estimate; 15] = {
    use Estimate::*;
    [
        Zero,
        EndsBound,
        RightPrice,
        BeyondCut,
        BeyondCutIgnoringSource,
        BeyondCutIgnoringSink,
        BeyondSourceDegree,
        BeyondSinkDegree,
        BeyondSmallerDegree,
        BeyondLargerDegree,
        BeyondEachDegree,
        BeyondOne,
        BeyondCommonNeighbours,
        BeyondShortRoutes,
        ShortRoutesOnly,
    ]
};

impl Estimate {
    fn price(self, terms: &Terms, routes: usize) -> usize {
        let Terms { cut, source_degree: source, sink_degree: sink, direct_cost, .. } = *terms;
        let beyond = |free| routes.saturating_sub(free);
        let ends_bound = (2 * routes).saturating_sub(source + sink + direct_cost);
        let short_routes = terms.joined_to_both + 1 - direct_cost;
        match self {
            Self::Zero => 0,
            Self::EndsBound => ends_bound,
            Self::RightPrice => ends_bound.max(beyond(cut)),
            Self::BeyondCut => beyond(cut),
            Self::BeyondCutIgnoringSource => beyond(if cut == source { sink } else { cut }),
            Self::BeyondCutIgnoringSink => beyond(if cut == sink { source } else { cut }),
            Self::BeyondSourceDegree => beyond(source),
            Self::BeyondSinkDegree => beyond(sink),
            Self::BeyondSmallerDegree => beyond(source.min(sink)),
            Self::BeyondLargerDegree => beyond(source.max(sink)),
            Self::BeyondEachDegree => beyond(source) + beyond(sink),
            Self::BeyondOne => beyond(1),
            Self::BeyondCommonNeighbours => beyond(terms.joined_to_both),
            Self::BeyondShortRoutes => beyond(short_routes),
            Self::ShortRoutesOnly => beyond(short_routes) + beyond(terms.joined_to_either + 1),
        }
    }
}

/// A small error in an estimate. The *direct* pair is the one between the source and the sink.
#[derive(Clone, Copy)]
pub enum Distortion {
    Unchanged,
    PlusMissingDirectPair,
    MinusMissingDirectPair,
    MinusOne,
    MinusDirectEdge,
    Halved,
    Doubled,
    DoubledMinusMissingDirectPair,
}

const DISTORTIONS: [Distortion; 8] = {
    use Distortion::*;
    [
        Unchanged,
        PlusMissingDirectPair,
        MinusMissingDirectPair,
        MinusOne,
        MinusDirectEdge,
        Halved,
        Doubled,
        DoubledMinusMissingDirectPair,
    ]
};

impl Distortion {
    fn apply(self, price: usize, &Terms { direct_cost, .. }: &Terms) -> usize {
        match self {
            Self::Unchanged => price,
            Self::PlusMissingDirectPair => price + direct_cost,
            Self::MinusMissingDirectPair => price.saturating_sub(direct_cost),
            Self::MinusOne => price.saturating_sub(1),
            Self::MinusDirectEdge => price.saturating_sub(1 - direct_cost),
            Self::Halved => price / 2,
            Self::Doubled => 2 * price,
            Self::DoubledMinusMissingDirectPair => (2 * price).saturating_sub(direct_cost),
        }
    }
}
