//! The page without a browser: its whole state, and [`App::update`], the one way to change it.
//!
//! ```text
//! App ─ a Workspace for each puzzle ─┬─ Document   the text, its origin and its history ─┐
//!                                    ├─ Selection  the case and the rules ───────────────┤
//!                                    ├─ Analysis   derived from those two, in slices ◀───┘
//!                                    ├─ Stage      the puzzle's picture, a camera, pointers
//!                                    ├─ Player     the step, playback, Predict
//!                                    ├─ Reviewer   Check my output, Find my bug
//!                                    ├─ Sources    her programs
//!                                    ├─ Tryouts    testing one, or running it on the stage's case
//!                                    ├─ Lesson     the chapter, while her document waits aside
//!                                    └─ Shelf      what outlasts the tab
//! ```

mod analysis;
mod attempt;
mod derived;
mod document;
mod edits;
mod excerpt;
pub mod export;
mod glance;
mod history;
mod hunt_log;
pub mod keys;
pub mod link;
mod message;
mod mode;
mod outputs;
mod patch;
mod player;
mod pointers;
pub mod program;
mod remarks;
mod review;
mod reviewer;
mod selection;
pub mod sharing;
mod shelf;
mod stage;
mod text;
pub mod timeline;
mod viewport;
mod workspace;

pub use analysis::CASES_PER_PAGE;
pub use document::Origin;
pub use excerpt::{Browse, Caret, MOST_EDITABLE_BYTES};
pub use history::Travel;
pub use message::{Change, Effect, Extent, Look, Message, Play, Pointer, Storage};
pub use mode::{Learning, Lesson, LessonLog, Quiz};
pub use outputs::Offer;
pub use player::{Pace, Player, SPEEDS};
pub use pointers::Device;
pub use review::{FailingInput, Review};
pub use reviewer::Reviewer;
pub use stage::{Exercise, Shot, Stage};
pub use text::{Fingerprint, Text};
pub use workspace::Workspace;

use self::glance::Glance;
use self::link::Link;
use self::program::Coding;
use self::remarks::Remarks;
use self::shelf::Slot;
use self::workspace::{Outgoing, Screen};
use crate::check::source::Language;
use crate::puzzle::{AnyPuzzle, Aside};
use crate::scene::point;
use crate::{puzzles, work};

/// A message is followed by up to this many slices of work, so that small inputs never wait.
const SLICES_AT_ONCE: usize = 3;

pub struct App {
    workspaces: Vec<Workspace>,
    active: usize,
    screen: Screen,
    is_embedded: bool,
    /// Whether My program is open.
    is_coding: bool,
    /// Whether this is her first visit, and she has yet to take up the lesson or turn it down.
    is_newcomer: bool,
    remarks: Remarks,
}

impl App {
    /// The names of the stored texts that [`App::new`] needs.
    pub fn names_at_start() -> impl Iterator<Item = String> {
        puzzles::ALL
            .iter()
            .flat_map(|puzzle| Slot::at_start().map(|slot| slot.name(puzzle.about().id)))
    }

    pub fn new(stored: impl Fn(&str) -> Option<Text>) -> Self {
        let has_met_lesson =
            |puzzle: &&dyn AnyPuzzle| stored(&Slot::Lesson.name(puzzle.about().id)).is_some();
        Self {
            workspaces: puzzles::ALL
                .iter()
                .map(|&puzzle| Workspace::new(puzzle, &stored))
                .collect(),
            active: 0,
            screen: Screen { stage_size: point(800.0, 640.0), pace: Pace::default() },
            is_embedded: false,
            is_coding: false,
            is_newcomer: !puzzles::ALL.iter().any(has_met_lesson),
            remarks: Remarks::default(),
        }
    }

