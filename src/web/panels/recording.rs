//! Step through it: the recording's controls, and the program's variables.

use super::Panels;
use crate::app::Workspace;
use crate::app::debug::program::ProgramAction;
use crate::diagnose::recording::{Movement, RoleChoice, VariableView};
use crate::web::dom::{self, id};
use crate::web::element::{El, button, el, text};
use crate::words::{capitalised, grouped, joined};

impl Panels {
    pub(super) fn recording(&mut self, workspace: &Workspace) {
        let stepping = workspace.program_runs().stepping();
        let failure = stepping.and_then(|it| it.recording.as_ref()?.as_ref().err());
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
        let wrong_from = view.wrong_from.map(|position| 100 * position / view.last_position.max(1));
        id("stepper")
            .flag("data-goes-wrong", wrong_from.is_some())
            .style_number("--wrong-from", wrong_from.unwrap_or(0));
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
            ("out-back", view.is_in_call),
            ("step-out", has_later && view.is_in_call),
        ] {
            id(name).attribute("aria-disabled", (!leads_anywhere).then_some("true"));
        }

        id("recording-ending").text(&view.ending);
        id("recording-violation").text(&view.violation);
        let has_roles = view.roles.iter().any(|role| !role.chosen.is_empty());
        id("no-roles").show(!has_roles);
        id("roles").show(view.roles.iter().any(|role| !role.alternatives.is_empty()));
        self.fill("role-choices", view.roles.iter().map(role_choice).collect());
        id("recording-calls").text(&view.calls);
        self.fill("variable-rows", view.variables.iter().map(variable).collect());
        id("printed-so-far").show(!view.printed.is_empty());
        id("printed-text").text(&view.printed);
        let notes = view.notes.iter().filter(|(line, _)| *line == view.line);
        let changes = joined(notes.map(|(_, note)| note), "");
        id("recording-speech")
            .text(&format!("Line {}. {changes} {} {}", view.line, view.violation, view.ending));
    }
}

fn role_choice(role: &RoleChoice) -> El {
    let choice = |name: &str| {
        let correction = ProgramAction::Correct { role: role.id.clone(), name: name.to_owned() };
        button(if name.is_empty() { "None" } else { name }, correction)
            .set("aria-pressed", name == role.chosen)
    };
    let names = role.alternatives.iter().map(String::as_str).chain([""]);
    let label = capitalised(&role.name);
    let parts = [text("span", &label)].into_iter().chain(names.map(choice));
    el("div").set("role", "group").set("aria-label", &label).with(Vec::from_iter(parts))
}

fn variable(variable: &VariableView) -> El {
    /// The most characters of a name and its value that fit into one column.
    const MAX_SHORT: usize = 11;
    let shape = match &variable.value {
        value if value.contains('\n') => "table",
        _ if !variable.role.is_empty() => "long",
        value if variable.name.len() + value.len() > MAX_SHORT => "long",
        _ => "",
    };
    let name =
        button(&*variable.name, ProgramAction::MoveInRecording(Movement::LastChange(variable.id)))
            .set("title", "Go back to its last change")
            .set_if(!variable.has_earlier_change, "aria-disabled", "true");
    let mut cells = vec![el("th").set("scope", "row").with([name]), text("td", &variable.value)];
    if !variable.role.is_empty() {
        cells.insert(
            1,
            text("td", &variable.remark).class(if variable.is_wrong {
                "remark wrong"
            } else {
                "remark"
            }),
        );
    }
    el("tr")
        .set_if(variable.is_changed, "data-changed", "")
        .set_if(!variable.role.is_empty(), "data-role", &variable.role)
        .class(shape)
        .with(cells)
}
