//! The judge's format, a single case without T, and the statement's labelled form.

use std::fmt::Write;

use super::board::{Case, SIZES};
use crate::grid::Cell;
use crate::input::{
    InputError, Layout, Line, Reader, Refusal, blank_line_above, first_line_missing, located,
    push_text, text_start, values,
};
use crate::words::{grouped, quoted};
use crate::work::{finish, spend};

const MAX_CASES: u64 = 100_000;
const NUMBERS_PER_CASE: usize = 9;
const LABELS: [&str; 5] = ["N", "A", "O", "X", "Z"];
const COORDINATES: [[&str; 2]; 4] = [
    ["the angel’s row", "the angel’s column"],
    ["the ogre’s row", "the ogre’s column"],
    ["Xill’s row", "Xill’s column"],
    ["Zahhak’s row", "Zahhak’s column"],
];

const COUNT: &str = "T, the number of cases,";
const CASE_LINES: &[Line] = &[
    Line::Numbers(&["N"]),
    Line::Numbers(&COORDINATES[0]),
    Line::Numbers(&COORDINATES[1]),
    Line::Numbers(&COORDINATES[2]),
    Line::Numbers(&COORDINATES[3]),
];
const FILE: Layout = Layout { head: &[Line::Numbers(&["T"])], repeated: CASE_LINES };
const LONE_CASE: Layout = Layout { head: CASE_LINES, repeated: &[] };

/// Reads a file of cases.
///
/// # Errors
///
/// Anything missing, left over or out of range, with its position.
pub fn parse(text: &str) -> Result<Vec<Case>, InputError> {
    finish(in_slices(text))
}

/// Like `parse`, but pauses between slices of work.
pub async fn in_slices(text: &str) -> Result<Vec<Case>, InputError> {
    located(text, read(text).await).await
}

async fn read(text: &str) -> Result<Vec<Case>, Refusal> {
    let start = Reader::new(text, is_labelled).await?;
    let form = Form::of(&start).await;
    match cases(start.clone(), form).await {
        Err(refusal) if form != Form::Labelled => Err(explain(text, &start, refusal).await),
        result => result,
    }
}

/// The input's form: T and its cases, one case without T, or labelled values.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Counted,
    LoneCase,
    Labelled,
}

impl Form {
    /// Detects the input's form. A file that is one number short of a whole case has as many
    /// numbers as a case without T, so the shape of the first lines decides before the count does.
    async fn of(reader: &Reader<'_>) -> Self {
        if reader.peek().await.is_some_and(|first| label(first.text).is_some()) {
            return Self::Labelled;
        }
        let first = first_number(reader).await;
        let mut ahead = reader.clone();
        let mut breaks = Vec::new();
        while breaks.len() <= NUMBERS_PER_CASE {
            let Some(token) = ahead.value().await else { break };
            breaks.push(token.opens_line);
        }
        let lacks_count = match breaks[..] {
            [_, true, true, false, ..] => false,
            [_, true, false, true, ..] => {
                Extent::of(reader).await.values - 1 != first.saturating_mul(NUMBERS_PER_CASE)
            }
            _ => breaks.len() == NUMBERS_PER_CASE && first >= *SIZES.start() as usize,
        };
        if lacks_count { Self::LoneCase } else { Self::Counted }
    }
}

/// The first number, which is T or N. It is 0 if the input starts with no number.
async fn first_number(reader: &Reader<'_>) -> usize {
    let number = reader.clone().number("", 0..=u32::MAX.into()).await;
    number.map_or(0, |(number, _)| number as usize)
}

#[derive(Default)]
struct Extent {
    values: usize,
    lines: usize,
    on_second_line: usize,
}

impl Extent {
    /// Counts the values and lines. Counting stops beyond the length of any valid file.
    async fn of(reader: &Reader<'_>) -> Self {
        let mut reader = reader.clone();
        let mut extent = Self::default();
        while extent.values <= 2 * MAX_CASES as usize * NUMBERS_PER_CASE {
            let Some(token) = reader.value().await else { break };
            extent.lines += usize::from(token.opens_line || extent.values == 0);
            extent.values += 1;
            extent.on_second_line += usize::from(extent.lines == 2);
        }
        extent
    }
}

/// Looks for a line with a number too few or too many. The number of lines tells whether the first
/// was meant as T or as N.
async fn explain(text: &str, start: &Reader<'_>, refusal: Refusal) -> Refusal {
    let Some(token) = start.peek().await else { return refusal };
    let (first, Extent { lines, on_second_line, .. }) =
        (first_number(start).await, Extent::of(start).await);
    let cases = lines / CASE_LINES.len();
    let spare_lines = lines % CASE_LINES.len();
    let may_be_size = first >= *SIZES.start() as usize;
    // Only the first number's value tells a file without T from one without its first N.
    let counts_cases =
        first == cases && !(may_be_size && blank_line_above(text, token.offset).is_some());
    let layout = match (on_second_line, cases, spare_lines) {
        (2, 2.., 0) if !counts_cases => return first_line_missing(start, &[COUNT]).await,
        (2, ..) if !counts_cases => LONE_CASE,
        (_, 0, _) | (_, 1, 0) if may_be_size => LONE_CASE,
        _ => FILE,
    };
    layout.explain(start, lines + 1, refusal).await
}

