//! What follows from an input and a selection.

use std::rc::Rc;

use crate::puzzle::{Divergence, Run};

/// The selected case, simulated.
pub struct Runs {
    pub run: Rc<dyn Run>,
    pub comparison: Option<Comparison>,
}

/// The same case by the rules that count as right.
pub struct Comparison {
    pub run: Rc<dyn Run>,
    pub divergence: Option<Divergence>,
}
