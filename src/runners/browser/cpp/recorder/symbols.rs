//! The user's functions, blocks and variables, and where the compiler has put them.

use std::ops::Range;
use std::rc::Rc;

use gimli::{DwAt, Operation};

use super::dwarf::{Entry, Unit};
use super::lines::Lines;
use super::types::{TypeId, Types, is_lambda, members};

#[derive(Default)]
pub struct Symbols {
    pub functions: Vec<Function>,
    pub globals: Vec<Variable>,
}

pub struct Function {
    pub name: String,
    /// The line of its heading.
    pub line: u32,
    pub code: Range<u32>,
    /// The wasm local that holds the address of its frame, if it has one.
    pub frame_base: Option<u32>,
    /// Those of an outer block come before those of an inner one.
    pub variables: Vec<Variable>,
    /// The first is the whole function, and each comes before those within it.
    pub scopes: Vec<Scope>,
}

pub struct Scope {
    code: Vec<Range<u32>>,
    /// The indices of its variables, with those of the scopes around it.
    pub variables: Vec<usize>,
}

pub struct Variable {
    pub name: Rc<str>,
    pub location: Location,
    /// For an array of variable length, this is the type of its innermost elements.
    pub type_id: TypeId,
    /// The lengths of such an array, outermost first. Empty for any other variable.
    pub lengths: Vec<Length>,
    /// Whether the caller gives it its value: it is a parameter, or a lambda has captured it.
    pub is_given: bool,
}

pub enum Length {
    Fixed(u32),
    StoredAt(Location),
}

/// The way to an address.
#[derive(Clone)]
pub struct Location {
    /// The wasm local that `offset` is added to. A global or static variable has none.
    pub local: Option<u32>,
    pub offset: u32,
    /// For each pointer to follow from there, the offset to add to it.
    pub hops: Vec<u32>,
}

impl Symbols {
    pub fn read<'a>(unit: &'a Unit<'a>, lines: &Lines<'_>, types: &mut Types) -> Self {
        let mut symbols = Self::default();
        symbols.add_children(unit.root(), lines, types);
        symbols
    }

    fn add_children(&mut self, parent: Entry<'_>, lines: &Lines<'_>, types: &mut Types) {
        for entry in parent.children() {
            match entry.tag() {
                gimli::DW_TAG_namespace => self.add_children(entry, lines, types),
                _ if !entry.is_in_user_file() || entry.has(gimli::DW_AT_artificial) => {}
                gimli::DW_TAG_variable => self.globals.extend(Variable::read(entry, None, types)),
                gimli::DW_TAG_subprogram => {
                    self.functions.extend(Function::read(entry, lines, types));
                }
                _ => {}
            }
        }
    }
}

impl Function {
    /// `None` for a function without code, and for a lambda that counts as part of its line.
    fn read(entry: Entry<'_>, lines: &Lines<'_>, types: &mut Types) -> Option<Self> {
        let code = entry.code().pop()?;
        let line = entry.number(gimli::DW_AT_decl_line)?;
        let name = match closure_of(entry) {
            Some(_) => lines.lambda_name(line, &code)?,
            None => entry.name()?,
        };
        let frame_base = Location::read(entry, gimli::DW_AT_frame_base, None);
        let mut function = Self {
            name: name.to_owned(),
            line,
            code,
            frame_base: frame_base.and_then(|base| base.local),
            variables: Vec::new(),
            scopes: Vec::new(),
        };
        function.add_scope(entry, Vec::new(), types);
        Some(function)
    }

    fn add_scope(&mut self, block: Entry<'_>, mut variables: Vec<usize>, types: &mut Types) {
        let first = self.variables.len();
        for entry in block.children() {
            let variable = Variable::read(entry, self.frame_base, types);
            match closure_of(block).filter(|_| entry.name() == Some("this")) {
                Some(closure) => {
                    let captures = variable.map(|this| captures(&this.location, closure, types));
                    self.variables.extend(captures.into_iter().flatten());
                }
                None => self.variables.extend(variable),
            }
        }
        variables.extend(first..self.variables.len());
        self.scopes.push(Scope { code: block.code(), variables: variables.clone() });
        for inner in block.children_tagged(gimli::DW_TAG_lexical_block) {
            self.add_scope(inner, variables.clone(), types);
        }
    }

