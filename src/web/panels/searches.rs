//! The cards that follow a failed test: the lines to look at, and the search for a fix.

use super::phrases;
use crate::app::Workspace;
use crate::app::debug::program::ProgramAction;
use crate::diagnose::locate::{FixSearch, Search, SuspectedLine, Suspects};
use crate::diagnose::stress::Report;
use crate::web::element::{El, button, el, text};

/// `holds` says that the program is still the one that was tested.
pub(super) fn cards(workspace: &Workspace, report: &Report, holds: bool) -> Vec<El> {
    let searches = workspace.program_runs().searches();
    let suspects = match &searches.suspects {
        _ if searches.is_wanted(Search::Suspects) => {
            Some(progress(workspace, "Looking for the faulty line…"))
        }
        // A compile error has its line in its headline.
        Some(suspects) if report.input.is_some() => Some(suspects_card(suspects, holds)),
        _ => None,
    };
    let is_looking = searches.is_wanted(Search::Fix);
    let fix = match &searches.fix {
        _ if is_looking => Some(progress(workspace, "Looking for a fix…")),
        fix => fix.as_ref().map(|fix| fix_card(fix, holds)),
    };
    let fix = fix.map(|card| card.set("id", "fix"));
    let has_fix = searches.fix.as_ref().is_some_and(|fix| fix.source.is_some());
    let is_held_back = workspace.lesson().is_some_and(|lesson| lesson.has_more_hints());
    let find_fix = button("Look for a fix", ProgramAction::FindFix)
        .set("id", "find-fix")
        .set("title", "Try small edits, and show one that makes the program pass")
        .set_if(is_held_back || has_fix, "hidden", "")
        .set_if(is_looking || !holds, "aria-disabled", "true");
    // The empty places keep the button the same element, so that it keeps the focus.
    [suspects, Some(find_fix), fix]
        .map(|it| it.unwrap_or_else(|| el("div").set("hidden", "")))
        .into()
}

fn progress(workspace: &Workspace, words: &str) -> El {
    let stop = button("Stop", ProgramAction::Stop).class("link");
    let progress = workspace.program_runs().search_progress().filter(|it| it.total > 0);
    let bar = el("progress").set("aria-hidden", true);
    let bar =
        progress.into_iter().fold(bar, |bar, it| bar.set("max", it.total).set("value", it.done));
    el("div")
        .class("card searching")
        .with([el("p").with([text("span", format!("{words} ")), stop]), bar])
}

fn suspects_card(suspects: &Suspects, holds: bool) -> El {
    let paragraph = |(index, SuspectedLine { line, evidence }): (usize, &SuspectedLine)| {
        let is_repeat = index > 0 && suspects.lines[index - 1].evidence == *evidence;
        let evidence = if is_repeat { "The same holds there." } else { evidence };
        let lead = match index {
            0 => text("strong", format!("Look at line {line}. ")),
            _ => text("span", format!("Or line {line}. ")),
        };
        let way = button("Go there", ProgramAction::StepToLine(*line))
            .class("link")
            .set("aria-label", format!("Go there: line {line}"));
        let words = [lead].into_iter().chain(phrases(&format!("{evidence} ")));
        el("p")
            .set_if(index > 0, "class", "dim")
            .with(Vec::from_iter(words.chain(holds.then_some(way))))
    };
    let mut paragraphs = Vec::from_iter(suspects.lines.iter().enumerate().map(paragraph));
    if !suspects.summary.is_empty() {
        paragraphs.insert(paragraphs.len().min(1), text("p", &suspects.summary));
    }
    el("div").class("card suspects").with(paragraphs)
}

fn fix_card(fix: &FixSearch, holds: bool) -> El {
    let title = if fix.source.is_some() { "A fix" } else { "No fix was found." };
    let mut parts = vec![text("strong", title)];
    if fix.source.is_some() {
        let line = |(number, mark, code): &(u32, String, String)| {
            let tag = match &**mark {
                "-" => "del",
                "+" => "ins",
                _ => "span",
            };
            text(tag, format!("{number:>3} {mark} {code}"))
        };
        parts.push(
            el("pre")
                .class("diff")
                .set("tabindex", 0)
                .with(Vec::from_iter(fix.diff.iter().map(line))),
        );
    }
    parts.push(text("p", &fix.summary));
    let apply = button("Apply", ProgramAction::ApplyFix)
        .set("id", "apply-fix")
        .set("title", "Ctrl+Z in the editor undoes it");
    parts.extend((fix.source.is_some() && holds).then_some(apply));
    el("div").class("card").with(parts)
}
