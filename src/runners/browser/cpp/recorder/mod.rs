//! Records a run of a C++ program that is built without optimization and with debug information.
//!
//! ```text
//! the build ─dwarf→ lines, symbols, types ─probes→ a program that calls the Recorder as it runs
//! Recorder ─inspector→ values (from memory, by library's layouts) ─changes_between→ Events
//! ```
//!
//! The recorder runs beside the program, in www/program/cpp/recorder-worker.js. At each new line it
//! compares the variables with what it saw last. It runs none of the program's own code.

mod dwarf;
mod inspector;
mod library;
mod lines;
mod memory;
mod numbers;
mod probes;
mod symbols;
mod types;
mod values;

use self::dwarf::Unit;
use self::inspector::{Inspector, Locals, Snapshot};
use self::lines::Lines;
use self::memory::{Memory, WordReader};
use self::probes::{Probe, with_probes};
use self::symbols::Symbols;
use self::types::Types;
use crate::diagnose::recording::{Event, Value, changes_between};
use crate::runners::browser::linked::LinkedProgram;

/// Hears from one run of a program, and turns that into events.
pub struct Recorder {
    symbols: Symbols,
    probes: Vec<Probe>,
    inspector: Inspector,
    /// The calls of the user's functions that are under way.
    frames: Vec<Frame>,
    /// The global variables as they were last reported.
    globals: Snapshot,
    /// Whether the program has started to destroy its global variables.
    is_exiting: bool,
    events: Vec<Event>,
    started_lines: usize,
}

#[derive(Default)]
struct Frame {
    /// The index of its function, and of its running scope in that.
    function: usize,
    scope: usize,
    /// The running line, once there is one.
    line: Option<u32>,
    /// The stack pointer when it was entered. Its variables lie below that.
    top: u32,
    locals: Locals,
    /// Its variables as they were last reported.
    reported: Snapshot,
    /// While it calls destructors, its variables as they were before the first.
    before_destruction: Option<Snapshot>,
}

impl Recorder {
    /// Returns the recorder, and the program to run with it. An error is a sentence for the user.
    pub fn new(
        wasm: &[u8],
        file_name: &str,
        source: &str,
        read_word: WordReader,
    ) -> Result<(Self, Vec<u8>), String> {
        let unreadable = |error| format!("Its compiled code cannot be read: {error}.");
        let program = LinkedProgram::parse(wasm).map_err(unreadable)?;
        let unit = Unit::find(&program, file_name).ok_or("It has no debug information.")?;
        let lines = Lines::new(unit.rows(), source);
        let mut types = Types::default();
        let symbols = Symbols::read(&unit, &lines, &mut types);
        let (wasm, probes) =
            with_probes(&program, &symbols.functions, &lines).map_err(unreadable)?;

        let mut inspector = Inspector::new(Memory::new(read_word), types);
        symbols.globals.iter().for_each(|global| inspector.begin(global, &Locals::new()));
        let line =
            |probe: &Probe| if let Probe::Line { line, .. } = *probe { Some(line) } else { None };
        let recorder = Self {
            events: vec![Event::Code(probes.iter().filter_map(line).collect())],
            symbols,
            probes,
            inspector,
            frames: Vec::new(),
            globals: Snapshot::new(),
            is_exiting: false,
            started_lines: 0,
        };
        Ok((recorder, wasm))
    }

    /// The program has reached the probe of this index.
    pub fn reach(&mut self, probe: usize, value: u32) {
        match self.probes[probe] {
            Probe::Enter(function) => {
                self.report_changes();
                self.frames.push(Frame { function, top: value, ..Frame::default() });
            }
            Probe::Locate(local) => self.locate(local, value),
            Probe::Begin => self.begin_call(),
            Probe::Line { line, scope } => self.run_line(line, scope),
            Probe::Destroy => {
                let snapshot = self.local_variables();
                innermost(&mut self.frames).before_destruction = Some(snapshot);
            }
            Probe::Return => {
                self.report_changes();
                self.inspector.memory.forget_blocks(0..innermost(&mut self.frames).top);
                self.frames.pop();
                self.events.push(Event::Return);
            }
            Probe::Exit => {
                self.report_changes();
                self.is_exiting = true;
            }
        }
    }

