//! What a puzzle declares about itself, so that the page never has to name one.

use super::Rules;
use crate::words::{listed, quoted};

/// The texts and the examples of a puzzle.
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
    /// The first is the default, and the only one that other rules apply to.
    pub methods: &'static [Method],
    /// What a step is called, such as "Second".
    pub step_name: &'static str,
}

impl About {
    /// Which of the methods has that id, or why none can go by those rules.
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
    /// Its name in links, commands and the JavaScript API.
    pub id: &'static str,
    pub title: &'static str,
    pub pseudocode: &'static [&'static str],
}

#[derive(Debug)]
pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
}
