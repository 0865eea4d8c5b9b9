//! The user's source as statements and tokens, in the same form for Python and C++.
//!
//! `runners/languages/statements` reads it. It need not be exact: an edit that it leads to is
//! compiled and run before anything is claimed.

use std::ops::{Range, RangeInclusive};

use crate::framework::Syntax;

/// A range of indices into [`Code::tokens`].
pub type Tokens = Range<usize>;

pub struct Code {
    pub syntax: Syntax,
    pub text: String,
    pub tokens: Vec<CodeToken>,
    /// In the order of their first tokens. A statement is known by its index.
    pub statements: Vec<Statement>,
}

/// A name, a literal, a bracket or a whole operator.
pub struct CodeToken {
    pub text: String,
    /// Its bytes in the source.
    pub bytes: Range<usize>,
    pub line: u32,
    /// Whether it is one of a C++ template's arguments, or a bracket around them.
    pub is_in_template: bool,
}

pub struct Statement {
    pub kind: StatementKind,
    /// With those of its blocks.
    pub tokens: Tokens,
    /// Those outside its blocks: conditions, initial values, or all of an action.
    pub expressions: Vec<Expression>,
    pub blocks: Vec<Block>,
    /// The statement in one of whose blocks it stands.
    pub parent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// An assignment, a call or a jump.
    Action,
    /// Declares C++ variables.
    Declaration,
    /// An `if`, with what follows its `else`.
    Branch,
    Loop,
    Switch,
    Function,
    Class,
    /// A C++ macro's definition.
    Macro,
    Other,
}

pub struct Expression {
    pub tokens: Tokens,
    pub purpose: Purpose,
}

/// What a statement wants of an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Condition,
    Value,
    /// What a C++ reference is bound to.
    Place,
    /// Only what it changes counts.
    Effect,
}

pub struct Block {
    pub statements: Vec<usize>,
    /// Whether a statement can be added. A body without braces, or after a colon, holds only one.
    pub can_grow: bool,
}

impl CodeToken {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_') && !self.is_string()
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_string(&self) -> bool {
        self.text.ends_with(['"', '\''])
    }

