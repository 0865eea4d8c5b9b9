//! The ways in which a program may count steps and cells.

use crate::framework::Tracing;

/// What must be added to a trace's numbers so that they count as the puzzle does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shift {
    pub steps: isize,
    /// Added to rows, columns and nodes.
    pub cells: i64,
}

impl Shift {
    pub const NONE: Self = Self { steps: 0, cells: 0 };

    /// Every shift that is tried, the simplest first.
    pub(super) fn all(tracing: &Tracing) -> [Self; 6] {
        let other_origin = if tracing.numbered.1 == 0 { -1 } else { 1 };
        [(0, 0), (1, 0), (-1, 0), (0, other_origin), (1, other_origin), (-1, other_origin)]
            .map(|(steps, cells)| Self { steps, cells })
    }

    /// The `@shift` line that declares this shift in a trace.
    pub fn line(self) -> String {
        format!("@shift {} {}\n", self.steps, self.cells)
    }
}
