//! Her programs for one puzzle: one in each language, and the one that each has replaced.
//!
//! An *experiment* is a copy of a solution. It is a draft of its own and only covers hers, so
//! nothing that she does to it can cost her that.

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
    /// Where the text is stored, and the one that it replaced.
    slots: [Slot; 2],
    starter: &'static str,
    text: Text,
    /// Whether the text is one of a file or the starter, and so not lost if it is replaced.
    is_as_loaded: bool,
    replaced: Option<Text>,
}

impl Draft {
    fn new(slots: [Slot; 2], starter: &'static str) -> Self {
        Self { slots, starter, text: starter.into(), is_as_loaded: true, replaced: None }
    }
}

pub struct Sources {
    /// That of her own program.
    language: Language,
    /// That of the experiment which covers it.
    experiment: Option<Language>,
    /// Her own in each of the [`LANGUAGES`], and then the experiments.
    drafts: [[Draft; 2]; 2],
    refusal: String,
}

impl Sources {
    pub(in crate::app) fn new(about: &About) -> Self {
        let own = |of, starter| Draft::new([Slot::Program(of), Slot::ReplacedProgram(of)], starter);
        let experiment = |of| Draft::new([Slot::Experiment(of), Slot::ReplacedExperiment(of)], "");
        let drafts = [
            [own(Language::Python, about.python_starter), own(Language::Cpp, about.cpp_starter)],
            LANGUAGES.map(experiment),
        ];
        Self { language: Language::Python, experiment: None, drafts, refusal: String::new() }
    }

    /// That of the text in the editor.
    pub fn language(&self) -> Language {
        self.experiment.unwrap_or(self.language)
    }

    pub fn is_experiment(&self) -> bool {
        self.experiment.is_some()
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
        evident_language(self.text()).filter(|&language| language != self.language())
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
            Slot::Experiment(language) => self.experiment = Some(language),
            _ => {}
        }
        for draft in self.drafts.as_flattened_mut() {
            if slot == draft.slots[0] {
                draft.is_as_loaded = *text == *draft.starter;
                draft.text = text.clone();
            } else if slot == draft.slots[1] {
                draft.replaced = Some(text.clone());
            }
        }
    }

    /// Turns to her own program in that language.
    pub(in crate::app) fn choose(&mut self, language: Language, shelf: &mut Shelf) {
        self.end_experiment(shelf);
        self.language = language;
        shelf.put(Slot::Language, Some(&language.id().into()));
    }

    pub(in crate::app) fn retype(&mut self, text: Text, shelf: &mut Shelf) {
        // Our own text would come back from storage as her work, and push that out of its slot.
        let is_ours = self.is_experiment() && *text == *self.draft().starter;
        let draft = self.draft_mut();
        shelf.put(draft.slots[0], (!is_ours).then_some(&text));
        draft.text = text;
        draft.is_as_loaded = is_ours;
    }

    pub(in crate::app) fn start_experiment(
        &mut self,
        language: Language,
        solution: &'static str,
        shelf: &mut Shelf,
    ) {
        self.end_experiment(shelf);
        self.experiment = Some(language);
        self.draft_mut().starter = solution;
        self.start_afresh(shelf);
    }

    /// If she has changed the copy, it is set aside.
    pub(in crate::app) fn end_experiment(&mut self, shelf: &mut Shelf) {
        if self.is_experiment() {
            self.start_afresh(shelf);
            self.experiment = None;
        }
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
        self.draft_mut().is_as_loaded = true;
    }

    pub(in crate::app) fn paste(&mut self, text: &str, shelf: &mut Shelf) {
        self.choose(evident_language(text).unwrap_or(self.language()), shelf);
        self.replace(as_in_textarea(text).into(), shelf);
    }

    /// An empty reason lifts the refusal.
    pub(in crate::app) fn refuse(&mut self, why: String) {
        self.refusal = why;
    }

    pub(in crate::app) fn start_afresh(&mut self, shelf: &mut Shelf) {
        self.replace(self.draft().starter.into(), shelf);
        self.draft_mut().is_as_loaded = true;
    }

    pub(in crate::app) fn swap_back(&mut self, shelf: &mut Shelf) {
        if let Some(replaced) = self.draft().replaced.clone() {
            self.draft_mut().is_as_loaded = self.is_starter();
            self.replace(replaced, shelf);
        }
    }

    pub(in crate::app) fn move_to_its_language(&mut self, shelf: &mut Shelf) {
        let Some(language) = self.misplaced() else { return };
        let text = self.text().clone();
        self.draft_mut().is_as_loaded = true;
        self.start_afresh(shelf);
        self.choose(language, shelf);
        self.replace(text, shelf);
    }

    /// Puts an unrelated text in the editor, and sets her work aside.
    fn replace(&mut self, text: Text, shelf: &mut Shelf) {
        let draft = self.draft_mut();
        if !draft.is_as_loaded && !draft.text.is_blank() && draft.text != text {
            shelf.put(draft.slots[1], Some(&draft.text));
            draft.replaced = Some(draft.text.clone());
        }
        self.retype(text, shelf);
    }

    fn draft(&self) -> &Draft {
        let [kind, language] = self.draft_index();
        &self.drafts[kind][language]
    }

    fn draft_mut(&mut self) -> &mut Draft {
        let [kind, language] = self.draft_index();
        &mut self.drafts[kind][language]
    }

    fn draft_index(&self) -> [usize; 2] {
        [self.is_experiment(), self.language() == Language::Cpp].map(usize::from)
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
