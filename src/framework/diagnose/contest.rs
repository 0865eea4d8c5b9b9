//! What a contest's judge gives to a program, and what it takes for an answer.

use std::ops::{Range, RangeInclusive};

use crate::framework::Tracing;

/// What a puzzle declares so that programs for it can be judged.
#[derive(Debug)]
pub struct Contest {
    /// Which of the examples a contestant tries first: the judge's samples, where it has any.
    pub samples: Range<usize>,
    /// The lines by which a program can tell of its run.
    pub tracing: Tracing,
    /// Programs that read the input and show the trace lines, and solve nothing.
    pub python_starter: &'static str,
    pub cpp_starter: &'static str,
    /// The tokens in one case's answer.
    pub answer_width: usize,
    /// Whether an answer is a word, and not numbers. Then `common_answers` has every such word.
    pub answers_in_words: bool,
    /// Answers so common that matching one says little about a program.
    pub common_answers: &'static [&'static str],
    /// Whether the judge also takes an answer as a list, such as `[5, 11]`.
    pub accepts_list: bool,
    /// The most that one of the judge's files holds.
    pub max_cases: usize,
    /// How many of the first [mutants](crate::framework::Mutants) are plain: common bugs that are made in
    /// every circumstance. Find my bug does not give up while one of them may fit.
    pub plain_mutants: usize,
    /// The sizes that the generator makes.
    pub sizes: RangeInclusive<u32>,
    /// The largest of them that every contestant's program must cope with.
    pub safe_size: u32,
    /// What the judge calls, if it takes a class or a function and not a whole program.
    pub entry_point: Option<&'static EntryPoint>,
}

impl Contest {
    pub fn is_common(&self, answer: &str) -> bool {
        self.common_answers.iter().any(|common| common.eq_ignore_ascii_case(answer))
    }

    pub(crate) fn can_be_in_answer(&self, token: &str) -> bool {
        if self.answers_in_words { self.is_common(token) } else { token.parse::<i64>().is_ok() }
    }

    /// A token of an answer, in the letter case that the judge uses.
    pub(crate) fn spelling<'a>(&self, token: &'a str) -> &'a str {
        let common = self.common_answers.iter().find(|common| common.eq_ignore_ascii_case(token));
        common.copied().unwrap_or(token)
    }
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
