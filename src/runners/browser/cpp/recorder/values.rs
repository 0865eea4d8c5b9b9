//! Reads values from the program's memory.
//!
//! A large value is read in part. Its *room* is how many entries it may have in all its levels, and
//! shrinks from level to level, which also ends a cycle of pointers or references.

use std::collections::HashMap;
use std::rc::Rc;

use super::library::{self, Collection};
use super::memory::{Footprint, Memory};
use super::numbers::{float, integer, signed};
use super::types::{Field, Shape, TypeId, Types};
use crate::diagnose::recording::{Container, ContainerKind, Value};

/// The most entries that are read of one container.
const MAX_ENTRIES: u32 = 100;
const MAX_CHARACTERS: u32 = 200;
const MAX_CACHED_VALUES: usize = 100_000;
/// Stands for a part of a value that has not been assigned, or cannot be read.
const UNSET: &str = "?";
/// Stands for what a pointer leads to, when there is no room left for it.
const BEYOND_ROOM: &str = "…";

/// The containers that have been read, by address, type and room. Each is read again only once its
/// memory has changed, so a write to a table costs one row.
#[derive(Default)]
pub struct Cache(HashMap<(u32, TypeId, u32), (Option<Value>, Footprint)>);

pub struct Reader<'a> {
    pub types: &'a Types,
    pub memory: &'a mut Memory,
    pub cache: &'a mut Cache,
}

