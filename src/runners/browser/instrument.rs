//! Rewrites a linked C++ program so that it records where it is and checks its time limit. A
//! crash's line and a hang's output then depend on no browser's engine.
//!
//! Safari's stack traces have no addresses in wasm, each engine words a trap differently, and a
//! worker that must be ended takes its program's output with it. www/program/cpp/tracking.js reads
//! what the added code keeps:
//!
//! - The address of each call under way, in memory that the host adds after the initial memory.
//! - The global `depth`: how many bytes of such addresses there are.
//! - The global `site`: the address of the latest instruction that may trap, and its [`Hazard`].
//!
//! Addresses refer to the original module's debug information. At regular counts of loop iterations
//! and calls, the code calls the import `refuel`, which may end the run.

use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, Encode, ExportKind, GlobalType, InstructionSink, MemArg,
    Module, RawSection, ValType,
};
use wasmparser::{BinaryReader, FunctionBody, Operator, Parser, Payload, Result, TypeRef};

const PAGE_BYTES: u64 = 1 << 16;
const ADDRESS_BYTES: i32 = 4;
/// How many loops and calls there are between two calls of `refuel`.
const FUEL: i32 = 10_000;
/// The fuel that a bulk memory instruction costs, since it may fill or copy megabytes.
const BULK_FUEL: i32 = 100;
const GLOBALS: [&str; 3] = ["depth", "site", "fuel"];

/// Why an instruction may trap. It is the lowest two bits of `site`.
#[derive(Clone, Copy)]
enum Hazard {
    Memory = 0,
    Division = 1,
    Unreachable = 2,
    FunctionPointer = 3,
}

/// Where the added code finds things in the module.
#[derive(Default)]
struct Layout {
    refuel: u32,
    /// The index of the first of [`GLOBALS`].
    globals: u32,
    /// The memory address of the recorded call stack.
    calls: u64,
    /// The offset of the code in the original, from which addresses count.
    code_start: u64,
}

/// Instruments a module from the page's linker. The module must have a memory, globals, exports and
/// the import `refuel`.
pub fn instrument(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    let mut layout = Layout::default();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        let original = &wasm[range.start as usize..range.end as usize];
        let mut rewritten = None;
        match payload {
            Payload::CustomSection(_) => continue,
            Payload::ImportSection(imports) => {
                let imports = imports.into_imports().collect::<Result<Vec<_>>>()?;
                let functions = imports.iter().filter(|it| matches!(it.ty, TypeRef::Func(_)));
                layout.refuel = functions.take_while(|it| it.name != "refuel").count() as u32;
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    layout.calls = memory?.initial * PAGE_BYTES;
                }
            }
            Payload::GlobalSection(globals) => {
                layout.globals = globals.count();
                rewritten = Some(with_globals(original, |_, _, entry| {
                    GlobalType { val_type: ValType::I32, mutable: true, shared: false }
                        .encode(entry);
                    ConstExpr::i32_const(0).encode(entry);
                })?);
            }
            Payload::ExportSection(_) => {
                rewritten = Some(with_globals(original, |number, name, entry| {
                    name.encode(entry);
                    ExportKind::Global.encode(entry);
                    (layout.globals + number).encode(entry);
                })?);
            }
            Payload::CodeSectionStart { .. } => {
                layout.code_start = range.start;
                let mut code = CodeSection::new();
                let reader = BinaryReader::new(original, range.start);
                for body in wasmparser::CodeSectionReader::new(reader)? {
                    code.raw(&layout.instrumented(&body?, wasm)?);
                }
                module.section(&code);
                continue;
            }
            _ => {}
        }
        module.section(&RawSection { id, data: rewritten.as_deref().unwrap_or(original) });
    }
    Ok(module.finish())
}

/// A section's list with one more entry for each of [`GLOBALS`].
fn with_globals(section: &[u8], write: impl Fn(u32, &str, &mut Vec<u8>)) -> Result<Vec<u8>> {
    let mut reader = BinaryReader::new(section, 0);
    let mut extended = Vec::new();
    (reader.read_var_u32()? + GLOBALS.len() as u32).encode(&mut extended);
    extended.extend(&section[reader.current_position()..]);
    for (number, name) in (0..).zip(GLOBALS) {
        write(number, name, &mut extended);
    }
    Ok(extended)
}

impl Layout {
    /// A function's body with the added code. Wasm has no branch offsets, so code can go anywhere.
    fn instrumented(&self, body: &FunctionBody<'_>, wasm: &[u8]) -> Result<Vec<u8>> {
        let mut reader = body.get_operators_reader()?;
        let mut code =
            wasm[body.range().start as usize..reader.original_position() as usize].to_vec();
        while !reader.eof() {
            let (operator, offset) = reader.read_with_offset()?;
            let instruction = &wasm[offset as usize..reader.original_position() as usize];
            let address = (offset - self.code_start) as i32;
            let is_call = matches!(operator, Operator::Call { .. } | Operator::CallIndirect { .. });
            let is_bulk =
                matches!(operator, Operator::MemoryFill { .. } | Operator::MemoryCopy { .. });

            let mut before = InstructionSink::new(&mut code);
            if let Some(hazard) = hazard(&operator, instruction[0]) {
                before.i32_const(address << 2 | hazard as i32).global_set(self.site());
            }
            if is_call || is_bulk {
                self.burn_fuel(&mut before, if is_bulk { BULK_FUEL } else { 1 });
            }
            if is_call {
                let slot = MemArg { offset: self.calls, align: 2, memory_index: 0 };
                before.global_get(self.depth()).i32_const(address).i32_store(slot);
                self.add_to(&mut before, self.depth(), ADDRESS_BYTES);
            }
            code.extend(instruction);
            let mut after = InstructionSink::new(&mut code);
            if is_call {
                self.add_to(&mut after, self.depth(), -ADDRESS_BYTES);
            } else if matches!(operator, Operator::Loop { .. }) {
                self.burn_fuel(&mut after, 1);
            }
        }
        Ok(code)
    }

    fn burn_fuel(&self, code: &mut InstructionSink<'_>, amount: i32) {
        self.add_to(code, self.fuel(), -amount);
        code.global_get(self.fuel()).i32_const(0).i32_lt_s().if_(BlockType::Empty);
        code.call(self.refuel).i32_const(FUEL).global_set(self.fuel()).end();
    }

    fn add_to(&self, code: &mut InstructionSink<'_>, global: u32, amount: i32) {
        code.global_get(global).i32_const(amount).i32_add().global_set(global);
    }

    fn depth(&self) -> u32 {
        self.globals
    }

    fn site(&self) -> u32 {
        self.globals + 1
    }

    fn fuel(&self) -> u32 {
        self.globals + 2
    }
}

fn hazard(operator: &Operator<'_>, opcode: u8) -> Option<Hazard> {
    const LOADS_AND_STORES: std::ops::RangeInclusive<u8> = 0x28..=0x3e;
    use Operator::*;
    match operator {
        _ if LOADS_AND_STORES.contains(&opcode) => Some(Hazard::Memory),
        MemoryFill { .. } | MemoryCopy { .. } => Some(Hazard::Memory),
        I32DivS | I32DivU | I32RemS | I32RemU | I64DivS | I64DivU | I64RemS | I64RemU => {
            Some(Hazard::Division)
        }
        Unreachable => Some(Hazard::Unreachable),
        CallIndirect { .. } => Some(Hazard::FunctionPointer),
        _ => None,
    }
}
