//! The stage's handling of pointers, keys, controls and camera actions.

use super::actions::{CameraAction, Pointer};
use super::pointers::{Landing, Motion};
use super::viewport::Viewport;
use super::{Stage, ViewParams, view};
use crate::framework::{
    AnyPicture, Drag, Edit, Gesture, Operation, Outcome, Response, ToolKey, View,
};
use crate::scene::{Camera, Point, Target};

/// The pixels per cell that a tap zooms in to. A finger can hit a cell of that size.
const EDITING_SCALE: f64 = 28.0;

impl Stage {
    pub fn move_camera(&mut self, action: CameraAction, params: ViewParams) {
        let now = self.projection(params);
        match action {
            CameraAction::Zoom(factor, anchor) => {
                self.zoom(factor, anchor.unwrap_or(now.window.centre()), params)
            }
            CameraAction::Fit => *self.viewport_mut() = Viewport::default(),
            CameraAction::TogglePanning => self.is_panning ^= true,
            CameraAction::Follow(is_on) => self.viewport_mut().set_following(is_on, now),
        }
    }

    pub fn operate(
        &mut self,
        id: &str,
        operation: Operation,
        params: ViewParams,
    ) -> Response<Edit> {
        self.ask(params, |picture, view| picture.operate(id, operation, view))
    }

    pub fn handle_key(&mut self, tool_key: ToolKey, params: ViewParams) -> Response<Edit> {
        self.ask(params, |picture, view| picture.handle_key(tool_key, view))
    }

    /// Passes a tap to the exercise. Returns whether there was an exercise that takes taps.
    pub fn tap_exercise(&mut self, target: Option<Target>, params: ViewParams) -> bool {
        let exercise = self.exercise_mut().filter(|exercise| exercise.takes_taps());
        exercise.map(|exercise| exercise.tap(target, params.step)).is_some()
    }

    pub fn gesture(&mut self, gesture: Gesture, params: ViewParams) -> Response<Edit> {
        // Stop following: the moving camera would pull the piece from under the pointer.
        if self.is_following() && matches!(gesture, Gesture::Drag(_)) {
            self.pan(Point::default(), params);
        }
        self.ask(params, |picture, view| picture.gesture(gesture, view))
    }

    /// Handles pointer input for the camera and the cursor. Returns any gesture for the picture.
    pub fn point(&mut self, pointer: Pointer, params: ViewParams) -> Option<Gesture> {
        match pointer {
            Pointer::Down { id, at, device, only_pans } => {
                let is_for_camera = only_pans || self.is_panning;
                let landing = if is_for_camera {
                    Landing::Camera
                } else {
                    Landing::On(self.scene(params).target_at(at))
                };
                self.pointers.press(id, at, device, landing);
                self.set_cursor(None);
            }
            Pointer::Move { id, at, device } => {
                let motion = self.pointers.travel(id, at, device, !self.viewport.is_fitted())?;
                return self.carry_out(motion, params);
            }
            Pointer::Up { id } => {
                let (at, target) = self.pointers.release(id)?;
                return self.tap(at, target, params);
            }
            Pointer::Hold => self.pointers.hold(),
            Pointer::Cancel => self.pointers.cancel(),
            Pointer::Leave => self.pointers.leave(),
            Pointer::Indicate(target) => self.indicated = target,
            Pointer::TapInset { size, at } => {
                return Some(Gesture::TapInset { size, at });
            }
            Pointer::CursorTap if self.cursor.is_none() => {
                self.put_cursor(self.picture.cursor_start(), None, params)
            }
            Pointer::CursorTap => {
                let target = self.under_cursor(params).map(|hit| hit.0);
                return self.tap(self.pointing_at(params)?, target, params);
            }
            Pointer::CursorMove(direction) => {
                if let Some(cursor) = self.cursor {
                    self.put_cursor(self.picture.cursor_next(cursor.at, direction), None, params);
                }
            }
            Pointer::CursorDrag(direction) => return self.drag_with_cursor(direction, params),
            Pointer::CursorRemove => return Some(Gesture::Remove(self.under_cursor(params)?.0)),
            Pointer::CursorAway => self.set_cursor(None),
        }
        None
    }

    fn ask(
        &mut self,
        params: ViewParams,
        question: impl FnOnce(&mut dyn AnyPicture, &View<'_>) -> Response<Edit>,
    ) -> Response<Edit> {
        let projection = self.projection(params);
        let outcome = question(self.picture_mut(), &view(params, projection, None))?;
        if let Outcome::Reframed = outcome {
            self.reframe();
        }
        Ok(outcome)
    }

    /// A tap among cells that are too small to hit zooms in on them.
    fn tap(&mut self, at: Point, target: Option<Target>, params: ViewParams) -> Option<Gesture> {
        let projection = self.projection(params);
        let is_too_small = projection.scale() < self.picture.least_editable_scale();
        if target.is_none() && is_too_small && self.world(params).contains(projection.unproject(at))
        {
            self.zoom(EDITING_SCALE / projection.scale(), at, params);
            return None;
        }
        Some(Gesture::Tap(target))
    }

    fn carry_out(&mut self, motion: Motion, params: ViewParams) -> Option<Gesture> {
        match motion {
            Motion::Drag { grabbed, action, is_first, origin, from, to } => {
                let [origin, from, to] =
                    [origin, from, to].map(|at| self.projection(params).unproject(at));
                let drag = Drag { grabbed, action, is_first, is_pressed: true, origin, from, to };
                return Some(Gesture::Drag(drag));
            }
            Motion::Pan(shift) => self.pan(shift, params),
            Motion::Pinch { factor, anchor, shift } => {
                self.zoom(factor, anchor, params);
                self.pan(shift, params);
            }
        }
        None
    }

    fn zoom(&mut self, factor: f64, anchor: Point, params: ViewParams) {
        let now = self.projection(params);
        let wanted = Camera { scale: now.scale() * factor, ..now.camera };
        let scale = wanted.kept_on(self.world(params), now.window).scale;
        self.viewport_mut().zoom_to(scale, anchor, now);
    }

    pub(super) fn pan(&mut self, pixels: Point, params: ViewParams) {
        let now = self.projection(params);
        self.viewport_mut().pan(pixels, now);
    }
}
