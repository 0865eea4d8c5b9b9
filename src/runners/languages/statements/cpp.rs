//! Reads C++'s statements. It knows no types, and goes by the shapes that contest code has.

use super::Reader;
use crate::diagnose::locate::code::{Code, Purpose, StatementKind, Tokens};
use crate::runners::languages::tokens::Token;

const CLASS_WORDS: [&str; 4] = ["struct", "class", "union", "namespace"];
const JUMPS: [&str; 7] = ["return", "break", "continue", "goto", "throw", "delete", "co_return"];
/// The first words of statements that have no value to edit.
const FIXED: [&str; 6] = ["using", "typedef", "enum", "constexpr", "static_assert", ";"];
/// The names after which `<` opens a template's arguments, whatever follows.
const TEMPLATES: &str = "array bitset complex deque function get greater less list map max min \
    multimap multiset numeric_limits optional pair priority_queue queue set stack static_cast \
    template tuple unique_ptr unordered_map unordered_set vector";

pub(super) fn read(reader: &mut Reader, firsts: &[Token<'_>]) {
    mark_templates(&mut reader.code);
    CppReader { reader, firsts }.read_all(0..firsts.len(), false);
}

fn mark_templates(code: &mut Code) {
    for opening in 1..code.tokens.len() {
        let name = code.word(opening - 1);
        let has_type = matches!(code.word(opening + 1), "int" | "long" | "bool" | "char" | ">");
        if code.word(opening) != "<" || !(has_type || TEMPLATES.split(' ').any(|it| it == name)) {
            continue;
        }
        let mut depth = 0;
        let ends_arguments = |&token: &usize| {
            depth += match code.word(token) {
                "<" => 1,
                ">" => -1,
                ">>" => -2,
                _ => 0,
            };
            depth <= 0 || matches!(code.word(token), ";" | ")" | "&&" | "||" | "?")
        };
        let closing = code.outermost(opening..code.tokens.len()).find(ends_arguments);
        if let Some(closing) = closing.filter(|_| depth <= 0) {
            code.tokens[opening..=closing].iter_mut().for_each(|it| it.is_in_template = true);
        }
    }
}

struct CppReader<'r, 'a> {
    reader: &'r mut Reader,
    firsts: &'r [Token<'a>],
}

impl CppReader<'_, '_> {
    fn word(&self, token: usize) -> &str {
        self.reader.code.word(token)
    }

    fn read_all(&mut self, tokens: Tokens, is_in_function: bool) {
        let mut next = tokens.start;
        while next < tokens.end {
            next = self.read_one(next..tokens.end, is_in_function);
        }
    }

    /// Reads the statement that the tokens start with. Returns the token after it.
    fn read_one(&mut self, tokens: Tokens, is_in_function: bool) -> usize {
        let start = tokens.start;
        if tokens.is_empty() {
            return start;
        }
        self.reader.begin(StatementKind::Other, start);
        let end = match self.word(start) {
            _ if self.reader.is_too_deep() => tokens.end,
            _ if self.firsts[start].is_in_directive => self.read_directive(tokens),
            "case" | "default" | "public" | "private" | "protected" => {
                tokens.clone().find(|&it| self.word(it) == ":").map_or(tokens.end, |it| it + 1)
            }
            _ if is_in_function => self.read_step(tokens),
            _ => self.read_simple(tokens, false),
        };
        self.reader.end(end)
    }

    /// A macro can be edited if it has parameters, and its body is an expression in parentheses.
    fn read_directive(&mut self, Tokens { start, end }: Tokens) -> usize {
        let end = (start + 1..end).find(|&it| self.firsts[it].indent.is_some()).unwrap_or(end);
        let code = &self.reader.code;
        let has_parameters = self.word(start + 1) == "define"
            && self.word(start + 3) == "("
            && code.tokens[start + 2].bytes.end == code.tokens[start + 3].bytes.start;
        let body = if has_parameters { code.closing(start + 3) + 1 } else { end };
        if body < end && self.word(body) == "(" && code.closing(body) == end - 1 {
            self.reader.innermost().kind = StatementKind::Macro;
            self.reader.add_expression(body + 1..end - 1, Purpose::Value);
        }
        end
    }

