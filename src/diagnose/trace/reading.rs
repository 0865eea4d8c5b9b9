//! Parses a program's `@` lines into observations.

use std::collections::BinaryHeap;
use std::rc::Rc;

use super::Shift;
use crate::diagnose::judge::output::is_trace_line;
use crate::framework::{Tracing, Value, ValueKind};
use crate::input::{is_line_end, values};
use crate::words::{counted, grouped, listed, quoted};
use crate::work::spend;

/// Enough for each name at every move of a long walk, and little enough to hold in a page.
const MAX_OBSERVATIONS: usize = 1_500_000;
/// No path that visits each node once is longer.
const MAX_NODES: usize = 2_002;
const EFFORT_PER_LINE: usize = 500;
const EFFORT_PER_BYTE: usize = 20;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Observation {
    pub key: ObservationKey,
    pub value: Value,
}

/// What an observation is about. Keys are ordered by case, then step, then name.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ObservationKey {
    /// From 0.
    pub case: u32,
    pub step: u32,
    /// An index into the puzzle's trace lines.
    pub name_index: u32,
}

/// The values that a program has traced, for all the cases of one input.
pub struct Trace {
    pub(super) tracing: &'static Tracing,
    /// Sorted by key, with at most one value for each key.
    pub(super) observations: Rc<Vec<Observation>>,
    /// How the program counts, if that is known from more than the case at hand.
    pub(super) shift: Option<Shift>,
    /// Which lines were left out and why, in a sentence for each cause.
    pub notes: Vec<String>,
}

impl Trace {
    /// Reads the `@` lines of `text` and skips its other lines. `cases` is the input's case count.
    pub async fn read(text: &str, tracing: &'static Tracing, cases: usize) -> Self {
        let mut reader = Reader {
            tracing,
            cases,
            case: (cases == 1).then_some(0),
            numbers: None,
            shift: None,
            observations: BinaryHeap::new(),
            errors: Vec::new(),
        };
        for line in text.split(is_line_end) {
            if is_trace_line(line)
                && let Err(error) = reader.read(line)
            {
                reader.note(error, line);
            }
            spend(EFFORT_PER_LINE + line.len() * EFFORT_PER_BYTE).await;
        }
        if reader.errors.iter().any(|(error, ..)| *error == LineError::CasesOutOfOrder) {
            reader.observations.clear();
        }
        let observations = Rc::new(reader.without_repeats().await);
        let notes = reader.errors.iter().map(|error| reader.explain(error)).collect();
        Self { tracing, observations, shift: reader.shift, notes }
    }

    /// Whether no line could be used.
    pub fn is_empty(&self) -> bool {
        self.observations.is_empty()
    }

    /// The cases that have a trace, in order.
    pub(super) fn cases(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(self.next_case(0), |case| self.next_case(case + 1))
    }

    fn next_case(&self, from: usize) -> Option<usize> {
        let index =
            self.observations.partition_point(|observation| (observation.key.case as usize) < from);
        Some(self.observations.get(index)?.key.case as usize)
    }
}

/// Why a line is left out.
#[derive(Clone, Copy, PartialEq)]
enum LineError {
    UnknownName,
    /// Holds the form that the line should have.
    Malformed(&'static str),
    NoCase,
    NoSuchCase,
    CasesOutOfOrder,
    Contradicted,
    TooMany,
}

struct Reader {
    tracing: &'static Tracing,
    cases: usize,
    /// The case that the next lines belong to.
    case: Option<u32>,
    /// The numbers of the first `@case` line and of the latest.
    numbers: Option<(u32, u32)>,
    shift: Option<Shift>,
    observations: BinaryHeap<Observation>,
    /// Each kind of error so far, with its first line, quoted, and its count.
    errors: Vec<(LineError, String, usize)>,
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<(), LineError> {
        let mut words = words(line);
        let name = &words.next().ok_or(LineError::UnknownName)?[1..];
        if name.eq_ignore_ascii_case("shift") {
            return self.declare_shift(&Vec::from_iter(words.take(3).map(number)));
        }
        let step = words.next().and_then(number).and_then(|step| u32::try_from(step).ok());
        if name.eq_ignore_ascii_case("case") {
            return self.begin_case(step);
        }
        let mut lines = self.tracing.lines.iter().zip(0..);
        let (declared, name_index) = lines
            .find(|(declared, _)| declared.name.eq_ignore_ascii_case(name))
            .ok_or(LineError::UnknownName)?;
        let (step, value) = step
            .filter(|&step| step <= i32::MAX as u32 / 2)
            .zip(value(declared.kind, &Vec::from_iter(words.take(MAX_NODES + 1))))
            .ok_or(LineError::Malformed(declared.usage))?;
        let Some(case) = self.case else {
            // After a faulty `@case` line, only that line is reported.
            return if self.numbers.is_some() { Ok(()) } else { Err(LineError::NoCase) };
        };
        if self.observations.len() == MAX_OBSERVATIONS {
            return Err(LineError::TooMany);
        }
        self.observations
            .push(Observation { key: ObservationKey { case, step, name_index }, value });
        Ok(())
    }

