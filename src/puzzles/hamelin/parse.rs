//! The judge's format: the start, the path, the city's size, its rows.

use std::sync::Arc;

use super::city::{Case, City, MOST_CELLS, MOST_MOVES};
use crate::bits::Bits;
use crate::grid::Cell;
use crate::input::{InputError, Reader, values};
use crate::words::{counted, grouped, quoted};

const CHILD: u8 = b'*';

/// Reads a case.
///
/// # Errors
///
/// Anything missing, left over or out of range, with its position.
pub fn parse(text: &str) -> Result<Case, InputError> {
    let is_path = |line: &str| values(line).next().is_some_and(|word| word.bytes().all(is_move));
    let mut reader = Reader::new(text, is_path)?;
    let (row, start_offset) = reader.number("Donovan’s row", 0..=MOST_CELLS - 1)?;
    let (column, _) = reader.number("Donovan’s column", 0..=MOST_CELLS - 1)?;
    let start = Cell::new(row as u32, column as u32);
    let path = path(&mut reader)?;
    let city = city(&mut reader)?;
    if start.row >= city.rows || start.column >= city.columns {
        let City { rows, columns } = city;
        let cause =
            format!("the start {start} is outside the {rows}×{columns} city, which counts from 0");
        return Err(reader.error(start_offset, cause));
    }
    let children = children(&mut reader, city)?;
    reader.finish("the city’s last row")?;
    Ok(Case { start, path, city, children })
}

fn is_move(letter: u8) -> bool {
    let capital = letter & !0x20;
    (capital == b'S') | (capital == b'L') | (capital == b'R')
}

fn path(reader: &mut Reader<'_>) -> Result<Arc<[u8]>, InputError> {
    let token = reader.expect("the path")?;
    let letters = token.text.as_bytes();
    if letters.len() > MOST_MOVES {
        let cause = format!("the path is above the limit of {} moves", grouped(MOST_MOVES));
        return Err(reader.error(token.offset, cause));
    }
    // No early exit, so that the check runs on vector instructions.
    if letters.iter().fold(true, |all, &letter| all & is_move(letter)) {
        return Ok(letters.iter().map(u8::to_ascii_uppercase).collect());
    }
    let flaw = letters.iter().take_while(|&&letter| is_move(letter)).count();
    let letter = quoted(&token.text[flaw..token.text.ceil_char_boundary(flaw + 1)]);
    Err(reader
        .error(token.offset + flaw, format!("{letter} is no move; the path is made of S, L and R")))
}

fn city(reader: &mut Reader<'_>) -> Result<City, InputError> {
    let (rows, offset) = reader.number("the number of rows", 1..=MOST_CELLS)?;
    let (columns, _) = reader.number("the number of columns", 1..=MOST_CELLS)?;
    if rows * columns > MOST_CELLS {
        let cause =
            format!("a {rows}×{columns} city is above the limit of {} cells", grouped(MOST_CELLS));
        return Err(reader.error(offset, cause));
    }
    reader.close_value();
    Ok(City { rows: rows as u32, columns: columns as u32 })
}

fn children(reader: &mut Reader<'_>, city: City) -> Result<Bits, InputError> {
    let mut children = Bits::new(city.cells());
    for row in 0..city.rows {
        let Some(word) = reader.word() else {
            return Err(reader.missing(&format!("row {row} of the city (0 to {})", city.rows - 1)));
        };
        let stand_ins: Vec<u8>;
        let mut cells = word.text.as_bytes();
        if !cells.iter().fold(true, |all, byte| all & byte.is_ascii_graphic()) {
            if let Some(at) = word.text.find(char::is_control) {
                return Err(reader.error(word.offset + at, "a cell must be a visible character"));
            }
            stand_ins =
                word.text.chars().map(|cell| if cell == '*' { CHILD } else { b'-' }).collect();
            cells = &stand_ins;
        }
        if cells.len() != city.columns as usize {
            let (found, columns) = (counted(cells.len(), "cell"), counted(city.columns, "column"));
            let cause = format!(
                "row {row} has {found}, but the city has {columns}; every visible character is a cell, and a space ends the row"
            );
            return Err(reader.error(word.offset, cause));
        }
        children.mark_matches(city.index(Cell::new(row, 0)), cells, CHILD);
    }
    Ok(children)
}

pub fn print(case: &Case) -> String {
    let (Cell { row, column }, City { rows, columns }) = (case.start, case.city);
    let mut text =
        format!("{row} {column}\n{}\n{rows} {columns}\n", String::from_utf8_lossy(&case.path));
    text.reserve_exact(case.city.cells() + rows as usize);
    for row in 0..rows {
        text.extend(
            (0..columns)
                .map(|column| if case.has_child(Cell::new(row, column)) { '*' } else { '-' }),
        );
        text.push('\n');
    }
    text
}
