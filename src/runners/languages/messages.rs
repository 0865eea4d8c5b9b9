//! Reads and tidies what compilers and runtimes write to standard error.

use super::Language;

/// The lines of a file that the messages point at, the likeliest first.
pub fn lines_blamed(language: Language, file_name: &str, messages: &str) -> Vec<u32> {
    let before_number = match language {
        Language::Python => format!("{file_name}\", line "),
        _ => format!("{file_name}:"),
    };
    let line_numbers = |is_wanted: fn(&str) -> bool| {
        let wanted = messages.lines().filter(move |message| is_wanted(message.trim_start()));
        wanted.filter_map(|message| number_after(&before_number, message))
    };
    match language {
        // The innermost call comes last.
        Language::Python => line_numbers(|message| message.starts_with("File ")).rev().collect(),
        Language::Java => line_numbers(is_error).chain(line_numbers(is_frame)).collect(),
        Language::JavaScript => line_numbers(is_heading).chain(line_numbers(is_frame)).collect(),
        Language::Cpp => line_numbers(is_frame)
            .chain(line_numbers(is_error))
            .chain(line_numbers(is_instantiation))
            .collect(),
    }
}

/// For each of a compiler's errors, the lines of a file that it and its notes mention.
pub fn lines_of_each_error(language: Language, file_name: &str, messages: &str) -> Vec<Vec<u32>> {
    if language == Language::Python {
        return vec![lines_blamed(language, file_name, messages)];
    }
    let before_number = format!("{file_name}:");
    let lines = Vec::from_iter(messages.lines().filter(|line| !line.starts_with("In file")));
    let numbers =
        |error: &[&str]| error.iter().filter_map(|it| number_after(&before_number, it)).collect();
    lines.chunk_by(|_, next| !is_error(next)).map(numbers).collect()
}

fn number_after(prefix: &str, message: &str) -> Option<u32> {
    let (_, rest) = message.split_once(prefix)?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn is_error(message: &str) -> bool {
    // The run goes on after an overflow.
    ["error:", "Assertion"].iter().any(|word| message.contains(word))
        && !message.contains("signed integer overflow")
}

/// A call in a stack, as Java, Node and the sanitizers print it.
fn is_frame(message: &str) -> bool {
    message.starts_with("at ") || message.starts_with('#')
}

/// Whether a line is the bare `file:line` with which Node begins. A syntax error has no other.
fn is_heading(message: &str) -> bool {
    !is_frame(message)
        && message.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_ok())
}

/// Whether a line leads from an error in a library's template back to the user's code.
fn is_instantiation(message: &str) -> bool {
    message.contains("required from") || message.contains("requested here")
}

/// The exception, the assertion or the sanitizer's finding that ended a run.
pub fn cause_of_crash(language: Language, stderr: &str) -> Option<&str> {
    let from = |sign: &str| {
        let mut lines = stderr.lines().rev().filter(|line| !line.contains("integer overflow"));
        lines.find_map(|line| Some(&line[line.find(sign)?..]))
    };
    let after = |sign: &str| from(sign).map(|rest| &rest[sign.len()..]);
    let is_exception =
        |line: &&str| line.split([':', ' ']).next().is_some_and(|name| name.ends_with("Error"));
    match language {
        Language::Python => {
            let (_, traceback) = stderr.rsplit_once("Traceback (most recent call last):\n")?;
            traceback.lines().find(|line| !line.starts_with(' '))
        }
        Language::JavaScript => stderr.lines().rfind(is_exception),
        Language::Java => after("Caused by: ")
            .or_else(|| Some(after("Exception in thread ")?.rsplit_once("\" ")?.1)),
        Language::Cpp => from("Assertion ")
            .or_else(|| from("terminate called"))
            .or_else(|| from("terminating due to uncaught"))
            .or_else(|| after("runtime error: "))
            .or_else(|| after("==ERROR: ")?.split(" on ").next().map(sanitizers_finding)),
    }
}

/// Puts a sanitizer's finding into words. For a failed check of libc++, which macOS has, the
/// sanitizer names only the signal.
fn sanitizers_finding(finding: &str) -> &str {
    match finding.rsplit(' ').next() {
        Some("ILL" | "TRAP") => "One of the library's checks stopped it, as it does at a bad index",
        Some("ABRT") => "It aborted, as it does when one of the library's checks fails",
        _ => finding,
    }
}

/// A C++ compiler's errors, without its warnings and what leads up to those.
pub fn without_warnings(messages: &str) -> String {
    let mut kept = String::new();
    // Lines such as "In function" are kept if an error follows them.
    let mut lead = String::new();
    let mut is_in_warning = false;
    for line in messages.split_inclusive('\n').filter(|line| !line.starts_with("fix-it:")) {
        let is_quote = line.starts_with(' ') && lead.is_empty();
        if is_quote || line.contains(" note: ") {
            kept += if is_in_warning { "" } else { &lead };
            kept += if is_in_warning { "" } else { line };
            lead.clear();
        } else if line.contains(" warning: ") || line.contains("error: ") {
            is_in_warning = line.contains(" warning: ");
            let lines = std::mem::take(&mut lead) + line;
            kept += if is_in_warning { "" } else { &lines };
        } else if !line.ends_with(" generated.\n") {
            lead += line;
        }
    }
    kept + &lead
}

