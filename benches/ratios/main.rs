//! Our solvers beside the usual methods, natively and as wasm. `make bench` runs this program
//! both ways and makes a table of its lines: kind, name, our nanoseconds, the other side's.

mod baselines;
mod inputs;

use std::hint::black_box;
use std::time::Duration;

use angelstep::{Steps, angel_demon, devils, hamelin};
use web_time::Instant;

use crate::inputs::{Game, Matrix};

/// Browsers blur their clocks, so one sample must be long.
const SAMPLE: Duration = Duration::from_millis(40);
const ROUNDS: usize = 9;

/// What our time is set beside. Each kind has a table of its own.
#[derive(Clone, Copy, Debug)]
enum Beside {
    UsualMethod,
    Ourselves,
}

fn main() {
    // `cargo bench -- hamelin` runs one puzzle.
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (puzzle, run) in [("angel-demon", games as fn()), ("hamelin", walks), ("devils", boards)] {
        if only.as_ref().is_none_or(|only| only == puzzle) {
            run();
        }
    }
}

fn games() {
    typical_games();
    for (nodes, demon, graphs) in [(50, 36, 64), (500, 374, 2)] {
        for percent in [10, 50, 90] {
            let name = format!("angel-demon n={nodes} density {percent}%");
            game(&name, &inputs::random_graphs(nodes, percent, graphs), demon, nodes > 50);
        }
    }
    for nodes in [50, 500] {
        for (shape, graph, demon) in inputs::hard_graphs(nodes) {
            game(&format!("angel-demon n={nodes} {shape}"), &[graph], demon, nodes > 50);
        }
    }
}

/// What the page does with a contest's input: every step recorded, and the proof built.
fn typical_games() {
    let games = inputs::generated_games(50, 64);
    let cases: Vec<_> = games.iter().map(|game| game.case.clone()).collect();
    let min_cost = |game: &Game| baselines::min_cost_flow(&game.graph, game.routes);
    assert!(cases.iter().map(angel_demon::price).eq(games.iter().map(min_cost).map(Some)));
    report(
        Beside::UsualMethod,
        "angel-demon n=50 generated, whole simulation with proof",
        time_each(&cases, angel_demon::Simulation::new),
        time_each(&games, min_cost),
    );
}

fn game(name: &str, graphs: &[Matrix], demon: usize, with_proof: bool) {
    let parse = |graph| angel_demon::parse(&inputs::game_text(graph, demon)).unwrap();
    let cases: Vec<_> = graphs.iter().map(parse).collect();
    let min_cost = |graph: &Matrix| baselines::min_cost_flow(graph, demon + 1);
    assert!(cases.iter().map(angel_demon::price).eq(graphs.iter().map(min_cost).map(Some)));
    report(
        Beside::UsualMethod,
        name,
        time_each(&cases, angel_demon::winner),
        time_each(graphs, min_cost),
    );
    if with_proof {
        report(
            Beside::UsualMethod,
            &format!("{name}, with proof"),
            time_each(&cases, angel_demon::solve),
            time_each(graphs, min_cost),
        );
    }
}

fn walks() {
    let ours = |text: &String| hamelin::solve(&hamelin::parse(text).unwrap()).freed;
    let textbook = |text: &String| baselines::queue_and_grid(text);
    for (name, make) in [
        ("sweep", inputs::sweep as fn(usize, usize) -> String),
        ("random turns", inputs::staircase),
    ] {
        let large = [make(3162, 10_000_000)];
        let small = [make(1000, 1_000_000)];
        let run = hamelin::Simulation::new(&hamelin::parse(&large[0]).unwrap());
        assert_eq!((run.frame_count(), ours(&large[0])), (10_000_001, textbook(&large[0])));
        report(
            Beside::UsualMethod,
            &format!("hamelin {name}"),
            time_each(&large, ours),
            time_each(&large, textbook),
        );
        report(
            Beside::Ourselves,
            &format!("hamelin {name}, 10⁷ moves beside 10⁶"),
            time_each(&large, ours),
            time_each(&small, ours),
        );
        let frame = |&step: &usize| run.frame(step);
        report(
            Beside::Ourselves,
            &format!("hamelin {name}, the last frame beside the tenth"),
            time_each(&[10_000_000], frame),
            time_each(&[10], frame),
        );
    }
}

fn boards() {
    // Once it has freed a large block, glibc keeps the baseline's arrays in its heap. Otherwise
    // it maps them afresh for every case, which makes the baseline 17 times slower.
    drop(black_box(vec![1_u8; 16 << 20]));
    let [small, large] = [500, 1_000_000].map(inputs::crossings);
    let parse = |numbers: &[usize; 9]| {
        devils::parse(&numbers.map(|number| format!("{number} ")).concat()).unwrap()[0]
    };
    let [small_cases, large_cases] =
        [&small, &large].map(|cases| Vec::from_iter(cases.iter().map(parse)));
    assert!(small.iter().all(|case| baselines::two_boards(case).is_none()));
    report(
        Beside::UsualMethod,
        "devils N=500",
        time_each(&small_cases, devils::solve),
        time_each(&small, baselines::two_boards),
    );
    report(
        Beside::Ourselves,
        "devils, N=1000000 beside N=500",
        time_each(&large_cases, devils::solve),
        time_each(&small_cases, devils::solve),
    );
}

/// A sampler that gives the nanoseconds which `work` takes on one of the inputs.
fn time_each<I, O>(inputs: &[I], work: impl Fn(&I) -> O) -> impl FnMut() -> f64 {
    let mut repeats = 1_u32;
    move || {
        loop {
            let start = Instant::now();
            for _ in 0..repeats {
                for input in inputs {
                    black_box(work(black_box(input)));
                }
            }
            match start.elapsed() {
                short if short < SAMPLE => repeats *= 2,
                long => return long.as_secs_f64() * 1e9 / f64::from(repeats) / inputs.len() as f64,
            }
        }
    }
}

/// The sides take turns, so a busy moment hits both. Noise only adds time, so the best counts.
fn report(
    beside: Beside,
    name: &str,
    mut ours: impl FnMut() -> f64,
    mut theirs: impl FnMut() -> f64,
) {
    let best =
        (0..ROUNDS).fold([f64::MAX; 2], |best, _| [best[0].min(ours()), best[1].min(theirs())]);
    let line = format!("{beside:?}\t{name}\t{}\t{}", best[0], best[1]);
    #[cfg(target_arch = "wasm32")]
    wasm_bindgen_test::console_log!("{line}");
    #[cfg(not(target_arch = "wasm32"))]
    println!("{line}");
}
