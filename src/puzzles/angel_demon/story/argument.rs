//! The sentences and the numbers of the min-cut argument.

use crate::framework::Story;
use crate::puzzles::angel_demon::model::graph::{Pair, pair_name};
use crate::puzzles::angel_demon::model::price::ends_terms;
use crate::puzzles::angel_demon::model::solve::{Obstacle, Proof};
use crate::puzzles::angel_demon::model::steps::{Event, Frame, Simulation};
use crate::words::{counted, grouped, joined, listed};

impl Simulation {
    fn needed(&self) -> usize {
        self.case.routes_needed().unwrap_or_default()
    }

    /// The lead and the body of a step's paragraph.
    pub(crate) fn describe_step(&self, frame: &Frame) -> (String, String) {
        let graph = &self.case.graph;
        let angel = grouped(self.case.angel);
        let demon = grouped(self.case.demon);
        let sink = graph.sink();
        let cut = self.plan.cut;
        let needed = self.needed();
        let routes = counted(needed, "route");
        let (lead, body) = match &frame.event {
            Event::Start => (
                "Set-up.",
                format!(
                    "The Angel wants node 0 connected to node {sink}, and may add {angel} pairs. The Demon may block {}. Neither sees the other’s choice.",
                    counted(self.case.demon, "pair")
                ),
            ),
            Event::Siege => (
                "Can the Demon cut node 0 off?",
                format!(
                    "Node 0 has {sink} pairs, counting those that are not edges yet. With D = {demon} he can block them all."
                ),
            ),
            Event::Goal { needed: 1 } => (
                "The goal.",
                "The Demon can block nothing, so one route makes the Angel sure.".to_owned(),
            ),
            Event::Goal { .. } => (
                "The goal.",
                format!(
                    "With D = {demon} the Demon cannot block all {sink} pairs at node 0. Each of his pairs breaks at most one of several routes that share no edge, so {routes} would make the Angel sure. With fewer, some cut is small enough for him."
                ),
            ),
            Event::Path { cost, nodes, added, undone } => {
                let of = if frame.routes <= needed {
                    format!(" of {needed}")
                } else {
                    ", a spare".to_owned()
                };
                return (
                    format!("Route {}{of}.", frame.routes),
                    self.path(frame, *cost, nodes, added, undone),
                );
            }
            Event::Reroute { undone } => (
                "Rerouting.",
                format!(
                    "The two directions on {} cancel, so the routes that met there swap their second halves. Now {} share no edge.",
                    pair_names(undone),
                    counted(frame.routes, "route")
                ),
            ),
            Event::SearchFails { reached } => (
                "The search fails.",
                format!(
                    "Along unused edges, or backwards along used ones, node 0 reaches {}. Node {sink} is out of reach, so G has exactly {}.",
                    if reached.len() == 1 {
                        "no other node".to_owned()
                    } else {
                        format!("only {}", listed(&reached[1..]))
                    },
                    counted(cut, "free route")
                ),
            ),
            Event::Cut { edges } if edges.is_empty() => (
                "The minimum cut.",
                "No edge at all leaves the reached nodes. The number of edges in this cut is called λ, so λ = 0.".to_owned(),
            ),
            Event::Cut { edges } => (
                "The minimum cut.",
                format!(
                    "Every route must leave the reached nodes, and the only way out is by {}. The number of edges in this cut is called λ, so λ = {cut}.",
                    pair_names(edges)
                ),
            ),
            Event::CutBound { pairs } => (
                "What the cut forces.",
                format!(
                    "Each route needs an edge of its own across the cut. She needs {needed}, and the cut has {cut}. That takes {}.",
                    new_pairs(*pairs)
                ),
            ),
            Event::EndsBound { pairs } => (
                "What the ends force.",
                format!("{} That takes {}.", self.ends(), new_pairs(*pairs)),
            ),
            Event::Price { pairs } => ("The price.", self.pricing(*pairs)),
            Event::Obstacle => ("The Angel cannot be sure.", self.obstacle()),
            Event::ShortRoutes => ("Nor can the Demon.", self.why_demon_is_unsure()),
            Event::Verdict { winner } => return (format!("{winner}."), self.reason()),
        };
        (lead.to_owned(), body)
    }

    fn path(
        &self,
        frame: &Frame,
        cost: usize,
        nodes: &[usize],
        added: &[Pair],
        undone: &[Pair],
    ) -> String {
        let mut text = match cost {
            0 => format!("The search finds {} along edges of G, for free.", route_name(nodes)),
            1 => format!(
                "No edge across the cut is unused, so the Angel adds {}, which gives {}.",
                pair_names(added),
                route_name(nodes)
            ),
            _ => format!(
                "One pair no longer buys a route. The Angel adds {}, one at each end, which gives {}.",
                pair_names(added),
                route_name(nodes)
            ),
        };
        if !undone.is_empty() {
            text += &format!(" It runs against an earlier route on {}.", pair_names(undone));
        }
        let spent = frame.spent;
        let angel = grouped(self.case.angel);
        match cost {
            0 => text,
            _ if spent as u64 <= self.case.angel => {
                format!("{text} She has used {spent} of her {angel} pairs.")
            }
            _ => format!("{text} That makes {spent} pairs, but she has only {angel}."),
        }
    }

