//! Which of the user's lines an instruction belongs to.
//!
//! The line table gives a place to everything, even to a jump that the user never wrote. The source
//! at that place tells whether she would say that the line runs.

use std::ops::Range;

use super::dwarf::Row;

/// A jump is a step of the run only if it stands at one of these.
const JUMP_WORDS: [&str; 6] = ["break", "continue", "goto", "return", "for", "while"];

pub struct Lines<'a> {
    rows: Vec<Row>,
    source: Vec<&'a str>,
}

/// A place in the user's file.
pub struct Place<'a> {
    pub line: u32,
    /// The rest of the line, from the place on.
    text: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(rows: Vec<Row>, source: &'a str) -> Self {
        Self { rows, source: source.lines().collect() }
    }

    pub fn place_at(&self, address: u32) -> Option<Place<'a>> {
        let (line, column) = self.rows_in(&(0..address + 1)).last()?.place?;
        let text = self.source.get(line as usize - 1)?;
        Some(Place { line, text: text.get(column as usize - 1..).unwrap_or_default() })
    }

    /// What to call the lambda that starts on `line`: the variable that it is assigned to, if any.
    /// `None` if it has no name and fits on that line, as a short comparison for `sort` does.
    pub fn lambda_name(&self, line: u32, code: &Range<u32>) -> Option<&'a str> {
        let mut places = self.rows_in(code).iter().filter_map(|row| row.place);
        let has_more_lines = places.any(|(other, _)| other != line);
        let text = self.source.get(line.checked_sub(1)? as usize)?;
        assigned_lambda(text).or(has_more_lines.then_some("a lambda"))
    }

    fn rows_in(&self, code: &Range<u32>) -> &[Row] {
        let count_before = |address| self.rows.partition_point(|row| row.address < address);
        &self.rows[count_before(code.start)..count_before(code.end)]
    }
}

impl Place<'_> {
    /// The code at a closing brace destroys a block's variables, and leaves the block.
    pub fn is_closing_brace(&self) -> bool {
        self.text.starts_with('}')
    }

    pub fn is_written_jump(&self) -> bool {
        self.text.split(|it| !is_in_name(it)).next().is_some_and(|it| JUMP_WORDS.contains(&it))
    }
}

/// The name in `name = [`.
fn assigned_lambda(line: &str) -> Option<&str> {
    let (index, _) = line
        .match_indices('=')
        .find(|&(index, _)| line[index + 1..].trim_start().starts_with('['))?;
    line[..index].trim_end().rsplit(|it| !is_in_name(it)).next().filter(|name| !name.is_empty())
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
