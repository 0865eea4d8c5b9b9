//! Picks the inputs that confirm the last suspect: a program with another bug is unlikely to answer
//! them as the suspect does.
//!
//! The inputs are picked as in mutation testing. The puzzle makes hundreds of mutants of any rules,
//! each with one fault. A case *exposes* a mutant if the mutant and the suspect answer it
//! differently. Two kinds of mutant may have matched every answer so far:
//!
//! - *Impostors* are mutants of the judge's rules. If the program is one, naming the suspect would
//!   be wrong, so the questions go on for as long as an impostor can be exposed.
//! - *Kin* are mutants of the suspect's rules. A case that exposes many of them is sensitive: a bug
//!   that nobody has thought of is unlikely to pass it.
//!
//! The first cases alternate between ones that the suspect gets wrong and ones that it gets right.
//!
//! If the last suspect is the right rules, a few sensitive cases look for any wrong answer. A bug
//! that shows only at one boundary can pass those cases. So afterwards the puzzle's *plain* mutants
//! take the place of the impostors.

use fastrand::Rng;

use crate::diagnose::Suspect;
use crate::framework::{AnyDiagnostics, Input, Rules};
use crate::work::spend;

/// The least number of inputs that a suspect must match: `SINGLE_CASES` if the puzzle's input holds
/// one case, and `FILES` if it holds several.
const SINGLE_CASES: usize = 6;
const FILES: usize = 4;
/// How many inputs look for any wrong answer, once the right rules are the only suspect left.
const LAST_LOOKS: usize = 3;
/// How many of the first cases alternate between wrong and right.
const TURNS: usize = 8;
/// Each input is picked from `POOL` cases. Of those that expose the most impostors, `COMPARED` for
/// each case of the input are also tried on the kin.
const POOL: usize = 800;
const COMPARED: usize = 40;
const EFFORT_PER_CASE: usize = 50_000;
const EFFORT_PER_MUTANT: usize = 500;

/// Picks further inputs to confirm or refute one suspect.
pub struct Confirmation<'a> {
    pub puzzle: &'a dyn AnyDiagnostics,
    pub judged: &'a Rules,
    pub suspect: &'a Suspect,
    /// The inputs that the program has answered as the suspect does.
    pub answered: &'a [Input],
}

/// A case that may be picked, as an input of its own.
struct Candidate {
    case: Input,
    /// The mutants that the case exposes. There are many kin, so `kin` is computed only on demand.
    impostors: Vec<usize>,
    kin: Option<Vec<usize>>,
}

