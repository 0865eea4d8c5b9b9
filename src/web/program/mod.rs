//! The editor and the tester, which are JavaScript that loads when My program first opens.

mod events;
mod release;
mod results;

use gloo_file::Blob;
use js_sys::{Object, Promise, Reflect};
use serde_wasm_bindgen::to_value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub use self::results::save as save_results;
use super::dom::{self, Handle, id, on_click, on_value};
use super::{Page, files, with_page};
use crate::app::debug::program::{
    JobKind, MAX_SOURCE_BYTES, ProgramAction, TesterEvent, TesterJob,
};
use crate::app::persist::HistoryAction;
use crate::app::{App, Message, RedrawExtent, Section};
use crate::diagnose::recording::{Direction, Movement};
use crate::runners::languages::Language;

#[wasm_bindgen]
extern "C" {
    fn import(url: &str) -> Promise;

    /// www/program/program.js
    type Module;
    #[wasm_bindgen(method, js_name = createEditor)]
    fn create_editor(this: &Module, parent: &JsValue, settings: &Object) -> Editor;
    #[wasm_bindgen(method, js_name = createTester)]
    fn create_tester(this: &Module, listener: &JsValue) -> Tester;

    type Editor;
    #[wasm_bindgen(method)]
    fn show(this: &Editor, key: &str, language: &str, text: &str);
    #[wasm_bindgen(method, js_name = markLines)]
    fn mark_lines(this: &Editor, lines: &[u32]);
    #[wasm_bindgen(method, js_name = showVisit)]
    fn show_visit(this: &Editor, visit: &JsValue);
    #[wasm_bindgen(method, js_name = goToLine)]
    fn go_to_line(this: &Editor, line: u32);

    type Tester;
    #[wasm_bindgen(method)]
    fn start(this: &Tester, job: &Object);
    #[wasm_bindgen(method)]
    fn go(this: &Tester, movement: &JsValue);
    #[wasm_bindgen(method)]
    fn stop(this: &Tester);
}

const NOT_BUILT: &str = "This copy of Angelstep was built without the editor, Python and C++, so it \
    cannot run a program. Find my bug and the command angelstep stress can still test one.";
const NOT_FETCHED: &str =
    "The editor could not be fetched. Check your connection, then go to Watch and come back.";

/// Loads and owns the JavaScript editor and tester.
#[derive(Default)]
pub struct Host {
    state: State,
    /// Counts imports, to give each a new URL. A browser does not retry a URL whose import failed.
    imports: usize,
    /// A job that the user started before the tester had loaded.
    waiting: Option<TesterJob>,
    /// Counts starts and stops, so that a job's late failure is not shown for its successor.
    job_changes: usize,
}

#[derive(Default)]
enum State {
    #[default]
    Unneeded,
    Loading,
    Missing(&'static str),
    Ready(Parts),
}

struct Parts {
    module: Module,
    editor: Editor,
    tester: Tester,
}

pub fn listen() {
    with_page(results::restore);
    on_click("open-program", |page| {
        page.send(Section::Program);
        id("program").take_focus();
    });
    on_click("edit-and-run", |page| {
        if let Some(language) = page.app.workspace().listing_language() {
            page.send(ProgramAction::Experiment(language));
            id("program").take_focus();
        }
    });
    on_click("end-experiment", |page| {
        page.send(ProgramAction::EndExperiment);
        id("program").take_focus();
    });
    on_click("swap-program", |page| {
        let workspace = page.app.workspace();
        if let Some(entry) = workspace.sources().previous(workspace.history()) {
            page.send(HistoryAction::Restore(entry));
        }
    });
    on_click("download-program", |page| {
        let workspace = page.app.workspace();
        let sources = workspace.sources();
        files::download(&sources.file_name(workspace.about()), &Blob::new(&**sources.text()));
    });
    for (name, action) in [
        ("test-program", ProgramAction::Start(JobKind::Test)),
        ("run-program", ProgramAction::Start(JobKind::Run)),
        ("step-program", ProgramAction::Record),
        ("end-stepping", ProgramAction::CloseRecording),
        ("stop-program", ProgramAction::Stop),
        ("start-afresh", ProgramAction::StartAfresh),
    ] {
        on_click(name, move |page| page.send(action.clone()));
    }
    for (name, movement) in [
        ("line-back", Movement::Line(Direction::Back)),
        ("line-forward", Movement::Line(Direction::Forward)),
        ("over-back", Movement::Over(Direction::Back)),
        ("over-forward", Movement::Over(Direction::Forward)),
        ("out-back", Movement::Out(Direction::Back)),
        ("step-out", Movement::Out(Direction::Forward)),
    ] {
        on_click(name, move |page| page.send(ProgramAction::MoveInRecording(movement)));
    }
    on_value("program-scrubber", "input", |page, position| {
        page.send(ProgramAction::MoveInRecording(Movement::To(position.parse().unwrap_or(0))));
    });
}

impl Host {
    /// Fetches the module when it is first needed, and keeps the editor in line with the app.
    pub fn show(&mut self, app: &App) {
        match (&self.state, app.shows_editor()) {
            (State::Unneeded, true) => self.fetch(),
            (State::Missing(_), false) => self.state = State::Unneeded,
            _ => {}
        }
        let workspace = app.workspace();
        let sources = app.workspace().sources();
        id("editor-lack").text(if let State::Missing(why) = self.state { why } else { "" });
        let is_missing = matches!(self.state, State::Missing(_));
        id("editor").show(!is_missing);
        id("report").flag("data-no-editor", is_missing);
        if let (State::Ready(parts), true) = (&self.state, app.shows_editor()) {
            let language = sources.language().id();
            let key = format!("{} {language} {}", workspace.about().id, sources.is_experiment());
            parts.editor.show(&key, language, sources.text());
            parts.editor.mark_lines(&workspace.blamed_lines());
            let visit = workspace
                .recording()
                .map(|it| (it.line, &it.notes, &it.unvisited_lines, !it.violation.is_empty()));
            parts.editor.show_visit(&to_value(&visit).unwrap_or_default());
            id("program-download").text(&parts.download(sources.language()));
        }
    }

