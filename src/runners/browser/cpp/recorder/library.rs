//! How the page's libc++ lays out its strings and containers.
//!
//! The offsets are those of its second ABI on wasm32. A container may be half built or overwritten,
//! so every walk has a bound.

use super::dwarf::Entry;
use super::memory::Memory;
use super::types::{Field, POINTER_BYTES, Shape, TypeId, Types, members, template_name};
use crate::diagnose::recording::ContainerKind;

/// No balanced tree that fits in the memory is higher.
const MAX_TREE_HEIGHT: usize = 64;

pub enum Collection {
    /// The entries of a map are pairs.
    Entries {
        kind: ContainerKind,
        element: TypeId,
        storage: Storage,
    },
    BoolVector,
    Bitset {
        length: u32,
    },
}

#[derive(Clone, Copy)]
pub enum Storage {
    Vector,
    Deque,
    /// Each entry is `offset` bytes into a node of its own.
    Nodes {
        links: Links,
        offset: u32,
    },
}

#[derive(Clone, Copy)]
pub enum Links {
    List,
    Tree,
    HashTable,
}

impl Types {
    /// `None` for a class of the library that the recorder cannot read.
    pub(super) fn library_shape(&mut self, class: Entry<'_>) -> Option<Shape> {
        use ContainerKind::{List, Map, Set, Tuple};
        let argument = class.children_tagged(gimli::DW_TAG_template_type_parameter).next();
        let is_of = |name| argument.and_then(|it| it.bare_type()?.name()) == Some(name);
        let entries = |element, storage| {
            Shape::Collection(Collection::Entries { kind: List, element, storage })
        };
        Some(match template_name(class)? {
            "basic_string" if is_of("char") => Shape::String,
            "pair" | "complex" => Shape::Fields(Tuple, self.fields(class)),
            "tuple" => Shape::Fields(Tuple, self.fields(member_type(class, "__base_")?)),
            "array" => Shape::Wrapper(self.field_named(class, "__elems_")?),
            "queue" | "stack" | "priority_queue" => Shape::Wrapper(self.field_named(class, "c")?),
            "unique_ptr" | "shared_ptr" => Shape::Wrapper(self.field_named(class, "__ptr_")?),
            "bitset" => {
                let size = class.children_tagged(gimli::DW_TAG_template_value_parameter).next()?;
                Shape::Collection(Collection::Bitset { length: size.constant()? as u32 })
            }
            "vector" if is_of("bool") => Shape::Collection(Collection::BoolVector),
            "vector" => entries(self.type_of(argument?)?, Storage::Vector),
            "deque" => entries(self.type_of(argument?)?, Storage::Deque),
            "list" => self.nodes(List, Links::List, class)?,
            "set" | "multiset" => self.nodes(Set, Links::Tree, member_type(class, "__tree_")?)?,
            "map" | "multimap" => self.nodes(Map, Links::Tree, member_type(class, "__tree_")?)?,
            "unordered_set" | "unordered_multiset" => {
                self.nodes(Set, Links::HashTable, member_type(class, "__table_")?)?
            }
            "unordered_map" | "unordered_multimap" => {
                self.nodes(Map, Links::HashTable, member_type(class, "__table_")?)?
            }
            _ => return None,
        })
    }

    /// The shape of a container whose nodes belong to the class `owner`.
    fn nodes(&mut self, kind: ContainerKind, links: Links, owner: Entry<'_>) -> Option<Shape> {
        let allocator = member_type(owner, "__node_alloc_")?;
        let node = allocator.children_tagged(gimli::DW_TAG_template_type_parameter).next()?;
        let Field { offset, type_id, .. } = self.field_named(node.bare_type()?, "__value_")?;
        let storage = Storage::Nodes { links, offset };
        Some(Shape::Collection(Collection::Entries { kind, element: type_id, storage }))
    }

    fn field_named(&mut self, class: Entry<'_>, name: &str) -> Option<Field> {
        let (member, offset) = member(class, name)?;
        self.field(member, offset)
    }
}

