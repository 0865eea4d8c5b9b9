//! Reads a Python or C++ source into the statements that `diagnose/locate` edits.

mod cpp;
mod python;
#[cfg(test)]
mod tests;

use super::Language;
use super::preprocessor::tokens;
use super::tokens::Token;
use crate::diagnose::locate::code::{
    Block, Code, CodeToken, Expression, Purpose, Statement, StatementKind, Tokens,
};
use crate::framework::Syntax;

/// The operators of several characters, the longest first.
const PYTHON_OPERATORS: &str =
    "**= //= <<= >>= ** // << >> <= >= == != += -= *= /= %= &= |= ^= := ->";
const CPP_OPERATORS: &str = "<<= >>= << >> <= >= == != += -= *= /= %= &= |= ^= && || ++ -- :: ->";
/// Statements that nest deeper than this are left unread, so that no source exhausts the stack.
const MAX_DEPTH: usize = 100;

pub fn read_code(language: Language, text: &str) -> Code {
    let is_python = language == Language::Python;
    let (joined, firsts) = joined_tokens(text, &tokens(language, text), is_python);
    let syntax = if is_python { Syntax::Python } else { Syntax::Cpp };
    let code = Code { syntax, text: text.to_owned(), tokens: joined, statements: Vec::new() };
    let mut reader = Reader { code, open: Vec::new() };
    if is_python {
        python::read(&mut reader, &firsts);
    } else {
        cpp::read(&mut reader, &firsts);
    }
    reader.code
}

/// Joins the characters of each operator, and a string to its prefix. Also gives the first of the
/// tokens that each is made of.
fn joined_tokens<'a>(
    text: &str,
    tokens: &[Token<'a>],
    is_python: bool,
) -> (Vec<CodeToken>, Vec<Token<'a>>) {
    let operators = if is_python { PYTHON_OPERATORS } else { CPP_OPERATORS };
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(end, _)| end));
    let mut joined = Vec::new();
    let mut firsts = Vec::new();
    let mut index = 0;
    while let Some(first) = tokens.get(index) {
        let operator = operators.split(' ').find(|it| text[first.start..].starts_with(it));
        let continues = tokens.get(index + 1).is_some_and(|next| {
            let is_prefix = first.is_name() && first.text.len() <= 2 && first.end() == next.start;
            is_python && matches!((first.text, next.text), ("not", "in") | ("is", "not"))
                || is_prefix
                    && next.text.starts_with(['"', '\''])
                    && !["if", "in", "or"].contains(&first.text)
        });
        index = tokens.len().min(index + operator.map_or(1 + usize::from(continues), str::len));
        let bytes = first.start..tokens[index - 1].end();
        let line = line_ends.partition_point(|&end| end < first.start) as u32 + 1;
        let text = text[bytes.clone()].to_owned();
        joined.push(CodeToken { text, bytes, line, is_in_template: false });
        firsts.push(*first);
    }
    (joined, firsts)
}

/// A source whose statements are being read.
struct Reader {
    code: Code,
    /// The statements that have begun and not ended, the innermost last.
    open: Vec<usize>,
}

impl Reader {
    fn begin(&mut self, kind: StatementKind, start: usize) {
        let index = self.code.statements.len();
        let parent = self.open.last().copied();
        if let Some(block) = parent.and_then(|it| self.code.statements[it].blocks.last_mut()) {
            block.statements.push(index);
        }
        self.code.statements.push(Statement {
            kind,
            tokens: start..start + 1,
            expressions: Vec::new(),
            blocks: Vec::new(),
            parent,
        });
        self.open.push(index);
    }

    /// Ends the innermost statement, which keeps at least one token. Returns the token after it.
    fn end(&mut self, end: usize) -> usize {
        let token_count = self.code.tokens.len();
        let tokens = &mut self.innermost().tokens;
        tokens.end = end.clamp(tokens.end, token_count);
        let end = tokens.end;
        self.open.pop();
        end
    }

    fn add_expression(&mut self, tokens: Tokens, purpose: Purpose) {
        if !tokens.is_empty() {
            self.innermost().expressions.push(Expression { tokens, purpose });
        }
    }

    /// The statements that begin from now on belong to this block.
    fn add_block(&mut self, can_grow: bool) {
        self.innermost().blocks.push(Block { statements: Vec::new(), can_grow });
    }

    fn is_too_deep(&self) -> bool {
        self.open.len() > MAX_DEPTH
    }

    fn innermost(&mut self) -> &mut Statement {
        &mut self.code.statements[*self.open.last().expect("a statement has begun")]
    }
}
