//! The names under which texts are stored. Names and formats are kept from release to release.
//!
//! | Name | Text |
//! | --- | --- |
//! | `input:PUZZLE` | The user's own input |
//! | `readings:PUZZLE` | The ids of the readings that the user has switched on |
//! | `hunt:PUZZLE` | Find my bug, as [`HuntLog`](super::hunt_log::HuntLog) writes it |
//! | `program:PUZZLE:LANGUAGE` | The user's program in `python` or `cpp` |
//! | `experiment:PUZZLE:LANGUAGE` | The changed copy of a solution that covers that program |
//! | `language:PUZZLE` | The language in the editor |
//! | `lesson:PUZZLE` | The way through the lesson, as [`LessonLog`](crate::app::LessonLog) writes it |
//!
//! The entries of the history have these names. Each holds a fingerprint, so it means the same in
//! every tab, and tabs do not collide there.
//!
//! | Name | Text |
//! | --- | --- |
//! | `copy:PUZZLE:FINGERPRINT` | Another input that the user has made, or had before |
//! | `output:PUZZLE:FINGERPRINT` | The output for the input with that fingerprint |
//! | `replaced-output:PUZZLE:FINGERPRINT` | An output that another has replaced |
//! | `replaced:PUZZLE:LANGUAGE:FINGERPRINT` | A program that another has replaced |
//! | `replaced-experiment:PUZZLE:LANGUAGE:FINGERPRINT` | The same for a changed copy of a solution |
//! | `replaced-hunt:PUZZLE:FINGERPRINT` | A search that was ended or replaced |
//! | `label:` and one of those names | `TIME LABEL`, with the time in milliseconds since 1970 |
//!
//! An older format is still read. It has no `label:` names. Its `kept:PUZZLE` has a line
//! `KIND FINGERPRINT LABEL` for each `copy` and `output`, oldest first. Its one replaced program of
//! each kind has no fingerprint in its name.

use serde::{Deserialize, Serialize};

use crate::app::Text;
use crate::fingerprint::Fingerprint;
use crate::runners::languages::{LANGUAGES, Language};

/// One of the texts that the editor can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub language: Language,
    /// Whether it is a copy of a solution, and not the user's own program.
    pub is_experiment: bool,
}

impl Draft {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_kind = |is_experiment| LANGUAGES.map(|language| Self { language, is_experiment });
        [false, true].into_iter().flat_map(of_kind)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    Input,
    Output,
    Program,
    Hunt,
}

/// A text in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Input(Fingerprint),
    /// The output that shows whenever the input with this fingerprint does.
    OutputFor(Fingerprint),
    Output(Fingerprint),
    Program(Draft, Option<Fingerprint>),
    Hunt(Fingerprint),
}

impl Entry {
    pub fn kind(self) -> TextKind {
        match self {
            Self::Input(_) => TextKind::Input,
            Self::OutputFor(_) | Self::Output(_) => TextKind::Output,
            Self::Program(..) => TextKind::Program,
            Self::Hunt(_) => TextKind::Hunt,
        }
    }

    /// Whether the two count towards the same limit.
    pub(super) fn competes_with(self, other: Self) -> bool {
        self.prefix("") == other.prefix("")
    }

    fn name(self, puzzle: &str) -> String {
        match self {
            Self::Program(_, None) => self.prefix(puzzle),
            Self::Input(of)
            | Self::OutputFor(of)
            | Self::Output(of)
            | Self::Program(_, Some(of))
            | Self::Hunt(of) => format!("{}:{of}", self.prefix(puzzle)),
        }
    }

    /// The name up to the fingerprint.
    fn prefix(self, puzzle: &str) -> String {
        match self {
            Self::Input(_) => format!("copy:{puzzle}"),
            Self::OutputFor(_) => format!("output:{puzzle}"),
            Self::Output(_) => format!("replaced-output:{puzzle}"),
            Self::Program(Draft { language, is_experiment }, _) => {
                let kind = if is_experiment { "replaced-experiment" } else { "replaced" };
                format!("{kind}:{puzzle}:{}", language.id())
            }
            Self::Hunt(_) => format!("replaced-hunt:{puzzle}"),
        }
    }
}

/// What a stored name refers to, within one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageKey {
    Input,
    Readings,
    Hunt,
    Program(Draft),
    Language,
    Lesson,
    Entry(Entry),
    Label(Entry),
    /// The older format's list of entries.
    Catalogue,
}

impl StorageKey {
    pub fn name(self, puzzle: &str) -> String {
        match self {
            Self::Input => format!("input:{puzzle}"),
            Self::Readings => format!("readings:{puzzle}"),
            Self::Hunt => format!("hunt:{puzzle}"),
            Self::Program(Draft { language, is_experiment }) => {
                let kind = if is_experiment { "experiment" } else { "program" };
                format!("{kind}:{puzzle}:{}", language.id())
            }
            Self::Language => format!("language:{puzzle}"),
            Self::Lesson => format!("lesson:{puzzle}"),
            Self::Entry(entry) => entry.name(puzzle),
            Self::Label(entry) => format!("label:{}", entry.name(puzzle)),
            Self::Catalogue => format!("kept:{puzzle}"),
        }
    }

    /// The puzzle's id and the key that a name stands for.
    pub fn parse(name: &str) -> Option<(&str, Self)> {
        let puzzle = name.trim_start_matches("label:").split(':').nth(1)?;
        let fingerprint = name.rsplit(':').next()?.parse().ok();
        let by_fingerprint = [Entry::Input, Entry::OutputFor, Entry::Output, Entry::Hunt];
        let entries = by_fingerprint.into_iter().filter_map(|entry| fingerprint.map(entry));
        let entries = entries.chain(Draft::all().map(|draft| Entry::Program(draft, fingerprint)));
        [Self::Input, Self::Readings, Self::Hunt, Self::Language, Self::Lesson, Self::Catalogue]
            .into_iter()
            .chain(Draft::all().map(Self::Program))
            .chain(entries.flat_map(|entry| [Self::Entry(entry), Self::Label(entry)]))
            .find(|key| key.name(puzzle) == name)
            .map(|key| (puzzle, key))
    }

    /// Whether the page reads it before it starts. Entries can be large, and are read on demand.
    pub fn is_read_at_start(self) -> bool {
        !matches!(self, Self::Entry(_))
    }

    /// The history entry for a text that is replaced under this key. Settings have none.
    pub(super) fn entry_for(self, text: &Text) -> Option<Entry> {
        let fingerprint = text.fingerprint();
        match self {
            Self::Input => Some(Entry::Input(fingerprint)),
            Self::Entry(Entry::OutputFor(_)) => Some(Entry::Output(fingerprint)),
            Self::Program(draft) => Some(Entry::Program(draft, Some(fingerprint))),
            Self::Hunt => Some(Entry::Hunt(fingerprint)),
            _ => None,
        }
    }
}