    #[must_use]
    pub fn update(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        let (message, before) = (message.into(), Glance::at(self));
        let may_change_anything = message.is_deliberate()
            || matches!(
                message,
                Message::Storage(_, Storage::Found(_))
                    | Message::Pointer(Pointer::Up { .. })
                    | Message::Tester(_)
            );
        let slices = match message {
            Message::Work => 1,
            // Frames and pointers come many times a second, and must not wait for other work.
            _ if !may_change_anything && before.has_work() => 0,
            _ => SLICES_AT_ONCE,
        };
        self.remarks.expire(&message);
        if message.is_deliberate() && !matches!(message, Message::Pointer(Pointer::CursorDrag(_))) {
            self.workspaces[self.active].let_go();
        }
        if let Err(refusal) = self.handle(message) {
            self.remarks.notify(refusal);
        }

        self.stop_unseen_tryouts();
        let (workspace, screen) = (&mut self.workspaces[self.active], self.screen);
        workspace.settle(screen);
        let has_work = (0..slices).all(|_| work::slice(|| workspace.work(screen)));
        let mut effects = self.empty_outboxes();
        effects.extend(has_work.then_some(Effect::Work));

        let extent =
            if may_change_anything { Extent::Page } else { Glance::at(self).extent_since(&before) };
        effects.push(Effect::Show(extent));
        effects
    }

    pub fn workspaces(&self) -> &[Workspace] {
        &self.workspaces
    }

    /// The one on show.
    pub fn workspace(&self) -> &Workspace {
        &self.workspaces[self.active]
    }

    pub fn shot(&self) -> Shot {
        self.workspace().shot(self.screen)
    }

