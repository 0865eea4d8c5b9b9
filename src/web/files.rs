//! Loads text from a file picker, a drop or a paste. Also downloads files and copies to the
//! clipboard.

use gloo_file::futures::read_as_bytes;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use js_sys::{JsString, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    ClipboardEvent, DragEvent, Event, FileList, FileReader, TextDecoder, TextDecoderOptions,
};

use super::dom::{self, Handle, id, on, on_click};
use super::{Page, with_page};
use crate::app::debug::program::{MAX_SOURCE_BYTES, ProgramAction};
use crate::app::{Change, MAX_EDITABLE_BYTES, Message, RedrawExtent, ReviewAction};
use crate::input::check_size;
use crate::runners::languages::{Language, decode_file};

/// Long enough for any browser to have started a download.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;
const UNREADABLE: &str = "That file cannot be read.";
const FRAME_MILLISECONDS: u32 = 17;

#[wasm_bindgen]
extern "C" {
    /// `DataTransfer`, for a `getData` that does not copy its text into wasm before it is measured.
    type Transfer;

    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Transfer, format: &str) -> JsString;

    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;

    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

/// Whether a text of this size would stall a textarea, and needs a busy notice while it loads.
fn is_large(size: u64) -> bool {
    size > MAX_EDITABLE_BYTES as u64
}

/// What a text that arrives is for.
#[derive(Clone, Copy)]
enum Purpose {
    Input,
    /// An input that is pasted outside its box.
    PastedInput,
    Output,
    HuntAnswer,
    Program,
}

impl Purpose {
    fn of(target: &Handle) -> Self {
        match () {
            () if target.is("#hunt, #hunt *") => Self::HuntAnswer,
            () if target.is("#program, #program *, #report *, [data-lesson=program] *") => {
                Self::Program
            }
            () if target.is("#review, #review *") => Self::Output,
            () if target.is("#input") => Self::Input,
            () => Self::PastedInput,
        }
    }

    /// A source file is loaded as a program, wherever it is dropped.
    fn for_file(self, name: &str) -> Self {
        match self {
            _ if Language::of_file(name).is_some() => Self::Program,
            Self::PastedInput => Self::Input,
            other => other,
        }
    }

    fn message(self, text: Option<JsString>) -> Message {
        let Some(text) = text.as_ref().and_then(into_wasm) else {
            return Message::Notice(UNREADABLE.to_owned());
        };
        match self {
            Self::Input => Change::Load(text).into(),
            Self::PastedInput => Message::Paste(text),
            Self::Output => ReviewAction::LoadOutput(text).into(),
            Self::HuntAnswer => ReviewAction::DraftAnswer(text).into(),
            Self::Program => ProgramAction::Paste(text).into(),
        }
    }

    /// The message for a text of that size, if it is too large to be read.
    fn refusal(self, bytes: u64) -> Option<Message> {
        match self {
            Self::Input | Self::PastedInput => {
                check_size(bytes).is_err().then(|| Change::TooLarge(bytes).into())
            }
            Self::Output => {
                check_size(bytes).is_err().then(|| ReviewAction::TooLarge(bytes).into())
            }
            Self::HuntAnswer => is_large(bytes).then(|| {
                Message::Notice("That is far too long to be the output for this input.".into())
            }),
            Self::Program => (bytes > MAX_SOURCE_BYTES).then(|| ProgramAction::TooLarge.into()),
        }
    }
}

