//! Mutants, which are deliberately wrong solutions. They have a flow that cannot undo, another rule
//! for when the Demon wins, a known mistake or a slightly wrong price in only some games, or
//! another formula for the price.

mod formulas;

use std::sync::LazyLock;

use self::formulas::{Formula, Terms};
use crate::framework::{Trigger, Variant};
use crate::puzzles::angel_demon::model::flow::{Flow, Round};
use crate::puzzles::angel_demon::model::graph::Case;
use crate::puzzles::angel_demon::model::mistakes::{Hooks, VARIANTS};
use crate::puzzles::angel_demon::model::solve::Winner;

/// The number of mutants that are common bugs: the one without a fault, the faulty flows, and the
/// four Demon's rules of each threshold. They come first in `MUTANTS`.
pub const UNCONDITIONAL: usize = 1 + FLOW_FAULTS.len() + 4 * THRESHOLDS.len();

static MUTANTS: LazyLock<Vec<Mutant>> = LazyLock::new(|| {
    let mut mutants = vec![Mutant::Faultless];
    mutants.extend(FLOW_FAULTS.map(Mutant::Flow));
    for threshold in THRESHOLDS {
        for yields_to_angel in [false, true] {
            for replaces_usual in [false, true] {
                mutants.push(Mutant::Demon(DemonRule {
                    threshold,
                    replaces_usual,
                    yields_to_angel,
                }));
            }
        }
    }
    debug_assert_eq!(mutants.len(), UNCONDITIONAL);
    let offsets = [PriceFault::OffBy(1), PriceFault::OffBy(-1)];
    for fault in offsets.into_iter().chain(VARIANTS.iter().map(PriceFault::Variant)) {
        mutants.extend(Trigger::all(CIRCUMSTANCES).map(|when| Mutant::Price(fault, when)));
    }
    mutants.extend(Formula::all().into_iter().map(Mutant::Formula));
    mutants
});

#[derive(Clone, Copy)]
enum Mutant {
    Faultless,
    Flow(FlowFault),
    Demon(DemonRule),
    Price(PriceFault, Trigger<Circumstance>),
    Formula(Formula),
}

#[derive(Clone, Copy, PartialEq)]
enum FlowFault {
    /// A used edge is closed in both directions.
    NeverUndoes,
    /// A unit takes room from its arc, and gives none to the opposite one.
    GivesNoRoomBack,
}

const FLOW_FAULTS: [FlowFault; 2] = [FlowFault::NeverUndoes, FlowFault::GivesNoRoomBack];

/// A wrong rule by which the Demon wins if D reaches a threshold.
#[derive(Clone, Copy)]
struct DemonRule {
    threshold: Threshold,
    /// Whether the usual threshold, n − 1, is dropped.
    replaces_usual: bool,
    /// Whether the rule applies only if the Angel cannot pay.
    yields_to_angel: bool,
}

#[derive(Clone, Copy)]
enum Threshold {
    CutPlus(usize),
    SourceDegree,
    SinkDegree,
    SmallerDegree,
    LargerDegree,
    NodesMinus(usize),
    AngelsBudget,
    AngelsBudgetPlusCut,
}

const THRESHOLDS: [Threshold; 10] = {
    use Threshold::*;
    [
        CutPlus(0),
        CutPlus(2),
        SourceDegree,
        SinkDegree,
        SmallerDegree,
        LargerDegree,
        NodesMinus(2),
        NodesMinus(0),
        AngelsBudget,
        AngelsBudgetPlusCut,
    ]
};

#[derive(Clone, Copy)]
enum PriceFault {
    OffBy(isize),
    Variant(&'static Variant<Hooks>),
}

/// Something that is true of some games.
#[derive(Clone, Copy)]
enum Circumstance {
    Always,
    DirectPairMissing,
    SourceHasFewerEdges,
    Disconnected,
    BothEndsHaveEnoughEdges,
    OneEndHasEnoughEdges,
    MostRoutesNeeded,
    NodesAtMost(usize),
    /// The fault changes the price by at most this much.
    ErrorAtMost(usize),
}

const CIRCUMSTANCES: &[Circumstance] = {
    use Circumstance::*;
    &[
        Always,
        DirectPairMissing,
        SourceHasFewerEdges,
        Disconnected,
        BothEndsHaveEnoughEdges,
        OneEndHasEnoughEdges,
        MostRoutesNeeded,
        NodesAtMost(11),
        ErrorAtMost(1),
        ErrorAtMost(3),
    ]
};

/// A case, with the numbers that its mutants work with.
pub struct Game<'a> {
    case: &'a Case,
    hooks: Hooks,
    /// D + 1, but at most n − 1.
    routes: usize,
    terms: Terms,
    /// The price of `routes` by `hooks`.
    price: usize,
}

