//! Navigation that the user has asked for, and that must wait until its data is ready.

use super::PlayerAction;
use super::bookmark::Bookmark;
use crate::link::Link;

/// A place in a run.
pub enum Destination {
    Step(usize),
    /// The counterpart of a step of the first method, which reports count in.
    Reported(usize),
    /// The first step at which the run differs from the right one.
    Divergence,
    /// The step after this one, animated.
    After(usize),
    Bookmark(Bookmark),
    Link(Box<Link>),
}

/// A navigation that is waiting. There is at most one: a later request replaces an earlier one.
pub enum PendingNavigation {
    /// The link's input is being read from storage.
    Text(Box<Link>),
    /// The runs are being simulated.
    Runs {
        destination: Destination,
        /// Player actions received while waiting. They are applied to the new runs.
        plays: Vec<PlayerAction>,
    },
}

impl From<Destination> for PendingNavigation {
    fn from(destination: Destination) -> Self {
        Self::Runs { destination, plays: Vec::new() }
    }
}

impl PendingNavigation {
    pub fn waits_for_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }
}