impl Confirmation<'_> {
    /// The next input after `done` inputs, or `None` when there have been enough.
    pub async fn input(&self, done: usize) -> Option<Input> {
        let slots = self.puzzle.contest().max_cases;
        let rules = &self.suspect.rules;
        let is_accused = !self.suspect.changes.is_empty();
        let least = match slots {
            _ if !is_accused => LAST_LOOKS,
            1 => SINGLE_CASES,
            _ => FILES,
        };
        let mut kin = self.fitting(rules).await;
        let mut impostors = Vec::new();
        if is_accused {
            impostors = self.fitting(self.judged).await;
        } else if done >= least {
            impostors
                .extend(kin.iter().filter(|&&it| it < self.puzzle.contest().unconditional_mutants));
        }
        let mut rng = Rng::with_seed(self.answered.len() as u64);
        let challenges =
            std::iter::repeat_with(|| self.puzzle.challenge(&mut rng, rules)).take(POOL);
        // Some plain mutants hardly ever show on a random case. The examples are made to show them.
        let examples = self.puzzle.about().examples.iter().filter(|_| !is_accused && done >= least);
        let examples = examples.filter_map(|it| Some(self.puzzle.read(it.text).ok()?.only(0)));
        let mut pool = Vec::new();
        for case in challenges.chain(examples) {
            let impostors = self.exposed(&case, 0, self.judged, &impostors).await;
            pool.push(Candidate { case, impostors, kin: None });
        }

        let mut cases = Vec::new();
        for turn in done * slots..(done + 1) * slots {
            // After the least number of inputs, any case that exposes an impostor will do.
            let is_wanted = |candidate: &Candidate| match done < least {
                true => turn >= TURNS || self.suits(&candidate.case, turn),
                false => !candidate.impostors.is_empty(),
            };
            let Some(index) = self.best(&mut pool, &is_wanted, &kin).await else { continue };
            let picked = pool.swap_remove(index);
            let picked_kin = picked.kin.unwrap_or_default();
            remove(&mut kin, &picked_kin);
            for other in &mut pool {
                remove(&mut other.impostors, &picked.impostors);
                other.kin.iter_mut().for_each(|kin| remove(kin, &picked_kin));
            }
            cases.push(picked.case);
        }
        (!cases.is_empty()).then(|| self.puzzle.concatenate(&cases))
    }

    /// One more input for a suspect that has already matched many, if one exposes an impostor.
    pub async fn extra_input(&self) -> Option<Input> {
        self.input(SINGLE_CASES.max(FILES)).await
    }

    /// The numbers of the mutants of `rules` that give every answer so far.
    async fn fitting(&self, rules: &Rules) -> Vec<usize> {
        let any_case = self.puzzle.challenge(&mut Rng::with_seed(0), rules);
        let mutants = self.puzzle.mutants(&any_case, 0, rules);
        let mut fitting = Vec::from_iter((0..).take_while(|&number| mutants(number).is_some()));
        for input in self.answered {
            for case in 0..input.case_count().min(self.puzzle.contest().max_cases) {
                let exposed = self.exposed(input, case, rules, &fitting).await;
                remove(&mut fitting, &exposed);
            }
        }
        fitting
    }

    /// The mutants of `rules`, from those in `among`, that the case exposes.
    async fn exposed(
        &self,
        input: &Input,
        case: usize,
        rules: &Rules,
        among: &[usize],
    ) -> Vec<usize> {
        spend(EFFORT_PER_CASE + among.len() * EFFORT_PER_MUTANT).await;
        if among.is_empty() {
            return Vec::new();
        }
        // The suspect's answer and each mutant's are `None` if the case is too large.
        let answer = self.puzzle.mutants(input, case, &self.suspect.rules)(0);
        let mutants = self.puzzle.mutants(input, case, rules);
        among.iter().copied().filter(|&number| mutants(number) != answer).collect()
    }

    /// The index of a wanted case that exposes the most impostors, and then the most kin.
    async fn best(
        &self,
        pool: &mut [Candidate],
        is_wanted: &dyn Fn(&Candidate) -> bool,
        kin: &[usize],
    ) -> Option<usize> {
        let compared = COMPARED * self.puzzle.contest().max_cases;
        let mut most = 0;
        let mut leaders = Vec::new();
        for (index, candidate) in pool.iter().enumerate() {
            let count = candidate.impostors.len();
            let may_lead = count > most || count == most && leaders.len() < compared;
            if may_lead && is_wanted(candidate) {
                if count > most {
                    leaders.clear();
                }
                most = count;
                leaders.push(index);
            }
        }
        let mut best = None;
        for index in leaders {
            let candidate = &mut pool[index];
            if candidate.kin.is_none() {
                candidate.kin =
                    Some(self.exposed(&candidate.case, 0, &self.suspect.rules, kin).await);
            }
            best = best.max(Some((candidate.kin.as_ref().map(Vec::len), index)));
        }
        best.map(|(_, index)| index)
    }

    /// Whether the case suits this turn. An even turn needs a case that shows one of the suspect's
    /// changes, each in rotation. An odd turn needs a case that the suspect gets right.
    fn suits(&self, case: &Input, turn: usize) -> bool {
        let Suspect { rules, changes } = self.suspect;
        let answer = case.answer(0, rules);
        let is_right = case.answer(0, self.judged) == answer;
        match (turn / 2).checked_rem(changes.len()).filter(|_| turn.is_multiple_of(2)) {
            Some(change) => !is_right && case.answer(0, &rules.toggled(changes[change])) != answer,
            None => is_right,
        }
    }
}

/// Removes `gone`, which must be sorted, from `numbers`.
fn remove(numbers: &mut Vec<usize>, gone: &[usize]) {
    numbers.retain(|number| gone.binary_search(number).is_err());
}
