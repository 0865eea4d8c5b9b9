use std::collections::HashSet;

use crate::Steps;
use crate::angel_demon::{self, Event, Obstacle, Proof, Simulation, Winner};
use crate::framework::AnyDiagnostics;
use ac_library::{MfGraph, MinCostFlowGraph};
use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::testing::models::angel_demon::Game;

type Pair = [usize; 2];

fn all_pairs(nodes: usize) -> Vec<Pair> {
    (0..nodes).flat_map(|one| (one + 1..nodes).map(move |other| [one, other])).collect()
}

fn picked(pairs: &[Pair], mask: u32) -> Vec<Pair> {
    (0..).zip(pairs).filter(|(bit, _)| mask >> bit & 1 == 1).map(|(_, &pair)| pair).collect()
}

pub fn text(nodes: usize, edges: &[Pair], angel: usize, demon: usize) -> String {
    let mut rows = vec![vec!['N'; nodes]; nodes];
    for &[one, other] in edges {
        (rows[one][other], rows[other][one]) = ('Y', 'Y');
    }
    format!(
        "{nodes}\n{}{angel}\n{demon}\n",
        rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect::<String>()
    )
}

/// Clustered graphs from the generator, and sparse ones, whose long routes need rerouting.
pub fn random_text(rng: &mut Rng, round: u32) -> String {
    let nodes = if round.is_multiple_of(40) { rng.usize(60..140) } else { rng.usize(3..26) };
    if nodes <= 50 && rng.bool() {
        return angel_demon::Puzzle.random(rng, nodes as u32).print();
    }
    let degree = rng.usize(1..6);
    let at_ends = rng.usize(1..=nodes / 2);
    let mut edges = all_pairs(nodes);
    edges.retain(|&[one, other]| {
        rng.usize(..nodes) < if one == 0 || other == nodes - 1 { at_ends } else { degree }
    });
    text(nodes, &edges, rng.usize(2..=nodes), rng.usize(..nodes))
}

pub fn min_cost(game: &Game, routes: usize) -> usize {
    let nodes = game.edges.len();
    let mut network = MinCostFlowGraph::new(nodes);
    for [one, other] in all_pairs(nodes) {
        network.add_edge(one, other, 1, i32::from(!game.edges[one][other]));
        network.add_edge(other, one, 1, i32::from(!game.edges[one][other]));
    }
    network.flow(0, nodes - 1, routes as i32).1 as usize
}

/// Checks that the routes are simple and share no pair, and returns the missing pairs on them.
pub fn missing_on(game: &Game, routes: &[Vec<usize>]) -> HashSet<Pair> {
    let mut used = HashSet::new();
    for route in routes {
        assert_eq!((route[0], route[route.len() - 1]), (0, game.edges.len() - 1));
        assert_eq!(HashSet::<&usize>::from_iter(route).len(), route.len(), "{route:?} has a loop");
        assert!(
            route.windows(2).all(|ends| used.insert([ends[0].min(ends[1]), ends[0].max(ends[1])]))
        );
    }
    used.into_iter().filter(|&[one, other]| !game.edges[one][other]).collect()
}

pub fn edges_leaving(game: &Game, side: &[usize]) -> usize {
    assert!(side.contains(&0) && !side.contains(&(game.edges.len() - 1)));
    let crosses = |&[one, other]: &Pair| {
        game.edges[one][other] && side.contains(&one) != side.contains(&other)
    };
    all_pairs(game.edges.len()).into_iter().filter(crosses).count()
}

