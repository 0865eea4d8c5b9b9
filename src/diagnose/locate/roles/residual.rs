//! The ways in which a program may hold a residual graph, and the paths that its changes show.

use super::access::Access;
use crate::diagnose::recording::{Container, ContainerKind, Recording, Value};

/// A way to read a variable as a number for each arc.
#[derive(Clone)]
pub struct Residual {
    layout: Layout,
    /// The number of the program's first node.
    first_node: usize,
}

/// A *field* is an index into an arc's list, tuple or object.
#[derive(Clone)]
enum Layout {
    /// By its two nodes: a table, a map, or for each node a set or a mask of bits.
    Table,
    /// For each node a list of arcs.
    Lists { head_field: usize, field: usize },
    /// One list of arcs, in which each has its reverse as its neighbour.
    Arcs { head_field: usize, field: usize },
    /// The same, with the arcs' heads in another array.
    Arrays { heads: Access },
}

/// A unit that the program sends from the source to the sink.
pub struct Augmentation {
    pub nodes: Vec<usize>,
    /// The positions of the changes that send it.
    pub writes: Vec<usize>,
    /// An arc against the path that is left without room.
    pub full_reverse: Option<[usize; 2]>,
}

/// What a recording shows if it is read by one [`Residual`].
#[derive(Default)]
pub struct Augmentations {
    pub paths: Vec<Augmentation>,
    /// How many changes send a unit, and are on no path.
    pub strays: usize,
    /// Whether the variable had a value, and all of that was recorded.
    pub is_whole: bool,
}

/// A change that sends a unit along an arc.
#[derive(Clone, Copy)]
struct Move {
    arc: [usize; 2],
    /// Whether the number that changed is that of the reverse arc.
    is_by_reverse: bool,
    position: usize,
}

impl Residual {
    /// The ways to read a container. `others` are the accesses that the same line allows.
    pub fn all(access: &Access, value: &Value, others: &[(Access, Value)]) -> Vec<Self> {
        let Some(container) = value.container().filter(|it| it.kind != ContainerKind::Object)
        else {
            return Vec::new();
        };
        let first = container.values().max_by_key(|it| it.size());
        let second = first.and_then(Value::container).and_then(|it| it.values().next());
        let fields = |arc: Option<&Value>| {
            const MAX_FIELDS: usize = 6;
            let count = arc.and_then(Value::container).map_or(0, |it| it.length);
            let fields = 0..if count <= MAX_FIELDS { count } else { 0 };
            fields.clone().flat_map(move |head| {
                fields.clone().filter(move |&it| it != head).map(move |it| (head, it))
            })
        };
        let mut layouts = vec![Layout::Table];
        layouts
            .extend(fields(second).map(|(head_field, field)| Layout::Lists { head_field, field }));
        layouts.extend(fields(first).map(|(head_field, field)| Layout::Arcs { head_field, field }));
        let is_array = |value: &Value| {
            value.container().is_some_and(|it| {
                it.length == container.length && it.items.iter().any(|it| it.integer().is_some())
            })
        };
        let arrays =
            others.iter().filter(|(other, it)| other != access && is_array(it) && is_array(value));
        layouts.extend(arrays.map(|(heads, _)| Layout::Arrays { heads: heads.clone() }));
        let with =
            |layout: Layout| [0, 1].map(|first_node| Self { layout: layout.clone(), first_node });
        layouts.into_iter().flat_map(with).collect()
    }

    /// The node that each arc of a flat list leads to, once the graph is built.
    fn heads(
        &self,
        (position, value): &(usize, Value),
        recording: &Recording,
    ) -> Option<Vec<Option<i64>>> {
        Some(match &self.layout {
            Layout::Arcs { head_field, .. } => {
                value.container()?.values().map(|arc| field(arc, *head_field)).collect()
            }
            Layout::Arrays { heads } => {
                let heads = heads.within(&recording.value_of(&heads.variable, *position)?)?;
                heads.container()?.values().map(Value::integer).collect()
            }
            Layout::Table | Layout::Lists { .. } => Vec::new(),
        })
    }

