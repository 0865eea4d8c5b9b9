//! A stand-in for a browser's tab: it carries out the app's effects, and has a user's habits.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use crate::Cell;
use crate::app::debug::program::{JobResults, TesterJob};
use crate::app::keys::{KeyPress, message_for};
use crate::app::persist::{Entry, HistoryAction, StorageKey, StorageRequest, TextKind};
use crate::app::{
    App, Caret, Change, Device, Effect, Message, Pointer, Storage, Text, UndoDirection, Workspace,
    sharing,
};
use crate::diagnose::recording::Movement;
use crate::framework::{Operation, Widget};
use crate::link::{Link, input_parameter};
use crate::scene::{Point, Projection, Scene, Shape, cell_centre};
use crate::work::finish;

thread_local! {
    static CLOCK: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// What a browser's tabs share.
#[derive(Clone, Default)]
pub struct Disk {
    texts: Rc<RefCell<BTreeMap<String, Text>>>,
    /// The names written, in order, of which other tabs hear.
    writes: Rc<RefCell<Vec<String>>>,
    pub is_full: bool,
}

impl Disk {
    pub fn with(texts: &[(&str, &str)]) -> Self {
        let texts = texts.iter().map(|&(name, text)| (name.to_owned(), text.into()));
        Self { texts: Rc::new(RefCell::new(texts.collect())), ..Self::default() }
    }

    /// Another browser with the same texts.
    pub fn copy(&self) -> Self {
        Self { texts: Rc::new(RefCell::new(self.texts.borrow().clone())), ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(name).map(|text| text.to_string())
    }

    pub fn holds(&self, text: &str) -> bool {
        self.texts.borrow().values().any(|kept| **kept == *text)
    }

    pub fn open(&self, fragment: &str) -> Tab {
        let is_needed =
            |name: &str| StorageKey::parse(name).is_some_and(|(_, key)| key.is_read_at_start());
        let texts = self.texts.borrow().clone().into_iter();
        let stored = Vec::from_iter(
            texts.map(|(name, text)| (name.clone(), is_needed(&name).then_some(text))),
        );
        let app = App::new(crate::puzzles::ALL, &stored, || CLOCK.replace(CLOCK.get() + 1_000));
        let mut tab = Tab {
            app,
            disk: self.clone(),
            heard: self.writes.borrow().len(),
            caret: None,
            job: None,
            movements: Vec::new(),
            saved_results: BTreeMap::new(),
            persistence_requests: 0,
        };
        tab.send(Message::Open(fragment.to_owned()));
        tab
    }
}

pub struct Tab {
    pub app: App,
    pub disk: Disk,
    heard: usize,
    pub caret: Option<Caret>,
    /// What the tester is doing.
    pub job: Option<TesterJob>,
    /// The movements through a recording that the tester has been asked for.
    pub movements: Vec<Movement>,
    /// The tab's own storage, by puzzle.
    saved_results: BTreeMap<&'static str, Box<JobResults>>,
    pub persistence_requests: usize,
}

pub fn link(puzzle: &str, text: &str) -> String {
    Link { puzzle: puzzle.into(), ..Link::default() }
        .fragment(finish(input_parameter(text)).as_deref())
}

impl Tab {
    pub fn open(fragment: &str) -> Self {
        Disk::default().open(fragment)
    }

    /// With that text as the user's own.
    pub fn with(puzzle: &str, text: &str) -> Self {
        let mut tab = Self::open(&format!("#{puzzle}"));
        tab.send(Change::Load(text.into()));
        tab
    }

    pub fn address(&self) -> String {
        sharing::fragment(&self.app).unwrap()
    }

    pub fn reloaded(&self) -> Self {
        let mut tab = self.disk.open(&self.address());
        tab.saved_results.clone_from(&self.saved_results);
        for (puzzle, results) in self.saved_results.clone() {
            tab.send(Message::SavedResults(tab.app.puzzles().index_of(puzzle).unwrap(), results));
        }
        tab
    }

    /// Sends a message, and waits for all that comes of it.
    pub fn send(&mut self, message: impl Into<Message>) {
        let mut has_work = self.start(message);
        while has_work {
            has_work = self.start(Message::Work);
        }
    }

    /// Sends a message, and says whether work is left.
    pub fn start(&mut self, message: impl Into<Message>) -> bool {
        let mut messages = VecDeque::from([message.into()]);
        let mut has_work = false;
        while let Some(message) = messages.pop_front() {
            let effects = self.app.update(message);
            has_work = effects.contains(&Effect::Work);
            messages.extend(effects.into_iter().flat_map(|effect| self.carry_out(effect)));
        }
        has_work
    }

    pub fn hear_other_tabs(&mut self) {
        let names = self.disk.writes.borrow()[self.heard..].to_vec();
        names
            .into_iter()
            .for_each(|name| self.send(Message::Storage(name, Storage::ChangedElsewhere)));
        self.heard = self.disk.writes.borrow().len();
    }

    fn carry_out(&mut self, effect: Effect) -> Vec<Message> {
        let mut texts = self.disk.texts.borrow_mut();
        match effect {
            Effect::Storage(StorageRequest::Read(name)) => {
                let found = Storage::Found(texts.get(&name).cloned());
                return vec![Message::Storage(name, found)];
            }
            Effect::Storage(StorageRequest::Write { name, text: Some(_), .. })
                if self.disk.is_full =>
            {
                return vec![Message::Storage(name, Storage::Written(false))];
            }
            Effect::Storage(StorageRequest::Write { name, text, expected }) => {
                let is_unexpected = |found: &Text| {
                    expected != Some(found.fingerprint()) && text.as_ref() != Some(found)
                };
                let overwritten =
                    texts.remove(&name).filter(is_unexpected).map(Storage::Overwritten);
                texts.extend(text.map(|text| (name.clone(), text)));
                self.disk.writes.borrow_mut().push(name.clone());
                let event = overwritten.into_iter().chain([Storage::Written(true)]);
                return event.map(|event| Message::Storage(name.clone(), event)).collect();
            }
            Effect::AskForPersistence => self.persistence_requests += 1,
            Effect::PutCaret(caret) => self.caret = Some(caret),
            Effect::StartJob(job) => self.job = Some(job),
            Effect::SaveResults(puzzle, results) => _ = self.saved_results.insert(puzzle, results),
            Effect::MoveInRecording(movement) => self.movements.push(movement),
            Effect::StopJob => self.job = None,
            Effect::Show(_) | Effect::Work | Effect::GoToLine(_) => {}
        }
        Vec::new()
    }

    /// The entries that the History dialog lists, newest first.
    pub fn entries(&self, kind: TextKind) -> Vec<Entry> {
        self.workspace().history().of(kind).map(|listed| listed.entry).collect()
    }

    /// The texts that the History dialog shows for those entries.
    pub fn history(&mut self, kind: TextKind) -> Vec<String> {
        let entries = self.entries(kind);
        let preview = |entry| {
            self.send(HistoryAction::Select(entry));
            self.workspace().history_preview().map(|text| text.to_string())
        };
        let texts = entries.into_iter().filter_map(preview).collect();
        self.send(HistoryAction::Close);
        texts
    }

    /// Presses “Back to the program that you had”.
    pub fn swap_back(&mut self) {
        let previous = self.workspace().sources().previous(self.workspace().history());
        self.send(HistoryAction::Restore(previous.unwrap()));
    }

    pub fn workspace(&self) -> &Workspace {
        self.app.workspace()
    }

    pub fn text(&self) -> &str {
        self.workspace().document().text()
    }

    pub fn in_box(&self) -> String {
        self.workspace().excerpt().content(self.workspace().document().text())
    }

    pub fn answer(&self) -> String {
        self.workspace().run().answer()
    }

    pub fn step(&self) -> usize {
        self.app.params().step
    }

    pub fn words(&self) -> String {
        self.workspace()
            .narration(self.step())
            .paragraphs
            .iter()
            .map(|part| format!("{part} "))
            .collect()
    }

    pub fn verdict_on_output(&self) -> Option<&str> {
        self.workspace().reviewer().findings().map(|(diagnosis, _)| diagnosis.summary.as_str())
    }

    pub fn scene(&self) -> Rc<Scene> {
        self.workspace().stage().scene(self.app.params())
    }

    pub fn projection(&self) -> Projection {
        self.workspace().stage().projection(self.app.params())
    }

    pub fn tip(&self) -> Option<String> {
        self.workspace().stage().tip(self.app.params()).map(|(_, tip)| tip)
    }

    pub fn widgets(&self) -> Vec<Widget> {
        self.workspace().stage().widgets(self.app.params())
    }

    pub fn label_of(&self, id: &str) -> String {
        self.widgets().into_iter().find(|widget| widget.id == id).unwrap().label
    }

    pub fn click(&mut self, id: &str) {
        self.send(Change::Operate { id: id.into(), operation: Operation::Press });
    }

    pub fn fill(&mut self, id: &str, text: &str) {
        self.send(Change::Operate { id: id.into(), operation: Operation::SetText(text.into()) });
    }

    pub fn undo(&mut self) {
        self.send(Change::UndoOrRedo(UndoDirection::Undo));
    }

    pub fn redo(&mut self) {
        self.send(Change::UndoOrRedo(UndoDirection::Redo));
    }

    /// Presses keys, written like `Shift+ArrowUp`, with the focus on the stage.
    pub fn press(&mut self, keys: &[&str]) {
        for keys in keys {
            let shift = keys.contains("Shift+");
            let control = keys.contains("Ctrl+");
            let key = KeyPress {
                key: keys.rsplit('+').next().unwrap(),
                shift,
                control,
                is_on_stage: true,
                ..KeyPress::default()
            };
            message_for(&self.app, key).into_iter().for_each(|message| self.send(message));
        }
    }

    pub fn cell(&self, row: u32, column: u32) -> Point {
        self.projection().project(cell_centre(Cell::new(row, column)))
    }

    /// Where a node's number is written.
    pub fn node(&self, node: usize) -> Point {
        let at = |shape: &Shape| match shape {
            Shape::Text { at, text, .. } if *text == node.to_string() => Some(*at),
            _ => None,
        };
        self.scene().shapes.iter().find_map(at).unwrap()
    }

    pub fn hover(&mut self, at: Point) {
        self.send(Pointer::Move { id: 1, at, device: Device::Mouse });
    }

    /// Presses at the first pixel, passes the others, and lets go.
    pub fn gesture(&mut self, pixels: &[Point]) {
        self.send(Pointer::Down { id: 1, at: pixels[0], device: Device::Mouse, only_pans: false });
        pixels[1..].iter().for_each(|&at| self.hover(at));
        self.send(Pointer::Up { id: 1 });
    }

    pub fn drag(&mut self, cells: &[(u32, u32)]) {
        let pixels = Vec::from_iter(cells.iter().map(|&(row, column)| self.cell(row, column)));
        self.gesture(&pixels);
    }

    pub fn tap_nodes(&mut self, nodes: &[usize]) {
        nodes.iter().for_each(|&node| self.gesture(&[self.node(node)]));
    }
}
