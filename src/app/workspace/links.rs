//! Opens links in a workspace, and builds the link to its current view.

use super::{Outgoing, Screen, Workspace};
use crate::app::CameraAction;
use crate::app::analysis::selection::Selection;
use crate::app::document::Origin;
use crate::app::document::text::Text;
use crate::app::navigation::{Destination, PendingNavigation};
use crate::app::persist::Entry;
use crate::framework::{PartIndex, Rules, Run};
use crate::link::Link;
use crate::words::grouped;

impl Workspace {
    /// Opens as much of a link as makes sense, and reports what did not.
    pub fn open(&mut self, mut link: Link) {
        if let Some(chapter) = link.lesson {
            // An embedded page shows this when its reader leaves the lesson.
            if link.embed {
                self.open_default_input(Link { embed: true, ..Link::default() });
            }
            return self.open_lesson(PartIndex { chapter, part: link.part }, link.step);
        }
        match link.input.take() {
            Some(input) => {
                let text = Text::from(input);
                let origin = match &*text {
                    _ if self.history().lists(Entry::Input(text.fingerprint())) => Origin::Copy,
                    text if self.about().examples.iter().any(|example| example.text == text) => {
                        Origin::Example
                    }
                    _ => Origin::Link,
                };
                self.open_text(text, origin, link);
            }
            None if link.kept.is_some() => self.open_kept(link),
            None => self.open_default_input(link),
        }
    }

    /// The view on the stage as a link, without its input.
    pub fn link(&self) -> Link {
        let puzzle = self.about().id.to_owned();
        let step = Some(self.player.step());
        let code = self.listing_language;
        if let Some(lesson) = self.lesson() {
            let PartIndex { chapter, part } = lesson.index();
            return Link { puzzle, lesson: Some(chapter), part, step, code, ..Link::default() };
        }
        let selection = &self.stage.runs().selection;
        let settings = self
            .stage
            .picture()
            .settings()
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value));
        Link {
            puzzle,
            case: selection.case(),
            step,
            rules: selection.rules().to_string(),
            versus: selection.versus().map(Rules::to_string),
            method: (selection.method() != 0).then(|| self.method().id.to_owned()),
            code,
            repeat: self.player.repeat(),
            predict: self.mode.quiz().is_some(),
            question: self.mode.quiz().is_some_and(|quiz| quiz.question().is_some()),
            follow: self.stage.is_following(),
            zoom: self.stage.camera(),
            settings: settings.collect(),
            ..Link::default()
        }
    }

    /// The text as a parameter of a link, or `Some(None)` if no address can hold it. `None` while
    /// the stage is behind, since a link would then mix a new text with an old view.
    pub fn input_parameter(&self) -> Option<Option<&str>> {
        self.analysis.parameter().filter(|_| !self.is_behind())
    }

    pub(super) fn open_kept(&mut self, link: Link) {
        let Some(copy) = link.kept else { return };
        let at_hand = [Some(self.document.text()), self.document.own()]
            .into_iter()
            .flatten()
            .find(|text| text.fingerprint() == copy)
            .cloned();
        match at_hand.or_else(|| self.store.get(Entry::Input(copy))) {
            None if self.history().lists(Entry::Input(copy)) => {
                self.pending = Some(PendingNavigation::Text(Box::new(link)))
            }
            text => self.open_copy(text, link),
        }
    }

    pub(super) fn arrive_at_link(&mut self, link: &Link, screen: Screen) {
        let step = link.step.or(link.repeat.as_ref().map(|steps| *steps.start())).unwrap_or(0);
        self.jump_to(step.min(self.run().last_step()));
        let case = self.stage.runs().selection.case();
        for (name, asked, found) in
            [("case", link.case.saturating_add(1), case + 1), ("step", step, self.player.step())]
        {
            if asked != found && self.error().is_none() {
                let problem = format!("there is no {name} {}, so this is the last", grouped(asked));
                self.outbox.push(Outgoing::LinkProblem(problem));
            }
        }

        let setting = |name: &str| {
            link.settings.iter().rfind(|setting| setting.0 == name).map(|setting| setting.1.clone())
        };
        self.stage.restore(&setting);
        if link.follow && self.stage.picture().focus(0.0).is_some() {
            self.stage.move_camera(CameraAction::Follow(true), self.params(screen));
        }
        self.stage.set_camera(link.zoom);
        let next = self.player.step() + 1;
        let is_asked = |run: &dyn Run| next <= run.last_step() && run.question(next).is_some();
        if link.question && self.mode.quiz().is_some() && is_asked(self.run()) {
            self.go_towards(next, screen.pace);
        }
        self.player
            .set_playing(link.play && self.stage.picture().game().is_none(), link.repeat.clone());
    }

    pub(super) fn open_copy(&mut self, text: Option<Text>, link: Link) {
        let Some(text) = text else {
            let problem = "its input was too long to go into it, and this browser has no copy";
            self.outbox.push(Outgoing::LinkProblem(problem.to_owned()));
            return self.open_default_input(Link { embed: link.embed, ..Link::default() });
        };
        self.open_text(text, Origin::Copy, link);
    }

    /// Opens a link that has no input, with the user's own text or else the first example. An
    /// embedded page ignores what is stored, so that it looks the same to everyone.
    fn open_default_input(&mut self, mut link: Link) {
        if link.rules.is_empty() && link.method.is_none() && !link.embed {
            link.rules = self.readings.to_string();
        }
        let own = self.document.own().filter(|_| !link.embed).cloned();
        self.open_text(
            own.unwrap_or_else(|| self.about().examples[0].text.into()),
            Origin::Example,
            link,
        );
    }

    fn open_text(&mut self, text: Text, origin: Origin, mut link: Link) {
        self.reviewer.set_embedded(link.embed);
        self.reviewer.cover_output(text.fingerprint(), link.output.take().map(Text::from));
        self.load(text, origin);
        let known = self.puzzle.rules();
        let mut rules = |ids: &str| {
            let rules = Rules::parse(ids, &known);
            rules
                .map_err(|error| self.outbox.push(Outgoing::LinkProblem(error.to_string())))
                .unwrap_or_default()
        };
        self.selection = Selection::new(
            link.case,
            rules(&link.rules),
            link.versus.as_deref().map(|ids| rules(ids).readings()),
        );
        let method_index = |id| self.about().method_index(id, self.selection.rules());
        match link.method.as_deref().map_or(Ok(0), method_index) {
            Ok(method) => self.selection = self.selection.with_method(method),
            Err(problem) => self.outbox.push(Outgoing::LinkProblem(problem)),
        }
        self.pending = Some(Destination::Link(Box::new(link)).into());
    }
}
