//! The method's solution beside the stage.

use super::Workspace;
use crate::app::Lesson;
use crate::check::source::Language;
use crate::puzzle::{Aside, Listing, Syntax};

impl Workspace {
    /// The language that the listing is to be in, or `None` for the outline.
    pub fn listing_language(&self) -> Option<Language> {
        let is_code_chapter = |lesson: &Lesson| lesson.chapter().aside == Aside::Code;
        match self.lesson().map(is_code_chapter) {
            Some(true) => self.listing_language.or(Some(self.sources.language())),
            Some(false) => None,
            None => self.listing_language,
        }
    }

    /// The solution at the step on show. It is `None` for the outline.
    pub fn listing(&self) -> Option<Listing> {
        let syntax = syntax(self.listing_language()?);
        let step = self.listing_caveat().is_none().then(|| self.player.step());
        Some(self.taught().listing(syntax, step))
    }

    /// Why the listing does not follow the stage, though she has asked for code.
    pub fn listing_caveat(&self) -> Option<&'static str> {
        self.listing_language()?;
        if !self.stage.runs().selection.rules().is_empty() {
            Some("This code goes by the default rules, and the stage by others. No line is marked.")
        } else {
            self.stage.picture().interlude().map(|_| "The code plays no game. No line is marked.")
        }
    }

    /// Only the address keeps it.
    pub(in crate::app) fn set_listing_language(&mut self, language: Option<Language>) {
        self.listing_language = language;
    }

    /// Edit and run.
    pub(super) fn experiment_on_solution(&mut self, language: Language) {
        let solution = self.taught().solution().source(syntax(language));
        self.sources.start_experiment(language, solution, &mut self.shelf);
    }
}

fn syntax(language: Language) -> Syntax {
    if language == Language::Cpp { Syntax::Cpp } else { Syntax::Python }
}
