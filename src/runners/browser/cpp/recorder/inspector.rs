//! Finds the program's variables in its memory, and keeps track of which have a value.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::memory::Memory;
use super::symbols::{Length, Location, Variable};
use super::types::{POINTER_BYTES, Shape, TypeId, Types};
use super::values::{Cache, Reader};
use crate::diagnose::recording::Value;

/// How many entries of a variable are read, in all its levels together.
const ROOM: u32 = 10_000;
/// Each call records its arguments anew, so they get less.
const ARGUMENT_ROOM: u32 = 5_000;

/// The wasm locals that locate the variables of one call, by index.
pub type Locals = BTreeMap<u32, u32>;

/// Names with their values, in the order of their declarations.
pub type Snapshot = Vec<(Rc<str>, Value)>;

pub struct Inspector {
    pub memory: Memory,
    types: Types,
    cache: Cache,
}

impl Inspector {
    pub fn new(memory: Memory, types: Types) -> Self {
        Self { memory, types, cache: Cache::default() }
    }

    /// Those of the variables that have a value. Each hides an earlier one of its name.
    pub fn snapshot<'a>(
        &mut self,
        variables: impl Iterator<Item = &'a Variable>,
        locals: &Locals,
    ) -> Snapshot {
        let mut snapshot = Snapshot::new();
        for variable in variables {
            let outer = self.memory.start_footprint();
            if let Some(value) = self.value(variable, locals) {
                snapshot.retain(|(name, _)| *name != variable.name);
                snapshot.push((variable.name.clone(), value));
            }
            self.memory.end_footprint(outer);
        }
        snapshot
    }

    /// Notes that a variable comes into being, as the program or a call begins.
    pub fn begin(&mut self, variable: &Variable, locals: &Locals) {
        let Some(address) = self.address(&variable.location, locals) else { return };
        let found = &self.types[variable.type_id];
        if let Shape::Array { .. } = found.shape {
            self.memory.note_block(address, found.size);
        }
        // A variable that the function will return is built in its caller's frame.
        if !variable.is_given && !variable.location.hops.is_empty() {
            self.memory.unset(address, found.size);
        }
    }

    /// Notes that a variable's block has ended, so that it has no value when the block runs again.
    pub fn end(&mut self, variable: &Variable, locals: &Locals) {
        let Location { local: Some(local), offset, ref hops } = variable.location else { return };
        let Some(type_id) = self.type_of(variable, locals) else { return };
        let size = if hops.is_empty() { self.types[type_id].size } else { POINTER_BYTES };
        if let Some(base) = locals.get(&local) {
            self.memory.unset(base.wrapping_add(offset), size);
        }
    }

    fn value(&mut self, variable: &Variable, locals: &Locals) -> Option<Value> {
        let address = self.address(&variable.location, locals)?;
        let type_id = self.type_of(variable, locals)?;
        let Self { memory, types, cache } = self;
        let room = if variable.is_given { ARGUMENT_ROOM } else { ROOM };
        Reader { types, memory, cache }.value(address, type_id, room)
    }

    fn address(&mut self, location: &Location, locals: &Locals) -> Option<u32> {
        let base = location.local.map_or(Some(0), |local| locals.get(&local).copied())?;
        let follow = |pointer, &offset| self.memory.word(pointer, 0)?.checked_add(offset);
        location.hops.iter().try_fold(base.wrapping_add(location.offset), follow)
    }

    /// `None` for an array of variable length, until that length is known.
    fn type_of(&mut self, variable: &Variable, locals: &Locals) -> Option<TypeId> {
        variable.lengths.iter().rev().try_fold(variable.type_id, |element, length| {
            let length = match length {
                Length::Fixed(length) => *length,
                Length::StoredAt(location) => {
                    let address = self.address(location, locals)?;
                    self.memory.word(address, 0)?
                }
            };
            Some(self.types.array_of(element, length))
        })
    }
}
