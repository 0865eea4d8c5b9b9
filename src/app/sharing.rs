//! The page's state as an address: its own, one to send, and one to embed.

use std::ops::RangeInclusive;

use super::link::Link;
use super::{App, Origin, Pace};

/// Chats and mail programs cut or break links beyond about this length.
const LONGEST_SHARED: usize = 2_000;

/// What the Share dialog offers.
#[derive(Debug, PartialEq)]
pub struct Sharing {
    pub link: String,
    pub snippet: String,
    /// Whether the link is short enough for a chat or a mail.
    pub travels_well: bool,
}

/// The fragment with which a reload shows the same again. It is `None` while that is not settled.
pub fn fragment(app: &App) -> Option<String> {
    let (parameter, document) = (app.workspace().input_parameter()?, app.workspace().document());
    let is_elsewhere = parameter.is_none() && document.origin() != Origin::Own;
    let link = Link {
        kept: is_elsewhere.then(|| document.text().fingerprint()),
        // An embedded page has to start playing again when its host page is reloaded.
        play: app.is_embedded() && app.workspace().player().is_playing(),
        ..link(app)
    };
    (!is_elsewhere || !app.is_embedded()).then(|| link.fragment(parameter))
}

/// `page` is the page's address without a fragment; the rest is for the embedded copy. It is `None`
/// if no address can hold the input.
pub fn sharing(
    app: &App,
    page: &str,
    play: bool,
    repeat: Option<RangeInclusive<usize>>,
) -> Option<Sharing> {
    let input = app.workspace().input_parameter()??;
    let address = |link: Link| format!("{page}{}", link.fragment(Some(input)));
    let step = repeat.as_ref().map_or(app.shot().step, |steps| *steps.start());
    let embedded = address(Link { embed: true, play, step: Some(step), repeat, ..link(app) });
    let (source, title) =
        (embedded.replace('&', "&amp;").replace('"', "&quot;"), app.workspace().about().title);
    let snippet = format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="720" frameborder="0" allowfullscreen></iframe>"#
    );
    let link = address(link(app));
    Some(Sharing { travels_well: link.len() <= LONGEST_SHARED, link, snippet })
}

fn link(app: &App) -> Link {
    let speed = Some(app.pace().speed).filter(|&speed| speed != Pace::default().speed);
    Link { embed: app.is_embedded(), speed, ..app.workspace().link() }
}
