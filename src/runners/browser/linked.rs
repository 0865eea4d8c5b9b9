//! Takes a linked C++ program apart, and puts it together again with code added to its functions.
//!
//! Wasm has no branch offsets, so code can go anywhere. The added code calls only imports that the
//! program already has, and its globals come last, so no index moves.

use std::collections::BTreeMap;

use wasm_encoder::{CodeSection, ConstExpr, Encode, ExportKind, GlobalType, RawSection, ValType};
use wasmparser::{
    BinaryReader, FunctionBody, KnownCustom, Name, Operator, Parser, Payload, Result, TypeRef,
};

const PAGE_BYTES: u64 = 1 << 16;

/// A module from the page's linker, which always has a memory, globals and exports.
#[derive(Default)]
pub struct LinkedProgram<'a> {
    wasm: &'a [u8],
    /// The names of the imported functions, by index.
    imports: Vec<&'a str>,
    function_names: BTreeMap<u32, &'a str>,
    custom_sections: BTreeMap<&'a str, &'a [u8]>,
    /// The offset of the code, from which addresses count.
    code_start: u64,
    pub global_count: u32,
    /// The size of the memory when the program starts.
    pub memory_bytes: u64,
}

/// A function of the program.
pub struct Body<'a> {
    /// The demangled name.
    pub name: &'a str,
    pub instructions: Vec<Instruction<'a>>,
}

pub struct Instruction<'a> {
    pub operator: Operator<'a>,
    pub bytes: &'a [u8],
    /// Its address in the debug information.
    pub address: u32,
}

impl<'a> LinkedProgram<'a> {
    pub fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut program = Self { wasm, ..Self::default() };
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    let imports = imports.into_imports().collect::<Result<Vec<_>>>()?;
                    let functions = imports.iter().filter(|it| matches!(it.ty, TypeRef::Func(_)));
                    program.imports.extend(functions.map(|function| function.name));
                }
                Payload::MemorySection(memories) => {
                    for memory in memories {
                        program.memory_bytes = memory?.initial * PAGE_BYTES;
                    }
                }
                Payload::GlobalSection(globals) => program.global_count = globals.count(),
                Payload::CodeSectionStart { range, .. } => program.code_start = range.start,
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Name(lists) => {
                        for list in lists {
                            let Name::Function(names) = list? else { continue };
                            let names = names.map(|it| it.map(|it| (it.index, it.name)));
                            program.function_names = names.collect::<Result<_>>()?;
                        }
                    }
                    _ => _ = program.custom_sections.insert(section.name(), section.data()),
                },
                _ => {}
            }
        }
        Ok(program)
    }

    /// The index of an imported function that the program's prelude declares.
    pub fn import(&self, name: &str) -> u32 {
        self.imports.iter().position(|it| *it == name).expect("the prelude declares it") as u32
    }

    /// Empty if the function has no name.
    pub fn function_name(&self, index: u32) -> &'a str {
        self.function_names.get(&index).copied().unwrap_or_default()
    }

    /// Empty if the program has no such section.
    pub fn custom_section(&self, name: &str) -> &'a [u8] {
        self.custom_sections.get(name).copied().unwrap_or_default()
    }

    /// The program without its custom sections, and with the code that `rewrite` appends for each
    /// function. `globals` are added as zeros from the index `global_count` on, and are exported.
    pub fn rewritten(
        &self,
        globals: &[(&str, ValType)],
        mut rewrite: impl FnMut(&Body<'a>, &mut Vec<u8>),
    ) -> Result<Vec<u8>> {
        let mut module = wasm_encoder::Module::new();
        for payload in Parser::new(0).parse_all(self.wasm) {
            let payload = payload?;
            let Some((id, range)) = payload.as_section() else { continue };
            let original = self.bytes(range.start, range.end);
            match payload {
                Payload::CustomSection(_) => continue,
                Payload::GlobalSection(_) => {
                    let entries = globals.iter().map(|&(_, val_type)| zeroed_global(val_type));
                    module.section(&RawSection { id, data: &extended(original, entries)? })
                }
                Payload::ExportSection(_) => {
                    let entries = (self.global_count..).zip(globals).map(exported_global);
                    module.section(&RawSection { id, data: &extended(original, entries)? })
                }
                Payload::CodeSectionStart { .. } => {
                    let mut section = CodeSection::new();
                    let reader = BinaryReader::new(original, range.start);
                    let bodies = wasmparser::CodeSectionReader::new(reader)?;
                    for (index, body) in (self.imports.len() as u32..).zip(bodies) {
                        let (locals, instructions) = self.decoded(&body?)?;
                        let mut code = locals.to_vec();
                        rewrite(&Body { name: self.function_name(index), instructions }, &mut code);
                        section.raw(&code);
                    }
                    module.section(&section)
                }
                _ => module.section(&RawSection { id, data: original }),
            };
        }
        Ok(module.finish())
    }

    /// A function's declaration of its locals, and its instructions.
    fn decoded(&self, body: &FunctionBody<'a>) -> Result<(&'a [u8], Vec<Instruction<'a>>)> {
        let mut reader = body.get_operators_reader()?;
        let locals = self.bytes(body.range().start, reader.original_position());
        let mut instructions = Vec::new();
        while !reader.eof() {
            let (operator, offset) = reader.read_with_offset()?;
            let bytes = self.bytes(offset, reader.original_position());
            let address = (offset - self.code_start) as u32;
            instructions.push(Instruction { operator, bytes, address });
        }
        Ok((locals, instructions))
    }

    fn bytes(&self, start: u64, end: u64) -> &'a [u8] {
        &self.wasm[start as usize..end as usize]
    }
}

/// A section's list with more entries at its end.
fn extended(section: &[u8], entries: impl Iterator<Item = Vec<u8>>) -> Result<Vec<u8>> {
    let entries = Vec::from_iter(entries);
    let mut reader = BinaryReader::new(section, 0);
    let mut extended = Vec::new();
    (reader.read_var_u32()? + entries.len() as u32).encode(&mut extended);
    extended.extend(&section[reader.current_position()..]);
    extended.extend(entries.concat());
    Ok(extended)
}

fn zeroed_global(val_type: ValType) -> Vec<u8> {
    let zero = match val_type {
        ValType::I64 => ConstExpr::i64_const(0),
        ValType::F32 => ConstExpr::f32_const(0.0.into()),
        ValType::F64 => ConstExpr::f64_const(0.0.into()),
        _ => ConstExpr::i32_const(0),
    };
    let mut entry = Vec::new();
    GlobalType { val_type, mutable: true, shared: false }.encode(&mut entry);
    zero.encode(&mut entry);
    entry
}

fn exported_global((index, (name, _)): (u32, &(&str, ValType))) -> Vec<u8> {
    let mut entry = Vec::new();
    name.encode(&mut entry);
    ExportKind::Global.encode(&mut entry);
    index.encode(&mut entry);
    entry
}
