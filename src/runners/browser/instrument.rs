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
//! Addresses refer to the original module's debug information. Each call and each pass of a loop
//! burns fuel. When that runs out, the code calls the import `refuel` with the address of the loop,
//! or with 0 if it is at no loop. The import returns more fuel, or ends the run. It is also what
//! lets WebKit end a worker, which it cannot do while wasm calls nothing.

use std::collections::BTreeMap;

use wasm_encoder::{BlockType, InstructionSink, MemArg, ValType};
use wasmparser::{Operator, Result};

use super::linked::{Instruction, LinkedProgram};

const ADDRESS_BYTES: i32 = 4;
/// The fuel that a bulk memory instruction costs, since it may fill or copy megabytes.
const BULK_FUEL: i32 = 100;
const GLOBALS: [&str; 3] = ["depth", "site", "fuel"];
const NO_LOOP: u32 = 0;

/// Why an instruction may trap. It is the lowest two bits of `site`.
#[derive(Clone, Copy)]
enum Hazard {
    Memory = 0,
    Division = 1,
    Unreachable = 2,
    FunctionPointer = 3,
}

/// Where the added code finds things in the module.
struct Layout {
    refuel: u32,
    /// The index of the first of [`GLOBALS`].
    globals: u32,
    /// The memory address of the recorded call stack.
    calls: u64,
}

/// Instruments a module from the page's linker. The module must have the import `refuel`.
pub fn instrument(wasm: &[u8]) -> Result<Vec<u8>> {
    let program = LinkedProgram::parse(wasm)?;
    let layout = Layout {
        refuel: program.import("refuel"),
        globals: program.global_count,
        calls: program.memory_bytes,
    };
    let globals = GLOBALS.map(|name| (name, ValType::I32));
    program.rewritten(&globals, |body, code| layout.instrument(&body.instructions, code))
}

impl Layout {
    fn instrument(&self, instructions: &[Instruction<'_>], code: &mut Vec<u8>) {
        let repetitions = repetitions(instructions);
        for Instruction { operator, bytes, address } in instructions {
            let is_call = matches!(operator, Operator::Call { .. } | Operator::CallIndirect { .. });
            let is_bulk =
                matches!(operator, Operator::MemoryFill { .. } | Operator::MemoryCopy { .. });

            let mut before = InstructionSink::new(code);
            if let Some(hazard) = hazard(operator, bytes[0]) {
                before.i32_const((*address as i32) << 2 | hazard as i32).global_set(self.site());
            }
            if is_call || is_bulk {
                self.burn_fuel(&mut before, if is_bulk { BULK_FUEL } else { 1 }, NO_LOOP);
            }
            if is_call {
                let slot = MemArg { offset: self.calls, align: 2, memory_index: 0 };
                before.global_get(self.depth()).i32_const(*address as i32).i32_store(slot);
                self.add_to(&mut before, self.depth(), ADDRESS_BYTES);
            }
            code.extend(*bytes);
            let mut after = InstructionSink::new(code);
            if is_call {
                self.add_to(&mut after, self.depth(), -ADDRESS_BYTES);
            } else if let Some(&repetition) = repetitions.get(address) {
                self.burn_fuel(&mut after, 1, repetition);
            }
        }
    }

    fn burn_fuel(&self, code: &mut InstructionSink<'_>, amount: i32, loop_address: u32) {
        self.add_to(code, self.fuel(), -amount);
        code.global_get(self.fuel()).i32_const(0).i32_lt_s().if_(BlockType::Empty);
        code.i32_const(loop_address as i32).call(self.refuel).global_set(self.fuel()).end();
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

/// For the start of each loop, the address of the last branch back to it. That branch has the line
/// of the loop's heading, where the start has the line of whatever the optimizer has put first.
fn repetitions(instructions: &[Instruction<'_>]) -> BTreeMap<u32, u32> {
    let mut repetitions = BTreeMap::new();
    // The open blocks, each with its address if it is a loop.
    let mut blocks = Vec::new();
    for Instruction { operator, address, .. } in instructions {
        let mut branch_to = |depth: u32| {
            if let Some(&Some(start)) = blocks.iter().rev().nth(depth as usize) {
                repetitions.insert(start, *address);
            }
        };
        match operator {
            Operator::Br { relative_depth } | Operator::BrIf { relative_depth } => {
                branch_to(*relative_depth);
            }
            Operator::BrTable { targets } => {
                targets.targets().flatten().chain([targets.default()]).for_each(branch_to);
            }
            Operator::Loop { .. } => blocks.push(Some(*address)),
            Operator::Block { .. } | Operator::If { .. } => blocks.push(None),
            Operator::End => _ = blocks.pop(),
            _ => {}
        }
    }
    repetitions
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
