//! Her programs for one puzzle: one in each language, and the one that each has replaced.

use crate::app::Text;
use crate::app::excerpt::as_in_textarea;
use crate::app::shelf::{Shelf, Slot};
use crate::check::source::Language;
use crate::puzzle::About;
use crate::words::quoted;

/// Those that run in the page.
pub const LANGUAGES: [Language; 2] = [Language::Python, Language::Cpp];
/// Many times what any judge takes.
pub const MOST_SOURCE_BYTES: u64 = 1_000_000;

struct Draft {
    starter: &'static str,
    text: Text,
    /// Whether the text is one of a file or the starter, and so not lost if it is replaced.
    is_as_loaded: bool,
    replaced: Option<Text>,
}

pub struct Sources {
    language: Language,
    python: Draft,
    cpp: Draft,
    refusal: String,
}

impl Sources {
    pub(in crate::app) fn new(about: &About) -> Self {
        let draft = |starter: &'static str| Draft {
            starter,
            text: starter.into(),
            is_as_loaded: true,
            replaced: None,
        };
        let (python, cpp) = (draft(about.python_starter), draft(about.cpp_starter));
        Self { language: Language::Python, python, cpp, refusal: String::new() }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn text(&self) -> &Text {
        &self.draft().text
    }

    pub fn is_starter(&self) -> bool {
        **self.text() == *self.draft().starter
    }

    pub fn can_swap_back(&self) -> bool {
        self.draft().replaced.as_ref().is_some_and(|replaced| replaced != self.text())
    }

    /// The other language, if the text is plainly written in that.
    pub fn misplaced(&self) -> Option<Language> {
        evident_language(self.text()).filter(|&language| language != self.language)
    }

    /// Why the last file was not taken.
    pub fn refusal(&self) -> &str {
        &self.refusal
    }

    /// Takes what the browser has stored, at the start or from another tab.
    pub(in crate::app) fn found(&mut self, slot: Slot, text: Text) {
        match slot {
            Slot::Language => {
                let named = LANGUAGES.into_iter().find(|language| language.id() == &*text);
                self.language = named.unwrap_or(self.language);
            }
            Slot::Program(language) => {
                let draft = self.draft_in(language);
                draft.is_as_loaded = *text == *draft.starter;
                draft.text = text;
            }
            Slot::ReplacedProgram(language) => self.draft_in(language).replaced = Some(text),
            _ => {}
        }
    }

    pub(in crate::app) fn choose(&mut self, language: Language, shelf: &mut Shelf) {
        self.language = language;
        shelf.put(Slot::Language, Some(&language.id().into()));
    }

    pub(in crate::app) fn retype(&mut self, text: Text, shelf: &mut Shelf) {
        shelf.put(Slot::Program(self.language), Some(&text));
        let draft = self.draft_in(self.language);
        draft.text = text;
        draft.is_as_loaded = false;
    }

    /// A file goes to the language that its name gives.
    pub(in crate::app) fn load(&mut self, name: &str, text: &str, shelf: &mut Shelf) {
        let Some(language) = language_of(name) else {
            return self.refuse(format!(
                "The page runs .py and .cpp files, and {} is neither. For other languages there \
                 are Find my bug and the command angelstep stress.",
                quoted(name)
            ));
        };
        self.choose(language, shelf);
        self.replace(as_in_textarea(text).into(), shelf);
        self.draft_in(language).is_as_loaded = true;
    }

    pub(in crate::app) fn paste(&mut self, text: &str, shelf: &mut Shelf) {
        self.choose(evident_language(text).unwrap_or(self.language), shelf);
        self.replace(as_in_textarea(text).into(), shelf);
    }

    /// An empty reason lifts the refusal.
    pub(in crate::app) fn refuse(&mut self, why: String) {
        self.refusal = why;
    }

    pub(in crate::app) fn start_afresh(&mut self, shelf: &mut Shelf) {
        self.replace(self.draft().starter.into(), shelf);
        self.draft_in(self.language).is_as_loaded = true;
    }

    pub(in crate::app) fn swap_back(&mut self, shelf: &mut Shelf) {
        if let Some(replaced) = self.draft().replaced.clone() {
            self.draft_in(self.language).is_as_loaded = self.is_starter();
            self.replace(replaced, shelf);
        }
    }

    pub(in crate::app) fn move_to_its_language(&mut self, shelf: &mut Shelf) {
        let Some(language) = self.misplaced() else { return };
        let text = self.text().clone();
        self.draft_in(self.language).is_as_loaded = true;
        self.start_afresh(shelf);
        self.choose(language, shelf);
        self.replace(text, shelf);
    }

    /// Puts an unrelated text in the editor, and sets her work aside.
    fn replace(&mut self, text: Text, shelf: &mut Shelf) {
        let language = self.language;
        let draft = self.draft_in(language);
        if !draft.is_as_loaded && !draft.text.is_blank() && draft.text != text {
            shelf.put(Slot::ReplacedProgram(language), Some(&draft.text));
            draft.replaced = Some(draft.text.clone());
        }
        self.retype(text, shelf);
    }

    fn draft(&self) -> &Draft {
        if self.language == Language::Cpp { &self.cpp } else { &self.python }
    }

    fn draft_in(&mut self, language: Language) -> &mut Draft {
        if language == Language::Cpp { &mut self.cpp } else { &mut self.python }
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
