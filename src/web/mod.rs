//! The page in the browser: events become messages for the [`App`], and its state and effects
//! become DOM, pixels and storage. This is the only module that touches any of those.

mod address;
mod canvas;
mod controls;
mod database;
mod dialogs;
mod divider;
mod dom;
mod element;
mod files;
mod keyboard;
mod menus;
mod painting;
mod panels;
mod pointing;
mod presenting;
mod pressing;
mod program;
mod storage;
mod working;

use std::cell::RefCell;
use std::collections::VecDeque;

use wasm_bindgen_futures::spawn_local;

use crate::app::persist::StorageRequest;
use crate::app::{App, Effect, Message, RedrawExtent};
use crate::framework::Registry;

type Callback = Box<dyn FnOnce(&mut Page)>;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Callback>> = const { RefCell::new(VecDeque::new()) };
}

struct Page {
    app: App,
    panels: panels::Panels,
    painting: painting::Painting,
    pointing: pointing::Pointing,
    keyboard: keyboard::Keyboard,
    address: address::Address,
    storage: storage::Storage,
    dialogs: dialogs::Dialogs,
    working: working::Working,
    program: program::Host,
    /// Whether a file or a paste is being read.
    is_loading: bool,
    /// Whether a button is held down. The panels are not updated until it is released.
    is_pressing: bool,
}

impl Page {
    fn send(&mut self, message: impl Into<Message>) {
        let extent = self.update(message.into());
        self.show(extent);
    }

    /// Updates the app and carries out the effects, except redrawing. Returns how much to redraw.
    fn update(&mut self, message: Message) -> RedrawExtent {
        let mut extent = RedrawExtent::Stage;
        for effect in self.app.update(message) {
            match effect {
                Effect::Show(more) => extent = extent.max(more),
                Effect::Work => self.working.request(),
                Effect::Storage(StorageRequest::Write { name, text, expected }) => {
                    self.storage.store(name, text, expected)
                }
                Effect::AskForPersistence => storage::ask_for_persistence(),
                Effect::Storage(StorageRequest::Read(name)) => self.storage.fetch(name),
                Effect::StartJob(job) => self.program.start(job),
                Effect::MoveInRecording(movement) => self.program.move_in_recording(movement),
                Effect::StopJob => self.program.stop(),
                Effect::SaveResults(puzzle, results) => program::save_results(puzzle, &results),
                Effect::GoToLine(line) => self.program.go_to_line(line),
                Effect::PutCaret(caret) => {
                    with_page(move |page| page.panels.put_caret(&page.app, caret))
                }
            }
        }
        // Writing a large text takes a while, so it waits until the stage shows the text.
        if !self.app.workspace().is_behind() {
            self.storage.begin_writes();
        }
        extent
    }

    /// Updates the DOM at once, and the canvases at the next animation frame.
    fn show(&mut self, extent: RedrawExtent) {
        let extent = if self.is_pressing { RedrawExtent::Stage } else { extent };
        if extent > RedrawExtent::Stage {
            self.pointing
                .holding_inset_still(|| self.panels.show(&self.app, extent, self.is_loading));
            presenting::fit_narration();
        }
        if extent == RedrawExtent::Page {
            self.program.show(&self.app);
        }
        painting::show_tip(&self.app, self.painting.magnification);
        self.address.follow(&self.app);
        self.painting.request();
    }
}

/// Runs a callback now or, if the page is in the middle of another, right after that. A panic leaves
/// the page borrowed, so nothing runs after one.
fn with_page(callback: impl FnOnce(&mut Page) + 'static) {
    queue(Box::new(callback));
}

fn queue(callback: Callback) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(callback));
    PAGE.with(|page| {
        let Ok(mut page) = page.try_borrow_mut() else { return };
        while let Some(page) = page.as_mut()
            && let Some(callback) = QUEUE.with_borrow_mut(VecDeque::pop_front)
        {
            callback(page);
        }
    });
}

/// Runs the page with those puzzles. The document must be `index.html`.
pub fn start(puzzles: Registry) {
    std::panic::set_hook(Box::new(|panic| {
        dom::id("panic-cause").text(&panic.to_string());
        dom::id("panic").show(true);
    }));
    spawn_local(async move {
        let storage = storage::Storage::open().await;
        let app = App::new(puzzles, &storage.read_at_start().await, || js_sys::Date::now() as u64);
        let painting = painting::Painting::new();
        let working = working::Working::new();
        let (panels, pointing, keyboard, address, dialogs, program) = Default::default();
        let is_loading = false;
        PAGE.set(Some(Page {
            app,
            panels,
            painting,
            pointing,
            keyboard,
            address,
            storage,
            dialogs,
            working,
            program,
            is_loading,
            is_pressing: false,
        }));
        address::listen();
        controls::listen();
        menus::listen();
        divider::listen();
        presenting::listen();
        keyboard::listen();
        pointing::listen();
        pressing::listen();
        files::listen();
        dialogs::listen();
        painting::listen();
        program::listen();
        storage::listen();
        dom::id("loading").show(false);
    });
}
