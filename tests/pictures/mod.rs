//! What the stage shows.

mod hamelin;

use angelstep::puzzle::{Observed, Run, View};
use angelstep::scene::{Camera, Point, Projection, Scene, Target, point};

pub const DESKTOP: Point = point(810.0, 690.0);

/// How a run is looked at. By default the whole of it fits a desktop's stage.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub step: usize,
    pub size: Point,
    pub camera: Option<Camera>,
    pub hover: Option<Target>,
    pub other: Option<&'a dyn Observed>,
}

impl Shot<'_> {
    pub fn at(step: usize) -> Self {
        Self { step, size: DESKTOP, camera: None, hover: None, other: None }
    }

    pub fn projection(self, run: &dyn Run) -> Projection {
        let (world, margins) = run.framing(self.size, false);
        let window = margins.window(self.size);
        Projection { camera: self.camera.unwrap_or(Camera::fit(world, window)), window }
    }

    pub fn of(self, run: &dyn Run) -> Scene {
        let view = View {
            step: self.step,
            moment: self.step as f64,
            projection: self.projection(run),
            spoilers: true,
            hover: self.hover,
            other: self.other,
            second_view: false,
            held: None,
            placed: &[],
            reply: None,
        };
        let mut scene = Scene::new(self.size);
        run.draw(&view, &mut scene);
        scene
    }
}
