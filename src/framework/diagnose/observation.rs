//! A run as named values at each step, so that simulations and the traces of the user's program can
//! be compared.

use std::fmt;
use std::rc::Rc;

use crate::framework::{Remark, Story};
use crate::grid::Cell;
use crate::words::grouped;

/// A value in a run. Numbers are signed, since the user's program may print anything.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// A row and a column.
    Cell([i64; 2]),
    /// An integer.
    Number(i64),
    /// A Boolean.
    Flag(bool),
    /// The nodes of a path, in order.
    Nodes(Rc<[i64]>),
    /// A fixed word that a simulation reports.
    Word(&'static str),
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell([cell.row.into(), cell.column.into()])
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell([row, column]) => write!(f, "({row}, {column})"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Flag(flag) => f.write_str(if *flag { "true" } else { "false" }),
            Self::Nodes(_) => f.write_str("a path"),
            Self::Word(word) => f.write_str(word),
        }
    }
}

/// A run as named values at each step.
///
/// Simulations implement it, and so does the parsed trace of the user's program. Comparing runs and
/// drawing one over another use only this trait, and so work for both. Steps may be asked for in
/// any order.
pub trait Observed {
    /// The number of the run's last step.
    fn last_step(&self) -> usize;

    /// The first step at or after `from` that may have a value. A run with gaps overrides this to
    /// skip them.
    fn next_step(&self, from: usize) -> Option<usize> {
        (from <= self.last_step()).then_some(from)
    }

    /// The names of the run's values, the most informative first.
    fn names(&self) -> &[&'static str];

    /// The named value at a step, or `None` if the run has none there. `step` must not be past the
    /// last step.
    fn observe(&self, name: &str, step: usize) -> Option<Value>;

    /// Like [`Self::observe`], but gives `None` past the last step.
    fn observe_if_reached(&self, name: &str, step: usize) -> Option<Value> {
        (step <= self.last_step()).then(|| self.observe(name, step))?
    }
}

/// A simulation that other runs and answers are judged against.
///
/// The simulation of every puzzle with [`Diagnostics`](crate::framework::Diagnostics) implements
/// it. Traces are judged by a [`Referee`], and not by equality, because correct programs can take
/// different steps. The referee must not reject a step that a correct program could take.
pub trait Reference: Observed + Story {
    /// Explains why a different answer, given as lower-case tokens, cannot be correct.
    fn objection(&self, answer: &[String]) -> Remark;

    /// Describes the named values at a step, in sentences.
    fn account(&self, names: &[&'static str], step: usize) -> String;

    /// Creates a referee for one trace of the user's program. `overruns` says that the trace
    /// continues past [`Self::horizon`] and that the program's answer is wrong.
    fn referee(&self, overruns: bool) -> Box<Referee<'_>>;

    /// Checks the end of a trace that has no wrong value. `is_right` says whether the program's
    /// answer is correct, and is `None` if it gave no answer.
    fn check_end(&self, trace: &dyn Observed, is_right: Option<bool>) -> Option<EndMismatch>;

    /// The last step of a trace that the answer depends on.
    fn horizon(&self) -> usize {
        self.last_step()
    }

    /// The step of this run that corresponds to step `traced` of a trace.
    fn step_for(&self, traced: usize) -> usize {
        traced.min(self.last_step())
    }
}

/// Why a trace disagrees with the correct run, although each of its values is correct.
pub struct EndMismatch {
    /// The step to look at, in the trace's numbering.
    pub step: usize,
    /// The mismatch, in one sentence.
    pub title: String,
    /// Further explanation, which may be empty.
    pub text: String,
}

/// A function that judges a run's values. It is called with a name, a step and a value, in the
/// order of the steps, so it may keep state.
pub type Referee<'a> = dyn FnMut(&str, usize, &Value) -> Ruling + 'a;

/// A [`Referee`]'s verdict on one value.
pub enum Ruling {
    /// The value is correct.
    Right,
    /// The value cannot be judged, for example because correct programs differ here.
    Undecided,
    /// The value is wrong. The text tells the user what it is and what it should be.
    Wrong(String),
}

/// The format in which the user's program can report its steps.
#[derive(Debug)]
pub struct Tracing {
    /// The kinds of trace line, the most informative first.
    pub lines: &'static [TraceLine],
    /// The words before a step's number, such as "in second".
    pub at_step: &'static str,
    /// What the puzzle numbers, such as "rows and columns", and the first number: 0 or 1.
    pub numbered: (&'static str, i64),
}

impl Tracing {
    /// A phrase that names a step, such as "in second 4".
    pub(crate) fn at(&self, step: usize) -> String {
        format!("{} {}", self.at_step, grouped(step))
    }

    /// Compares a trace that ends at step `last` with a correct run that ends at step `end`. A
    /// correct program may compute more than it needs, so a longer trace is accepted if the answer
    /// is correct.
    pub(crate) fn compare_ends(
        &self,
        last: usize,
        end: usize,
        is_right: Option<bool>,
    ) -> Option<EndMismatch> {
        let text = match is_right {
            _ if last == end => return None,
            Some(true) if last > end => return None,
            Some(true) => {
                "Either the later steps are not traced, or the program stops too soon and its answer is right by chance."
            }
            _ => "",
        };
        let title = format!(
            "Your run is last seen {}, and the right run ends {}.",
            self.at(last),
            self.at(end)
        );
        Some(EndMismatch { step: end.min(last + 1), title, text: text.to_owned() })
    }
}

/// One kind of line that the user's program can print in a trace.
#[derive(Debug)]
pub struct TraceLine {
    /// The value's name, which follows the `@`.
    pub name: &'static str,
    /// The type of the value.
    pub kind: ValueKind,
    /// The line as it is offered to the user, such as `@angel T R C`.
    pub usage: &'static str,
    /// What the line means, in terms of the letters in `usage`.
    pub meaning: &'static str,
}

/// The type of the [`Value`] in a trace line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// A row and a column.
    Cell,
    /// An integer.
    Number,
    /// A Boolean.
    Flag,
    /// The nodes of a path.
    Nodes,
}
