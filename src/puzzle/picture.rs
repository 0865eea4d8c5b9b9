//! A simulation as a picture, and the edits that pointing at it can ask for.

use std::ops::RangeInclusive;

use super::{Observed, Reply};
use crate::grid::Direction;
use crate::scene::{Margins, Point, Projection, Rect, Scene, Target};

pub trait Picture {
    /// The world that Fit shows, and the margins around it on a stage of that size.
    fn framing(&self, size: Point, second_view: bool) -> (Rect, Margins);

    /// Draws what the view's projection can see, and no more.
    fn draw(&self, view: &View<'_>, scene: &mut Scene);

    /// The numbers of the case that the user can change.
    fn fields(&self) -> Vec<Field>;

    /// The world point that the camera follows, at a step or between two.
    fn focus(&self, _moment: f64) -> Option<Point> {
        None
    }

    /// Where the keyboard's cursor goes next; by default, one cell on.
    fn next_stop(&self, from: Point, direction: Direction, _view: &View<'_>) -> Point {
        from + direction.into()
    }

    /// Where the keyboard's cursor starts.
    fn first_stop(&self, view: &View<'_>) -> Point;

    fn prefers_second_view(&self) -> bool {
        false
    }

    /// What a target of the picture stands for, where the two differ.
    fn meaning(&self, target: Target) -> Target {
        target
    }

    fn draw_map(&self, _scene: &mut Scene) {}

    /// What a click on an outcome map of that size asks for.
    fn pick_on_map(&self, _size: Point, _at: Point) -> Vec<Edit> {
        Vec::new()
    }
}

/// Everything about a picture that is not the simulation.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub step: usize,
    /// The step, or a fraction near it while pieces glide there.
    pub moment: f64,
    pub projection: Projection,
    pub second_view: bool,
    /// Whether to show what is still to come.
    pub spoilers: bool,
    pub hover: Option<Target>,
    /// A node that was tapped and waits for a second one.
    pub held: Option<usize>,
    /// Targets that the user has dragged to another world point.
    pub placed: &'a [(Target, Point)],
    /// Another run of the same case, to draw beside this one.
    pub other: Option<&'a dyn Observed>,
    /// A game against the user, which takes the step's place.
    pub reply: Option<&'a Reply>,
}

/// Where something that moves in whole steps is at a moment between two.
pub fn glide(moment: f64, place: impl Fn(usize) -> Point) -> Point {
    place(moment.floor() as usize).towards(place(moment.ceil() as usize), moment.fract())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub value: u64,
    pub range: RangeInclusive<u64>,
}

/// A gesture, in the world's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Tap(Target),
    /// The pointer, holding `grabbed`, has moved between two world points.
    Drag {
        grabbed: Target,
        from: Point,
        to: Point,
    },
    Remove(Target),
    /// A new value, within its range, for the field of that name.
    Set(&'static str, u64),
    /// Replaces the moves after `step` with one in that direction.
    Steer {
        step: usize,
        direction: Direction,
    },
}
