//! A run as its solution's code sees it.

use super::listing::{Arrays, InCode, Solution};
use crate::framework::{Listing, Syntax};

/// A simulation whose steps can be followed in real code. It also returns `Some(self)` from
/// [`Simulation::listings`](crate::framework::Simulation::listings).
pub trait Listings {
    fn solution(&self) -> &'static Solution;

    fn in_code(&self, step: usize) -> InCode;

    fn arrays(&self, _step: usize) -> Arrays {
        Arrays::default()
    }

    /// The solution as the page shows it. Without a step, it has no marks and no state.
    fn listing(&self, syntax: Syntax, step: Option<usize>) -> Listing {
        let state = step.map(|step| (self.in_code(step), self.arrays(step)));
        let (in_code, arrays) = state.unwrap_or_default();
        Listing::new(self.solution(), syntax, in_code, arrays)
    }
}
