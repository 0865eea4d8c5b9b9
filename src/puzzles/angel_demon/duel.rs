//! Playing one side against an opponent who sees the choice and replies as well as possible.

use super::argument::{names, route_name};
use super::graph::{Case, Graph, pair, pair_name, pairs_along};
use super::plan::Plan;
use super::solve::{Proof, Winner, missing_pairs, solve};
use crate::input::values;
use crate::puzzle::{Duel, Pair, Reply};
use crate::scene::Target;
use crate::words::{counted, joined, quoted};
use crate::work::finish;

const ANGEL: usize = 0;

impl Duel for Case {
    fn brief(&self, side: usize) -> String {
        let (verb, budget) =
            if side == ANGEL { ("Add", self.angel) } else { ("Block", self.demon) };
        format!("{verb} up to {}: click their nodes, or type them.", counted(budget, "pair"))
    }

    fn reply(&self, side: usize, choice: &str) -> Result<Reply, String> {
        let (name, budget) =
            if side == ANGEL { ("Angel", self.angel) } else { ("Demon", self.demon) };
        let pairs = read_pairs(choice, self.graph.nodes())?;
        if pairs.len() as u64 > budget {
            return Err(format!(
                "That is {}, but the {name} may pick only {budget}.",
                counted(pairs.len(), "pair")
            ));
        }
        Ok(if side == ANGEL { self.against_angel(pairs) } else { self.against_demon(pairs) })
    }

    fn winning_choice(&self, side: usize) -> Result<String, String> {
        match (solve(self).proof, side) {
            (Proof::Angel { add, .. }, ANGEL) => Ok(write_pairs(&add)),
            (Proof::Demon { .. }, ANGEL) => {
                Err("No choice wins: the Demon can block every pair at node 0.".to_owned())
            }
            (Proof::Unknown { price, .. }, ANGEL) => Err(format!(
                "No choice wins: it would take {price} pairs, and she has {}.",
                self.angel
            )),
            (Proof::Demon { remove }, _) => Ok(write_pairs(&remove)),
            _ => Err(format!(
                "No choice wins: it would take {} pairs, and he has {}.",
                self.graph.sink(),
                self.demon
            )),
        }
    }

    fn after_tap(&self, choice: &str, target: Target) -> Option<String> {
        let Target::Pair(one, other) = target else { return None };
        let mut pairs = read_pairs(choice, self.graph.nodes()).ok().filter(|_| one != other)?;
        if pairs.extract_if(.., |&mut pair| pair == [one, other]).count() == 0 {
            pairs.push([one, other]);
        }
        Some(write_pairs(&pairs))
    }
}

impl Case {
    /// The Demon's best reply is a minimum cut of the new graph.
    fn against_angel(&self, added: Vec<Pair>) -> Reply {
        let mut graph = self.graph.clone();
        added.iter().for_each(|&pair| graph.set_edge(pair, true));
        let plan = finish(Plan::new(&graph, 0));
        let mut removed = graph.edges_leaving(&plan.side);
        removed.truncate(self.demon.min(plan.cut as u64) as usize);
        let blocked = as_graph(&removed, graph.nodes());
        let mut routes = plan.routes(plan.cut);
        routes.retain(|route| !pairs_along(route).any(|[one, other]| blocked.has(one, other)));

        let (winner, text) = match routes.first() {
            None if removed.is_empty() => (
                Winner::Demon,
                "The ends are not even connected, so he need not block anything.".to_owned(),
            ),
            None => (
                Winner::Demon,
                format!("He blocks {}, a minimum cut of your graph.", names(&removed)),
            ),
            Some(route) => {
                let (cut, route) = (counted(plan.cut, "edge"), route_name(route));
                (
                    Winner::Angel,
                    format!(
                        "The smallest cut has {cut}, and he can block only {}. After his best try, {route} is left.",
                        self.demon
                    ),
                )
            }
        };
        Reply { added, removed, routes, ..announced(winner, &text) }
    }

