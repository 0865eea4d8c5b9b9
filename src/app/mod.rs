//! The page without a browser: its whole state, and [`App::update`], the one way to change it.
//!
//! ```text
//! App ─ a Workspace for each puzzle ─┬─ Document     the text, its origin and its undo steps ─┐
//!                                    ├─ Selection    the case and the rules ──────────────────┤
//!                                    ├─ Analysis     derived from those two, in slices ◀──────┘
//!                                    ├─ Stage        the puzzle's picture, a camera, pointers
//!                                    ├─ Player       the step and playback
//!                                    ├─ Reviewer     the user's output, and its diagnosis
//!                                    ├─ BugHunt      Find my bug
//!                                    ├─ Sources      the user's programs
//!                                    ├─ ProgramRuns  testing one, or running it on the stage's case
//!                                    ├─ Mode         Watch, Predict, a game, a lesson or My program
//!                                    └─ Store        what outlasts the tab
//! ```

mod analysis;
mod bookmark;
pub mod debug;
mod document;
pub mod export;
pub mod keys;
mod learn;
mod message;
mod mode;
mod navigation;
mod notices;
pub mod persist;
mod render_key;
mod section;
pub mod sharing;
mod stage;
#[cfg(test)]
mod tests;
pub mod timeline;
mod workspace;

pub use analysis::CASES_PER_PAGE;
pub use debug::bug_hunt::BugHunt;
pub use debug::outputs::Offer;
pub use debug::review::{FailingInput, ReviewAction};
pub use document::Origin;
pub use document::excerpt::{Browse, Caret, MAX_EDITABLE_BYTES};
pub use document::text::Text;
pub use document::undo::UndoDirection;
pub use message::{Change, Effect, Message, RedrawExtent, Storage};
pub use mode::{Lesson, LessonAction, LessonLog, Mode};
pub use section::Section;
pub use stage::player::{Pace, Player, SPEEDS};
pub use stage::pointers::Device;
pub use stage::{Exercise, Stage, ViewParams};
pub use workspace::Workspace;

use self::debug::program::ProgramAction;
use self::mode::Admission;
use self::notices::Notices;
use self::persist::{Clock, StorageKey, StorageRequest, Stored};
use self::render_key::RenderKey;
pub use self::stage::actions::{CameraAction, Pointer};
pub use self::stage::player::PlayerAction;
use self::workspace::{Outgoing, Screen};
use crate::framework::Registry;
use crate::link::Link;
use crate::runners::languages::Language;
use crate::scene::point;
use crate::work;

/// A message is followed by up to this many slices of work, so that small inputs never wait.
const SLICES_AT_ONCE: usize = 3;

/// The state of the whole page: a workspace for each puzzle, and what they share.
pub struct App {
    puzzles: Registry,
    workspaces: Vec<Workspace>,
    active: usize,
    screen: Screen,
    is_embedded: bool,
    /// Whether this is a first visit, and the user has neither started nor declined the lesson.
    is_newcomer: bool,
    has_asked_for_persistence: bool,
    notices: Notices,
}

impl App {
    pub fn new(puzzles: Registry, stored: &Stored, clock: Clock) -> Self {
        let has_met_lesson = stored
            .iter()
            .any(|(name, _)| matches!(StorageKey::parse(name), Some((_, StorageKey::Lesson))));
        Self {
            puzzles,
            workspaces: puzzles
                .iter()
                .map(|&puzzle| Workspace::new(puzzles, puzzle, stored, clock))
                .collect(),
            active: 0,
            screen: Screen { stage_size: point(800.0, 640.0), pace: Pace::default() },
            is_embedded: false,
            is_newcomer: !has_met_lesson,
            has_asked_for_persistence: false,
            notices: Notices::default(),
        }
    }

    #[must_use]
    pub fn update(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        let message = message.into();
        let before = RenderKey::at(self.workspace(), &self.notices);
        let may_change_anything = message.may_change_anything();
        let slices = match message {
            Message::Work => 1,
            // Frames and pointers come many times a second, and must not wait for other work.
            _ if !may_change_anything && before.has_work() => 0,
            _ => SLICES_AT_ONCE,
        };
        self.notices.expire(&message);
        if message.is_deliberate() && !matches!(message, Message::Pointer(Pointer::CursorDrag(_))) {
            self.workspaces[self.active].end_drag();
        }
        if let Err(refusal) = self.handle(message) {
            self.notices.notify(refusal);
        }

        let workspace = &mut self.workspaces[self.active];
        let screen = self.screen;
        workspace.settle(screen);
        let has_work = (0..slices).all(|_| work::slice(|| workspace.work(screen)));
        let mut effects = self.empty_outboxes();
        effects.extend(has_work.then_some(Effect::Work));

        let extent = if may_change_anything {
            RedrawExtent::Page
        } else {
            RenderKey::at(self.workspace(), &self.notices).extent_since(&before)
        };
        effects.push(Effect::Show(extent));
        effects
    }

