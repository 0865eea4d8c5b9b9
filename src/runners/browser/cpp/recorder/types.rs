//! The program's types, as far as it takes to read their values.

use std::collections::BTreeMap;
use std::ops::Index;
use std::rc::Rc;

use gimli::UnitOffset;

use super::dwarf::Entry;
use super::library::Collection;
use crate::diagnose::recording::ContainerKind;

pub const POINTER_BYTES: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeId(usize);

pub struct Type {
    pub size: u32,
    pub shape: Shape,
}

pub enum Shape {
    Integer {
        is_signed: bool,
    },
    /// An integer in `width` bits, which start `shift` bits into its first byte.
    BitField {
        is_signed: bool,
        shift: u32,
        width: u32,
    },
    Bool,
    Char,
    Float,
    Enum {
        is_signed: bool,
        names: Vec<(i128, Rc<str>)>,
    },
    Pointer(TypeId),
    Reference(TypeId),
    Array {
        element: TypeId,
        length: u32,
    },
    /// A struct, a class, a pair or a tuple.
    Fields(ContainerKind, Vec<Field>),
    /// A class that is shown as one of its fields, as a `stack` is.
    Wrapper(Field),
    String,
    Collection(Collection),
    /// Anything else, with the text to show for it.
    Other(Rc<str>),
}

pub struct Field {
    pub name: Rc<str>,
    pub offset: u32,
    pub type_id: TypeId,
}

#[derive(Default)]
pub struct Types {
    types: Vec<Type>,
    by_entry: BTreeMap<UnitOffset, TypeId>,
    /// The array types, by element and length.
    arrays: BTreeMap<(TypeId, u32), TypeId>,
}

impl Index<TypeId> for Types {
    type Output = Type;

    fn index(&self, TypeId(index): TypeId) -> &Type {
        &self.types[index]
    }
}

impl Types {
    /// The type of a variable, a member or a template's parameter, or what a pointer points to.
    pub fn type_of(&mut self, entry: Entry<'_>) -> Option<TypeId> {
        let entry = entry.bare_type()?;
        if let Some(&known) = self.by_entry.get(&entry.offset) {
            return Some(known);
        }
        if entry.tag() == gimli::DW_TAG_array_type {
            let element = self.type_of(entry)?;
            let mut dimensions = entry.children().into_iter().rev();
            return dimensions.try_fold(element, |element, dimension| {
                Some(self.array_of(element, dimension.number(gimli::DW_AT_count)?))
            });
        }
        // The type is listed before its shape is known, since that may refer to it.
        let size = entry.number(gimli::DW_AT_byte_size).unwrap_or(POINTER_BYTES);
        let id = self.add(size, Shape::Other(placeholder(entry).into()));
        self.by_entry.insert(entry.offset, id);
        if let Some(shape) = self.shape(entry) {
            self.types[id.0].shape = shape;
        }
        Some(id)
    }

    pub fn array_of(&mut self, element: TypeId, length: u32) -> TypeId {
        self.arrays.get(&(element, length)).copied().unwrap_or_else(|| {
            let size = self[element].size.saturating_mul(length);
            let id = self.add(size, Shape::Array { element, length });
            self.arrays.insert((element, length), id);
            id
        })
    }

    /// A member of a class, which lies `offset` bytes into the value that is read.
    pub fn field(&mut self, member: Entry<'_>, offset: u32) -> Option<Field> {
        let name = member.name()?.into();
        let Some(width) = member.number(gimli::DW_AT_bit_size) else {
            let offset = offset + member.number(gimli::DW_AT_data_member_location)?;
            return Some(Field { name, offset, type_id: self.type_of(member)? });
        };
        let start = member.number(gimli::DW_AT_data_bit_offset)?;
        let shift = start % u8::BITS;
        let shape = Shape::BitField { is_signed: is_signed(member.bare_type()?), shift, width };
        let type_id = self.add((shift + width).div_ceil(u8::BITS), shape);
        Some(Field { name, offset: offset + start / u8::BITS, type_id })
    }

