//! Adds the code through which a program tells the recorder what it does. That code calls three
//! imports:
//!
//! - `reach(probe, value)` at each [`Probe`], with the probe's index.
//! - `store(address, size)` for each write to the memory.
//! - `allocate(address, size)` for each block from `malloc`, and each array of variable length.
//!
//! Most writes are the library's to its own frames. So the library tells only of those at or above
//! the *floor*, which is the stack pointer at the latest call that the user's code has made.

use wasm_encoder::{BlockType, InstructionSink, ValType};
use wasmparser::{MemArg, Operator, Result};

use super::lines::Lines;
use super::symbols::Function;
use crate::runners::browser::linked::{Body, Instruction, LinkedProgram};

/// The linker makes the stack pointer the first global.
const STACK_POINTER: u32 = 0;
/// The function that destroys the global variables, after `main` or in `exit`.
const EXIT: &str = "__wasm_call_dtors";

/// A point in the code at which the recorder is called.
#[derive(Clone, Copy, PartialEq)]
pub enum Probe {
    /// The function of this index is entered. The value is the stack pointer.
    Enter(usize),
    /// This wasm local, which locates variables, gets the value.
    Locate(u32),
    /// The arguments are in place.
    Begin,
    /// Code of this line runs, in the function's scope of this index.
    Line {
        line: u32,
        scope: usize,
    },
    /// The function calls a destructor.
    Destroy,
    Return,
    /// The program starts to destroy its global variables.
    Exit,
}

/// The globals of the added code. All but the floor hold an operand while it is reported.
#[derive(Clone, Copy)]
enum Global {
    Floor,
    Address,
    Size,
    AllocatedSize,
    I32,
    I64,
    F32,
    F64,
}

/// In the order of [`Global`].
const GLOBALS: [(&str, ValType); 8] = [
    ("floor", ValType::I32),
    ("address", ValType::I32),
    ("size", ValType::I32),
    ("allocated_size", ValType::I32),
    ("i32", ValType::I32),
    ("i64", ValType::I64),
    ("f32", ValType::F32),
    ("f64", ValType::F64),
];

/// The program with the added code, and its probes.
pub fn with_probes(
    program: &LinkedProgram<'_>,
    functions: &[Function],
    lines: &Lines<'_>,
) -> Result<(Vec<u8>, Vec<Probe>)> {
    let mut probes = Vec::new();
    let wasm = program.rewritten(&GLOBALS, |body, code| {
        let mut writer = Writer { program, code, probes: &mut probes };
        let start = body.instructions[0].address;
        match functions.iter().position(|function| function.code.contains(&start)) {
            Some(index) => writer.user_function(body, index, &functions[index], lines),
            None => writer.library_function(body),
        }
    })?;
    Ok((wasm, probes))
}

/// Writes one function.
struct Writer<'a> {
    program: &'a LinkedProgram<'a>,
    code: &'a mut Vec<u8>,
    probes: &'a mut Vec<Probe>,
}

/// Which of a function's writes are reported.
#[derive(Clone, Copy, PartialEq)]
enum Writes {
    All,
    AboveFloor,
}

