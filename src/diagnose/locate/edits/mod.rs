//! Proposes small edits of the user's source, each of which would undo a slip that people make.
//!
//! `expressions` changes an operator, a constant, a name or a condition. `statements` drops or moves
//! a statement, and `insertions` adds one. `declarations` changes a type or a size. The recordings
//! tell `scopes` which variables a line can see, and what they hold.

mod declarations;
mod expressions;
mod insertions;
mod scopes;
mod statements;
mod terms;
mod types;
mod words;

use std::collections::BTreeMap;
use std::ops::Range;

use self::scopes::Scopes;
pub use self::terms::written_names;
use super::code::{Code, StatementKind, Tokens};
use crate::diagnose::recording::Recording;

/// An edit of the source.
#[derive(Clone, Debug)]
pub struct CodeEdit {
    /// Each site with its new text. The lines of a text are indented relative to its first.
    pub replacements: Vec<(Site, String)>,
    pub kind: EditKind,
    /// The line to name for it.
    pub line: u32,
    /// How common the slip is that it would undo, from 0 to 1.
    pub likelihood: f64,
    /// The likelihood, raised by the evidence against the line. Edits are tried in this order.
    pub priority: f64,
}

/// A place that an edit can fill. The numbers are indices of statements.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Statement(usize),
    /// With the index of one of the statement's expressions.
    Expression(usize, usize),
    Before(usize),
    After(usize),
    /// One token that the compiler must know, such as a type. Such an edit needs its own build.
    Token(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    Change,
    Removal,
    Move,
    InsertionBefore,
    InsertionAfter,
}

/// The edits that could change the run of `failure`, each once. `recordings` includes that run's.
pub fn propose(
    code: &Code,
    failure: Option<&Recording>,
    recordings: &[&Recording],
) -> Vec<CodeEdit> {
    let scopes = Scopes::new(code, failure, recordings);
    let mut edits = expressions::edits(code, &scopes);
    edits.extend(statements::edits(code, &scopes));
    edits.extend(insertions::edits(code, &scopes));
    edits.extend(declarations::edits(code));
    edits.sort_by(|one, other| one.likelihood.total_cmp(&other.likelihood));
    let by_effect = edits.into_iter().map(|edit| (edit.replacements.clone(), edit));
    BTreeMap::from_iter(by_effect).into_values().collect()
}

impl CodeEdit {
    fn new(replacements: Vec<(Site, String)>, kind: EditKind, line: u32, likelihood: f64) -> Self {
        Self { replacements, kind, line, likelihood, priority: likelihood }
    }

    pub fn needs_own_build(&self) -> bool {
        self.replacements.iter().any(|(site, _)| matches!(site, Site::Token(_)))
    }

    pub fn is_in_macro(&self, code: &Code) -> bool {
        let mut statements = self.replacements.iter().filter_map(|(site, _)| site.statement());
        statements.any(|it| code.statements[it].kind == StatementKind::Macro)
    }

    /// The same insertion, named by the last line of the statement above it.
    pub fn named_from_above(&self, code: &Code) -> Option<Self> {
        let [(Site::Before(next), _)] = self.replacements[..] else { return None };
        let previous = code.previous(next)?;
        let line = *code.lines_of(&code.statements[previous].tokens).end();
        Some(Self { kind: EditKind::InsertionAfter, line, ..self.clone() })
    }

    /// Both edits at once, unless one's site overlaps the other's.
    pub fn with(&self, other: &Self, code: &Code) -> Option<Self> {
        let overlaps = |(one, _): &(Site, String)| {
            let bytes = one.bytes(code);
            let mut others = other.replacements.iter().map(|(site, _)| site.bytes(code));
            others.any(|it| it.start <= bytes.end && bytes.start <= it.end)
        };
        (!self.replacements.iter().any(overlaps)).then(|| Self {
            replacements: [&self.replacements[..], &other.replacements].concat(),
            likelihood: self.likelihood * other.likelihood / 2.0,
            ..*self
        })
    }

    /// The source after the edit, laid out as the lines around it are.
    pub fn applied_to(&self, code: &Code) -> String {
        let mut splices =
            Vec::from_iter(self.replacements.iter().map(|(site, text)| site.splice(code, text)));
        splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let mut text = code.text.clone();
        for (bytes, new) in splices.into_iter().rev() {
            text.replace_range(bytes, &new);
        }
        text
    }
}

impl Site {
    pub fn statement(&self) -> Option<usize> {
        match *self {
            Self::Statement(it) | Self::Expression(it, _) | Self::Before(it) | Self::After(it) => {
                Some(it)
            }
            Self::Token(_) => None,
        }
    }

