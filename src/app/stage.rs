//! The camera, and the picture that it sees.

use super::pointer::Grab;
use super::{App, Look};
use crate::puzzle::View;
use crate::scene::{Camera, Outline, Pen, Point, Projection, Rect, Role, Scene, Target, point};

/// Following starts at this many pixels per cell, if the camera is further out.
const FOLLOWING_SCALE: f64 = 32.0;

#[derive(Debug)]
pub struct Stage {
    pub size: Point,
    /// Whether every drag moves the camera, and nothing is edited.
    pub is_panning: bool,
    pub is_following: bool,
    /// The pixel of the mouse, or of the last touch.
    pub(super) pointer: Option<Point>,
    /// The world point of the keyboard's cursor.
    pub cursor: Option<Point>,
    hover: Option<(Point, Target)>,
    /// A node that was tapped and waits for a second one.
    pub held: Option<usize>,
    pub(super) fingers: Vec<(i32, Point)>,
    pub(super) grab: Option<Grab>,
}

impl Default for Stage {
    fn default() -> Self {
        let size = point(800.0, 640.0);
        Self {
            size,
            is_panning: false,
            is_following: false,
            pointer: None,
            cursor: None,
            hover: None,
            held: None,
            fingers: Vec::new(),
            grab: None,
        }
    }
}

impl App {
    pub(super) fn look(&mut self, look: Look) {
        let projection = self.projection();
        match look {
            Look::Resize(size) => self.stage.size = size,
            Look::Zoom(factor, anchor) => {
                self.zoom(factor, anchor.unwrap_or(projection.window.centre()))
            }
            Look::Fit => (self.desk_mut().camera, self.stage.is_following) = (None, false),
            Look::TogglePanning => self.stage.is_panning ^= true,
            Look::ToggleFollowing => {
                self.stage.is_following ^= true;
                let least = if self.stage.is_following { FOLLOWING_SCALE } else { 0.0 };
                self.desk_mut().camera =
                    Some(Camera { scale: projection.scale().max(least), ..projection.camera });
            }
            Look::ToggleSecondView => {
                let desk = self.desk_mut();
                (desk.second_view, desk.camera) = (Some(!desk.shows_second_view()), None);
                self.stage.cursor = None;
            }
            Look::ReduceMotion(is_reduced) => self.player.glides = !is_reduced,
        }
    }

    pub(super) fn zoom(&mut self, factor: f64, anchor: Point) {
        let (projection, world) = (self.projection(), self.world());
        let scale = Camera { scale: projection.scale() * factor, ..projection.camera }
            .kept_on(world, projection.window)
            .scale;
        self.desk_mut().camera = Some(projection.rescaled(scale, anchor));
    }

    pub(super) fn pan(&mut self, pixels: Point) {
        let camera = self.projection().camera;
        self.desk_mut().camera =
            Some(Camera { centre: camera.centre - pixels * camera.scale.recip(), ..camera });
        self.stage.is_following = false;
    }

    pub(super) fn world(&self) -> Rect {
        self.desk().run.framing(self.stage.size, self.desk().shows_second_view()).0
    }

    pub fn projection(&self) -> Projection {
        self.projection_at(self.stage.size, self.player.moment)
    }

    fn projection_at(&self, size: Point, moment: f64) -> Projection {
        let desk = self.desk();
        let (world, margins) = desk.run.framing(size, desk.shows_second_view());
        let window = margins.window(size);
        let mut camera =
            desk.camera.map_or(Camera::fit(world, window), |camera| camera.kept_on(world, window));
        if let Some(focus) = desk.run.focus(moment).filter(|_| self.stage.is_following) {
            camera.centre = focus;
        }
        Projection { camera, window }
    }

    /// A step by itself, without anything that the pointer adds.
    pub(super) fn view(&self, size: Point, step: usize, moment: f64) -> View<'_> {
        let desk = self.desk();
        View {
            step,
            moment,
            projection: self.projection_at(size, moment),
            second_view: desk.shows_second_view(),
            spoilers: self.shows_spoilers(),
            hover: None,
            held: None,
            placed: &desk.placed,
            other: desk.comparison.as_ref().map(|comparison| &*comparison.run as _),
            reply: self.reply(),
        }
    }

    pub(super) fn current_view(&self) -> View<'_> {
        self.view(self.stage.size, self.desk().step(), self.player.moment)
    }

    pub(super) fn draw(&self, view: &View<'_>, size: Point) -> Scene {
        let mut scene = Scene::new(size);
        self.desk().run.draw(view, &mut scene);
        scene
    }

    /// Finds what is under the pointer or the cursor, which any change can alter.
    pub(super) fn update_hover(&mut self) {
        let cursor = self.stage.cursor.map(|cursor| self.projection().project(cursor));
        let is_dragging = self.stage.grab.is_some_and(|grab| grab.is_dragging);
        let at = cursor.or(self.stage.pointer).filter(|_| !is_dragging);
        self.stage.hover = at.and_then(|at| Some((at, self.target_at(at)?.0)));
    }

    /// What there is to say about the target under the pointer or the cursor, and at which pixel.
    pub fn tip(&self) -> Option<(Point, String)> {
        let ((at, target), desk) = (self.stage.hover?, self.desk());
        // With one node held, pointing at another is pointing at their pair.
        let target = match (target, self.stage.held) {
            (Target::Node(node), Some(held)) if node != held => Target::pair(held, node),
            _ => target,
        };
        Some((at, desk.run.describe(target, desk.step(), self.shows_spoilers())?))
    }

    pub fn scene(&self) -> Scene {
        let (hover, held) = (self.stage.hover.map(|(_, target)| target), self.stage.held);
        let view = View { hover, held, ..self.current_view() };
        let mut scene = self.draw(&view, self.stage.size);
        if let Some(cursor) = self.stage.cursor {
            let side = view.projection.scale().clamp(16.0, 56.0);
            let ring =
                Outline::Rect(Rect::around(view.projection.project(cursor), side, side), 8.0);
            scene.stroke(ring, Pen::new(Role::Accent, 3.0));
        }
        scene
    }
}
