//! C++ as Clang and libc++ have it on wasm, with the flags of www/program/cpp/commands.js.

use super::{Dialect, first_sign};
use crate::check::source::Source;
use crate::check::stress::{Ending, Finding, Report};

/// Parts of a compiler's error that a judge's GCC would not give, and why this one does.
const LACKS: [(&str, &str); 17] = [
    ("'ext/", GNU_LIBRARY),
    ("'bits/", GNU_LIBRARY),
    ("'tr1/", GNU_LIBRARY),
    ("__gnu_", GNU_LIBRARY),
    ("'_Find_", GNU_LIBRARY),
    ("identifier '__gcd'", GNU_LIBRARY),
    ("identifier '__lg'", GNU_LIBRARY),
    ("intrin.h", "The page compiles for WebAssembly, which has none of x86's instructions."),
    ("__float128", "The page's compiler has no __float128."),
    ("'atcoder/", "The page's compiler has no AtCoder Library."),
    ("sys/resource.h", NO_SYSTEM),
    ("rlimit", NO_SYSTEM),
    ("'windows.h'", NO_SYSTEM),
    ("'conio.h'", NO_SYSTEM),
    ("'thread'", "A program in the page cannot start threads."),
    (
        "variable-sized object may not be initialized",
        "GCC lets an array of variable size have an initializer, and the page's Clang does not.",
    ),
    (
        "a type specifier is required",
        "GCC takes main() without its type, and the page's Clang does not: write int main().",
    ),
];
const GNU_LIBRARY: &str =
    "It uses an extra of GCC's library, such as pb_ds, and the page has Clang's library.";
const NO_SYSTEM: &str = "It calls on an operating system, and a program in the page has none.";
const CONSTANT_MATHS: &str = "GCC works out the likes of acos(-1) while compiling, and the page's \
                              Clang does not: write const for constexpr.";
const SHORT_LONG: &str = "In the page a long has 32 bits, as on Windows, and on Linux it has 64. \
                          A long long has 64 everywhere.";

const OVERFLOW: &str = "A signed integer overflowed";
/// Parts of a trap's cause, and what the program did.
const TRAPS: [(&str, &str); 9] = [
    ("handle_out_of_bounds", "An index is outside its array"),
    ("handle_type_mismatch", "It followed a null pointer"),
    ("handle_divrem", "It divided by zero"),
    ("_overflow", OVERFLOW),
    ("handle_missing_return", "A function ended without returning its value"),
    ("by zero", "It divided by zero"),
    ("out of bounds", "It read or wrote outside its memory"),
    ("__cxa_", THROWN),
    ("unreachable", "It aborted"),
];
const THROWN: &str = "It threw an exception that nothing catches";

pub struct Cpp;

impl Dialect for Cpp {
    fn building(&self) -> &'static str {
        "Compiling"
    }

    /// Judges on Windows have their own format for a `long long`.
    fn bridged(&self, source: &Source) -> String {
        source.text.replace("%I64", "%ll")
    }

    /// It declares all of C++20's library. She may use a name from a part that she has not
    /// included, or one that C++17 left free.
    fn blames_header(&self, messages: &str) -> bool {
        let is_clash =
            |error: &str| ["redefinition", "ambiguous"].iter().any(|sign| error.contains(sign));
        first_error(messages).is_some_and(is_clash) && messages.contains("/usr/include/")
    }

    fn lack_in(&self, messages: &str) -> Option<&'static str> {
        let error = first_error(messages)?;
        let mut refused = messages.split("non-constexpr function '").skip(1);
        let is_maths = |name: &str| {
            ["acos", "asin", "atan", "sqrt", "pow", "log", "exp", "sin", "cos", "floor", "ceil"]
                .iter()
                .any(|maths| name.starts_with(maths))
        };
        first_sign(&LACKS, error).or(refused.any(is_maths).then_some(CONSTANT_MATHS))
    }

    fn trap(&self, source: &Source, cause: &str, complaints: &str) -> Ending {
        let last_words = complaints.lines().next_back().unwrap_or_default();
        // The library's own exceptions abort, with a message.
        let cause = if last_words.contains("-fno-exceptions") { "__cxa_throw" } else { cause };
        match first_sign(&TRAPS, cause) {
            Some(THROWN) if source.words().contains(&"catch") => Ending::Unsupported(
                "It threw an exception, and in the page a program cannot catch one.".to_owned(),
            ),
            Some(OVERFLOW) if has_plain_long(source) => {
                Ending::Unsupported(format!("{OVERFLOW}, which may be a long. {SHORT_LONG}"))
            }
            how => Ending::Crashed(
                failed_assertion(last_words).unwrap_or_else(|| how.unwrap_or(cause).to_owned()),
            ),
        }
    }

    fn annotate(&self, source: &Source, report: &mut Report) {
        if report.verdict.is_failure() && has_plain_long(source) {
            let title = "Its long may be shorter here than on the judge".to_owned();
            report.findings.push(Finding { title, text: SHORT_LONG.into(), ..Finding::default() });
        }
    }
}