    pub fn puzzles(&self) -> Registry {
        self.puzzles
    }

    pub fn workspaces(&self) -> &[Workspace] {
        &self.workspaces
    }

    /// The workspace of the puzzle on show.
    pub fn workspace(&self) -> &Workspace {
        &self.workspaces[self.active]
    }

    pub fn params(&self) -> ViewParams {
        self.workspace().params(self.screen)
    }

    pub fn pace(&self) -> Pace {
        self.screen.pace
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    pub fn section(&self) -> Section {
        self.workspace().mode().section()
    }

    /// Whether the puzzle on show has the capability that a section needs.
    pub fn has_section(&self, section: Section) -> bool {
        let puzzle = self.workspace().puzzle();
        match section {
            Section::Watch => true,
            Section::Learn => puzzle.lessons().is_some(),
            Section::Program => puzzle.diagnostics().is_some() && !self.is_embedded,
        }
    }

    /// The speeds that the player offers for the run on the stage.
    pub fn speeds(&self) -> Vec<usize> {
        self.screen.pace.speeds_for(self.workspace().run().last_step())
    }

    /// Whether the editor is on show. An embedded page has none, since it stores nothing.
    pub fn shows_editor(&self) -> bool {
        self.workspace().mode().has_editor() && !self.is_embedded
    }

    pub fn invites_to_lesson(&self) -> bool {
        let is_watching = self.section() == Section::Watch;
        self.is_newcomer && !self.is_embedded && self.has_section(Section::Learn) && is_watching
    }

    /// Whether the picture is changing over time. If not, the page needs no animation frames.
    pub fn is_animating(&self) -> bool {
        self.workspace().player().is_moving() || self.workspace().stage().picture().is_animating()
    }

    /// A remark on the last action, such as why it did nothing.
    pub fn notice(&self) -> &str {
        self.notices.notice()
    }

    /// The error in the input, or in the link or the file that should have supplied one.
    pub fn error(&self) -> Option<String> {
        self.notices.error().or_else(|| self.workspace().error().map(ToString::to_string))
    }

    /// Whether the browser has refused to store some of the user's current work.
    pub fn has_failed_write(&self) -> bool {
        self.notices.has_failed_write()
    }

    fn handle(&mut self, message: Message) -> Result<(), String> {
        let section = self.section();
        let has_program = self.has_section(Section::Program);
        let workspace = &mut self.workspaces[self.active];
        let screen = self.screen;
        match workspace.mode().admit(&message) {
            Admission::Accept => {}
            Admission::Refuse(why) => return Err(why),
            Admission::Leave => {
                workspace.enter(Mode::Watch);
                workspace.settle(screen);
            }
        }
        match message {
            Message::Program(_) if !has_program => {}
            Message::Paste(text) => workspace.load(text.into(), Origin::Own),
            // My program keeps the focus after a test, so the user may paste an input there.
            Message::Program(ProgramAction::Paste(text))
                if workspace.puzzle().read(&text).is_ok() =>
            {
                workspace.load(text.into(), Origin::Own)
            }
            Message::Change(change) => return workspace.change(change, screen),
            Message::Player(play) => workspace.play(play, screen.pace),
            Message::Pointer(pointer) => return workspace.point(pointer, screen),
            Message::ToolKey(tool_key) => return workspace.handle_key(tool_key, screen),
            Message::Notice(notice) => return Err(notice),
            Message::Camera(action) => workspace.move_camera(action, screen),
            Message::Review(review) => workspace.review(review, screen),
            Message::History(action) => workspace.browse_history(action),
            Message::Listing(language) => self.set_listing_language(language),
            Message::Section(section) => self.show_section(section),
            Message::Program(action) => workspace.handle_program_action(action, screen),
            Message::Tester(event) => workspace.handle_tester_event(event, screen),
            Message::Lesson(action) => self.learn(action),
            Message::Tick(seconds) => workspace.tick(seconds, screen.pace),
            Message::Work => {}
            Message::Open(fragment) => self.open(&fragment),
            Message::Puzzle(index) => {
                self.switch_to(index);
                self.show_section(section);
            }
            Message::SavedResults(index, results) => {
                self.workspaces[index].restore_results(*results)
            }
            Message::MoveInput => self.move_input(),
            Message::Speed(speed) => self.set_speed(speed),
            Message::TogglePredict => match workspace.mode() {
                Mode::Predict(_) => workspace.enter(Mode::Watch),
                _ => workspace.enter(Mode::predict()),
            },
            Message::Resize(size) => self.screen.stage_size = size,
            Message::ReduceMotion(is_reduced) => self.screen.pace.animates = !is_reduced,
            Message::Storage(name, Storage::Written(is_kept)) => {
                let is_kept = is_kept || !holds_work(&name);
                self.notices.note_writing(name, is_kept)
            }
            Message::Storage(name, event) => {
                if let Some((index, key)) = StorageKey::parse(&name)
                    .and_then(|(id, key)| Some((self.puzzles.index_of(id)?, key)))
                {
                    self.workspaces[index].handle_storage_event(key, event);
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, fragment: &str) {
        let (link, problems) = Link::parse(fragment);
        problems.into_iter().for_each(|problem| self.notices.note_link_problem(problem));
        self.is_embedded = link.embed;
        if self.invites_to_lesson() {
            self.workspaces[self.active].keep_lesson_log();
        }
        self.is_newcomer &= link.lesson.is_none();
        link.speed.into_iter().for_each(|speed| self.set_speed(speed));
        self.set_listing_language(link.code);
        let wants_program = link.program || self.section() == Section::Program;
        let wants_predict = link.predict;
        let link = match self.puzzles.index_of(&link.puzzle) {
            Some(index) => {
                self.switch_to(index);
                link
            }
            None => {
                let unknown =
                    self.puzzles.find(&link.puzzle).err().filter(|_| !link.puzzle.is_empty());
                unknown.into_iter().for_each(|problem| self.notices.note_link_problem(problem));
                Link { embed: link.embed, ..Link::default() }
            }
        };
        let mode = match () {
            () if wants_predict => Mode::predict(),
            () if wants_program && self.has_section(Section::Program) => Mode::program(),
            () => Mode::Watch,
        };
        let workspace = &mut self.workspaces[self.active];
        if link.lesson.is_none() {
            workspace.enter(mode);
        }
        workspace.open(link);
    }

    fn show_section(&mut self, section: Section) {
        if section == self.section() || !self.has_section(section) {
            return;
        }
        match section {
            Section::Watch => self.workspaces[self.active].enter(Mode::Watch),
            Section::Learn => self.learn(LessonAction::Resume),
            Section::Program => self.workspaces[self.active].enter(Mode::program()),
        }
    }

    fn learn(&mut self, action: LessonAction) {
        self.is_newcomer &= !matches!(action, LessonAction::Resume | LessonAction::Decline);
        self.workspaces[self.active].learn(action);
    }

    fn switch_to(&mut self, index: usize) {
        let left = &mut self.workspaces[self.active];
        left.play(PlayerAction::Pause, self.screen.pace);
        if index != self.active {
            left.stop_program();
            let is_predicting = left.mode().quiz().is_some();
            self.workspaces[index].resume(is_predicting);
            self.active = index;
        }
    }

    fn move_input(&mut self) {
        let workspace = &mut self.workspaces[self.active];
        let Some(owner) =
            workspace.error().and_then(|error| self.puzzles.index_of(error.belongs_to?))
        else {
            return;
        };
        let text = workspace.document().text().clone();
        let origin = workspace.document().origin();
        workspace.take_back();
        let section = self.section();
        self.switch_to(owner);
        self.show_section(section);
        self.workspaces[owner].load(text, origin);
    }

    fn set_speed(&mut self, wanted: usize) {
        self.screen.pace.speed =
            SPEEDS.into_iter().rfind(|&speed| speed <= wanted).unwrap_or(SPEEDS[0]);
    }

    fn set_listing_language(&mut self, language: Option<Language>) {
        self.workspaces.iter_mut().for_each(|workspace| workspace.set_listing_language(language));
    }

    fn empty_outboxes(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        for outgoing in
            self.workspaces.iter_mut().flat_map(|workspace| workspace.conclude(self.screen))
        {
            match outgoing {
                Outgoing::Notice(notice) => self.notices.notify(notice),
                Outgoing::Error(error) => self.notices.set_error(error),
                Outgoing::LinkProblem(problem) => self.notices.note_link_problem(problem),
                // An embedded page stores nothing: changes made there are not the user's work.
                Outgoing::Effect(Effect::Storage(StorageRequest::Write { .. }))
                    if self.is_embedded => {}
                Outgoing::Effect(effect) => effects.push(effect),
            }
        }
        // Some browsers prompt the user for persistence, so ask only once there is work to keep.
        let stores_work = |effect: &Effect| matches!(effect, Effect::Storage(StorageRequest::Write { name, .. }) if holds_work(name));
        if !self.has_asked_for_persistence && effects.iter().any(stores_work) {
            self.has_asked_for_persistence = true;
            effects.push(Effect::AskForPersistence);
        }
        effects
    }
}

/// Whether a stored name holds something that the user has typed, and not just a setting.
fn holds_work(name: &str) -> bool {
    !matches!(
        StorageKey::parse(name),
        Some((_, StorageKey::Lesson | StorageKey::Language | StorageKey::Readings))
    )
}