    pub fn pace(&self) -> Pace {
        self.screen.pace
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    pub fn is_coding(&self) -> bool {
        match self.workspace().lesson() {
            Some(lesson) => lesson.chapter().aside == Aside::Program && !self.is_embedded,
            None => self.is_coding,
        }
    }

    pub fn invites_to_lesson(&self) -> bool {
        self.is_newcomer && !self.is_embedded && self.workspace().lesson().is_none()
    }

    /// Whether time changes the picture. If not, the page draws nothing.
    pub fn is_animating(&self) -> bool {
        self.workspace().player().is_moving() || self.workspace().stage().picture().is_gliding()
    }

    /// A remark on the last action, such as why it did nothing.
    pub fn notice(&self) -> &str {
        self.remarks.notice()
    }

    /// What is wrong with the input, or with the link or the file that was to bring one.
    pub fn error(&self) -> Option<String> {
        self.remarks.complaint().or_else(|| self.workspace().error().map(ToString::to_string))
    }

    /// Whether the browser has refused to keep something that is still of use.
    pub fn has_unkept_work(&self) -> bool {
        self.remarks.has_unkept_work()
    }

    fn handle(&mut self, message: Message) -> Result<(), String> {
        let message = match message {
            // My program keeps the focus after a test, and she may well paste a judge's input then.
            Message::Coding(Coding::Paste(text))
                if self.workspace().puzzle().read(&text).is_ok() =>
            {
                Change::Load(text).into()
            }
            message => message,
        };
        if !message.fits_lesson(self.is_coding()) {
            self.workspaces[self.active].leave_lesson(self.screen);
        }
        let (workspace, screen) = (&mut self.workspaces[self.active], self.screen);
        match message {
            Message::Change(change) => return workspace.change(change, screen),
            Message::Play(play) => return workspace.play(play, screen),
            Message::Pointer(pointer) => return workspace.point(pointer, screen),
            Message::Intend(intent) => return workspace.intend(intent, screen),
            Message::Notice(notice) => return Err(notice),
            Message::Look(look) => workspace.look(look, screen),
            Message::Review(review) => workspace.review(review, screen),
            Message::Listing(language) => self.set_listing_language(language),
            Message::ShowProgram(is_open) => self.set_coding(is_open),
            Message::Coding(coding) => {
                if workspace.lesson().is_none() {
                    self.set_coding(true);
                }
                self.workspaces[self.active].code(coding, screen);
            }
            Message::Tester(news) => workspace.hear_from_tester(news, screen),
            Message::Learning(learning) => self.learn(learning),
            Message::Tick(seconds) => workspace.tick(seconds, screen),
            Message::Work => {}
            Message::Open(fragment) => self.open(&fragment),
            Message::Puzzle(index) => self.switch_to(index)?,
            Message::MoveInput => self.move_input()?,
            Message::Speed(speed) => self.set_speed(speed),
            Message::TogglePredict => {
                let is_on = workspace.player().quiz().is_none();
                self.set_predicting(is_on);
            }
            Message::Resize(size) => self.screen.stage_size = size,
            Message::ReduceMotion(is_reduced) => self.screen.pace.glides = !is_reduced,
            Message::Storage(name, Storage::Written(is_kept)) => {
                // Nobody is to be warned about her work before she has any.
                let is_work = !matches!(Slot::parse(&name), Some((_, Slot::Lesson)));
                self.remarks.note_writing(name, is_kept || !is_work)
            }
            Message::Storage(name, news) => {
                if let Some((index, slot)) =
                    Slot::parse(&name).and_then(|(id, slot)| Some((index_of(id)?, slot)))
                {
                    self.workspaces[index].hear_from_storage(slot, news);
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, fragment: &str) {
        let (link, problems) = Link::parse(fragment);
        problems.into_iter().for_each(|problem| self.remarks.note_link_problem(problem));
        self.is_embedded = link.embed;
        self.is_coding &= !link.embed;
        self.set_predicting(link.predict && link.lesson.is_none());
        if self.invites_to_lesson() {
            self.workspaces[self.active].keep_lesson_log();
        }
        self.is_newcomer &= link.lesson.is_none();
        link.speed.into_iter().for_each(|speed| self.set_speed(speed));
        self.set_listing_language(link.code);
        match index_of(&link.puzzle) {
            Some(index) => {
                self.active = index;
                self.workspaces[index].open(link);
            }
            None => {
                let unknown = puzzles::find(&link.puzzle).err().filter(|_| !link.puzzle.is_empty());
                unknown.into_iter().for_each(|problem| self.remarks.note_link_problem(problem));
                self.workspaces[self.active].open(Link { embed: link.embed, ..Link::default() });
            }
        }
    }

    fn learn(&mut self, learning: Learning) {
        self.is_newcomer &= !matches!(learning, Learning::Resume | Learning::Decline);
        // Predict would ask its own questions in the middle of a chapter.
        if let Learning::Resume | Learning::Open(_) = learning {
            self.set_predicting(false);
        }
        self.workspaces[self.active].learn(learning, self.screen);
    }

    fn switch_to(&mut self, index: usize) -> Result<(), String> {
        let left = std::mem::replace(&mut self.active, index);
        self.workspaces[left].play(Play::Pause, self.screen)
    }

    fn move_input(&mut self) -> Result<(), String> {
        let workspace = &mut self.workspaces[self.active];
        let Some(owner) = workspace.error().and_then(|error| index_of(error.belongs_to?)) else {
            return Ok(());
        };
        let (text, origin) = (workspace.document().text().clone(), workspace.document().origin());
        workspace.take_back();
        self.workspaces[owner].load(text, origin);
        self.switch_to(owner)
    }

    fn set_speed(&mut self, wanted: usize) {
        self.screen.pace.speed =
            SPEEDS.into_iter().rfind(|&speed| speed <= wanted).unwrap_or(SPEEDS[0]);
    }

    fn set_listing_language(&mut self, language: Option<Language>) {
        self.workspaces.iter_mut().for_each(|workspace| workspace.set_listing_language(language));
    }

    /// A report would give Predict's answers away, so each of the two ends the other.
    fn set_coding(&mut self, is_on: bool) {
        if is_on {
            self.set_predicting(false);
        }
        self.is_coding = is_on && !self.is_embedded;
    }

    /// A program runs only while its panel is in sight.
    fn stop_unseen_tryouts(&mut self) {
        let is_coding = self.is_coding();
        for (index, workspace) in self.workspaces.iter_mut().enumerate() {
            if index != self.active || !is_coding {
                workspace.stop_tryout();
            }
        }
    }

    fn set_predicting(&mut self, is_on: bool) {
        self.is_coding &= !is_on;
        self.workspaces.iter_mut().for_each(|workspace| workspace.set_predicting(is_on));
    }

    fn empty_outboxes(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        for outgoing in
            self.workspaces.iter_mut().flat_map(|workspace| workspace.conclude(self.screen))
        {
            match outgoing {
                Outgoing::Notice(notice) => self.remarks.notify(notice),
                Outgoing::Complaint(complaint) => self.remarks.complain(complaint),
                Outgoing::LinkProblem(problem) => self.remarks.note_link_problem(problem),
                // What a reader does in someone else's page is not her own work.
                Outgoing::Effect(Effect::Store(..)) if self.is_embedded => {}
                Outgoing::Effect(effect) => effects.push(effect),
            }
        }
        effects
    }
}

fn index_of(id: &str) -> Option<usize> {
    puzzles::ALL.iter().position(|puzzle| puzzle.about().id == id)
}