pub fn listen() {
    let document = dom::document();
    for (button, picker) in [("pick-file", "file"), ("pick-program", "program-file")] {
        on_click(button, move |_| id(picker).click());
        on(&id(picker), "change", move |page, _: &Event| {
            let picker = id(picker);
            page.read_file(Some(picker.get("files").unchecked_into()), Purpose::of(&picker));
            // Picking the same file again must count as a change.
            picker.set("value", "");
        });
    }
    on(&document, "dragover", |_, event: &DragEvent| event.prevent_default());
    on(&document, "drop", |page, event: &DragEvent| {
        let files = event
            .data_transfer()
            .and_then(|transfer| transfer.files())
            .filter(|files| files.length() > 0);
        if let Some(target) = event.target().filter(|_| files.is_some()) {
            event.prevent_default();
            page.read_file(files, Purpose::of(&Handle::of(target)));
        }
    });
    on(&document, "paste", |page, event: &ClipboardEvent| {
        let Some((data, target)) = event.clipboard_data().zip(event.target().map(Handle::of))
        else {
            return;
        };
        let text = data.unchecked_ref::<Transfer>().text("text/plain");
        let size = text.length().into();
        let is_ours = match () {
            () if target.is("input:not([type=checkbox], [type=range]), dialog, dialog *") => false,
            // A paste over the whole box is a new input, however similar to the old one.
            () if target.is("#input") && target.is_all_selected() => size > 0,
            // The editor has already accepted or refused the text.
            () if target.is("#editor *") => false,
            () if target.is("textarea") => is_large(size),
            () => size > 0,
        };
        if is_ours {
            event.prevent_default();
            let purpose = Purpose::of(&target);
            page.load(purpose, size, async move {
                // This lets the busy notice onto the screen first.
                TimeoutFuture::new(if is_large(size) { FRAME_MILLISECONDS } else { 0 }).await;
                purpose.message(Some(text))
            });
        }
    });
    for name in ["download-input", "share-file"] {
        on_click(name, |page| {
            let workspace = page.app.workspace();
            download(
                &format!("{}.in", workspace.about().id),
                &Blob::new(&**workspace.document().text()),
            );
        });
    }
}

impl Page {
    fn read_file(&mut self, files: Option<FileList>, purpose: Purpose) {
        let Some(file) = files.and_then(|files| files.get(0)).map(File::from) else { return };
        let purpose = purpose.for_file(&file.name());
        self.load(purpose, file.size(), async move {
            match purpose {
                Purpose::Program => {
                    read_program(&file).await.unwrap_or_else(ProgramAction::Unreadable).into()
                }
                _ => purpose.message(read_as_text(&file).await),
            }
        });
    }

    /// Refuses a text that is too large. Otherwise sends its message once the text has been read.
    fn load(
        &mut self,
        purpose: Purpose,
        bytes: u64,
        message: impl Future<Output = Message> + 'static,
    ) {
        if let Some(refusal) = purpose.refusal(bytes) {
            return self.send(refusal);
        }
        self.is_loading = is_large(bytes);
        self.show(RedrawExtent::Page);
        spawn_local(async move {
            let message = message.await;
            with_page(|page| {
                page.is_loading = false;
                page.send(message);
            });
        });
    }
}

/// A source file may declare its own encoding.
async fn read_program(file: &File) -> Result<ProgramAction, String> {
    let bytes = read_as_bytes(file).await.map_err(|_| UNREADABLE)?;
    let text = decode_file(&file.name(), &bytes, |label, bytes| {
        let options = TextDecoderOptions::new();
        options.set_fatal(true);
        TextDecoder::new_with_label_and_options(label, &options)
            .ok()?
            .decode_with_u8_array(bytes)
            .ok()
    })?;
    Ok(ProgramAction::Load { file_name: file.name(), text })
}

async fn read_as_text(file: &File) -> Option<JsString> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file.as_ref()).ok()?;
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await.ok()?;
    reader.result().ok()?.dyn_into().ok()
}

/// Copies a string into wasm, many times faster than `String::from`, which goes character by
/// character. `String::from` handles only the tail that does not fit in one byte per UTF-16 unit.
fn into_wasm(text: &JsString) -> Option<String> {
    let mut bytes = vec![0; text.length() as usize];
    let encoded = TextEncoder::new().encode_into(text, &mut bytes);
    let rest = String::from(text.slice(encoded.read(), text.length()));
    bytes.truncate(encoded.written());
    bytes.reserve_exact(rest.len());
    bytes.extend_from_slice(rest.as_bytes());
    String::from_utf8(bytes).ok()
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
            with_page(move |page| page.send(Message::Notice(words.to_owned())));
        }
    });
}
