//! The page without a browser: its whole state, and [`App::update`], the one way to change it.

mod address;
mod desk;
mod editing;
pub mod export;
mod history;
pub mod keys;
pub mod link;
mod message;
mod player;
mod pointer;
mod quiz;
mod review;
mod stage;
mod timeline;

pub use address::Sharing;
pub use desk::{CASES_PER_PAGE, Desk};
pub use editing::{Game, Mode};
pub use message::{Change, Look, Message, Play, Pointer, Review};
pub use player::{Player, SPEEDS};
pub use quiz::Quiz;
pub use review::Reviewer;
pub use stage::Stage;

use crate::puzzle::{Narration, Paragraph};
use crate::puzzles;

pub struct App {
    /// One for each puzzle, so that switching loses nothing.
    pub desks: Vec<Desk>,
    pub active: usize,
    pub player: Player,
    pub stage: Stage,
    pub mode: Mode,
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
            stage: Stage::default(),
            mode: Mode::Watch,
            quiz: None,
            notice: String::new(),
            is_embedded: false,
        }
    }

    pub fn update(&mut self, message: impl Into<Message>) {
        let message = message.into();
        if message.is_deliberate() {
            self.notice.clear();
            // Whatever a press is holding may be gone afterwards.
            self.stage.grab = None;
        }
        match message {
            Message::Open(fragment) => self.open(&fragment),
            Message::Puzzle(index) => self.switch_to(index),
            Message::Change(change) => self.change(change),
            Message::Play(play) => self.play(play),
            Message::Pointer(pointer) => self.point(pointer),
            Message::Look(look) => self.look(look),
            Message::Review(review) => self.review(review),
            Message::Notice(notice) => self.notice = notice,
        }
        self.update_hover();
    }

    pub fn desk(&self) -> &Desk {
        &self.desks[self.active]
    }

    /// A step in words. A game, or the divergence from another run, speaks in its place.
    pub fn narration(&self, step: usize) -> Narration {
        let desk = self.desk();
        let mut narration = desk.run.narrate(step);
        let divergence =
            desk.comparison.as_ref().and_then(|comparison| comparison.divergence.as_ref());
        if let Mode::Game(Game { reply, advice, .. }) = &self.mode {
            let (lead, body) = reply.as_ref().map_or_else(
                |problem| ("Your choice.", problem),
                |reply| ("The best reply.", &reply.text),
            );
            narration.paragraphs = vec![Paragraph::led(lead, body), Paragraph::plain(advice)];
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
        self.mode = Mode::Watch;
        self.start_afresh();
    }

    /// Drops whatever belonged to the previous case.
    fn start_afresh(&mut self) {
        self.player.stop();
        self.stage.cursor = None;
        self.follow_run();
    }

    /// Brings everything that depends on the run up to date.
    fn follow_run(&mut self) {
        let step = self.desk().step();
        self.player.settle_on(step);
        // The node's number may now mean another node, or none.
        self.stage.held = None;
        if self.quiz.is_some() {
            self.quiz = Some(Quiz::from_step(step));
        }
        self.replay_game();
    }
}
