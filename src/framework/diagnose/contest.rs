//! What a contest's judge gives to a program, and what it accepts as an answer.

use std::ops::{Range, RangeInclusive};

use crate::framework::Tracing;

/// What a puzzle declares so that programs for it can be judged.
#[derive(Debug)]
pub struct Contest {
    /// The indices of the examples that a contestant tries first: the judge's samples, if it has
    /// any.
    pub samples: Range<usize>,
    /// The trace lines that the user's program can print to report its steps.
    pub tracing: Tracing,
    /// A Python program that reads the input and demonstrates the trace lines, but solves nothing.
    pub python_starter: &'static str,
    /// The same starter program in C++.
    pub cpp_starter: &'static str,
    /// The number of tokens in one case's answer.
    pub answer_width: usize,
    /// Whether answers are words and not numbers. If so, `common_answers` must list every word.
    pub answers_in_words: bool,
    /// Answers so common that matching one says little about a program.
    pub common_answers: &'static [&'static str],
    /// Whether the judge also accepts an answer written as a list, such as `[5, 11]`.
    pub accepts_list: bool,
    /// The maximum number of cases in one of the judge's files.
    pub max_cases: usize,
    /// How many of the first [mutants](crate::framework::Mutants) are common bugs that occur in
    /// every circumstance. Find my bug does not give up while one of these may fit.
    pub unconditional_mutants: usize,
    /// The sizes that the generator makes.
    pub sizes: RangeInclusive<u32>,
    /// The largest generator size that every contestant's program must cope with.
    pub safe_size: u32,
    /// What the judge calls, if it takes a class or a function and not a whole program.
    pub entry_point: Option<&'static EntryPoint>,
}

impl Contest {
    /// Whether `answer` is one of the common answers, ignoring letter case.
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

/// A function that the judge calls. It takes a case's values in input order, and returns the output
/// line or a cell.
#[derive(Debug)]
pub struct EntryPoint {
    /// The function's class and name, or `None` if they are not known.
    pub method: Option<MethodName>,
    /// The function's parameters, in order.
    pub parameters: &'static [Parameter],
    /// Whether an input begins with the number of its cases.
    pub has_case_count: bool,
}

/// The names by which the judge finds an [`EntryPoint`].
#[derive(Debug)]
pub struct MethodName {
    /// The name of the class.
    pub class: &'static str,
    /// The name of the method in that class.
    pub method: &'static str,
}

/// The type of one parameter of an [`EntryPoint`].
#[derive(Debug, PartialEq, Eq)]
pub enum Parameter {
    /// A list of strings. The input gives their count first.
    Rows,
    /// An integer.
    Number,
    /// A row and a column.
    Cell,
}