    /// The Angel's best reply is the route that is left with the fewest missing pairs.
    fn against_demon(&self, removed: Vec<Pair>) -> Reply {
        let routes =
            Vec::from_iter(cheapest_route(&self.graph, &as_graph(&removed, self.graph.nodes())));
        let added = missing_pairs(&self.graph, &routes);
        let (winner, text) = match routes.first().map(|route| route_name(route)) {
            None => (Winner::Demon, "No route is left, whatever she adds.".to_owned()),
            Some(route) if added.is_empty() => {
                (Winner::Angel, format!("The route {route} is left, and costs her nothing."))
            }
            Some(route) if added.len() as u64 <= self.angel => {
                (Winner::Angel, format!("She adds {} and takes {route}.", names(&added)))
            }
            Some(route) => (
                Winner::Demon,
                format!(
                    "Her cheapest route, {route}, takes {} pairs, and she has {}.",
                    added.len(),
                    self.angel
                ),
            ),
        };
        let added = if winner == Winner::Angel { added } else { Vec::new() };
        Reply { added, removed, routes, ..announced(winner, &text) }
    }
}

fn announced(winner: Winner, why: &str) -> Reply {
    Reply { winner: winner.name(), text: format!("The {winner} wins. {why}"), ..Reply::default() }
}

fn as_graph(pairs: &[Pair], nodes: usize) -> Graph {
    let mut graph = Graph::empty(nodes);
    pairs.iter().for_each(|&pair| graph.set_edge(pair, true));
    graph
}

/// Dijkstra's algorithm over all pairs that are not blocked: fewest missing pairs, then shortest.
fn cheapest_route(graph: &Graph, blocked: &Graph) -> Option<Vec<usize>> {
    let mut best = vec![None; graph.nodes()];
    best[0] = Some(((0, 0), 0));
    let mut waiting: Vec<_> = (0..graph.nodes()).collect();
    while let Some((((cost, length), _), index)) =
        waiting.iter().enumerate().filter_map(|(index, &node)| Some((best[node]?, index))).min()
    {
        let from = waiting.remove(index);
        for &to in waiting.iter().filter(|&&to| !blocked.has(from, to)) {
            let offer = ((cost + usize::from(!graph.has(from, to)), length + 1), from);
            best[to] = Some(best[to].map_or(offer, |known| offer.min(known)));
        }
    }
    best[graph.sink()]?;
    let back = std::iter::successors(Some(graph.sink()), |&node| {
        best[node].filter(|_| node != 0).map(|(_, parent)| parent)
    });
    let mut route: Vec<_> = back.collect();
    route.reverse();
    Some(route)
}

/// Reads `0-9 3-8`, with any dash, or `(0, 9), (3, 8)`.
fn read_pairs(text: &str, nodes: usize) -> Result<Vec<Pair>, String> {
    let text = text.replace(['–', '—', '−'], "-");
    let mut ends = Vec::new();
    for word in values(&text).filter(|&word| word != "-") {
        let names = word.split_once('-').map_or(vec![word], |(one, other)| vec![one, other]);
        if names.len() == 2 && ends.len() % 2 == 1 {
            break;
        }
        for name in names {
            if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(format!(
                    "{} is no pair. Write pairs like 0-{}.",
                    quoted(word),
                    nodes - 1
                ));
            }
            let node = name.parse().ok().filter(|&node| node < nodes);
            ends.push(node.ok_or_else(|| {
                format!("There is no node {}; they run from 0 to {}.", quoted(name), nodes - 1)
            })?);
        }
    }
    let (pairs, []) = ends.as_chunks() else {
        return Err(format!("Node {} has no partner.", ends[ends.len() - 1]));
    };
    let mut chosen = Graph::empty(nodes);
    let checked = |&[one, other]: &Pair| match pair(one, other) {
        _ if one == other => Err(format!("{} joins a node to itself.", pair_name(&[one, other]))),
        pair if chosen.has(one, other) => Err(format!("{} is picked twice.", pair_name(&pair))),
        pair => {
            chosen.set_edge(pair, true);
            Ok(pair)
        }
    };
    pairs.iter().map(checked).collect()
}

fn write_pairs(pairs: &[Pair]) -> String {
    joined(pairs.iter().map(|[one, other]| format!("{one}-{other}")), " ")
}
