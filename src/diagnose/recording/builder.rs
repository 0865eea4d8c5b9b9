//! Turns a recorder's events into a recording.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::event::Change;
use super::{Call, Event, History, Recording, Variable, Visit};
use crate::diagnose::stress::Ending;
use crate::words::grouped;

/// A recording is cut short once this many lines have started.
pub const MAX_LINES: usize = 200_000;
/// It is also cut short at this many values, which keeps it within about 100 MB.
const MAX_VALUES: usize = 1_000_000;
/// A variable takes as much memory as about this many values, before it has any.
const VALUES_PER_VARIABLE: usize = 6;

/// A recording in progress.
#[derive(Default)]
pub struct Builder {
    recording: Recording,
    /// The lines of the user's file. Any after them belong to a `main` that we have supplied.
    line_count: u32,
    /// The calls in progress, each with its index and its running line, if the user wrote that.
    stack: Vec<(usize, Option<u32>)>,
    /// Whether a call has returned, and its caller's line has not been visited since.
    has_returned: bool,
    /// The position of an exception after which no line has started.
    thrown_at: Option<usize>,
    names: BTreeSet<Rc<str>>,
    started_lines: usize,
    max_lines: usize,
    values: usize,
}

impl Builder {
    /// `max_lines` is at most [`MAX_LINES`].
    pub fn new(line_count: u32, max_lines: usize) -> Self {
        Self { line_count, max_lines, ..Self::default() }
    }

    /// Whether the recording takes no further events.
    pub fn is_full(&self) -> bool {
        self.started_lines >= self.max_lines || self.values >= MAX_VALUES
    }

    pub fn push(&mut self, event: Event) {
        if self.is_full() {
            return;
        }
        match event {
            Event::Code(lines) => self.recording.unvisited_lines.extend(lines),
            Event::Line(line) => self.start_line(line),
            Event::Call { function, line } => {
                self.start_call(&function);
                self.start_line(line);
            }
            Event::Return => {
                self.stack.pop();
                self.has_returned = true;
            }
            Event::Throw => self.thrown_at = Some(self.running_position()),
            Event::Change { name, is_global, change } => _ = self.change(&name, is_global, change),
            Event::Print(text) => {
                let position = self.running_position();
                let recording = &mut self.recording;
                recording.printed += &text;
                if let Some(visit) = recording.visits.get_mut(position) {
                    visit.printed_bytes = recording.printed.len();
                }
            }
        }
    }

    /// Ends the recording. `ending` is the run's, or `None` if the recorder stopped before the run
    /// did. Returns `None` if none of the user's lines ran.
    pub fn finish(self, ending: Option<&Ending>) -> Option<Recording> {
        let ending = ending.filter(|_| !self.is_full());
        let Self { mut recording, thrown_at, line_count, started_lines, .. } = self;
        recording.visits.truncate(thrown_at.map_or(usize::MAX, |position| position + 1));
        recording.unvisited_lines.retain(|&line| ending.is_some() && line <= line_count);
        recording.is_whole = ending.is_some();
        recording.ending = match ending {
            Some(Ending::Finished) => "The program ends here.".to_owned(),
            Some(Ending::Crashed(cause)) => format!("The program crashes here. {cause}."),
            Some(Ending::OutOfMemory) => "The program runs out of memory here.".to_owned(),
            Some(Ending::Unsupported(why)) => format!("The program stops here. {why}"),
            Some(Ending::TimedOut | Ending::EndlessOutput) | None => format!(
                "The recording stops here, after {} lines. The program had not ended.",
                grouped(started_lines)
            ),
        };
        (!recording.visits.is_empty()).then_some(recording)
    }

    fn start_call(&mut self, function: &str) {
        let function = self.shared(function);
        let caller = self.stack.last().copied();
        let calls = &mut self.recording.calls;
        calls.push(Call {
            function,
            caller: caller.map(|(call, _)| call),
            called_from: caller.and_then(|(_, line)| line),
            depth: self.stack.len(),
            locals: Vec::new(),
        });
        self.stack.push((calls.len() - 1, None));
    }

    fn start_line(&mut self, line: u32) {
        let Some((_, running)) = self.stack.last_mut() else { return };
        *running = Some(line).filter(|line| (1..=self.line_count).contains(line));
        self.recording.unvisited_lines.remove(&line);
        self.started_lines += 1;
        self.has_returned = false;
        self.thrown_at = None;
        self.visit_running_line(false);
    }

    fn visit_running_line(&mut self, is_resumed: bool) {
        if let Some(&(call, Some(line))) = self.stack.last() {
            let printed_bytes = self.recording.printed.len();
            self.recording.visits.push(Visit { line, call, is_resumed, printed_bytes });
        }
    }

    /// The position that a change or a print belongs to. After a return, that is a new visit to the
    /// caller's line.
    fn running_position(&mut self) -> usize {
        if std::mem::take(&mut self.has_returned) {
            self.visit_running_line(true);
        }
        self.recording.visits.len().saturating_sub(1)
    }

    fn change(&mut self, name: &str, is_global: bool, change: Change) -> Option<()> {
        let variable = self.variable(name, is_global)?;
        if !self.recording.variables[variable].history.is_unchanged_by(&change) {
            let position = self.running_position();
            self.values += change.size();
            self.recording.changes.push((position, variable));
            self.recording.variables[variable].history.push(position, change);
        }
        Some(())
    }

    /// The index of a variable, which is added if it is new. `None` for a local one outside a call.
    fn variable(&mut self, name: &str, is_global: bool) -> Option<usize> {
        let name = self.shared(name);
        let Recording { variables, globals, calls, .. } = &mut self.recording;
        let scope = if is_global { globals } else { &mut calls[self.stack.last()?.0].locals };
        let known = scope.iter().copied().find(|&index| Rc::ptr_eq(&variables[index].name, &name));
        Some(known.unwrap_or_else(|| {
            self.values += VALUES_PER_VARIABLE;
            scope.push(variables.len());
            variables.push(Variable { name, history: History::default() });
            variables.len() - 1
        }))
    }

    /// The one copy of a name.
    fn shared(&mut self, name: &str) -> Rc<str> {
        self.names.get(name).cloned().unwrap_or_else(|| {
            let name = Rc::<str>::from(name);
            self.names.insert(name.clone());
            name
        })
    }
}
