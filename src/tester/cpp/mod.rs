//! C++ as Clang and libc++ have it on wasm, with the flags of www/program/cpp/commands.js.

use super::{Dialect, Run, first_sign};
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

/// As a native sanitizer words it.
const OVERFLOW: &str = "runtime error: signed integer overflow";

/// Parts of a trap's cause, and what the program did.
const TRAPS: [(&str, &str); 8] = [
    ("handle_out_of_bounds", "An index is outside its array"),
    ("handle_type_mismatch", "It followed a null pointer"),
    ("handle_divrem", "It divided by zero"),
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
            how => Ending::Crashed(
                failed_assertion(last_words).unwrap_or_else(|| how.unwrap_or(cause).to_owned()),
            ),
        }
    }

    fn annotate(&self, source: &Source, report: &mut Report) {
        if !report.verdict.is_failure() {
            return;
        }
        let finding =
            |title, text: &str| Finding { title, text: text.into(), ..Finding::default() };
        let mention = report.stderr.as_deref().and_then(overflow_in);
        match (mention, has_plain_long(source)) {
            (Some(line), true) => {
                let lack =
                    format!("A signed integer overflowed, which may be a long. {SHORT_LONG}");
                *report =
                    Report::unsupported(&lack, report.stderr.take().unwrap_or_default(), line);
            }
            (Some(line), false) => {
                let place = line.map(|line| format!(" on line {line}")).unwrap_or_default();
                let title = format!("A signed integer overflowed{place}.");
                report
                    .findings
                    .push(finding(title, "The run went on, with the value wrapped round."));
                report.line = report.line.or(line);
            }
            (None, true) => {
                let title = "Its long may be shorter here than on the judge".to_owned();
                report.findings.push(finding(title, SHORT_LONG));
            }
            (None, false) => {}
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

/// Her standard error, after a line on her first overflow and before a stack trace, if it has those.
pub fn full_complaints(source: &Source, run: &Run) -> String {
    let file_name = &source.file_name;
    let mention = run.overflow.as_deref().map(|calls| match her_calls(source, calls).first() {
        Some((_, line)) => format!("{file_name}:{line}: {OVERFLOW}\n"),
        None => format!("{file_name}: {OVERFLOW}\n"),
    });
    let calls = her_calls(source, run.calls.as_deref().unwrap_or_default());
    let frames =
        calls.iter().map(|(function, line)| format!("\n    at {function} ({file_name}:{line})"));
    mention.into_iter().chain([run.complaints.clone()]).chain(frames).collect()
}

/// Whether they mention an overflow, and then its line, if that is known.
fn overflow_in(complaints: &str) -> Option<Option<u32>> {
    let place = complaints.lines().next()?.strip_suffix(OVERFLOW)?;
    Some(place.split(':').nth(1).and_then(|line| line.parse().ok()))
}

/// The function and the line of each call that is in her source.
fn her_calls<'a>(source: &Source, calls: &'a str) -> Vec<(&'a str, &'a str)> {
    let in_her_file = format!(" at {}:", source.file_name);
    let mut hers: Vec<_> = calls
        .lines()
        .filter_map(|call| call.trim_start_matches(" (inlined by) ").split_once(&in_her_file))
        .map(|(function, place)| (function, place.split(' ').next().unwrap_or(place)))
        .filter(|&(_, line)| line != "0")
        .collect();
    hers.dedup();
    hers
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
    fn a_lack_is_seen_in_the_first_error_and_not_in_her_quoted_code() {
        let lack = |messages| Cpp.lack_in(messages);
        let missing = "solution.cpp:2:10: fatal error: 'ext/pb_ds/tree_policy.hpp' file not found";
        assert_eq!(lack(missing), Some(GNU_LIBRARY));
        assert_eq!(lack("solution.cpp:2:9: error: expected ';'\n  2 | int rlimit"), None);
    }
}
