//! A solution's text as lines to show.
//!
//! Steps name passages, so that a file can change without them. An *anchor* is a comment that opens
//! with one capitalised word and a colon. Its passage runs from there to the next anchor, blank
//! line, or line that is indented less:
//!
//! ```text
//! if second % 2 == 0:
//!     # Zig: a wall turns only this axis.     ┐
//!     z_row += z_down                         ┘
//! else:
//! ```

use crate::framework::{Array, Syntax, TokenKind};

#[derive(Debug, PartialEq)]
pub struct Listing {
    pub source: &'static str,
    pub lines: Vec<CodeLine>,
    pub variables: Vec<(&'static str, String)>,
    pub arrays: Arrays,
}

#[derive(Debug, PartialEq)]
pub struct CodeLine {
    pub words: Vec<(TokenKind, &'static str)>,
    /// That of the passage which it is in.
    pub anchor: Option<&'static str>,
    pub is_current: bool,
    /// Whether it is of the current passage that must be in sight.
    pub is_foremost: bool,
}

impl Listing {
    pub(crate) fn new(solution: &Solution, syntax: Syntax, state: InCode, arrays: Arrays) -> Self {
        let InCode { anchors, mut variables } = state;
        variables.iter_mut().for_each(|(_, value)| syntax.respell(value));
        let source = solution.source(syntax);
        let lines = passages(source, syntax).map(|(text, anchor)| CodeLine {
            words: syntax.colour(text),
            anchor,
            is_current: anchor.is_some_and(|anchor| anchors.contains(&anchor)),
            is_foremost: anchor.is_some_and(|anchor| anchors.first() == Some(&anchor)),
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

/// The files in `solutions/` that go by one method.
pub struct Solution {
    pub python: &'static str,
    pub cpp: &'static str,
}

impl Solution {
    pub fn source(&self, syntax: Syntax) -> &'static str {
        match syntax {
            Syntax::Python => self.python,
            Syntax::Cpp => self.cpp,
        }
    }
}

#[derive(Default)]
pub struct InCode {
    /// The names of the passages that the step runs. If not all fit in sight, the first does.
    pub anchors: Vec<&'static str>,
    /// As they are when those have run, and as Python writes them.
    pub variables: Vec<(&'static str, String)>,
}

/// The variables that are better seen as tables.
#[derive(Debug, Default, PartialEq)]
pub struct Arrays {
    pub tables: Vec<Array>,
    /// What to notice in them.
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
