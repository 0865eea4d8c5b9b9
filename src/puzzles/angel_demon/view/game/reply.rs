//! Playing one side against an opponent who sees the choice and replies as well as possible.

use std::fmt;

use crate::puzzles::angel_demon::model::graph::{Case, Graph, Pair, pairs_along};
use crate::puzzles::angel_demon::model::plan::Plan;
use crate::puzzles::angel_demon::model::solve::{Proof, missing_pairs};
use crate::puzzles::angel_demon::story::argument::{pair_names, route_name};
use crate::words::counted;
use crate::work::spend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Angel,
    Demon,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Angel, Self::Demon];

    /// The side's name in links and element ids.
    pub fn id(self) -> &'static str {
        ["angel", "demon"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Angel", "Demon"][self as usize]
    }

    /// A sentence that says what this side may pick.
    pub fn field_label(self, case: &Case) -> String {
        let verb = ["Add", "Block"][self as usize];
        format!(
            "{verb} up to {}: click their nodes, or type them.",
            counted(self.budget(case), "pair")
        )
    }

    /// What this side must do to win, short enough for one line of a phone's stage.
    pub fn instruction(self, case: &Case) -> String {
        let pairs = counted(self.budget(case), "pair");
        let sink = case.graph.sink();
        match self {
            Self::Angel => format!("Your move: add up to {pairs} to keep 0 and {sink} joined."),
            Self::Demon => format!("Your move: block up to {pairs} to cut 0 off from {sink}."),
        }
    }

    pub fn check_budget(self, case: &Case, pairs: usize) -> Result<(), String> {
        let budget = self.budget(case);
        if pairs as u64 <= budget {
            return Ok(());
        }
        Err(format!("That is {}, but the {self} may pick only {budget}.", counted(pairs, "pair")))
    }

    fn budget(self, case: &Case) -> u64 {
        [case.angel, case.demon][self as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Both sides' picks, and what comes of them.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// `None` while only one side has picked.
    pub winner: Option<Side>,
    /// Why the winner wins.
    pub reason: String,
    pub added: Vec<Pair>,
    pub removed: Vec<Pair>,
    /// The routes that decide the game, as lists of nodes.
    pub routes: Vec<Vec<usize>>,
}

impl Reply {
    pub fn unanswered(side: Side, picks: &[Pair]) -> Self {
        match side {
            Side::Angel => Self { added: picks.to_vec(), ..Self::default() },
            Side::Demon => Self { removed: picks.to_vec(), ..Self::default() },
        }
    }

    /// The winner and the reason, in words.
    pub fn text(&self) -> String {
        self.winner.map(|winner| format!("The {winner} wins. {}", self.reason)).unwrap_or_default()
    }
}

/// The opponent's best reply to one side's picks.
pub async fn reply(case: &Case, side: Side, picks: Vec<Pair>) -> Reply {
    match side {
        Side::Angel => against_angel(case, picks).await,
        Side::Demon => against_demon(case, picks).await,
    }
}

/// Picks that win whatever the reply, or why there are none.
pub fn winning_picks(case: &Case, proof: &Proof, side: Side) -> Result<Vec<Pair>, String> {
    let why_not = match (proof, side) {
        (Proof::Angel { add: picks, .. }, Side::Angel)
        | (Proof::Demon { remove: picks }, Side::Demon) => {
            return Ok(picks.clone());
        }
        (Proof::Demon { .. }, Side::Angel) => "the Demon can block every pair at node 0".to_owned(),
        (Proof::Unknown { price, .. }, Side::Angel) => {
            format!("it would take {price} pairs, and she has {}", case.angel)
        }
        (_, Side::Demon) => {
            format!("it would take {} pairs, and he has {}", case.graph.sink(), case.demon)
        }
    };
    Err(format!("No choice wins: {why_not}."))
}

/// The Demon's best reply is a minimum cut of the new graph.
async fn against_angel(case: &Case, added: Vec<Pair>) -> Reply {
    let mut graph = case.graph.clone();
    added.iter().for_each(|&pair| graph.set_edge(pair, true));
    let plan = Plan::new(&graph, 0).await;
    let mut removed = graph.edges_leaving(&plan.side);
    removed.truncate(case.demon.min(plan.cut as u64) as usize);
    let blocked = as_graph(&removed, graph.nodes());
    let mut routes = plan.routes(plan.cut);
    routes.retain(|route| !pairs_along(route).any(|[one, other]| blocked.has(one, other)));

    let (winner, reason) = match routes.first().map(|route| route_name(route)) {
        None if removed.is_empty() => (
            Side::Demon,
            "The ends are not even connected, so he need not block anything.".to_owned(),
        ),
        None => (
            Side::Demon,
            format!("He blocks {}, a minimum cut of your graph.", pair_names(&removed)),
        ),
        Some(route) => {
            let cut = counted(plan.cut, "edge");
            let demon = case.demon;
            let limit = format!("The smallest cut has {cut}, and he can block only {demon}.");
            (Side::Angel, format!("{limit} After his best try, {route} is left."))
        }
    };
    Reply { winner: Some(winner), reason, added, removed, routes }
}

/// The Angel's best reply is the route that is left with the fewest missing pairs.
async fn against_demon(case: &Case, removed: Vec<Pair>) -> Reply {
    let blocked = as_graph(&removed, case.graph.nodes());
    let routes = Vec::from_iter(cheapest_route(&case.graph, &blocked).await);
    let added = missing_pairs(&case.graph, &routes);
    let pairs = added.len();
    let angel = case.angel;
    let (winner, reason) = match routes.first().map(|route| route_name(route)) {
        None => (Side::Demon, "No path is left, whatever she adds.".to_owned()),
        Some(route) if pairs == 0 => {
            (Side::Angel, format!("The path {route} is left, and costs her nothing."))
        }
        Some(route) if pairs as u64 <= angel => {
            (Side::Angel, format!("She adds {} and takes {route}.", pair_names(&added)))
        }
        Some(route) => (
            Side::Demon,
            format!("Her cheapest path, {route}, takes {pairs} pairs, and she has {angel}."),
        ),
    };
    let added = if winner == Side::Angel { added } else { Vec::new() };
    Reply { winner: Some(winner), reason, added, removed, routes }
}

fn as_graph(pairs: &[Pair], nodes: usize) -> Graph {
    let mut graph = Graph::empty(nodes);
    pairs.iter().for_each(|&pair| graph.set_edge(pair, true));
    graph
}

/// Dijkstra's algorithm over all pairs that are not blocked: fewest missing pairs, then shortest.
async fn cheapest_route(graph: &Graph, blocked: &Graph) -> Option<Vec<usize>> {
    const EFFORT_PER_PAIR: usize = 25;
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
        spend(waiting.len() * EFFORT_PER_PAIR).await;
    }
    best[graph.sink()]?;
    let back = std::iter::successors(Some(graph.sink()), |&node| {
        best[node].filter(|_| node != 0).map(|(_, parent)| parent)
    });
    let mut route: Vec<_> = back.collect();
    route.reverse();
    Some(route)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::angel_demon::solve;
    use crate::work::finish;

    /// Every choice of at most `budget` pairs.
    fn choices(nodes: usize, budget: u64) -> Vec<Vec<Pair>> {
        let pairs = (0..nodes).flat_map(|one| (one + 1..nodes).map(move |other| [one, other]));
        pairs.fold(vec![Vec::new()], |mut choices, pair| {
            let open = choices.iter().filter(|choice| (choice.len() as u64) < budget);
            choices.extend(Vec::from_iter(open.map(|choice| [choice, &[pair][..]].concat())));
            choices
        })
    }

    fn is_connected(case: &Case, added: &[Pair], removed: &[Pair]) -> bool {
        let edges = Vec::from_iter(
            case.graph.edges().chain(added.iter().copied()).filter(|edge| !removed.contains(edge)),
        );
        let grow = |reached: u32, [one, other]: &Pair| {
            let both = 1 << one | 1 << other;
            if reached & both == 0 { reached } else { reached | both }
        };
        (0..case.graph.nodes()).fold(1, |reached, _| edges.iter().fold(reached, grow))
            >> case.graph.sink()
            == 1
    }

    #[test]
    fn replies_match_the_game_played_out() {
        let mut rng = fastrand::Rng::with_seed(9);
        for _ in 0..1_500 {
            let nodes = rng.usize(3..=5);
            let graph = as_graph(&rng.choice(choices(nodes, u64::MAX)).unwrap(), nodes);
            let case = Case { graph, angel: rng.u64(2..5), demon: rng.u64(..nodes as u64) };
            let hers = choices(nodes, case.angel);
            let his = choices(nodes, case.demon);
            let is_sure = |side, picks: &[Pair]| match side {
                Side::Angel => his.iter().all(|removed| is_connected(&case, picks, removed)),
                Side::Demon => hers.iter().all(|added| !is_connected(&case, added, picks)),
            };
            for (side, choices) in Side::BOTH.into_iter().zip([&hers, &his]) {
                let picks = rng.choice(choices).unwrap();
                let Reply { winner, added, removed, .. } =
                    finish(reply(&case, side, picks.clone()));
                assert_eq!(winner == Some(side), is_sure(side, picks));
                assert_eq!(winner == Some(Side::Angel), is_connected(&case, &added, &removed));
                assert!(added.len() as u64 <= case.angel && removed.len() as u64 <= case.demon);
                match winning_picks(&case, &solve(&case).proof, side) {
                    Ok(picks) => {
                        assert!(
                            is_sure(side, &picks) && side.check_budget(&case, picks.len()).is_ok()
                        )
                    }
                    Err(_) => assert!(!choices.iter().any(|picks| is_sure(side, picks))),
                }
            }
        }
    }
}