    /// 1 for an opening bracket, and -1 for a closing one.
    pub fn depth_change(&self) -> i32 {
        match &*self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

impl Code {
    pub fn is_python(&self) -> bool {
        self.syntax == Syntax::Python
    }

    /// A token's text. Past the end it is empty.
    pub fn word(&self, token: usize) -> &str {
        self.tokens.get(token).map_or("", |token| &token.text)
    }

    /// The bytes from the first of the tokens to the last. There must be one.
    pub fn bytes_of(&self, tokens: &Tokens) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    pub fn text_of(&self, tokens: &Tokens) -> &str {
        if tokens.is_empty() { "" } else { &self.text[self.bytes_of(tokens)] }
    }

    pub fn lines_of(&self, tokens: &Tokens) -> RangeInclusive<u32> {
        self.tokens[tokens.start].line..=self.tokens[tokens.end - 1].line
    }

    pub fn first_line(&self, statement: usize) -> u32 {
        self.tokens[self.statements[statement].tokens.start].line
    }

    pub fn first_word(&self, statement: usize) -> &str {
        self.word(self.statements[statement].tokens.start)
    }

    /// The text from the start of a byte's line up to that byte.
    pub fn line_before(&self, byte: usize) -> &str {
        self.text[..byte].rsplit('\n').next().unwrap_or_default()
    }

    /// The white space at the start of a statement's first line.
    pub fn indent_of(&self, statement: usize) -> &str {
        let before = self.line_before(self.bytes_of(&self.statements[statement].tokens).start);
        &before[..before.len() - before.trim_start().len()]
    }

    pub fn starts_its_line(&self, statement: usize) -> bool {
        let start = self.bytes_of(&self.statements[statement].tokens).start;
        self.line_before(start).trim_start().is_empty()
    }

    /// The bracket that closes the one at `opening`, or else the last token.
    pub fn closing(&self, opening: usize) -> usize {
        let mut depth = 0;
        let closes = |&token: &usize| {
            depth += self.tokens[token].depth_change();
            depth <= 0
        };
        (opening..self.tokens.len()).find(closes).unwrap_or(self.tokens.len() - 1)
    }

    /// The tokens that are inside no bracket, with each opening bracket that starts a group.
    pub fn outermost(&self, tokens: Tokens) -> impl Iterator<Item = usize> {
        let next = |&token: &usize| match self.tokens.get(token)?.depth_change() {
            1 => Some(self.closing(token) + 1),
            _ => Some(token + 1),
        };
        std::iter::successors(Some(tokens.start), next)
            .take_while(move |&token| token < tokens.end.min(self.tokens.len()))
    }

    /// The parts between the outermost `separator`s.
    pub fn split(&self, tokens: Tokens, separator: &str) -> Vec<Tokens> {
        let is_separator =
            |&token: &usize| self.word(token) == separator && !self.tokens[token].is_in_template;
        let mut start = tokens.start;
        let ends = self.outermost(tokens.clone()).filter(is_separator).chain([tokens.end]);
        Vec::from_iter(ends.map(|end| std::mem::replace(&mut start, end + 1)..end))
    }

    /// The names among the tokens, fields too.
    pub fn names_in(&self, tokens: &Tokens) -> impl Iterator<Item = &str> {
        let names = self.tokens[tokens.clone()].iter().filter(|token| token.is_name());
        names.map(|token| &*token.text)
    }

    /// Whether a token follows a `.` or a `->`.
    pub fn is_field(&self, token: usize) -> bool {
        token > 0 && matches!(self.word(token - 1), "." | "->")
    }

    /// The statements around one, the innermost first.
    pub fn ancestors(&self, statement: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.statements[statement].parent, |&it| self.statements[it].parent)
    }

    /// The function or the class that holds a statement. `None` at the top level.
    pub fn owner_of(&self, statement: usize) -> Option<usize> {
        use StatementKind::{Class, Function};
        self.ancestors(statement).find(|&it| matches!(self.statements[it].kind, Function | Class))
    }

    /// The statements of the block that holds a statement, and whether that block can grow.
    pub fn siblings(&self, statement: usize) -> (Vec<usize>, bool) {
        let Some(parent) = self.statements[statement].parent else {
            let is_outermost = |&it: &usize| self.statements[it].parent.is_none();
            let outermost = (0..self.statements.len()).filter(is_outermost);
            return (outermost.collect(), self.is_python());
        };
        let mut blocks = self.statements[parent].blocks.iter();
        let block = blocks.find(|block| block.statements.contains(&statement));
        block.map_or_else(Default::default, |block| (block.statements.clone(), block.can_grow))
    }

    /// The statement before one, in the same block.
    pub fn previous(&self, statement: usize) -> Option<usize> {
        self.siblings(statement).0.into_iter().rfind(|&it| it < statement)
    }

    /// Whether a statement holds a `break` or a `continue`.
    pub fn leaves_loop(&self, statement: usize) -> bool {
        self.names_in(&self.statements[statement].tokens)
            .any(|it| matches!(it, "break" | "continue"))
    }

    /// The innermost loop or `switch` of the same function around a statement.
    pub fn loop_around(&self, statement: usize) -> Option<usize> {
        use StatementKind::{Loop, Switch};
        let owner = self.owner_of(statement);
        let mut around = self.ancestors(statement).take_while(|&it| Some(it) != owner);
        around.find(|&it| matches!(self.statements[it].kind, Loop | Switch))
    }

    /// A statement's tokens before its first block's.
    pub fn heading(&self, statement: usize) -> Tokens {
        let Statement { tokens, blocks, .. } = &self.statements[statement];
        let first_inside = blocks.iter().find_map(|block| block.statements.first());
        tokens.start..first_inside.map_or(tokens.end, |&it| self.statements[it].tokens.start)
    }

    /// The innermost statement that has code on a line.
    pub fn statement_on(&self, line: u32) -> Option<usize> {
        let starts_there = (0..self.statements.len()).find(|&it| self.first_line(it) == line);
        let spans_it = |it: &Statement| self.lines_of(&it.tokens).contains(&line);
        starts_there.or_else(|| self.statements.iter().rposition(spans_it))
    }
}
