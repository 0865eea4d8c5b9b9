//! A run as what can be seen of it from outside, whoever made it.

use std::fmt;
use std::rc::Rc;

use crate::framework::{Remark, Story};
use crate::grid::Cell;
use crate::words::grouped;

/// The numbers are signed, since a program's may be anything.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// A row and a column.
    Cell([i64; 2]),
    Number(i64),
    Flag(bool),
    Nodes(Rc<[i64]>),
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
pub trait Observed {
    fn last_step(&self) -> usize;

    /// The first step from that one on at which it may show something.
    fn next_step(&self, from: usize) -> Option<usize> {
        (from <= self.last_step()).then_some(from)
    }

    /// The names that it has values for, the most telling first.
    fn names(&self) -> &[&'static str];

    /// A value at a step up to the last, unless the run does not show it there.
    fn observe(&self, name: &str, step: usize) -> Option<Value>;

    /// The same at any step.
    fn observe_if_reached(&self, name: &str, step: usize) -> Option<Value> {
        (step <= self.last_step()).then(|| self.observe(name, step))?
    }
}

/// A simulation, as the measure of other runs.
pub trait Reference: Observed + Story {
    /// Why a different answer, given as lower-case tokens, cannot be right.
    fn objection(&self, answer: &[String]) -> Remark;

    /// What those names are at a step, in words.
    fn account(&self, names: &[&'static str], step: usize) -> String;

    /// Rules on a program's trace. `overruns` says that the trace goes on past [`Self::horizon`],
    /// to a wrong answer.
    fn referee(&self, overruns: bool) -> Box<Referee<'_>>;

    /// What is amiss with the end of a trace that has no wrong value. `is_right` tells of the
    /// program's answer, if it gave one.
    fn check_end(&self, trace: &dyn Observed, is_right: Option<bool>) -> Option<EndMismatch>;

    /// The last step of a trace that the answer depends on.
    fn horizon(&self) -> usize {
        self.last_step()
    }

    /// The step of this run that shows a step of a trace.
    fn step_for(&self, traced: usize) -> usize {
        traced.min(self.last_step())
    }
}

/// Why a trace does not agree with the right run, though each of its values is right.
pub struct EndMismatch {
    /// The step to look at, as a trace counts them.
    pub step: usize,
    pub title: String,
    /// It may be empty.
    pub text: String,
}

/// It hears a name, a step and a value, in the order of the steps.
pub type Referee<'a> = dyn FnMut(&str, usize, &Value) -> Ruling + 'a;

pub enum Ruling {
    Right,
    /// Right programs differ here.
    Open,
    /// What it is and what it should be, in words to the program's author.
    Wrong(String),
}

/// How a program can tell of its run.
#[derive(Debug)]
pub struct Tracing {
    /// The most telling first.
    pub lines: &'static [TraceLine],
    /// The words before a step's number, such as "in second".
    pub at_step: &'static str,
    /// What the puzzle numbers, such as "rows and columns", and whether from 0 or from 1.
    pub numbered: (&'static str, i64),
}

impl Tracing {
    /// "in second 4".
    pub(crate) fn at(&self, step: usize) -> String {
        format!("{} {}", self.at_step, grouped(step))
    }

    /// For a trace that ends at step `last`, and a right run that ends at step `end`. A right
    /// program may work out more than it needs, so going on counts only with a wrong answer.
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
        let title =
            format!("Your trace ends {}, and the right run {}.", self.at(last), self.at(end));
        Some(EndMismatch { step: end.min(last + 1), title, text: text.to_owned() })
    }
}

#[derive(Debug)]
pub struct TraceLine {
    pub name: &'static str,
    pub kind: ValueKind,
    /// The line as it is offered to the user, such as `@angel T R C`.
    pub usage: &'static str,
    /// What it tells, in the letters of `usage`.
    pub meaning: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Cell,
    Number,
    Flag,
    Nodes,
}
