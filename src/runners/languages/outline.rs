//! The functions of a source, and which of them can call which.
//!
//! A mention of a function's name counts as a call. A nested function is part of the outer one.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Language;
use super::preprocessor::tokens;
use super::tokens::{Token, begins_with, closing, depth_change};

pub(super) struct Outline<'a> {
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    /// C++'s macros and Python's `input = sys.stdin.readline` count too, and have no parameters.
    pub functions: Vec<Function<'a>>,
}

/// A function's definition. Its ranges are indices of tokens.
pub(super) struct Function<'a> {
    /// Empty for an operator.
    pub name: &'a str,
    pub class: Option<&'a str>,
    /// The parameters that have no default.
    pub parameters: Vec<Range<usize>>,
    /// From its name to the end of its body.
    pub span: Range<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(language: Language, source: &'a str) -> Self {
        let tokens = tokens(language, source);
        let functions = match language {
            Language::Python => indented_functions(&tokens),
            _ => braced_functions(language, &tokens),
        };
        Self { language, tokens, functions }
    }

    /// The code that a function may run: its own, and that of its direct and indirect callees.
    pub fn reached_from(&self, function: &Function<'_>) -> Vec<Token<'a>> {
        self.with_callees(self.body(function).to_vec())
    }

    /// The code that may run when the program is started as it is.
    pub fn reached_from_start(&self) -> Vec<Token<'a>> {
        self.with_callees(match self.language {
            Language::Cpp | Language::Java => {
                let mains = self.functions.iter().filter(|function| function.name == "main");
                mains.flat_map(|main| self.body(main)).copied().collect()
            }
            Language::Python | Language::JavaScript => self.outside_functions(),
        })
    }

    pub fn body(&self, function: &Function<'_>) -> &[Token<'a>] {
        &self.tokens[function.span.start + 1..function.span.end]
    }

    fn outside_functions(&self) -> Vec<Token<'a>> {
        let mut is_outside = vec![true; self.tokens.len()];
        for function in &self.functions {
            is_outside[function.span.clone()].fill(false);
        }
        let outside = self.tokens.iter().zip(is_outside).filter(|&(_, is_outside)| is_outside);
        outside.map(|(&token, _)| token).collect()
    }

    fn with_callees(&self, mut code: Vec<Token<'a>>) -> Vec<Token<'a>> {
        let mut unreached = Vec::from_iter(&self.functions);
        let mut scanned = 0;
        while scanned < code.len() {
            let is_use = |&index: &usize| index == 0 || code[index - 1].text != "class";
            let names: BTreeSet<_> =
                (scanned..code.len()).filter(is_use).map(|index| code[index].text).collect();
            scanned = code.len();
            let callees = unreached.extract_if(.., |function| names.contains(function.called_as()));
            code.extend(callees.flat_map(|function| self.body(function)));
        }
        code
    }
}

impl Function<'_> {
    /// The name whose mention calls this function. For a constructor, and for any special method in
    /// Python, that is the class's name.
    fn called_as(&self) -> &str {
        let is_special = self.name.starts_with("__") || self.name == "constructor";
        self.class.filter(|_| is_special).unwrap_or(self.name)
    }
}

/// The required parameters, between the brackets at these indices.
fn parameters(tokens: &[Token<'_>], opening: usize, end: usize) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut start = opening + 1;
    let mut depth = 0;
    for (index, &Token { text, .. }) in tokens.iter().enumerate().take(end + 1).skip(opening + 1) {
        if index == end || (depth == 0 && text == ",") {
            found.push(start..index);
            start = index + 1;
        }
        depth += depth_change(text) + i32::from(text == "<") - i32::from(text == ">");
    }
    found.retain(|range| {
        let words = Vec::from_iter(tokens[range.clone()].iter().map(|token| token.text));
        !matches!(words[..], [] | ["self" | "cls" | "/" | "*", ..]) && !words.contains(&"=")
    });
    found
}

fn indented_functions<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    // Each statement's indent and first token. A statement continues while a bracket is open.
    let mut statements = Vec::new();
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        statements.extend(token.indent.filter(|_| depth <= 0).map(|indent| (indent, index)));
        depth += depth_change(token.text);
    }

    let mut functions: Vec<Function<'a>> = Vec::new();
    let mut classes: Vec<(&str, Range<usize>)> = Vec::new();
    for (number, &(indent, start)) in statements.iter().enumerate() {
        if functions.last().is_some_and(|function| function.span.contains(&start)) {
            continue;
        }
        let next = statements[number + 1..].iter().find(|&&(later, _)| later <= indent);
        let end = next.map_or(tokens.len(), |&(_, start)| start);
        let words = Vec::from_iter(tokens[start..end].iter().map(|token| token.text));
        let class = classes.iter().rfind(|(_, span)| span.contains(&start)).map(|&(name, _)| name);
        let mut define = |name, parameters, name_index| {
            functions.push(Function { name, class, parameters, span: name_index..end });
        };
        match words[..] {
            ["class", name, ..] => classes.push((name, start..end)),
            ["def", name, "(", ..] => {
                let last = closing(tokens, start + 2).unwrap_or(start + 2);
                define(name, parameters(tokens, start + 2, last), start + 1);
            }
            [name, "=", "lambda", ..] => define(name, Vec::new(), start),
            [name, "=", ..] if !words.contains(&"(") && !words.contains(&"[") => {
                define(name, Vec::new(), start);
            }
            _ => {}
        }
    }
    functions
}

