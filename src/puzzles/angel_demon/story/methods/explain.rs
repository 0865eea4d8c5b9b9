//! Each step in words. A textbook term gets a paragraph of its own where it first appears.

use crate::framework::{Paragraph, Story};
use crate::puzzles::angel_demon::model::graph::{Pair, pair_name};
use crate::puzzles::angel_demon::model::methods::frame::Event;
use crate::puzzles::angel_demon::model::methods::residual::{DirectedPair, arcs_along};
use crate::puzzles::angel_demon::model::methods::steps::{Simulation, State};
use crate::puzzles::angel_demon::model::price::ends_terms;
use crate::puzzles::angel_demon::story::argument::{pair_names, route_name};
use crate::words::{counted, grouped, listed};

impl Simulation {
    pub(crate) fn explain(&self, step: usize) -> Vec<Paragraph> {
        let definition = self.definition(step).map(|(term, text)| Paragraph::led(term, text));
        [self.describe_step(step)].into_iter().chain(definition).collect()
    }

    fn describe_step(&self, step: usize) -> Paragraph {
        let state = self.state(step);
        let sink = self.sink();
        let flow = state.flow;
        let search = state.flow + 1;
        match &state.event {
            Event::Start
            | Event::Goal { .. }
            | Event::CutBound { .. }
            | Event::EndsBound { .. }
            | Event::Verdict { .. } => self.story_paragraph(step),
            Event::Siege => {
                let paragraph = self.story_paragraph(step);
                let text = format!(
                    "{} No flow is needed: to see one, set D below {sink}.",
                    paragraph.text
                );
                Paragraph { text, ..paragraph }
            }
            Event::Network if self.is_max_flow() => Paragraph::led(
                "The network.",
                format!(
                    "To count the routes, send units from node 0, the source, to node {sink}, the sink. Each edge is two opposite arcs, and each arc has a capacity of 1: it can carry one unit."
                ),
            ),
            Event::Network => Paragraph::led(
                "The network.",
                format!(
                    "Send units from node 0, the source, to node {sink}, the sink. Every pair is two opposite arcs, each with a capacity of one unit. An edge of G costs 0. A missing pair costs 1, since the Angel must add it."
                ),
            ),
            Event::Search { number } => {
                Paragraph::led(format!("Search {number}."), self.beginning(flow))
            }
            Event::Take { node, reached } => Paragraph::led(
                format!("Search {search}, at node {node}."),
                self.taking(step, *node, reached),
            ),
            Event::Relax { round, node, from } => Paragraph::led(
                format!("Search {search}, round {round}, node {node}."),
                self.relaxing(step, [*from, *node]),
            ),
            Event::Path { nodes, cost } => {
                Paragraph::led(format!("Path {search}."), self.finding(step, nodes, *cost))
            }
            Event::Augment { added, undone, .. } => {
                Paragraph::led(format!("The flow is {flow}."), self.augmenting(step, added, undone))
            }
            Event::SearchFails { reached } => Paragraph::led(
                format!("Search {search} fails."),
                format!(
                    "The queue is empty, and the search has reached only {}. No path with room leads to node {sink}, so the flow stays at {flow}.",
                    node_names(reached)
                ),
            ),
            Event::Cut { edges } => Paragraph::led("The cut.", cutting(edges)),
            Event::Minimum if flow == 0 => Paragraph::led(
                "No cut is smaller.",
                "The flow is 0 and the cut has 0 edges. The size of a minimum cut is called λ, so λ = 0.",
            ),
            Event::Minimum => Paragraph::led(
                "No cut is smaller.",
                format!(
                    "The flow splits into {}, and any cut needs an edge for each route. This one has just {flow}, so it is a minimum cut, and no further route could cross it. Its size is called λ.",
                    counted(flow, "route")
                ),
            ),
            Event::Price { pairs } if self.is_max_flow() => {
                let [across, ends] = self.terms(self.case().routes_needed().unwrap_or_default());
                let paragraph = self.story_paragraph(step);
                let text = format!(
                    "The formula gives max(0, {across}, {ends}) = {pairs}. {}",
                    paragraph.text
                );
                Paragraph { text, ..paragraph }
            }
            Event::Price { pairs } => Paragraph::led(
                "The price.",
                format!(
                    "Each unit took a cheapest path, so no flow of {} costs less than {pairs}. With A = {} the Angel {} pay that.",
                    counted(flow, "unit"),
                    grouped(self.case().angel),
                    if *pairs as u64 <= self.case().angel { "can" } else { "cannot" }
                ),
            ),
        }
    }

