//! A contestant's source code: making it ready to build, and reading what the tools say of it.
//!
//! Nothing here touches a file or starts a tool, so the command and the page's tester share it.

mod advice;
pub mod clang;
mod cpp;
mod encoding;
mod entry;
mod java;
mod language;
mod local_tests;
mod messages;
mod outline;
mod preprocessor;
mod statements;
pub mod switchable;
mod tokens;

pub use cpp::may_be_c;
pub use encoding::decode_file;
pub use language::{LANGUAGES, Language};
#[cfg(not(target_arch = "wasm32"))]
pub use messages::has_crashed_thread;
pub use messages::{
    cause_of_crash, is_out_of_memory, plain_function_name, without_library_names, without_warnings,
};
pub use statements::read_code;

use self::preprocessor::tokens;
use self::tokens::contains;
use crate::diagnose::stress::Report;
use crate::framework::Contest;

/// A whole program that reads standard input. Each of the user's lines has kept its number.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command reads some fields"))]
pub struct Source {
    pub language: Language,
    /// The name to build it under, by which [`Source::line_in`] knows it in the tools' messages.
    pub file_name: String,
    pub text: String,
    /// For Java, the class to start.
    pub main_class: Option<String>,
    /// The text as the user wrote it.
    written: String,
    /// Whether each character of `text` stands for one byte of a file that is not in UTF-8.
    holds_bytes: bool,
    encoding_error: Option<String>,
    /// Why the source cannot be run, even if it compiles.
    entry_error: Option<String>,
}

impl Source {
    pub fn prepare(language: Language, contest: &Contest, written: &str) -> Self {
        let written = with_newlines(written);
        let entry_point = contest.entry_point;
        let is_solution =
            |text: &str| entry_point.is_some_and(|it| entry::defines_method(it, language, text));
        let mut text =
            local_tests::without_local_tests(written.trim_start_matches(BOM), is_solution);
        if language == Language::Cpp {
            text = cpp::normalised(&text);
        }
        let entry::Completed { text, entry_error } = entry::complete(entry_point, language, &text);
        let classes = match language {
            Language::Java => java::Classes::of(&tokens(language, &text)),
            _ => java::Classes::default(),
        };
        let stem = classes.public.as_deref().unwrap_or("solution");
        let file_name = format!("{stem}.{}", language.ending());
        let main_class = classes.main;
        Self {
            language,
            file_name,
            text,
            main_class,
            written,
            holds_bytes: false,
            encoding_error: None,
            entry_error,
        }
    }

    /// Prepares a file's bytes, which the tool will get in their original encoding. `decode` is as
    /// for [`decode_file`].
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command uses it"))]
    pub fn of_file(
        language: Language,
        contest: &Contest,
        bytes: &[u8],
        decode: impl FnOnce(&str, &[u8]) -> Option<String>,
    ) -> Self {
        let mut source = match str::from_utf8(bytes) {
            Ok(text) => Self::prepare(language, contest, text),
            Err(_) => {
                let text = String::from_iter(bytes.iter().copied().map(char::from));
                let mut source = Self::prepare(language, contest, &text);
                source.holds_bytes = true;
                if let Ok(written) = decode_file(&source.file_name, bytes, decode) {
                    source.written = with_newlines(&written);
                }
                source
            }
        };
        source.encoding_error = encoding::check_encoding(Some(language), bytes).err();
        source
    }

    /// The bytes of a file that holds `text`, which is this source's or an edit of it.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command uses it"))]
    pub fn encode(&self, text: &str) -> Vec<u8> {
        if self.holds_bytes {
            return text.chars().map(|byte| byte as u8).collect();
        }
        // Whether a byte-order mark is allowed is for the tool to say.
        let mark = if self.written.starts_with(BOM) { BOM } else { "" };
        format!("{mark}{text}").into_bytes()
    }

    /// The report on a file whose encoding no judge takes. A tool's messages would not say so.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command uses it"))]
    pub fn refusal_before_build(&self) -> Option<Box<Report>> {
        self.encoding_error.as_deref().map(refusal)
    }

    /// The report on a source that has compiled, but has nothing that could be run.
    pub fn refusal_after_build(&self) -> Option<Box<Report>> {
        self.entry_error.as_deref().map(refusal)
    }

