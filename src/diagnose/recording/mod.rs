//! A recording of one run of a user's program: each line as it ran, the calls, what changed in the
//! variables, and what was printed. It is the same for every language.
//!
//! ```text
//! a language's recorder ─Event→ Builder → Recording ─position_after(Movement)→ position
//!                                                   └view(position)→ RecordingView
//! ```
//!
//! A recording is a list of *visits*, each to one line, and a *position* is an index into that
//! list. The state at a position is the state after that visit. A line that calls a function is
//! visited before the call, and again after it if it then changes something.

mod builder;
mod difference;
mod event;
mod history;
mod inspection;
mod movement;
#[cfg(test)]
mod tests;
mod value;
mod view;

use std::collections::BTreeSet;
use std::rc::Rc;

pub use self::builder::{Builder, MAX_LINES};
pub use self::difference::changes_between;
pub use self::event::Event;
use self::history::History;
pub use self::inspection::State;
pub use self::movement::{Direction, Movement};
pub use self::value::{Container, ContainerKind, Value};
pub use self::view::{RecordingView, RoleChoice, VariableView};

/// One run of a program. It has at least one visit.
#[derive(Default)]
pub struct Recording {
    visits: Vec<Visit>,
    calls: Vec<Call>,
    variables: Vec<Variable>,
    /// The indices of the global variables, in the order of their first values.
    globals: Vec<usize>,
    /// For each change, in order, its position and the index of its variable.
    changes: Vec<(usize, usize)>,
    printed: String,
    /// The lines that have code, and that the run never reached. Empty if it was cut short.
    unvisited_lines: BTreeSet<u32>,
    /// Whether it goes on to the end of the run.
    is_whole: bool,
    /// A sentence on why the last visit is the last.
    ending: String,
}

struct Visit {
    line: u32,
    /// The index of the call that the line ran in.
    call: usize,
    /// Whether the line goes on here, after a call has returned to it.
    is_resumed: bool,
    /// The bytes that the program has printed by the end of the visit.
    printed_bytes: usize,
}

struct Call {
    /// Empty for the top level of a script.
    function: Rc<str>,
    /// The index of the call that made this one.
    caller: Option<usize>,
    /// The caller's line, if the user wrote it.
    called_from: Option<u32>,
    /// How many calls are below this one.
    depth: usize,
    /// The indices of its variables, in the order of their first values.
    locals: Vec<usize>,
}

struct Variable {
    name: Rc<str>,
    history: History,
}

impl Recording {
    pub fn last_position(&self) -> usize {
        self.visits.len() - 1
    }

    /// How many calls are below the one that runs at a position.
    pub fn depth_at(&self, position: usize) -> usize {
        self.calls[self.visits[position].call].depth
    }
}