    /// The formula's two bounds, with this case's numbers.
    pub(crate) fn terms(&self, needed: usize) -> [String; 2] {
        let [first, last, shared] = ends_terms(&self.case().graph);
        [
            format!("{needed} − {}", self.story.plan.cut),
            format!("{} − {} − {shared}", 2 * needed, first + last),
        ]
    }

    fn story_paragraph(&self, step: usize) -> Paragraph {
        self.story
            .narrate(self.matching_story_step(step).unwrap_or_default())
            .paragraphs
            .swap_remove(0)
    }

    fn definition(&self, step: usize) -> Option<(&'static str, &'static str)> {
        let state = self.state(step);
        let is_first = |is_it: &dyn Fn(usize) -> bool| is_it(step) && !(0..step).any(is_it);
        // The first unit's step has a definition already.
        let has_negative_arc = |step: usize| {
            let State { event, flow, cost, .. } = self.state(step);
            *cost > 0 && (*flow > 1 || matches!(event, Event::Search { .. }))
        };
        Some(match state.event {
            Event::Goal { .. } => (
                "Menger’s theorem:",
                "the most routes that share no edge is also the fewest edges whose loss parts the two ends. Such a set of edges is a cut.",
            ),
            Event::Network => (
                "A flow",
                "says which arcs carry a unit. Between the two ends, all that enters a node leaves it again. An arc’s room is how much more it can carry.",
            ),
            Event::Search { number: 1 } if self.is_max_flow() => (
                "Breadth-first search",
                "keeps a queue, and always takes the node that has waited longest. So it finds a path with the fewest arcs.",
            ),
            Event::Search { number: 1 } => (
                "A distance label",
                "is the cost of the cheapest way to a node that is known so far. Bellman–Ford lowers the labels in rounds, in which each node has a turn, until a round changes nothing.",
            ),
            Event::Take { .. } if is_first(&|step| !self.new_arcs(step).is_empty()) => (
                "The tree",
                "holds each node’s parent, the node that it was reached from. No node is reached twice.",
            ),
            Event::Relax { .. } if is_first(&|step| !self.new_arcs(step).is_empty()) => (
                "Relaxing",
                "an arc lowers the label at its head to the label at its tail plus its cost. The tail becomes the node’s parent in the search’s tree.",
            ),
            Event::Path { .. } if state.flow == 0 => (
                "An augmenting path",
                "leads from the source to the sink along arcs with room, so it can carry one more unit.",
            ),
            Event::Augment { .. } if state.flow == 1 => (
                "The residual graph",
                "holds the arcs with room, and the next search runs on it. A used arc is full, but the opposite one gains room: a later unit may go back along it, and cancel this one.",
            ),
            Event::Search { .. } | Event::Augment { .. } if is_first(&has_negative_arc) => (
                "A negative arc",
                "runs back along each bought pair. It costs −1, since a path that cancels the unit gives the pair back. Dijkstra’s search cannot handle those, and Bellman–Ford can.",
            ),
            Event::Cut { .. } => (
                "A cut",
                "splits the nodes into a side with the source and a side with the sink. Its size is the number of edges between the sides.",
            ),
            Event::Minimum => (
                "Max-flow min-cut theorem:",
                "the largest flow is as large as the smallest cut. With capacities of 1, that is Menger’s theorem.",
            ),
            Event::CutBound { .. } => (
                "In the formula,",
                "k = D+1 is the number of routes that she needs, so this bound is k − λ.",
            ),
            Event::EndsBound { .. } => (
                "A node’s degree",
                "is its number of edges. The formula adds those of the two ends, and m is 1 if the pair between the ends is missing, and otherwise 0.",
            ),
            _ => return None,
        })
    }

