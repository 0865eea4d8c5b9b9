//! The strict comparison of a judge, which allows only white space to vary.
//!
//! [`Output`] reads answers leniently: it skips brackets, quotes, headings and code fences, and
//! ignores letter case. This module finds the first line on which that leniency was needed.

use std::fmt;

use super::output::{Output, is_trace_line, numbered_lines, tokens_of};
use crate::framework::Contest;
use crate::input::{is_blank, text_start};
use crate::words::{grouped, joined, quoted};
use crate::work::spend;

/// The punctuation of a list such as `[5, 11]`.
const LIST_MARKS: [char; 3] = ['[', ',', ']'];
/// A difference further into its line than this is quoted from there, so that it can be seen.
const MAX_QUOTED_OFFSET: usize = 20;
const EFFORT_PER_ANSWER: usize = 800;

/// The first line of an output that a judge would refuse, even if its answers are right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// From 1.
    line: usize,
    /// Whether `printed` starts in the middle of the line.
    is_excerpt: bool,
    /// The line as printed and as it should be, both quoted. `corrected` is `None` for a line that
    /// holds no answer.
    printed: String,
    corrected: Option<String>,
}

/// A word or one of the [`LIST_MARKS`], with its position.
#[derive(Clone, Copy)]
struct Lexeme<'a> {
    text: &'a str,
    line: &'a str,
    line_number: usize,
}

impl FormatError {
    /// `output` was read from `text`. With too few or too many answers, the format is not judged.
    pub(crate) async fn find(contest: &Contest, output: &Output, text: &str) -> Option<Self> {
        if output.miscount().is_some() {
            return None;
        }
        let mut lexemes = lexemes(text).peekable();
        for answer in output.answers() {
            spend(EFFORT_PER_ANSWER).await;
            let words = answer.iter().map(|token| contest.spelling(token));
            let bracket = lexemes.next_if(|first| contest.accepts_list && first.text == "[");
            let mut expected = Vec::from_iter(words);
            if bracket.is_some() {
                expected = expected.iter().flat_map(|word| [",", word]).skip(1).collect();
                expected.push("]");
            }
            for word in expected {
                let found = lexemes.next();
                if found.is_none_or(|found| found.text != word) {
                    return bracket.or(found).map(|lexeme| Self::at(contest, lexeme));
                }
            }
        }
        lexemes.next().map(|lexeme| Self::at(contest, lexeme))
    }

    fn at(contest: &Contest, lexeme: Lexeme<'_>) -> Self {
        let line = lexeme.line.trim_ascii();
        let offset = lexeme.text.as_ptr().addr() - line.as_ptr().addr();
        let is_excerpt = offset > MAX_QUOTED_OFFSET;
        let printed = if is_excerpt { &line[offset..] } else { line };
        let words = tokens_of(printed).take(MAX_QUOTED_OFFSET);
        let corrected = joined(words.map(|token| contest.spelling(&token).to_owned()), " ");
        let has_answer = !corrected.is_empty();
        Self {
            line: lexeme.line_number,
            is_excerpt,
            printed: quoted(&with_visible_blanks(printed)),
            corrected: has_answer.then(|| quoted(&corrected)),
        }
    }
}

/// A sentence that starts in lower case.
impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.is_excerpt { "has" } else { "is" };
        write!(f, "line {} of the output {verb} {}, ", grouped(self.line), self.printed)?;
        match &self.corrected {
            Some(corrected) => write!(f, "which must be written {corrected}."),
            None => write!(f, "which must be left out."),
        }
    }
}

/// Escapes unusual blanks. A no-break space would look like the space that must replace it.
fn with_visible_blanks(line: &str) -> String {
    let visible = |character: char| match character {
        ' ' | '\t' => " ".to_owned(),
        _ if is_blank(character) => character.escape_unicode().to_string(),
        _ => character.to_string(),
    };
    text_start(line).chars().map(visible).collect()
}

fn lexemes(text: &str) -> impl Iterator<Item = Lexeme<'_>> {
    let lines = numbered_lines(text).filter(|(_, line)| !is_trace_line(line));
    lines.flat_map(|(line_number, line)| {
        let pieces = line.split_ascii_whitespace().flat_map(|it| it.split_inclusive(LIST_MARKS));
        let texts = pieces.flat_map(|piece| {
            let (word, mark) = piece.split_at(piece.trim_end_matches(LIST_MARKS).len());
            [word, mark]
        });
        texts.filter(|text| !text.is_empty()).map(move |text| Lexeme { text, line, line_number })
    })
}
