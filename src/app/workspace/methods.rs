//! Choosing among the puzzle's solution methods.

use super::Workspace;
use crate::app::Mode;
use crate::app::navigation::Destination;
use crate::framework::Method;

impl Workspace {
    /// The method of the run on the stage.
    pub fn method(&self) -> &'static Method {
        &self.about().methods[self.stage.runs().selection.method()]
    }

    pub(super) fn choose_method(&mut self, method: usize) {
        if let Mode::Program { listed } = &mut self.mode {
            *listed = None;
        }
        if method != self.selection.method() {
            self.select(self.selection.with_method(method), Destination::Step(0));
        }
    }
}