impl Reader<'_> {
    /// `None` if no part of it has a value.
    pub fn value(&mut self, address: u32, type_id: TypeId, room: u32) -> Option<Value> {
        if self.is_plain(type_id) {
            return self.read(address, type_id, room);
        }
        let key = (address, type_id, room);
        if let Some((value, footprint)) = self.cache.0.get(&key)
            && !self.memory.has_changed(footprint)
        {
            self.memory.include(footprint);
            return value.clone();
        }
        let outer = self.memory.start_footprint();
        let value = self.read(address, type_id, room);
        let footprint = self.memory.end_footprint(outer);
        self.memory.include(&footprint);
        if self.cache.0.len() >= MAX_CACHED_VALUES {
            self.cache.0.clear();
        }
        self.cache.0.insert(key, (value.clone(), footprint));
        value
    }

    fn read(&mut self, address: u32, type_id: TypeId, room: u32) -> Option<Value> {
        let size = self.types[type_id].size;
        let mut bits = || self.memory.number(address, size);
        Some(match self.types[type_id].shape {
            Shape::Integer { is_signed } => integer(bits()?, size * u8::BITS, is_signed),
            Shape::BitField { is_signed, shift, width } => {
                integer(bits()? >> shift, width, is_signed)
            }
            Shape::Bool => Value::Bool(bits()? != 0),
            Shape::Char => Value::Text(char::from(bits()? as u8).to_string().into()),
            Shape::Float => float(bits()?, size),
            Shape::Enum { is_signed, ref names } => {
                let (bits, width) = (bits()?, size * u8::BITS);
                let number = if is_signed { signed(bits, width) } else { bits as i128 };
                let name = names.iter().find(|(named, _)| *named == number);
                name.map_or_else(|| integer(bits, width, is_signed), |(_, name)| other(name))
            }
            Shape::Pointer(_) if bits()? == 0 => other("nullptr"),
            Shape::Pointer(_) | Shape::Reference(_) if room == 0 => other(BEYOND_ROOM),
            Shape::Pointer(pointee) => {
                let target = bits()? as u32;
                self.pointee(target, pointee, room / 2).unwrap_or_else(|| other(UNSET))
            }
            Shape::Reference(referent) => {
                let target = bits()? as u32;
                self.value(target, referent, room / 2)?
            }
            Shape::Array { element, length } => self.array(address, element, length, room)?,
            Shape::Fields(kind, ref fields) => self.fields(address, kind, fields, room)?,
            Shape::Wrapper(ref field) => {
                self.read(address.checked_add(field.offset)?, field.type_id, room)?
            }
            Shape::String => {
                let (start, length) = library::characters(self.memory, address)?;
                text(self.bytes(start, length).collect::<Option<_>>()?)
            }
            Shape::Collection(ref collection) => self.collection(address, collection, room)?,
            Shape::Other(ref shown) => self.memory.byte(address).map(|_| other(shown))?,
        })
    }

    /// What a pointer leads to. One that leads to the start of an array stands for the array, unless
    /// that holds objects, which are pointed to one by one.
    fn pointee(&mut self, address: u32, pointee: TypeId, room: u32) -> Option<Value> {
        let size = self.types[pointee].size;
        let length = self.memory.block_size(address).and_then(|bytes| bytes.checked_div(size));
        match (&self.types[pointee].shape, length) {
            (Shape::Fields(ContainerKind::Object, _), _) => self.value(address, pointee, room),
            (_, Some(length @ 2..)) => self.array(address, pointee, length, room),
            (Shape::Char, _) => {
                let bytes = self.bytes(address, u32::MAX).map_while(|it| it.filter(|&it| it != 0));
                Some(text(bytes.collect()))
            }
            _ => self.value(address, pointee, room),
        }
    }

    fn array(&mut self, address: u32, element: TypeId, length: u32, room: u32) -> Option<Value> {
        if let Shape::Char = self.types[element].shape {
            return self.char_array(address, length);
        }
        // Such an array is often far larger than the input needs, so each dimension gets a share.
        let share = f64::from(room).powf(1.0 / f64::from(1 + self.dimensions(element))).round();
        let count = length.min(share as u32).min(MAX_ENTRIES);
        let size = self.types[element].size;
        let addresses = (0..count).map_while(|it| address.checked_add(it.checked_mul(size)?));
        let items = self.elements(&Vec::from_iter(addresses), element, room);
        has_value(&items).then(|| container(ContainerKind::List, length, items))
    }

    /// All up to the last character that is not zero, since many programs leave index 0 unused.
    fn char_array(&mut self, address: u32, length: u32) -> Option<Value> {
        let bytes = Vec::from_iter(self.bytes(address, length));
        let used = bytes.iter().rposition(|byte| byte.unwrap_or(0) != 0).map_or(0, |last| last + 1);
        has_value(&bytes).then(|| text(bytes[..used].iter().map(|it| it.unwrap_or(0)).collect()))
    }

    fn fields(
        &mut self,
        address: u32,
        kind: ContainerKind,
        fields: &[Field],
        room: u32,
    ) -> Option<Value> {
        let large_fields = fields.iter().filter(|field| !self.is_plain(field.type_id)).count();
        let room = room / large_fields.max(1) as u32;
        let read = |it: &Field| self.value(address.checked_add(it.offset)?, it.type_id, room);
        let mut items = Vec::from_iter(fields.iter().map(read));
        if !has_value(&items) {
            return None;
        }
        if kind == ContainerKind::Object {
            let names = fields.iter().map(|field| Some(Value::Text(field.name.clone())));
            items = names.zip(items).flat_map(<[_; 2]>::from).collect();
        }
        Some(container(kind, fields.len() as u32, items))
    }

    fn collection(&mut self, address: u32, collection: &Collection, room: u32) -> Option<Value> {
        let limit = room.min(MAX_ENTRIES);
        match *collection {
            Collection::Bitset { length } => self.bits(address, length, limit),
            Collection::BoolVector => {
                let (start, length) = library::bits(self.memory, address)?;
                self.bits(start, length, limit)
            }
            Collection::Entries { kind, element, storage } => {
                let size = self.types[element].size;
                let (length, addresses) = storage.entries(self.memory, address, size, limit)?;
                let mut items = self.elements(&addresses, element, room);
                if kind == ContainerKind::Map {
                    items = items.iter().flat_map(key_and_value).collect();
                }
                Some(container(kind, length, items))
            }
        }
    }

    fn elements(&mut self, addresses: &[u32], element: TypeId, room: u32) -> Vec<Option<Value>> {
        let room = room / addresses.len().max(2) as u32;
        addresses.iter().map(|&address| self.value(address, element, room)).collect()
    }

    fn bits(&mut self, address: u32, length: u32, limit: u32) -> Option<Value> {
        let bit = |index: u32| {
            let word = self.memory.word(address, index / u32::BITS)?;
            Some(Value::Bool(word >> (index % u32::BITS) & 1 == 1))
        };
        let items = Vec::from_iter((0..length.min(limit)).map(bit));
        has_value(&items).then(|| container(ContainerKind::List, length, items))
    }

    /// The first bytes of a text. If it is too long to show, they are one more than are shown.
    fn bytes(&mut self, address: u32, length: u32) -> impl Iterator<Item = Option<u8>> {
        let count = length.min(MAX_CHARACTERS + 1);
        (address..address.saturating_add(count)).map(|address| self.memory.byte(address))
    }

    /// How many levels of arrays a type has. A text counts as none.
    fn dimensions(&self, type_id: TypeId) -> u32 {
        match self.types[type_id].shape {
            Shape::Array { element, .. } if !matches!(self.types[element].shape, Shape::Char) => {
                1 + self.dimensions(element)
            }
            _ => 0,
        }
    }

    fn is_plain(&self, type_id: TypeId) -> bool {
        use Shape::*;
        let shape = &self.types[type_id].shape;
        matches!(shape, Integer { .. } | BitField { .. } | Bool | Char | Float | Enum { .. })
    }
}

/// Whether a value with these parts has been assigned, at least in part.
fn has_value<T>(parts: &[Option<T>]) -> bool {
    parts.is_empty() || parts.iter().any(Option::is_some)
}

fn key_and_value(pair: &Option<Value>) -> [Option<Value>; 2] {
    let Some(Value::Container(pair)) = pair else { return [None, None] };
    [0, 1].map(|index| pair.items.get(index).cloned())
}

fn container(kind: ContainerKind, length: u32, items: Vec<Option<Value>>) -> Value {
    let unset = other(UNSET);
    let items = items.into_iter().map(|item| item.unwrap_or_else(|| unset.clone())).collect();
    Value::Container(Rc::new(Container { kind, length: length as usize, items }))
}

fn text(bytes: Vec<u8>) -> Value {
    let (shown, rest) = bytes.split_at(bytes.len().min(MAX_CHARACTERS as usize));
    let ellipsis = if rest.is_empty() { "" } else { "…" };
    Value::Text([&String::from_utf8_lossy(shown), ellipsis].concat().into())
}

fn other(shown: &str) -> Value {
    Value::Other { shown: shown.into() }
}
