//! What a puzzle declares about its cases, so that a report can say which ones a program fails.

use std::ops::RangeInclusive;

pub type Test<Situation> = fn(&Situation) -> bool;
pub type MeasureFn<Case> = fn(&Case) -> usize;
/// Makes a file of a size.
pub type WorstCaseFn<Case> = fn(u32) -> Vec<Case>;

/// Words that follow "It answers as if", and the case that a program with that slip really solves.
pub type Misreading<Case> = (&'static str, fn(&Case) -> Case);

/// Something that is true of some cases. Its words follow "It fails only when".
#[derive(Debug)]
pub struct Fact {
    pub id: &'static str,
    pub when_true: &'static str,
    pub when_false: &'static str,
    /// Whether its being false points at a part of a program, as "he never collides" does and "the
    /// ogre does not strike" does not.
    pub tells_when_false: bool,
}

impl Fact {
    pub const fn new(id: &'static str, when_true: &'static str, when_false: &'static str) -> Self {
        Self { id, when_true, when_false, tells_when_false: false }
    }

    pub const fn telling_both_ways(self) -> Self {
        Self { tells_when_false: true, ..self }
    }
}

/// A direction in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorDirection {
    /// Words that follow "Whenever it fails,".
    pub words: &'static str,
    /// Where to look for the cause.
    pub advice: &'static str,
    /// The id of a fact that those words already state.
    pub implied_fact: Option<&'static str>,
}

/// One way in which a case can be large.
#[derive(Debug)]
pub struct Measure {
    /// As the subject of a sentence.
    pub name: &'static str,
    /// The rules alone can need this much to show a bug, so it is no sign of a short array.
    pub modest: usize,
}

/// A kind of input that makes programs work hardest.
#[derive(Debug)]
pub struct WorstCase {
    pub name: &'static str,
    pub description: &'static str,
}

/// What the contest asks of a program.
#[derive(Debug)]
pub struct Limits {
    /// The judge's time limit, if it is known.
    pub seconds: Option<f64>,
    /// The cases that a program has to cope with, as words that follow "This case is outside".
    pub range: &'static str,
    /// The sizes of the shapes, and what they count, in the plural.
    pub worst_case_sizes: RangeInclusive<u32>,
    pub worst_case_unit: &'static str,
}
