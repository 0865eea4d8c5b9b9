//! Formats a report as text for a terminal, or as JSON.

use serde::Serialize;

use super::link::Links;
use crate::diagnose::stress::{Finding, Place, Report};
use crate::diagnose::trace;
use crate::runners::languages::{LANGUAGES, Source};
use crate::words::{counted, grouped, joined};

pub fn json(report: &Report, links: &Links<'_>) -> String {
    #[derive(Serialize)]
    struct Linked<'a> {
        #[serde(flatten)]
        report: &'a Report,
        link: Option<String>,
    }
    let link = report.place.as_ref().and_then(|place| links.to(place));
    serde_json::to_string(&Linked { report, link }).expect("a report is plain data") + "\n"
}

/// The verdict, the smallest failure, and then the findings, which come last to stay on screen.
pub fn of_test(report: &Report, links: &Links<'_>, source: Option<&Source>) -> String {
    let mut text = format!("{}.\n{}", report.headline, indented("", &report.summary));
    for (title, content) in [
        ("Input", &report.input),
        ("Right output", &report.expected),
        ("Your output", &report.output),
    ] {
        text.extend(content.iter().map(|content| block(title, content)));
    }
    if let Some(stderr) = &report.stderr {
        let title = if report.input.is_some() { "Your standard error" } else { "Messages" };
        text += &block(title, &without_trace(stderr));
    }
    if let Some((line, source)) = report.line.zip(source) {
        let code = source.line(line).unwrap_or_default();
        text += &block(&format!("Line {line}"), code.trim());
    }
    text += &findings(report, links);
    let can_use_page = source.is_some_and(|source| LANGUAGES.contains(&source.language));
    if can_use_page && report.input.is_some() && report.verdict.is_failure() {
        text += "\nTo find the faulty line, open the program under My program in the page.\n";
    }
    text
}

/// The findings as text. Each place gets its link only once.
pub fn findings(report: &Report, links: &Links<'_>) -> String {
    let mut text = String::new();
    let mut linked = Vec::new();
    for finding in &report.findings {
        text += &finding_text(finding);
        if let Some(place) = finding.place.as_ref().filter(|place| !linked.contains(place)) {
            text += &format!("  {}\n", link_line(place, links));
            linked.push(place);
        }
    }
    if let Some(place) = report.place.as_ref().filter(|place| !linked.contains(place)) {
        text += &format!("\n{}\n", link_line(place, links));
    }
    text
}

fn finding_text(Finding { title, text, tallies, .. }: &Finding) -> String {
    let counts = Vec::from_iter(
        tallies.iter().map(|tally| format!("{} of {}", grouped(tally.wrong), grouped(tally.total))),
    );
    let width = counts.iter().map(String::len).max().unwrap_or(0);
    let rows = counts.iter().zip(tallies);
    let rows = rows.map(|(count, tally)| format!("{count:>width$} wrong: {}", tally.label));
    format!(
        "\n{}{}{}",
        indented("", title),
        indented("  ", text),
        indented("    ", &joined(rows, "\n"))
    )
}

fn link_line(place: &Place, links: &Links<'_>) -> String {
    match links.to(place) {
        Some(link) => match links.left_out() {
            Some(part) => format!("Your {part} is too long for a link. See the rest: {link}"),
            None => format!("See it: {link}"),
        },
        None => format!(
            "The input is too long for a link. Open its file in the page, at step {}.",
            place.step
        ),
    }
}

/// Replaces the trace lines by their count. The findings say what the trace shows, and its lines
/// would bury the program's other messages.
fn without_trace(stderr: &str) -> String {
    match trace::split(stderr) {
        (trace, rest) if trace.is_empty() => rest,
        (trace, rest) => format!("({})\n{rest}", counted(trace.lines().count(), "trace line")),
    }
}

/// A titled piece of text. A long one loses its middle, since a crash's message comes last.
fn block(title: &str, text: &str) -> String {
    const LINES_AT_EACH_END: usize = 30;
    let mut lines = Vec::from_iter(text.lines());
    let gap = LINES_AT_EACH_END..lines.len().saturating_sub(LINES_AT_EACH_END);
    let note = format!("({} more lines)", grouped(gap.len()));
    if gap.len() > 1 {
        lines.splice(gap, [&*note]);
    } else if lines.is_empty() {
        lines.push("(nothing)");
    }
    format!("\n{title}:\n{}", indented("", &lines.join("\n")))
}

/// Each line is indented, and cut short if it is very long.
pub fn indented(indent: &str, text: &str) -> String {
    const MAX_COLUMNS: usize = 2_000;
    let shown = |line: &str| {
        let mut rest = line.chars();
        let start = String::from_iter(rest.by_ref().take(MAX_COLUMNS));
        format!("{indent}{start}{}\n", if rest.next().is_some() { "…" } else { "" })
    };
    text.lines().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::stress::Tally;

    #[test]
    fn a_long_block_keeps_both_ends() {
        let shown = block("Title", &format!("first\n{}last", "x\n".repeat(100)));
        let half = "x\n".repeat(29);
        assert_eq!(shown, format!("\nTitle:\nfirst\n{half}(42 more lines)\n{half}last\n"));
    }

    #[test]
    fn a_finding_lines_its_counts_up() {
        let tally = |label: &str, wrong, total| Tally { label: label.to_owned(), wrong, total };
        let tallies = vec![tally("such cases", 35, 1_231), tally("others", 0, 9)];
        let finding =
            Finding { title: "Walls".into(), text: "a\nb".into(), tallies, ..Finding::default() };
        let rows = "    35 of 1,231 wrong: such cases\n         0 of 9 wrong: others\n";
        assert_eq!(finding_text(&finding), format!("\nWalls\n  a\n  b\n{rows}"));
    }
}