async fn cases(mut reader: Reader<'_>, form: Form) -> Result<Vec<Case>, Refusal> {
    let cases = match form {
        Form::Labelled => vec![labelled_case(&mut reader).await?],
        Form::LoneCase => vec![case(&mut reader).await?],
        Form::Counted => counted_cases(&mut reader).await?,
    };
    reader.finish("the last case").await?;
    Ok(cases)
}

async fn counted_cases(reader: &mut Reader<'_>) -> Result<Vec<Case>, Refusal> {
    let (count, _) = reader.number(COUNT, 1..=MAX_CASES).await?;
    let mut cases = Vec::with_capacity(count as usize);
    for number in 1..=count {
        cases.push(case(reader).await.map_err(|mut refusal| {
            if count > 1 {
                refusal.cause =
                    format!("case {} of {}: {}", grouped(number), grouped(count), refusal.cause);
            }
            refusal
        })?);
    }
    Ok(cases)
}

async fn case(reader: &mut Reader<'_>) -> Result<Case, Refusal> {
    let size = size(reader).await?;
    let mut pieces = [Cell::new(0, 0); 4];
    for (index, cell) in pieces.iter_mut().enumerate() {
        *cell = piece(reader, index, size).await?;
    }
    Ok(Case::new(size, pieces))
}

async fn size(reader: &mut Reader<'_>) -> Result<u32, Refusal> {
    Ok(reader.number("N", u64::from(*SIZES.start())..=u64::from(*SIZES.end())).await?.0 as u32)
}

async fn piece(reader: &mut Reader<'_>, index: usize, size: u32) -> Result<Cell, Refusal> {
    let (row, offset) = reader.number(COORDINATES[index][0], 1..=size.into()).await?;
    let (column, _) = reader.number(COORDINATES[index][1], 1..=size.into()).await?;
    let cell = Cell::new(row as u32, column as u32);
    let flaw = match (index, Case::borders_at(size, cell)) {
        (0, 0) => "is not on the border",
        (0, 2) => "is a corner",
        _ => return Ok(cell),
    };
    let rule = "the angel starts on a border cell that is no corner";
    Err(Refusal::new(offset, format!("{cell} {flaw}; {rule}")))
}

fn label(word: &str) -> Option<usize> {
    let name = text_start(word).trim_end_matches(':');
    LABELS.iter().position(|label| label.eq_ignore_ascii_case(name))
}

fn is_labelled(line: &str) -> bool {
    let mut words = values(line);
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    words.next().and_then(label).is_some() && words.next().is_some_and(is_number)
}

/// Reads the labelled form. The labels come in any order, so N is only known once all are found.
async fn labelled_case(reader: &mut Reader<'_>) -> Result<Case, Refusal> {
    let mut places = [const { None }; LABELS.len()];
    while let Some(absent) = places.iter().position(Option::is_none) {
        let word = reader.expect(&format!("the label {}", LABELS[absent])).await?;
        let Some(index) = label(word.text).filter(|&index| places[index].is_none()) else {
            let cause = format!("expected the label {}, not {}", LABELS[absent], quoted(word.text));
            return Err(word.refusal(cause));
        };
        places[index] = Some(reader.clone());
        for what in index.checked_sub(1).map_or(&["N"][..], |piece| &COORDINATES[piece]) {
            reader.number(what, 0..=u64::MAX).await?;
        }
    }
    let mut places: Vec<_> = places.into_iter().flatten().collect();
    let size = size(&mut places[0]).await?;
    let mut pieces = [Cell::new(0, 0); 4];
    for (index, cell) in pieces.iter_mut().enumerate() {
        *cell = piece(&mut places[index + 1], index, size).await?;
    }
    Ok(Case::new(size, pieces))
}

pub async fn print(cases: &[Case]) -> String {
    const CASE_EFFORT: usize = 1_000;
    let mut text = format!("{}\n", cases.len());
    for case in cases {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{}", case.size);
        for Cell { row, column } in case.pieces() {
            let _ = writeln!(text, "{row} {column}");
        }
        spend(CASE_EFFORT).await;
    }
    text
}

/// Overwrites one case's numbers in place, so the rest of the file stays as it was typed.
/// Labelled text is printed afresh.
pub async fn reprint(text: &str, cases: &[Case], index: usize) -> String {
    let Ok(mut reader) = Reader::new(text, is_labelled).await else { return print(cases).await };
    let before = match Form::of(&reader).await {
        Form::Counted => 1 + index * NUMBERS_PER_CASE,
        Form::LoneCase => 0,
        Form::Labelled => return print(cases).await,
    };
    for _ in 0..before {
        reader.value().await;
    }
    let coordinates = cases[index].pieces().into_iter().flat_map(|cell| [cell.row, cell.column]);
    let max_digits = SIZES.end().ilog10() as usize + 1;
    let mut edited = String::with_capacity(text.len() + NUMBERS_PER_CASE * max_digits);
    let mut copied = 0;
    for number in std::iter::once(cases[index].size).chain(coordinates) {
        let Some(old) = reader.value().await else { return print(cases).await };
        push_text(&mut edited, &text[copied..old.offset]).await;
        edited += &number.to_string();
        copied = old.end();
    }
    push_text(&mut edited, &text[copied..]).await;
    edited
}