    fn beginning(&self, flow: usize) -> String {
        let sink = self.sink();
        match (self.is_max_flow(), flow) {
            (true, 0) => format!("Is there a way to node {sink}? At first only node 0 is reached, and it waits in the queue."),
            (true, _) => "Is there room for another unit? The search starts afresh, with only node 0 in the queue.".to_owned(),
            (false, _) => format!(
                "What is the cheapest way for unit {} of {}? Node 0 has distance 0, and every other node ∞.",
                flow + 1,
                self.case().routes_needed().unwrap_or_default()
            ),
        }
    }

    fn taking(&self, step: usize, node: usize, reached: &[usize]) -> String {
        let residual = self.residual(step);
        let graph = &self.case().graph;
        let full = Vec::from_iter(self.full_arcs(step));
        let (back, ahead): (Vec<_>, Vec<_>) =
            reached.iter().partition(|&&to| residual.undoes([node, to]));
        let mut sentences = Vec::new();
        if !full.is_empty() {
            let (noun, verb) = if full.len() == 1 { ("arc", "is") } else { ("arcs", "are") };
            sentences.push(format!("The {noun} {} {verb} full.", arc_names(full)));
        }
        if !ahead.is_empty() {
            let join = if ahead.len() == 1 { "joins" } else { "join" };
            sentences.push(format!(
                "There is room to go on to {}, which {join} the queue.",
                node_names(&ahead)
            ));
        }
        if !back.is_empty() {
            sentences.push(format!(
                "Flow comes in along {}, so there is room backwards: the search reaches {}, and can undo that flow.",
                arc_names(back.iter().map(|&from| [from, node])),
                node_names(&back)
            ));
        }
        if reached.contains(&graph.sink()) {
            sentences.push(format!("Node {} is the sink, so the search stops.", graph.sink()));
        } else if graph.degree(node) == 0 {
            sentences.push("It has no edge, so nothing joins the queue.".to_owned());
        } else if reached.is_empty() {
            sentences.push(
                "No arc with room leads to a new node, so nothing joins the queue.".to_owned(),
            );
        }
        sentences.join(" ")
    }

    /// The full arcs from the node that this step takes to nodes that are not reached yet.
    pub(crate) fn full_arcs(&self, step: usize) -> impl Iterator<Item = DirectedPair> {
        let state = self.state(step);
        self.residual(step).arcs().filter(move |&[from, to]| {
            matches!(state.event, Event::Take { node, .. } if node == from)
                && state.search.parent[to].is_none()
        })
    }

    fn relaxing(&self, step: usize, arc @ [from, to]: DirectedPair) -> String {
        let residual = self.residual(step);
        let kind = match (residual.is_missing(arc), residual.undoes(arc)) {
            (false, false) => "an edge, at no cost".to_owned(),
            (false, true) => "which undoes a unit on an edge, at no cost".to_owned(),
            (true, false) => "a missing pair, at cost 1".to_owned(),
            (true, true) => {
                format!(
                    "a negative arc: it gives the pair {} back",
                    pair_name(&[from.min(to), from.max(to)])
                )
            }
        };
        format!(
            "Its cheapest way in so far is {}, {kind}. That way costs {}, so its distance drops from {} to {}.",
            arc_name(arc),
            self.offer(step, arc),
            distance_name(self.state(step - 1).search.distance[to]),
            distance_name(self.state(step).search.distance[to])
        )
    }

