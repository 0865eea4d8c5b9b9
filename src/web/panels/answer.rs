//! The answer, the list of cases and the readings.

use super::{Panels, phrases};
use crate::app::{App, CASES_PER_PAGE, Change, Workspace};
use crate::framework::{RuleKind, Rules};
use crate::web::dom::id;
use crate::web::element::{Action, El, button, el, text};
use crate::words::{grouped, joined};

impl Panels {
    pub(super) fn answer(&mut self, app: &App) {
        let workspace = app.workspace();
        let runs = workspace.stage().runs();
        let spoilers = workspace.shows_spoilers();
        let (answer, reason) = match () {
            () if !spoilers => (String::new(), "Hidden until you reach the last step.".to_owned()),
            () if workspace.is_behind() => (String::new(), runs.run.reason()),
            () => (runs.run.answer(), runs.run.reason()),
        };
        id("answer").text(&answer);
        self.fill("reason", phrases(&reason));

        let rules = runs.selection.rules();
        let judged = runs.selection.judged();
        id("comparing").show(runs.comparison.is_some());
        if let Some(comparison) = &runs.comparison {
            let changes = joined(rules.difference(&judged).iter().map(|rule| rule.title), "; ");
            let right =
                spoilers.then(|| format!(" The right answer is {}.", comparison.run.answer()));
            id("comparing-text").text(&format!(
                "This run follows other rules: {changes}.{}",
                right.unwrap_or_default()
            ));
        }
        let alternatives = workspace
            .answers()
            .filter(|_| spoilers)
            .into_iter()
            .flat_map(|answers| &answers.alternatives);
        let alternatives = alternatives.map(|(reading, answer)| {
            let way = if rules.contains(reading) { "Without" } else { "With" };
            text(
                "p",
                format!("{way} the reading “{}” the answer would be {answer}.", reading.title),
            )
        });
        self.fill("alternatives", alternatives.collect());
        self.readings(workspace, workspace.selection().rules());

        let cases = runs.source.input.case_count();
        self.fill("cases", case_list(workspace));
        id("case-picker").show(cases > CASES_PER_PAGE);
        id("case-count").text(&format!("of {}", grouped(cases)));
        let case = workspace.selection().case().min(cases - 1) + 1;
        id("case-menu").show(cases > 1);
        id("case-shown").text(&format!("Case {} of {}", grouped(case), grouped(cases)));
        id("case").attribute("max", Some(&cases.to_string())).offer_value(&case.to_string());
    }

    fn readings(&mut self, workspace: &Workspace, rules: &Rules) {
        let readings =
            workspace.puzzle().rules().into_iter().filter(|rule| rule.kind == RuleKind::Reading);
        let switches = Vec::from_iter(readings.map(|reading| {
            let switch = el("input").set("type", "checkbox").set("id", reading.id).set_if(
                rules.contains(reading),
                "checked",
                "",
            );
            let words =
                el("span").with([text("span", reading.title), text("small", reading.explanation)]);
            el("label")
                .class("check")
                .with([switch.does(Action::Send(Change::ToggleRule(reading).into())), words])
        }));
        id("readings").show(!switches.is_empty());
        self.fill("reading-list", switches);
        id("readings-on").text(&match rules.readings().iter().count() {
            0 => String::new(),
            count => format!("{count} on"),
        });
    }
}

/// The selected case's page of the list, with a way to the pages around it.
fn case_list(workspace: &Workspace) -> Vec<El> {
    let runs = workspace.stage().runs();
    let selected = runs.selection.case();
    let cases = runs.source.input.case_count();
    let first = selected - selected % CASES_PER_PAGE;
    let answers = workspace.answers().filter(|_| workspace.mode().quiz().is_none());
    let entries = (first..cases).take(CASES_PER_PAGE).filter(|_| cases > 1).map(|case| {
        let answer = answers.and_then(|answers| answers.listed.get(case - first));
        let parts = [
            text("span", format!("Case {}: ", grouped(case + 1))),
            text("code", answer.map_or("?", String::as_str)),
        ];
        button("", Change::Case(case)).set_if(case == selected, "aria-current", "true").with(parts)
    });
    let turn = |label, case| button(label, Change::Case(case)).class("keeps-menu");
    let earlier = first.checked_sub(1).map(|case| turn("‹ Earlier", case));
    let later =
        Some(first + CASES_PER_PAGE).filter(|&case| case < cases).map(|case| turn("Later ›", case));
    earlier.into_iter().chain(entries).chain(later).collect()
}
