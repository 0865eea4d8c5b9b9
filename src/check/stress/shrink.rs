//! Making a failure small: take the first simpler input that fails in the same way, and repeat.

use std::rc::Rc;

use super::{Stage, Tester, Trial, Verdict};

const MOST_RUNS: u64 = 3_000;

impl Tester {
    pub(super) async fn shrink(&mut self, mut failure: Rc<Trial>) -> Rc<Trial> {
        // Each try at a time-out would cost the whole time limit.
        if failure.verdict == Verdict::TimeOut {
            return failure;
        }
        let (puzzle, mut runs) = (self.procedure.puzzle, 0..MOST_RUNS);
        // Greedy cuts can get stuck on a large input, so the rules' own examples get a turn first.
        let length = failure.input.print().len();
        let examples = puzzle.rules().into_iter().filter_map(|rule| puzzle.read(rule.example).ok());
        let mut shorter_examples: Vec<_> =
            examples.filter(|example| example.print().len() < length).collect();
        'simpler: loop {
            self.best_failure = Some(failure.clone());
            let current = failure.input.clone();
            for (input, done) in shorter_examples
                .drain(..)
                .chain(crate::puzzles::testable(puzzle).simpler(&current))
                .zip(&mut runs)
            {
                let again = self.run(input, Stage::Shrinking, done, None).await;
                if again.verdict == failure.verdict {
                    failure = again;
                    continue 'simpler;
                }
            }
            return failure;
        }
    }
}
