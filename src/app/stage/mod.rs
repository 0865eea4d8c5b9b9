//! The stage: a puzzle's picture with its camera. This file draws it, and `input.rs` operates it.

pub mod actions;
mod cursor;
pub mod events;
mod exercise;
mod input;
mod marks;
pub mod player;
pub mod pointers;
pub mod viewport;

use std::cell::RefCell;
use std::rc::Rc;

pub use exercise::Exercise;

use self::cursor::Cursor;
use self::pointers::Pointers;
use self::viewport::Viewport;
use super::analysis::Runs;
use super::debug::attempt::Attempt;
use crate::framework::{AnyPicture, Ghost, View, Widget};
use crate::scene::{Camera, Point, Projection, Rect, Scene, Target};

/// With fewer pixels per cell than this, a piece is hard to make out.
const LEGIBLE_SCALE: f64 = 16.0;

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

    /// Whether Follow has a use: there is a piece to follow, and it is tiny or can leave the view.
    pub fn can_follow(&self, params: ViewParams) -> bool {
        let is_tiny = self.projection(params).scale() < LEGIBLE_SCALE;
        self.picture.focus(0.0).is_some() && (is_tiny || !self.viewport.is_fitted())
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
        let view = self.view_with_ghost(params, self.hover);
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

    fn ghost(&self, params: ViewParams) -> Option<Ghost<'_>> {
        match &self.runs.comparison {
            Some(comparison) => Some(comparison.ghost(params.spoilers)),
            None => self.attempt(params.spoilers).map(|attempt| attempt.ghost(&*self.runs.run)),
        }
    }

    fn view_with_ghost(&self, params: ViewParams, hover: Option<Target>) -> View<'_> {
        View { ghost: self.ghost(params), ..view(params, self.projection(params), hover) }
    }

    fn draw(&self, params: ViewParams, hover: Option<Target>) -> Scene {
        let mut scene = Scene::new(params.size);
        self.picture.draw(&self.view_with_ghost(params, hover), &mut scene);
        scene
    }

    fn reframe(&mut self) {
        self.viewport = Viewport::default();
        self.cursor = None;
        self.hover = None;
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        self.scene.take();
        &mut self.viewport
    }

    fn world(&self, params: ViewParams) -> Rect {
        self.picture.framing(params.size).0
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
