//! Finds a Java source's public class, which names its file, and the class to start.

use super::tokens::Token;

#[derive(Default)]
pub struct Classes {
    pub public: Option<String>,
    /// The last class that has a `main`, named as `java` takes it.
    pub main: Option<String>,
}

impl Classes {
    pub fn of(tokens: &[Token<'_>]) -> Self {
        let words = Vec::from_iter(tokens.iter().map(|token| token.text));
        let package = match words.split(|&word| word == ";").next() {
            Some(["package", name @ ..]) => name.concat() + ".",
            _ => String::new(),
        };
        let mut classes = Self::default();
        // The class that each open brace begins, if it begins one.
        let mut scopes = Vec::new();
        for statement in words.split_inclusive(|word| ["{", "}", ";"].contains(word)) {
            let declared = statement.windows(2).find_map(|pair| match pair {
                ["class" | "interface" | "enum", name] if is_name(name) => Some(*name),
                _ => None,
            });
            if scopes.is_empty() && statement.contains(&"public") {
                classes.public = declared.map(str::to_owned);
            }
            if statement.windows(3).any(|run| run == ["void", "main", "("]) {
                let names = Vec::from_iter(scopes.iter().copied().flatten());
                classes.main = Some(format!("{package}{}", names.join("$")));
            }
            match statement.last() {
                Some(&"{") => scopes.push(declared),
                Some(&"}") => drop(scopes.pop()),
                _ => {}
            }
        }
        classes
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runners::languages::Language;
    use crate::runners::languages::preprocessor::tokens;

    #[test]
    fn the_public_class_and_the_one_with_main_are_found() {
        let main = "public static void main(String[] a) { int[] b = {1}; }";
        for (source, public, start) in [
            (
                format!("import a.B; class Io {{ public class In {{}} }} class A {{ {main} }}"),
                "",
                "A",
            ),
            (
                format!("package a.b; /* public class C */ public final class D {{ {main} }}"),
                "D",
                "a.b.D",
            ),
            (
                format!("public class E {{ Object o = E.class; static class F {{ {main} }} }}"),
                "E",
                "E$F",
            ),
            ("}} class".to_owned(), "", ""),
        ] {
            let found = Classes::of(&tokens(Language::Java, &source));
            assert_eq!([found.public, found.main].map(Option::unwrap_or_default), [public, start]);
        }
    }
}