    /// The index of the innermost scope at an address.
    pub fn scope_at(&self, address: u32) -> usize {
        let holds_address = |scope: &Scope| scope.code.iter().any(|it| it.contains(&address));
        self.scopes.iter().rposition(holds_address).unwrap_or(0)
    }

    /// Whether it takes this wasm local to find the function's variables.
    pub fn locates_by(&self, local: u32) -> bool {
        self.variables.iter().any(|variable| variable.location.local == Some(local))
    }
}

/// The class of a lambda, if `function` is the lambda's body.
fn closure_of(function: Entry<'_>) -> Option<Entry<'_>> {
    let this = function.link(gimli::DW_AT_object_pointer)?;
    this.bare_type()?.bare_type().filter(|&class| is_lambda(class))
}

/// The variables that a lambda has captured. They are the members of its `this`.
fn captures(this: &Location, closure: Entry<'_>, types: &mut Types) -> Vec<Variable> {
    let capture = |(member, offset)| {
        let field = types.field(member, offset)?;
        let location = Location { hops: vec![field.offset], ..*this };
        let (name, type_id) = (field.name, field.type_id);
        Some(Variable { name, location, type_id, lengths: Vec::new(), is_given: true })
    };
    members(closure).into_iter().filter_map(capture).collect()
}

impl Variable {
    /// `None` for any other entry, and for a variable that the compiler has made up or left out.
    fn read(entry: Entry<'_>, frame_base: Option<u32>, types: &mut Types) -> Option<Self> {
        let name = entry.name().filter(|name| !name.starts_with("__"))?.into();
        let location = Location::read(entry, gimli::DW_AT_location, frame_base)?;
        let (type_id, lengths) = match types.type_of(entry) {
            Some(type_id) => (type_id, Vec::new()),
            None => variable_length_array(entry.bare_type()?, frame_base, types)?,
        };
        let is_given = entry.tag() == gimli::DW_TAG_formal_parameter;
        Some(Self { name, location, type_id, lengths, is_given })
    }
}

fn variable_length_array(
    array: Entry<'_>,
    frame_base: Option<u32>,
    types: &mut Types,
) -> Option<(TypeId, Vec<Length>)> {
    let length = |dimension: Entry<'_>| match dimension.link(gimli::DW_AT_count) {
        Some(it) => Location::read(it, gimli::DW_AT_location, frame_base).map(Length::StoredAt),
        None => dimension.number(gimli::DW_AT_count).map(Length::Fixed),
    };
    let lengths = array.children().into_iter().map(length).collect::<Option<_>>()?;
    Some((types.type_of(array)?, lengths))
}

impl Location {
    fn read(entry: Entry<'_>, attribute: DwAt, frame_base: Option<u32>) -> Option<Self> {
        let operations = entry.expression(attribute)?;
        let (local, offset) = match *operations.first()? {
            Operation::Address { address } => (None, address as u32),
            Operation::FrameOffset { offset } => (Some(frame_base?), offset as u32),
            Operation::WasmLocal { index } => (Some(index), 0),
            _ => return None,
        };
        let mut location = Self { local, offset, hops: Vec::new() };
        for operation in &operations[1..] {
            match operation {
                Operation::Deref { .. } => location.hops.push(0),
                Operation::PlusConstant { value } => {
                    *location.hops.last_mut().unwrap_or(&mut location.offset) += *value as u32;
                }
                Operation::StackValue if attribute == gimli::DW_AT_frame_base => {}
                _ => return None,
            }
        }
        Some(location)
    }
}
