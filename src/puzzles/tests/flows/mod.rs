//! The methods `max-flow` and `min-cost-flow` of the Angel–Demon game.

mod model;

use crate::Steps;
use crate::angel_demon::methods::{Event, Frame, MAX_NODES, Simulation};
use crate::angel_demon::{self, Case};
use crate::framework::{Run, Story};
use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use self::model::Variables;
use super::angel_demon::{edges_leaving, min_cost, random_text, text};
use crate::testing::models::angel_demon::Game;

/// A random graph seldom makes a path undo anything, so this is a variation on one that does.
fn nearly_undoing(rng: &mut Rng) -> String {
    let reroutes = [[0, 1], [0, 2], [1, 3], [1, 4], [2, 3], [3, 5], [4, 5]];
    let gives_back = [[0, 2], [0, 3], [0, 5], [1, 2], [1, 5], [2, 5]];
    let nodes = rng.usize(6..9);
    let edges = if rng.bool() { &reroutes[..] } else { &gives_back[..] }.iter();
    let mut edges =
        Vec::from_iter(edges.map(|edge| edge.map(|node| if node == 5 { nodes - 1 } else { node })));
    for _ in 0..rng.usize(..3) {
        let one = rng.usize(1..nodes);
        edges.push([rng.usize(..one), one]);
    }
    text(nodes, &edges, rng.usize(2..6), rng.usize(2..nodes - 1))
}

/// Random cases of up to 25 nodes, in which the Demon cannot cut node 0 off.
fn games(seed: u64, count: usize) -> impl Iterator<Item = (String, Game, Case)> {
    let mut rng = Rng::with_seed(seed);
    let games = std::iter::repeat_with(move || {
        let text = if rng.bool() { random_text(&mut rng, 1) } else { nearly_undoing(&mut rng) };
        let game = Game::read(&text);
        let case = angel_demon::parse(&text).unwrap();
        (text, game, case)
    });
    games.filter(|(_, game, _)| game.demon < game.edges.len() - 1).take(count)
}

/// What the frames of the searches and augmentations hold.
fn variables(run: &Simulation) -> Vec<Variables> {
    use Event::{Augment, Path, Relax, Search, Take};
    let noted = run.frames().filter_map(|frame| {
        let Frame { event, flow, cost, arcs, parent, queue, distance, .. } = frame;
        matches!(event, Search { .. } | Take { .. } | Relax { .. } | Path { .. } | Augment { .. })
            .then_some(Variables { flow, cost, arcs, parent, queue, distance })
    });
    noted.collect()
}

/// Checks that each event tells just what has changed since the frame before. Gives the number of
/// pairs on which a unit was cancelled: edges, and missing pairs.
fn check_events(run: &Simulation, game: &Game) -> [usize; 2] {
    let mut cancelled = [0, 0];
    for [before, now] in Vec::from_iter(run.frames()).array_windows() {
        let only_in = |one: &Frame, other: &Frame| {
            let arcs = one.arcs.iter().filter(|arc| !other.arcs.contains(arc));
            sorted(arcs.map(|&[from, to]| [from.min(to), from.max(to)]))
        };
        let changed = |known: &[Option<usize>], now: &[Option<usize>]| {
            Vec::from_iter((0..now.len()).filter(|&node| known[node] != now[node]))
        };
        match &now.event {
            Event::Take { node, reached } => {
                assert_eq!(*node, before.queue[0]);
                assert_eq!(*reached, changed(&before.parent, &now.parent));
            }
            Event::Relax { node, from, .. } => {
                assert_eq!(changed(&before.distance, &now.distance), [*node]);
                assert_eq!(now.parent[*node], Some(*from));
            }
            Event::Augment { nodes, added, undone } => {
                let Event::Path { nodes: path, cost } = &before.event else { panic!("no path") };
                assert_eq!((nodes, now.cost), (path, before.cost + cost));
                assert!(nodes.array_windows().all(|&[from, to]| now.parent[to] == Some(from)));
                let mut bought = only_in(now, before);
                bought.retain(|&[one, other]| !game.edges[one][other]);
                assert_eq!(sorted(added.iter().copied()), bought);
                assert_eq!(sorted(undone.iter().copied()), only_in(before, now));
                for &[one, other] in undone {
                    cancelled[usize::from(!game.edges[one][other])] += 1;
                }
            }
            _ => {}
        }
    }
    cancelled
}

fn sorted(pairs: impl Iterator<Item = [usize; 2]>) -> Vec<[usize; 2]> {
    std::collections::BTreeSet::from_iter(pairs).into_iter().collect()
}

fn events(run: &Simulation) -> impl Iterator<Item = Event> {
    run.frames().map(|frame| frame.event)
}

#[wasm_bindgen_test(unsupported = test)]
fn max_flow_follows_its_model_to_a_minimum_cut_and_the_price() {
    let mut cancelled = 0;
    for (text, game, case) in games(11, 400) {
        let run = Simulation::max_flow(&case).unwrap();
        assert_eq!(variables(&run), model::max_flow(&game), "{text}");
        cancelled += check_events(&run, &game)[0];

        let ending = Vec::from_iter(run.frames().skip(run.frame_count() - 7));
        let flow = ending[0].flow;
        let price = min_cost(&game, game.demon + 1);
        let [
            Event::SearchFails { reached },
            Event::Cut { edges },
            Event::Minimum,
            Event::CutBound { pairs: across },
            Event::EndsBound { pairs: at_ends },
            Event::Price { pairs },
            Event::Verdict { winner },
        ] = &Vec::from_iter(ending.into_iter().map(|frame| frame.event))[..]
        else {
            panic!("{text}")
        };
        assert_eq!([edges_leaving(&game, reached), edges.len()], [flow; 2], "{text}");
        assert_eq!([*across.max(at_ends), *pairs], [price; 2], "{text}");
        assert_eq!(winner.to_string(), game.winner(&[]), "{text}");
    }
    assert!(cancelled > 5, "{cancelled}");
}

