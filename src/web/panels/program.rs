//! My program: all of its panel but the editor.

use serde_wasm_bindgen::to_value;

use super::{Panels, phrases, searches, start_of};
use crate::app::debug::program::{JobKind, ProgramAction};
use crate::app::{App, Workspace};
use crate::diagnose::locate::Search;
use crate::diagnose::stress::{Finding, Place, Report, Tally, Verdict};
use crate::diagnose::trace;
use crate::runners::languages::LANGUAGES;
use crate::web::dom::id;
use crate::web::element::{El, button, el, text};
use crate::words::{grouped, joined};

impl Panels {
    pub(super) fn program(&mut self, app: &App) {
        let workspace = app.workspace();
        let sources = app.workspace().sources();
        let languages = LANGUAGES.map(|language| {
            button(language.name(), ProgramAction::Choose(language))
                .set("aria-pressed", language == sources.language())
        });
        self.fill("program-languages", languages.into());
        id("program-refusal").text(sources.refusal());
        let misplaced = sources.misplaced().map(|language| {
            button(
                format!("This looks like {}. Move it there", language.name()),
                ProgramAction::MoveToItsLanguage,
            )
        });
        self.fill("program-misplaced", Vec::from_iter(misplaced));
        let is_experiment = sources.is_experiment();
        id("experiment").show(is_experiment);
        id("swap-program").show(sources.previous(workspace.history()).is_some()).text(
            if is_experiment {
                "Back to the copy that you had changed"
            } else {
                "Back to the program that you had"
            },
        );
        id("start-afresh").show(!is_experiment && !sources.is_starter());

        let program_runs = workspace.program_runs();
        // A rerun after an edit is very short, so its progress is hidden to keep the panel still.
        let is_rerun = |job_kind| job_kind == JobKind::Run && workspace.outcome(job_kind).is_some();
        let progress = program_runs.progress().filter(|&(job_kind, _)| !is_rerun(job_kind));
        id("stop-program").enable(program_runs.is_active());
        id("run-program").press(program_runs.is_following() && program_runs.stepping().is_none());
        id("step-program").press(program_runs.stepping().is_some());
        self.recording(workspace);
        id("program-work").show(progress.is_some());
        if let Some((_, progress)) = progress {
            id("program-phase").text(&progress.label);
            let done = (progress.total > 0).then(|| progress.done.to_string());
            id("program-progress")
                .attribute("max", Some(&progress.total.max(1).to_string()))
                .attribute("value", done.as_deref());
        }

        let has_outcome =
            [JobKind::Test, JobKind::Run].map(|job_kind| workspace.outcome(job_kind).is_some());
        id("program-intro").show(progress.is_none() && !has_outcome.contains(&true));
        self.outcome("program-run", workspace, JobKind::Run);
        self.outcome("program-report", workspace, JobKind::Test);
        let verdict = match workspace.outcome(JobKind::Test) {
            Some((Ok(report), true)) => {
                to_value(&report.verdict).ok().and_then(|id| id.as_string())
            }
            _ => None,
        };
        let searches = workspace.failure().map(|_| program_runs.searches());
        let suspects = searches.and_then(|it| it.suspects.as_ref());
        let suspects = suspects.map(|it| joined(it.lines.iter().map(|suspect| suspect.line), " "));
        let fix = searches.filter(|it| !it.is_wanted(Search::Fix)).and_then(|it| it.fix.as_ref());
        id("program-report")
            .attribute("data-verdict", verdict.as_deref())
            .attribute("data-suspects", suspects.as_deref())
            .attribute(
                "data-fix",
                fix.map(|fix| if fix.source.is_some() { "found" } else { "none" }),
            );
    }

