//! One puzzle's part of the page. The user changes the document and the selection; everything else
//! follows from those two in [`Workspace::settle`].

mod changes;
mod gestures;
mod learning;
mod links;
mod listing;
mod methods;
mod modes;
mod playback;
mod predicting;
mod program;
mod reviewing;
mod stepping;
mod storage;

use std::rc::Rc;

use super::analysis::selection::Selection;
use super::analysis::{Analysis, Answers};
use super::bookmark::Bookmark;
use super::debug::attempt::Attempt;
use super::debug::bug_hunt::BugHunt;
use super::debug::program::{ProgramOverlay, ProgramRuns, Sources};
use super::debug::reviewer::Reviewer;
use super::document::Document;
use super::document::edits::Edits;
use super::document::excerpt::Excerpt;
use super::document::undo::UndoGroup;
use super::mode::Mode;
use super::navigation::{Destination, PendingNavigation};
use super::persist::{Clock, HistoryBrowser, InputSaver, StorageKey, Store, Stored};
use super::{Effect, Exercise, LessonLog, Pace, Player, Stage, ViewParams};
use crate::framework::{
    About, AnyPuzzle, Input, Narration, Paragraph, Registry, Rules, Run, ToolKey,
};
use crate::input::InputError;
use crate::runners::languages::Language;
use crate::scene::Point;

/// Success, or the reason for a refusal, to be shown to the user.
type Done = Result<(), String>;

/// The display settings that all puzzles share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub stage_size: Point,
    pub pace: Pace,
}

/// Which results are still being worked out. The page is redrawn as each one arrives.
#[derive(Default, PartialEq)]
pub(super) struct PendingWork {
    stage: bool,
    analysis: bool,
    diagnosis: bool,
    picture: bool,
}

impl PendingWork {
    pub fn is_any(&self) -> bool {
        *self != Self::default()
    }
}

/// The data that is needed to record a pending edit once it has finished.
struct EditNote {
    before: Bookmark,
    group: Option<UndoGroup>,
    destination: Option<Destination>,
}

/// What a workspace has to tell the rest of the page.
pub(super) enum Outgoing {
    /// A remark on the last action.
    Notice(String),
    /// An error other than a parse error in the input.
    Error(String),
    LinkProblem(String),
    Effect(Effect),
}

/// One puzzle's input, stage, player and panels.
pub struct Workspace {
    puzzle: &'static dyn AnyPuzzle,
    document: Document<Bookmark>,
    excerpt: Excerpt,
    edits: Edits<EditNote>,
    selection: Selection,
    /// The readings that the user has switched on. A link's readings apply only to its input.
    readings: Rules,
    analysis: Analysis,
    pending: Option<PendingNavigation>,
    mode: Mode,
    stage: Stage,
    player: Player,
    listing_language: Option<Language>,
    reviewer: Reviewer,
    bug_hunt: BugHunt,
    sources: Sources,
    program_runs: ProgramRuns,
    program_overlay: ProgramOverlay,
    lesson_log: LessonLog,
    store: Store,
    history_browser: HistoryBrowser,
    input_saver: InputSaver,
    outbox: Vec<Outgoing>,
}

impl Workspace {
    pub(super) fn new(
        puzzles: Registry,
        puzzle: &'static dyn AnyPuzzle,
        stored: &Stored,
        clock: Clock,
    ) -> Self {
        let about = puzzle.about();
        let (store, texts) = Store::open(about.id, stored, clock);
        let own =
            texts.iter().find(|(key, _)| *key == StorageKey::Input).map(|(_, own)| own.clone());
        let document = Document::new(own, about.examples[0].text);
        let sources = Sources::new(puzzle.diagnostics().map(|puzzle| puzzle.contest()));
        let (analysis, runs) = Analysis::new(puzzles, puzzle);
        let mut player = Player::default();
        player.set_run(&*runs.run);
        let mut workspace = Self {
            puzzle,
            excerpt: Excerpt::new(document.text(), 0),
            document,
            edits: Edits::default(),
            selection: Selection::default(),
            readings: Rules::default(),
            analysis,
            pending: None,
            mode: Mode::Watch,
            stage: Stage::new(runs),
            player,
            listing_language: None,
            reviewer: Reviewer::new(puzzle),
            bug_hunt: BugHunt::new(puzzle),
            sources,
            program_runs: ProgramRuns::default(),
            program_overlay: ProgramOverlay::default(),
            lesson_log: LessonLog::default(),
            store,
            history_browser: HistoryBrowser::default(),
            input_saver: InputSaver::default(),
            outbox: Vec::new(),
        };
        texts.into_iter().for_each(|(key, text)| workspace.take_stored(key, Some(text)));
        workspace
    }

