//! A picture with its camera and its pointers: what is drawn, and what pointing at it means.

mod cursor;
mod exercise;
mod marks;
pub mod player;
pub mod pointers;
pub mod viewport;

use std::cell::RefCell;
use std::rc::Rc;

pub use exercise::Exercise;

use self::cursor::Cursor;
use self::pointers::{Landing, Motion, Pointers};
use self::viewport::Viewport;
use super::analysis::Runs;
use super::debug::attempt::Attempt;
use super::{Look, Pointer};
use crate::framework::Edit;
use crate::framework::{AnyPicture, Drag, Gesture, Ghost, Intent, Outcome, Response, View, Widget};
use crate::scene::{Camera, Point, Projection, Rect, Scene, Target};

/// The pixels per cell that a tap zooms in to. A finger can hit a cell of that size.
const EDITING_SCALE: f64 = 28.0;

/// What the rest of the page decides about the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub size: Point,
    pub step: usize,
    pub moment: f64,
    pub spoilers: bool,
}

pub struct Stage {
    runs: Rc<Runs>,
    attempt: Option<Rc<Attempt>>,
    picture: Box<dyn AnyPicture>,
    /// A task that hears of taps before the picture does.
    exercise: Option<Exercise>,
    viewport: Viewport,
    /// Whether every drag moves the camera, and nothing is edited.
    is_panning: bool,
    pointers: Pointers,
    cursor: Option<Cursor>,
    /// What is pointed at in a list beside the stage.
    indicated: Option<Target>,
    hover: Option<Target>,
    /// Kept until something changes, for both painting and pointing.
    scene: RefCell<Option<(Shot, Rc<Scene>)>>,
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

