//! The operators and the library's names that people write in one another's place.

use std::collections::BTreeSet;

use super::terms::is_one_of;
use crate::diagnose::locate::code::{Code, CodeToken};

/// Any word of a group may have been written for any other.
const SHARED: [&str; 9] = [
    "< <= > >= == !=",
    "+ -",
    "= += -=",
    "= |= &=",
    "|= ^=",
    "& | ^",
    "min max",
    "break continue",
    "% &",
];
const PYTHON: [&str; 14] = [
    "and or",
    "* // %",
    "/ //",
    "True False",
    "any all",
    "pop popleft",
    "append appendleft",
    "append extend",
    "add remove",
    "add discard",
    "index count",
    "real imag",
    "sorted reversed",
    "heappush heappop",
];
const CPP: [&str; 15] = [
    "&& ||",
    "and or",
    "* / %",
    "++ --",
    "true false",
    "front back",
    "push_back push_front",
    "emplace_back emplace_front",
    "pop_back pop_front",
    "first second",
    "insert erase",
    "assign resize",
    "real imag",
    "min_element max_element",
    "greater less",
];
/// The first word of each pair may have been written for the second, but seldom the other way.
const ONE_WAY: [(&str, &str); 14] = [
    ("in", "not in"),
    ("not in", "in"),
    ("is", "=="),
    ("is", "is not"),
    ("is not", "is"),
    ("is not", "!="),
    ("+", "^"),
    ("-", "^"),
    ("^", "+"),
    ("*", "+"),
    ("+", "*"),
    ("+=", "|="),
    ("*=", "="),
    ("%=", "-="),
];

/// The words that may have been meant where `word` stands.
pub fn confusable_with(code: &Code, word: &str) -> Vec<&'static str> {
    let own = if code.is_python() { &PYTHON[..] } else { &CPP };
    let groups = SHARED.iter().chain(own).filter(|group| is_one_of(word, group));
    let one_way = ONE_WAY.iter().filter(|(written, _)| *written == word).map(|(_, meant)| *meant);
    let has_deque = || code.tokens.iter().any(|token| matches!(&*token.text, "deque" | "list"));
    let may_exist = |it: &&str| !(it.ends_with("_front") || it.ends_with("left")) || has_deque();
    groups
        .flat_map(|group| group.split(' '))
        .filter(|&it| it != word)
        .filter(may_exist)
        .chain(one_way)
        .collect()
}

/// How a language writes the constants `false` and `true`.
pub fn truth_values(code: &Code) -> [&'static str; 2] {
    if code.is_python() { ["False", "True"] } else { ["false", "true"] }
}

/// How a language writes "and", "or" and "not".
pub fn connectives(code: &Code) -> [&'static str; 3] {
    if code.is_python() { ["and", "or", "not "] } else { ["&&", "||", "!"] }
}

/// The source's literals of one sort, each once, in the order of their first use.
pub fn literals(code: &Code, are_strings: bool) -> Vec<&str> {
    const MAX_LITERALS: usize = 16;
    const MAX_BYTES: usize = 12;
    let is_of_sort = |it: &&CodeToken| if are_strings { it.is_string() } else { it.is_number() };
    let texts = code.tokens.iter().filter(is_of_sort).map(|token| &*token.text);
    let mut seen = BTreeSet::new();
    texts.filter(|&text| text.len() <= MAX_BYTES && seen.insert(text)).take(MAX_LITERALS).collect()
}