    /// Reads a statement of a function.
    fn read_step(&mut self, tokens: Tokens) -> usize {
        let Tokens { start, end } = tokens;
        let code = &self.reader.code;
        let has_heading = code.tokens[start].is_name() && self.word(start + 1) == "(";
        let body = if has_heading { code.closing(start + 1) + 1 } else { start + 1 };
        let heading = start + 2..body - 1;
        let starts_statement =
            self.word(body) == "{" || code.tokens.get(body).is_some_and(|it| it.is_name());
        let (kind, end) = match self.word(start) {
            "{" => (StatementKind::Other, self.read_body(tokens)),
            "try" | "catch" => (StatementKind::Other, self.read_body(body..end)),
            "if" => {
                self.add_condition(heading);
                let mut next = self.read_body(body..end);
                if self.word(next) == "else" {
                    next = self.read_body(next + 1..end);
                }
                (StatementKind::Branch, next)
            }
            "while" => {
                self.add_condition(heading);
                (StatementKind::Loop, self.read_body(body..end))
            }
            "do" => {
                let opening = self.read_body(start + 1..end) + 1;
                let closing = self.reader.code.closing(opening);
                self.add_condition(opening + 1..closing);
                (StatementKind::Loop, closing + 2)
            }
            "for" => {
                self.add_for_heading(heading);
                (StatementKind::Loop, self.read_body(body..end))
            }
            "switch" => {
                self.reader.add_expression(heading, Purpose::Value);
                (StatementKind::Switch, self.read_body(body..end))
            }
            // A macro such as `FOR(i, 0, n)`, whose first argument is its variable.
            word if has_heading && starts_statement && !JUMPS.contains(&word) => {
                for argument in code.split(heading, ",").into_iter().skip(1) {
                    self.reader.add_expression(argument, Purpose::Value);
                }
                (StatementKind::Loop, self.read_body(body..end))
            }
            _ => return self.read_simple(tokens, true),
        };
        self.reader.innermost().kind = kind;
        end
    }

    fn read_body(&mut self, tokens: Tokens) -> usize {
        let has_braces = self.word(tokens.start) == "{";
        self.reader.add_block(has_braces);
        if !has_braces {
            return self.read_one(tokens, true);
        }
        let closing = self.reader.code.closing(tokens.start);
        self.read_all(tokens.start + 1..closing, true);
        closing + 1
    }

    fn add_condition(&mut self, tokens: Tokens) {
        let condition = self.reader.code.split(tokens, ";").pop().unwrap_or_default();
        if self.declared_name(&condition).is_none() {
            self.reader.add_expression(condition, Purpose::Condition);
        }
    }

    fn add_for_heading(&mut self, heading: Tokens) {
        let Ok([first, condition, step]) = <[_; 3]>::try_from(self.reader.code.split(heading, ";"))
        else {
            return;
        };
        match self.declared_name(&first) {
            Some(name) => self.add_initial_values(name..first.end),
            None => self.reader.add_expression(first, Purpose::Effect),
        }
        self.add_condition(condition);
        self.reader.add_expression(step, Purpose::Effect);
    }

    /// Reads a class, a function, or a statement that ends with a semicolon.
    fn read_simple(&mut self, tokens: Tokens, is_in_function: bool) -> usize {
        let code = &self.reader.code;
        let start = tokens.start;
        let semicolon = code.outermost(tokens.clone()).find(|&it| self.word(it) == ";");
        let before_semicolon = start..semicolon.unwrap_or(tokens.end);
        let end = before_semicolon.end + 1;
        let outermost = Vec::from_iter(code.outermost(before_semicolon.clone()));
        let opening = outermost.iter().position(|&it| self.word(it) == "{");
        let has_before_brace = |words: &[&str]| {
            let mut before = outermost[..opening.unwrap_or(0)].iter();
            before.any(|&it| words.contains(&self.word(it)) && !code.tokens[it].is_in_template)
        };
        let body = outermost.iter().copied().find(|&it| self.is_function_body(it, start));

        let (kind, end) = if has_before_brace(&CLASS_WORDS) && !has_before_brace(&["(", "="]) {
            let opening = outermost[opening.unwrap_or(0)];
            let closing = code.closing(opening);
            let is_namespace = self.word(start) == "namespace";
            self.reader.add_block(false);
            self.read_all(opening + 1..closing, false);
            (StatementKind::Class, if is_namespace { closing + 1 } else { end })
        } else if let Some(body) = body {
            let is_lambda =
                is_in_function || has_before_brace(&["="]) && !has_before_brace(&["operator"]);
            let body_end = self.read_body(body..tokens.end);
            (StatementKind::Function, if is_lambda { end } else { body_end })
        } else if FIXED.contains(&self.word(start)) {
            (StatementKind::Other, end)
        } else if let Some(name) = self.declared_name(&before_semicolon) {
            // A constant may be an array's size, which must be known when the program is compiled.
            let is_constant = (start..name).any(|it| matches!(self.word(it), "const" | "static"));
            let is_number = matches!(self.word(name - 1), "int" | "long" | "ll" | "size_t");
            let is_prototype = !is_in_function && self.word(name + 1) == "(";
            if !(is_prototype || is_constant && is_number && self.word(name + 1) != "[") {
                self.add_initial_values(name..before_semicolon.end);
            }
            (StatementKind::Declaration, end)
        } else if is_in_function {
            self.reader.add_expression(before_semicolon, Purpose::Effect);
            (StatementKind::Action, end)
        } else {
            (StatementKind::Other, end)
        };
        self.reader.innermost().kind = kind;
        end.min(tokens.end)
    }

