//! Check my output, Find my bug, and the list of common mistakes.

use super::{Panels, led};
use crate::app::{App, Review};
use crate::check::{Diagnosis, Finding, Hunt, Suspect};
use crate::puzzle::{Input, RuleKind};
use crate::web::dom::id;
use crate::web::element::{Action, El, button, el, text};
use crate::web::files::MOST_EDITABLE_BYTES;
use crate::words::{counted, joined};

impl Panels {
    pub(super) fn review(&mut self, app: &App) {
        let (desk, reviewer) = (app.desk(), &app.desk().reviewer);
        id("review").show(app.quiz.is_none());
        let is_large = reviewer.printed.len() > MOST_EDITABLE_BYTES;
        let placeholder = if is_large {
            "A long output is loaded. Type to replace it"
        } else {
            "Paste or drop what yours printed"
        };
        id("my-output")
            .set("value", if is_large { "" } else { &reviewer.printed })
            .attribute("placeholder", Some(placeholder));
        let diagnosis = reviewer.diagnosis.as_ref().filter(|_| app.quiz.is_none());
        self.fill(
            "diagnosis",
            match diagnosis {
                Some(_) if desk.is_stale => vec![text("p", "Fix the input first.")],
                diagnosis => diagnosis.map(findings).unwrap_or_default(),
            },
        );

        id("hunt").show(reviewer.hunt.is_some());
        id("hunt-form").show(reviewer.hunt.as_ref().is_some_and(|hunt| hunt.finding.is_none()));
        id("hunt-slip").text(&reviewer.refusal);
        self.fill("hunt-state", reviewer.hunt.as_ref().map(hunt).unwrap_or_default());

        let mistakes =
            desk.puzzle.rules().into_iter().filter(|rule| rule.kind == RuleKind::Mistake);
        let entries = mistakes.map(|rule| {
            el("li").with([
                button(rule.title, Review::ShowExample(rule)).class("link").set_if(
                    desk.rules.contains(rule),
                    "aria-current",
                    "true",
                ),
                text("small", format!("{} {}", rule.explanation, rule.hint)),
            ])
        });
        self.fill("mistake-list", entries.collect());
    }
}

fn findings(diagnosis: &Diagnosis) -> Vec<El> {
    let mut parts = vec![text("p", &diagnosis.summary).class(if diagnosis.is_right {
        "right"
    } else {
        "wrong"
    })];
    let Some(fault) = &diagnosis.fault else { return parts };
    parts.push(text("p", &fault.evidence).class("dim"));
    for suspect in &fault.suspects {
        parts.push(card(
            suspect,
            button(
                "Show where it parts",
                Review::ShowDivergence(fault.case, suspect.rules.clone()),
            ),
        ));
    }
    if fault.suspects.is_empty() {
        let show = button(
            "Show this step",
            Review::ShowStep { case: fault.case, step: fault.objection.step },
        );
        parts.push(el("div").class("card").with([text("p", &fault.objection.text), show]));
    }
    if let Some(separator) = &fault.separator {
        parts.push(text("p", "Run your program on this input to tell them apart:"));
        parts.extend(offer(separator, "separator"));
        let outputs = fault.suspects.iter().map(|suspect| {
            el("li").with([
                text("span", format!("{} prints ", suspect.ids())),
                text("code", joined(separator.output(&suspect.rules).lines(), ", ")),
            ])
        });
        parts.push(el("ul").class("dim").with(Vec::from_iter(outputs)));
    }
    parts
}

fn hunt(hunt: &Hunt) -> Vec<El> {
    let show = || button("Show it on the stage", Review::OpenFinding);
    match &hunt.finding {
        None => {
            let task = format!(
                "{} left. Run your program on this input, and paste what it prints.",
                counted(hunt.causes_left(), "known cause")
            );
            std::iter::once(led(&format!("Input {}.", hunt.round), &task))
                .chain(offer(&hunt.input, "hunt-input"))
                .collect()
        }
        Some(Finding::Named(suspect)) => {
            vec![led("Found it.", "Every output that you gave fits this:"), card(suspect, show())]
        }
        Some(Finding::Cleared) => {
            vec![led(
                "All cleared.",
                "Your program makes none of the known mistakes. The command angelstep stress can search further.",
            )]
        }
        Some(Finding::Unexplained) => vec![
            led(
                "A wrong answer.",
                "No known mistake explains it, but now you have a failing input.",
            ),
            show(),
        ],
    }
}

fn card(suspect: &Suspect, action: El) -> El {
    let charges = suspect
        .charges()
        .flat_map(|(heading, meaning)| [text("strong", heading), text("p", meaning)]);
    el("div").class("card").with(Vec::from_iter(charges.chain([action])))
}

fn offer(input: &Input, name: &str) -> [El; 2] {
    let block = text("pre", input.print()).set("id", name).set("tabindex", 0);
    [block, text("button", "Copy this input").does(Action::Copy(input.print()))]
}