    /// Goes on with the same case after an edit or a change of rules.
    pub(super) fn follow(&mut self, runs: Rc<Runs>) {
        self.picture_mut().follow(runs.run.clone());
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

    /// The user's program on this case. It would give the outcome away, so Predict hides it.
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

    pub(super) fn pose(&mut self, exercise: Option<Exercise>) {
        if std::mem::replace(&mut self.exercise, exercise).is_some() || self.exercise.is_some() {
            self.scene.take();
        }
    }

    /// What pointing at the stage does now, in a sentence.
    pub(super) fn hint(&self, shot: Shot) -> &'static str {
        self.picture.hint(&view(shot, self.projection(shot), None))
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

    pub fn projection(&self, shot: Shot) -> Projection {
        self.viewport.projection(&*self.picture, shot.size, shot.moment)
    }

    pub fn widgets(&self, shot: Shot) -> Vec<Widget> {
        self.picture.widgets(&view(shot, self.projection(shot), None))
    }

    /// The picture by itself, without anything that pointing adds.
    pub fn still(&self, shot: Shot) -> Scene {
        self.draw(shot, None)
    }

    pub fn scene(&self, shot: Shot) -> Rc<Scene> {
        let mut kept = self.scene.borrow_mut();
        kept.take_if(|(drawn_for, _)| *drawn_for != shot);
        let draw = || {
            let mut scene = self.draw(shot, self.hover);
            self.exercise.iter().for_each(|exercise| marks::draw(exercise, shot.step, &mut scene));
            self.draw_cursor(shot, &mut scene);
            (shot, Rc::new(scene))
        };
        kept.get_or_insert_with(draw).1.clone()
    }

    pub fn draw_inset(&self, shot: Shot, scene: &mut Scene) {
        self.picture.draw_inset(self.ghost(shot), scene);
    }

    /// What there is to say about the target that is pointed at, and at which pixel.
    pub fn tip(&self, shot: Shot) -> Option<(Option<Point>, String)> {
        let view = view(shot, self.projection(shot), self.hover);
        Some((self.pointing_at(shot), self.picture.describe(self.hover?, &view)?))
    }

    /// Finds what is under the pointer or the cursor, which any change can alter.
    pub(super) fn update_hover(&mut self, shot: Shot) {
        let under_pointer = self.pointing_at(shot).and_then(|at| self.scene(shot).target_at(at));
        let hover = under_pointer.map(|(target, _)| target).or(self.indicated);
        if std::mem::replace(&mut self.hover, hover) != hover {
            self.scene.take();
        }
    }

    /// Ends any drag, and any pointing from a list, since what those hold may be gone.
    pub(super) fn let_go(&mut self) {
        self.indicated = None;
        self.pointers.let_go();
        self.cursor.iter_mut().for_each(|cursor| cursor.grab = None);
    }

    /// Takes the views and tools that a link asks for, with the whole picture in sight.
    pub(super) fn restore(&mut self, setting: &dyn Fn(&str) -> Option<String>) {
        self.picture_mut().restore(setting);
        self.reframe();
    }

    /// Takes the layout and the view of the same case by another method.
    pub(super) fn take_over_from(&mut self, other: &Self) {
        self.picture_mut().rearrange(&other.picture().arrangement());
        self.take_settings(&other.picture().settings());
    }

    pub(super) fn take_settings(&mut self, settings: &[(&str, String)]) {
        self.restore(&|name| Some(settings.iter().find(|setting| setting.0 == name)?.1.clone()));
    }

    pub(super) fn look(&mut self, look: Look, shot: Shot) {
        let now = self.projection(shot);
        match look {
            Look::Zoom(factor, anchor) => {
                self.zoom(factor, anchor.unwrap_or(now.window.centre()), shot)
            }
            Look::Fit => *self.viewport_mut() = Viewport::default(),
            Look::TogglePanning => self.is_panning ^= true,
            Look::Follow(is_on) => self.viewport_mut().set_following(is_on, now),
        }
    }

    pub(super) fn operate(&mut self, id: &str, text: &str, shot: Shot) -> Response<Edit> {
        self.ask(shot, |picture, view| picture.operate(id, text, view))
    }

    pub(super) fn intend(&mut self, intent: Intent, shot: Shot) -> Response<Edit> {
        self.ask(shot, |picture, view| picture.intend(intent, view))
    }

    /// Gives a tap to the exercise, and says whether there was one to take it.
    pub(super) fn tap_exercise(&mut self, target: Option<Target>, shot: Shot) -> bool {
        let exercise = self.exercise_mut().filter(|exercise| exercise.is_pointed());
        exercise.map(|exercise| exercise.tap(target, shot.step)).is_some()
    }

    pub(super) fn gesture(&mut self, gesture: Gesture, shot: Shot) -> Response<Edit> {
        // A camera that followed a piece would pull it from under the pointer.
        if self.is_following() && matches!(gesture, Gesture::Drag(_)) {
            self.pan(Point::default(), shot);
        }
        self.ask(shot, |picture, view| picture.gesture(gesture, view))
    }

    /// Moves the camera or the cursor. What is meant for the picture comes back as a gesture.
    pub(super) fn point(&mut self, pointer: Pointer, shot: Shot) -> Option<Gesture> {
        match pointer {
            Pointer::Down { id, at, device, only_pans } => {
                let is_for_camera = only_pans || self.is_panning;
                let landing = if is_for_camera {
                    Landing::Camera
                } else {
                    Landing::On(self.scene(shot).target_at(at))
                };
                self.pointers.press(id, at, device, landing);
                self.set_cursor(None);
            }
            Pointer::Move { id, at, device } => {
                let motion = self.pointers.travel(id, at, device, !self.viewport.is_fitted())?;
                return self.carry_out(motion, shot);
            }
            Pointer::Up { id } => {
                let (at, target) = self.pointers.release(id)?;
                return self.tap(at, target, shot);
            }
            Pointer::Hold => self.pointers.hold(),
            Pointer::Cancel => self.pointers.cancel(),
            Pointer::Leave => self.pointers.leave(),
            Pointer::Indicate(target) => self.indicated = target,
            Pointer::TapInset { size, at } => {
                return Some(Gesture::TapInset { size, at });
            }
            Pointer::CursorTap if self.cursor.is_none() => {
                self.put_cursor(self.picture.first_stop(), None, shot)
            }
            Pointer::CursorTap => {
                let target = self.under_cursor(shot).map(|hit| hit.0);
                return self.tap(self.pointing_at(shot)?, target, shot);
            }
            Pointer::CursorMove(direction) => {
                if let Some(cursor) = self.cursor {
                    self.put_cursor(self.picture.next_stop(cursor.at, direction), None, shot);
                }
            }
            Pointer::CursorDrag(direction) => return self.drag_with_cursor(direction, shot),
            Pointer::CursorRemove => return Some(Gesture::Remove(self.under_cursor(shot)?.0)),
            Pointer::CursorAway => self.set_cursor(None),
        }
        None
    }

    fn ghost(&self, shot: Shot) -> Option<Ghost<'_>> {
        match &self.runs.comparison {
            Some(comparison) => Some(comparison.ghost(shot.spoilers)),
            None => self.attempt(shot.spoilers).map(Attempt::ghost),
        }
    }

