//! The stage: a puzzle's picture with its camera. It draws scenes and interprets pointer input.

pub mod actions;
mod cursor;
pub mod events;
mod exercise;
mod marks;
pub mod player;
pub mod pointers;
pub mod viewport;

use std::cell::RefCell;
use std::rc::Rc;

pub use exercise::Exercise;

use self::pointers::{Landing, Motion, Pointers};
use self::viewport::Viewport;
use super::analysis::Runs;
use super::debug::attempt::Attempt;
use super::{CameraAction, Pointer};
use crate::framework::{
    AnyPicture, Drag, Edit, Gesture, Ghost, Operation, Outcome, Response, ToolKey, View, Widget,
};
use crate::scene::{Camera, DragAction, Point, Projection, Rect, Scene, Target};

/// The pixels per cell that a tap zooms in to. A finger can hit a cell of that size.
const EDITING_SCALE: f64 = 28.0;

/// The inputs to drawing that come from outside the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewParams {
    pub size: Point,
    pub step: usize,
    pub moment: f64,
    pub spoilers: bool,
}

/// The picture of the selected case, with its camera, pointers and exercise.
pub struct Stage {
    runs: Rc<Runs>,
    attempt: Option<Rc<Attempt>>,
    picture: Box<dyn AnyPicture>,
    /// The task in progress. It receives taps before the picture does.
    exercise: Option<Exercise>,
    viewport: Viewport,
    /// Whether every drag moves the camera, and nothing is edited.
    is_panning: bool,
    pointers: Pointers,
    cursor: Option<Cursor>,
    /// What is pointed at in a list beside the stage.
    indicated: Option<Target>,
    hover: Option<Target>,
    /// The cached scene, used for both painting and hit testing.
    scene: RefCell<Option<(ViewParams, Rc<Scene>)>>,
}

impl Stage {
    pub(super) fn new(runs: Rc<Runs>) -> Self {
        Self {
            picture: runs.run.clone().picture(),
            runs,
            attempt: None,
            exercise: None,
            viewport: Viewport::default(),
            is_panning: false,
            pointers: Pointers::default(),
            cursor: None,
            indicated: None,
            hover: None,
            scene: RefCell::default(),
        }
    }

    /// Switches to new runs of the same case, after an edit or a change of rules.
    pub(super) fn set_runs(&mut self, runs: Rc<Runs>) {
        self.picture_mut().set_run(runs.run.clone());
        self.runs = runs;
        self.exercise = None;
        self.hover = None;
    }

    pub(super) fn show_attempt(&mut self, attempt: Option<&Rc<Attempt>>) {
        if attempt.map(Rc::as_ptr) != self.attempt.as_ref().map(Rc::as_ptr) {
            self.attempt = attempt.cloned();
            self.scene.take();
        }
    }

    /// The run of the user's program on this case. Predict hides it, since it reveals the outcome.
    pub fn attempt(&self, spoilers: bool) -> Option<&Attempt> {
        self.attempt.as_deref().filter(|_| spoilers)
    }

    pub fn runs(&self) -> &Rc<Runs> {
        &self.runs
    }

    pub fn picture(&self) -> &dyn AnyPicture {
        &*self.picture
    }

    pub(super) fn picture_mut(&mut self) -> &mut dyn AnyPicture {
        self.scene.take();
        &mut *self.picture
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        self.scene.take();
        self.exercise.as_mut()
    }

    pub(super) fn set_exercise(&mut self, exercise: Option<Exercise>) {
        if std::mem::replace(&mut self.exercise, exercise).is_some() || self.exercise.is_some() {
            self.scene.take();
        }
    }