    /// The program has written to its memory.
    pub fn store(&mut self, address: u32, size: u32) {
        self.inspector.memory.note_store(address, size);
    }

    /// The program has got a block of memory, with nothing in it yet.
    pub fn allocate(&mut self, address: u32, size: u32) {
        self.inspector.memory.unset(address, size);
        self.inspector.memory.note_block(address, size);
    }

    /// The program has written to standard output.
    pub fn print(&mut self, text: String) {
        self.events.extend((!text.is_empty()).then_some(Event::Print(text)));
    }

    /// The program has been stopped, in the middle of its running line.
    pub fn crash(&mut self) {
        self.report_changes();
        self.events.push(Event::Throw);
    }

    /// The events since the last call, if there are any, one after another in JSON.
    pub fn take_events(&mut self) -> Option<Vec<u8>> {
        let mut json = Vec::new();
        for event in self.events.drain(..) {
            serde_json::to_writer(&mut json, &event).expect("it is plain data");
        }
        Some(json).filter(|json| !json.is_empty())
    }

    /// How many lines have started, with the headings of calls.
    pub fn started_lines(&self) -> usize {
        self.started_lines
    }

    fn locate(&mut self, local: u32, address: u32) {
        let frame = innermost(&mut self.frames);
        frame.locals.insert(local, address);
        if self.symbols.functions[frame.function].frame_base == Some(local) {
            self.inspector.memory.unset(address, frame.top.saturating_sub(address));
        }
    }

    fn begin_call(&mut self) {
        let frame = innermost(&mut self.frames);
        let function = &self.symbols.functions[frame.function];
        function.variables.iter().for_each(|it| self.inspector.begin(it, &frame.locals));
        self.events.push(Event::Call { function: function.name.clone(), line: function.line });
        self.started_lines += 1;
        self.report_changes();
    }

    fn run_line(&mut self, line: u32, scope: usize) {
        if innermost(&mut self.frames).line.replace(line) != Some(line) {
            self.report_changes();
            self.events.push(Event::Line(line));
            self.started_lines += 1;
        }
        // A variable that ends here is reported as gone with this line's changes, so that the last
        // line of its block still shows it.
        let frame = innermost(&mut self.frames);
        let function = &self.symbols.functions[frame.function];
        let [old, new] = [frame.scope, scope].map(|scope| &function.scopes[scope].variables);
        let common = std::iter::zip(old, new).take_while(|(old, new)| old == new).count();
        for &ended in &old[common..] {
            self.inspector.end(&function.variables[ended], &frame.locals);
        }
        frame.scope = scope;
        frame.before_destruction = None;
    }

    /// Reports what has changed in the innermost call's variables, and in the global ones.
    fn report_changes(&mut self) {
        if self.is_exiting {
            return;
        }
        if !self.frames.is_empty() {
            let now = self.local_variables();
            let reported = &mut innermost(&mut self.frames).reported;
            self.events.extend(change_events(reported, &now, false));
            *reported = now;
        }
        let now = self.inspector.snapshot(self.symbols.globals.iter(), &Locals::new());
        self.events.extend(change_events(&self.globals, &now, true));
        self.globals = now;
    }

    fn local_variables(&mut self) -> Snapshot {
        let frame = innermost(&mut self.frames);
        let function = &self.symbols.functions[frame.function];
        let in_scope = function.scopes[frame.scope].variables.iter();
        frame.before_destruction.clone().unwrap_or_else(|| {
            self.inspector.snapshot(in_scope.map(|&it| &function.variables[it]), &frame.locals)
        })
    }
}

fn innermost(frames: &mut [Frame]) -> &mut Frame {
    frames.last_mut().expect("a function's probes come between its `Enter` and its `Return`")
}

fn change_events(old: &Snapshot, new: &Snapshot, is_global: bool) -> Vec<Event> {
    fn find<'a>(snapshot: &'a Snapshot, name: &str) -> Option<&'a Value> {
        snapshot.iter().find(|(other, _)| **other == *name).map(|(_, value)| value)
    }
    let gone = old.iter().filter(|(name, _)| find(new, name).is_none());
    let mut events = Vec::new();
    for (name, _) in new.iter().chain(gone) {
        let event = |change| Event::Change { name: name.to_string(), is_global, change };
        events.extend(changes_between(find(old, name), find(new, name)).into_iter().map(event));
    }
    events
}