    /// The sum by which an arc of the tree gives its head's distance, such as "1 − 1 = 0".
    pub(crate) fn offer(&self, step: usize, arc: DirectedPair) -> String {
        let [from, to] = arc.map(|node| distance_name(self.state(step).search.distance[node]));
        format!("{from} {} = {to}", term(self.residual(step).cost(arc)))
    }

    fn finding(&self, step: usize, nodes: &[usize], cost: usize) -> String {
        const MAX_TERMS: usize = 10;
        let mut text = format!(
            "From node {} the parents lead back to 0, which gives {}.",
            self.sink(),
            route_name(nodes)
        );
        if !self.is_max_flow() {
            let costs = Vec::from_iter(arcs_along(nodes).map(|arc| self.residual(step).cost(arc)));
            let later = costs[1..].iter().map(|&cost| format!(" {}", term(cost)));
            let sum = match costs.len() {
                2..=MAX_TERMS => format!("{}{} = ", signed(costs[0]), String::from_iter(later)),
                _ => String::new(),
            };
            text = format!(
                "One more round changes nothing, so the labels are final. {text} It costs {sum}{cost}."
            );
        }
        let undoing = Vec::from_iter(self.undoing_arcs(step));
        if !undoing.is_empty() {
            let units = Vec::from_iter(undoing.iter().map(|&[from, to]| [to, from]));
            text += &format!(
                " By taking {} it cancels what flows along {}.",
                arc_names(undoing),
                arc_names(units)
            );
        }
        text
    }

    fn augmenting(&self, step: usize, added: &[Pair], undone: &[Pair]) -> String {
        let mut text = "A unit goes along the path: each arc loses 1 of its room, and the opposite arc gains 1.".to_owned();
        if !undone.is_empty() {
            text += &format!(
                " On {} two units cancel, and their routes swap ends.",
                pair_names(undone)
            );
        }
        if self.is_max_flow() {
            return text;
        }
        let returned = Vec::from_iter(
            undone.iter().copied().filter(|&pair| self.residual(step).is_missing(pair)),
        );
        text += &match (added, &returned[..]) {
            ([], _) => " The Angel buys nothing.".to_owned(),
            (_, []) => format!(" The Angel buys {}.", pair_names(added)),
            _ => format!(
                " The Angel buys {}, and gives {} back.",
                pair_names(added),
                pair_names(&returned)
            ),
        };
        let cost = self.state(step).cost;
        let angel = self.case().angel;
        let against = if cost as u64 <= angel { "of her" } else { "which is more than her" };
        let comma = if cost as u64 <= angel { "" } else { "," };
        format!("{text} The cost so far is {cost}{comma} {against} {} pairs.", grouped(angel))
    }
}

fn cutting(edges: &[Pair]) -> String {
    if edges.is_empty() {
        return "No edge at all leaves the reached nodes, so they are one side of a cut of size 0."
            .to_owned();
    }
    format!(
        "The only way out of the reached nodes is by {}. Each such edge is full outwards, or the search would have taken it. So the size of this cut is the flow, {}.",
        pair_names(edges),
        edges.len()
    )
}

/// A distance, or "∞".
pub fn distance_name(distance: Option<usize>) -> String {
    distance.map_or("∞".to_owned(), |distance| distance.to_string())
}

/// A cost as a term of a sum: "+ 1" or "− 1".
fn term(cost: isize) -> String {
    format!("{} {}", if cost < 0 { '−' } else { '+' }, cost.abs())
}

/// "node 3", "nodes 3 and 4".
fn node_names(nodes: &[usize]) -> String {
    format!("node{} {}", if nodes.len() == 1 { "" } else { "s" }, listed(nodes))
}

fn arc_names(arcs: impl IntoIterator<Item = DirectedPair>) -> String {
    listed(arcs.into_iter().map(arc_name))
}

/// "3 → 1".
pub fn arc_name([from, to]: DirectedPair) -> String {
    format!("{from} → {to}")
}

/// A number with a real minus sign.
pub fn signed(number: isize) -> String {
    number.to_string().replace('-', "−")
}
