//! A contestant's source code: making it ready to build, and reading what the tools say of it.
//!
//! Nothing here touches a file or starts a tool, so the command and the page's tester share it.

mod class;
mod encoding;
mod java;
mod language;
mod messages;
mod tokens;

pub use encoding::decode_file;
pub use language::Language;
pub use messages::{cause_of_crash, has_crashed_thread, is_out_of_memory};

use self::tokens::tokens;
use crate::puzzle::About;

/// What TopCoder's plug-ins write around their own tests.
const CUT_MARKS: [[&str; 2]; 2] = [["BEGIN CUT HERE", "END CUT HERE"], ["CUT begin", "CUT end"]];

/// A whole program that reads standard input. Each line of hers has kept its number.
#[derive(Clone, Debug)]
pub struct Source {
    pub language: Language,
    /// The name to build it under, by which [`Source::line_in`] knows it in the tools' messages.
    pub file_name: String,
    pub text: String,
    /// For Java, the class to start.
    pub main_class: Option<String>,
    her_lines: usize,
}

impl Source {
    pub fn prepare(language: Language, puzzle: &About, written: &str) -> Self {
        let mut text = without_cut_parts(written.trim_start_matches('\u{feff}'));
        let her_lines = text.lines().count();
        if let Some(class) = puzzle.class {
            text = class::with_main(class, language, text);
        }
        let classes = match language {
            Language::Java => java::Classes::of(&tokens(language, &text)),
            _ => java::Classes::default(),
        };
        let stem = classes.public.as_deref().unwrap_or("solution");
        let file_name = format!("{stem}.{}", language.ending());
        Self { language, file_name, text, main_class: classes.main, her_lines }
    }

    /// Its words and marks, without its comments and strings.
    pub fn words(&self) -> Vec<&str> {
        tokens(self.language, &self.text).iter().map(|token| token.text).collect()
    }

    /// Her line, from 1, that a compiler's messages or a crashed run's standard error point at.
    pub fn line_in(&self, messages: &str) -> Option<u32> {
        messages::lines_blamed(self.language, &self.file_name, messages)
            .into_iter()
            .find(|&line| (1..=self.her_lines).contains(&(line as usize)))
    }
}

/// A part that is never closed stays, since nothing tells where her own code goes on.
fn without_cut_parts(text: &str) -> String {
    let is_mark = |line: &str, mark: &str| {
        let line = line.trim();
        line.starts_with(['/', '#']) && line.trim_start_matches(['/', '#']).trim_start() == mark
    };
    let mut lines: Vec<_> = text.lines().collect();
    for [begin, end] in CUT_MARKS {
        let mut start = None;
        for index in 0..lines.len() {
            if is_mark(lines[index], begin) {
                start.get_or_insert(index);
            } else if is_mark(lines[index], end) {
                lines[start.take().unwrap_or(index)..=index].fill("");
            }
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles;

    fn prepared(language: Language, puzzle: &str, text: &str) -> Source {
        Source::prepare(language, puzzles::find(puzzle).unwrap().about(), text)
    }

    #[test]
    fn cut_parts_become_blank_lines() {
        let text = "\u{feff}a\r\n  //BEGIN CUT HERE\r\nb\r\n// END CUT HERE \r\nc\n\
                    # CUT begin\nd\n# CUT end\ne\n// CUT begin\nf";
        assert_eq!(
            prepared(Language::Cpp, "devils", text).text,
            "a\n\n\n\nc\n\n\n\ne\n// CUT begin\nf\n"
        );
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
