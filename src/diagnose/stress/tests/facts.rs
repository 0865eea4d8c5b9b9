//! The facts and the shapes, against the literal models.

use std::collections::{BTreeSet, HashSet};

use crate::diagnose::identify::inputs::random_input;
use crate::framework::Rules;
use crate::puzzles;
use fastrand::Rng;

use crate::testing::models::angel_demon::Game;
use crate::testing::models::{self};

type Facts = Vec<(&'static str, bool)>;

/// `model` gives some of the facts. Each of those must be seen both true and false.
fn agree(puzzle: &str, largest: usize, model: impl Fn(&str) -> Facts) {
    let puzzle = puzzles::ALL.find_diagnostics(puzzle).unwrap();
    let mut rng = Rng::with_seed(7);
    let mut seen = HashSet::new();
    for _ in 0..1_500 {
        let input = random_input(puzzle, &mut rng).only(0);
        if puzzle.sizes_of(&input, 0)[0] > largest {
            continue;
        }
        let holds = puzzle.facts_of(&input, 0, &Rules::default(), &[]);
        let facts = BTreeSet::from_iter(puzzle.facts().iter().map(|fact| fact.id).zip(holds));
        for fact in model(&input.print()) {
            assert!(facts.contains(&fact), "{fact:?} in\n{}", input.print());
            seen.insert(fact);
        }
    }
    assert!(seen.iter().all(|&(id, holds)| seen.contains(&(id, !holds))), "{seen:?}");
}

#[test]
fn of_devils() {
    agree("devils", 24, |text| {
        let numbers = Vec::from_iter(text.split_whitespace().map(|it| it.parse::<i64>().unwrap()));
        let [_, n, row, column, ogre_row, ogre_column, xill_row, xill_column, ..] = numbers[..]
        else {
            panic!()
        };
        let walk = models::devils::walks(text, &[]).remove(0);
        let ((angel, _, killers), second) = (walk[walk.len() - 1], walk.len());
        let trail = models::devils::trail(n, walk[0].1, false);
        let arrival = trail[..n as usize].iter().position(|&cell| cell == angel);
        let gap = ((angel.0 - ogre_row).abs(), (angel.1 - ogre_column).abs());
        vec![
            ("ogre-strikes", killers[0]),
            ("xill-strikes", killers[1]),
            ("zahhak-strikes", killers[2]),
            ("near-ogre", gap.0 < 2 && gap.1 < 2),
            ("on-ogre", gap == (0, 0)),
            ("diagonal-to-ogre", gap == (1, 1)),
            ("ogre-on-border", [1, n].contains(&ogre_row) || [1, n].contains(&ogre_column)),
            ("xill-second", second as i64 == xill_row),
            ("xill-colour", (angel.0 + angel.1 + xill_row + xill_column) % 2 == 0),
            ("on-trail", arrival.is_some()),
            ("zahhak-arrives", arrival == Some(second - 1)),
            ("zahhak-start", arrival == Some(0)),
            ("zahhak-bounced", trail[..second].array_windows().any(|[from, to]| to < from)),
            ("first-second", second == 1),
            ("last-second", second as i64 == n),
            ("in-line-1", angel.0 == 1 || angel.1 == 1),
            ("in-line-n", angel.0 == n || angel.1 == n),
            ("after-second-4", second > 4),
            ("walks-sideways", column == 1 || column == n),
            ("walks-backwards", row == n || column == n),
        ]
    });
}

#[test]
fn those_of_devils_are_of_the_earlier_answer() {
    let puzzle = puzzles::ALL.find_diagnostics("devils").unwrap();
    let over_the_resting_ogre = puzzle.read("1 8 1 2 4 2 1 7 2 6").unwrap();
    let index = puzzle.facts().iter().position(|fact| fact.id == "on-ogre").unwrap();
    for (answer, is_on_ogre) in [(["4", "2"], true), (["-1", "-1"], false), (["4", "3"], false)] {
        let answer = answer.map(str::to_owned);
        assert_eq!(
            puzzle.facts_of(&over_the_resting_ogre, 0, &Rules::default(), &answer)[index],
            is_on_ogre
        );
    }
}

#[test]
fn of_hamelin() {
    agree("hamelin", 60, |text| {
        let words = Vec::from_iter(text.split_whitespace());
        let path = words[2];
        let city = &words[5..];
        let rows = city.len();
        let columns = city[0].len();
        let had_child = |(row, column): (usize, usize)| city[row].as_bytes()[column] == b'*';
        let (states, _) = models::hamelin::walk(text, &[]);
        let mut facts = HashSet::new();
        let mut joined = HashSet::new();
        let mut facing = 1;
        for ([(line, _), (after, _)], letter) in states.array_windows().zip(path.chars()) {
            facing = (facing + "SR L".find(letter).unwrap()) % 4;
            let (row, column) = line[line.len() - 1];
            let (wrap, is_at_edge, cell) = [
                ("wraps-up", row == 0, ((row + rows - 1) % rows, column)),
                ("wraps-right", column == columns - 1, (row, (column + 1) % columns)),
                ("wraps-down", row == rows - 1, ((row + 1) % rows, column)),
                ("wraps-left", column == 0, (row, (column + columns - 1) % columns)),
            ][facing];
            let collides = cell != line[0] && line.contains(&cell);
            let now = [
                (wrap, is_at_edge),
                ("wraps", is_at_edge),
                ("turns-left", letter == 'L'),
                ("turns-right", letter == 'R'),
                ("collides", collides),
                ("tail-chase", cell == line[0]),
                ("child-under-tail", cell == line[0] && had_child(cell) && !joined.contains(&cell)),
                ("revisits-child-cell", !collides && joined.contains(&cell)),
            ];
            facts.extend(now.into_iter().filter_map(|(id, holds)| holds.then_some(id)));
            joined.extend((after.len() > line.len()).then_some(cell));
        }
        let collides = facts.contains("collides");
        let is_whole = states.len() > path.len();
        let events = "wraps wraps-up wraps-right wraps-down wraps-left turns-left turns-right collides tail-chase child-under-tail revisits-child-cell";
        let events = events.split(' ').map(|id| (id, facts.contains(id)));
        Vec::from_iter(events.chain([
            ("child-on-start", had_child(states[0].0[0])),
            ("joins-at-once", states[1].0.len() == 2),
            ("collides-on-last-move", collides && is_whole),
            ("moves-after-collision", collides && !is_whole),
            ("wider-than-tall", columns > rows),
            ("taller-than-wide", rows > columns),
            ("not-square", rows != columns),
            ("one-cell-thick", rows == 1 || columns == 1),
        ]))
    });
}

#[test]
fn of_angel_demon() {
    agree("angel-demon", 9, |text| {
        let game = Game::read(text);
        let n = game.edges.len();
        let winner = game.winner(&[]);
        // By some rules, the least A with which she is sure.
        let price = |rules: &[&str]| {
            let is_sure =
                |&angel: &usize| Game { angel, ..Game::read(text) }.winner(rules) == "Angel";
            (winner != "Demon").then(|| Vec::from_iter(0..2 * n).partition_point(|it| !is_sure(it)))
        };
        let right = price(&[]);
        let cut = price(&["cut-only"]);
        let ends = price(&["ends-only"]);
        vec![
            ("answer-angel", winner == "Angel"),
            ("answer-demon", winner == "Demon"),
            ("answer-unknown", winner == "Unknown"),
            ("d-is-n-1", game.demon == n - 1),
            ("d-is-n-2", game.demon == n - 2),
            ("no-direct-edge", !game.edges[0][n - 1]),
            ("a-is-price", right == Some(game.angel)),
            ("a-one-short", right == Some(game.angel + 1)),
            ("cut-decides", cut > ends),
            ("ends-decide", ends > cut),
            ("several-free-routes", cut.is_some_and(|cut| cut < game.demon)),
            ("needs-long-route", price(&["short-routes-only"]) > right),
        ]
    });
}

#[test]
fn the_example_of_rerouting_needs_it() {
    let puzzle = puzzles::ALL.find_diagnostics("angel-demon").unwrap();
    let index = puzzle.facts().iter().position(|fact| fact.id == "needs-rerouting").unwrap();
    for (name, reroutes) in [("Needs rerouting", true), ("TopCoder example 2", false)] {
        let example = puzzle.about().examples.iter().find(|example| example.name == name).unwrap();
        let input = puzzle.read(example.text).unwrap();
        assert_eq!(puzzle.facts_of(&input, 0, &Rules::default(), &[])[index], reroutes);
    }
}

#[test]
fn shapes_are_inputs_that_take_their_whole_size() {
    for puzzle in puzzles::ALL.diagnostics() {
        let id = puzzle.about().id;
        for (shape, size) in
            puzzle.worst_cases().iter().flat_map(|shape| (5..=40).map(move |size| (shape, size)))
        {
            let text = puzzle.worst_case(shape.name, size).unwrap().print();
            assert_eq!(puzzle.read(&text).unwrap().print(), text);
            let steps = match id {
                "devils" => models::devils::walks(&text, &[]).iter().map(Vec::len).min().unwrap(),
                "hamelin" => models::hamelin::walk(&text, &[]).0.len() - 1,
                _ => Game::read(&text).demon + 2,
            };
            assert_eq!(steps, size as usize, "{}", shape.name);
        }
    }
    let hamelin = puzzles::ALL.find_diagnostics("hamelin").unwrap();
    let (states, freed) =
        models::hamelin::walk(&hamelin.worst_case("long-line", 500).unwrap().print(), &[]);
    assert!(states[500].0.len() == 500 && freed > 0);
}

#[test]
fn the_largest_shapes_are_in_range_and_a_step_beyond_is_not() {
    for puzzle in puzzles::ALL.diagnostics() {
        for shape in puzzle.worst_cases() {
            let largest = puzzle.worst_case(shape.name, u32::MAX).unwrap();
            assert!(puzzle.is_in_range(&largest, 0), "{}", shape.name);
        }
    }
    let empty_graph = |nodes| format!("{nodes} {}", ("N".repeat(nodes) + " ").repeat(nodes));
    for (id, text) in [
        ("angel-demon", empty_graph(51) + "2 2"),
        ("angel-demon", empty_graph(4) + "7 2"),
        ("angel-demon", empty_graph(4) + "2 1"),
        ("hamelin", format!("0 0\nS\n1 635\n{}", "-".repeat(635))),
        ("hamelin", format!("0 0\n{}\n1 2\n--", "S".repeat(400_001))),
    ] {
        let puzzle = puzzles::ALL.find_diagnostics(id).unwrap();
        assert!(!puzzle.is_in_range(&puzzle.read(&text).unwrap(), 0), "{text:.40}");
    }
}
