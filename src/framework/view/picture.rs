//! A run on the stage. A puzzle's picture owns its views and tools: their state, what they draw,
//! and what gestures, keys and controls mean to them. The page only passes those on.

use std::rc::Rc;

use crate::framework::{Control, Ghost, Outcome, Paragraph, Response};
use crate::grid::Direction;
use crate::scene::{Grip, Margins, Point, Projection, Rect, Scene, Target};

/// The half of a picture that names no type of its puzzle.
pub trait Picture {
    /// The world that Fit shows, and the margins around it on a stage of that size.
    fn framing(&self, size: Point) -> (Rect, Margins);

    /// Draws what the view's projection can see, and no more.
    fn draw(&self, view: &View<'_>, scene: &mut Scene);

    /// What is true of a target.
    fn describe(&self, _target: Target, _view: &View<'_>) -> Option<String> {
        None
    }

    /// What pointing at the stage does now, in a sentence.
    fn hint(&self, _view: &View<'_>) -> &'static str {
        ""
    }

    /// Cells of fewer pixels than this cannot be hit on purpose. A tap among them zooms in.
    fn least_editable_scale(&self) -> f64 {
        0.0
    }

    /// Where the keyboard's cursor starts.
    fn first_stop(&self) -> Point;

    /// Where the keyboard's cursor goes next; by default, one cell on.
    fn next_stop(&self, from: Point, direction: Direction) -> Point {
        from + direction.into()
    }

    /// The world point that the camera can follow, at a step or between two.
    fn focus(&self, _moment: f64) -> Option<Point> {
        None
    }

    /// Whether a tool takes that intent away from the page.
    fn claims(&self, _intent: Intent) -> bool {
        false
    }

    /// The game that has taken the steps' place, if there is one.
    fn game(&self) -> Option<GameState> {
        None
    }

    /// Returns to an earlier state of the game, or with `None` ends it.
    fn set_game(&mut self, _state: Option<&GameState>) {}

    /// The narration during a game.
    fn narrate_game(&self) -> Option<Vec<Paragraph>> {
        None
    }

    /// A second, small picture beside the stage.
    fn inset(&self) -> Option<Inset> {
        None
    }

    fn draw_inset(&self, _ghost: Option<Ghost<'_>>, _scene: &mut Scene) {}

    /// The state of its views and tools, as parameters of a link.
    fn settings(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Takes the state that a link's parameters give.
    fn restore(&mut self, _setting: &dyn Fn(&str) -> Option<String>) {}

    /// Whether it moves by itself.
    fn is_gliding(&self) -> bool {
        false
    }

    /// Lets so many seconds pass.
    fn glide(&mut self, _seconds: f64) {}

    /// Whether a tool has slow work left.
    fn is_working(&self) -> bool {
        false
    }

    /// Advances that work.
    fn work(&mut self) {}
}

/// The typed half of a picture: what the user's gestures, keys and controls do to it.
///
/// A puzzle without tools implements [`Drawing`](crate::framework::Drawing) instead.
pub trait Tools: Picture + Sized + 'static {
    /// What it shows.
    type Simulation;
    /// A change that it can ask for in the case. [`Editing`](crate::framework::Editing) carries that out.
    type Edit: Copy + 'static;
    /// Where things stand in the picture, apart from the input. Undo brings it back.
    type Arrangement: 'static;

    /// The picture of a case that has just come onto the stage.
    fn new(run: Rc<Self::Simulation>) -> Self;

    /// Goes on with the same case after an edit or a change of rules.
    fn follow(&mut self, run: Rc<Self::Simulation>) {
        *self = Self::new(run);
    }

    /// Carries out or refuses a tap or a drag.
    fn gesture(&mut self, _gesture: Gesture, _view: &View<'_>) -> Response<Self::Edit> {
        Ok(Outcome::Done)
    }

    /// Carries out or refuses an intent that it [claims](Picture::claims).
    fn intend(&mut self, _intent: Intent, _view: &View<'_>) -> Response<Self::Edit> {
        Ok(Outcome::Done)
    }

    /// The buttons and the fields that it adds to the page.
    fn controls(&self, _view: &View<'_>) -> Vec<Control<Self, Self::Edit>> {
        Vec::new()
    }

    /// Where things stand now.
    fn arrangement(&self) -> Self::Arrangement;

    /// Returns to an earlier arrangement.
    fn rearrange(&mut self, _arrangement: &Self::Arrangement) {}
}

/// What the page decides about a picture.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub step: usize,
    /// The step, or a fraction near it while pieces glide there.
    pub moment: f64,
    pub projection: Projection,
    /// Whether to show what is still to come.
    pub spoilers: bool,
    pub hover: Option<Target>,
    pub ghost: Option<Ghost<'a>>,
}

/// Where something that moves in whole steps is at a moment between two.
pub fn glide(moment: f64, place: impl Fn(usize) -> Point) -> Point {
    place(moment.floor() as usize).towards(place(moment.ceil() as usize), moment.fract())
}

/// What the user has chosen in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    /// The name of the user's side.
    pub side: &'static str,
    pub picks: String,
}

pub struct Inset {
    pub title: &'static str,
    /// For those who cannot see it.
    pub description: &'static str,
}

/// What a pointer, or the keyboard's cursor, has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// On a target, or on the background.
    Tap(Option<Target>),
    Drag(Drag),
    Remove(Target),
    /// On a pixel of an inset of that size.
    TapInset {
        size: Point,
        at: Point,
    },
}

impl Gesture {
    /// Whether it can change the input, or be the first half of such a change.
    pub fn may_edit(self) -> bool {
        !matches!(self, Self::Tap(None) | Self::Drag(Drag { grip: Grip::Place, .. }))
    }
}

/// One move of a drag, in the world's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub grabbed: Target,
    pub grip: Grip,
    pub is_first: bool,
    /// Whether it began with a press, as that of a pointer does and that of the cursor does not.
    pub is_pressed: bool,
    /// Where the drag began.
    pub origin: Point,
    pub from: Point,
    pub to: Point,
}

impl Drag {
    /// By how many whole rows and columns the pointer has moved since it took hold.
    pub fn cells(self) -> [i64; 2] {
        let way = self.to - self.origin;
        [way.y.round() as i64, way.x.round() as i64]
    }
}

/// What a key or a button asks for, which an active tool hears before the page does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Arrow(Direction),
    Delete,
    Escape,
}
