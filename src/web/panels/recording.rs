//! Step through it: the recording's controls, and the program's variables.

use super::Panels;
use crate::app::Workspace;
use crate::app::debug::program::ProgramAction;
use crate::diagnose::recording::{Movement, VariableView};
use crate::web::dom::{self, id};
use crate::web::element::{El, button, el, text};
use crate::words::{grouped, joined};

impl Panels {
    pub(super) fn recording(&mut self, workspace: &Workspace) {
        let failure = workspace.program_runs().recording().and_then(|it| it.as_ref().err());
        id("recording-failure").show(failure.is_some()).text(failure.map_or("", String::as_str));
        let view = workspace.recording();
        dom::root().flag("data-stepping", view.is_some());
        id("stepper").show(view.is_some());
        let line = view.map(|view| view.line.to_string());
        id("program-variables").show(view.is_some()).attribute("data-line", line.as_deref());
        let Some(view) = view else { return };

        let place = format!(
            "Line {} · {} of {}",
            view.line,
            grouped(view.position + 1),
            grouped(view.last_position + 1)
        );
        id("recording-position").text(&place);
        let scrubber = id("program-scrubber");
        scrubber.attribute("max", Some(&view.last_position.to_string()));
        scrubber.attribute("aria-valuetext", Some(&place));
        // The view comes from a worker, and so lags behind a drag.
        if !scrubber.is(":active") {
            scrubber.set("value", view.position.to_string());
        }
        // A disabled button would lose the focus, and the keys with it.
        let has_earlier = view.position > 0;
        let has_later = view.position < view.last_position;
        for (name, leads_anywhere) in [
            ("line-back", has_earlier),
            ("over-back", has_earlier),
            ("line-forward", has_later),
            ("over-forward", has_later),
            ("step-out", has_later && view.is_in_call),
        ] {
            id(name).attribute("aria-disabled", (!leads_anywhere).then_some("true"));
        }

        id("recording-ending").text(&view.ending);
        id("recording-calls").text(&view.calls);
        self.fill("variable-rows", view.variables.iter().map(variable).collect());
        id("printed-so-far").show(!view.printed.is_empty());
        id("printed-text").text(&view.printed);
        let notes = view.notes.iter().filter(|(line, _)| *line == view.line);
        let changes = joined(notes.map(|(_, note)| note), "");
        id("recording-speech").text(&format!("Line {}. {changes} {}", view.line, view.ending));
    }
}

fn variable(variable: &VariableView) -> El {
    /// The most characters of a name and its value that fit into one column.
    const MAX_SHORT: usize = 11;
    let shape = match &variable.value {
        value if value.contains('\n') => "table",
        value if variable.name.len() + value.len() > MAX_SHORT => "long",
        _ => "",
    };
    let name =
        button(&*variable.name, ProgramAction::MoveInRecording(Movement::LastChange(variable.id)))
            .set("title", "Go back to its last change")
            .set_if(!variable.has_earlier_change, "aria-disabled", "true");
    el("tr")
        .set_if(variable.is_changed, "data-changed", "")
        .class(shape)
        .with([el("th").set("scope", "row").with([name]), text("td", &variable.value)])
}
