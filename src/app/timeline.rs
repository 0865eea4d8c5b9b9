//! The timeline under the stage: its lanes of events and its scrubber.

use super::Workspace;
use crate::framework::Mark;
use crate::scene::{
    Anchor, Font, Limited, Outline, Pen, Point, Role, Scene, point, rect, round_stride,
};
use crate::words::grouped;

const LABEL_WIDTH: f64 = 84.0;
/// The scrubber's rail and the step numbers, below the lanes.
const FOOT: f64 = 32.0;
/// Narrower steps are merged, so the cost of drawing depends on the width and not on the steps.
const NARROWEST_BAR: f64 = 3.0;
const KNOB: f64 = 7.0;

fn has_room_for_lanes(size: Point) -> bool {
    size.y >= 2.0 * FOOT
}

/// The last step that the timeline has room for. In Predict it does not reveal the run's length.
pub fn horizon(workspace: &Workspace) -> usize {
    let known = workspace.last_known_step();
    if workspace.shows_spoilers() { known } else { (known + 3).max(8) }
}

/// The timeline of a workspace, at some size in pixels.
pub struct Timeline<'a> {
    pub workspace: &'a Workspace,
    pub size: Point,
}

impl Timeline<'_> {
    /// The step under a pixel, unless that step is still hidden from the user.
    pub fn step_at(&self, x: f64) -> Option<usize> {
        let [first, last] = self.scrubber_span();
        let share = ((x - first) / (last - first)).limited(0.0, 1.0);
        Some((share * horizon(self.workspace) as f64).round() as usize)
            .filter(|&step| step <= self.workspace.last_known_step())
    }

    /// The tooltip for the step under a pixel.
    pub fn tip(&self, x: f64) -> Option<String> {
        let step = self.step_at(x).filter(|_| !self.workspace.mode().is_game())?;
        Some(self.workspace.narration(step).paragraphs[0].to_string())
    }

    /// The pixel at which the first step's middle lies, and the last step's.
    pub fn scrubber_span(&self) -> [f64; 2] {
        let size = self.size;
        if !has_room_for_lanes(size) {
            return [KNOB, size.x - KNOB];
        }
        let half_step = (size.x - LABEL_WIDTH) / (horizon(self.workspace) + 1) as f64 / 2.0;
        [LABEL_WIDTH + half_step, size.x - half_step.max(KNOB)]
    }

    pub fn scene(&self) -> Scene {
        let size = self.size;
        let player = self.workspace.player();
        let mut scene = Scene::new(size);
        let lanes = self.workspace.run().lanes();
        let known = self.workspace.last_known_step();
        let horizon = horizon(self.workspace);
        let [first, last] = self.scrubber_span();
        let pitch = (last - first) / horizon as f64;
        let x = |step: f64| first + step * pitch;
        let pool = (NARROWEST_BAR / pitch).ceil().max(1.0) as usize;
        let lane_height = (size.y - FOOT - 4.0) / lanes.len() as f64;
        let track = |y: f64, height: f64, left: f64, right: f64| {
            Outline::Rect(rect(left, y - height / 2.0, right - left, height), 3.0)
        };

        for (index, lane) in lanes.iter().enumerate().filter(|_| has_room_for_lanes(size)) {
            let y = 4.0 + (index as f64 + 0.5) * lane_height;
            let height = (lane_height - 5.0).min(13.0);
            scene.text(
                point(0.0, y),
                lane.name,
                Font::new(12.0, Role::Dim).anchored(Anchor::Start),
            );
            scene.fill(track(y, height, LABEL_WIDTH, size.x), Role::Background);
            let pools = (0..=known).step_by(pool).map(|start| start..(start + pool).min(known + 1));
            let marks: Vec<_> = pools.map(|steps| ((lane.mark)(steps.clone()), steps)).collect();
            // Wide steps each get a bar. Adjacent narrow steps with the same mark share one.
            for run in marks.chunk_by(|one, other| one.0 == other.0 && pitch < 2.0 * NARROWEST_BAR)
            {
                let (tint, height) = match run[0].0 {
                    Mark::None => continue,
                    Mark::Thin => (lane.role.into(), 4.0),
                    Mark::Bar => (lane.role.faded(0.7), height - 2.0),
                    Mark::Event => (lane.role.into(), height),
                };
                let left = x(run[0].1.start as f64 - 0.5);
                let right = x(run[run.len() - 1].1.end as f64 - 0.5);
                scene.fill(
                    track(y, height, left + 0.8, (right - 0.8).max(left + NARROWEST_BAR)),
                    tint,
                );
            }
        }

        let rail = size.y - FOOT + 8.0;
        let font = Font::new(11.0, Role::Dim);
        let room = font.width(&grouped(horizon)) + 14.0;
        for step in (0..=known).step_by(round_stride(room / pitch)) {
            let label = grouped(step);
            scene.text(
                point(x(step as f64).min(size.x - font.width(&label) / 2.0), size.y - 8.0),
                label,
                font,
            );
        }
        if known < horizon {
            scene.text(
                point(x((known + 1 + horizon) as f64 / 2.0), size.y - 8.0),
                "?",
                font.bold(),
            );
        }
        let head = x(player.moment());
        scene.fill(track(rail, 4.0, first, last), Role::Line);
        scene.fill(track(rail, 4.0, first, head), Role::Accent);
        scene
            .stroke(Outline::line([point(head, 2.0), point(head, rail)]), Pen::new(Role::Ink, 2.0));
        scene.disc(point(head, rail), KNOB - 1.0, Role::Ink, Pen::new(Role::Panel, 1.5));
        scene
    }
}
