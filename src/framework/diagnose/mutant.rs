//! Mutants: simulated programs that follow a set of rules except for one fault. The fault may occur
//! in only one circumstance.

/// The answers of a puzzle's mutants to one case.
///
/// A puzzle lists its mutants in a fixed order, starting with one that has no fault. The function
/// maps an index in that list to a code for that mutant's answer; equal answers have equal codes.
/// The result is `None` past the last mutant, and for every mutant if the case is too large.
pub type Mutants<'a> = Box<dyn Fn(usize) -> Option<usize> + 'a>;

/// When a mutant's fault occurs. Each puzzle has its own type of circumstance.
#[derive(Clone, Copy)]
pub enum Trigger<Circumstance> {
    /// The fault occurs only where the circumstance holds.
    When(Circumstance),
    /// The fault occurs except where the circumstance holds.
    Unless(Circumstance),
}

impl<Circumstance: Copy> Trigger<Circumstance> {
    /// Both triggers of each circumstance.
    pub fn all(circumstances: &[Circumstance]) -> impl Iterator<Item = Self> {
        circumstances.iter().flat_map(|&it| [Self::Unless(it), Self::When(it)])
    }

    /// Whether the fault occurs, given which circumstances hold.
    pub fn fires(self, holds: impl FnOnce(Circumstance) -> bool) -> bool {
        match self {
            Self::When(circumstance) => holds(circumstance),
            Self::Unless(circumstance) => !holds(circumstance),
        }
    }
}
