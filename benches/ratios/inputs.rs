//! Seeded workloads.

use angelstep::{PUZZLES, angel_demon, devils};
use fastrand::Rng;

pub type Matrix = Vec<Vec<bool>>;

fn graph(nodes: usize, mut is_edge: impl FnMut(usize, usize) -> bool) -> Matrix {
    let mut matrix = vec![vec![false; nodes]; nodes];
    for (one, other) in (0..nodes).flat_map(|one| (one + 1..nodes).map(move |other| (one, other))) {
        let edge = is_edge(one, other);
        (matrix[one][other], matrix[other][one]) = (edge, edge);
    }
    matrix
}

/// Many graphs, so that the processor cannot learn one graph's branches.
pub fn random_graphs(nodes: usize, percent: u32, count: usize) -> Vec<Matrix> {
    let mut rng = Rng::with_seed(1);
    (0..count).map(|_| graph(nodes, |_, _| rng.u32(..100) < percent)).collect()
}

/// Graphs with no short route, each with a D at which the whole max-flow is needed.
pub fn hard_graphs(nodes: usize) -> [(&'static str, Matrix, usize); 3] {
    let mut rng = Rng::with_seed(2);
    let sink = nodes - 1;
    let width = nodes / 6;
    let layer = |node: usize| {
        if node == sink { (sink - 1).div_ceil(width) + 1 } else { node.div_ceil(width) }
    };
    let layered = graph(nodes, |one, other| {
        let ends = one == 0 && layer(other) == 1 || other == sink && one >= sink - width;
        ends || one > 0 && layer(other) == layer(one) + 1 && rng.u32(..width as u32) < 3
    });
    let clusters = graph(nodes, |one, other| match (one < nodes / 2) == (other < nodes / 2) {
        true => rng.u32(..10) < 8,
        false => one > 0 && other < sink && rng.u32(..nodes as u32) == 0,
    });
    [
        ("long and thin", graph(nodes, |one, other| other - one <= 4), 3),
        ("layered", layered, width - 1),
        ("two clusters", clusters, nodes / 3),
    ]
}

pub struct Game {
    pub case: angel_demon::Case,
    pub graph: Matrix,
    /// D + 1.
    pub routes: usize,
}

/// The generator's own cases, but for those that the Demon wins at a glance, without any flow.
pub fn generated_games(nodes: usize, count: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(6);
    let game = move || {
        let text =
            PUZZLES.find_diagnostics("angel-demon").unwrap().random(&mut rng, nodes as u32).print();
        let lines: Vec<_> = text.lines().collect();
        let row = |letters: &&str| letters.bytes().map(|letter| letter == b'Y').collect();
        Game {
            case: angel_demon::parse(&text).unwrap(),
            graph: lines[1..=nodes].iter().map(row).collect(),
            routes: lines[nodes + 2].parse::<usize>().unwrap() + 1,
        }
    };
    std::iter::repeat_with(game).filter(|game| game.routes < nodes).take(count).collect()
}

pub fn game_text(graph: &Matrix, demon: usize) -> String {
    let letters = graph
        .iter()
        .flat_map(|row| row.iter().map(|&edge| if edge { 'Y' } else { 'N' }).chain(['\n']));
    format!("{}{}\n{demon}\n", String::from_iter(letters), graph.len() / 2)
}

fn walk_text(side: usize, path: impl Iterator<Item = char>, one_child_in: u32) -> String {
    let mut rng = Rng::with_seed(3);
    let mut text = format!("0 0\n{}\n{side} {side}\n", String::from_iter(path));
    for _ in 0..side {
        text.extend((0..side).map(|_| if rng.u32(..one_child_in) == 0 { '*' } else { '-' }));
        text.push('\n');
    }
    text
}

/// Row by row through the whole city, gathering a tenth of its cells into the line.
pub fn sweep(side: usize, moves: usize) -> String {
    let straight = "S".repeat(side - 2);
    walk_text(
        side,
        "S".chars().chain(format!("{straight}RR{straight}LL").chars().cycle()).take(moves),
        10,
    )
}

/// Right or down at random: turns that no processor predicts, and no early collision.
pub fn staircase(side: usize, moves: usize) -> String {
    let mut rng = Rng::with_seed(4);
    let mut faces_down = false;
    let letter = move || match (faces_down, rng.bool()) {
        (_, false) => 'S',
        (was_down, true) => {
            faces_down = !was_down;
            if was_down { 'L' } else { 'R' }
        }
    };
    walk_text(side, std::iter::repeat_with(letter).take(moves), 2_000)
}

/// Cases, as their nine numbers, in which the angel crosses.
pub fn crossings(size: usize) -> Vec<[usize; 9]> {
    let mut rng = Rng::with_seed(5);
    let case = move || {
        let mut case = [(); 9].map(|()| rng.u32(2..size as u32) as usize);
        case[0] = size;
        case[rng.u32(1..=2) as usize] = if rng.bool() { 1 } else { size };
        case
    };
    let crosses = |case: &[usize; 9]| {
        let text = case.map(|number| format!("{number} ")).concat();
        devils::solve(&devils::parse(&text).unwrap()[0]).death.is_none()
    };
    std::iter::repeat_with(case).filter(crosses).take(64).collect()
}
