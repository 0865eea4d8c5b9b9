//! Splits an expression into its terms: each operation, and each operand.

use crate::diagnose::locate::code::{Code, StatementKind, Tokens};

pub const ASSIGNMENTS: &str = "= += -= *= /= //= %= &= |= ^= <<= >>= **= :=";
pub const COMPARISONS: &str = "< <= > >= == !=";

/// What can stand between two terms, from the loosest to the tightest. An empty entry is for `not`.
const PYTHON_OPERATORS: [&str; 17] = [
    ";",
    "for",
    ASSIGNMENTS,
    ",",
    ":",
    "if else",
    "or",
    "and",
    "",
    "< <= > >= == != in is",
    "|",
    "^",
    "&",
    "<< >>",
    "+ -",
    "* / // %",
    "**",
];
const CPP_OPERATORS: [&str; 14] = [
    ";",
    ",",
    ASSIGNMENTS,
    "? :",
    "|| or",
    "&& and",
    "|",
    "^",
    "&",
    "== !=",
    "< <= > >=",
    "<< >>",
    "+ -",
    "* / %",
];
const STATEMENT_WORDS: &str = "return yield del assert raise throw lambda";
const PREFIXES: &str = "not ! - + ~ * ** & ++ --";
/// A larger expression is a table, or generated.
pub const MAX_TOKENS: usize = 200;
/// Terms that nest deeper than this are left whole, so that no source exhausts the stack.
const MAX_DEPTH: usize = 60;

pub struct Term {
    pub tokens: Tokens,
    pub form: Form,
    /// Whether it is assigned to.
    pub is_target: bool,
    /// The operator that it is an operand of. `None` if it fills its brackets, or the expression.
    pub outer_operator: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Two terms, with the operator at this token between them.
    Binary(usize),
    /// An operator, and then a term.
    Prefix,
    /// A name, a literal or a bracket, with any indices, fields and arguments.
    Operand,
}

pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// How tightly an operator binds. `None` if the token is none.
pub fn precedence(code: &Code, token: usize) -> Option<usize> {
    let operators = if code.is_python() { &PYTHON_OPERATORS[..] } else { &CPP_OPERATORS };
    let word = match code.word(token) {
        "not in" => "in",
        "is not" => "is",
        word => word,
    };
    operators.iter().position(|level| !code.tokens[token].is_in_template && is_one_of(word, level))
}

/// Every term of an expression, each before those inside it. A very large expression has none.
pub fn terms(code: &Code, expression: &Tokens) -> Vec<Term> {
    let mut splitter = Splitter { code, terms: Vec::new() };
    if expression.len() <= MAX_TOKENS {
        splitter.split(expression.clone(), false, None, 0);
    }
    splitter.terms
}

/// The operator at which a term splits, if it has two operands.
pub fn loosest_operator(code: &Code, tokens: &Tokens) -> Option<usize> {
    let follows_operand = |&token: &usize| {
        let previous = token - 1;
        let ends_operand = precedence(code, previous).is_none()
            && !is_one_of(code.word(previous), STATEMENT_WORDS)
            && !matches!(code.word(previous), "not" | "!" | "~");
        ends_operand || matches!(code.word(token), "," | ":")
    };
    let inner = code.outermost(tokens.clone()).filter(|&token| token > tokens.start);
    let ranked = inner.filter(follows_operand).filter_map(|it| Some((precedence(code, it)?, it)));
    let order = |&(level, token): &(usize, usize)| {
        // Assignments group from the right, and all other operators from the left.
        let is_assignment = is_one_of(code.word(token), ASSIGNMENTS);
        (level, if is_assignment { token } else { usize::MAX - token })
    };
    let (level, operator) = ranked.min_by_key(order)?;
    let level_of_not = PYTHON_OPERATORS.iter().position(|level| level.is_empty());
    let is_negated =
        code.is_python() && code.word(tokens.start) == "not" && Some(level) > level_of_not;
    (!is_negated).then_some(operator)
}

struct Splitter<'a> {
    code: &'a Code,
    terms: Vec<Term>,
}

