//! A run as its solution's code sees it.

use crate::framework::{Array, Listing, Syntax};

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

/// The files in `solutions/` that go by one method.
pub struct Solution {
    pub python: &'static str,
    pub cpp: &'static str,
}

impl Solution {
    pub fn source(&self, syntax: Syntax) -> &'static str {
        match syntax {
            Syntax::Python => self.python,
            Syntax::Cpp => self.cpp,
        }
    }
}

#[derive(Default)]
pub struct InCode {
    /// The names of the passages that the step runs. If not all fit in sight, the first does.
    pub anchors: Vec<&'static str>,
    /// As they are when those have run, and as Python writes them.
    pub variables: Vec<(&'static str, String)>,
}

/// The variables that are better seen as tables.
#[derive(Debug, Default, PartialEq)]
pub struct Arrays {
    pub tables: Vec<Array>,
    /// What to notice in them.
    pub note: String,
}