    /// The number of each arc, by row. `None` unless all were recorded.
    fn numbers(&self, value: &Value, nodes: usize, heads: &[Option<i64>]) -> Option<Vec<i64>> {
        let container = value.container()?;
        let mut numbers = vec![0_i64; nodes * nodes];
        let mut add = |from: Option<i64>, to: Option<i64>, number: Option<i64>| {
            let node = |it: Option<i64>| {
                usize::try_from(it?).ok()?.checked_sub(self.first_node).filter(|&it| it < nodes)
            };
            if let (Some(from), Some(to)) = (node(from), node(to)) {
                numbers[from * nodes + to] =
                    numbers[from * nodes + to].wrapping_add(number.unwrap_or(0));
            }
        };
        let needed = nodes + self.first_node;
        match &self.layout {
            Layout::Table => {
                for (key, row) in entries(container, needed)? {
                    match (key.container(), row.container()) {
                        (Some(_), _) => add(field(&key, 0), field(&key, 1), row.integer()),
                        (None, Some(row)) => {
                            entries(row, needed)?.for_each(|(to, it)| {
                                add(key.integer(), to.integer(), it.integer())
                            });
                        }
                        (None, None) => {
                            let bit = |to: i64| Some(row.integer()? >> to & 1);
                            (0..needed.min(63) as i64)
                                .for_each(|to| add(key.integer(), Some(to), bit(to)));
                        }
                    }
                }
            }
            Layout::Lists { head_field, field: own } => {
                for (from, arcs) in entries(container, needed)? {
                    for arc in arcs.container().filter(|it| it.is_whole())?.values() {
                        add(from.integer(), field(arc, *head_field), field(arc, *own));
                    }
                }
            }
            Layout::Arcs { field: own, .. } => {
                arcs(container, heads)?.for_each(|(from, to, arc)| add(from, to, field(arc, *own)))
            }
            Layout::Arrays { .. } => {
                arcs(container, heads)?.for_each(|(from, to, arc)| add(from, to, arc.integer()))
            }
        }
        Some(numbers)
    }

    /// Reads the values that the variable has had: first as room, and then as flow.
    pub fn augmentations(
        &self,
        values: &[(usize, Value)],
        nodes: usize,
        recording: &Recording,
    ) -> [Augmentations; 2] {
        let mut followers =
            [false, true].map(|is_flow| Follower { nodes, is_flow, ..Follower::default() });
        let heads = values.last().and_then(|last| self.heads(last, recording)).unwrap_or_default();
        let mut earlier: Option<Vec<i64>> = None;
        for (position, value) in values {
            let numbers = self.numbers(value, nodes, &heads);
            for follower in &mut followers {
                follower.found.is_whole = numbers.is_some();
                if let Some((earlier, numbers)) = earlier.as_ref().zip(numbers.as_ref()) {
                    follower.follow(earlier, numbers, *position);
                }
            }
            earlier = numbers;
        }
        followers.map(Follower::finish)
    }
}

fn field(arc: &Value, index: usize) -> Option<i64> {
    arc.container()?.values().nth(index)?.integer()
}

/// A container's entries with their keys or indices. A set has a 1 for each member. `None` unless
/// the first `needed` of a list, or all of another container, are recorded.
fn entries(container: &Container, needed: usize) -> Option<impl Iterator<Item = (Value, Value)>> {
    let is_list = matches!(container.kind, ContainerKind::List | ContainerKind::Tuple);
    let entry = move |(index, (member, value)): (usize, (&Value, &Value))| match container.kind {
        _ if is_list => (Value::Integer(index as i64), value.clone()),
        ContainerKind::Set => (member.clone(), Value::Integer(1)),
        _ => (member.clone(), value.clone()),
    };
    let entries = container.members().zip(container.values()).enumerate().map(entry);
    let is_recorded = container.is_whole() || is_list && container.items.len() >= needed;
    is_recorded.then(|| entries.take(if is_list { needed } else { usize::MAX }))
}