impl Writer<'_> {
    fn library_function(&mut self, body: &Body<'_>) {
        if body.name == EXIT {
            self.probe(Probe::Exit);
        }
        body.instructions.iter().for_each(|it| self.instruction(it, Writes::AboveFloor));
    }

    fn user_function(
        &mut self,
        body: &Body<'_>,
        index: usize,
        function: &Function,
        lines: &Lines<'_>,
    ) {
        // The prologue makes the frame, and stores the arguments there.
        let in_prologue = |it: &&Instruction<'_>| {
            use Operator::{BrIf, End, Loop, Return};
            let is_control = matches!(it.operator, BrIf { .. } | Loop { .. } | Return | End);
            !is_control && lines.place_at(it.address).is_none()
        };
        let prologue_length = body.instructions.iter().take_while(in_prologue).count();
        let (prologue, rest) = body.instructions.split_at(prologue_length);

        self.enter(index, function);
        prologue.iter().for_each(|it| self.user_instruction(it, function));
        self.probe(Probe::Begin);
        // The latest probe of a line. It is forgotten wherever a jump may land, and after a destructor.
        let mut passed = None;
        for (number, instruction) in (1..).zip(rest) {
            let Instruction { operator, address, .. } = instruction;
            if let Some(line) = self.running_line(instruction, lines) {
                let probe = Probe::Line { line, scope: function.scope_at(*address) };
                if passed.replace(probe) != Some(probe) {
                    self.probe(probe);
                }
            }
            match operator {
                Operator::End if number == rest.len() => self.probe(Probe::Return),
                Operator::Return => self.probe(Probe::Return),
                Operator::Loop { .. } | Operator::End => passed = None,
                Operator::GlobalSet { global_index: STACK_POINTER } => self.allocate_on_stack(),
                _ if self.is_destructor_call(operator) => {
                    self.probe(Probe::Destroy);
                    passed = None;
                }
                _ => {}
            }
            self.user_instruction(instruction, function);
        }
    }

    /// The line of an instruction, if the user would say that the line runs there.
    fn running_line(&self, instruction: &Instruction<'_>, lines: &Lines<'_>) -> Option<u32> {
        let place = lines.place_at(instruction.address)?;
        let is_running = match &instruction.operator {
            marker if is_block_marker(marker) => false,
            Operator::Br { .. } => place.is_written_jump(),
            call @ Operator::Call { .. } => !self.is_destructor_call(call),
            _ => !place.is_closing_brace(),
        };
        is_running.then_some(place.line)
    }

    fn enter(&mut self, index: usize, function: &Function) {
        // If the library has made this call, its frames hold writes that it has not reported.
        let (floor, store) = (self.global(Global::Floor), self.program.import("store"));
        let mut code = self.sink();
        code.global_get(STACK_POINTER).global_get(floor).i32_lt_u().if_(BlockType::Empty);
        code.global_get(STACK_POINTER).global_get(floor).global_get(STACK_POINTER).i32_sub();
        code.call(store).end();

        self.probe_with(Probe::Enter(index), |code| code.global_get(STACK_POINTER));
        let given = function.variables.iter().filter(|variable| variable.is_given);
        let locals = given.filter_map(|variable| variable.location.local);
        locals.filter(|&local| Some(local) != function.frame_base).for_each(|it| self.locate(it));
    }

    fn user_instruction(&mut self, instruction: &Instruction<'_>, function: &Function) {
        if let Operator::Call { .. } | Operator::CallIndirect { .. } = instruction.operator {
            let floor = self.global(Global::Floor);
            self.sink().global_get(STACK_POINTER).global_set(floor);
        }
        self.instruction(instruction, Writes::All);
        if let Operator::LocalSet { local_index } | Operator::LocalTee { local_index } =
            instruction.operator
            && function.locates_by(local_index)
        {
            self.locate(local_index);
        }
    }

    /// Copies an instruction, and reports what it writes or allocates.
    fn instruction(
        &mut self,
        Instruction { operator, bytes, .. }: &Instruction<'_>,
        writes: Writes,
    ) {
        if let Some((MemArg { offset, .. }, value, size)) = stored_by(operator) {
            self.keep_operands(&[Global::Address, value]);
            self.code.extend(*bytes);
            self.report_store(offset as i32, |code| code.i32_const(size), writes);
        } else if let Operator::MemoryFill { .. } | Operator::MemoryCopy { .. } = operator {
            self.keep_operands(&[Global::Address, Global::I32, Global::Size]);
            self.code.extend(*bytes);
            let size = self.global(Global::Size);
            self.report_store(0, |code| code.global_get(size), writes);
        } else if self.callee(operator) == Some("malloc") {
            self.keep_operands(&[Global::AllocatedSize]);
            self.code.extend(*bytes);
            self.keep_operands(&[Global::Address]);
            let [address, size] =
                [Global::Address, Global::AllocatedSize].map(|it| self.global(it));
            let allocate = self.program.import("allocate");
            self.sink().global_get(address).global_get(size).call(allocate);
        } else {
            self.code.extend(*bytes);
        }
    }

    fn report_store(&mut self, offset: i32, size: impl Operand, writes: Writes) {
        let [address, floor] = [Global::Address, Global::Floor].map(|it| self.global(it));
        let store = self.program.import("store");
        let mut code = self.sink();
        match writes {
            Writes::All => code.block(BlockType::Empty),
            Writes::AboveFloor => {
                code.global_get(address).i32_const(offset).i32_add();
                code.global_get(floor).i32_ge_u().if_(BlockType::Empty)
            }
        };
        size(code.global_get(address).i32_const(offset).i32_add()).call(store).end();
    }

    /// Comes before a function moves the stack pointer, and reports the room that this makes.
    fn allocate_on_stack(&mut self) {
        self.keep_operands(&[Global::Address]);
        let (address, allocate) = (self.global(Global::Address), self.program.import("allocate"));
        let mut code = self.sink();
        code.global_get(address).global_get(STACK_POINTER).i32_lt_u().if_(BlockType::Empty);
        code.global_get(address).global_get(STACK_POINTER).global_get(address).i32_sub();
        code.call(allocate).end();
    }

    /// Copies the operands at the top of wasm's stack into globals.
    fn keep_operands(&mut self, globals: &[Global]) {
        let indices = Vec::from_iter(globals.iter().map(|&global| self.global(global)));
        let mut code = self.sink();
        indices.iter().rev().for_each(|&index| _ = code.global_set(index));
        indices.iter().for_each(|&index| _ = code.global_get(index));
    }

    fn locate(&mut self, local: u32) {
        self.probe_with(Probe::Locate(local), |code| code.local_get(local));
    }

    fn probe(&mut self, probe: Probe) {
        self.probe_with(probe, |code| code.i32_const(0));
    }

    fn probe_with(&mut self, probe: Probe, value: impl Operand) {
        let (index, reach) = (self.probes.len() as i32, self.program.import("reach"));
        self.probes.push(probe);
        value(self.sink().i32_const(index)).call(reach);
    }

    fn is_destructor_call(&self, operator: &Operator<'_>) -> bool {
        self.callee(operator).is_some_and(|name| name.contains("::~"))
    }

    fn callee(&self, operator: &Operator<'_>) -> Option<&str> {
        let Operator::Call { function_index } = operator else { return None };
        Some(self.program.function_name(*function_index))
    }

    fn global(&self, global: Global) -> u32 {
        self.program.global_count + global as u32
    }

    fn sink(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(self.code)
    }
}

