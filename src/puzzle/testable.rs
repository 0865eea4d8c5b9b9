//! What testing a program needs of a puzzle. It is a trait of its own, since the page links every
//! method of [`AnyPuzzle`], and tests no program itself.

use std::ops::RangeInclusive;

use super::erased::Cases;
use super::{AnyPuzzle, Input, Puzzle, Rules};
use crate::work::finish;

pub trait Testable: Puzzle {
    /// What its facts are read from.
    type Situation: 'static;

    const FACTS: &'static [(Fact, Test<Self::Situation>)];
    const MEASURES: &'static [(Measure, Gauge<Self::Case>)];
    const MISREADINGS: &'static [Misreading<Self::Case>];
    const SHAPES: &'static [(Shape, Builder<Self::Case>)];
    const LIMITS: &'static Limits;

    /// `answer` holds the tokens that a program printed for the case, if any.
    fn situation(right: Self::Simulation, answer: &[String]) -> Self::Situation;

    /// Which way a wrong answer errs, if it is an answer at all. Both are in lower case.
    fn leaning(case: &Self::Case, right: &str, wrong: &str) -> Option<Leaning>;

    /// Whether a contestant's program has to cope with the case.
    fn is_in_range(case: &Self::Case) -> bool;

    /// Simpler cases within the contest's constraints, the boldest cuts first.
    fn simplify(case: &Self::Case) -> impl Iterator<Item = Self::Case>;
}

pub type Test<Situation> = fn(&Situation) -> bool;
pub type Gauge<Case> = fn(&Case) -> usize;
/// Makes a file of a size.
pub type Builder<Case> = fn(u32) -> Vec<Case>;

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
pub struct Leaning {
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
pub struct Shape {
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
    pub shape_sizes: RangeInclusive<u32>,
    pub shape_unit: &'static str,
}

/// The object-safe face of [`Testable`]. Cases are counted from 0.
pub trait AnyTestable: AnyPuzzle {
    fn limits(&self) -> &'static Limits;
    fn facts(&self) -> Vec<&'static Fact>;
    fn measures(&self) -> Vec<&'static Measure>;
    fn shapes(&self) -> Vec<&'static Shape>;

    /// Whether each of the facts holds.
    fn facts_of(&self, input: &Input, case: usize, judged: &Rules, answer: &[String]) -> Vec<bool>;
    /// Each misreading's words, with a file of the case as it is then taken.
    fn misread(&self, input: &Input, case: usize) -> Vec<(&'static str, Input)>;
    fn leaning(&self, input: &Input, case: usize, right: &str, wrong: &str) -> Option<Leaning>;
    /// The case by each of the measures.
    fn sizes_of(&self, input: &Input, case: usize) -> Vec<usize>;
    fn is_in_range(&self, input: &Input, case: usize) -> bool;
    /// The shape of that name, at a size that is first brought within the limits.
    fn shaped(&self, name: &str, size: u32) -> Option<Input>;
    /// Files with one case less, then files with one case simpler.
    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a>;
}

impl<P: Testable> AnyTestable for P {
    fn limits(&self) -> &'static Limits {
        P::LIMITS
    }

    fn facts(&self) -> Vec<&'static Fact> {
        P::FACTS.iter().map(|(fact, _)| fact).collect()
    }

    fn measures(&self) -> Vec<&'static Measure> {
        P::MEASURES.iter().map(|(measure, _)| measure).collect()
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        P::SHAPES.iter().map(|(shape, _)| shape).collect()
    }

    fn facts_of(&self, input: &Input, case: usize, judged: &Rules, answer: &[String]) -> Vec<bool> {
        let right = finish(P::simulate(&Cases::<P>::of(input).0[case], P::hooks(judged)));
        let situation = P::situation(right, answer);
        P::FACTS.iter().map(|(_, holds)| holds(&situation)).collect()
    }

    fn misread(&self, input: &Input, case: usize) -> Vec<(&'static str, Input)> {
        let case = &Cases::<P>::of(input).0[case];
        let file = |misread: fn(&_) -> _| Cases::<P>::erased(vec![misread(case)]);
        P::MISREADINGS.iter().map(|&(words, misread)| (words, file(misread))).collect()
    }

    fn leaning(&self, input: &Input, case: usize, right: &str, wrong: &str) -> Option<Leaning> {
        let [right, wrong] = [right, wrong].map(str::to_ascii_lowercase);
        P::leaning(&Cases::<P>::of(input).0[case], &right, &wrong)
    }

    fn sizes_of(&self, input: &Input, case: usize) -> Vec<usize> {
        P::MEASURES.iter().map(|(_, size)| size(&Cases::<P>::of(input).0[case])).collect()
    }

    fn is_in_range(&self, input: &Input, case: usize) -> bool {
        P::is_in_range(&Cases::<P>::of(input).0[case])
    }

    fn shaped(&self, name: &str, size: u32) -> Option<Input> {
        let (_, build) = P::SHAPES.iter().find(|(shape, _)| shape.name == name)?;
        let sizes = &P::LIMITS.shape_sizes;
        Some(Cases::<P>::erased(build(size.clamp(*sizes.start(), *sizes.end()))))
    }

    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a> {
        let file = Cases::<P>::of(input);
        let droppable = if file.0.len() > 1 { file.0.len() } else { 0 };
        let fewer = (0..droppable).map(|index| file.replacing(index, None));
        let simpler = file.0.iter().enumerate().flat_map(move |(index, case)| {
            P::simplify(case).map(move |simple| file.replacing(index, Some(simple)))
        });
        Box::new(fewer.chain(simpler).map(Cases::<P>::erased))
    }
}
