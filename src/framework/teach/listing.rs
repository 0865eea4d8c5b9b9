//! A solution's text as lines to show.
//!
//! Steps refer to named passages and not to line numbers, so a source file can be edited without
//! changing the steps. An *anchor* is a comment that opens with one capitalised word and a colon.
//! Its passage runs from there to the next anchor, blank line, or line that is indented less:
//!
//! ```text
//! if second % 2 == 0:
//!     # Zig: Zahhak changes his row.     ┐
//!     z_row += z_down                    ┘
//! else:
//! ```
//!
//! A passage is marked as a whole. So a branch that a step may skip needs an anchor of its own.

use crate::framework::{Array, Syntax, TokenKind};

/// A solution in one language, with its state at one step.
#[derive(Debug, PartialEq)]
pub struct Listing {
    /// The whole source file.
    pub source: &'static str,
    /// The file's lines, split into tokens.
    pub lines: Vec<CodeLine>,
    /// Each variable's name and value, spelled as in the listing's language.
    pub variables: Vec<(&'static str, String)>,
    /// The array variables.
    pub arrays: Arrays,
}

/// One line of a [`Listing`].
#[derive(Debug, PartialEq)]
pub struct CodeLine {
    /// The line's text in pieces, each with the kind that decides its colour.
    pub words: Vec<(TokenKind, &'static str)>,
    /// The anchor of the passage that contains the line.
    pub anchor: Option<&'static str>,
    /// Whether the current step runs the line's passage.
    pub is_current: bool,
    /// Whether the line is in the step's first passage, which is kept in view if not all fit.
    pub is_primary: bool,
}

impl Listing {
    pub(crate) fn new(
        solution: &Solution,
        syntax: Syntax,
        state: CodeState,
        arrays: Arrays,
    ) -> Self {
        let CodeState { anchors, mut variables } = state;
        variables.iter_mut().for_each(|(_, value)| syntax.respell(value));
        let source = solution.source(syntax);
        let lines = passages(source, syntax).map(|(text, anchor)| CodeLine {
            words: syntax.colour(text),
            anchor,
            is_current: anchor.is_some_and(|anchor| anchors.contains(&anchor)),
            is_primary: anchor.is_some_and(|anchor| anchors.first() == Some(&anchor)),
        });
        Self { source, lines: lines.collect(), variables, arrays }
    }
}

/// Each line, with the anchor of its passage.
fn passages(source: &str, syntax: Syntax) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut open = None;
    source.lines().map(move |line| {
        let code = line.trim_start();
        let indent = line.len() - code.len();
        let goes_on = open.filter(|&(_, least)| !code.is_empty() && indent >= least);
        open = syntax.anchor(code).map(|anchor| (anchor, indent)).or(goes_on);
        (line, open.map(|(anchor, _)| anchor))
    })
}

/// The source files in `solutions/` that implement one method.
pub struct Solution {
    /// The text of the Python file.
    pub python: &'static str,
    /// The text of the C++ file.
    pub cpp: &'static str,
}

impl Solution {
    /// The text of the file in the given language.
    pub fn source(&self, syntax: Syntax) -> &'static str {
        match syntax {
            Syntax::Python => self.python,
            Syntax::Cpp => self.cpp,
        }
    }
}

/// What one step does in the solution's code.
#[derive(Default)]
pub struct CodeState {
    /// The anchors of the passages that the step runs. If they do not all fit in view, the first is
    /// shown.
    pub anchors: Vec<&'static str>,
    /// Each variable's name and its value after those passages have run, in Python's spelling.
    pub variables: Vec<(&'static str, String)>,
}

/// The variables that are shown as tables.
#[derive(Debug, Default, PartialEq)]
pub struct Arrays {
    /// One table for each array.
    pub tables: Vec<Array>,
    /// A remark on what to notice in the tables.
    pub note: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passage_ends_at_an_anchor_a_blank_line_or_a_smaller_indent() {
        let lines = [
            ("x = 1  # Late: not a line of its own", None),
            ("# One: the first", Some("One")),
            ("if x:", Some("One")),
            ("    # Two words: no anchor", Some("One")),
            ("    # Two: the second", Some("Two")),
            ("    y = 2", Some("Two")),
            ("else:", None),
            ("    y = 3", None),
            ("# Three: the third", Some("Three")),
            ("", None),
            ("# lower: no anchor", None),
        ];
        let source = lines.map(|(text, _)| text).join("\n");
        assert_eq!(Vec::from_iter(passages(&source, Syntax::Python)), lines);
    }
}
