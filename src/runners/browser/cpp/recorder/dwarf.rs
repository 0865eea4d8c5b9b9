//! The debug information of the user's file, as a tree that is easy to ask.
//!
//! Whatever is missing or cannot be decoded is `None`, and then goes unrecorded.

use std::collections::BTreeSet;
use std::ops::Range;

use gimli::{AttributeValue, DwAt, DwTag, EndianSlice, LittleEndian, Operation, UnitOffset};

use crate::runners::browser::linked::LinkedProgram;

type Bytes<'a> = EndianSlice<'a, LittleEndian>;

/// The compilation unit of the user's file, with all that the file includes.
pub struct Unit<'a> {
    dwarf: gimli::Dwarf<Bytes<'a>>,
    unit: gimli::Unit<Bytes<'a>>,
    /// The numbers under which the unit lists the user's file.
    user_files: BTreeSet<u64>,
}

/// A row of the line table. It holds for the code from its address to the next row's.
pub struct Row {
    pub address: u32,
    /// The line and the column, both from 1, if the code is from the user's file. A function's
    /// prologue has none.
    pub place: Option<(u32, u32)>,
}

impl<'a> Unit<'a> {
    pub fn find(program: &LinkedProgram<'a>, file_name: &str) -> Option<Self> {
        let section = |id: gimli::SectionId| {
            Ok::<_, ()>(EndianSlice::new(program.custom_section(id.name()), LittleEndian))
        };
        let dwarf = gimli::Dwarf::load(section).ok()?;
        let is_user_file = |path: Bytes<'_>| {
            path.slice().rsplit(|&byte| byte == b'/').next() == Some(file_name.as_bytes())
        };
        let mut headers = dwarf.units();
        let unit = std::iter::from_fn(|| dwarf.unit(headers.next().ok()??).ok())
            .find(|unit| unit.name.is_some_and(is_user_file))?;
        let files = unit.line_program.as_ref()?.header();
        let path = |number| dwarf.attr_string(&unit, files.file(number)?.path_name()).ok();
        let numbers = 0..=files.file_names().len() as u64;
        let user_files = numbers.filter(|&it| path(it).is_some_and(is_user_file)).collect();
        Some(Self { dwarf, unit, user_files })
    }

    pub fn root(&'a self) -> Entry<'a> {
        Entry { unit: self, offset: UnitOffset(self.unit.header.header_size()) }
    }

    /// The line table, in the order of addresses.
    pub fn rows(&self) -> Vec<Row> {
        let Some(program) = self.unit.line_program.clone() else { return Vec::new() };
        let mut decoder = program.rows();
        let mut rows = Vec::new();
        while let Ok(Some((_, row))) = decoder.next_row() {
            let line = row.line().filter(|_| self.user_files.contains(&row.file_index()));
            let place = match (line, row.column()) {
                (Some(line), gimli::ColumnType::Column(column)) => {
                    Some((line.get() as u32, column.get() as u32))
                }
                _ => None,
            };
            rows.extend(
                (!row.end_sequence()).then(|| Row { address: row.address() as u32, place }),
            );
        }
        rows.sort_by_key(|row| row.address);
        rows
    }
}

/// A node of the tree: a function, a block, a variable, a type or a part of one.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    unit: &'a Unit<'a>,
    pub offset: UnitOffset,
}

impl<'a> Entry<'a> {
    pub fn tag(self) -> DwTag {
        self.unit.unit.entry(self.offset).map_or(gimli::DW_TAG_null, |entry| entry.tag())
    }

    pub fn children(self) -> Vec<Self> {
        let mut children = Vec::new();
        if let Ok(mut tree) = self.unit.unit.entries_tree(Some(self.offset))
            && let Ok(root) = tree.root()
        {
            let mut nodes = root.children();
            while let Ok(Some(node)) = nodes.next() {
                children.push(Self { offset: node.entry().offset(), ..self });
            }
        }
        children
    }

    pub fn children_tagged(self, tag: DwTag) -> impl Iterator<Item = Self> {
        self.children().into_iter().filter(move |child| child.tag() == tag)
    }

    pub fn name(self) -> Option<&'a str> {
        let Unit { dwarf, unit, .. } = self.unit;
        dwarf.attr_string(unit, self.attribute(gimli::DW_AT_name)?).ok()?.to_string().ok()
    }

    pub fn has(self, name: DwAt) -> bool {
        self.attribute(name).is_some()
    }

    pub fn number(self, name: DwAt) -> Option<u32> {
        self.attribute(name)?.udata_value()?.try_into().ok()
    }

    pub fn constant(self) -> Option<i128> {
        let value = self.attribute(gimli::DW_AT_const_value)?;
        value.udata_value().map(i128::from).or(value.sdata_value().map(i128::from))
    }

    pub fn encoding(self) -> Option<gimli::DwAte> {
        let AttributeValue::Encoding(it) = self.attribute(gimli::DW_AT_encoding)? else {
            return None;
        };
        Some(it)
    }

    /// The entry that an attribute refers to.
    pub fn link(self, name: DwAt) -> Option<Self> {
        let AttributeValue::UnitRef(offset) = self.attribute(name)? else { return None };
        Some(Self { offset, ..self })
    }

    /// Its type, without aliases and qualifiers. `None` for `void`.
    pub fn bare_type(self) -> Option<Self> {
        let linked = self.link(gimli::DW_AT_type)?;
        match linked.tag() {
            gimli::DW_TAG_typedef
            | gimli::DW_TAG_const_type
            | gimli::DW_TAG_volatile_type
            | gimli::DW_TAG_restrict_type => linked.bare_type(),
            _ => Some(linked),
        }
    }

    pub fn is_in_user_file(self) -> bool {
        let file = self.attribute(gimli::DW_AT_decl_file);
        matches!(file, Some(AttributeValue::FileIndex(it)) if self.unit.user_files.contains(&it))
    }

    /// The addresses of a function's or a block's code.
    pub fn code(self) -> Vec<Range<u32>> {
        let Unit { dwarf, unit, .. } = self.unit;
        let ranges = unit.entry(self.offset).and_then(|entry| dwarf.die_ranges(unit, &entry));
        let Ok(mut ranges) = ranges else { return Vec::new() };
        let ranges = std::iter::from_fn(|| ranges.next().ok()?);
        ranges.map(|range| range.begin as u32..range.end as u32).collect()
    }

    /// The operations that work out a location. Of a list of locations, this is the first.
    pub fn expression(self, name: DwAt) -> Option<Vec<Operation<Bytes<'a>>>> {
        let Unit { dwarf, unit, .. } = self.unit;
        let value = self.attribute(name)?;
        let listed = || Some(dwarf.attr_locations(unit, value).ok()??.next().ok()??.data);
        let mut operations = value.exprloc_value().or_else(listed)?.operations(unit.encoding());
        std::iter::from_fn(|| operations.next().transpose()).collect::<Result<_, _>>().ok()
    }

    /// An attribute of the entry, or else of the declaration that it completes.
    fn attribute(self, name: DwAt) -> Option<AttributeValue<Bytes<'a>>> {
        let entry = self.unit.unit.entry(self.offset).ok()?;
        let own = |name| entry.attr_value(name).ok()?;
        own(name).or_else(|| {
            let declaration = own(gimli::DW_AT_specification).or(own(gimli::DW_AT_abstract_origin));
            let AttributeValue::UnitRef(offset) = declaration? else { return None };
            Self { offset, ..self }.attribute(name)
        })
    }
}
