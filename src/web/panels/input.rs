//! The input: its box with line numbers, where it came from, and what is wrong with it.

use std::ops::Range;

use super::Panels;
use crate::app::persist::{Entry, TextKind};
use crate::app::{App, Browse, Caret, Change, Message, Origin, UndoDirection, Workspace};
use crate::fingerprint::Fingerprint;
use crate::web::dom::{self, id};
use crate::web::element::{El, button, el, text};
use crate::words::{counted, grouped};

/// More than a box of any size can show.
const NUMBERED_LINES: usize = 80;

/// What the box holds.
#[derive(Default)]
pub(super) struct InputBox {
    shown: Option<(Fingerprint, Range<usize>)>,
    lines: usize,
}

impl Panels {
    pub(super) fn input(&mut self, app: &App) {
        let workspace = app.workspace();
        let document = workspace.document();
        self.menu(workspace);
        self.text_box(workspace);
        self.line_numbers(app);
        self.error(app);

        let can_undo = workspace.can_undo_or_redo(UndoDirection::Undo);
        let can_redo = workspace.can_undo_or_redo(UndoDirection::Redo);
        id("undo").show(can_undo || can_redo).enable(can_undo);
        id("redo").show(can_undo || can_redo).enable(can_redo);
        id("random").show(workspace.puzzle().diagnostics().is_some());
        id("revert").show(document.is_edited() && document.can(UndoDirection::Undo));
        id("reset").show(document.is_edited() && app.is_embedded());
        id("unkept").show(app.has_failed_write());
        id("cover").show(document.covers_own());
        id("cover-text").text(match document.origin() {
            Origin::Link => "This came from a link. Your own input is kept.",
            Origin::Copy => "This is kept beside your own input, in the menu above.",
            Origin::Example | Origin::Own => "This is an example. Your own input is kept.",
        });
    }

    /// Numbers the lines that are scrolled into sight.
    pub fn line_numbers(&mut self, app: &App) {
        let workspace = app.workspace();
        let input = id("input");
        let scrolled = f64::from(input.scroll_top());
        let line_height = input.line_height();
        let above = (scrolled / line_height) as usize;
        let first = workspace.excerpt().first_line();
        let number = |line: usize| {
            let is_refused = workspace.error().is_some_and(|error| error.line == line);
            text("span", line.to_string()).set_if(is_refused, "class", "refused")
        };
        let lines = first + above..first + self.input_box.lines.min(above + NUMBERED_LINES);
        self.fill("line-numbers", lines.map(number).collect());
        let digits = (first + self.input_box.lines).to_string().len().max(2);
        id("box")
            .pixels("--scrolled", scrolled - above as f64 * line_height)
            .style_number("--digits", digits);
    }

    pub fn put_caret(&mut self, app: &App, caret: Caret) {
        /// The width of a letter, as a share of a line's height.
        const LETTER: f64 = 0.4;
        let input = id("input");
        let line_height = input.line_height();
        let size = input.size();
        let _ = input.focus();
        // Nothing is selected, since the next key would replace it, and it may be a good value.
        input.set("selectionEnd", caret.offset).set("selectionStart", caret.offset);
        input.set("scrollTop", caret.line as f64 * line_height - size.y / 2.0);
        input.set("scrollLeft", caret.column as f64 * line_height * LETTER - size.x / 2.0);
        self.line_numbers(app);
    }

    /// Fills the menu with the examples and the user's inputs.
    fn menu(&mut self, workspace: &Workspace) {
        let document = workspace.document();
        let examples = workspace.about().examples;
        let option = |label: &str, value: &str| text("option", label).set("value", value);
        let on_show = match document.origin() {
            Origin::Link => "From a link",
            Origin::Example => "Random or found",
            Origin::Own | Origin::Copy => "Your input",
        };
        let mut options = vec![option(on_show, ON_SHOW).set("hidden", "")];
        options.extend(examples.iter().map(|example| option(example.name, example.name)));
        let own = document.covers_own().then(|| option("Your own", OWN));
        let copies =
            workspace.history().of(TextKind::Input).filter_map(|listed| match listed.entry {
                Entry::Input(copy) => Some(option(&listed.label, &copy.to_string())),
                _ => None,
            });
        let own_inputs = Vec::from_iter(own.into_iter().chain(copies));
        if !own_inputs.is_empty() {
            options.push(el("optgroup").set("label", "Your inputs").with(own_inputs));
        }
        self.fill("examples", options);

        let example = examples.iter().find(|example| example.text == &**document.text());
        id("examples").set(
            "value",
            match (example, document.origin()) {
                (Some(example), _) => example.name.to_owned(),
                (_, Origin::Copy) => document.text().fingerprint().to_string(),
                _ => ON_SHOW.to_owned(),
            },
        );
    }

    fn text_box(&mut self, workspace: &Workspace) {
        let whole = workspace.document().text();
        let range = workspace.excerpt().range();
        let wanted = Some((whole.fingerprint(), range.clone()));
        if self.input_box.shown != wanted {
            let content = workspace.excerpt().content(whole);
            id("input").set("value", &content);
            self.input_box = InputBox { shown: wanted, lines: content.split('\n').count() };
        }
        id("summary").show(range.len() < whole.len());
        let cuts = workspace.excerpt().cut_lines(whole).into_iter();
        let cuts = cuts.map(|line| format!(" Line {} is too long to show whole.", grouped(line)));
        id("summary-size").text(&format!(
            "The box shows a part of {}, from byte {}.{}",
            counted(whole.len(), "byte"),
            grouped(range.start + 1),
            String::from_iter(cuts)
        ));
        let is_at_start = range.start == 0;
        let is_at_end = range.end == whole.len();
        let buttons = [
            ("Start", Browse::First, is_at_start),
            ("Earlier", Browse::Earlier, is_at_start),
            ("Later", Browse::Later, is_at_end),
            ("End", Browse::Last, is_at_end),
        ];
        let browse = |(label, browse, is_there)| {
            button(label, Change::Browse(browse)).set_if(is_there, "aria-disabled", "true")
        };
        self.fill("browse", buttons.map(browse).into());
    }

    fn error(&mut self, app: &App) {
        let error = app.workspace().error();
        id("input").attribute("aria-invalid", error.map(|_| "true"));
        id("error").text(&app.error().unwrap_or_default());
        dom::root().flag("data-stale", error.is_some());
        let lead = error.map(|error| -> El {
            match error.belongs_to.and_then(|id| app.puzzles().find(id).ok()) {
                Some(owner) => {
                    button(format!("Open it in {}", owner.about().short_title), Message::MoveInput)
                }
                None => button(format!("Go to line {}", grouped(error.line)), Change::ShowError),
            }
        });
        self.fill("error-lead", Vec::from_iter(lead.map(|lead| lead.class("link"))));
    }
}

/// The menu's values, other than an example's name or a copy's fingerprint.
const OWN: &str = "own";
const ON_SHOW: &str = "";

/// What picking a value of the menu asks for.
pub fn menu_choice(workspace: &Workspace, value: &str) -> Option<Change> {
    match workspace.about().examples.iter().find(|example| example.name == value) {
        Some(example) => Some(Change::Example(example.text)),
        None if value == OWN => Some(Change::Restore),
        None => value.parse().ok().map(Change::OpenCopy),
    }
}
