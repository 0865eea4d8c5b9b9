//! The page in the browser: events become messages for the [`App`], and its state becomes DOM and
//! pixels. This is the only module that touches either.

mod address;
mod canvas;
mod dialogs;
mod dom;
mod element;
mod events;
mod files;
mod painting;
mod panels;
mod storage;

use std::cell::RefCell;

use crate::app::{App, Message};

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

struct Page {
    app: App,
    panels: panels::Panels,
    painting: painting::Painting,
    address: address::Address,
    storage: storage::Storage,
    dialogs: dialogs::Dialogs,
    /// The frame that shows the busy notice before a load.
    loading: Option<gloo_render::AnimationFrame>,
}

impl Page {
    fn send(&mut self, message: impl Into<Message>) {
        self.app.update(message);
        self.show();
    }

    /// The DOM follows at once, and the canvases at the display's next frame.
    fn show(&mut self) {
        self.panels.show(&self.app);
        painting::show_tip(&self.app, self.painting.magnification);
        self.storage.keep(&self.app);
        self.address.follow(&self.app);
        self.painting.request();
    }
}

/// Does nothing while the page is busy. That drops the events which its own changes to the DOM
/// set off, and after a panic, which leaves it borrowed, it stops every listener.
fn with_page(act: impl FnOnce(&mut Page)) {
    PAGE.with(|page| page.try_borrow_mut().ok().as_deref_mut().and_then(Option::as_mut).map(act));
}

pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        dom::id("panic-cause").text(&panic.to_string());
        dom::id("panic").show(true);
    }));
    let app = App::new(storage::kept_input);
    let (storage, painting) = (storage::Storage::new(&app), painting::Painting::new());
    let (panels, address, dialogs) = Default::default();
    PAGE.set(Some(Page { app, panels, painting, address, storage, dialogs, loading: None }));
    events::listen();
    files::listen();
    dialogs::listen();
    painting::listen();
    address::listen();
    dom::id("loading").show(false);
}
