//! What a puzzle declares about its cases, so that a report can say which ones a program fails.

use std::ops::RangeInclusive;

/// A predicate that says whether a [`Fact`] holds for a case.
pub type FactPredicate<Situation> = fn(&Situation) -> bool;
/// A function that gives a case's size by one [`Measure`].
pub type MeasureFn<Case> = fn(&Case) -> usize;
/// A function that builds the cases of a [`WorstCase`] file of a given size.
pub type WorstCaseFn<Case> = fn(u32) -> Vec<Case>;

/// A mistake in reading the input: a phrase that completes "It answers as if", and a function that
/// gives the case that a program with this mistake really solves.
pub type Misreading<Case> = (&'static str, fn(&Case) -> Case);

/// A property that some cases have. Its phrases complete "It fails only when".
#[derive(Debug)]
pub struct Fact {
    /// The fact's name, unique within its puzzle.
    pub id: &'static str,
    /// The phrase for cases that have the property.
    pub when_true: &'static str,
    /// The phrase for cases that lack the property.
    pub when_false: &'static str,
    /// Whether the property's absence also points to a part of the user's program. "He never
    /// collides" does, and "the ogre does not strike" does not.
    pub is_informative_when_false: bool,
}

impl Fact {
    /// A fact that is informative only when it is true.
    pub const fn new(id: &'static str, when_true: &'static str, when_false: &'static str) -> Self {
        Self { id, when_true, when_false, is_informative_when_false: false }
    }

    /// Marks the fact as also informative when it is false.
    pub const fn informative_when_false(self) -> Self {
        Self { is_informative_when_false: true, ..self }
    }
}

/// A direction in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorDirection {
    /// A phrase that completes "Whenever it fails,".
    pub words: &'static str,
    /// Where to look for the cause.
    pub advice: &'static str,
    /// The id of a fact that `words` already states.
    pub implied_fact: Option<&'static str>,
}

/// One way in which a case can be large.
#[derive(Debug)]
pub struct Measure {
    /// The quantity's name, worded as the subject of a sentence.
    pub name: &'static str,
    /// A size that a case may need just to expose a logic bug. Failures that start at this size or
    /// below are no evidence of an array that is too short.
    pub small_size: usize,
}

/// A kind of input that makes programs work hardest.
#[derive(Debug)]
pub struct WorstCase {
    /// The name by which this kind of input is selected.
    pub name: &'static str,
    /// A short description for the user, such as "Every pair is an edge".
    pub description: &'static str,
}

/// What the contest asks of a program.
#[derive(Debug)]
pub struct Limits {
    /// The judge's time limit, if it is known.
    pub seconds: Option<f64>,
    /// The cases that a program has to cope with, as a phrase that completes "This case is
    /// outside".
    pub range: &'static str,
    /// The sizes at which worst cases can be built.
    pub worst_case_sizes: RangeInclusive<u32>,
    /// What those sizes count, as a plural noun.
    pub worst_case_unit: &'static str,
}
