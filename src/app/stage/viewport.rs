//! The stage's camera: fitted to the picture, set by the user, or following a piece.

use crate::framework::Picture;
use crate::scene::{Camera, Point, Projection};

/// Following starts at this many pixels per cell, if the camera is further out.
const FOLLOWING_SCALE: f64 = 32.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// What the user has zoomed or panned to. `None` fits the whole picture.
    camera: Option<Camera>,
    is_following: bool,
}

impl Viewport {
    pub fn is_following(self) -> bool {
        self.is_following
    }

    pub fn is_fitted(self) -> bool {
        self.camera.is_none() && !self.is_following
    }

    pub fn camera(self) -> Option<Camera> {
        self.camera
    }

    pub fn set_camera(&mut self, camera: Option<Camera>) {
        self.camera = camera;
    }

    pub fn projection(self, picture: &dyn Picture, size: Point, moment: f64) -> Projection {
        let (world, margins) = picture.framing(size);
        let window = margins.window(size);
        let mut camera =
            self.camera.map_or(Camera::fit(world, window), |camera| camera.kept_on(world, window));
        if let Some(focus) = picture.focus(moment).filter(|_| self.is_following) {
            camera.centre = focus;
            if self.camera.is_none() {
                camera.scale = camera.scale.max(FOLLOWING_SCALE);
            }
        }
        Projection { camera, window }
    }

    /// `now` is the projection that is on show.
    pub fn set_following(&mut self, is_following: bool, now: Projection) {
        let close_enough =
            |camera: Camera| Camera { scale: camera.scale.max(FOLLOWING_SCALE), ..camera };
        self.camera = if is_following { self.camera.map(close_enough) } else { Some(now.camera) };
        self.is_following = is_following;
    }

    pub fn zoom_to(&mut self, scale: f64, anchor: Point, now: Projection) {
        self.camera = Some(now.rescaled(scale, anchor));
    }

    pub fn pan(&mut self, pixels: Point, now: Projection) {
        let centre = now.camera.centre - pixels * now.scale().recip();
        self.camera = Some(Camera { centre, ..now.camera });
        self.is_following = false;
    }
}
