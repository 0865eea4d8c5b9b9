//! What outlasts the tab, for one puzzle. Its names and formats are kept from release to release.
//!
//! | Name | Text |
//! | --- | --- |
//! | `input:PUZZLE` | The user's own input |
//! | `copy:PUZZLE:FINGERPRINT` | Another input that she has made, or that she had before |
//! | `output:PUZZLE:FINGERPRINT` | What her program printed for the input with that fingerprint |
//! | `kept:PUZZLE` | A line for each of those two, oldest first: `KIND FINGERPRINT LABEL` |
//! | `hunt:PUZZLE` | Find my bug, as [`HuntLog`](super::hunt_log::HuntLog) writes it |
//! | `program:PUZZLE:LANGUAGE` | Her program in `python` or `cpp` |
//! | `replaced:PUZZLE:LANGUAGE` | The one that a file, a paste or the starter has replaced |
//! | `experiment:PUZZLE:LANGUAGE` | The copy of a solution that covers her program, once she has changed it |
//! | `replaced-experiment:PUZZLE:LANGUAGE` | The changed copy before that |
//! | `language:PUZZLE` | The language in the editor |
//! | `lesson:PUZZLE` | Her way through the lesson, as [`LessonLog`](super::LessonLog) writes it |
//!
//! A name that holds a fingerprint has the same meaning in every tab, so tabs do not collide there.

use super::program::LANGUAGES;
use super::text::{Fingerprint, Text};
use super::{Effect, MOST_EDITABLE_BYTES};
use crate::check::source::Language;
use crate::words::{counted, joined};

/// Of each kind, the newest this many stay.
const MOST_KEPT: usize = 20;
const LABEL_CHARACTERS: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Own,
    Catalogue,
    Hunt,
    Copy(Fingerprint),
    Output(Fingerprint),
    Language,
    Lesson,
    Program(Language),
    ReplacedProgram(Language),
    Experiment(Language),
    ReplacedExperiment(Language),
}

impl Slot {
    /// What the page reads before it starts.
    pub fn at_start() -> impl Iterator<Item = Self> {
        let programs =
            [Self::Program, Self::ReplacedProgram, Self::Experiment, Self::ReplacedExperiment];
        [Self::Own, Self::Catalogue, Self::Hunt, Self::Lesson, Self::Language]
            .into_iter()
            .chain(programs.into_iter().flat_map(|slot| LANGUAGES.map(slot)))
    }

    pub fn name(self, puzzle: &str) -> String {
        match self.suffix() {
            Some(suffix) => format!("{}:{puzzle}:{suffix}", self.kind()),
            None => format!("{}:{puzzle}", self.kind()),
        }
    }

    /// The puzzle and the slot that a name stands for.
    pub fn parse(name: &str) -> Option<(&str, Self)> {
        let mut parts = name.split(':');
        let (kind, puzzle) = (parts.next()?, parts.next()?);
        Some((puzzle, Self::of(kind, parts.next())?))
    }

    fn of(kind: &str, suffix: Option<&str>) -> Option<Self> {
        let by_input = suffix
            .and_then(|digits| digits.parse().ok())
            .map(|of| [Self::Copy(of), Self::Output(of)]);
        Self::at_start()
            .chain(by_input.into_iter().flatten())
            .find(|slot| slot.kind() == kind && slot.suffix().as_deref() == suffix)
    }

    fn kind(self) -> &'static str {
        match self {
            Self::Own => "input",
            Self::Catalogue => "kept",
            Self::Hunt => "hunt",
            Self::Copy(_) => "copy",
            Self::Output(_) => "output",
            Self::Language => "language",
            Self::Lesson => "lesson",
            Self::Program(_) => "program",
            Self::ReplacedProgram(_) => "replaced",
            Self::Experiment(_) => "experiment",
            Self::ReplacedExperiment(_) => "replaced-experiment",
        }
    }

    /// What tells it from the others of its kind.
    fn suffix(self) -> Option<String> {
        match self {
            Self::Program(of)
            | Self::ReplacedProgram(of)
            | Self::Experiment(of)
            | Self::ReplacedExperiment(of) => Some(of.id().to_owned()),
            _ => self.fingerprint().map(|fingerprint| fingerprint.to_string()),
        }
    }

    fn fingerprint(self) -> Option<Fingerprint> {
        match self {
            Self::Copy(of) | Self::Output(of) => Some(of),
            _ => None,
        }
    }
}

struct Entry {
    slot: Slot,
    label: String,
}

