//! How much memory the page needs.

use crate::app::{App, Change, Effect, Message, PlayerAction};
use crate::input::MAX_INPUT_BYTES;
use crate::link::Link;
use crate::puzzles;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const ALLOWANCE: usize = 4_000_000;
const BYTES_PER_INPUT_BYTE: usize = 20;

#[track_caller]
fn within(bytes: usize, work: impl FnOnce()) {
    let peak = allocation_counter::measure(work).bytes_max;
    assert!(peak <= bytes as u64, "{peak} bytes are more than {bytes}");
}

fn send(app: &mut App, message: impl Into<Message>) {
    let mut effects = app.update(message);
    while effects.contains(&Effect::Work) {
        effects = app.update(Message::Work);
    }
}

fn load_and_draw(app: &mut App, text: &str) {
    send(app, Change::Load(text.to_owned()));
    send(app, PlayerAction::Last);
    assert_eq!(app.error(), None);
    assert!(!app.workspace().stage().scene(app.params()).shapes.is_empty());
}

/// The inputs that cost the most for their length, by their puzzle's place in the list.
fn heavy_inputs() -> Vec<(usize, String)> {
    let graph = |nodes: usize, is_edge: fn(usize, usize) -> bool| {
        let row = |one| {
            (0..nodes)
                .map(move |other| if one != other && is_edge(one, other) { 'Y' } else { 'N' })
                .chain([' '])
        };
        format!("{} 2 {}", String::from_iter((0..nodes).flat_map(row)), nodes - 2)
    };
    vec![
        (0, format!("100000 {}", "3 1 2 1 1 1 1 1 1 ".repeat(100_000))),
        (0, "1000000 1 2 5 9 1 1 999999 999999".to_owned()),
        (1, format!("0 0 {} 1 1 *", "S".repeat(3_000_000))),
        (1, format!("0 0 {} 1 2000000 {}", "S".repeat(1_999_999), "*".repeat(2_000_000))),
        (1, format!("0 0 S 1 3000000 {}", "*".repeat(3_000_000))),
        (2, graph(1_000, |_, _| true)),
        (2, graph(1_000, |one, other| one.abs_diff(other) <= 30)),
    ]
}

#[test]
fn memory_is_linear_in_the_input() {
    for (puzzle, text) in heavy_inputs() {
        let mut app = App::new(crate::puzzles::ALL, &[], || 0);
        send(&mut app, Message::Puzzle(puzzle));
        within(BYTES_PER_INPUT_BYTE * text.len() + ALLOWANCE, || load_and_draw(&mut app, &text));
    }
}

#[test]
fn loading_again_takes_no_more_memory() {
    for (index, puzzle) in puzzles::ALL.iter().enumerate() {
        let mut app = App::new(crate::puzzles::ALL, &[], || 0);
        send(&mut app, Message::Puzzle(index));
        let mut load = |times| {
            (0..times).for_each(|_| load_and_draw(&mut app, puzzle.about().examples[1].text));
        };
        load(2);
        assert_eq!(allocation_counter::measure(|| load(1_000)).bytes_current, 0);
    }
}

#[test]
fn no_memory_is_spent_on_refused_input() {
    let too_long = "1".repeat(MAX_INPUT_BYTES + 1);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(too_long.as_bytes(), 6);
    let bomb = format!("#hamelin?z=1.{}", URL_SAFE_NO_PAD.encode(packed));
    let too_many_moves = format!("0 0 {} 1 1 *", "S".repeat(20_000_001));
    let refused = [
        ("devils", &*too_long),
        ("hamelin", &too_many_moves),
        ("hamelin", "0 0 S 5000 5001"),
        ("angel-demon", "2001"),
    ];
    within(1_000_000, || {
        assert!(Link::parse(&bomb).1[0].contains("above the limit of 64 MiB"));
        for (puzzle, text) in refused {
            assert!(puzzles::ALL.find(puzzle).unwrap().read(text).is_err());
        }
    });
}
