//! Finds a condition: one or two facts, or their negations, that are true of every failure and of
//! clearly fewer passing cases.

use super::evidence::{Evidence, JudgedCase};
use crate::diagnose::stress::{Tally, Term};
use crate::framework::Fact;
use crate::words::capitalised;

const MIN_FAILURES: usize = 4;
/// A claim is rejected if luck would make it true of every failure with a higher probability.
const MAX_P_VALUE: f64 = 0.002;
/// The largest share of the passing cases that may meet a whole condition.
const MAX_SHARE_FOR_CONDITION: f64 = 0.8;
/// Of the passing cases that meet the first claim, the largest share that may meet a second fact.
const MAX_SHARE_FOR_FACT: f64 = 0.7;
/// The same for a negation, which says less and so must exclude more.
const MAX_SHARE_FOR_NEGATION: f64 = 0.4;

/// The statement that a fact holds, or that it does not.
#[derive(Clone, Copy)]
pub struct Claim {
    fact: &'static Fact,
    /// The fact's index among the puzzle's facts.
    index: usize,
    holds: bool,
}

impl Claim {
    pub fn is_true_of(self, facts: &[bool]) -> bool {
        facts[self.index] == self.holds
    }

    /// Whether the claim points at a part of a program, and so can be a condition by itself.
    fn is_informative(self) -> bool {
        self.holds || self.fact.is_informative_when_false
    }

    fn negated(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    fn words(self) -> &'static str {
        if self.holds { self.fact.when_true } else { self.fact.when_false }
    }
}

/// Claims that are all true of every failure.
pub struct Condition {
    claims: Vec<Claim>,
    pub(super) tallies: Vec<Tally>,
}

impl Condition {
    pub fn terms(&self) -> Vec<Term> {
        self.claims.iter().map(|claim| Term { fact: claim.fact.id, holds: claim.holds }).collect()
    }

    /// The words that follow "It fails only when", without the claim that `known_fact` holds.
    /// `None` if no other claim is left.
    pub(super) fn words_without(&self, known_fact: Option<&str>) -> Option<String> {
        let mut claims = self.claims.clone();
        claims.retain(|claim| !(claim.holds && Some(claim.fact.id) == known_fact));
        (!claims.is_empty()).then(|| in_words(&claims))
    }
}

/// The claims that are true of every failure and could each be a condition by itself.
pub fn shared_claims(evidence: &Evidence) -> Vec<Claim> {
    true_of_failures(evidence).into_iter().filter(|claim| claim.is_informative()).collect()
}

/// The claims that are true of every failure, facts before negations.
fn true_of_failures(evidence: &Evidence) -> Vec<Claim> {
    let facts = evidence.procedure.puzzle.facts();
    let claims = [true, false].into_iter().flat_map(|holds| {
        facts.iter().enumerate().map(move |(index, &fact)| Claim { fact, index, holds })
    });
    claims
        .filter(|claim| evidence.all_failures().all(|case| claim.is_true_of(evidence.facts(case))))
        .collect()
}

/// The condition that best separates the failures from the passing cases, if one is convincing.
pub fn condition(evidence: &Evidence) -> Option<Condition> {
    let counts = Counts { evidence, failures: evidence.failures().count() };
    if counts.failures < MIN_FAILURES {
        return None;
    }
    let claims = true_of_failures(evidence);
    let first = counts.narrowest(&[], claims.iter().filter(|claim| claim.is_informative()), 1.0)?;
    let informative = claims.iter().filter(|claim| claim.is_informative());
    let exceptions = claims.iter().filter(|claim| counts.correlates(claim.negated(), first));
    let second = (counts.narrowest(&[first], informative, MAX_SHARE_FOR_FACT))
        .or_else(|| counts.narrowest(&[first], exceptions, MAX_SHARE_FOR_NEGATION));
    let chosen = Vec::from_iter([first].into_iter().chain(second));
    if counts.passing(&chosen) > counts.passing(&[]) * MAX_SHARE_FOR_CONDITION {
        return None;
    }

    let tally = |claims: &[Claim]| {
        evidence.tally(capitalised(&in_words(claims)), |case| counts.meets(case, claims))
    };
    let mut tallies = vec![tally(&chosen)];
    tallies.extend(second.map(|second| tally(&[first, second.negated()])));
    tallies.push(tally(&[first.negated()]));
    Some(Condition { claims: chosen, tallies })
}

fn in_words(claims: &[Claim]) -> String {
    Vec::from_iter(claims.iter().map(|claim| claim.words())).join(", and ")
}

struct Counts<'a> {
    evidence: &'a Evidence,
    failures: usize,
}

impl Counts<'_> {
    fn meets(&self, case: &JudgedCase, claims: &[Claim]) -> bool {
        claims.iter().all(|claim| claim.is_true_of(self.evidence.facts(case)))
    }

    fn passing(&self, claims: &[Claim]) -> f64 {
        let cases = self.evidence.cases.iter();
        cases.filter(|case| !case.has_failed() && self.meets(case, claims)).count() as f64
    }

    /// Whether `claim` is far likelier where `other` is true. Only then is its negation
    /// informative: "on the ogre's cell, and he does not strike".
    fn correlates(&self, claim: Claim, other: Claim) -> bool {
        const TIMES_LIKELIER: f64 = 3.0;
        let count = |claims: &[Claim]| {
            self.evidence.cases.iter().filter(|case| self.meets(case, claims)).count() as f64
        };
        let share = |given: Claim| count(&[given, claim]) / count(&[given]);
        share(other) > share(other.negated()) * TIMES_LIKELIER
    }

    /// Of the passing cases that meet `given`, finds the claim that the fewest meet. `None` if more
    /// than `share` of them meet it, or if luck could explain it.
    fn narrowest<'a>(
        &self,
        given: &[Claim],
        claims: impl Iterator<Item = &'a Claim>,
        share: f64,
    ) -> Option<Claim> {
        let left = |claim: Claim| self.passing(&[given, &[claim]].concat());
        let best = claims.copied().min_by(|&one, &other| left(one).total_cmp(&left(other)))?;
        let before = self.passing(given);
        let after = left(best);
        // The chance that as many random cases as there are failures would all meet the claim.
        let p_value: f64 = (1..=self.failures)
            .map(|drawn| (after + drawn as f64) / (before + drawn as f64))
            .product();
        (after <= before * share && p_value <= MAX_P_VALUE).then_some(best)
    }
}
