//! Mutants: simulated programs that follow a set of rules except for one fault. The fault may occur
//! in only one circumstance.

/// Maps a mutant's number to a code for its answer to one case; equal answers have equal codes.
/// Mutant 0 has no fault. The result is `None` past the last mutant, and for every mutant if the
/// case is too large.
pub type Mutants<'a> = Box<dyn Fn(usize) -> Option<usize> + 'a>;

/// A fault, and the circumstance in which it occurs.
pub struct Mutant {
    /// An index into the puzzle's faults.
    pub fault: usize,
    /// An index into the puzzle's circumstances. Circumstance 0 always holds.
    pub circumstance: usize,
    /// Whether the fault occurs where the circumstance holds (`true`) or where it does not.
    pub holds: bool,
}

impl Mutant {
    /// Decodes a mutant's number, for a puzzle with the given count of circumstances. `holds`
    /// varies fastest, then the circumstance, then the fault.
    pub fn numbered(number: usize, circumstances: usize) -> Self {
        let pair = number / 2;
        let holds = number % 2 == 1;
        Self { fault: pair / circumstances, circumstance: pair % circumstances, holds }
    }
}