impl Splitter<'_> {
    fn split(
        &mut self,
        tokens: Tokens,
        is_target: bool,
        outer_operator: Option<usize>,
        depth: usize,
    ) {
        if tokens.is_empty() || depth > MAX_DEPTH {
            return;
        }
        let code = self.code;
        let Tokens { start, end } = tokens;
        let first = code.word(start);
        let depth = depth + 1;
        if is_one_of(first, STATEMENT_WORDS) {
            let body = if first == "lambda" {
                code.split(tokens, ":").pop().unwrap_or_default()
            } else {
                start + 1..end
            };
            return self.split(body, first == "del", None, depth);
        }
        let operator = loosest_operator(code, &tokens);
        let form = match operator {
            Some(operator) => Form::Binary(operator),
            None if is_one_of(first, PREFIXES) => Form::Prefix,
            None => Form::Operand,
        };
        self.terms.push(Term { tokens: tokens.clone(), form, is_target, outer_operator });
        match form {
            Form::Binary(at) if code.word(at) == "for" => {
                let source = code.outermost(at..end).find(|&token| code.word(token) == "in");
                self.split(start..at, false, Some(at), depth);
                self.split(source.map_or(end, |it| it + 1)..end, false, Some(at), depth);
            }
            Form::Binary(at) => {
                let keeps_target = is_target && code.word(at) == ",";
                let is_assignment = is_one_of(code.word(at), ASSIGNMENTS);
                let is_read_into =
                    code.word(at) == ">>" && code.names_in(&tokens).any(|it| it == "cin");
                self.split(start..at, keeps_target || is_assignment, Some(at), depth);
                self.split(at + 1..end, keeps_target || is_read_into, Some(at), depth);
            }
            Form::Prefix => {
                let writes = matches!(first, "++" | "--" | "&");
                self.split(start + 1..end, is_target || writes, Some(start), depth);
            }
            Form::Operand => {
                let is_stepped = matches!(code.word(end - 1), "++" | "--");
                let last = self.terms.len() - 1;
                self.terms[last].is_target |= is_stepped;
                for opening in
                    code.outermost(tokens).filter(|&it| code.tokens[it].depth_change() > 0)
                {
                    let closing = code.closing(opening).min(end);
                    let is_whole = opening == start && closing == end - 1;
                    self.split_inside(opening + 1..closing, is_target && is_whole, depth);
                }
            }
        }
    }

    /// In Python an `=` inside brackets names an argument, and assigns nothing.
    fn split_inside(&mut self, tokens: Tokens, is_target: bool, depth: usize) {
        let code = self.code;
        if !code.is_python() || code.split(tokens.clone(), "=").len() == 1 {
            return self.split(tokens, is_target, None, depth);
        }
        for argument in code.split(tokens, ",") {
            self.split(code.split(argument, "=").pop().unwrap_or_default(), false, None, depth);
        }
    }
}

/// The tokens that name what a statement's own line may change: each target and its fields, and each
/// object whose method it calls for its effect.
pub fn written_names(code: &Code, statement: usize) -> Vec<usize> {
    let found = &code.statements[statement];
    let heading = code.heading(statement);
    let is_name = |&token: &usize| code.tokens[token].is_name();
    let mut written = Vec::new();
    for expression in &found.expressions {
        for term in
            terms(code, &expression.tokens).into_iter().filter(|it| it.form == Form::Operand)
        {
            let is_call = found.kind == StatementKind::Action && term.tokens == expression.tokens;
            if term.is_target || is_call && code.word(term.tokens.start + 1) != "(" {
                written.extend(code.outermost(term.tokens).filter(is_name));
            }
        }
    }
    // A declaration or a loop's heading writes the names that it declares, which are outside its
    // expressions. Its first word is a keyword or a type.
    if matches!(found.kind, StatementKind::Declaration | StatementKind::Loop) {
        let is_declared = |&token: &usize| {
            found.expressions.iter().all(|it| !it.tokens.contains(&token))
                && !code.tokens[token].is_in_template
                && !is_one_of(code.word(token), "in auto")
                && is_one_of(code.word(token + 1), "= : , ; [ ] ( ) { in")
        };
        written.extend(heading.skip(1).filter(is_name).filter(is_declared));
    }
    written
}
