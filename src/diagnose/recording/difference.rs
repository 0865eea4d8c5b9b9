//! Finds the changes that turn one value into another, for a recorder that reads whole values.

use std::iter::zip;
use std::rc::Rc;

use super::event::{Change, Splice};
use super::value::{Container, Value};

/// Changes that turn `old` into `new`, and that hold little of what the two have in common.
pub fn changes_between(old: Option<&Value>, new: Option<&Value>) -> Vec<Change> {
    match (old, new) {
        (None, None) => Vec::new(),
        (Some(_), None) => vec![Change::Unset],
        (Some(old), Some(new)) if is_same(old, new) => Vec::new(),
        (Some(old), Some(new)) if let Some((old, new)) = containers_alike(old, new) => {
            splices(&[], old, new)
        }
        (_, Some(new)) => vec![Change::Set(new.clone())],
    }
}

/// Compares as `==` does, without looking into containers that the two share.
fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Container(one), Value::Container(other)) => {
            let outline = |it: &Container| (it.kind, it.length, it.items.len());
            Rc::ptr_eq(one, other)
                || outline(one) == outline(other)
                    && zip(&one.items, &other.items).all(|(one, other)| is_same(one, other))
        }
        _ => one == other,
    }
}

fn containers_alike<'a>(old: &'a Value, new: &'a Value) -> Option<(&'a Container, &'a Container)> {
    old.container().zip(new.container()).filter(|(old, new)| old.kind == new.kind)
}

/// Replaces all from the first difference to the last, or each item that differs if that is less.
fn splices(path: &[usize], old: &Container, new: &Container) -> Vec<Change> {
    let splice = |start, end, items: &[Value]| {
        let (path, items) = (path.to_vec(), items.to_vec());
        Change::Splice(Box::new(Splice { path, start, end, items, length: new.length }))
    };
    let head = common_length(old.items.iter(), new.items.iter());
    let tail = common_length(old.items[head..].iter().rev(), new.items[head..].iter().rev());
    let [removed, added] = [old, new].map(|it| &it.items[head..it.items.len() - tail]);
    let in_one_piece = splice(head, head + removed.len(), added);
    if old.length != new.length || removed.len() != added.len() {
        return vec![in_one_piece];
    }

    let mut item_by_item = Vec::new();
    for (index, (old, new)) in (head..).zip(zip(removed, added)) {
        match containers_alike(old, new) {
            _ if is_same(old, new) => {}
            Some((old, new)) => item_by_item.extend(splices(&[path, &[index]].concat(), old, new)),
            None => item_by_item.push(splice(index, index + 1, std::slice::from_ref(new))),
        }
    }
    let is_less = item_by_item.iter().map(Change::size).sum::<usize>() < in_one_piece.size();
    if is_less { item_by_item } else { vec![in_one_piece] }
}

fn common_length<'a>(
    ones: impl Iterator<Item = &'a Value>,
    others: impl Iterator<Item = &'a Value>,
) -> usize {
    zip(ones, others).take_while(|(one, other)| is_same(one, other)).count()
}

#[cfg(test)]
mod tests {
    use super::super::value::ContainerKind;
    use super::*;

    fn container(kind: ContainerKind, length: usize, items: Vec<Value>) -> Value {
        Value::Container(Rc::new(Container { kind, length, items }))
    }

    fn list(items: impl IntoIterator<Item = Value>) -> Value {
        let items = Vec::from_iter(items);
        container(ContainerKind::List, items.len(), items)
    }

    fn numbers(numbers: impl IntoIterator<Item = i64>) -> Value {
        list(numbers.into_iter().map(Value::Integer))
    }

    /// The path, the range and the number of new items of each splice.
    fn outline(old: &Value, new: &Value) -> Vec<(Vec<usize>, usize, usize, usize)> {
        let outline = |change| match change {
            Change::Splice(it) => (it.path, it.start, it.end, it.items.len()),
            other => panic!("{other:?} is no splice"),
        };
        changes_between(Some(old), Some(new)).into_iter().map(outline).collect()
    }

    #[test]
    fn two_distant_cells_of_a_table_cost_two_values() {
        let table = |marked: &[(i64, i64)]| {
            let row = |row| numbers((0..100).map(|column| marked.contains(&(row, column)).into()));
            list((0..100).map(row))
        };
        let splices = outline(&table(&[]), &table(&[(3, 7), (90, 2)]));
        assert_eq!(splices, [(vec![3], 7, 8, 1), (vec![90], 2, 3, 1)]);
    }

    #[test]
    fn a_push_a_pop_and_a_reversal_are_one_splice_each() {
        let queue = numbers(0..50);
        assert_eq!(outline(&queue, &numbers(0..51)), [(vec![], 50, 50, 1)]);
        assert_eq!(outline(&queue, &numbers(1..50)), [(vec![], 0, 1, 0)]);
        assert_eq!(outline(&queue, &numbers((0..50).rev())), [(vec![], 0, 50, 50)]);
    }

    #[test]
    fn the_changes_lead_from_any_value_to_any_other() {
        fn random_value(random: &mut fastrand::Rng, depth: u32) -> Value {
            if depth == 0 || random.u8(..4) == 0 {
                return Value::Integer(random.i64(..).rem_euclid(2));
            }
            let kind = if random.u8(..8) == 0 { ContainerKind::Set } else { ContainerKind::List };
            let items =
                Vec::from_iter((0..random.u8(..4)).map(|_| random_value(random, depth - 1)));
            container(kind, items.len() + usize::from(random.u8(..8) == 0), items)
        }
        let random = &mut fastrand::Rng::with_seed(0);
        for _ in 0..20_000 {
            let [mut value, new] =
                [(); 2].map(|()| (random.u8(..10) > 0).then(|| random_value(random, 3)));
            let changes = changes_between(value.as_ref(), new.as_ref());
            assert_eq!(changes.is_empty(), value == new);
            changes.iter().for_each(|change| change.apply(&mut value));
            assert_eq!(value, new);
        }
    }
}
