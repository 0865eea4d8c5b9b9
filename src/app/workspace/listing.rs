//! The method's solution beside the stage.

use std::rc::Rc;

use super::Workspace;
use crate::app::{Lesson, Mode};
use crate::framework::{Listing, Run, SidePanel, Syntax};
use crate::runners::languages::Language;

impl Workspace {
    /// The language that the listing is to be in, or `None` for the outline.
    pub fn listing_language(&self) -> Option<Language> {
        self.run().listings()?;
        let is_code_chapter = |lesson: &Lesson| lesson.part().side_panel == SidePanel::Code;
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
        Some(self.listed().listings()?.listing(syntax, step))
    }

    /// Why the code listing marks no current line, if that is the case.
    pub fn listing_caveat(&self) -> Option<&'static str> {
        self.listing_language()?;
        if !self.stage.runs().selection.rules().is_empty() {
            Some("This code goes by the default rules, and the stage by others. No line is marked.")
        } else if self.kept_listing().is_some() {
            Some(
                "Your run is drawn over the story, whose steps are not this code’s. No line is marked.",
            )
        } else {
            self.mode.is_game().then_some("The code plays no game. No line is marked.")
        }
    }

    /// Only the first method can draw a known mistake. This keeps the code of the user's chosen
    /// method in the listing when the stage switches to the first.
    pub(super) fn keep_listing(&mut self) {
        if let Mode::Program { listed } = &mut self.mode {
            let runs = self.stage.runs();
            *listed = (runs.selection.method() != 0).then(|| runs.run.clone()).or(listed.take());
        }
    }

    /// The run whose method the listing keeps showing, while the stage shows the first method.
    fn kept_listing(&self) -> Option<&Rc<dyn Run>> {
        let Mode::Program { listed } = &self.mode else { return None };
        listed.as_ref().filter(|_| self.stage.runs().selection.method() == 0)
    }

    fn listed(&self) -> &dyn Run {
        self.kept_listing().map_or(self.run(), |run| &**run)
    }

    /// The choice is kept in the address only, and is not stored.
    pub fn set_listing_language(&mut self, language: Option<Language>) {
        self.listing_language = language;
    }

    /// Edit and run: opens a copy of the listed solution in the editor.
    pub(super) fn experiment_on_solution(&mut self, language: Language) {
        let Some(listings) = self.listed().listings() else { return };
        let solution = listings.solution().source(syntax(language));
        self.sources.start_experiment(language, solution, &mut self.store);
    }
}

fn syntax(language: Language) -> Syntax {
    if language == Language::Cpp { Syntax::Cpp } else { Syntax::Python }
}