    pub fn bytes(&self, code: &Code) -> Range<usize> {
        let of_statement = |it: usize| code.bytes_of(&code.statements[it].tokens);
        match *self {
            Self::Statement(it) => of_statement(it),
            Self::Expression(it, index) => {
                code.bytes_of(&code.statements[it].expressions[index].tokens)
            }
            Self::Before(it) => of_statement(it).start..of_statement(it).start,
            Self::After(it) => of_statement(it).end..of_statement(it).end,
            Self::Token(it) => code.tokens[it].bytes.clone(),
        }
    }

    /// The bytes to replace, and their new text.
    fn splice(&self, code: &Code, text: &str) -> (Range<usize>, String) {
        let bytes = self.bytes(code);
        let Some(statement) = self.statement() else { return (bytes, text.to_owned()) };
        let indent = code.indent_of(statement);
        let text = indented(text, indent);
        let rest_of_line = code.text[bytes.end..].split('\n').next().unwrap_or_default();
        let line_end = bytes.end + rest_of_line.len();
        let rest = rest_of_line.trim();
        let ends_its_line = rest.is_empty() || rest.starts_with('#') || rest.starts_with("//");
        let starts_its_line = code.starts_its_line(statement);
        match self {
            Self::Statement(_) if text.is_empty() && starts_its_line && rest.is_empty() => {
                (bytes.start - indent.len()..code.text.len().min(line_end + 1), text)
            }
            Self::Before(_) if starts_its_line => (bytes, format!("{text}\n{indent}")),
            Self::Before(_) => (bytes, format!("{text} ")),
            Self::After(_) if ends_its_line => (line_end..line_end, format!("\n{indent}{text}")),
            Self::After(_) => (bytes, format!(" {text}")),
            _ => (bytes, text),
        }
    }
}

/// The text with `indent` before each line but its first.
pub fn indented(text: &str, indent: &str) -> String {
    text.replace('\n', &format!("\n{indent}"))
}

/// The text without `indent` before each line but its first.
pub fn unindented(text: &str, indent: &str) -> String {
    text.replace(&format!("\n{indent}"), "\n")
}

/// Some tokens, with the text to put in their place.
type Rewrite = (Tokens, String);

/// The text of some tokens of a statement after the rewrites, which must not overlap.
fn rewritten(code: &Code, statement: usize, tokens: &Tokens, rewrites: &[Rewrite]) -> String {
    let start = code.bytes_of(tokens).start;
    let mut text = code.text_of(tokens).to_owned();
    let mut rewrites = Vec::from_iter(rewrites);
    rewrites.sort_by_key(|(tokens, _)| tokens.start);
    for (tokens, new) in rewrites.into_iter().rev() {
        let bytes = code.bytes_of(tokens);
        text.replace_range(bytes.start - start..bytes.end - start, new);
    }
    unindented(&text, code.indent_of(statement))
}

fn statement_text(code: &Code, statement: usize) -> String {
    rewritten(code, statement, &code.statements[statement].tokens, &[])
}

/// A place between two statements of a block, or at one of its ends.
struct Gap {
    site: Site,
    previous: Option<usize>,
    next: Option<usize>,
    /// One of those two.
    neighbour: usize,
}

impl Gap {
    /// The gaps that the failing run may have passed, in the order of the source.
    fn all(code: &Code, scopes: &Scopes) -> Vec<Self> {
        use StatementKind::*;
        let mut gaps = Vec::new();
        for (index, statement) in code.statements.iter().enumerate() {
            let (siblings, can_grow) = code.siblings(index);
            let is_in_class =
                code.owner_of(index).is_some_and(|it| code.statements[it].kind == Class);
            let is_step = matches!(statement.kind, Action | Declaration | Branch | Loop | Switch);
            if !can_grow || is_in_class || !is_step || !scopes.is_editable(index) {
                continue;
            }
            let at = siblings.partition_point(|&sibling| sibling < index);
            let previous = at.checked_sub(1).map(|at| siblings[at]);
            let next = siblings.get(at + 1).copied();
            gaps.push(Self {
                site: Site::Before(index),
                previous,
                next: Some(index),
                neighbour: index,
            });
            let is_jump = matches!(code.first_word(index), "return" | "break" | "continue");
            if !is_jump
                && next.is_none_or(|next| matches!(code.statements[next].kind, Other | Function))
            {
                gaps.push(Self {
                    site: Site::After(index),
                    previous: Some(index),
                    next: None,
                    neighbour: index,
                });
            }
        }
        gaps.sort_by_key(|gap| (gap.site.bytes(code).start, usize::MAX - gap.neighbour));
        gaps
    }

    fn filled_with(&self, code: &Code, text: String, likelihood: f64) -> CodeEdit {
        let (kind, line) = match self.next {
            Some(next) => (EditKind::InsertionBefore, code.first_line(next)),
            None => (
                EditKind::InsertionAfter,
                *code.lines_of(&code.statements[self.neighbour].tokens).end(),
            ),
        };
        CodeEdit::new(vec![(self.site.clone(), text)], kind, line, likelihood)
    }
}
