//! The keyboard's cursor on the stage, which does what a pointer does.

use super::{Stage, ViewParams};
use crate::framework::{Drag, Gesture};
use crate::grid::Direction;
use crate::scene::{DragAction, Limited, Outline, Pen, Point, Rect, Role, Scene, Target};

/// How far one key press moves something that is not on a grid, in world units.
const NUDGE: f64 = 0.25;
const CURSOR_SIDES: [f64; 2] = [16.0, 56.0];

#[derive(Clone, Copy)]
pub struct Cursor {
    /// In world coordinates.
    pub at: Point,
    /// The target being dragged, and where the drag began. Passing other targets does not change
    /// it.
    pub grab: Option<(Target, DragAction, Point)>,
}

impl Stage {
    pub(super) fn draw_cursor(&self, params: ViewParams, scene: &mut Scene) {
        if let Some(cursor) = self.cursor {
            let projection = self.projection(params);
            let side = projection.scale().limited(CURSOR_SIDES[0], CURSOR_SIDES[1]);
            let ring = Rect::around(projection.project(cursor.at), side, side);
            scene.stroke(Outline::Rect(ring, 8.0), Pen::new(Role::Accent, 3.0));
        }
    }

    pub(super) fn under_cursor(&self, params: ViewParams) -> Option<(Target, DragAction)> {
        self.scene(params).target_at(self.projection(params).project(self.cursor?.at))
    }

    pub(super) fn drag_with_cursor(
        &mut self,
        direction: Direction,
        params: ViewParams,
    ) -> Option<Gesture> {
        let Cursor { at: from, grab } = self.cursor?;
        let take_hold = || {
            let (target, action) =
                self.under_cursor(params).filter(|&(_, action)| action != DragAction::Pan)?;
            Some((target, action, from))
        };
        let held @ (grabbed, action, origin) = grab.or_else(take_hold)?;
        let (reach, room) = if action == DragAction::Place { (NUDGE, 0.0) } else { (1.0, -0.5) };
        let to = self.world(params).grown(room).nearest(from + Point::from(direction) * reach);
        self.put_cursor(to, Some(held), params);
        let is_first = grab.is_none();
        Some(Gesture::Drag(Drag { grabbed, action, is_first, is_pressed: false, origin, from, to }))
    }

    pub(super) fn set_cursor(&mut self, cursor: Option<Cursor>) {
        if std::mem::replace(&mut self.cursor, cursor).or(cursor).is_some() {
            self.scene.take();
        }
    }

    /// The cursor may go one cell beyond the world, and the camera keeps it in sight.
    pub(super) fn put_cursor(
        &mut self,
        at: Point,
        grab: Option<(Target, DragAction, Point)>,
        params: ViewParams,
    ) {
        let world = self.world(params);
        let projection = self.projection(params);
        self.set_cursor(Some(Cursor { at: world.grown(0.5).nearest(at), grab }));
        let pixel = projection.project(world.grown(-0.5).nearest(at));
        if !projection.window.contains(pixel) {
            self.pan(projection.window.centre() - pixel, params);
        }
    }
}