    fn declare_shift(&mut self, numbers: &[Option<i64>]) -> Result<(), LineError> {
        let is_declared = |shift: &Shift| numbers == [Some(shift.steps as i64), Some(shift.cells)];
        let shift = Shift::all(self.tracing).into_iter().find(is_declared);
        self.shift = Some(shift.ok_or(LineError::Malformed("@shift STEPS CELLS"))?);
        Ok(())
    }

    /// Cases count from 1, unless the first line says 0.
    fn begin_case(&mut self, number: Option<u32>) -> Result<(), LineError> {
        if self.cases > 1 || number.is_some() {
            self.case = None;
        }
        let number = number.ok_or(LineError::Malformed("@case K"))?;
        let (first, latest) = self.numbers.unwrap_or((number, number));
        self.numbers = Some((first, number));
        if number < latest {
            return Err(LineError::CasesOutOfOrder);
        }
        self.case = number.checked_sub(first.min(1)).filter(|&case| (case as usize) < self.cases);
        self.case.map(|_| ()).ok_or(LineError::NoSuchCase)
    }

    /// The observations in order. A repeated one is kept once. If the repeats differ, all are
    /// dropped, since nobody can tell which is meant.
    async fn without_repeats(&mut self) -> Vec<Observation> {
        let mut kept = Vec::with_capacity(self.observations.len());
        while let Some(observation) = self.observations.pop() {
            let mut is_certain = true;
            while self.observations.peek().is_some_and(|next| next.key == observation.key) {
                is_certain &= self.observations.pop().as_ref() == Some(&observation);
                spend(EFFORT_PER_LINE).await;
            }
            if is_certain {
                kept.push(observation);
            } else {
                let ObservationKey { step, name_index, .. } = observation.key;
                let name = self.tracing.lines[name_index as usize].name;
                self.note(LineError::Contradicted, &format!("@{name} {step}"));
            }
            spend(EFFORT_PER_LINE).await;
        }
        kept.reverse();
        kept
    }

    fn note(&mut self, error: LineError, line: &str) {
        match self.errors.iter_mut().find(|(known, ..)| *known == error) {
            Some((.., count)) => *count += 1,
            None => self.errors.push((error, quoted(line.trim()), 1)),
        }
    }

    fn explain(&self, (error, line, count): &(LineError, String, usize)) -> String {
        let cause = match error {
            LineError::UnknownName => {
                format!("the names are {}", listed(self.tracing.lines.iter().map(|line| line.name)))
            }
            LineError::Malformed(usage) => format!("the form is {usage}"),
            LineError::NoCase => {
                "the input has several cases, so print @case K before each".to_owned()
            }
            LineError::NoSuchCase => format!("the input has {}", counted(self.cases, "case")),
            LineError::CasesOutOfOrder => "cases must count upwards, so no line is used".to_owned(),
            LineError::Contradicted => "it comes again with another value".to_owned(),
            LineError::TooMany => format!("only {} lines are read", grouped(MAX_OBSERVATIONS)),
        };
        let others =
            if *count > 1 { format!(", and {} more", grouped(count - 1)) } else { String::new() };
        format!("{line} is left out{others}: {cause}.")
    }
}

/// The values of a line, which may also have colons and arrows between them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let pieces = values(line).flat_map(|value| value.split([':', ';', '>', '→']));
    pieces.map(|word| word.strip_suffix('-').unwrap_or(word)).filter(|word| !word.is_empty())
}

fn number(word: &str) -> Option<i64> {
    word.strip_suffix(".0").unwrap_or(word).parse().ok()
}

fn value(kind: ValueKind, words: &[&str]) -> Option<Value> {
    Some(match (kind, words) {
        (ValueKind::Cell, [row, column]) => Value::Cell([number(row)?, number(column)?]),
        (ValueKind::Number, [word]) => Value::Number(number(word)?),
        (ValueKind::Flag, [word]) => {
            let flags = ["0", "false", "1", "true"];
            Value::Flag(flags.iter().position(|flag| flag.eq_ignore_ascii_case(word))? > 1)
        }
        (ValueKind::Nodes, [_, _, ..]) if words.len() <= MAX_NODES => {
            Value::Nodes(words.iter().map(|word| number(word)).collect::<Option<Vec<_>>>()?.into())
        }
        _ => return None,
    })
}
