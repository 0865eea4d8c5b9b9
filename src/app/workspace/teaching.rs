//! The puzzle's methods.

use std::rc::Rc;

use super::Workspace;
use crate::app::Mode;
use crate::app::navigation::Destination;
use crate::puzzle::{Method, Taught};

impl Workspace {
    /// The method of the run on the stage.
    pub fn method(&self) -> &'static Method {
        &self.about().methods[self.stage.runs().selection.method()]
    }

    /// The run on the stage, with its listing and its tasks.
    pub fn taught(&self) -> Rc<dyn Taught> {
        let runs = self.stage.runs();
        runs.by_method.clone().unwrap_or_else(|| self.teacher.taught(runs.run.clone()))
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
