//! A summary of the state. Comparing it before and after a background message, such as a tick,
//! tells how much of the page must be redrawn.

use super::notices::Notices;
use super::workspace::PendingWork;
use super::{RedrawExtent, Workspace};
use crate::fingerprint::Fingerprint;

#[derive(PartialEq)]
pub struct RenderKey {
    text: Fingerprint,
    pending: PendingWork,
    shows_spoilers: bool,
    notice: String,
    has_failed_write: bool,
    step: usize,
    is_playing: bool,
}

impl RenderKey {
    pub fn at(workspace: &Workspace, notices: &Notices) -> Self {
        let player = workspace.player();
        Self {
            text: workspace.document().text().fingerprint(),
            pending: workspace.pending_work(),
            shows_spoilers: workspace.shows_spoilers(),
            notice: notices.notice().to_owned(),
            has_failed_write: notices.has_failed_write(),
            step: player.step(),
            is_playing: player.is_playing(),
        }
    }

    pub fn has_work(&self) -> bool {
        self.pending.is_any()
    }

    pub fn extent_since(self, before: &Self) -> RedrawExtent {
        let has_stepped = (self.step, self.is_playing) != (before.step, before.is_playing);
        let rest = Self { step: before.step, is_playing: before.is_playing, ..self };
        match (rest != *before, has_stepped) {
            (true, _) => RedrawExtent::Page,
            (_, true) => RedrawExtent::Step,
            _ => RedrawExtent::Stage,
        }
    }
}
