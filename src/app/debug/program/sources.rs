//! The user's programs for one puzzle: one in each language.
//!
//! An *experiment* is an editable copy of a solution. It is a separate draft, shown in place of the
//! user's program, so editing it never changes that program.

use crate::app::Text;
use crate::app::document::excerpt::as_in_textarea;
use crate::app::document::patch::wipes_out;
use crate::app::persist::{Draft, Entry, History, StorageKey, Store, TextKind};
use crate::framework::{About, Contest};
use crate::runners::languages::{LANGUAGES, Language};
use crate::words::quoted;

/// The largest source that is accepted: many times the limit of any judge.
pub const MAX_SOURCE_BYTES: u64 = 1_000_000;

struct Buffer {
    draft: Draft,
    /// The text that it starts as: the starter, or for an experiment the solution.
    starter: &'static str,
    text: Text,
}

impl Buffer {
    /// Whether the text differs from the starter in more than whitespace.
    fn has_work(&self) -> bool {
        !self.text.split_whitespace().eq(self.starter.split_whitespace())
    }
}

pub struct Sources {
    /// The language of the user's own program.
    language: Language,
    /// The language of the open experiment, if there is one.
    experiment: Option<Language>,
    buffers: Vec<Buffer>,
    /// How many times the editor's text has been replaced by an unrelated one.
    replacements: usize,
    refusal: String,
}

impl Sources {
    pub fn new(contest: Option<&Contest>) -> Self {
        let buffer = |draft| {
            let starter = match (draft, contest) {
                (Draft { is_experiment: true, .. }, _) | (_, None) => "",
                (Draft { language: Language::Cpp, .. }, Some(contest)) => contest.cpp_starter,
                (_, Some(contest)) => contest.python_starter,
            };
            Buffer { draft, starter, text: starter.into() }
        };
        Self {
            language: Language::Python,
            experiment: None,
            buffers: Draft::all().map(buffer).collect(),
            replacements: 0,
            refusal: String::new(),
        }
    }

    /// The draft in the editor.
    pub fn draft(&self) -> Draft {
        Draft { language: self.language(), is_experiment: self.is_experiment() }
    }

    /// The language of the text in the editor.
    pub fn language(&self) -> Language {
        self.experiment.unwrap_or(self.language)
    }

    pub fn is_experiment(&self) -> bool {
        self.experiment.is_some()
    }

    pub fn text(&self) -> &Text {
        &self.buffer().text
    }

    pub fn is_starter(&self) -> bool {
        **self.text() == *self.buffer().starter
    }

    /// The newest history entry of this draft that differs from the current text.
    pub fn previous(&self, history: &History) -> Option<Entry> {
        let is_previous = |entry: &Entry| matches!(*entry, Entry::Program(draft, text) if draft == self.draft() && text != Some(self.text().fingerprint()));
        history.of(TextKind::Program).map(|listed| listed.entry).find(is_previous)
    }

    /// The file name under which the editor's text is downloaded.
    pub fn file_name(&self, about: &About) -> String {
        format!("{}.{}", about.id, self.language().ending())
    }

    /// The language that the text is evidently written in, if that is not the selected one.
    pub fn misplaced(&self) -> Option<Language> {
        evident_language(self.text()).filter(|&language| language != self.language())
    }

    /// Why the last file or paste was refused. Empty if it was not.
    pub fn refusal(&self) -> &str {
        &self.refusal
    }

    /// Identifies the program in the editor. Typing keeps it, and showing another program changes
    /// it.
    pub fn identity(&self) -> (Draft, usize) {
        (self.draft(), self.replacements)
    }

    /// Takes what the browser has stored, at the start or from another tab.
    pub fn found(&mut self, draft: Draft, text: Text, store: &mut Store) {
        if draft.is_experiment {
            // Two tabs may each have stored an experiment, and only one can be open.
            self.end_experiment(store);
            self.experiment = Some(draft.language);
        }
        self.buffer_mut(draft).text = text;
    }

    pub fn found_language(&mut self, id: &str) {
        let named = LANGUAGES.into_iter().find(|language| language.id() == id);
        self.language = named.unwrap_or(self.language);
    }

    /// Switches to the user's own program in `language`.
    pub fn choose(&mut self, language: Language, store: &mut Store) {
        self.end_experiment(store);
        self.language = language;
        store.put(StorageKey::Language, Some(&language.id().into()));
    }

