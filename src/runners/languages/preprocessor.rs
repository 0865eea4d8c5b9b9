//! As much of C++'s preprocessor as is needed to tell which code a judge compiles.

use super::Language;
use super::tokens::{Token, all_tokens, begins_with, lines};

/// The tokens of a source. For C++, without the code that its preprocessor is known to leave out.
pub(super) fn tokens(language: Language, source: &str) -> Vec<Token<'_>> {
    let found = all_tokens(language, source);
    if language == Language::Cpp { active(&found) } else { found }
}

/// The tokens after each `#include`, joined: `<vector>` or `"debug.h"`.
pub(super) fn includes(tokens: &[Token<'_>]) -> Vec<String> {
    let directives = lines(tokens).filter(|line| begins_with(line, &["#", "include"]));
    directives.map(|line| line[2..].iter().map(|token| token.text).collect()).collect()
}

/// Leaves out the branches that are known not to be taken, such as that of `#ifdef LOCAL`.
fn active<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    let mut defined = vec!["ONLINE_JUDGE"];
    // For each open conditional, whether its current branch is taken, if that is known.
    let mut branches: Vec<Option<bool>> = Vec::new();
    for line in lines(tokens) {
        let words = Vec::from_iter(line.iter().map(|token| token.text));
        let is_skipped = branches.contains(&Some(false));
        match (&words[..], branches.last_mut()) {
            (["#", "if" | "ifdef" | "ifndef", ..], _) => {
                branches.push(holds(&words[1..], &defined))
            }
            (["#", "else", ..], Some(is_taken)) => *is_taken = is_taken.map(|was_taken| !was_taken),
            (["#", "elif", ..], Some(is_taken)) => *is_taken = None,
            (["#", "endif", ..], _) => drop(branches.pop()),
            _ if is_skipped => {}
            _ => {
                if let ["#", "define", name, ..] = words[..] {
                    defined.push(name);
                }
                kept.extend(line);
            }
        }
    }
    kept
}

fn holds(condition: &[&str], defined: &[&str]) -> Option<bool> {
    // The compiler and the library define names that begin with an underscore.
    let is_defined = |name: &str| (!name.starts_with('_')).then(|| defined.contains(&name));
    match *condition {
        ["ifdef", name] | ["if", "defined", name] | ["if", "defined", "(", name, ")"] => {
            is_defined(name)
        }
        ["ifndef", name] | ["if", "!", "defined", "(", name, ")"] => is_defined(name).map(|it| !it),
        ["if", "0"] => Some(false),
        ["if", name] if name.starts_with(char::is_alphabetic) && name != "true" => {
            is_defined(name).filter(|&is_defined| !is_defined)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::runners::languages::Language;
    use crate::runners::languages::preprocessor::tokens;

    #[test]
    fn only_a_branch_that_a_judge_surely_skips_is_left_out() {
        let source = "#ifdef LOCAL\nno\n#if 1\nno\n#endif\n#else\na\n#endif\n\
                      #ifndef ONLINE_JUDGE\n#define DEBUG\n#endif\n#if DEBUG\nno\n#endif\n\
                      #define FAST \\\n 1\n#if FAST\nb\n#endif\n#ifdef __linux__\nc\n#else\nd\n#endif";
        let tokens = tokens(Language::Cpp, source);
        let code = tokens.iter().filter(|token| !token.is_in_directive);
        assert_eq!(String::from_iter(code.map(|token| token.text)), "abcd");
    }
}