    /// Whether the token is a brace that opens the body of a function or a lambda.
    fn is_function_body(&self, token: usize, statement_start: usize) -> bool {
        let mut before = (statement_start..token).rev().map(|it| self.word(it));
        self.word(token) == "{"
            && (matches!(before.next(), Some(")" | "}" | "const" | "noexcept" | "override"))
                || before.take_while(|&word| word != ")").any(|word| word == "->"))
    }

    /// The first name that the tokens declare, if they are a declaration. For a structured binding,
    /// it is the opening bracket.
    fn declared_name(&self, tokens: &Tokens) -> Option<usize> {
        let code = &self.reader.code;
        let is_of_type = |&token: &usize| {
            let token = &code.tokens[token];
            token.is_name() || token.is_in_template || matches!(&*token.text, "::" | "*" | "&")
        };
        let end = tokens.clone().find(|it| !is_of_type(it)).unwrap_or(tokens.end);
        let has = |word| (tokens.start..end).any(|it| self.word(it) == word);
        if has("auto") && self.word(end) == "[" && matches!(self.word(end - 1), "auto" | "&") {
            return Some(end);
        }
        let name = end.checked_sub(1).filter(|&name| name > tokens.start)?;
        let is_operation = matches!(self.word(name - 1), "*" | "&")
            && !matches!(self.word(end), "=" | ";" | "," | "[")
            || ["and", "or", "not"].into_iter().any(has);
        let is_declaration = code.tokens[tokens.start].is_name()
            && code.tokens[name].is_name()
            && !code.tokens[name].is_in_template
            && self.word(name - 1) != "::"
            && !JUMPS.contains(&self.word(tokens.start));
        (is_declaration && !is_operation).then_some(name)
    }

    fn add_initial_values(&mut self, declarators: Tokens) {
        for declarator in self.reader.code.split(declarators, ",") {
            let code = &self.reader.code;
            let mark = code
                .outermost(declarator.clone())
                .find(|&it| matches!(self.word(it), "=" | "(" | "{"));
            let Some(mark) = mark else { continue };
            let is_char_array = self.word(mark - 1) == "]" && self.word(mark + 1).starts_with('"');
            match self.word(mark) {
                _ if is_char_array => {}
                "=" if self.word(mark.saturating_sub(2)) == "&"
                    || self.word(declarator.start) == "[" =>
                {
                    self.reader.add_expression(mark + 1..declarator.end, Purpose::Place);
                }
                "=" => self.add_value(mark + 1..declarator.end),
                _ => self.add_items(mark),
            }
        }
    }

    /// A list in braces is no expression, so each of its items is one.
    fn add_value(&mut self, tokens: Tokens) {
        if self.word(tokens.start) == "{" {
            self.add_items(tokens.start);
        } else {
            self.reader.add_expression(tokens, Purpose::Value);
        }
    }

    fn add_items(&mut self, opening: usize) {
        let code = &self.reader.code;
        for item in code.split(opening + 1..code.closing(opening), ",") {
            self.add_value(item);
        }
    }
}
