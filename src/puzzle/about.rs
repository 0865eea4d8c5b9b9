//! What a puzzle declares about itself, so that the page never has to name one.

use std::ops::{Range, RangeInclusive};

use super::{Rules, Tracing};
use crate::words::{listed, quoted};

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
    /// Which of those a contestant tries first: the judge's samples, where it has any.
    pub samples: Range<usize>,
    /// The first is the default, and the only one that other rules apply to.
    pub methods: &'static [Method],
    /// What a step is called, such as "Second".
    pub step_name: &'static str,
    /// The lines by which a program can tell of its run.
    pub tracing: Tracing,
    /// Programs that read the input and show the trace lines, and solve nothing.
    pub python_starter: &'static str,
    pub cpp_starter: &'static str,
    /// Answers so common that matching one says little about a program. There is at least one.
    pub common_answers: &'static [&'static str],
    /// Whether the judge also takes an answer as a list, such as `[5, 11]`.
    pub accepts_list: bool,
    /// The most that one of the judge's files holds.
    pub most_cases: usize,
    /// How many of the first [lookalikes](super::Lookalikes) are plain: common bugs that are made in
    /// every circumstance. Find my bug does not give up while one of them may fit.
    pub plain_lookalikes: usize,
    /// The sizes that the generator makes.
    pub sizes: RangeInclusive<u32>,
    /// The largest of them that every contestant's program must cope with.
    pub safe_size: u32,
    /// What the judge calls, if it takes a class or a function and not a whole program.
    pub entry_point: Option<&'static EntryPoint>,
}

impl About {
    pub fn is_common(&self, answer: &str) -> bool {
        self.common_answers.iter().any(|common| common.eq_ignore_ascii_case(answer))
    }

    /// Whether the answers are words. Then all of them are common.
    pub(crate) fn answers_in_words(&self) -> bool {
        self.common_answers[0].starts_with(char::is_alphabetic)
    }

    pub(crate) fn can_be_in_answer(&self, token: &str) -> bool {
        if self.answers_in_words() { self.is_common(token) } else { token.parse::<i64>().is_ok() }
    }

    /// A token of an answer, in the letter case that the judge uses.
    pub(crate) fn spelling<'a>(&self, token: &'a str) -> &'a str {
        let common = self.common_answers.iter().find(|common| common.eq_ignore_ascii_case(token));
        common.copied().unwrap_or(token)
    }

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

/// A function that takes a case's values in their order, and returns its output line or its cell.
#[derive(Debug)]
pub struct EntryPoint {
    /// `None` where its name is not known.
    pub method: Option<MethodName>,
    pub parameters: &'static [Parameter],
    /// Whether an input begins with the number of its cases.
    pub has_case_count: bool,
}

#[derive(Debug)]
pub struct MethodName {
    pub class: &'static str,
    pub method: &'static str,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Parameter {
    /// Strings, which the input gives after their number.
    Rows,
    Number,
    /// A row and a column.
    Cell,
}
