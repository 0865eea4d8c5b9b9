//! A picture without tools, for a puzzle that only draws its steps.

use std::convert::Infallible;
use std::rc::Rc;

use crate::framework::{Picture, Story, Tools, View};
use crate::scene::{Margins, Point, Rect, Scene, Target};

/// A simulation that draws itself.
///
/// A puzzle without tools implements this on its simulation, and names [`PlainPicture`] as its
/// picture. That saves implementing [`Picture`] and [`Tools`].
///
/// There are two coordinate spaces. The *world* has the puzzle's own units, such as cells. The
/// scene has pixels. [`View::projection`] maps the world to pixels, and changes as the user zooms
/// and pans.
pub trait Drawing: Story + 'static {
    /// The part of the world that the Fit button shows, and the margins around it in pixels.
    fn framing(&self) -> (Rect, Margins);

    /// Draws the step `view.step`.
    fn draw(&self, view: &View<'_>, scene: &mut Scene);
}

/// The picture of a [`Drawing`]. The user can zoom it and point at it, and cannot edit it.
pub struct PlainPicture<S>(Rc<S>);

impl<S: Drawing> Picture for PlainPicture<S> {
    fn framing(&self, _size: Point) -> (Rect, Margins) {
        self.0.framing()
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        self.0.draw(view, scene);
    }

    fn describe(&self, target: Target, view: &View<'_>) -> Option<String> {
        self.0.describe(target, view.step, view.spoilers)
    }

    fn cursor_start(&self) -> Point {
        self.0.framing().0.grown(-0.5).min
    }
}

impl<S: Drawing> Tools for PlainPicture<S> {
    type Simulation = S;
    type Edit = Infallible;
    type Arrangement = ();

    fn new(run: Rc<S>) -> Self {
        Self(run)
    }

    fn arrangement(&self) {}
}
