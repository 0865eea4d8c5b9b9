//! Text coming in by picker, drop or paste, and files and copies going out.

use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, Event, FileList};

use super::dom::{self, Handle, id, on, on_click};
use super::{Page, with_page};
use crate::app::{Change, Message, Review};
use crate::input::check_size;

/// More text than this stalls a textarea, so it is kept out of them.
pub const MOST_EDITABLE_BYTES: usize = 100_000;
/// Long enough for any browser to have started a download.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    /// `DataTransfer`, for a `getData` that does not copy its text into wasm before it is measured.
    type Transfer;

    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Transfer, format: &str) -> JsString;
}

/// What a text that arrives is for.
type Purpose = fn(String) -> Message;

pub fn listen() {
    let document = dom::document();
    on(&id("file"), "change", |page, _: &Event| {
        page.read_file(Some(id("file").get("files").unchecked_into()), as_input);
        // Picking the same file again must count as a change.
        id("file").set("value", "");
    });
    on_click("pick-file", |_| id("file").click());
    on(&document, "dragover", |_, event: &DragEvent| event.prevent_default());
    on(&document, "drop", |page, event: &DragEvent| {
        let files = event
            .data_transfer()
            .and_then(|transfer| transfer.files())
            .filter(|files| files.length() > 0);
        if files.is_some() {
            event.prevent_default();
            page.read_file(files, purpose(event));
        }
    });
    on(&document, "paste", |page, event: &ClipboardEvent| {
        let Some(text) =
            event.clipboard_data().map(|data| data.unchecked_ref::<Transfer>().text("text/plain"))
        else {
            return;
        };
        let is_in_field =
            event.target().is_some_and(|target| Handle::of(target).is("textarea, input, dialog *"));
        if text.length() as usize > MOST_EDITABLE_BYTES || !is_in_field && text.length() > 0 {
            event.prevent_default();
            let purpose = purpose(event);
            page.load(text.length().into(), move || {
                with_page(|page| page.take(purpose(text.into())))
            });
        }
    });
    for name in ["download-input", "share-file"] {
        on_click(name, |page| {
            download(
                &format!("{}.in", page.app.desk().about().id),
                &Blob::new(&*page.app.desk().text),
            )
        });
    }
}

fn as_input(text: String) -> Message {
    Change::Load(text).into()
}

fn purpose(event: &Event) -> Purpose {
    match event.target().map(Handle::of) {
        Some(target) if target.is("#hunt, #hunt *") => |text| Review::AnswerHunt(text).into(),
        Some(target) if target.is("#review, #review *") => |text| Review::Output(text).into(),
        _ => as_input,
    }
}

impl Page {
    fn read_file(&mut self, files: Option<FileList>, purpose: Purpose) {
        let Some(file) = files.and_then(|files| files.get(0)).map(File::from) else { return };
        self.load(file.size(), move || {
            spawn_local(async move {
                let unreadable = |_| Message::Notice("That file cannot be read.".to_owned());
                let message = read_as_text(&file).await.map_or_else(unreadable, purpose);
                with_page(|page| page.take(message));
            });
        });
    }

    /// Refuses by size, or starts `work` once the busy notice is on the screen.
    fn load(&mut self, bytes: u64, work: impl FnOnce() + 'static) {
        if check_size(bytes).is_err() {
            return self.send(Change::TooLarge(bytes));
        }
        id("busy").show(bytes > MOST_EDITABLE_BYTES as u64);
        self.loading = Some(request_animation_frame(|_| drop(Timeout::new(0, work).forget())));
    }

    fn take(&mut self, message: Message) {
        self.send(message);
        id("busy").show(false);
    }
}

pub fn download(name: &str, content: &Blob) {
    let url = ObjectUrl::from(content.clone());
    dom::create("a").attribute("href", Some(&url)).attribute("download", Some(name)).click();
    Timeout::new(DOWNLOAD_MILLISECONDS, move || drop(url)).forget();
}

/// Copies a text, and says whether that worked: browsers only allow it on secure pages.
pub fn copy(text: &str) {
    let clipboard = dom::window().navigator().clipboard();
    let attempt = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    spawn_local(async {
        let words = match attempt {
            Some(attempt) => attempt.await.ok().map(|_| "Copied."),
            None => None,
        };
        let words = words
            .unwrap_or("The browser does not allow copying here. Select the text and copy it.");
        if id("share-dialog").has_attribute("open") {
            id("share-copied").text(words);
        } else {
            with_page(|page| page.send(Message::Notice(words.to_owned())));
        }
    });
}