/// `Flow::push` for `std::vector<int> Flow::push<int>(std::vector<int>&) const`.
pub fn plain_function_name(signature: &str) -> String {
    let mut depth = 0_u32;
    let outside_brackets = signature.chars().filter(|c| {
        let was_outside = depth == 0;
        match c {
            '<' | '(' | '[' | '{' => depth += 1,
            '>' | ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        was_outside && depth == 0
    });
    let words = String::from_iter(outside_brackets).replace(" const", "");
    words.split_whitespace().next_back().unwrap_or_default().to_owned()
}

/// A failed check of C++'s library, without the path and the signature that lead up to it.
pub fn without_library_names(stderr: &str) -> String {
    let lines = stderr.split_inclusive('\n').map(|line| {
        let check = ["Assertion '", "libc++ Hardening"].iter().find_map(|start| line.find(start));
        &line[check.filter(|_| line.contains("/c++/")).unwrap_or(0)..]
    });
    lines.collect()
}

/// Whether a crashed run's standard error says that memory was refused.
pub fn is_out_of_memory(stderr: &str) -> bool {
    const SIGNS: [&str; 7] = [
        // Matches Python's `MemoryError` and Java's `OutOfMemoryError`.
        "MemoryError",
        "bad_alloc",
        "AddressSanitizer: out of memory",
        "AddressSanitizer: allocator is out of memory",
        "heap out of memory",
        "Array buffer allocation failed",
        "memory allocation of",
    ];
    SIGNS.iter().any(|sign| stderr.contains(sign))
}

/// Whether an exception has ended a thread. Python and Java then still exit with status 0, and
/// contestants often run their whole program in a thread.
#[cfg(not(target_arch = "wasm32"))]
pub fn has_crashed_thread(stderr: &str) -> bool {
    stderr.lines().any(|line| line.starts_with("Exception in thread "))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The real tools' messages are tested through the command. This test has Clang's, and messages
    /// that also mention a wrong line.
    #[test]
    fn line_7_is_blamed() {
        let cpp = [
            "a.cpp:3:5: warning: unused variable 'n'\na.cpp:7:10: error: expected ';'",
            "In file included from a.cpp:1:\n/v1/sort.h:9:1: error: invalid operands\n\
             a.cpp:7:3: note: in instantiation of 'std::sort<P *>' requested here",
            "a.cpp:4:9: runtime error: signed integer overflow\na.cpp:7:9: runtime error: index 5",
            "[a.cpp:2] n = 5\na.cpp:4:9: runtime error: signed integer overflow\n\
             \x20   #0 0x1 in at /v1/vector:1400\n    #1 0x2 in f() /t/a.cpp:7:12\n\
             \x20   #2 0x3 in main /t/a.cpp:20:3",
        ];
        for messages in cpp {
            assert_eq!(lines_blamed(Language::Cpp, "a.cpp", messages)[0], 7, "{messages}");
        }
        let traceback = "  File \"/t/a.py\", line 20, in <module>\n  File \"/t/a.py\", line 7, in f\n\
                         \x20 File \"/lib/heapq.py\", line 99, in merge\nTypeError";
        assert_eq!(lines_blamed(Language::Python, "a.py", traceback), [7, 20]);
        assert_eq!(lines_blamed(Language::Cpp, "a.cpp", "a.cpp:99999999999: error:"), [0; 0]);
    }

    #[test]
    fn a_librarys_check_on_macos_has_a_cause_in_words() {
        for signal in ["ILL", "TRAP", "ABRT"] {
            let report = format!("==7==ERROR: AddressSanitizer: {signal} on unknown address 0x1");
            assert!(cause_of_crash(Language::Cpp, &report).unwrap().contains("library's checks"));
        }
    }

    #[test]
    fn warnings_go_with_their_leads_quotes_and_notes() {
        let warning = "a.cpp: In function 'f':\na.cpp:2:1: warning: old\n  2 | error: x\na.cpp:1:1: note: a\n";
        let error =
            "In file included from b.h:1,\n    from a.cpp:1:\nb.h:3:1: error: bad\n  3 | y\n";
        assert_eq!(without_warnings(&format!("{warning}{error}{warning}")), error);
    }

    #[test]
    fn a_function_is_named_without_its_types() {
        let names = [
            "std::__2::vector<int, A<int>> Flow::push<int>(std::__2::vector<int>&) const",
            "f(int) const::$_0::operator()(int) const",
            "main",
        ];
        assert_eq!(names.map(plain_function_name), ["Flow::push", "f::$_0::operator", "main"]);
    }

    #[test]
    fn the_last_traceback_names_the_exception() {
        let traceback = |exception| {
            format!(
                "Traceback (most recent call last):\n  File \"a\", line 1\n    f()\n{exception}\n"
            )
        };
        let both = format!("MemoryError?\n{}\n{}bye", traceback("A: 1"), traceback("B: 2"));
        assert_eq!(cause_of_crash(Language::Python, &both), Some("B: 2"));
        assert_eq!(cause_of_crash(Language::Python, "KeyError: only printed"), None);
    }
}