#[wasm_bindgen_test(unsupported = test)]
fn min_cost_flow_follows_its_model_and_each_unit_costs_the_least() {
    let mut given_back = 0;
    for (text, game, case) in games(12, 200) {
        let run = Simulation::min_cost_flow(&case).unwrap();
        assert_eq!(variables(&run), model::min_cost_flow(&game), "{text}");
        given_back += check_events(&run, &game)[1];
        for frame in run.frames().filter(|frame| matches!(frame.event, Event::Augment { .. })) {
            assert_eq!(frame.cost, min_cost(&game, frame.flow), "{text}");
        }
        let ending = Vec::from_iter(events(&run).skip(run.frame_count() - 2));
        let pairs = angel_demon::price(&case).unwrap();
        let winner = angel_demon::winner(&case);
        assert_eq!(ending, [Event::Price { pairs }, Event::Verdict { winner }], "{text}");
    }
    assert!(given_back > 5, "{given_back}");
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_proof_of_min_cost_flow_has_the_pairs_that_it_bought() {
    use crate::framework::Run;
    let mut proofs = 0;
    for (text, game, case) in games(13, 200).filter(|(_, game, _)| game.winner(&[]) == "Angel") {
        let run = Simulation::min_cost_flow(&case).unwrap();
        let proof = &serde_json::to_value(run.verdict_data()).unwrap()["proof"];
        let routes: Vec<Vec<usize>> = serde_json::from_value(proof["routes"].clone()).unwrap();
        let add: Vec<[usize; 2]> = serde_json::from_value(proof["add"].clone()).unwrap();
        let arcs = run.frames().last().unwrap().arcs.into_iter();
        let bought = arcs.filter(|&[from, to]| !game.edges[from][to]);
        let bought = sorted(bought.map(|[from, to]| [from.min(to), from.max(to)]));
        assert_eq!(routes.len(), game.demon + 1, "{text}");
        assert_eq!(sorted(super::angel_demon::missing_on(&game, &routes).into_iter()), bought);
        assert_eq!(sorted(add.into_iter()), bought, "{text}");
        proofs += 1;
    }
    assert!(proofs > 50);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_demon_who_can_cut_node_0_off_needs_no_flow_and_a_large_graph_is_refused() {
    let empty = |nodes, demon| angel_demon::parse(&text(nodes, &[], 2, demon)).unwrap();
    for method in [Simulation::max_flow, Simulation::min_cost_flow] {
        let verdict = Event::Verdict { winner: angel_demon::Winner::Demon };
        assert!(events(&method(&empty(4, 3)).unwrap()).eq([Event::Start, Event::Siege, verdict]));
        assert!(method(&empty(MAX_NODES, 2)).is_ok());
        let refusal = method(&empty(MAX_NODES + 1, 2)).unwrap_err().to_string();
        assert!(refusal.ends_with("at most 50 nodes, and this graph has 51"), "{refusal}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_textbook_word_is_defined_once_and_not_used_before() {
    const WORDS: [&str; 7] =
        ["room", "residual graph", "augmenting path", "negative arc", "label", "parent", "λ"];
    for (text, _, case) in games(14, 30).filter(|(_, game, _)| game.edges.len() < 12) {
        for method in [Simulation::max_flow, Simulation::min_cost_flow] {
            let run = method(&case).unwrap();
            let steps =
                Vec::from_iter((0..=run.last_step()).map(|step| run.narrate(step).paragraphs));
            let terms = Vec::from_iter(steps.iter().filter_map(|step| Some(&step.get(1)?.lead)));
            assert_eq!(terms.len(), std::collections::HashSet::<_>::from_iter(&terms).len());
            for word in WORDS {
                let first = steps
                    .iter()
                    .find(|step| step.iter().any(|part| part.to_string().contains(word)));
                let is_defined = |step: &Vec<crate::framework::Paragraph>| {
                    step.get(1).is_some_and(|part| part.to_string().contains(word))
                        || step[0].text.contains(&format!("is called {word}"))
                };
                assert!(first.is_none_or(is_defined), "{word} in {first:?}\n{text}");
            }
        }
    }
}

/// Links hold step numbers, so a change here can break links that people have sent.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_methods_keep_their_steps() {
    let case = |name| {
        angel_demon::parse(crate::puzzles::tests::pictures::example("angel-demon", name)).unwrap()
    };
    for (name, run) in [
        ("max-flow", Simulation::max_flow(&case("Needs rerouting")).unwrap()),
        ("min-cost-flow", Simulation::min_cost_flow(&case("Gives a pair back")).unwrap()),
    ] {
        let mut lines = Vec::new();
        for frame in run.frames() {
            lines.push(serde_json::to_string(&frame).unwrap());
            let paragraphs = run.narrate(frame.step).paragraphs;
            lines.extend(paragraphs.iter().map(|paragraph| format!("    {paragraph}")));
        }
        insta::assert_snapshot!(name, lines.join("\n"));
    }
}
