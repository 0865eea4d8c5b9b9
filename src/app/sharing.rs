//! The page's state as a URL: for the address bar, for sharing, and for embedding.

use std::ops::RangeInclusive;

use super::{App, Lesson, Origin, Pace, Section};
use crate::framework::PartIndex;
use crate::link::Link;

/// Chats and mail programs cut or break links beyond about this length.
const LONGEST_SHARED: usize = 2_000;

/// What the Share dialog offers.
#[derive(Debug, PartialEq)]
pub struct Sharing {
    pub link: String,
    pub snippet: String,
    /// Whether the link is short enough for a chat or a mail.
    pub travels_well: bool,
    /// Whether the output in Check my output was too long to include.
    pub lacks_output: bool,
    /// Whether the input is refused. The link then opens that text, and not the picture on the stage.
    pub is_refused: bool,
}

/// What tells one entry of the browser's history from the next. Other changes update the entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    puzzle: &'static str,
    section: Section,
    part: Option<PartIndex>,
}

/// `None` for an embedded page, which must not add to the history of its host page.
pub fn location(app: &App) -> Option<Location> {
    let workspace = app.workspace();
    let part = workspace.lesson().map(Lesson::index);
    let location = Location { puzzle: workspace.about().id, section: app.section(), part };
    (!app.is_embedded()).then_some(location)
}

/// The fragment with which a reload restores the current view. `None` while it cannot be made.
pub fn fragment(app: &App) -> Option<String> {
    if app.workspace().lesson().is_some() {
        return Some(link(app).fragment(None));
    }
    let parameter = app.workspace().input_parameter()?;
    let document = app.workspace().document();
    let is_elsewhere = parameter.is_none() && document.origin() != Origin::Own;
    let link = Link {
        kept: is_elsewhere.then(|| document.text().fingerprint()),
        // An embedded page has to start playing again when its host page is reloaded.
        play: app.is_embedded() && app.workspace().player().is_playing(),
        // A shared link leaves this out, since its reader does not have the program.
        program: app.section() == Section::Program,
        ..link(app)
    };
    // The user's own output is left out: it is restored from storage, which may be newer.
    let reviewer = app.workspace().reviewer();
    let output = if reviewer.is_covered() { reviewer.parameter()? } else { None };
    (!is_elsewhere || !app.is_embedded()).then(|| with(link.fragment(parameter), output))
}

/// Builds the link and the embed snippet. `page` is the page's address without a fragment. `play`
/// and `repeat` apply to the embedded copy. Returns `None` if no address can hold the input, and
/// while the input is being read.
pub fn sharing(
    app: &App,
    page: &str,
    play: bool,
    repeat: Option<RangeInclusive<usize>>,
) -> Option<Sharing> {
    let workspace = app.workspace();
    let reviewer = app.workspace().reviewer();
    let (input, output) = match workspace.lesson() {
        Some(_) => (None, None),
        None => (Some(workspace.input_parameter()??), reviewer.parameter().flatten()),
    };
    let address = |link: Link| format!("{page}{}", with(link.fragment(input), output));
    let step = repeat.as_ref().map_or(app.params().step, |steps| *steps.start());
    let embedded = address(Link { embed: true, play, step: Some(step), repeat, ..link(app) });
    let source = embedded.replace('&', "&amp;").replace('"', "&quot;");
    let title = app.workspace().about().title;
    let snippet = format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="720" frameborder="0" allowfullscreen></iframe>"#
    );
    let link = address(link(app));
    let lacks_output = input.is_some() && output.is_none() && !reviewer.output().is_blank();
    Some(Sharing {
        travels_well: link.len() <= LONGEST_SHARED,
        lacks_output,
        is_refused: workspace.error().is_some(),
        link,
        snippet,
    })
}

fn with(fragment: String, parameter: Option<&str>) -> String {
    parameter.map(|parameter| format!("{fragment}&{parameter}")).unwrap_or(fragment)
}

fn link(app: &App) -> Link {
    let speed = Some(app.pace().speed).filter(|&speed| speed != Pace::default().speed);
    Link { embed: app.is_embedded(), speed, ..app.workspace().link() }
}