fn braced_functions<'a>(language: Language, tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let mut functions = macros(tokens);
    // For each open brace, the class that it begins.
    let mut scopes = Vec::new();
    let mut declared_class = None;
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        match token.text {
            _ if token.is_in_directive => {}
            "class" | "struct" => declared_class = tokens.get(index + 1).map(|name| name.text),
            ";" => declared_class = None,
            "{" => scopes.push(declared_class.take()),
            "}" => drop(scopes.pop()),
            "(" => {
                let class = scopes.last().copied().flatten();
                if let Some(function) = function_at(language, tokens, index, class) {
                    index = function.span.end - 1;
                    declared_class = None;
                    functions.push(function);
                }
            }
            _ => {}
        }
        index += 1;
    }
    functions
}

fn macros<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let starts = (0..tokens.len()).filter(|&index| begins_with(&tokens[index..], &["#", "define"]));
    let macros = starts.filter_map(|start| {
        let name = tokens.get(start + 2)?.text;
        let end = (start + 3..tokens.len()).find(|&index| tokens[index].indent.is_some());
        let span = start + 2..end.unwrap_or(tokens.len());
        Some(Function { name, class: None, parameters: Vec::new(), span })
    });
    macros.collect()
}

/// The function whose parameter list starts at `opening`, if that is part of a definition.
fn function_at<'a>(
    language: Language,
    tokens: &[Token<'a>],
    opening: usize,
    enclosing_class: Option<&'a str>,
) -> Option<Function<'a>> {
    let last = closing(tokens, opening)?;
    let before =
        Vec::from_iter(tokens[opening.saturating_sub(4)..opening].iter().map(|it| it.text));
    let after = &tokens[last + 1..];
    let (name_distance, class) = match (language, &before[..]) {
        (_, [] | [.., "if" | "for" | "while" | "switch" | "catch"]) => return None,
        (Language::JavaScript, [.., _, "=", "function"]) => (3, None),
        (Language::JavaScript, [.., _, "="]) => (2, None),
        (Language::JavaScript, [.., "function" | "(" | "," | "async"]) => return None,
        (_, [class, ":", ":", _]) => (1, Some(*class)),
        _ => (1, enclosing_class),
    };
    let to_body = match language {
        Language::JavaScript => usize::from(begins_with(after, &["=", ">"])) * 2,
        // Qualifiers, exceptions or a return type may stand between.
        _ => after.iter().position(|token| ["{", ";", "(", ")", "="].contains(&token.text))?,
    };
    // A constructor's list of initializers has brackets of its own.
    let has_initializers = language == Language::Cpp && begins_with(after, &[":"]);
    let to_body =
        if has_initializers { after.iter().position(|it| it.text == "{")? } else { to_body };
    let body = Some(last + 1 + to_body).filter(|&body| begins_with(&tokens[body..], &["{"]))?;
    let name = tokens[opening - name_distance];
    Some(Function {
        name: if name.is_name() { name.text } else { "" },
        class,
        parameters: parameters(tokens, opening, last),
        span: opening - name_distance..closing(tokens, body)? + 1,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signatures(language: Language, source: &str) -> String {
        let outline = Outline::of(language, source);
        let signatures =
            outline.functions.iter().map(|Function { name, class, parameters, .. }| {
                format!("{}.{name}/{}", class.unwrap_or_default(), parameters.len())
            });
        Vec::from_iter(signatures).join(" ")
    }

    #[test]
    fn functions_are_found_with_their_classes_and_required_parameters() {
        let cpp = "#define EACH(x) for (auto x : {\n template <class T> T f(map<T, T> a, T b = g(1, 2)) \
                   { if (a) {} }\n struct S { S(int a) : b(a) {} int m(int); bool operator<(S s) const {} };\n\
                   auto S::m(int a) -> int { return [](int b) { return b; }(a); } int v(3);";
        assert_eq!(signatures(Language::Cpp, cpp), ".EACH/0 .f/1 S.S/1 S./1 S.m/1");
        let python = "read = sys.stdin.read\nn = int(read())\ndef f(a: dict[int, int],\nb,\n):\n  \
                      def inner(): pass\nclass S:\n  def m(self, a, b=1): pass\ndef g(): pass";
        assert_eq!(signatures(Language::Python, python), ".read/0 .f/2 S.m/1 .g/0");
        let java = "class S { static int[] m(int a, int[] b) throws A, B { for (;;) {} } }";
        assert_eq!(signatures(Language::Java, java), "S.m/2");
        let js = "function f(a) {}\nconst g = (a, b) => {}\nrun(function (a) {})\nif (a) {}\n\
                  class S { m([a, b]) {} }";
        assert_eq!(signatures(Language::JavaScript, js), ".f/1 .g/2 S.m/1");
    }
}