impl<'a> Game<'a> {
    pub fn new(case: &'a Case, hooks: Hooks) -> Self {
        let routes = case.routes_needed().unwrap_or(case.graph.sink());
        let terms = Terms::of(&case.graph);
        let price = (hooks.price)(&case.graph, terms.cut, routes);
        Self { case, hooks, routes, terms, price }
    }

    /// The answer of the mutant at `index`, which follows the hooks except for its fault.
    pub fn winner(&self, index: usize) -> Option<Winner> {
        Some(match *MUTANTS.get(index)? {
            Mutant::Faultless => self.winner_at(self.price, self.hooks),
            Mutant::Flow(fault) => self.with_a_faulty_flow(fault),
            Mutant::Demon(rule) => self.with_a_demon_rule(rule),
            Mutant::Price(fault, trigger) => self.with_a_faulty_price(fault, trigger),
            Mutant::Formula(formula) => {
                self.winner_at(formula.price(&self.terms, self.routes), self.hooks)
            }
        })
    }

    fn by_price_alone(&self, price: usize, hooks: Hooks) -> Winner {
        let can_pay = price as u64 <= self.case.angel;
        if can_pay { Winner::Angel } else { (hooks.otherwise)(self.terms.cut, self.routes) }
    }

    fn winner_at(&self, price: usize, hooks: Hooks) -> Winner {
        self.case.routes_needed().map_or(Winner::Demon, |_| self.by_price_alone(price, hooks))
    }

    fn with_a_faulty_flow(&self, fault: FlowFault) -> Winner {
        let mut flow = Flow::new(&self.case.graph);
        let mut cut = 0;
        while let Some(path) = flow.search(Round::Free) {
            cut += 1;
            for &[from, to] in path.array_windows() {
                flow.set(from, to, true);
                if fault == FlowFault::NeverUndoes {
                    flow.set(to, from, true);
                }
            }
        }
        self.winner_at((self.hooks.price)(&self.case.graph, cut, self.routes), self.hooks)
    }

    fn with_a_faulty_price(&self, fault: PriceFault, trigger: Trigger<Circumstance>) -> Winner {
        let graph = &self.case.graph;
        let routes = self.routes;
        let Terms { cut, source_degree, sink_degree, direct_cost, .. } = self.terms;
        let mut hooks = self.hooks;
        let price = match fault {
            PriceFault::OffBy(offset) => self.price.saturating_add_signed(offset),
            PriceFault::Variant(variant) => {
                (variant.apply)(&mut hooks);
                (hooks.price)(graph, cut, routes)
            }
        };
        let is_faulty = trigger.fires(|circumstance| match circumstance {
            Circumstance::Always => true,
            Circumstance::DirectPairMissing => direct_cost == 1,
            Circumstance::SourceHasFewerEdges => source_degree < sink_degree,
            Circumstance::Disconnected => cut == 0,
            Circumstance::BothEndsHaveEnoughEdges => routes <= source_degree.min(sink_degree),
            Circumstance::OneEndHasEnoughEdges => routes <= source_degree.max(sink_degree),
            Circumstance::MostRoutesNeeded => routes == graph.sink(),
            Circumstance::NodesAtMost(limit) => graph.nodes() <= limit,
            Circumstance::ErrorAtMost(limit) => price.abs_diff(self.price) <= limit,
        });
        if is_faulty {
            self.winner_at(price, hooks)
        } else {
            self.winner_at(self.price, self.hooks)
        }
    }

    fn with_a_demon_rule(&self, rule: DemonRule) -> Winner {
        let Case { graph, angel, demon, .. } = self.case;
        let Terms { cut, source_degree, sink_degree, .. } = self.terms;
        let most_routes = graph.sink() as u64;
        let budget = most_routes.min(*angel) as usize;
        let threshold = match rule.threshold {
            Threshold::CutPlus(extra) => cut + extra,
            Threshold::SourceDegree => source_degree,
            Threshold::SinkDegree => sink_degree,
            Threshold::SmallerDegree => source_degree.min(sink_degree),
            Threshold::LargerDegree => source_degree.max(sink_degree),
            Threshold::NodesMinus(fewer) => graph.nodes() - fewer,
            Threshold::AngelsBudget => budget,
            Threshold::AngelsBudgetPlusCut => budget + cut,
        };
        // The formula goes on past n − 1 routes, at two pairs for each.
        let excess_routes = demon.saturating_sub(most_routes - 1).min(most_routes) as usize;
        let price = self.price + 2 * excess_routes;
        let otherwise = if rule.replaces_usual {
            self.by_price_alone(price, self.hooks)
        } else {
            self.winner_at(price, self.hooks)
        };
        let is_overruled = rule.yields_to_angel && otherwise == Winner::Angel;
        if *demon >= threshold as u64 && !is_overruled { Winner::Demon } else { otherwise }
    }
}