pub struct Shelf {
    puzzle: &'static str,
    catalogue: Vec<Entry>,
    /// The texts that this tab has written or read. Those that are short need no second trip, and
    /// stay at hand where the browser keeps nothing.
    known: Vec<(Slot, Fingerprint, Option<Text>)>,
    effects: Vec<Effect>,
}

impl Shelf {
    pub fn new(puzzle: &'static str) -> Self {
        Self { puzzle, catalogue: Vec::new(), known: Vec::new(), effects: Vec::new() }
    }

    /// The inputs that are kept beside the user's own, newest first, each with a label.
    pub fn copies(&self) -> impl Iterator<Item = (Fingerprint, &str)> {
        self.catalogue.iter().rev().filter_map(|entry| match entry.slot {
            Slot::Copy(of) => Some((of, entry.label.as_str())),
            _ => None,
        })
    }

    pub fn lists(&self, slot: Slot) -> bool {
        self.catalogue.iter().any(|entry| entry.slot == slot)
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// A slot's text if it is at hand. If it is only listed, it is sent for.
    pub(super) fn get(&mut self, slot: Slot) -> Option<Text> {
        let at_hand =
            self.known.iter().find(|known| known.0 == slot).and_then(|known| known.2.clone());
        if at_hand.is_none() && self.lists(slot) {
            self.effects.push(Effect::Fetch(slot.name(self.puzzle)));
        }
        at_hand
    }

    /// Notes what the browser has in a slot.
    pub(super) fn found(&mut self, slot: Slot, text: Option<&Text>) {
        self.note(slot, text);
        if slot == Slot::Catalogue {
            let entry = |line: &str| {
                let mut words = line.splitn(3, ' ');
                let slot = Slot::of(words.next()?, words.next())?;
                Some(Entry { slot, label: words.next()?.to_owned() })
            };
            self.catalogue = text.iter().flat_map(|text| text.lines()).filter_map(entry).collect();
        }
    }

    /// Another tab has written to a slot.
    pub(super) fn changed_elsewhere(&mut self, slot: Slot) {
        match slot {
            Slot::Own
            | Slot::Catalogue
            | Slot::Lesson
            | Slot::Program(_)
            | Slot::ReplacedProgram(_) => self.effects.push(Effect::Fetch(slot.name(self.puzzle))),
            Slot::Output(_) | Slot::Language => self.note(slot, None),
            Slot::Hunt | Slot::Copy(_) | Slot::Experiment(_) | Slot::ReplacedExperiment(_) => {}
        }
    }

    /// Keeps a text, or with `None` empties the slot. Nothing is written twice.
    pub(super) fn put(&mut self, slot: Slot, text: Option<&Text>) {
        let known = self.known.iter().find(|known| known.0 == slot).map(|known| known.1);
        let is_listed_right = slot.fingerprint().is_none() || self.lists(slot) == text.is_some();
        if known == text.map(Text::fingerprint) && is_listed_right {
            return;
        }
        self.write(slot, text);
        if !is_listed_right {
            self.relist(slot, text);
        }
    }

    fn note(&mut self, slot: Slot, text: Option<&Text>) {
        self.known.retain(|known| known.0 != slot);
        let known = |text: &Text| {
            (slot, text.fingerprint(), (text.len() <= MOST_EDITABLE_BYTES).then(|| text.clone()))
        };
        self.known.extend(text.map(known));
    }

    fn write(&mut self, slot: Slot, text: Option<&Text>) {
        self.note(slot, text);
        self.effects.push(Effect::Store(slot.name(self.puzzle), text.cloned()));
    }

    fn relist(&mut self, slot: Slot, text: Option<&Text>) {
        self.catalogue.retain(|entry| entry.slot != slot);
        self.catalogue.extend(text.map(|text| Entry { slot, label: label(text) }));
        let alike = self.catalogue.iter().rev().filter(|entry| entry.slot.kind() == slot.kind());
        for old in Vec::from_iter(alike.skip(MOST_KEPT).map(|entry| entry.slot)) {
            self.catalogue.retain(|entry| entry.slot != old);
            self.write(old, None);
        }
        let line = |entry: &Entry| {
            Some(format!("{} {} {}\n", entry.slot.kind(), entry.slot.fingerprint()?, entry.label))
        };
        let lines = Text::from(String::from_iter(self.catalogue.iter().filter_map(line)));
        self.write(Slot::Catalogue, Some(&lines).filter(|lines| !lines.is_empty()));
    }
}

fn label(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(4 * LABEL_CHARACTERS)];
    let start: String =
        joined(start.split_whitespace(), " ").chars().take(LABEL_CHARACTERS).collect();
    format!("{start}… ({})", counted(text.len(), "byte"))
}
