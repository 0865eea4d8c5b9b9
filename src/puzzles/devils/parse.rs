//! The judge's format, a single case without T, and the statement's labelled form.

use super::board::{Case, SIZES};
use crate::grid::Cell;
use crate::input::{InputError, Reader, values};
use crate::words::{grouped, quoted};

const MOST_CASES: u64 = 100_000;
const NUMBERS_PER_CASE: usize = 9;
const LABELS: [&str; 5] = ["N", "A", "O", "X", "Z"];
const COORDINATES: [[&str; 2]; 4] = [
    ["the angel’s row", "the angel’s column"],
    ["the ogre’s row", "the ogre’s column"],
    ["Xill’s row", "Xill’s column"],
    ["Zahhak’s row", "Zahhak’s column"],
];

/// Reads a file of cases.
///
/// # Errors
///
/// Anything missing, left over or out of range, with its position.
pub fn parse(text: &str) -> Result<Vec<Case>, InputError> {
    let mut reader = Reader::new(text, is_labelled)?;
    let cases = if reader.upcoming().next().is_some_and(|first| label(first.text).is_some()) {
        vec![labelled_case(&mut reader)?]
    } else if lacks_count(&reader) {
        vec![case(&mut reader)?]
    } else {
        let (count, _) = reader.number("T, the number of cases,", 1..=MOST_CASES)?;
        let numbered = |number, mut error: InputError| {
            if count > 1 {
                error.cause =
                    format!("case {} of {}: {}", grouped(number), grouped(count), error.cause);
            }
            error
        };
        let cases =
            (1..=count).map(|number| case(&mut reader).map_err(|error| numbered(number, error)));
        cases.collect::<Result<_, _>>()?
    };
    reader.finish("the last case")?;
    Ok(cases)
}

/// Whether the first number is N rather than T. A file that is one number short of a whole case
/// has as many numbers as a case without T, so the shape of the first lines decides before the
/// count does.
fn lacks_count(reader: &Reader<'_>) -> bool {
    let start: Vec<_> = reader.upcoming().take(NUMBERS_PER_CASE + 1).collect();
    let first: usize = start.first().and_then(|token| token.text.parse().ok()).unwrap_or(0);
    let breaks: Vec<_> =
        start.windows(2).map(|pair| reader.breaks_between(pair[0], pair[1])).collect();
    match breaks[..] {
        [true, true, false, ..] => false,
        [true, false, true, ..] => {
            (reader.upcoming().count() - 1) != first.saturating_mul(NUMBERS_PER_CASE)
        }
        _ => start.len() == NUMBERS_PER_CASE && first >= *SIZES.start() as usize,
    }
}

fn case(reader: &mut Reader<'_>) -> Result<Case, InputError> {
    let size = size(reader)?;
    let mut next = |index| piece(reader, index, size);
    Ok(Case::new(size, [next(0)?, next(1)?, next(2)?, next(3)?]))
}

fn size(reader: &mut Reader<'_>) -> Result<u32, InputError> {
    Ok(reader.number("N", u64::from(*SIZES.start())..=u64::from(*SIZES.end()))?.0 as u32)
}

fn piece(reader: &mut Reader<'_>, index: usize, size: u32) -> Result<Cell, InputError> {
    let (row, offset) = reader.number(COORDINATES[index][0], 1..=size.into())?;
    let (column, _) = reader.number(COORDINATES[index][1], 1..=size.into())?;
    let cell = Cell::new(row as u32, column as u32);
    let flaw = match (index, Case::borders_at(size, cell)) {
        (0, 0) => "is not on the border",
        (0, 2) => "is a corner",
        _ => return Ok(cell),
    };
    let rule = "the angel starts on a border cell that is no corner";
    Err(reader.error(offset, format!("{cell} {flaw}; {rule}")))
}

fn label(word: &str) -> Option<usize> {
    LABELS.iter().position(|label| label.eq_ignore_ascii_case(word.trim_end_matches(':')))
}

fn is_labelled(line: &str) -> bool {
    let mut words = values(line);
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    words.next().and_then(label).is_some() && words.next().is_some_and(is_number)
}

/// The labels come in any order, so N is only known once all have been found.
fn labelled_case(reader: &mut Reader<'_>) -> Result<Case, InputError> {
    let mut places = [const { None }; LABELS.len()];
    while let Some(absent) = places.iter().position(Option::is_none) {
        let word = reader.expect(&format!("the label {}", LABELS[absent]))?;
        let Some(index) = label(word.text).filter(|&index| places[index].is_none()) else {
            let cause = format!("expected the label {}, not {}", LABELS[absent], quoted(word.text));
            return Err(reader.error(word.offset, cause));
        };
        places[index] = Some(reader.clone());
        for what in index.checked_sub(1).map_or(&["N"][..], |piece| &COORDINATES[piece]) {
            reader.number(what, 0..=u64::MAX)?;
        }
    }
    let mut places: Vec<_> = places.into_iter().flatten().collect();
    let size = size(&mut places[0])?;
    let mut next = |index: usize| piece(&mut places[index + 1], index, size);
    Ok(Case::new(size, [next(0)?, next(1)?, next(2)?, next(3)?]))
}

pub fn print(cases: &[Case]) -> String {
    let mut text = format!("{}\n", cases.len());
    for case in cases {
        text += &format!("{}\n", case.size);
        text.extend(case.pieces().map(|cell| format!("{} {}\n", cell.row, cell.column)));
    }
    text
}

/// Overwrites one case's numbers in place, so the rest of the file stays as it was typed.
/// Labelled text gives `None`.
pub fn reprint(text: &str, cases: &[Case], index: usize) -> Option<String> {
    let reader = Reader::new(text, is_labelled).ok()?;
    let is_plain = label(reader.upcoming().next()?.text).is_none();
    let before = usize::from(!lacks_count(&reader)) + index * NUMBERS_PER_CASE;
    let coordinates = cases[index].pieces().into_iter().flat_map(|cell| [cell.row, cell.column]);
    let numbers = std::iter::once(cases[index].size).chain(coordinates);
    let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
    for (old, number) in reader.upcoming().skip(before).zip(numbers) {
        edited += &text[copied..old.offset];
        edited += &number.to_string();
        copied = old.end();
    }
    is_plain.then(|| edited + &text[copied..])
}
