//! Programs that follow some rules but for one fault, which may show in only one circumstance.

/// By a mutant's number, a number that stands for its answer to one case. Mutant 0 has no
/// fault. It gives `None` past the last one, and always if the case is too large.
pub type Mutants<'a> = Box<dyn Fn(usize) -> Option<usize> + 'a>;

/// Indices into a puzzle's faults and circumstances. Its first circumstance always holds.
pub struct Mutant {
    pub fault: usize,
    pub circumstance: usize,
    /// Whether the fault shows where the circumstance holds, or where it does not.
    pub holds: bool,
}

impl Mutant {
    /// Numbers go through every fault in every one of so many circumstances.
    pub fn numbered(number: usize, circumstances: usize) -> Self {
        let pair = number / 2;
        let holds = number % 2 == 1;
        Self { fault: pair / circumstances, circumstance: pair % circumstances, holds }
    }
}