/// Writes the code that puts a number on wasm's stack.
trait Operand: for<'a, 'b> Fn(&'a mut InstructionSink<'b>) -> &'a mut InstructionSink<'b> {}

impl<F: for<'a, 'b> Fn(&'a mut InstructionSink<'b>) -> &'a mut InstructionSink<'b>> Operand for F {}

fn is_block_marker(operator: &Operator<'_>) -> bool {
    matches!(operator, Operator::Block { .. } | Operator::Loop { .. } | Operator::End)
}

/// For a store: its immediate, the global for its operand, and how many bytes it writes.
fn stored_by(operator: &Operator<'_>) -> Option<(MemArg, Global, i32)> {
    use Operator::*;
    Some(match *operator {
        I32Store8 { memarg } => (memarg, Global::I32, 1),
        I32Store16 { memarg } => (memarg, Global::I32, 2),
        I32Store { memarg } => (memarg, Global::I32, 4),
        I64Store8 { memarg } => (memarg, Global::I64, 1),
        I64Store16 { memarg } => (memarg, Global::I64, 2),
        I64Store32 { memarg } => (memarg, Global::I64, 4),
        I64Store { memarg } => (memarg, Global::I64, 8),
        F32Store { memarg } => (memarg, Global::F32, 4),
        F64Store { memarg } => (memarg, Global::F64, 8),
        _ => return None,
    })
}
