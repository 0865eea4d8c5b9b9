//! Runs C++ in the page: Clang and libc++ on wasm, with the flags of www/program/cpp/commands.js.

mod build;
#[cfg(feature = "page")]
mod recorder;
mod refusal;

pub(super) use self::build::build;
#[cfg(feature = "page")]
pub use self::recorder::Recorder;
use super::{DEEP_CALLS, Dialect, Program, RunResult, first_match};
use crate::diagnose::stress::{Ending, Finding, Report};
use crate::runners::languages::{Source, clang, plain_function_name, without_library_names};

const SHORT_LONG: &str = "In the page a long has 32 bits, as on Windows, and on Linux it has 64. \
                          This program's could not be widened. Write long long, which has 64 \
                          everywhere.";
/// A browser allows some ten thousand nested calls. A recursion that ends needs that many only on
/// an input whose length and numbers add up to about this.
const DEEP_INPUT: u64 = 200;

/// The message for a signed overflow, as a native sanitizer words it.
const OVERFLOW: &str = "runtime error: signed integer overflow";

/// Parts of a trap's cause, and what the program did.
const TRAPS: [(&str, &str); 9] = [
    ("handle_out_of_bounds", "An index is outside its array"),
    ("handle_type_mismatch", "It followed a null pointer"),
    ("handle_divrem", "It divided by zero"),
    ("handle_missing_return", "A function ended without returning its value"),
    ("__cxa_", THROWN),
    ("division", "It divided by zero, or the quotient did not fit"),
    ("memory", "It read or wrote outside its memory"),
    ("function pointer", "It called a function through a bad pointer"),
    ("unreachable", "It aborted"),
];
const THROWN: &str = "It threw an exception that nothing catches";

struct Cpp {
    /// Whether the program has a `long` of 32 bits.
    has_short_long: bool,
    is_c: bool,
}

impl Dialect for Cpp {
    fn trap(&self, source: &Source, cause: &str, stderr: &str) -> Ending {
        let last_line = stderr.lines().next_back().unwrap_or_default();
        if last_line.contains("thread constructor failed") {
            return Ending::Unsupported("A program in the page cannot start threads.".to_owned());
        }
        // The library's own exceptions abort, with a message.
        let cause = if last_line.contains("-fno-exceptions") { "__cxa_throw" } else { cause };
        match first_match(&TRAPS, cause) {
            Some(THROWN) if source.mentions("catch") => Ending::Unsupported(
                "It threw an exception, and in the page a program cannot catch one.".to_owned(),
            ),
            how => Ending::Crashed(
                failed_assertion(last_line).unwrap_or_else(|| how.unwrap_or(cause).to_owned()),
            ),
        }
    }

    fn stack_overflow(&self, input: &str) -> Ending {
        let numbers = input.split_whitespace().filter_map(|word| word.parse::<u32>().ok());
        if input.len() as u64 + numbers.map(u64::from).sum::<u64>() < DEEP_INPUT {
            let how = "Its stack overflowed on a small input, as it does if a recursion never ends";
            Ending::Crashed(how.to_owned())
        } else {
            Ending::Unsupported(DEEP_CALLS.to_owned())
        }
    }

    fn adapt(&self, program: &mut Program) {
        let written = build::first_attempt(&program.file_name, &program.text);
        let widened = clang::widened(&written).filter(|_| !self.has_short_long);
        let attempt = widened.map_or(written, |widened| widened.attempt);
        program.flags.extend(attempt.flags());
        program.text = attempt.text;
    }

    fn annotate(&self, report: &mut Report) {
        let finding =
            |title, text: &str| Finding { title, text: text.into(), ..Finding::default() };
        let is_failure = report.verdict.is_wrong_result();
        let overflow = report.stderr.as_deref().and_then(overflow_in).filter(|_| is_failure);
        if is_failure && self.has_short_long {
            *report = Report::unsupported(SHORT_LONG, String::new(), None);
        } else if let Some(line) = overflow {
            let location = line.map(|line| format!(" on line {line}")).unwrap_or_default();
            let title = format!("A signed integer overflowed{location}.");
            report.findings.push(finding(title, "The run went on, with the value wrapped round."));
            report.line = report.line.or(line);
        }
        if self.is_c {
            let text = "It does not compile as C++, so choose C on the judge.";
            report.findings.push(finding("It was compiled as C.".to_owned(), text));
        }
    }
}

/// Describes a failed `assert` of the user's, or a failed check of the library.
fn failed_assertion(last_line: &str) -> Option<String> {
    if let Some(assertion) = last_line.strip_prefix("Assertion failed: ") {
        return Some(format!("assert({}) failed", assertion.rsplit_once(" (")?.0));
    }
    let (_, check) = last_line.split_once("libc++ Hardening assertion")?;
    Some(format!("The library stopped it: {}", check.rsplit_once(" failed: ")?.1))
}

/// The run's standard error, preceded by a line on its first signed overflow and followed by a
/// stack trace, if it has those.
pub fn full_stderr(source: &Source, run: &RunResult) -> String {
    const MAX_FRAMES: usize = 10;
    let file_name = &source.file_name;
    let mention = run.overflow.as_deref().map(|calls| match user_calls(source, calls).first() {
        Some((_, line)) => format!("{file_name}:{line}: {OVERFLOW}\n"),
        None => format!("{file_name}: {OVERFLOW}\n"),
    });
    let calls = user_calls(source, run.calls.as_deref().unwrap_or_default());
    let frames = calls.iter().take(MAX_FRAMES).map(|(function, line)| {
        format!("\n    at {} ({file_name}:{line})", plain_function_name(function))
    });
    mention.into_iter().chain([without_library_names(&run.stderr)]).chain(frames).collect()
}

/// `Some` if `stderr` starts with an overflow. It holds the overflow's line, if that is known.
fn overflow_in(stderr: &str) -> Option<Option<u32>> {
    let location = stderr.lines().next()?.strip_suffix(OVERFLOW)?;
    Some(location.split(':').nth(1).and_then(|line| line.parse().ok()))
}

/// The function and the line of each call that is in the user's source.
fn user_calls<'a>(source: &Source, calls: &'a str) -> Vec<(&'a str, &'a str)> {
    let in_user_file = format!(" at {}:", source.file_name);
    let mut calls_in_source: Vec<_> = calls
        .lines()
        .filter_map(|call| call.trim_start_matches(" (inlined by) ").split_once(&in_user_file))
        .map(|(function, location)| (function, location.split(' ').next().unwrap_or(location)))
        .filter(|&(_, line)| line != "0")
        .collect();
    calls_in_source.dedup();
    calls_in_source
}
