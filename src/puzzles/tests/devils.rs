use crate::devils::{self, Simulation};
use crate::diagnose::Suspect;
use crate::framework::Rules;
use crate::{Cell, Steps};
use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::testing::{cases, models};

fn uniform_case(rng: &mut Rng) -> String {
    let size = rng.u32(3..=14);
    let edge = if rng.bool() { 1 } else { size };
    let along = rng.u32(2..size);
    let angel = if rng.bool() { [edge, along] } else { [along, edge] };
    let devils = (0..6).map(|_| rng.u32(1..=size));
    [1, size].into_iter().chain(angel).chain(devils).map(|number| format!("{number} ")).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn every_frame_matches_the_model() {
    let mut rng = Rng::with_seed(4);
    let suspects = Suspect::all(&devils::Puzzle, &Rules::default());
    let pair = |cell: Cell| (cell.row.into(), cell.column.into());
    for round in 0..20_000 {
        let text = uniform_case(&mut rng);
        let rules = &suspects[if round % 2 == 0 { 0 } else { rng.usize(..suspects.len()) }].rules;
        let run =
            Simulation::with_rules(&devils::parse(&text).unwrap()[0], &rules.to_string()).unwrap();
        let seconds: Vec<_> = (run.frames().skip(1))
            .map(|frame| {
                (
                    pair(frame.angel),
                    pair(frame.zahhak),
                    [frame.killers.ogre, frame.killers.xill, frame.killers.zahhak],
                )
            })
            .collect();
        let ids = Vec::from_iter(rules.iter().map(|rule| rule.id));
        assert_eq!(seconds, models::devils::walks(&text, &ids)[0], "{text} {rules}");
        assert_eq!(
            run.verdict().death.map(|death| death.killers).unwrap_or_default(),
            run.frames().last().unwrap().killers
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_largest_board_needs_no_walk() {
    let text = "1\n1000000\n1 2\n5 9\n1 1\n1000000 1000000\n";
    assert_eq!(cases::output("devils", text), "-1 -1\n");
    let run = Simulation::new(&devils::parse(text).unwrap()[0]);
    let last = run.frames().nth(1_000_000).unwrap();
    assert_eq!((last.crossed, last.zahhak), (true, Cell::new(500_000, 500_001)));
    assert_eq!(run.frame(1_000_001), None);
}
