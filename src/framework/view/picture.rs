//! A run on the stage. A puzzle's picture owns its views and tools: their state, what they draw,
//! and how they respond to gestures, keys and controls. The page only forwards the user's actions.

use std::rc::Rc;

use crate::framework::{Control, Ghost, Outcome, Paragraph, Response};
use crate::grid::Direction;
use crate::scene::{DragAction, Margins, Point, Projection, Rect, Scene, Target};

/// How a run is drawn and navigated.
///
/// A puzzle with tools implements this and [`Tools`] on one type. This half mentions none of the
/// puzzle's types, so the page can call it through a trait object. The step and the camera belong
/// to the page, and arrive in a [`View`]; a picture must be able to draw any step at any time.
pub trait Picture {
    /// The part of the world that the Fit button shows, and the margins around it on a stage of
    /// `size` pixels.
    fn framing(&self, size: Point) -> (Rect, Margins);

    /// Draws the run at the view's step. It should skip whatever the projection cannot see, so that
    /// large cases stay fast. Only the regions that it registers with [`Scene::hit`] can be pointed
    /// at or tapped. [`GridView::add_hits`](crate::scene::GridView::add_hits) registers a whole grid.
    fn draw(&self, view: &View<'_>, scene: &mut Scene);

    /// Describes a target that the user points at.
    fn describe(&self, _target: Target, _view: &View<'_>) -> Option<String> {
        None
    }

    /// A sentence that tells the user what a tap or a drag on the stage does now.
    fn hint(&self, _view: &View<'_>) -> &'static str {
        ""
    }

    /// The smallest cell size, in pixels, at which the user can aim at a cell. Below this size a
    /// tap zooms in.
    fn least_editable_scale(&self) -> f64 {
        0.0
    }

    /// The world point at which the keyboard cursor starts.
    fn cursor_start(&self) -> Point;

    /// The world point to which an arrow key moves the keyboard cursor. The default moves one cell.
    fn cursor_next(&self, from: Point, direction: Direction) -> Point {
        from + direction.into()
    }

    /// The world point that the camera can follow, at a step or between two steps.
    fn focus(&self, _moment: f64) -> Option<Point> {
        None
    }

    /// Whether an active tool handles `tool_key`, in which case the page does not.
    fn claims(&self, _tool_key: ToolKey) -> bool {
        false
    }

    /// The state of the game that the user is playing in place of watching the steps, if any.
    fn game(&self) -> Option<GameState> {
        None
    }

    /// Restores a state of the game, or ends the game if the state is `None`.
    fn set_game(&mut self, _state: Option<&GameState>) {}

    /// The narration during a game.
    fn narrate_game(&self) -> Option<Vec<Paragraph>> {
        None
    }

    /// A second, small picture beside the stage.
    fn inset(&self) -> Option<Inset> {
        None
    }

    /// Draws the [inset](Self::inset) into a scene of its own.
    fn draw_inset(&self, _ghost: Option<Ghost<'_>>, _scene: &mut Scene) {}

    /// The state of the picture's views and tools, as the parameters of a link.
    fn settings(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Restores the state that [`Self::settings`] saved. `setting` looks up a link's parameter by
    /// name, and its values may be malformed.
    fn restore(&mut self, _setting: &dyn Fn(&str) -> Option<String>) {}

    /// Whether an animation of the picture's own is in progress.
    fn is_animating(&self) -> bool {
        false
    }

    /// Advances the animation. `seconds` is infinite if the animation is to end at once.
    fn animate(&mut self, _seconds: f64) {}

    /// Whether a tool has slow work left.
    fn is_working(&self) -> bool {
        false
    }

    /// Does a part of the tool's slow work.
    fn work(&mut self) {}
}

/// How a picture responds to the user's gestures, keys and controls.
///
/// It is implemented on the same type as [`Picture`], and holds the methods that mention the
/// puzzle's own types. A picture never changes the case. It returns an [`Outcome`] that asks the
/// page to do so, which keeps the input's text and the undo history in step.
///
/// A puzzle without tools implements [`Drawing`](crate::framework::Drawing) instead.
pub trait Tools: Picture + Sized + 'static {
    /// The run that the picture shows.
    type Simulation;
    /// A change to the case that the picture can request. [`Editing`](crate::framework::Editing)
    /// applies it.
    type Edit: Copy + 'static;
    /// Layout that is not part of the input, such as the positions of nodes. Undo restores it.
    type Arrangement: 'static;

    /// The picture of a case that has just come onto the stage.
    fn new(run: Rc<Self::Simulation>) -> Self;

    /// Switches to a new run of the same case, after an edit or a change of rules. The default
    /// starts afresh; override it to keep the picture's state.
    fn set_run(&mut self, run: Rc<Self::Simulation>) {
        *self = Self::new(run);
    }

    /// Carries out or refuses a tap or a drag. Its target is a region that [`Picture::draw`] has
    /// registered.
    fn gesture(&mut self, _gesture: Gesture, _view: &View<'_>) -> Response<Self::Edit> {
        Ok(Outcome::Done)
    }

    /// Carries out or refuses a key that the picture [claims](Picture::claims).
    fn handle_key(&mut self, _tool_key: ToolKey, _view: &View<'_>) -> Response<Self::Edit> {
        Ok(Outcome::Done)
    }

    /// The buttons and the fields that the picture adds to the page.
    fn controls(&self, _view: &View<'_>) -> Vec<Control<Self, Self::Edit>> {
        Vec::new()
    }

    /// A copy of the current arrangement.
    fn arrangement(&self) -> Self::Arrangement;

    /// Returns to an earlier arrangement.
    fn rearrange(&mut self, _arrangement: &Self::Arrangement) {}
}

/// The page's state that a picture needs in order to draw and to respond.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The current step.
    pub step: usize,
    /// The step as a fraction, which differs from `step` while pieces are animated towards it.
    pub moment: f64,
    /// The mapping from the world to pixels.
    pub projection: Projection,
    /// Whether the picture may reveal later steps.
    pub spoilers: bool,
    /// The target that the user is pointing at.
    pub hover: Option<Target>,
    /// A second run to draw over this one.
    pub ghost: Option<Ghost<'a>>,
}

/// The position at a fractional `moment`, interpolated between the positions that `place` gives for
/// the two nearest steps.
pub fn interpolate(moment: f64, place: impl Fn(usize) -> Point) -> Point {
    place(moment.floor() as usize).towards(place(moment.ceil() as usize), moment.fract())
}

/// What the user has chosen in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    /// The name of the user's side.
    pub side: &'static str,
    /// The user's choices, in a format that the puzzle defines.
    pub picks: String,
}

/// The texts of a small second picture, which [`Picture::draw_inset`] draws.
pub struct Inset {
    /// The inset's heading.
    pub title: &'static str,
    /// A description for screen readers.
    pub description: &'static str,
}

/// What a pointer, or the keyboard's cursor, has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A tap on a target, or on the background if the target is `None`.
    Tap(Option<Target>),
    /// One movement of a drag.
    Drag(Drag),
    /// A request to remove the target under the keyboard cursor.
    Remove(Target),
    /// A tap on the inset.
    TapInset {
        /// The inset's size in pixels.
        size: Point,
        /// The pixel that was tapped.
        at: Point,
    },
}

impl Gesture {
    /// Whether the gesture can change the input, or begin such a change.
    pub fn may_edit(self) -> bool {
        !matches!(self, Self::Tap(None) | Self::Drag(Drag { action: DragAction::Place, .. }))
    }
}

/// One movement of a drag, in world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// The target on which the drag began.
    pub grabbed: Target,
    /// What dragging that target does.
    pub action: DragAction,
    /// Whether this is the drag's first movement.
    pub is_first: bool,
    /// Whether the drag began with a press: true for a pointer, false for the keyboard cursor.
    pub is_pressed: bool,
    /// Where the drag began.
    pub origin: Point,
    /// Where this movement began.
    pub from: Point,
    /// Where this movement ended.
    pub to: Point,
}

impl Drag {
    /// The whole rows and columns that the pointer has moved since the drag began.
    pub fn cells(self) -> [i64; 2] {
        let way = self.to - self.origin;
        [way.y.round() as i64, way.x.round() as i64]
    }
}

/// A command from a key or a button. An active tool can [claim](Picture::claims) it before the page
/// handles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKey {
    /// An arrow key.
    Arrow(Direction),
    /// A request to delete.
    Delete,
    /// A request to cancel.
    Escape,
}
