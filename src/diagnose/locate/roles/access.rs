//! A way to reach one value from a variable, such as `line[-1].row` or `len(line)`.

use std::fmt;
use std::rc::Rc;

use crate::diagnose::recording::{ContainerKind, Value};

/// How many selectors an access may have.
const MAX_DEPTH: usize = 4;
/// A list this short may hold one thing in each place, such as the rows of four pieces.
const MAX_INDEXED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Access {
    pub variable: Rc<str>,
    selectors: Vec<Selector>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Selector {
    Index(usize),
    Last,
    Field(Rc<str>),
    Size,
}

impl Access {
    pub fn of(variable: &Rc<str>) -> Self {
        Self { variable: variable.clone(), selectors: Vec::new() }
    }

    /// Every access to a variable with this value, the shortest first.
    pub fn all(variable: &Rc<str>, value: &Value) -> Vec<Self> {
        let mut found = vec![(Self::of(variable), value.clone())];
        let mut next = 0;
        while let Some((access, value)) = found.get(next).cloned() {
            next += 1;
            for selector in selectors_of(&value).into_iter().filter(|_| access.depth() < MAX_DEPTH)
            {
                let Some(inner) = selector.select(&value) else { continue };
                let selectors = [&access.selectors[..], &[selector]].concat();
                found.push((Self { selectors, ..access.clone() }, inner));
            }
        }
        found.into_iter().map(|(access, _)| access).collect()
    }

    pub fn depth(&self) -> usize {
        self.selectors.len()
    }

    /// Whether it goes only through fields.
    pub fn is_named(&self) -> bool {
        self.selectors.iter().all(|selector| matches!(selector, Selector::Field(_)))
    }

    /// Whether it leads to an item at one end of a list, or to the list's size.
    pub fn is_end_or_size(&self) -> bool {
        matches!(self.selectors.last(), Some(Selector::Last | Selector::Size))
    }

    /// The access to the container that holds the value.
    pub fn outer(&self) -> Option<Self> {
        let (_, selectors) = self.selectors.split_last()?;
        Some(Self { selectors: selectors.to_vec(), ..self.clone() })
    }

    /// The last field's name, or else the variable's.
    pub fn last_name(&self) -> &Rc<str> {
        let mut fields = self
            .selectors
            .iter()
            .filter_map(|it| if let Selector::Field(name) = it { Some(name) } else { None });
        fields.next_back().unwrap_or(&self.variable)
    }

    /// Whether some of its last selectors lead from `value` to `wanted`. A method has `self.row` for
    /// its caller's `piece.row`.
    pub fn has_suffix_reaching(&self, value: &Value, wanted: &Value) -> bool {
        (0..self.depth()).any(|start| {
            let mut selectors = self.selectors[start..].iter();
            selectors.try_fold(value.clone(), |it, selector| selector.select(&it)).as_ref()
                == Some(wanted)
        })
    }

    /// What it reaches, given the variable's value.
    pub fn within(&self, value: &Value) -> Option<Value> {
        self.selectors.iter().try_fold(value.clone(), |value, selector| selector.select(&value))
    }
}

fn selectors_of(value: &Value) -> Vec<Selector> {
    let Some(container) = value.container() else { return Vec::new() };
    let indexed = if container.length <= MAX_INDEXED { container.length } else { 1 };
    let indices = (0..indexed).map(Selector::Index);
    match container.kind {
        ContainerKind::Object => {
            container.fields().map(|(name, _)| Selector::Field(name.clone())).collect()
        }
        ContainerKind::Tuple => indices.collect(),
        ContainerKind::List => indices.chain([Selector::Last, Selector::Size]).collect(),
        ContainerKind::Set | ContainerKind::Map => vec![Selector::Size],
    }
}

impl Selector {
    fn select(&self, value: &Value) -> Option<Value> {
        let container = value.container()?;
        match self {
            Self::Index(index) => container.values().nth(*index).cloned(),
            Self::Last => container.values().next_back().filter(|_| container.is_whole()).cloned(),
            Self::Field(name) => {
                container.fields().find(|(it, _)| *it == name).map(|(_, it)| it.clone())
            }
            Self::Size => Some(Value::Integer(container.length as i64)),
        }
    }
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text =
            self.selectors.iter().fold(
                self.variable.to_string(),
                |text, selector| match selector {
                    Selector::Index(index) => format!("{text}[{index}]"),
                    Selector::Last => format!("{text}[last]"),
                    Selector::Field(name) => format!("{text}.{name}"),
                    Selector::Size => format!("size of {text}"),
                },
            );
        // A C++ method names its own fields without `this`.
        f.write_str(&text.replace("this.", ""))
    }
}
