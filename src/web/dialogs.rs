//! The Rules, Keys, History, Share and Export dialogs.

use gloo_file::Blob;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlDialogElement};

use super::canvas::Canvas;
use super::dom::{id, on, on_click};
use super::files::{copy, download};
use super::panels::HISTORY_BUTTONS;
use super::{Page, address, with_page};
use crate::app::PlayerAction;
use crate::app::export::{GifRecording, MAX_GIF_FRAMES, file_stem, poster, step_range};
use crate::app::persist::HistoryAction;
use crate::app::sharing::{Sharing, sharing};
use crate::framework::{Input, Rules};
use crate::words::grouped;

/// A still is exported at twice its size, to stay sharp on slides.
const PNG_DENSITY: f64 = 2.0;

#[derive(Default)]
pub struct Dialogs {
    /// The GIF being recorded, its canvas, and the timer for its next frame.
    recording: Option<(GifRecording, Canvas, Timeout)>,
}

pub fn listen() {
    let open = |name: &str| {
        id(name).unchecked_ref::<HtmlDialogElement>().show_modal().expect("the dialog is closed")
    };
    on_click("rules", move |_| open("rules-dialog"));
    on_click("rules-in-menu", move |_| open("rules-dialog"));
    on_click("keys", move |_| open("keys-dialog"));

    for (kind, button, _) in HISTORY_BUTTONS {
        on_click(button, move |page| page.send(HistoryAction::Open(kind)));
    }
    on_click("history-restore", |page| {
        if let Some(entry) = page.app.workspace().history_browser().selected() {
            page.send(HistoryAction::Restore(entry));
        }
    });
    on(&id("history-dialog"), "close", |page, _: &Event| page.send(HistoryAction::Close));

    on_click("share", move |page| {
        // The link points to the current step, so playback must not continue behind the dialog.
        page.send(PlayerAction::Pause);
        fill_range("embed", 0, page.app.workspace().last_known_step());
        id("share-copied").text("");
        open("share-dialog");
        page.show_sharing().inspect(|link| copy(link));
    });
    on(&id("share-dialog"), "input", |page, _: &Event| {
        id("share-copied").text("");
        page.show_sharing();
    });
    on_click("copy-link", |_| copy(&id("share-link").value()));
    on_click("copy-snippet", |_| {
        let snippet = id("share-snippet").value();
        if !snippet.is_empty() {
            copy(&snippet);
        }
    });

    on_click("export", move |page| {
        page.send(PlayerAction::Pause);
        let workspace = page.app.workspace();
        let player = page.app.workspace().player();
        let known = workspace.last_known_step();
        let first = if known < MAX_GIF_FRAMES { 0 } else { player.step() };
        fill_range("gif", first, known.min(first + MAX_GIF_FRAMES - 1));
        id("gif-status").text(&format!("At most {MAX_GIF_FRAMES} steps, at the player’s speed."));
        id("export-out").show(workspace.shows_spoilers());
        id("export-stale").show(workspace.error().is_some() || workspace.is_behind());
        open("export-dialog");
    });
    on_click("export-png", Page::export_png);
    on_click("export-svg", |page| {
        let svg = poster(&page.app, page.app.params().step).to_svg(&page.painting.palette);
        download(&page.still_name("svg"), &Blob::new_with_options(&*svg, Some("image/svg+xml")));
    });
    on_click("export-in", |page| page.export_case("in", |case, _| case.print()));
    on_click("export-out", |page| page.export_case("out", |case, judged| case.output(judged)));
    on_click("export-gif", Page::start_gif);
    on_click("gif-cancel", |page| page.stop_gif("Cancelled."));
    on(&id("export-dialog"), "close", |page, _: &Event| page.stop_gif(""));
}

fn fill_range(name: &str, first: usize, last: usize) {
    id(&format!("{name}-first")).set("value", first.to_string());
    id(&format!("{name}-last")).set("value", last.to_string());
}

