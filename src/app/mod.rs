//! The page without a browser: its whole state, and [`App::update`], the one way to change it.

mod address;
mod analysis;
mod desk;
mod editing;
pub mod export;
mod history;
pub mod keys;
pub mod link;
mod message;
mod player;
mod pointers;
mod quiz;
mod review;
mod stage;
mod timeline;
mod viewport;

pub use address::Sharing;
pub use desk::{CASES_PER_PAGE, Desk};
pub use message::{Change, Look, Message, Play, Pointer, Review};
pub use player::{Player, SPEEDS};
pub use pointers::Device;
pub use quiz::Quiz;
pub use review::Reviewer;
pub use stage::{Shot, Stage};

use std::rc::Rc;

use self::history::Burst;
use crate::puzzle::{Narration, Paragraph, Widget};
use crate::puzzles;
use crate::scene::{Point, Projection, Scene, point};

pub struct App {
    /// One for each puzzle, so that switching loses nothing.
    pub desks: Vec<Desk>,
    pub active: usize,
    pub player: Player,
    pub stage_size: Point,
    /// Present while Predict is on.
    pub quiz: Option<Quiz>,
    /// A remark on the last action, such as why it did nothing.
    pub notice: String,
    pub is_embedded: bool,
}

impl App {
    /// `kept` gives the text that the user last had in a puzzle, by its id.
    pub fn new(kept: impl Fn(&str) -> Option<String>) -> Self {
        Self {
            desks: puzzles::ALL
                .iter()
                .map(|&puzzle| Desk::new(puzzle, kept(puzzle.about().id)))
                .collect(),
            active: 0,
            player: Player::default(),
            stage_size: point(800.0, 640.0),
            quiz: None,
            notice: String::new(),
            is_embedded: false,
        }
    }

    pub fn update(&mut self, message: impl Into<Message>) {
        let message = message.into();
        if message.is_deliberate() {
            self.notice.clear();
            if !matches!(message, Message::Pointer(Pointer::CursorDrag(_))) {
                self.desk_mut().stage.let_go();
            }
        }
        if let Message::Pointer(
            Pointer::Down { .. } | Pointer::CursorMove(_) | Pointer::CursorTap,
        ) = message
        {
            self.desk_mut().history.end_burst();
        }
        let shot = self.shot();
        match message {
            Message::Open(fragment) => self.open(&fragment),
            Message::Puzzle(index) => self.switch_to(index),
            Message::Change(change) => self.change(change),
            Message::Play(play) => self.play(play),
            Message::Pointer(pointer) => {
                self.ask(Some(Burst::Gesture), |stage, shot| stage.point(pointer, shot))
            }
            Message::Look(look) => self.desk_mut().stage.look(look, shot),
            Message::Intend(intent) => drop(self.offer(intent)),
            Message::Resize(size) => self.stage_size = size,
            Message::ReduceMotion(is_reduced) => self.player.glides = !is_reduced,
            Message::Review(review) => self.review(review),
            Message::Notice(notice) => self.notice = notice,
        }
        while self.stage().picture().is_working() {
            self.desk_mut().stage.picture_mut().work();
        }
        let shot = self.shot();
        self.desk_mut().stage.update_hover(shot);
    }

    pub fn stage(&self) -> &Stage {
        &self.desk().stage
    }

    pub fn shot(&self) -> Shot {
        let (step, moment) = (self.desk().step(), self.player.moment);
        Shot { size: self.stage_size, step, moment, spoilers: self.shows_spoilers() }
    }

    pub fn scene(&self) -> Rc<Scene> {
        self.stage().scene(self.shot())
    }

    pub fn projection(&self) -> Projection {
        self.stage().projection(self.shot())
    }

    pub fn tip(&self) -> Option<(Option<Point>, String)> {
        self.stage().tip(self.shot())
    }

    pub fn widgets(&self) -> Vec<Widget> {
        self.stage().widgets(self.shot())
    }

    pub fn desk(&self) -> &Desk {
        &self.desks[self.active]
    }

    /// A step in words. A game, or the divergence from another run, speaks in its place.
    pub fn narration(&self, step: usize) -> Narration {
        let desk = self.desk();
        let mut narration = desk.run.narrate(step);
        let divergence = desk
            .stage
            .runs()
            .comparison
            .as_ref()
            .and_then(|comparison| comparison.divergence.as_ref());
        if let Some(interlude) = self.stage().picture().interlude() {
            narration.paragraphs = interlude;
        } else if let Some(divergence) = divergence.filter(|divergence| divergence.step == step) {
            let change = desk.rules.mistake().map_or("", |mistake| mistake.explanation);
            let [shared, these, right] = divergence.paragraphs.clone();
            narration.paragraphs[0].text = format!("Here the two runs part. {shared}");
            narration.paragraphs.extend([these, right, Paragraph::plain(change)]);
        }
        narration
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.active]
    }

    fn switch_to(&mut self, index: usize) {
        self.active = index;
        self.start_afresh();
    }

    /// Drops whatever belonged to the previous case.
    fn start_afresh(&mut self) {
        self.player.stop();
        self.follow_run();
    }

    /// Brings everything that depends on the run up to date.
    fn follow_run(&mut self) {
        let step = self.desk().step();
        self.player.settle_on(step);
        if self.quiz.is_some() {
            self.quiz = Some(Quiz::from_step(step));
        }
    }
}
