//! The values of a program's variables, and their text.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::words::{grouped, joined};

/// A value in any language. A clone shares its containers until one of them changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Integer(i64),
    Bool(bool),
    Float(f64),
    /// A string or a character.
    Text(Rc<str>),
    Container(Rc<Container>),
    /// Anything else, as the text to show for it, such as `None` or `nullptr`.
    Other {
        shown: Rc<str>,
    },
}

/// A value that holds other values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Container {
    pub kind: ContainerKind,
    /// How many entries it has. A large container has only its first ones in `items`.
    pub length: usize,
    /// Its entries. Each entry of a map or an object is two items: its key or name, then its value.
    pub items: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ContainerKind {
    /// An array, a list, a queue or a stack.
    List,
    Tuple,
    Set,
    Map,
    /// An instance of the user's own struct or class.
    Object,
}

impl ContainerKind {
    fn items_per_entry(self) -> usize {
        if matches!(self, Self::Map | Self::Object) { 2 } else { 1 }
    }

    fn brackets(self) -> [char; 2] {
        match self {
            Self::List => ['[', ']'],
            Self::Tuple => ['(', ')'],
            Self::Set | Self::Map | Self::Object => ['{', '}'],
        }
    }
}

impl Value {
    pub fn container(&self) -> Option<&Container> {
        if let Self::Container(container) = self { Some(container) } else { None }
    }

    pub(super) fn container_mut(&mut self) -> Option<&mut Container> {
        if let Self::Container(container) = self { Some(Rc::make_mut(container)) } else { None }
    }

    /// The value as an integer, if it is a whole number or a Boolean.
    pub fn integer(&self) -> Option<i64> {
        match *self {
            Self::Integer(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            Self::Float(number) => (number.fract() == 0.0).then_some(number as i64),
            _ => None,
        }
    }

    /// The values in it that are no containers, without keys and the names of fields.
    pub fn plain_values(&self) -> Vec<Self> {
        match self.container() {
            Some(container) => container.values().flat_map(Self::plain_values).collect(),
            None => vec![self.clone()],
        }
    }

    /// How many values this one consists of, at all levels.
    pub fn size(&self) -> usize {
        1 + self.container().map_or(0, |container| container.items.iter().map(Self::size).sum())
    }

    /// The value on one line. A container leaves out the entries that start past `width` bytes.
    pub fn on_one_line(&self, width: usize) -> String {
        match self {
            Self::Integer(number) => number.to_string(),
            Self::Bool(truth) => truth.to_string(),
            Self::Float(number) => format!("{number:?}"),
            Self::Text(text) => format!("{text:?}"),
            Self::Container(container) => container.on_one_line(width),
            Self::Other { shown } => shown.to_string(),
        }
    }

    /// The value as a panel shows it. A table has a line for each row, with aligned columns.
    pub fn in_full(&self) -> String {
        const WIDTH: usize = 240;
        self.container().and_then(Container::as_table).unwrap_or_else(|| self.on_one_line(WIDTH))
    }
}

impl Container {
    /// The recorded entries, without their keys or names.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &Value> {
        self.items.chunks(self.kind.items_per_entry()).filter_map(<[Value]>::last)
    }

    /// The recorded keys of a map, or else the entries.
    pub fn members(&self) -> impl Iterator<Item = &Value> {
        self.items.iter().step_by(self.kind.items_per_entry())
    }

    /// The fields of an object, with their names. Other containers have none.
    pub fn fields(&self) -> impl Iterator<Item = (&Rc<str>, &Value)> {
        self.items.chunks(2).filter_map(|entry| match entry {
            [Value::Text(name), value] if self.kind == ContainerKind::Object => Some((name, value)),
            _ => None,
        })
    }

    /// Whether all of its entries are recorded.
    pub fn is_whole(&self) -> bool {
        self.items.len() == self.length * self.kind.items_per_entry()
    }

    fn on_one_line(&self, width: usize) -> String {
        let mut entries = Vec::new();
        let mut used = 0;
        for entry in self.items.chunks(self.kind.items_per_entry()) {
            if used >= width {
                break;
            }
            let value = entry[entry.len() - 1].on_one_line(width - used);
            let entry = match entry {
                [key, _] => format!("{}: {value}", self.key_text(key)),
                _ => value,
            };
            used += entry.len() + ", ".len();
            entries.push(entry);
        }
        entries.extend(self.rest_after(entries.len()));
        let [open, close] = self.kind.brackets();
        format!("{open}{}{close}", joined(entries, ", "))
    }

    /// Whether this is an object too large for one row, so that each field gets its own.
    pub(super) fn is_shown_by_field(&self) -> bool {
        const MAX_VALUES_IN_ROW: usize = 24;
        let size: usize = self.items.iter().map(Value::size).sum();
        self.kind == ContainerKind::Object && size > MAX_VALUES_IN_ROW
    }

    fn key_text(&self, key: &Value) -> String {
        const WIDTH: usize = 40;
        match (self.kind, key) {
            (ContainerKind::Object, Value::Text(name)) => name.to_string(),
            _ => key.on_one_line(WIDTH),
        }
    }

    /// Says how many entries follow the first `shown`, if any do.
    fn rest_after(&self, shown: usize) -> Option<String> {
        (self.length > shown).then(|| format!("… {} more", grouped(self.length - shown)))
    }

    /// `None` unless this is a list of rows that are equally long lists of plain values.
    fn as_table(&self) -> Option<String> {
        const MAX_SIDE: usize = 16;
        let list = |container: &&Self| container.kind == ContainerKind::List;
        let rows = Some(self).filter(list)?.items.iter().take(MAX_SIDE);
        let rows: Vec<_> = rows.map(|row| row.container().filter(list)).collect::<Option<_>>()?;
        let columns = rows.first()?.length;
        let is_plain = |row: &Self| row.items.iter().all(|item| item.container().is_none());
        if columns == 0 || !rows.iter().all(|row| row.length == columns && is_plain(row)) {
            return None;
        }
        let cell = |item: &Value| match item {
            Value::Bool(truth) => if *truth { "T" } else { "F" }.to_owned(),
            Value::Text(text) if text.chars().all(|it| it.is_ascii_graphic()) => text.to_string(),
            _ => item.on_one_line(0),
        };
        let cells = |row: &Self| Vec::from_iter(row.items.iter().take(MAX_SIDE).map(cell));
        let table = Vec::from_iter(rows.into_iter().map(cells));
        let width = table.iter().flatten().map(|cell| cell.chars().count()).max()?;
        let line = |row: &Vec<String>| {
            let cells = row.iter().map(|cell| format!("{cell:>width$}"));
            joined(cells.chain((columns > row.len()).then(|| "…".to_owned())), " ")
        };
        Some(joined(table.iter().map(line).chain(self.rest_after(table.len())), "\n"))
    }

    /// How a program names the item at `index`, such as `[3]` or `.row`. `None` for an item that it
    /// cannot name: a key, or a member of a set.
    pub(super) fn selector(&self, index: usize) -> Option<String> {
        let key =
            || self.items.get(index ^ 1).filter(|_| index % 2 == 1).map(|it| self.key_text(it));
        match self.kind {
            ContainerKind::List | ContainerKind::Tuple => Some(format!("[{index}]")),
            ContainerKind::Set => None,
            ContainerKind::Map => Some(format!("[{}]", key()?)),
            ContainerKind::Object => Some(format!(".{}", key()?)),
        }
    }
}