/// Each arc with its two nodes. An array may go on past what is recorded, if that part is unused.
fn arcs<'a>(
    list: &'a Container,
    heads: &'a [Option<i64>],
) -> Option<impl Iterator<Item = (Option<i64>, Option<i64>, &'a Value)>> {
    let ends_unused = heads.iter().rev().take(2).all(|head| head.unwrap_or(0) == 0);
    let arc = |(index, arc): (usize, &'a Value)| {
        (heads.get(index ^ 1).copied().flatten(), heads.get(index).copied().flatten(), arc)
    };
    (list.is_whole() || ends_unused).then(|| list.values().enumerate().map(arc))
}

/// Puts the changes of the arcs' numbers together into paths.
#[derive(Default)]
struct Follower {
    nodes: usize,
    /// Whether the numbers are flows, which grow with a unit, and not rooms.
    is_flow: bool,
    found: Augmentations,
    /// The moves since the last path.
    pending: Vec<Move>,
    /// The moves of the last path whose change of the other arc may still come.
    unpaired: Vec<Move>,
}

impl Follower {
    fn follow(&mut self, earlier: &[i64], numbers: &[i64], position: usize) {
        let unit = if self.is_flow { 1 } else { -1 };
        for (index, (old, new)) in
            earlier.iter().zip(numbers).enumerate().filter(|(_, (old, new))| old != new)
        {
            let [from, to] = [index / self.nodes, index % self.nodes];
            match new.wrapping_sub(*old).wrapping_mul(unit) {
                1 => self.add(Move { arc: [from, to], is_by_reverse: false, position }),
                -1 => self.add(Move { arc: [to, from], is_by_reverse: true, position }),
                _ => {}
            }
        }
        let is_latest = self.pending.iter().all(|it| it.is_by_reverse);
        if let Some(path) = self.found.paths.last_mut().filter(|_| is_latest && !self.is_flow) {
            let reverses = path.nodes.array_windows().map(|&[from, to]| [to, from]);
            path.full_reverse =
                reverses.into_iter().find(|[from, to]| numbers[from * self.nodes + to] <= 0);
        }
    }

    fn add(&mut self, new: Move) {
        let is_twin = |it: &Move| it.arc == new.arc && it.is_by_reverse != new.is_by_reverse;
        if let Some(twin) = self.unpaired.iter().position(is_twin) {
            self.unpaired.remove(twin);
            return self
                .found
                .paths
                .last_mut()
                .into_iter()
                .for_each(|it| it.writes.push(new.position));
        }
        // Before the first unit is sent, numbers that change the other way only build the graph.
        if new.is_by_reverse && self.found.paths.is_empty() && self.pending.is_empty() {
            return;
        }
        self.pending.push(new);
        let mut nodes = vec![0];
        if !self.extend_to_sink(&mut nodes, &mut vec![false; self.nodes]) {
            return;
        }
        let is_on_path = |it: &Move| nodes.array_windows().any(|arc| *arc == it.arc);
        let (moves, strays): (Vec<_>, Vec<_>) = self.pending.iter().partition(|it| is_on_path(it));
        if moves.iter().all(|it: &Move| it.is_by_reverse) {
            return;
        }
        self.found.strays += strays.iter().filter(|it| !it.is_by_reverse).count();
        self.unpaired = moves
            .iter()
            .copied()
            .filter(|it| moves.iter().filter(|other| other.arc == it.arc).count() == 1)
            .collect();
        let writes = moves.iter().map(|it| it.position).collect();
        self.found.paths.push(Augmentation { nodes, writes, full_reverse: None });
        self.pending.clear();
    }

    fn extend_to_sink(&self, path: &mut Vec<usize>, seen: &mut Vec<bool>) -> bool {
        let node = path[path.len() - 1];
        seen[node] = true;
        let mut onward = Vec::from_iter(self.pending.iter().filter(|it| it.arc[0] == node));
        onward.sort_by_key(|it| it.is_by_reverse);
        node == self.nodes - 1
            || onward.into_iter().any(|Move { arc: [_, to], .. }| {
                path.push(*to);
                let arrives = !seen[*to] && self.extend_to_sink(path, seen);
                path.truncate(path.len() - usize::from(!arrives));
                arrives
            })
    }

    fn finish(mut self) -> Augmentations {
        self.found.strays += self.pending.iter().filter(|it| !it.is_by_reverse).count();
        self.found
    }
}
