//! What testing a program needs of a puzzle. It is a trait of its own, since the page links every
//! method of [`AnyPuzzle`], and tests no program itself.

use super::erased::Cases;
use super::{AnyPuzzle, Input, Puzzle};

pub trait Testable: Puzzle {
    /// Simpler cases within the contest's constraints, the boldest cuts first.
    fn simplify(case: &Self::Case) -> impl Iterator<Item = Self::Case>;
}

/// The object-safe face of [`Testable`].
pub trait AnyTestable: AnyPuzzle {
    /// Files with one case less, then files with one case simpler.
    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a>;
}

impl<P: Testable> AnyTestable for P {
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