    /// What pointing at the stage does now, in a sentence.
    pub(super) fn hint(&self, params: ViewParams) -> &'static str {
        self.picture.hint(&view(params, self.projection(params), None))
    }

    pub fn is_following(&self) -> bool {
        self.viewport.is_following()
    }

    /// Where the user has zoomed or panned to, if anywhere.
    pub(super) fn camera(&self) -> Option<Camera> {
        self.viewport.camera()
    }

    pub(super) fn set_camera(&mut self, camera: Option<Camera>) {
        self.viewport_mut().set_camera(camera);
    }

    pub fn is_panning(&self) -> bool {
        self.is_panning
    }

    pub fn has_cursor(&self) -> bool {
        self.cursor.is_some()
    }

    /// Whether a pointer or the cursor may be in the middle of a drag.
    pub(super) fn is_held(&self) -> bool {
        self.pointers.is_pressed() || self.cursor.is_some_and(|cursor| cursor.grab.is_some())
    }

    pub fn keeps_fingers(&self) -> bool {
        self.pointers.keeps_fingers()
    }

    pub fn projection(&self, params: ViewParams) -> Projection {
        self.viewport.projection(&*self.picture, params.size, params.moment)
    }

    pub fn widgets(&self, params: ViewParams) -> Vec<Widget> {
        self.picture.widgets(&view(params, self.projection(params), None))
    }

    /// The picture alone, without hover effects, picks or the cursor.
    pub fn still(&self, params: ViewParams) -> Scene {
        self.draw(params, None)
    }

    pub fn scene(&self, params: ViewParams) -> Rc<Scene> {
        let mut kept = self.scene.borrow_mut();
        kept.take_if(|(drawn_for, _)| *drawn_for != params);
        let draw = || {
            let mut scene = self.draw(params, self.hover);
            self.exercise
                .iter()
                .for_each(|exercise| marks::draw(exercise, params.step, &mut scene));
            self.draw_cursor(params, &mut scene);
            (params, Rc::new(scene))
        };
        kept.get_or_insert_with(draw).1.clone()
    }

    pub fn draw_inset(&self, params: ViewParams, scene: &mut Scene) {
        self.picture.draw_inset(self.ghost(params), scene);
    }

    /// The tooltip for the hovered target: its pixel, if there is a pointer or cursor, and its
    /// text.
    pub fn tip(&self, params: ViewParams) -> Option<(Option<Point>, String)> {
        let view = view(params, self.projection(params), self.hover);
        Some((self.pointing_at(params), self.picture.describe(self.hover?, &view)?))
    }

    /// Finds what is under the pointer or the cursor, which any change can alter.
    pub(super) fn update_hover(&mut self, params: ViewParams) {
        let under_pointer =
            self.pointing_at(params).and_then(|at| self.scene(params).target_at(at));
        let hover = under_pointer.map(|(target, _)| target).or(self.indicated);
        if std::mem::replace(&mut self.hover, hover) != hover {
            self.scene.take();
        }
    }

    /// Ends any drag, and any highlight from a list, since their targets may no longer exist.
    pub(super) fn end_drag(&mut self) {
        self.indicated = None;
        self.pointers.end_drag();
        self.cursor.iter_mut().for_each(|cursor| cursor.grab = None);
    }

    /// Applies the views and tools from a link's settings, and fits the whole picture.
    pub(super) fn restore(&mut self, setting: &dyn Fn(&str) -> Option<String>) {
        self.picture_mut().restore(setting);
        self.reframe();
    }

    /// Copies the layout and the settings from a stage that shows the same case by another method.
    pub(super) fn take_over_from(&mut self, other: &Self) {
        self.picture_mut().rearrange(&other.picture().arrangement());
        self.take_settings(&other.picture().settings());
    }

    pub(super) fn take_settings(&mut self, settings: &[(&str, String)]) {
        self.restore(&|name| Some(settings.iter().find(|setting| setting.0 == name)?.1.clone()));
    }

    pub(super) fn move_camera(&mut self, action: CameraAction, params: ViewParams) {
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

    pub(super) fn operate(
        &mut self,
        id: &str,
        operation: Operation,
        params: ViewParams,
    ) -> Response<Edit> {
        self.ask(params, |picture, view| picture.operate(id, operation, view))
    }

    pub(super) fn handle_key(&mut self, tool_key: ToolKey, params: ViewParams) -> Response<Edit> {
        self.ask(params, |picture, view| picture.handle_key(tool_key, view))
    }

    /// Passes a tap to the exercise. Returns whether there was an exercise that takes taps.
    pub(super) fn tap_exercise(&mut self, target: Option<Target>, params: ViewParams) -> bool {
        let exercise = self.exercise_mut().filter(|exercise| exercise.takes_taps());
        exercise.map(|exercise| exercise.tap(target, params.step)).is_some()
    }

    pub(super) fn gesture(&mut self, gesture: Gesture, params: ViewParams) -> Response<Edit> {
        // Stop following: the moving camera would pull the piece from under the pointer.
        if self.is_following() && matches!(gesture, Gesture::Drag(_)) {
            self.pan(Point::default(), params);
        }
        self.ask(params, |picture, view| picture.gesture(gesture, view))
    }

    /// Handles pointer input for the camera and the cursor. Returns any gesture for the picture.
    pub(super) fn point(&mut self, pointer: Pointer, params: ViewParams) -> Option<Gesture> {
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

    fn ghost(&self, params: ViewParams) -> Option<Ghost<'_>> {
        match &self.runs.comparison {
            Some(comparison) => Some(comparison.ghost(params.spoilers)),
            None => self.attempt(params.spoilers).map(Attempt::ghost),
        }
    }

    fn draw(&self, params: ViewParams, hover: Option<Target>) -> Scene {
        let mut scene = Scene::new(params.size);
        let view =
            View { ghost: self.ghost(params), ..view(params, self.projection(params), hover) };
        self.picture.draw(&view, &mut scene);
        scene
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

    fn reframe(&mut self) {
        self.viewport = Viewport::default();
        self.cursor = None;
        self.hover = None;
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

    fn viewport_mut(&mut self) -> &mut Viewport {
        self.scene.take();
        &mut self.viewport
    }

    fn world(&self, params: ViewParams) -> Rect {
        self.picture.framing(params.size).0
    }

    fn zoom(&mut self, factor: f64, anchor: Point, params: ViewParams) {
        let now = self.projection(params);
        let wanted = Camera { scale: now.scale() * factor, ..now.camera };
        let scale = wanted.kept_on(self.world(params), now.window).scale;
        self.viewport_mut().zoom_to(scale, anchor, now);
    }

    fn pan(&mut self, pixels: Point, params: ViewParams) {
        let now = self.projection(params);
        self.viewport_mut().pan(pixels, now);
    }

    fn pointing_at(&self, params: ViewParams) -> Option<Point> {
        let cursor = self.cursor.map(|cursor| self.projection(params).project(cursor.at));
        cursor.or(self.pointers.pointing_at())
    }
}

fn view(params: ViewParams, projection: Projection, hover: Option<Target>) -> View<'static> {
    let ViewParams { step, moment, spoilers, .. } = params;
    View { step, moment, projection, spoilers, hover, ghost: None }
}

#[derive(Clone, Copy)]
pub struct Cursor {
    /// In world coordinates.
    pub at: Point,
    /// The target being dragged, and where the drag began. Passing other targets does not change
    /// it.
    pub grab: Option<(Target, DragAction, Point)>,
}
