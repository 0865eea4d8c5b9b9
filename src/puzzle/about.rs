//! What a puzzle declares about itself, so that the page never has to name one.

use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct About {
    /// Its name in links, commands and the JavaScript API.
    pub id: &'static str,
    pub title: &'static str,
    /// Its name where there is little room.
    pub short_title: &'static str,
    pub credit: &'static str,
    /// The Rules panel: paragraphs, each with a bold lead.
    pub rules: &'static [(&'static str, &'static str)],
    /// The page opens on the first.
    pub examples: &'static [Example],
    pub pseudocode: &'static [&'static str],
    /// What a step is called, such as "Second".
    pub step_name: &'static str,
    /// How to edit on the stage, in a sentence.
    pub editing_hint: &'static str,
    /// The name of a second way to draw a step.
    pub second_view: Option<&'static str>,
    /// The heading of the outcome map beside the stage.
    pub map_title: Option<&'static str>,
    /// The sides that a user can play.
    pub sides: &'static [&'static str],
    /// Whether the arrow keys can record moves.
    pub can_steer: bool,
    /// Answers so common that matching one says little about a program. There is at least one.
    pub common_answers: &'static [&'static str],
    /// The sizes that the generator makes.
    pub sizes: RangeInclusive<u32>,
    /// The largest of them that every contestant's program must cope with.
    pub safe_size: u32,
}

#[derive(Debug)]
pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
}
