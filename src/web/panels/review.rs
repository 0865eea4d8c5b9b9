//! Check my output, Find my bug, and the list of common mistakes.

use super::{Panels, led};
use crate::app::{App, BugHunt, MAX_EDITABLE_BYTES, Offer, ReviewAction};
use crate::diagnose::trace::Comparison;
use crate::diagnose::{Bug, Diagnosis, Hunt, Suspect};
use crate::framework::{Remark, RuleKind};
use crate::web::dom::id;
use crate::web::element::{Action, El, button, el, text};

impl Panels {
    pub(super) fn review(&mut self, app: &App) {
        let workspace = app.workspace();
        let reviewer = app.workspace().reviewer();
        let output = reviewer.output();
        let is_predicting = workspace.mode().quiz().is_some();
        id("review").show(!is_predicting && workspace.puzzle().diagnostics().is_some());
        let is_large = output.len() > MAX_EDITABLE_BYTES;
        let placeholder = if is_large {
            "A long output is loaded. Type to replace it"
        } else {
            "Paste or drop what yours printed"
        };
        id("my-output")
            .set("value", if is_large { "" } else { output })
            .attribute("placeholder", Some(placeholder));
        id("reuse-output").show(workspace.output_offer().is_some()).text(
            match workspace.output_offer() {
                Some(Offer::Own) => "Back to the output that I typed",
                _ => "The input has changed. Check my earlier output anyway",
            },
        );
        let diagnosis = match reviewer.findings() {
            _ if !reviewer.output_refusal().is_empty() => {
                vec![text("p", reviewer.output_refusal()).class("wrong")]
            }
            _ if is_predicting || output.is_blank() => Vec::new(),
            Some((diagnosis, objection)) => findings(diagnosis, objection.as_ref()),
            None if workspace.error().is_some() => vec![text("p", "Fix the input first.")],
            None => vec![text("p", "Checking…").class("dim")],
        };
        self.fill("diagnosis", diagnosis);

        let bug_hunt = workspace.bug_hunt();
        id("hunt").show(bug_hunt.log().is_some());
        id("find-bug").show(bug_hunt.log().is_none());
        id("hunt-form").show(matches!(bug_hunt.state(), None | Some(Hunt::Asking { .. })));
        id("hunt-output").set("value", bug_hunt.log().map_or("", |log| &log.draft));
        id("hunt-back").show(bug_hunt.log().is_some_and(|log| !log.rounds.is_empty()));
        id("hunt-refusal").text(bug_hunt.refusal());
        self.fill("hunt-state", hunt(bug_hunt));

        let mistakes =
            workspace.puzzle().rules().into_iter().filter(|rule| rule.kind == RuleKind::Mistake);
        let entries = mistakes.map(|rule| {
            el("li").with([
                button(rule.title, ReviewAction::ShowExample(rule)).class("link").set_if(
                    workspace.selection().rules().contains(rule),
                    "aria-current",
                    "true",
                ),
                text("small", format!("{} {}", rule.explanation, rule.hint)),
            ])
        });
        self.fill("mistake-list", entries.collect());
    }
}

fn findings(diagnosis: &Diagnosis, objection: Option<&Remark>) -> Vec<El> {
    let mut parts = vec![text("p", &diagnosis.summary).class(if diagnosis.is_right {
        "right"
    } else {
        "wrong"
    })];
    parts.extend(diagnosis.trace.trace.notes.iter().map(|note| text("p", note).class("dim")));
    parts.extend(diagnosis.trace.comparison.as_ref().map(trace_card));
    let Some(fault) = &diagnosis.fault else { return parts };
    parts.push(text("p", &fault.evidence).class("dim"));
    for suspect in &fault.suspects {
        parts.push(card(
            suspect,
            button(
                "Show where it parts",
                ReviewAction::ShowDivergence(fault.case, suspect.rules.clone()),
            ),
        ));
    }
    if let Some(objection) = objection {
        let show = button(
            "Show this step",
            ReviewAction::ShowStep { case: fault.case, step: objection.step },
        );
        parts.push(el("div").class("card").with([text("p", &objection.text), show]));
    }
    if !fault.suspects.is_empty() {
        let aim = if fault.suspects.len() > 1 { "Tell them apart" } else { "Test this cause" };
        parts.push(button(format!("{aim} in a new search"), ReviewAction::StartHuntHere));
    }
    parts
}

fn trace_card(Comparison { case, step, title, text: words, .. }: &Comparison) -> El {
    let go = step.map(|step| button("Go there", ReviewAction::ShowStep { case: *case, step }));
    el("div")
        .class("card")
        .with(Vec::from_iter([text("strong", title), text("p", words)].into_iter().chain(go)))
}

fn hunt(bug_hunt: &BugHunt) -> Vec<El> {
    let Some(log) = bug_hunt.log() else { return Vec::new() };
    let show = || button("Show it on the stage", ReviewAction::OpenFinding);
    match bug_hunt.state() {
        None => vec![text("p", "Thinking…").class("dim")],
        Some(Hunt::Asking { input, purpose }) => {
            let task = format!("{purpose} Run your program on it, and paste what it prints.");
            vec![
                led(&format!("Input {}.", log.rounds.len() + 1), &task),
                text("pre", input.print()).set("id", "hunt-input").set("tabindex", 0),
                text("button", "Copy this input").does(Action::Copy(input.print())),
            ]
        }
        Some(Hunt::Found(Bug { suspect: Some(suspect), tally: [wrong, cases], .. })) => {
            let fit = format!(
                "It gives all {cases} of your answers, the {wrong} wrong ones too. That is a fit, and no proof."
            );
            vec![led("A known cause fits.", &fit), card(suspect, show())]
        }
        Some(Hunt::Found(Bug { round, .. })) => {
            let lead =
                if round.printed.is_some() { "A wrong answer." } else { "A crash or a hang." };
            vec![
                led(lead, "No known mistake explains it, but now you have a failing input."),
                show(),
            ]
        }
        Some(Hunt::Inconclusive { cases, format_note }) => {
            let limit = format!(
                "Your program makes none of the known mistakes in these {cases} cases. That is far too few \
                 to call it right: My program and angelstep stress try hundreds. {format_note}"
            );
            vec![led("No cause found.", &limit)]
        }
    }
}

fn card(suspect: &Suspect, action: El) -> El {
    let descriptions = suspect
        .descriptions()
        .flat_map(|(heading, meaning)| [text("strong", heading), text("p", meaning)]);
    el("div").class("card").with(Vec::from_iter(descriptions.chain([action])))
}