impl Page {
    /// Fills the Share dialog, and gives the link if it is fit to be sent.
    fn show_sharing(&self) -> Option<String> {
        let is_ticked = |name| id(name).get("checked").is_truthy();
        let repeat = is_ticked("embed-loop")
            .then(|| step_range(&self.app, &id("embed-first").value(), &id("embed-last").value()))
            .transpose();
        id("embed-error").text(repeat.as_ref().err().map_or("", |error| error));
        let has_bad_loop = repeat.is_err();
        let sharing = sharing(
            &self.app,
            &address::page(),
            is_ticked("embed-play"),
            repeat.unwrap_or_default(),
        );
        id("share-parts").show(sharing.is_some());
        id("share-too-long").show(!sharing.as_ref().is_some_and(|sharing| sharing.travels_well));
        let Some(Sharing { link, snippet, travels_well, lacks_output, is_refused }) = sharing
        else {
            let is_reading = self.app.workspace().is_behind();
            id("share-length").text(if is_reading {
                "This input is still being read, so it has no link yet."
            } else {
                "This input is too long for a link."
            });
            return None;
        };
        id("share-refused").show(is_refused);
        id("share-lacks-output").show(lacks_output);
        id("share-link").set("value", &link);
        id("share-snippet").set("value", if has_bad_loop { "" } else { &snippet });
        id("copy-snippet").enable(!has_bad_loop);
        let length = grouped(link.len());
        id("share-length").text(&format!(
            "This link has {length} characters, too long to survive a chat or a mail."
        ));
        (travels_well && !is_refused).then_some(link)
    }

    fn still_name(&self, ending: &str) -> String {
        format!("{}-step-{}.{ending}", file_stem(&self.app), self.app.params().step)
    }

    /// Saves a text that is made from the case on the stage and the rules that count as right.
    fn export_case(&self, ending: &str, text: impl FnOnce(&Input, &Rules) -> String) {
        let runs = self.app.workspace().stage().runs();
        let text = text(&runs.source.input.only(runs.selection.case()), &runs.selection.judged());
        download(&format!("{}.{ending}", file_stem(&self.app)), &Blob::new(&*text));
    }

    fn export_png(&mut self) {
        let mut canvas = Canvas::detached();
        let name = self.still_name("png");
        canvas.paint(
            poster(&self.app, self.app.params().step).into(),
            PNG_DENSITY,
            self.painting.palette,
        );
        let save = Closure::once_into_js(move |png: web_sys::Blob| download(&name, &png.into()));
        canvas
            .element
            .to_blob(save.unchecked_ref())
            .expect("the canvas has pixels of its own only");
    }

    fn start_gif(&mut self) {
        let steps = step_range(&self.app, &id("gif-first").value(), &id("gif-last").value());
        match steps.and_then(|steps| GifRecording::new(&self.app, steps, &self.painting.palette)) {
            Ok(recording) => {
                id("gif-status").text("Making the GIF…");
                id("gif-work").show(true);
                self.record_frame(recording, Canvas::detached());
            }
            Err(problem) => self.stop_gif(&problem),
        }
    }

    /// Records one GIF frame per timer tick, so that the progress shows and Cancel works.
    fn record_frame(&mut self, mut recording: GifRecording, mut canvas: Canvas) {
        id("gif-progress")
            .set("max", recording.steps.clone().count())
            .set("value", recording.next - recording.steps.start());
        canvas.paint(
            poster(&self.app, recording.next.min(self.app.workspace().last_known_step())).into(),
            1.0,
            self.painting.palette,
        );
        if recording.add(&canvas.rgba()) {
            download(
                &format!("{}.gif", file_stem(&self.app)),
                &Blob::new_with_options(&*recording.finish(), Some("image/gif")),
            );
            return self.stop_gif("Saved.");
        }
        let go_on = |page: &mut Page| {
            if let Some((recording, canvas, _)) = page.dialogs.recording.take() {
                page.record_frame(recording, canvas);
            }
        };
        self.dialogs.recording =
            Some((recording, canvas, Timeout::new(0, move || with_page(go_on))));
    }

    fn stop_gif(&mut self, status: &str) {
        self.dialogs.recording = None;
        id("gif-work").show(false);
        id("gif-status").text(status);
    }
}