#[wasm_bindgen_test(unsupported = test)]
fn prices_match_a_min_cost_flow_and_every_proof_holds() {
    let mut rng = Rng::with_seed(6);
    for round in 0..1_500 {
        let text = random_text(&mut rng, round);
        let game = Game::read(&text);
        let case = angel_demon::parse(&text).unwrap();
        let sink = game.edges.len() - 1;
        let needed = game.demon + 1;
        let cheapest = (needed <= sink).then(|| min_cost(&game, needed));
        let verdict = angel_demon::solve(&case);
        assert_eq!(
            (angel_demon::price(&case), angel_demon::winner(&case)),
            (cheapest, verdict.winner),
            "{text}"
        );

        match (verdict.winner, verdict.proof) {
            (Winner::Angel, Proof::Angel { add, routes }) => {
                assert_eq!((Some(add.len()), routes.len()), (cheapest, needed), "{text}");
                assert!(
                    add.len() <= game.angel
                        && missing_on(&game, &routes) == HashSet::from_iter(add)
                );
            }
            (Winner::Demon, Proof::Demon { remove }) => {
                assert!(
                    remove.len() <= game.demon
                        && (1..=sink).all(|node| remove.contains(&[0, node]))
                );
            }
            (Winner::Unknown, Proof::Unknown { price, obstacle }) => {
                let at_ends =
                    game.edges[0].iter().chain(&game.edges[sink]).filter(|&&edge| edge).count();
                let bound = match obstacle {
                    Obstacle::Cut { side } => needed - edges_leaving(&game, &side),
                    Obstacle::Ends => 2 * needed - at_ends - usize::from(!game.edges[0][sink]),
                };
                assert!(price > game.angel && price == bound && Some(price) == cheapest, "{text}");
            }
            mismatch => panic!("{mismatch:?}"),
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_frame_holds_the_cheapest_routes_so_far() {
    let mut rng = Rng::with_seed(7);
    let mut reroutings = 0;
    for round in 1..600 {
        let text = random_text(&mut rng, round % 39 + 1);
        let game = Game::read(&text);
        let run = Simulation::new(&angel_demon::parse(&text).unwrap());
        for frame in run.frames() {
            let routes = run.routes(frame.step);
            assert_eq!(
                (routes.len(), missing_on(&game, &routes).len()),
                (frame.routes, frame.spent),
                "{text}"
            );
            match frame.event {
                Event::Path { .. } => {
                    assert_eq!(frame.spent, min_cost(&game, frame.routes), "{text}")
                }
                Event::SearchFails { reached } => {
                    assert_eq!(edges_leaving(&game, &reached), frame.routes)
                }
                Event::Cut { edges } => assert_eq!(edges.len(), frame.routes),
                Event::Reroute { .. } => reroutings += 1,
                _ => {}
            }
        }
    }
    assert!(reroutings > 10);
}

#[wasm_bindgen_test(unsupported = test)]
fn wide_graphs_match_a_max_flow() {
    let mut rng = Rng::with_seed(8);
    for nodes in [64, 65, 512, 513, 700] {
        let mut edges = all_pairs(nodes);
        edges.retain(|&[one, other]| match (one, nodes - 1 - other) {
            (0, _) => other < nodes / 3,
            (_, 0) => one > 2 * nodes / 3,
            _ => rng.usize(..nodes) < 2,
        });
        let mut network = MfGraph::new(nodes);
        for &[one, other] in &edges {
            network.add_edge(one, other, 1);
            network.add_edge(other, one, 1);
        }
        // With this many routes the ends cost nothing, so the price shows the cut.
        let routes = nodes / 3 - 2;
        let case = angel_demon::parse(&text(nodes, &edges, 2, routes - 1)).unwrap();
        assert_eq!(angel_demon::price(&case), Some(routes - network.flow(0, nodes - 1)));
    }
}

/// For each set of edges as a bit mask, whether it connects the ends.
fn connections(nodes: usize) -> Vec<bool> {
    let pairs = all_pairs(nodes);
    let connects = |mask| {
        let grow = |reached: u32, [one, other]: Pair| {
            let both = 1 << one | 1 << other;
            if reached & both == 0 { reached } else { reached | both }
        };
        (0..nodes).fold(1, |reached, _| picked(&pairs, mask).into_iter().fold(reached, grow))
            >> (nodes - 1)
            == 1
    };
    (0..1 << pairs.len()).map(connects).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn verdicts_match_the_game_played_out() {
    for (nodes, stride) in [(3, 1), (4, 1), (5, 11)] {
        let pairs = all_pairs(nodes);
        let connects = connections(nodes);
        let choices = |budget| {
            Vec::from_iter(
                (0..connects.len() as u32).filter(|mask| mask.count_ones() as usize <= budget),
            )
        };
        for graph in (0..connects.len() as u32).step_by(stride) {
            for (angel, demon) in
                (2..5).flat_map(|angel| (0..nodes).map(move |demon| (angel, demon)))
            {
                let case =
                    angel_demon::parse(&text(nodes, &picked(&pairs, graph), angel, demon)).unwrap();
                let hers = choices(angel);
                let his = choices(demon);
                let she_wins =
                    |added: u32, removed: u32| connects[((graph | added) & !removed) as usize];
                let holds = |added| his.iter().all(|&removed| she_wins(added, removed));
                let cuts = |removed| hers.iter().all(|&added| !she_wins(added, removed));
                let winner = match (
                    hers.iter().any(|&added| holds(added)),
                    his.iter().any(|&removed| cuts(removed)),
                ) {
                    (true, _) => Winner::Angel,
                    (_, true) => Winner::Demon,
                    _ => Winner::Unknown,
                };
                assert_eq!(angel_demon::winner(&case), winner);
            }
        }
    }
}
