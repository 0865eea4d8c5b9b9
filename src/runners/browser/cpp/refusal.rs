//! The report on a program that the page's Clang has refused.

use super::SHORT_LONG;
use crate::diagnose::stress::Report;
use crate::runners::browser::first_match;
use crate::runners::languages::Source;

/// Parts of errors that a judge's GCC would not give, each with the reason that Clang does.
const MISSING_FEATURES: [(&str, &str); 21] = [
    ("'ext/", GNU_LIBRARY),
    ("'bits/", GNU_LIBRARY),
    ("'tr1/", GNU_LIBRARY),
    ("std::tr2", GNU_LIBRARY),
    ("__gnu_", GNU_LIBRARY),
    ("intrin.h", NO_X86),
    ("'_mm", NO_X86),
    ("'__m128", NO_X86),
    ("'__m256", NO_X86),
    ("__builtin_ia32_", NO_X86),
    (" in asm", NO_X86),
    ("'atcoder/", "The page's compiler has no AtCoder Library."),
    ("'boost/", "The page's compiler has no Boost."),
    ("symbol: longjmp", "A program in the page cannot use longjmp."),
    ("'windows.h'", NO_SYSTEM),
    ("'conio.h'", NO_SYSTEM),
    ("'sys/wait.h'", NO_SYSTEM),
    ("'popen'", NO_SYSTEM),
    ("'fork'", NO_SYSTEM),
    ("symbol: __cxa_", "In the page a program cannot catch an exception."),
    (
        "variable-sized object may not be initialized",
        "GCC lets an array of variable size have this initializer, and the page's Clang does not.",
    ),
];
const GNU_LIBRARY: &str = "It uses a part of GCC's library that the page has no stand-in for.";
const NO_X86: &str = "The page compiles for WebAssembly, which has none of x86's instructions.";
const NO_SYSTEM: &str = "It calls on an operating system, and a program in the page has none.";
const OTHER_COMPILER: &str = "The page's compiler is Clang, and is not the judge's.";

/// `has_short_long` is whether the error may be due to a `long` that could not be widened.
pub(super) fn report(source: &Source, messages: String, has_short_long: bool) -> Report {
    let line = source.line_in(&messages);
    let missing_feature =
        first_error(&messages).and_then(|error| first_match(&MISSING_FEATURES, error));
    let blames_long = has_short_long && messages.contains("long'");
    if let Some(missing_feature) = missing_feature.or(blames_long.then_some(SHORT_LONG)) {
        return Report::unsupported(&format!("{OTHER_COMPILER} {missing_feature}"), messages, line);
    }
    let mut report = Report::compile_error(messages, line);
    report.summary += &format!(
        " {OTHER_COMPILER} If g++ takes this program, the command angelstep stress can test it."
    );
    report
}

/// The first error's text, without its location. Later errors often only follow from the first.
pub(super) fn first_error(messages: &str) -> Option<&str> {
    messages.lines().find_map(|line| Some(line.split_once("error: ")?.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::stress::Verdict;
    use crate::puzzles;
    use crate::runners::languages::Language;

    #[test]
    fn a_lack_is_seen_in_the_first_error_and_not_in_the_quoted_code() {
        let source = Source::prepare(
            Language::Cpp,
            puzzles::ALL[0].diagnostics().unwrap().contest(),
            "\n\n",
        );
        for (messages, verdict) in [
            ("solution.cpp:2:10: fatal error: 'ext/slist' file not found", Verdict::Unsupported),
            ("solution.cpp:2:9: error: expected ';'\n  2 | __gnu_cxx", Verdict::CompileError),
        ] {
            let report = report(&source, messages.to_owned(), false);
            assert_eq!((report.verdict, report.line), (verdict, Some(2)));
            assert!(report.summary.contains("not the judge's"));
        }
    }
}