    pub fn type_in(&mut self, text: Text, store: &mut Store) {
        if wipes_out(self.text(), &text) {
            self.archive(store);
        }
        self.set_text(text, store);
    }

    /// Puts an unrelated text in the editor. The one that was there goes to the history.
    pub fn replace(&mut self, text: Text, store: &mut Store) {
        if text != *self.text() {
            self.archive(store);
            self.replacements += 1;
        }
        self.set_text(text, store);
    }

    pub fn restore(&mut self, draft: Draft, text: Text, store: &mut Store) {
        if draft != self.draft() {
            self.choose(if draft.is_experiment { self.language } else { draft.language }, store);
            self.experiment = draft.is_experiment.then_some(draft.language);
        }
        self.replace(text, store);
    }

    pub fn start_experiment(
        &mut self,
        language: Language,
        solution: &'static str,
        store: &mut Store,
    ) {
        self.end_experiment(store);
        self.experiment = Some(language);
        let draft = self.draft();
        *self.buffer_mut(draft) = Buffer { draft, starter: solution, text: solution.into() };
        self.replacements += 1;
    }

    /// Closes the experiment. If the user has changed it, it goes to the history.
    pub fn end_experiment(&mut self, store: &mut Store) {
        if self.is_experiment() {
            self.start_afresh(store);
            self.experiment = None;
        }
    }

    /// Loads a file into the draft of the language that its extension names.
    pub fn load(&mut self, name: &str, text: &str, store: &mut Store) {
        let Some(language) = language_of(name) else {
            return self.refuse(format!(
                "The page runs .py and .cpp files, and {} is neither. For other languages there \
                 are Find my bug and the command angelstep stress.",
                quoted(name)
            ));
        };
        self.choose(language, store);
        self.replace(as_in_textarea(text).into(), store);
    }

    pub fn paste(&mut self, text: &str, store: &mut Store) {
        self.choose(evident_language(text).unwrap_or(self.language()), store);
        self.replace(as_in_textarea(text).into(), store);
    }

    /// Sets the refusal message. An empty string clears it.
    pub fn refuse(&mut self, why: String) {
        self.refusal = why;
    }

    pub fn start_afresh(&mut self, store: &mut Store) {
        self.replace(self.buffer().starter.into(), store);
    }

    pub fn move_to_its_language(&mut self, store: &mut Store) {
        let Some(language) = self.misplaced() else { return };
        let text = self.text().clone();
        self.set_text(self.buffer().starter.into(), store);
        self.choose(language, store);
        self.replace(text, store);
    }

    fn archive(&self, store: &mut Store) {
        if self.buffer().has_work() {
            store.archive(StorageKey::Program(self.draft()), self.text());
        }
    }

    fn set_text(&mut self, text: Text, store: &mut Store) {
        let draft = self.draft();
        // A stored experiment reopens after a reload, so an unchanged one is not stored.
        let is_solution = draft.is_experiment && *text == *self.buffer().starter;
        store.put(StorageKey::Program(draft), (!is_solution).then_some(&text));
        self.buffer_mut(draft).text = text;
    }

    fn buffer(&self) -> &Buffer {
        self.buffers.iter().find(|buffer| buffer.draft == self.draft()).expect("each draft has one")
    }

    fn buffer_mut(&mut self, draft: Draft) -> &mut Buffer {
        self.buffers.iter_mut().find(|buffer| buffer.draft == draft).expect("each draft has one")
    }
}

fn language_of(file_name: &str) -> Option<Language> {
    Language::of_file(file_name).filter(|language| LANGUAGES.contains(language))
}

fn evident_language(text: &str) -> Option<Language> {
    let opens_a_line = |words: &str| text.lines().any(|line| line.starts_with(words));
    if ["#include", "using namespace"].into_iter().any(opens_a_line) {
        return Some(Language::Cpp);
    }
    ["def ", "import sys", "print("].into_iter().any(opens_a_line).then_some(Language::Python)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_experiment_covers_the_program_and_joins_the_history_only_if_it_was_changed() {
        for (typed, archived) in [("solution", 0), ("solution, broken", 1)] {
            let mut store = Store::empty();
            let mut sources = Sources::new(None);
            sources.type_in("mine".into(), &mut store);
            sources.start_experiment(Language::Cpp, "solution", &mut store);
            sources.type_in(typed.into(), &mut store);
            sources.end_experiment(&mut store);
            assert_eq!((&**sources.text(), sources.language()), ("mine", Language::Python));
            assert_eq!(store.history().of(TextKind::Program).count(), archived);
        }
    }
}