    pub fn start(&mut self, job: TesterJob) {
        self.job_changes += 1;
        match &self.state {
            State::Ready(parts) => parts.start(job),
            &State::Missing(why) => with_page(move |page| page.send(events::trouble(why))),
            _ => self.waiting = Some(job),
        }
    }

    pub fn stop(&mut self) {
        self.job_changes += 1;
        self.waiting = None;
        if let State::Ready(parts) = &self.state {
            parts.tester.stop();
        }
    }

    pub fn move_in_recording(&self, movement: Movement) {
        if let State::Ready(parts) = &self.state {
            parts.tester.go(&to_value(&movement).unwrap_or_default());
        }
    }

    pub fn go_to_line(&self, line: u32) {
        if let State::Ready(parts) = &self.state {
            parts.editor.go_to_line(line);
            id("editor").reveal();
        }
    }

    fn fetch(&mut self) {
        let Some(url) = release::module_url() else {
            return self.state = State::Missing(NOT_BUILT);
        };
        self.state = State::Loading;
        self.imports += 1;
        let module = JsFuture::from(import(&format!("./{url}#{}", self.imports)));
        spawn_local(async {
            let module = match module.await {
                Ok(module) => Ok(module.unchecked_into()),
                Err(_) if release::is_replaced().await => Err(release::REPLACED),
                Err(_) => Err(NOT_FETCHED),
            };
            with_page(move |page| page.take_module(module));
        });
    }
}

impl Page {
    fn take_module(&mut self, module: Result<Module, &'static str>) {
        let host = &mut self.program;
        host.state = module.map(Parts::new).map_or_else(State::Missing, State::Ready);
        host.waiting.take().into_iter().for_each(|job| host.start(job));
        self.show(RedrawExtent::Page);
    }

    /// Passes on an event from the tester. A failure is blamed on a new release, if there is one.
    fn handle_tester_event(&mut self, event: JsValue) {
        let mut message = events::message(event);
        if !matches!(message, Message::Tester(TesterEvent::Ended(Err(_)))) {
            let is_fix = matches!(message, Message::Tester(TesterEvent::FoundFix(_)));
            self.send(message);
            dom::find("#fix").filter(|_| is_fix).inspect(Handle::reveal);
            return;
        }
        let job = self.program.job_changes;
        spawn_local(async move {
            if release::is_replaced().await {
                message = events::trouble(release::REPLACED);
            }
            with_page(move |page| {
                if page.program.job_changes == job {
                    page.send(message);
                }
            });
        });
    }
}

impl Parts {
    fn new(module: Module) -> Self {
        let on_change =
            sending(|text| ProgramAction::Type(text.as_string().unwrap_or_default()).into());
        let on_test = sending(|_| ProgramAction::Start(JobKind::Test).into());
        let on_pick_line = sending(|line| {
            let line = line.as_f64().unwrap_or_default() as u32;
            ProgramAction::MoveInRecording(Movement::NextVisit(line)).into()
        });
        let settings = object(&[
            ("maxCharacters", (MAX_SOURCE_BYTES as f64).into()),
            ("onTooLarge", sending(|_| ProgramAction::TooLarge.into())),
            ("onChange", on_change),
            (
                "onReplace",
                sending(|text| {
                    ProgramAction::TypeOver(text.as_string().unwrap_or_default()).into()
                }),
            ),
            ("onTest", on_test),
            ("onPickLine", on_pick_line),
        ]);
        let editor = module.create_editor(&id("editor"), &settings);
        let on_event = Closure::<dyn Fn(JsValue)>::new(|event| {
            with_page(|page| page.handle_tester_event(event))
        });
        let tester = module.create_tester(&on_event.into_js_value());
        Self { module, editor, tester }
    }

    fn start(&self, job: TesterJob) {
        self.tester.start(&object(&[
            ("puzzle", job.puzzle.into()),
            ("rules", job.rules.into()),
            ("language", job.language.id().into()),
            ("source", (&*job.source).into()),
            ("input", job.input.into()),
            ("record", job.record.into()),
            ("opening", to_value(&job.opening).unwrap_or_default()),
            ("corrections", to_value(&job.corrections).unwrap_or_default()),
            ("search", to_value(&job.search).unwrap_or_default()),
        ]));
    }

    fn download(&self, language: Language) -> String {
        let name = language.name();
        match events::field(&events::field(&self.module, "downloads"), language.id()).as_f64() {
            Some(bytes) => format!(
                "It runs in your browser. {name} is a download of {} MB, on first use.",
                (bytes / 1e6).round() as usize
            ),
            None => format!("This copy of Angelstep was built without {name}."),
        }
    }
}

/// A JavaScript function that sends the message for its argument.
fn sending(message: fn(JsValue) -> Message) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |value| with_page(move |page| page.send(message(value))))
        .into_js_value()
}

fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect("a new object takes any field");
    }
    object
}