    fn draw(&self, shot: Shot, hover: Option<Target>) -> Scene {
        let mut scene = Scene::new(shot.size);
        let view = View { ghost: self.ghost(shot), ..view(shot, self.projection(shot), hover) };
        self.picture.draw(&view, &mut scene);
        scene
    }

    fn ask(
        &mut self,
        shot: Shot,
        question: impl FnOnce(&mut dyn AnyPicture, &View<'_>) -> Response<Edit>,
    ) -> Response<Edit> {
        let projection = self.projection(shot);
        let outcome = question(self.picture_mut(), &view(shot, projection, None))?;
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
    fn tap(&mut self, at: Point, target: Option<Target>, shot: Shot) -> Option<Gesture> {
        let projection = self.projection(shot);
        let is_too_small = projection.scale() < self.picture.least_editable_scale();
        if target.is_none() && is_too_small && self.world(shot).contains(projection.unproject(at)) {
            self.zoom(EDITING_SCALE / projection.scale(), at, shot);
            return None;
        }
        Some(Gesture::Tap(target))
    }

    fn carry_out(&mut self, motion: Motion, shot: Shot) -> Option<Gesture> {
        match motion {
            Motion::Drag { grabbed, grip, is_first, origin, from, to } => {
                let [origin, from, to] =
                    [origin, from, to].map(|at| self.projection(shot).unproject(at));
                let drag = Drag { grabbed, grip, is_first, is_pressed: true, origin, from, to };
                return Some(Gesture::Drag(drag));
            }
            Motion::Pan(shift) => self.pan(shift, shot),
            Motion::Pinch { factor, anchor, shift } => {
                self.zoom(factor, anchor, shot);
                self.pan(shift, shot);
            }
        }
        None
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        self.scene.take();
        &mut self.viewport
    }

    fn world(&self, shot: Shot) -> Rect {
        self.picture.framing(shot.size).0
    }

    fn zoom(&mut self, factor: f64, anchor: Point, shot: Shot) {
        let now = self.projection(shot);
        let wanted = Camera { scale: now.scale() * factor, ..now.camera };
        let scale = wanted.kept_on(self.world(shot), now.window).scale;
        self.viewport_mut().zoom_to(scale, anchor, now);
    }

    fn pan(&mut self, pixels: Point, shot: Shot) {
        let now = self.projection(shot);
        self.viewport_mut().pan(pixels, now);
    }

    fn pointing_at(&self, shot: Shot) -> Option<Point> {
        let cursor = self.cursor.map(|cursor| self.projection(shot).project(cursor.at));
        cursor.or(self.pointers.pointing_at())
    }
}

fn view(shot: Shot, projection: Projection, hover: Option<Target>) -> View<'static> {
    let Shot { step, moment, spoilers, .. } = shot;
    View { step, moment, projection, spoilers, hover, ghost: None }
}