    pub fn fields(&mut self, class: Entry<'_>) -> Vec<Field> {
        let members = members(class).into_iter();
        members.filter_map(|(member, offset)| self.field(member, offset)).collect()
    }

    fn add(&mut self, size: u32, shape: Shape) -> TypeId {
        self.types.push(Type { size, shape });
        TypeId(self.types.len() - 1)
    }

    fn shape(&mut self, entry: Entry<'_>) -> Option<Shape> {
        Some(match entry.tag() {
            gimli::DW_TAG_base_type => match entry.encoding()? {
                _ if entry.name() == Some("char") => Shape::Char,
                gimli::DW_ATE_boolean => Shape::Bool,
                gimli::DW_ATE_float => Shape::Float,
                gimli::DW_ATE_complex_float => return None,
                _ => Shape::Integer { is_signed: is_signed(entry) },
            },
            gimli::DW_TAG_enumeration_type => {
                let named = |it: Entry<'_>| Some((it.constant()?, it.name()?.into()));
                let names = entry.children().into_iter().filter_map(named).collect();
                Shape::Enum { is_signed: entry.bare_type().is_some_and(is_signed), names }
            }
            gimli::DW_TAG_pointer_type => Shape::Pointer(self.type_of(entry)?),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                Shape::Reference(self.type_of(entry)?)
            }
            _ if is_lambda(entry) => return None,
            _ if entry.is_in_user_file() => match self.library_base(entry) {
                Some(base) => Shape::Wrapper(base),
                None => Shape::Fields(ContainerKind::Object, self.fields(entry)),
            },
            _ => self.library_shape(entry)?,
        })
    }

    /// The base of a class that only adds functions to a class of the library.
    fn library_base(&mut self, class: Entry<'_>) -> Option<Field> {
        let base = class.children_tagged(gimli::DW_TAG_inheritance).next()?;
        let has_own_data = members(class).iter().any(|(member, _)| member.is_in_user_file());
        let offset = base.number(gimli::DW_AT_data_member_location).filter(|_| !has_own_data)?;
        Some(Field { name: "".into(), offset, type_id: self.type_of(base)? })
    }
}

/// The data members of a class, with those of its bases and of its unnamed unions. Each comes with
/// the offset of the part that declares it.
pub fn members(class: Entry<'_>) -> Vec<(Entry<'_>, u32)> {
    let mut found = Vec::new();
    for child in class.children() {
        let is_member = child.tag() == gimli::DW_TAG_member;
        if is_member && child.name().is_some() {
            found.extend((!child.has(gimli::DW_AT_artificial)).then_some((child, 0)));
        } else if (is_member || child.tag() == gimli::DW_TAG_inheritance)
            && let Some(start) = child.number(gimli::DW_AT_data_member_location)
            && let Some(part) = child.bare_type()
        {
            found.extend(members(part).into_iter().map(|(it, offset)| (it, start + offset)));
        }
    }
    found
}

/// Whether a type is a lambda's. An unnamed struct of the user's is tagged as a struct.
pub fn is_lambda(entry: Entry<'_>) -> bool {
    entry.tag() == gimli::DW_TAG_class_type && entry.name().is_none()
}

fn is_signed(entry: Entry<'_>) -> bool {
    matches!(entry.encoding(), Some(gimli::DW_ATE_signed | gimli::DW_ATE_signed_char))
}

/// What is shown for a value that cannot be read, such as `<function>`.
fn placeholder(entry: Entry<'_>) -> String {
    let name = match entry.tag() {
        gimli::DW_TAG_pointer_type => "pointer",
        gimli::DW_TAG_subroutine_type => "function",
        _ if is_lambda(entry) => "lambda",
        _ => template_name(entry).unwrap_or("unknown"),
    };
    format!("<{name}>")
}

/// A type's name without its template's arguments.
pub fn template_name(entry: Entry<'_>) -> Option<&str> {
    entry.name()?.split('<').next()
}