    pub fn puzzle(&self) -> &'static dyn AnyPuzzle {
        self.puzzle
    }

    pub fn about(&self) -> &'static About {
        self.puzzle.about()
    }

    pub fn document(&self) -> &Document<Bookmark> {
        &self.document
    }

    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn reviewer(&self) -> &Reviewer {
        &self.reviewer
    }

    pub fn bug_hunt(&self) -> &BugHunt {
        &self.bug_hunt
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn program_runs(&self) -> &ProgramRuns {
        &self.program_runs
    }

    /// The run on the stage.
    pub fn run(&self) -> &dyn Run {
        &*self.stage.runs().run
    }

    /// Why the text is refused. The stage then keeps the last one that could be read.
    pub fn error(&self) -> Option<&InputError> {
        self.analysis.parsed()?.as_ref().err()
    }

    /// Whether the stage has yet to catch up with the text or the selection.
    pub fn is_behind(&self) -> bool {
        let waits_for_text = self.pending.as_ref().is_some_and(PendingNavigation::waits_for_text);
        self.analysis.runs().is_none() || self.edits.is_pending() || waits_for_text
    }

    pub fn answers(&self) -> Option<&Answers> {
        self.analysis.answers().filter(|_| !self.is_behind())
    }

    /// A step's narration. A game replaces it, and a divergence from another run changes or extends
    /// it.
    pub fn narration(&self, step: usize) -> Narration {
        let runs = self.stage.runs();
        let mut narration = self.run().narrate(step);
        if let Some(count) = self.lesson().and_then(|lesson| lesson.part().narration_sentences) {
            narration.keep_sentences(count);
        }
        let divergence =
            runs.comparison.as_ref().and_then(|comparison| comparison.divergence.as_ref());
        if let Some(words) = self.stage.picture().narrate_game() {
            narration.paragraphs = words;
        } else if let Some(divergence) = divergence.filter(|divergence| divergence.step == step) {
            let [shared, these, right] = divergence.paragraphs.clone();
            let change = runs
                .selection
                .rules()
                .mistake()
                .map(|mistake| Paragraph::plain(mistake.explanation));
            narration.paragraphs[0].text = format!("Here the two runs part. {shared}");
            narration.paragraphs.extend([these, right].into_iter().chain(change));
        } else if let Some(attempt @ Attempt { comparison, .. }) =
            self.stage.attempt(self.shows_spoilers())
            && attempt.reported_step(self.run()) == Some(step)
        {
            let lead = match comparison.divergence {
                Some(_) => "Here your run parts from this one.",
                None => &comparison.title,
            };
            narration.paragraphs.push(Paragraph::led(lead, &comparison.text));
        }
        narration
    }

    /// What pointing at the stage does now, in a sentence.
    pub fn hint(&self, params: ViewParams) -> &'static str {
        let task = self.stage.exercise().and_then(Exercise::hint);
        task.or(self.gesture_refusal()).unwrap_or_else(|| self.stage.hint(params))
    }

    /// Whether one of the picture's tools handles a key that the page would otherwise handle.
    pub fn claims(&self, tool_key: ToolKey) -> bool {
        self.stage.picture().claims(tool_key)
    }

    pub(super) fn params(&self, screen: Screen) -> ViewParams {
        let player = &self.player;
        ViewParams {
            size: screen.stage_size,
            step: player.step(),
            moment: player.moment(),
            spoilers: self.shows_spoilers(),
        }
    }

    pub(super) fn pending_work(&self) -> PendingWork {
        PendingWork {
            stage: self.is_behind(),
            analysis: self.analysis.is_pending(),
            diagnosis: self.reviewer.is_pending()
                || self.bug_hunt.is_pending()
                || self.program_overlay.is_pending(),
            picture: self.stage.picture().is_working(),
        }
    }

    /// Advances the most urgent piece of work, and says whether there was any.
    pub(super) fn work(&mut self, screen: Screen) -> bool {
        let had_work = self.work_on_edit()
            || self.analysis.work()
            || self.work_on_tool()
            || self.program_overlay.work()
            || self.reviewer.work()
            || self.bug_hunt.work();
        self.settle(screen);
        had_work
    }

    /// Brings everything in line with the document and the selection.
    pub(super) fn settle(&mut self, screen: Screen) {
        let text = self.document.text().clone();
        let document_id = self.document.document_id();
        if let Err(limit) = self.analysis.derive(&text, document_id, &self.selection) {
            self.selection = Selection::default().with_case(self.selection.case());
            self.outbox.push(Outgoing::Error(limit));
            return self.settle(screen);
        }
        self.excerpt.sync(&text);
        self.forget_other_programs_output();
        let input = self.input().cloned();
        let runs = self.analysis.runs();
        let judged = self.selection.judged();
        self.reviewer.derive(text.fingerprint(), input.as_ref(), runs, judged, &mut self.store);
        self.bug_hunt.derive();
        let has_new_runs = self.put_runs_on_stage();
        self.sync_program();
        let attempt =
            self.program_overlay.attempt().map_or(self.reviewer.attempt(), Option::as_ref);
        self.stage.show_attempt(attempt);
        self.sync_lesson(screen);
        self.finish_navigation(screen);
        self.sync_quiz(screen);
        self.sync_game(!has_new_runs);
    }

    /// Finishes a message: updates the hover, stores the user's work, and returns the outbox.
    pub(super) fn conclude(&mut self, screen: Screen) -> Vec<Outgoing> {
        self.stage.update_hover(self.params(screen));
        if self.lesson().is_none() {
            let is_too_long = self.analysis.parameter() == Some(None);
            self.input_saver.save(&mut self.document, is_too_long, &mut self.store);
        }
        self.move_recording_to_stage();
        self.save_results();
        self.outbox.extend(
            self.store.take_requests().into_iter().map(Effect::Storage).map(Outgoing::Effect),
        );
        std::mem::take(&mut self.outbox)
    }

    fn input(&self) -> Option<&Input> {
        self.analysis.parsed()?.as_ref().ok()
    }

    fn work_on_tool(&mut self) -> bool {
        let is_working = self.stage.picture().is_working();
        if is_working {
            self.stage.picture_mut().work();
        }
        is_working
    }

    /// Puts newly computed runs on the stage. Returns whether there were any.
    fn put_runs_on_stage(&mut self) -> bool {
        let Some(runs) = self.analysis.runs().filter(|runs| !Rc::ptr_eq(runs, self.stage.runs()))
        else {
            return false;
        };
        let shown = self.stage.runs();
        let is_same_case = (shown.source.document_id, shown.selection.case())
            == (runs.source.document_id, runs.selection.case());
        if is_same_case && shown.selection.method() == runs.selection.method() {
            self.stage.set_runs(runs.clone());
        } else {
            let before = std::mem::replace(&mut self.stage, Stage::new(runs.clone()));
            if is_same_case {
                self.stage.take_over_from(&before);
                // Another method's step numbers mean nothing here.
                self.pending.get_or_insert(Destination::Step(0).into());
            }
            self.player.stop();
        }
        let step = self.player.set_run(&*runs.run);
        self.return_to(step);
        true
    }
}
