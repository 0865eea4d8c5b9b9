//! Programs that follow some rules but for one fault, which may show in only one circumstance.

use fastrand::Rng;

use super::erased::Cases;
use super::{AnyPuzzle, Input, Puzzle, Rules};

/// A puzzle with what confirming a rule needs. It is apart from [`AnyPuzzle`], so that a first
/// visit does not pay for it.
pub trait AnyImitable: AnyPuzzle {
    /// A file of one case: see [`Puzzle::challenge`].
    fn challenge(&self, rng: &mut Rng, rules: &Rules) -> Input;
    fn lookalikes<'a>(&self, input: &'a Input, case: usize, rules: &Rules) -> Lookalikes<'a>;
}

impl<P: Puzzle> AnyImitable for P {
    fn challenge(&self, rng: &mut Rng, rules: &Rules) -> Input {
        Cases::<P>::erased(vec![P::challenge(rng, rules.hooks(P::VARIANTS))])
    }

    fn lookalikes<'a>(&self, input: &'a Input, case: usize, rules: &Rules) -> Lookalikes<'a> {
        P::lookalikes(&Cases::<P>::of(input).0[case], rules.hooks(P::VARIANTS))
    }
}

/// By a lookalike's number, a number that stands for its answer to one case. Lookalike 0 has no
/// fault. It gives `None` past the last one, and always if the case is too large.
pub type Lookalikes<'a> = Box<dyn Fn(usize) -> Option<usize> + 'a>;

/// Indices into a puzzle's faults and circumstances. Its first circumstance always holds.
pub struct Lookalike {
    pub fault: usize,
    pub circumstance: usize,
    /// Whether the fault shows where the circumstance holds, or where it does not.
    pub holds: bool,
}

impl Lookalike {
    /// Numbers go through every fault in every one of so many circumstances.
    pub fn numbered(number: usize, circumstances: usize) -> Self {
        let (pair, holds) = (number / 2, number % 2 == 1);
        Self { fault: pair / circumstances, circumstance: pair % circumstances, holds }
    }
}
