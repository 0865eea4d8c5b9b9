//! A puzzle's texts and examples, as data, so that the page needs no code for a particular puzzle.

use super::Rules;
use crate::words::{listed, quoted};

/// The texts and the examples of a puzzle.
#[derive(Debug)]
pub struct About {
    /// The puzzle's name in links, commands and the JavaScript API.
    pub id: &'static str,
    /// The puzzle's full name.
    pub title: &'static str,
    /// The puzzle's name where there is little room.
    pub short_title: &'static str,
    /// What the puzzle asks, in a few words. It heads the page.
    pub question: &'static str,
    /// The puzzle in two sentences, for a visitor who has never heard of it.
    pub summary: &'static str,
    /// Where the puzzle comes from. It is shown below the rules.
    pub credit: &'static str,
    /// The paragraphs of the Rules panel, each as a bold opening and the remaining text.
    pub rules: &'static [(&'static str, &'static str)],
    /// The inputs that the page offers. There must be at least one: the page opens on the first.
    pub examples: &'static [Example],
    /// The ways to solve the puzzle. The first is the default, and is the only one that can be
    /// simulated with alternative [`Rules`].
    pub methods: &'static [Method],
    /// What a step is called, such as "Second".
    pub step_name: &'static str,
}

impl About {
    /// The index of the method with this id. Fails with a message if the id is unknown, or if
    /// `rules` is not empty and the method is not the first.
    pub fn method_index(&self, id: &str, rules: &Rules) -> Result<usize, String> {
        match self.methods.iter().position(|method| method.id == id) {
            Some(index) if index == 0 || rules.is_empty() => Ok(index),
            Some(_) => Err(format!("{id} goes by the right rules only")),
            None => {
                let known = listed(self.methods.iter().map(|method| method.id));
                Err(format!("there is no method {}; this puzzle has {known}", quoted(id)))
            }
        }
    }
}

/// A way to solve a puzzle, with steps of its own.
#[derive(Debug)]
pub struct Method {
    /// The method's name in links, commands and the JavaScript API.
    pub id: &'static str,
    /// The method's name as the user sees it.
    pub title: &'static str,
    /// The algorithm, one line per item. [`Narration::line`](super::Narration::line) indexes it.
    pub pseudocode: &'static [&'static str],
}

/// An input that the user can choose from a list.
#[derive(Debug)]
pub struct Example {
    /// The example's name in the list.
    pub name: &'static str,
    /// The input, which the puzzle must be able to parse.
    pub text: &'static str,
}
