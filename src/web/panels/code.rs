//! The step as a program sees it: its lines, and its state.

use super::Panels;
use crate::app::Workspace;
use crate::puzzle::Narration;
use crate::web::element::{el, text};

impl Panels {
    pub(super) fn code(&mut self, workspace: &Workspace, narration: &Narration) {
        let lines = workspace.method().pseudocode.iter().enumerate();
        self.fill(
            "code",
            lines
                .map(|(index, &line)| {
                    text("li", line).set_if(index == narration.line, "aria-current", "step")
                })
                .collect(),
        );
        let rows = narration.state.iter().map(|(name, value)| {
            el("tr").with([text("th", *name).set("scope", "row"), text("td", value)])
        });
        self.fill("state", rows.collect());
    }
}
