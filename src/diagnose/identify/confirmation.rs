//! Picks the inputs that confirm a suspect: a program with another bug is unlikely to answer them
//! as the suspect does.
//!
//! The inputs are picked as in mutation testing. The puzzle makes hundreds of mutants of any rules,
//! each with one fault. A case *kills* a mutant if the mutant and the suspect answer it
//! differently. Two groups of mutants may have survived every answer so far:
//!
//! - *Alternatives* are mutants of the judge's rules. If the program is one, naming the suspect
//!   would be wrong, so inputs are asked for until no alternative can be killed.
//! - *Suspect mutants* are mutants of the suspect's rules. A case that kills many of them is
//!   sensitive: a bug that nobody has thought of is unlikely to pass it.
//!
//! The first cases alternate between ones that the suspect gets wrong and ones that it gets right.
//!
//! If the suspect is the judge's own rules, a few sensitive cases look for any wrong answer. A bug
//! that shows only at one boundary can pass those cases. So afterwards the puzzle's unconditional
//! mutants serve as the alternatives.

use fastrand::Rng;

use super::suspect::Suspect;
use crate::framework::{AnyDiagnostics, Input, Rules};
use crate::work::spend;

/// The fewest inputs that a suspect must match, if the puzzle's input holds one case.
const MIN_SINGLE_CASE_INPUTS: usize = 6;
/// The fewest inputs that a suspect must match, if the puzzle's input holds several cases.
const MIN_MULTI_CASE_INPUTS: usize = 4;
/// The fewest inputs that look for a wrong answer, if the suspect is the judge's own rules.
const MIN_INPUTS_IF_RIGHT: usize = 3;
/// How many of the first cases alternate between wrong and right.
const ALTERNATING_CASES: usize = 8;
/// The number of cases that each input is picked from.
const POOL_SIZE: usize = 800;
/// For each case of an input, how many of the best candidates are also tried on the suspect mutants.
const SHORTLIST_PER_CASE: usize = 40;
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
    /// The alternatives that the case kills.
    alternatives: Vec<usize>,
    /// The suspect mutants that the case kills. There are many, so this is computed on demand.
    suspect_mutants: Option<Vec<usize>>,
}

impl Confirmation<'_> {
    /// The next input after `done` confirming inputs, or `None` when there have been enough.
    pub async fn input(&self, done: usize) -> Option<Input> {
        let cases_per_input = self.puzzle.contest().max_cases;
        let rules = &self.suspect.rules;
        let has_changes = !self.suspect.changes.is_empty();
        let min_inputs = match cases_per_input {
            _ if !has_changes => MIN_INPUTS_IF_RIGHT,
            1 => MIN_SINGLE_CASE_INPUTS,
            _ => MIN_MULTI_CASE_INPUTS,
        };
        let mut suspect_mutants = self.surviving(rules).await;
        let mut alternatives = Vec::new();
        if has_changes {
            alternatives = self.surviving(self.judged).await;
        } else if done >= min_inputs {
            alternatives.extend(
                suspect_mutants
                    .iter()
                    .filter(|&&it| it < self.puzzle.contest().unconditional_mutants),
            );
        }
        let mut rng = Rng::with_seed(self.answered.len() as u64);
        let challenges =
            std::iter::repeat_with(|| self.puzzle.challenge(&mut rng, rules)).take(POOL_SIZE);
        // Random cases hardly ever kill some unconditional mutants, but the examples do.
        let examples =
            self.puzzle.about().examples.iter().filter(|_| !has_changes && done >= min_inputs);
        let examples = examples.filter_map(|it| Some(self.puzzle.read(it.text).ok()?.only(0)));
        let mut pool = Vec::new();
        for case in challenges.chain(examples) {
            let alternatives = self.killed(&case, 0, self.judged, &alternatives).await;
            pool.push(Candidate { case, alternatives, suspect_mutants: None });
        }

        let mut cases = Vec::new();
        for turn in done * cases_per_input..(done + 1) * cases_per_input {
            // After the least number of inputs, any case that kills an alternative will do.
            let is_wanted = |candidate: &Candidate| match done < min_inputs {
                true => turn >= ALTERNATING_CASES || self.suits(&candidate.case, turn),
                false => !candidate.alternatives.is_empty(),
            };
            let Some(index) = self.best(&mut pool, &is_wanted, &suspect_mutants).await else {
                continue;
            };
            let picked = pool.swap_remove(index);
            let just_killed = picked.suspect_mutants.unwrap_or_default();
            remove(&mut suspect_mutants, &just_killed);
            for other in &mut pool {
                remove(&mut other.alternatives, &picked.alternatives);
                other
                    .suspect_mutants
                    .iter_mut()
                    .for_each(|suspect_mutants| remove(suspect_mutants, &just_killed));
            }
            cases.push(picked.case);
        }
        (!cases.is_empty()).then(|| self.puzzle.concatenate(&cases))
    }

    /// The indices of the mutants of `rules` that give every answer so far.
    async fn surviving(&self, rules: &Rules) -> Vec<usize> {
        let any_case = self.puzzle.challenge(&mut Rng::with_seed(0), rules);
        let mutants = self.puzzle.mutants(&any_case, 0, rules);
        let mut surviving = Vec::from_iter((0..).take_while(|&index| mutants(index).is_some()));
        for input in self.answered {
            for case in 0..input.case_count().min(self.puzzle.contest().max_cases) {
                let killed = self.killed(input, case, rules, &surviving).await;
                remove(&mut surviving, &killed);
            }
        }
        surviving
    }

    /// The mutants of `rules`, from those in `among`, that the case kills.
    async fn killed(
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
        among.iter().copied().filter(|&index| mutants(index) != answer).collect()
    }

    /// The index of a wanted case that kills the most alternatives, and then suspect mutants.
    async fn best(
        &self,
        pool: &mut [Candidate],
        is_wanted: &dyn Fn(&Candidate) -> bool,
        suspect_mutants: &[usize],
    ) -> Option<usize> {
        let shortlist_size = SHORTLIST_PER_CASE * self.puzzle.contest().max_cases;
        let mut most = 0;
        let mut shortlist = Vec::new();
        for (index, candidate) in pool.iter().enumerate() {
            let count = candidate.alternatives.len();
            let may_join = count > most || count == most && shortlist.len() < shortlist_size;
            if may_join && is_wanted(candidate) {
                if count > most {
                    shortlist.clear();
                }
                most = count;
                shortlist.push(index);
            }
        }
        let mut best = None;
        for index in shortlist {
            let candidate = &mut pool[index];
            if candidate.suspect_mutants.is_none() {
                candidate.suspect_mutants = Some(
                    self.killed(&candidate.case, 0, &self.suspect.rules, suspect_mutants).await,
                );
            }
            best = best.max(Some((candidate.suspect_mutants.as_ref().map(Vec::len), index)));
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

/// Removes `removed`, which must be sorted, from `indices`.
fn remove(indices: &mut Vec<usize>, removed: &[usize]) {
    indices.retain(|index| removed.binary_search(index).is_err());
}
