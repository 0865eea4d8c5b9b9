use std::collections::VecDeque;

use crate::Steps;
use crate::framework::AnyDiagnostics;
use crate::hamelin::{self, Simulation};
use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::testing::models;

#[wasm_bindgen_test(unsupported = test)]
fn every_frame_matches_the_model() {
    let mut rng = Rng::with_seed(5);
    let rules = hamelin::Puzzle.variants();
    for round in 0..4_000 {
        let size = if round % 50 == 0 { 70 } else { rng.u32(1..10) };
        let text = hamelin::Puzzle.random(&mut rng, size).print();
        let rule = rules.get(rng.usize(..2 * rules.len())).map_or("", |rule| rule.id);
        let case = hamelin::parse(&text).unwrap();
        let run = Simulation::with_rules(&case, rule).unwrap();
        let (states, answer) = models::hamelin::walk(&text, &[rule]);

        assert_eq!(
            (run.frame_count(), run.verdict().freed),
            (states.len(), answer),
            "{rule}\n{text}"
        );
        for (frame, (line, waiting)) in run.frames().zip(states) {
            let queue: Vec<_> = run.queue(frame.step).collect();
            assert_eq!(
                VecDeque::from_iter(
                    queue.iter().map(|cell| (cell.row as usize, cell.column as usize))
                ),
                line
            );
            assert_eq!((frame.tail, frame.head), (queue[0], queue[line.len() - 1]));
            assert_eq!((frame.followers + 1, frame.waiting), (line.len(), waiting));
        }
        if rule.is_empty() {
            assert_eq!(hamelin::solve(&case), run.verdict(), "{text}");
        }
    }
}
