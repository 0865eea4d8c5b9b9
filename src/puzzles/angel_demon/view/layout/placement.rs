//! The nodes' positions while the graph is edited. An edit moves no node, so that a second click
//! hits the same target. Nodes move only by a drag, or by the animation that Tidy starts.

use std::rc::Rc;

use super::Layout;
use crate::puzzles::angel_demon::model::edit::Renumbering;
use crate::scene::{Point, point};

const GLIDE_SECONDS: f64 = 0.6;
/// The least area per node, in square world units. New nodes are fitted between the others until
/// there is less, and then the graph is laid out afresh.
const MIN_ROOM: f64 = 0.8;
/// A new node takes the emptiest spot of a grid with this many rows and columns.
const SPOTS: usize = 12;

/// The layout that is shown, and any animation towards another.
pub struct Placement {
    shown: Rc<Layout>,
    glide: Option<Glide>,
}

struct Glide {
    from: Rc<Layout>,
    to: Rc<Layout>,
    seconds: f64,
}

impl Placement {
    pub fn new(layout: Rc<Layout>) -> Self {
        Self { shown: layout, glide: None }
    }

    pub fn layout(&self) -> &Layout {
        &self.shown
    }

    /// The layout at the end of any glide.
    pub fn goal(&self) -> &Rc<Layout> {
        self.glide.as_ref().map_or(&self.shown, |glide| &glide.to)
    }

    pub fn put(&mut self, node: usize, place: Point) {
        self.glide = None;
        let layout = Rc::make_mut(&mut self.shown);
        layout.places[node] = layout.bounds().nearest(place);
    }

    /// Follows a change in the number of nodes.
    pub fn resize(&mut self, renumbering: Renumbering, automatic: impl FnOnce() -> Rc<Layout>) {
        let nodes = renumbering.after;
        let mut layout = Layout::clone(self.goal());
        let known = layout.places.len();
        if nodes == known {
            return;
        }
        if nodes > known && layout.size.x * layout.size.y < MIN_ROOM * nodes as f64 {
            *self = Self::new(automatic());
            return;
        }
        while layout.places.len() > nodes {
            let before_end = layout.places.len() - 2;
            remove(&mut layout, renumbering.removed.unwrap_or(before_end));
        }
        while layout.places.len() < nodes {
            add(&mut layout);
        }
        *self = Self::new(Rc::new(layout));
    }

    pub fn glide_to(&mut self, to: Rc<Layout>) {
        self.glide = Some(Glide { from: self.shown.clone(), to, seconds: 0.0 });
    }

    pub fn is_animating(&self) -> bool {
        self.glide.is_some()
    }

    pub fn animate(&mut self, seconds: f64) {
        let Some(Glide { from, to, seconds: earlier }) = self.glide.take() else { return };
        let seconds = earlier + seconds;
        if seconds >= GLIDE_SECONDS {
            self.shown = to;
            return;
        }
        let share = seconds / GLIDE_SECONDS;
        let eased = share * share * (3.0 - 2.0 * share);
        let places = from.places.iter().zip(&to.places).map(|(from, &to)| from.towards(to, eased));
        let size = from.size.towards(to.size, eased);
        self.shown = Rc::new(Layout { places: places.collect(), size, ..Layout::clone(&to) });
        self.glide = Some(Glide { from, to, seconds });
    }
}

fn remove(layout: &mut Layout, node: usize) {
    layout.places.remove(node);
    layout.order.retain(|&other| other != node);
    layout.order.iter_mut().filter(|other| **other > node).for_each(|other| *other -= 1);
}

/// Adds a node. It takes the far end's number, and the far end keeps its place.
fn add(layout: &mut Layout) {
    let share = |index: usize| (index as f64 + 0.5) / SPOTS as f64;
    let spots = (0..SPOTS * SPOTS).map(|index| {
        point(share(index % SPOTS) * layout.size.x, (share(index / SPOTS) - 0.5) * layout.size.y)
    });
    let room = |spot: Point| {
        layout.places.iter().map(|&place| (place - spot).length()).fold(f64::MAX, f64::min)
    };
    let roomiest =
        spots.map(|spot| (room(spot), spot)).max_by(|one, other| one.0.total_cmp(&other.0));

    let node = layout.places.len() - 1;
    layout.places.insert(node, roomiest.unwrap_or_default().1);
    let rank = layout.order.iter().position(|&other| other == node).unwrap_or_default();
    layout.order.insert(rank + 1, node + 1);
}
