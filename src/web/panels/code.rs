//! The code panel: the outline or listing with its current lines, and the variables and arrays.

use super::Panels;
use crate::app::Workspace;
use crate::framework::{Array, Arrays, CodeLine, Entry, Index, Listing, Narration, TokenKind};
use crate::runners::languages::{LANGUAGES, Language};
use crate::web::dom::{self, id};
use crate::web::element::{Action, El, el, text};

/// The lines last scrolled to, and the heights of the listing and of its box then. The user can
/// scroll freely until one of them changes.
pub type Followed = (Vec<CodeLine>, [i32; 2]);

impl Panels {
    pub(super) fn code(&mut self, workspace: &Workspace, narration: &Narration) {
        let chosen = workspace.listing_language();
        let listing = workspace.listing();
        dom::root().flag("data-listing", chosen.is_some());
        let option = |name: &str, id: &str| text("option", name).set("value", id);
        let languages = LANGUAGES.map(|language| option(language.name(), language.id()));
        // A lesson's chapter on the code has no use for the outline.
        let outline = option("Outline", "").set_if(workspace.lesson().is_some(), "disabled", "");
        self.fill("code-language", std::iter::once(outline).chain(languages).collect());
        id("code-language")
            .show(workspace.run().listings().is_some())
            .set("value", chosen.map_or("", Language::id));
        id("code-title").text(if chosen.is_some() { "Code" } else { "Algorithm" });
        id("code-caveat").text(workspace.listing_caveat().unwrap_or_default());
        id("code").attribute("tabindex", chosen.map(|_| "0"));
        id("code-actions").show(listing.is_some());

        let variables = listing.as_ref().map_or(&[][..], |listing| &listing.variables);
        id("state").flag("data-variables", !variables.is_empty());
        let state = if variables.is_empty() { &narration.state } else { variables };
        self.fill("state", state.iter().map(|(name, value)| variable(name, value)).collect());
        let arrays = listing.as_ref().map(|listing| arrays(&listing.arrays));
        self.fill("arrays", arrays.unwrap_or_default());

        match listing {
            Some(listing) => self.listing(listing),
            None => self.outline(workspace.method().pseudocode, narration.line),
        }
    }

    fn outline(&mut self, lines: &[&str], current: usize) {
        let line = |(index, &line): (usize, &&str)| {
            text("li", line).set_if(index == current, "aria-current", "step")
        };
        self.fill("code", lines.iter().enumerate().map(line).collect());
        self.followed = Followed::default();
    }

    fn listing(&mut self, Listing { source, lines, .. }: Listing) {
        let copy = text("button", "Copy").set("id", "copy-code").does(Action::Copy(source.into()));
        self.fill("code-copy", vec![copy]);
        self.fill("code", lines.iter().map(line).collect());
        let now = (lines, [id("code").scroll_height(), id("code").client_height()]);
        if self.followed != now {
            scroll_to_current(&now.0);
            self.followed = now;
        }
    }
}

fn line(line: &CodeLine) -> El {
    let words = line.words.iter().map(|&(kind, words)| {
        text("span", words).class(match kind {
            TokenKind::Plain => "",
            TokenKind::Keyword => "keyword",
            TokenKind::Literal => "literal",
            TokenKind::Comment => "comment",
            TokenKind::Anchor => "anchor",
        })
    });
    el("li").set_if(line.is_current, "aria-current", "step").with(Vec::from_iter(words))
}

/// Brings the current lines into sight or, if they do not fit, the foremost of them. It scrolls the
/// listing alone, where `scrollIntoView` would move the page too.
fn scroll_to_current(lines: &[CodeLine]) -> Option<()> {
    let extent = |is_wanted: fn(&CodeLine) -> bool| {
        let item = |index: usize| dom::find(&format!("#code > :nth-child({})", index + 1));
        // The line before a passage is often the condition that leads there.
        let first = item(lines.iter().position(is_wanted)?.saturating_sub(1))?;
        let last = item(lines.iter().rposition(is_wanted)?)?;
        Some([first.offset_top(), last.offset_top() + last.offset_height()])
    };
    let list = id("code");
    let scrolled = list.scroll_top();
    let height = list.client_height();
    let all = extent(|line| line.is_current).filter(|[top, bottom]| bottom - top <= height);
    let [top, bottom] = all.or_else(|| extent(|line| line.is_primary))?;
    if top < scrolled || bottom > scrolled + height {
        list.set_scroll_top(top.min((top + bottom - height) / 2));
    }
    Some(())
}

fn variable(name: &str, value: &str) -> El {
    el("tr")
        .set_if(value.starts_with('['), "class", "list")
        .with([text("th", name).set("scope", "row"), text("td", value)])
}

fn arrays(Arrays { tables, note }: &Arrays) -> Vec<El> {
    let note = (!note.is_empty()).then(|| text("p", note).class("dim"));
    tables.iter().map(table).chain(note).collect()
}

fn table(array: &Array) -> El {
    let heading = |index: Index, gap: &str, scope: &str| {
        text("th", index.map_or(gap.to_owned(), |index| index.to_string())).set("scope", scope)
    };
    let row = |first: El, rest: &mut dyn Iterator<Item = El>| {
        el("tr").with(Vec::from_iter(std::iter::once(first).chain(rest)))
    };
    let mut rows = Vec::new();
    if !array.columns.is_empty() {
        rows.push(row(el("td"), &mut array.columns.iter().map(|&at| heading(at, "…", "col"))));
    }
    for (index, entries) in &array.rows {
        rows.push(row(heading(*index, "⋮", "row"), &mut entries.iter().map(entry)));
    }
    el("table").with([text("caption", array.name), el("tbody").with(rows)])
}

fn entry(entry: &Entry) -> El {
    text("td", &entry.text)
        .set_if(entry.is_set, "data-set", "")
        .set_if(entry.is_read, "data-read", "")
        .set_if(entry.is_written, "data-written", "")
}
