//! Small pieces of English that the narrations share.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for end in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(end, ',');
    }
    digits
}

/// "1 route", "3 routes".
pub fn counted(count: impl Display, noun: &str) -> String {
    match (grouped(count), noun) {
        (one, _) if one == "1" => format!("1 {noun}"),
        (count, "child") => format!("{count} children"),
        (count, _) => format!("{count} {noun}s"),
    }
}

/// The maximum number of items that [`listed`] spells out.
pub const MAX_LISTED: usize = 8;

/// "a, b and c". A long list is cut short and says how much is left out.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter();
    let mut names: Vec<_> = items.by_ref().take(MAX_LISTED).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        more => names.push(format!("{} more", grouped(more))),
    }
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} and {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Joins the non-empty sentences with spaces.
pub fn sentences<'a>(sentences: impl IntoIterator<Item = &'a str>) -> String {
    joined(sentences.into_iter().filter(|sentence| !sentence.is_empty()), " ")
}

/// The user's text in quotation marks, cut to a length that fits in a message.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text))
}

/// Like [`quoted`], without the quotation marks. Control characters become U+FFFD.
pub fn shortened(text: &str) -> String {
    const SHOWN: usize = 24;
    let mut characters = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = characters.by_ref().take(SHOWN).collect();
    start + if characters.next().is_some() { "…" } else { "" }
}

/// The text with a capital first letter, to open a sentence.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