    /// Adds advice on the report's messages, and removes the supplied `main`'s calls from them.
    pub fn advise(&self, report: &mut Report) {
        if let Some(stderr) = report.stderr.as_mut().filter(|_| self.language == Language::Python) {
            *stderr = entry::without_supplied_calls(stderr, self.line_count() as usize);
        }
        if let Some(finding) = advice::finding(self.language, report) {
            report.findings.insert(0, finding);
        }
    }

    /// Whether `word` is a token of the source's code.
    pub fn mentions(&self, word: &str) -> bool {
        contains(&tokens(self.language, &self.text), &[word])
    }

    /// How many lines the user wrote. A supplied `main` comes after them.
    pub fn line_count(&self) -> u32 {
        self.written.lines().count() as u32
    }

    /// The text as the user wrote it.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// For each of a compiler's errors, the lines of this file that it and its notes mention.
    pub fn lines_of_each_error(&self, messages: &str) -> Vec<Vec<u32>> {
        messages::lines_of_each_error(self.language, &self.file_name, messages)
    }

    /// The line with that number, from 1, as the user wrote it.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.written.lines().nth((number as usize).checked_sub(1)?)
    }

    /// The user's line that a compiler's messages or a crashed run's standard error point at.
    pub fn line_in(&self, messages: &str) -> Option<u32> {
        messages::lines_blamed(self.language, &self.file_name, messages)
            .into_iter()
            .find(|&number| self.line(number).is_some())
    }
}

const BOM: &str = "\u{feff}";

/// Normalizes line ends. Every tool takes a carriage return for one, with or without a newline.
fn with_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The report on a source that cannot be run. It has no messages, so its summary gives the cause.
fn refusal(cause: &str) -> Box<Report> {
    let report = Report::compile_error(String::new(), None);
    let headline = "It cannot be run".to_owned();
    let summary = format!("{cause} {}", report.summary);
    Box::new(Report { headline, summary, stderr: None, ..report })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles;

    fn prepared(language: Language, puzzle: &str, text: &str) -> Source {
        Source::prepare(language, puzzles::ALL.find_diagnostics(puzzle).unwrap().contest(), text)
    }

    #[test]
    fn cut_parts_become_blank_lines() {
        let text = "\u{feff}a\r\n  //BEGIN CUT HERE\r\nb\r\n// END CUT HERE \r\nc\n\
                    # CUT begin\nd\n# CUT end\ne\n// CUT begin\nf";
        assert_eq!(
            prepared(Language::Python, "hamelin", text).text,
            "a\n\n\n\nc\n\n\n\ne\n// CUT begin\nf\n"
        );
    }

    #[test]
    fn an_unclosed_part_is_cut_only_after_the_solution() {
        let class = "struct AngelDemonGame { S winner(V g, int a, int d) {} };\n";
        let keeps = |text: String| prepared(Language::Cpp, "angel-demon", &text).mentions("tests");
        assert!(!keeps(format!("{class}// BEGIN CUT HERE\nint tests;")));
        assert!(keeps(format!("// BEGIN CUT HERE\nint tests;\n{class}")));
    }

    #[test]
    fn a_file_keeps_its_bytes_and_shows_its_decoded_lines() {
        let bytes = b"# coding: cp932\nprint('\x95\x5c\x85')\n";
        let contest = puzzles::ALL.find_diagnostics("hamelin").unwrap().contest();
        let decode = |_: &str, _: &[u8]| Some("\ndecoded".to_owned());
        let source = Source::of_file(Language::Python, contest, bytes, decode);
        assert_eq!(source.encode(&source.text), bytes);
        assert_eq!(source.line(2), Some("decoded"));
    }

    #[test]
    fn the_supplied_main_is_never_blamed() {
        let source = prepared(Language::Python, "angel-demon", "class AngelDemonGame:\n  pass");
        let frame = |line| format!("  File \"solution.py\", line {line}, in <module>\n");
        assert_eq!([2, 3].map(|line| source.line_in(&frame(line))), [Some(2), None]);
    }

    #[test]
    fn java_is_built_under_its_public_class_and_a_bare_one_starts_elsewhere() {
        let source = prepared(Language::Java, "angel-demon", "public class AngelDemonGame {}");
        assert_eq!(source.file_name, "AngelDemonGame.java");
        assert_eq!(source.main_class.as_deref(), Some("SuppliedMain"));
    }
}