    fn ends(&self) -> String {
        let sink = self.case.graph.sink();
        let [first, last, shared] = ends_terms(&self.case.graph);
        let shared = if shared == 1 {
            format!(", and only the pair {} serves both", pair_name(&[0, sink]))
        } else {
            String::new()
        };
        format!(
            "Each end needs {}. Node 0 has {first} and node {sink} has {last}{shared}.",
            counted(self.needed(), "edge")
        )
    }

    fn pricing(&self, pairs: usize) -> String {
        let routes = counted(self.needed(), "route");
        let truth = self.price(self.needed());
        let means = if pairs as u64 <= self.case.angel { "can" } else { "cannot" };
        let budget = format!("With A = {} the Angel {means} pay that.", grouped(self.case.angel));
        if pairs == truth {
            format!(
                "The larger bound can always be met, so the price of {routes} is {}. {budget}",
                counted(pairs, "pair")
            )
        } else {
            format!(
                "This mistake puts the price of {routes} at {}, where the true price is {truth}. {budget}",
                counted(pairs, "pair")
            )
        }
    }

    pub(crate) fn obstacle(&self) -> String {
        let Proof::Unknown { price, obstacle } = &self.truth.proof else { return String::new() };
        let cause = match obstacle {
            Obstacle::Ends => self.ends(),
            Obstacle::Cut { .. } => format!(
                "The cut has {}, and she needs {} across it.",
                counted(self.plan.cut, "edge"),
                self.needed()
            ),
        };
        format!(
            "{cause} That takes {price} pairs, and she has {}. Whatever she adds, some cut is small enough for the Demon.",
            self.case.angel
        )
    }

    /// Explains why the Demon cannot be sure: a short route survives.
    pub(crate) fn why_demon_is_unsure(&self) -> String {
        format!(
            "There are {} routes of at most two pairs, and the Demon can block only {}. One survives, and the Angel may happen to pick it.",
            self.case.graph.sink(),
            self.case.demon
        )
    }

    pub(crate) fn proof_in_words(&self) -> String {
        let demon = grouped(self.case.demon);
        let broken = if self.case.demon == 0 { "none".to_owned() } else { format!("only {demon}") };
        match &self.truth.proof {
            Proof::Angel { add, routes } if add.is_empty() => {
                format!(
                    "She needs no pair. G has {} already, and the Demon can break {broken}.",
                    counted(routes.len(), "route")
                )
            }
            Proof::Angel { add, routes } => {
                format!(
                    "She adds {}. That makes {}, and the Demon can break {broken}.",
                    pair_names(add),
                    counted(routes.len(), "route")
                )
            }
            Proof::Demon { remove } => format!(
                "He blocks {}, every pair at node 0, so nothing that she adds can help.",
                pair_names(remove)
            ),
            Proof::Unknown { price, .. } => format!(
                "To be sure the Angel would need {price} pairs and has {}. The Demon would need {} and has {demon}.",
                self.case.angel,
                self.case.graph.sink()
            ),
        }
    }

    /// The rows of the state table. A bound shows as "?" until the story reaches it.
    pub(crate) fn state(&self, frame: &Frame) -> Vec<(&'static str, String)> {
        let graph = &self.case.graph;
        let cut = self.plan.cut;
        let budgets = ("budgets", format!("A = {}, D = {}", self.case.angel, self.case.demon));
        let Some(needed) = self.case.routes_needed().filter(|_| frame.step > 0) else {
            return vec![budgets, ("pairs at node 0, n−1", graph.sink().to_string())];
        };
        let once = |is_it: fn(&Event) -> bool, text: String| {
            if self.knows(frame.step, is_it) { text } else { "?".to_owned() }
        };
        let difference = |terms: &[usize]| {
            let value = terms[1..].iter().fold(terms[0] as i64, |value, &term| value - term as i64);
            format!(
                "{} {}",
                joined(terms, " − "),
                if value < 0 { "< 0".to_owned() } else { format!("= {value}") }
            )
        };
        let [first, last, shared] = ends_terms(graph);
        vec![
            budgets,
            ("routes", format!("{} of D+1 = {needed}", frame.routes)),
            (
                "the cut forces",
                once(|event| matches!(event, Event::CutBound { .. }), difference(&[needed, cut])),
            ),
            (
                "the ends force",
                once(
                    |event| matches!(event, Event::EndsBound { .. }),
                    difference(&[2 * needed, first, last, shared]),
                ),
            ),
            ("pairs added", frame.spent.to_string()),
        ]
    }
}

pub fn pair_names(pairs: &[Pair]) -> String {
    listed(pairs.iter().map(pair_name))
}

/// A route as text, such as "0 → 1 → 9". The middle of a long route is left out.
pub fn route_name(nodes: &[usize]) -> String {
    let parts = spelled_parts(nodes).into_iter().map(|part| joined(part, " → "));
    joined(parts, " → … → ")
}

/// The parts of a route that the text spells out: all of a short route, or the two ends of a long
/// one.
pub fn spelled_parts(nodes: &[usize]) -> Vec<&[usize]> {
    const LONGEST_WHOLE: usize = 10;
    const END: usize = 4;
    if nodes.len() <= LONGEST_WHOLE {
        vec![nodes]
    } else {
        vec![&nodes[..END], &nodes[nodes.len() - END..]]
    }
}

fn new_pairs(count: usize) -> String {
    if count == 0 {
        "no new pair".to_owned()
    } else {
        format!("at least {}", counted(count, "new pair"))
    }
}