    fn outcome(&mut self, name: &'static str, workspace: &Workspace, job_kind: JobKind) {
        // While the user steps through the test's own failure, the run would only repeat its report.
        let repeats_test = |report: &Report| {
            let is_same_input =
                workspace.failure().is_some_and(|failure| failure.input == report.input);
            is_same_input && workspace.program_runs().stepping().is_some()
        };
        let run = workspace
            .outcome(JobKind::Run)
            .filter(|(it, _)| !it.as_deref().is_ok_and(repeats_test));
        let test = workspace.outcome(JobKind::Test);
        let outcome = if job_kind == JobKind::Run { run } else { test };
        let (parts, holds) = match outcome {
            None => (Vec::new(), true),
            Some((Err(why), _)) => (vec![text("p", why).class("card")], true),
            Some((Ok(report), holds)) => {
                let mut cards = cards(report, job_kind);
                if job_kind == JobKind::Test && report.verdict.is_failure() {
                    cards.splice(1..1, searches::cards(workspace, report, holds));
                }
                (cards, holds)
            }
        };
        let is_outdated =
            !holds && (job_kind == JobKind::Test || !workspace.program_runs().is_following());
        let (heading, note) = match job_kind {
            JobKind::Test => {
                ("The last test", "Things have changed since this test. Test it again.")
            }
            JobKind::Run => ("On this input", "Things have changed since this run."),
        };
        let note = is_outdated.then(|| text("p", note).class("dim"));
        id(name).flag("data-outdated", is_outdated);
        let has_both = test.and(run).is_some();
        let heading = has_both.then(|| text("h2", heading));
        self.fill(name, heading.into_iter().chain(note).chain(parts).collect());
    }
}

fn cards(report: &Report, job_kind: JobKind) -> Vec<El> {
    let to_stage = |place: &Place| {
        button("Show it on the stage", ProgramAction::Show(job_kind, place.clone()))
    };
    let to_line = |line| button(format!("Go to line {line}"), ProgramAction::GoToLine(line));
    let ways = report.place.iter().map(to_stage).chain(report.line.map(to_line));

    // A test's output is in its summary, and a trace is on the stage.
    let (trace, messages) = trace::split(report.stderr.as_deref().unwrap_or_default());
    let output = report.output.clone().unwrap_or_default();
    let has_run = report.input.is_some();
    let input = report.input.clone().filter(|_| job_kind == JobKind::Test).unwrap_or_default();
    let listings = [
        ("Input", &input, false),
        ("Output", &output, job_kind == JobKind::Run),
        ("Trace", &trace, false),
        (
            if has_run { "Standard error" } else { "Messages" },
            &messages,
            job_kind == JobKind::Run || report.verdict != Verdict::WrongAnswer,
        ),
    ];
    let listings = listings.into_iter().filter(|(_, printed, _)| !printed.trim().is_empty());
    let more = ways
        .map(|way| way.class("link"))
        .chain(listings.map(|(name, printed, is_open)| listing(name, printed, is_open)));

    let mood = match report.verdict {
        Verdict::Passed => "card passed",
        Verdict::Unsupported => "card",
        _ => "card failed",
    };
    let mut lead = parts_of(
        &Finding {
            title: report.headline.clone(),
            text: report.summary.clone(),
            ..Finding::default()
        },
        None,
    );
    lead.push(el("div").class("row more").with(Vec::from_iter(more)));
    let is_of_use =
        |finding: &&Finding| !finding.asks_for_trace || report.recognised_trace.is_empty();
    let findings = report.findings.iter().filter(is_of_use).map(|finding| {
        let way = finding
            .place
            .clone()
            .map(|place| button("Go there", ProgramAction::Show(job_kind, place)));
        el("div").class("card").with(parts_of(finding, way))
    });
    std::iter::once(el("div").class(mood).with(lead)).chain(findings).collect()
}

/// A finding's title, text and tallies. `way` is a button to its place, put after the text.
fn parts_of(finding: &Finding, way: Option<El>) -> Vec<El> {
    let mut parts = vec![text("strong", &finding.title)];
    if !finding.text.is_empty() || way.is_some() {
        let mut words = phrases(&format!("{} ", finding.text));
        words.extend(way.map(|way| way.class("link")));
        parts.push(el("p").with(words));
    }
    if !finding.tallies.is_empty() {
        let rows = el("tbody").with(Vec::from_iter(finding.tallies.iter().map(tally)));
        parts.push(el("table").class("tallies").with([rows]));
    }
    parts
}

fn tally(Tally { label, wrong, total }: &Tally) -> El {
    let bar = el("progress").set("max", total.max(&1)).set("value", wrong).set("aria-hidden", true);
    el("tr").with([
        text("th", label).set("scope", "row"),
        el("td").with([bar]),
        text("td", format!("{} of {} wrong", grouped(wrong), grouped(total))),
    ])
}

fn listing(name: &str, printed: &str, is_open: bool) -> El {
    let block = text("pre", start_of(printed)).set("tabindex", 0);
    el("details").set_if(is_open, "open", "").with([text("summary", name), block])
}
