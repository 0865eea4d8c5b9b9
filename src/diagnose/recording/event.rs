//! What a language's recorder reports while a program runs.

use serde::{Deserialize, Serialize};

use super::value::Value;

/// One thing that happened. A change or a print belongs to the line that is running.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// These lines have code. Lines count from 1.
    Code(Vec<u32>),
    /// A line starts to run.
    Line(u32),
    /// A function starts, at the line of its heading. Its arguments follow as changes.
    Call { function: String, line: u32 },
    /// The innermost function ends, in any way.
    Return,
    /// The running line throws an exception or crashes. If no line starts after this, the
    /// recording ends here.
    Throw,
    /// A global variable, or one of the innermost function, changes.
    Change { name: String, is_global: bool, change: Change },
    /// The program writes to standard output.
    Print(String),
}

/// A change of one variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// The variable gets a new value.
    Set(Value),
    /// Some items of a container inside the value are replaced.
    Splice(Box<Splice>),
    /// The variable is deleted, or goes out of scope.
    Unset,
}

/// Replaces the items `start..end` of a container.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    /// The way from the variable's value to the container, as an index into `items` at each level.
    pub path: Vec<usize>,
    pub start: usize,
    pub end: usize,
    pub items: Vec<Value>,
    /// The container's new [`length`](super::value::Container::length).
    pub length: usize,
}

impl Change {
    /// The value after the change. A splice that does not fit the value changes nothing.
    pub(super) fn apply(&self, value: &mut Option<Value>) {
        match self {
            Self::Set(new) => *value = Some(new.clone()),
            Self::Splice(splice) => _ = value.as_mut().and_then(|value| splice.apply(value)),
            Self::Unset => *value = None,
        }
    }

    /// Whether the change may alter the item at `index` of the variable's container.
    pub(super) fn affects_item(&self, index: usize) -> bool {
        let Self::Splice(splice) = self else { return true };
        let replaced = splice.start..splice.start + splice.items.len();
        splice.path.first().map_or(replaced.contains(&index), |&first| first == index)
    }

    /// The values that the change puts into the variable.
    pub(super) fn new_values(&self) -> &[Value] {
        match self {
            Self::Set(value) => std::slice::from_ref(value),
            Self::Splice(splice) => &splice.items,
            Self::Unset => &[],
        }
    }

    /// How many values the change holds, at all levels.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Set(value) => value.size(),
            Self::Splice(splice) => 1 + splice.items.iter().map(Value::size).sum::<usize>(),
            Self::Unset => 1,
        }
    }
}

impl Splice {
    fn apply(&self, value: &mut Value) -> Option<()> {
        let mut container = value.container_mut()?;
        for &index in &self.path {
            container = container.items.get_mut(index)?.container_mut()?;
        }
        container.items.get(self.start..self.end)?;
        container.items.splice(self.start..self.end, self.items.iter().cloned());
        container.length = self.length;
        Some(())
    }
}