fn member<'a>(class: Entry<'a>, name: &str) -> Option<(Entry<'a>, u32)> {
    members(class).into_iter().find(|(member, _)| member.name() == Some(name))
}

fn member_type<'a>(class: Entry<'a>, name: &str) -> Option<Entry<'a>> {
    member(class, name)?.0.bare_type()
}

/// The address of a string's characters, and their number.
pub fn characters(memory: &mut Memory, string: u32) -> Option<(u32, u32)> {
    const IS_LONG: u8 = 0x80;
    let last_byte = memory.byte(string.checked_add(3 * POINTER_BYTES - 1)?)?;
    if last_byte & IS_LONG == 0 {
        return Some((string, last_byte.into()));
    }
    memory.word(string, 0).zip(memory.word(string, 1))
}

/// The address of the bits of a `vector<bool>`, and their number.
pub fn bits(memory: &mut Memory, vector: u32) -> Option<(u32, u32)> {
    memory.word(vector, 0).zip(memory.word(vector, 1))
}

impl Storage {
    /// The length of the container at `address`, and the addresses of at most `limit` of its first
    /// entries, which have `size` bytes each.
    pub fn entries(
        self,
        memory: &mut Memory,
        address: u32,
        size: u32,
        limit: u32,
    ) -> Option<(u32, Vec<u32>)> {
        let nth = |start: u32, index: u32| start.checked_add(index.checked_mul(size)?);
        match self {
            Self::Vector => {
                let (start, end) = (memory.word(address, 0)?, memory.word(address, 1)?);
                let length = end.checked_sub(start)?.checked_div(size)?;
                Some((length, (0..length.min(limit)).map_while(|it| nth(start, it)).collect()))
            }
            Self::Deque => {
                let blocks = memory.word(address, 1)?;
                let (first, length) = (memory.word(address, 4)?, memory.word(address, 5)?);
                let per_block = if size < 256 { 4096u32.checked_div(size)? } else { 16 };
                let entry = |it| nth(memory.word(blocks, it / per_block)?, it % per_block);
                let indices = first..first.checked_add(length.min(limit))?;
                Some((length, indices.map_while(entry).collect()))
            }
            Self::Nodes { links, offset } => {
                let (first, length) = links.first_and_length(memory, address)?;
                let nodes = std::iter::successors(Some(first), |&node| links.next(memory, node));
                let nodes = nodes.take(length.min(limit) as usize);
                Some((length, nodes.map_while(|node| node.checked_add(offset)).collect()))
            }
        }
    }
}

impl Links {
    fn first_and_length(self, memory: &mut Memory, container: u32) -> Option<(u32, u32)> {
        let (first, length) = match self {
            Self::List => (1, 2),
            Self::Tree => (0, 2),
            Self::HashTable => (2, 3),
        };
        memory.word(container, first).zip(memory.word(container, length))
    }

    fn next(self, memory: &mut Memory, node: u32) -> Option<u32> {
        match self {
            Self::List => memory.word(node, 1),
            Self::Tree => next_in_tree(memory, node),
            Self::HashTable => memory.word(node, 0),
        }
    }
}

fn next_in_tree(memory: &mut Memory, mut node: u32) -> Option<u32> {
    const LEFT: u32 = 0;
    const RIGHT: u32 = 1;
    const PARENT: u32 = 2;
    let mut link = |node, side| memory.word(node, side).filter(|&linked| linked != 0);
    if let Some(right) = link(node, RIGHT) {
        let leftwards = std::iter::successors(Some(right), |&node| link(node, LEFT));
        return leftwards.take(MAX_TREE_HEIGHT).last();
    }
    for _ in 0..MAX_TREE_HEIGHT {
        let parent = link(node, PARENT)?;
        if link(parent, LEFT) == Some(node) {
            return Some(parent);
        }
        node = parent;
    }
    None
}
