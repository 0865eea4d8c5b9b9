//! Inputs on which the last suspect's answers would be hard to give by chance.
//!
//! By turns they are cases that it gets wrong and cases that it gets right. Of each kind, the best
//! is the one that exposes the most *impostors*: the puzzle's lookalikes, which are bugs without a
//! rule, as far as they have fitted until now. Next it should have an answer not seen before, and
//! then one that few known mistakes share.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Answered;
use crate::check::Suspect;
use crate::puzzle::{AnyPuzzle, Input, Rules};
use crate::work::spend;

/// The inputs that a suspect must fit at least, where a file holds one case and where it holds several.
const SINGLE_CASES: usize = 6;
const FILES: usize = 3;
/// The inputs that look for any wrong answer, once no suspect is left but the right rules.
const LAST_LOOKS: usize = 3;
/// Each input is picked from so many cases. Of those that expose nobody, only a few are compared.
const POOL: usize = 2_000;
const COMPARED: usize = 120;
/// The sizes of those cases, above the puzzle's least.
const SIZES: RangeInclusive<u32> = 2..=13;
const EFFORT_PER_CASE: usize = 30_000;

pub struct Confirmation<'a> {
    pub puzzle: &'a dyn AnyPuzzle,
    pub judged: &'a Rules,
    pub suspect: &'a Suspect,
    pub answered: &'a [Answered],
}

/// A file of one case.
struct Candidate {
    case: Input,
    /// The suspect's.
    answer: String,
    is_right: bool,
    /// The impostors that answer otherwise.
    exposed: Vec<usize>,
}

/// The impostors exposed, whether the answer is fresh, and the rivals.
type Score = (usize, bool, usize);

impl Confirmation<'_> {
    /// The next input after so many, or `None` when there have been enough.
    pub async fn input(&self, done: usize) -> Option<Input> {
        let (slots, is_accused) =
            (self.puzzle.about().most_cases, !self.suspect.changes.is_empty());
        let least = match slots {
            _ if !is_accused => LAST_LOOKS,
            1 => SINGLE_CASES,
            _ => FILES,
        };
        let impostors = self.impostors();
        if done >= least && (!is_accused || impostors.is_empty()) {
            return None;
        }
        let mut pool = self.pool(&impostors).await;
        let mut cases = Vec::new();
        for turn in done * slots..(done + 1) * slots {
            // Past the least number, only impostors matter, whatever kind of case exposes them.
            let Some(index) =
                self.best(&pool, (done < least).then_some(turn), COMPARED / slots).await
            else {
                continue;
            };
            let picked = pool.swap_remove(index);
            for other in pool.iter_mut().filter(|_| slots > 1) {
                other.exposed.retain(|impostor| !picked.exposed.contains(impostor));
            }
            cases.push(picked.case);
        }
        (!cases.is_empty()).then(|| self.puzzle.file_of(&cases))
    }

    /// The indices of the lookalikes that give every answer so far.
    fn impostors(&self) -> Vec<usize> {
        let mut impostors: Option<Vec<usize>> = None;
        for Answered { input, output } in self.answered {
            for (case, answer) in output.answers().enumerate() {
                let agreeing = input.lookalikes(case, &answer.join(" "));
                if !agreeing.is_empty() {
                    let fitting = impostors.get_or_insert_with(|| (0..agreeing.len()).collect());
                    fitting.retain(|&impostor| agreeing[impostor]);
                }
            }
        }
        impostors.unwrap_or_default()
    }

    async fn pool(&self, impostors: &[usize]) -> Vec<Candidate> {
        let mut rng = Rng::with_seed(self.answered.len() as u64);
        let mut pool = Vec::new();
        while pool.len() < POOL {
            let size = self.puzzle.about().sizes.start() + rng.u32(SIZES);
            let file = self.puzzle.random(&mut rng, size);
            for case in (0..file.case_count()).map(|case| file.only(case)) {
                let answer = case.answer(0, &self.suspect.rules);
                let agreeing =
                    if impostors.is_empty() { Vec::new() } else { case.lookalikes(0, &answer) };
                let exposed =
                    impostors.iter().copied().filter(|&impostor| !agreeing[impostor]).collect();
                pool.push(Candidate {
                    is_right: case.answer(0, self.judged) == answer,
                    case,
                    answer,
                    exposed,
                });
                spend(EFFORT_PER_CASE).await;
            }
        }
        pool
    }

    async fn best(
        &self,
        pool: &[Candidate],
        turn: Option<usize>,
        compared: usize,
    ) -> Option<usize> {
        let mut best: Option<(Score, usize)> = None;
        let mut left = if turn.is_some() { compared } else { 0 };
        // Each turn starts elsewhere, so that the cases of a file are not all of one type.
        let start = turn.unwrap_or(0) * COMPARED;
        for index in (0..pool.len()).map(|index| (start + index) % pool.len()) {
            let candidate = &pool[index];
            let exposed = candidate.exposed.len();
            let may_win = exposed > best.map_or(0, |((exposed, ..), _)| exposed);
            if (left > 0 || may_win) && turn.is_none_or(|turn| self.is_wanted(candidate, turn)) {
                best = best.max(Some((
                    (exposed, self.is_fresh(candidate), self.rivals(candidate)),
                    index,
                )));
                left = left.saturating_sub(1);
                spend(EFFORT_PER_CASE).await;
            }
        }
        best.map(|(_, index)| index)
    }

    /// Even turns show the suspect's changes, one after another, and odd turns are for cases that
    /// it gets right. With nobody accused, they are for the common answers, where bugs hide too.
    fn is_wanted(&self, Candidate { case, answer, is_right, .. }: &Candidate, turn: usize) -> bool {
        let (changes, is_even) = (&self.suspect.changes, turn.is_multiple_of(2));
        match (changes.is_empty(), is_even) {
            (true, _) => is_even || self.puzzle.about().is_common(answer),
            (false, false) => *is_right,
            (false, true) => {
                let without_change = self.suspect.rules.toggled(changes[turn / 2 % changes.len()]);
                !is_right && case.answer(0, &without_change) != *answer
            }
        }
    }

    /// A common answer is no surprise where it is wrong, however new.
    fn is_fresh(&self, Candidate { answer, is_right, .. }: &Candidate) -> bool {
        let mut seen = self.answered.iter().flat_map(|round| round.output.answers());
        (*is_right || !self.puzzle.about().is_common(answer))
            && !seen.any(|seen| seen.join(" ").eq_ignore_ascii_case(answer))
    }

    /// How many known rules give another answer.
    fn rivals(&self, Candidate { case, answer, .. }: &Candidate) -> usize {
        let rules = self.puzzle.rules().into_iter();
        rules.filter(|rule| case.answer(0, &self.judged.toggled(rule)) != *answer).count()
    }
}
