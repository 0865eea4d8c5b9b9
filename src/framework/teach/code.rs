//! The capability of following a run in a solution's source code.

use super::listing::{Arrays, CodeState, Solution};
use crate::framework::{Listing, Syntax};

/// A simulation whose steps can be followed in a solution's source code.
///
/// Implement it on the simulation, and return `Some(self)` from
/// [`Simulation::listings`](crate::framework::Simulation::listings). The solution is not executed:
/// the simulation reports the values that its variables would have. Steps name
/// [passages](super::listing) and not line numbers, so one implementation serves both languages.
/// Both source files must therefore have the same anchors.
pub trait Listings {
    /// The source files of the solution.
    fn solution(&self) -> &'static Solution;

    /// The passages that a step runs, and the variables after it.
    fn code_state(&self, step: usize) -> CodeState;

    /// The array variables at a step. By default there are none.
    fn arrays(&self, _step: usize) -> Arrays {
        Arrays::default()
    }

    /// The solution as the page shows it. Without a step, no line is highlighted and no variable is
    /// listed.
    fn listing(&self, syntax: Syntax, step: Option<usize>) -> Listing {
        let state = step.map(|step| (self.code_state(step), self.arrays(step)));
        let (code_state, arrays) = state.unwrap_or_default();
        Listing::new(self.solution(), syntax, code_state, arrays)
    }
}