/// Its words alone, without the place. Later errors often only follow from it.
fn first_error(messages: &str) -> Option<&str> {
    messages.lines().find_map(|line| Some(line.split_once("error: ")?.1))
}

/// Her own `assert`, or one of the library's checks.
fn failed_assertion(last_words: &str) -> Option<String> {
    if let Some(assertion) = last_words.strip_prefix("Assertion failed: ") {
        return Some(format!("assert({}) failed", assertion.rsplit_once(" (")?.0));
    }
    let (_, check) = last_words.split_once("libc++ Hardening assertion")?;
    Some(format!("The library stopped it: {}", check.rsplit_once(" failed: ")?.1))
}

fn has_plain_long(source: &Source) -> bool {
    let words = source.words();
    let mut types = words.split(|word| !["long", "double", "int", "unsigned"].contains(word));
    types.any(|words| {
        words.iter().filter(|&&word| word == "long").count() == 1 && !words.contains(&"double")
    })
}

/// Those of a stopped run's calls that are in her source, as the lines of a stack trace.
pub fn her_calls(source: &Source, calls: &str) -> String {
    let in_her_file = format!(" at {}:", source.file_name);
    let mut hers: Vec<_> = calls
        .lines()
        .filter_map(|call| call.trim_start_matches(" (inlined by) ").split_once(&in_her_file))
        .map(|(function, place)| (function, place.split(' ').next().unwrap_or(place)))
        .filter(|&(_, line)| line != "0")
        .collect();
    hers.dedup();
    let frame = |(function, line)| format!("\n    at {function} ({}:{line})", source.file_name);
    hers.into_iter().map(frame).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Language;
    use crate::puzzles;

    fn source(text: &str) -> Source {
        Source::prepare(Language::Cpp, puzzles::find("devils").unwrap().about(), text)
    }

    #[test]
    fn only_a_long_by_itself_is_short() {
        let plain = ["long n;", "unsigned long int n;", "vector<long> v; long long n;"];
        let others = ["long long int n;", "long double x; // a long way", "#define int long long"];
        assert!(plain.iter().all(|text| has_plain_long(&source(text))));
        assert!(!others.iter().any(|text| has_plain_long(&source(text))));
    }

    #[test]
    fn an_overflow_is_hers_unless_it_may_be_a_long() {
        let ending = |text| Cpp.trap(&source(text), "__ubsan_handle_mul_overflow_minimal", "");
        assert_eq!(ending("int n;"), Ending::Crashed(OVERFLOW.to_owned()));
        assert!(matches!(ending("long n;"), Ending::Unsupported(_)));
    }

    #[test]
    fn a_lack_is_seen_in_the_first_error_and_not_in_her_quoted_code() {
        let lack = |messages| Cpp.lack_in(messages);
        let missing = "solution.cpp:2:10: fatal error: 'ext/pb_ds/tree_policy.hpp' file not found";
        assert_eq!(lack(missing), Some(GNU_LIBRARY));
        assert_eq!(lack("solution.cpp:2:9: error: expected ';'\n  2 | int rlimit"), None);
    }
}
