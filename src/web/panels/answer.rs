//! The answer, the list of cases and the readings.

use super::{Panels, phrases};
use crate::app::{App, CASES_PER_PAGE, Change, Desk};
use crate::web::dom::id;
use crate::web::element::{Action, El, button, el, text};
use crate::words::{grouped, joined};

impl Panels {
    pub(super) fn answer(&mut self, app: &App) {
        let (desk, spoilers) = (app.desk(), app.shows_spoilers());
        id("answer").text(&if spoilers { desk.run.answer() } else { String::new() });
        let reason = if spoilers {
            desk.run.reason()
        } else {
            "Hidden until you reach the last step.".to_owned()
        };
        self.fill("reason", phrases(&reason));

        id("comparing").show(desk.stage.runs().comparison.is_some());
        if let Some(comparison) = &desk.stage.runs().comparison {
            let changes =
                joined(desk.rules.difference(&desk.judged()).iter().map(|rule| rule.title), "; ");
            let right = if spoilers {
                format!(" The right answer is {}.", comparison.run.answer())
            } else {
                String::new()
            };
            id("comparing-text").text(&format!("This run follows other rules: {changes}.{right}"));
        }
        let alternatives =
            desk.alternatives.iter().filter(|_| spoilers).map(|(reading, answer)| {
                let way = if desk.rules.contains(reading) { "Without" } else { "With" };
                text(
                    "p",
                    format!("{way} the reading “{}” the answer would be {answer}.", reading.title),
                )
            });
        self.fill("alternatives", alternatives.collect());

        let readings = desk.readings().map(|reading| {
            let switch = el("input").set("type", "checkbox").set("id", reading.id).set_if(
                desk.rules.contains(reading),
                "checked",
                "",
            );
            let words =
                el("span").with([text("span", reading.title), text("small", reading.explanation)]);
            el("label")
                .class("check")
                .with([switch.does(Action::Send(Change::ToggleRule(reading).into())), words])
        });
        self.fill("reading-list", readings.collect());
        id("readings").show(desk.readings().next().is_some());
        id("readings-on").text(&match desk.rules.readings().iter().count() {
            0 => String::new(),
            count => format!("{count} on"),
        });

        let cases = desk.input.case_count();
        self.fill("cases", case_list(desk, app.quiz.is_none()));
        id("case-picker").show(cases > CASES_PER_PAGE);
        id("case-count").text(&format!("of {}", grouped(cases)));
        if !id("case").attribute("max", Some(&cases.to_string())).has_focus() {
            id("case").set("value", (desk.case + 1).to_string());
        }
    }
}

/// The selected case's page of the list, with a way to the pages around it.
fn case_list(desk: &Desk, shows_answers: bool) -> Vec<El> {
    let first = desk.case - desk.case % CASES_PER_PAGE;
    let entries = (first..).zip(&desk.listed_answers).map(|(case, answer)| {
        let parts = [
            text("span", format!("Case {} ", grouped(case + 1))),
            text("code", if shows_answers { answer } else { "?" }),
        ];
        button("", Change::Case(case)).set_if(case == desk.case, "aria-current", "true").with(parts)
    });
    let earlier = first.checked_sub(1).map(|case| button("‹ Earlier", Change::Case(case)));
    let later = Some(first + CASES_PER_PAGE)
        .filter(|&case| case < desk.input.case_count())
        .map(|case| button("Later ›", Change::Case(case)));
    earlier.into_iter().chain(entries).chain(later).collect()
}
