//! The judge's format: the start, the path, the city's size, its rows.

use super::city::{Case, City, MAX_CELLS, MAX_MOVES};
use crate::bits::Bits;
use crate::grid::Cell;
use crate::input::scan::{Block, CHARACTER_EFFORT, CHUNK, ROW_EFFORT, chunks, run_length};
use crate::input::{
    InputError, Layout, Line, Reader, Refusal, Token, located, never_wrapping, push_rows,
    text_start, values,
};
use crate::words::{counted, grouped, quoted};
use crate::work::{finish, spend};

const CHILD: u8 = b'*';
const EMPTY: u8 = b'-';
const START: [&str; 2] = ["Donovan’s row", "Donovan’s column"];
const SIZE: [&str; 2] = ["the number of rows", "the number of columns"];
const LAYOUT: Layout = Layout {
    head: &[Line::Numbers(&START), Line::Word("the path"), Line::Numbers(&SIZE)],
    repeated: &[Line::Word("a row")],
};

/// Reads a case.
///
/// # Errors
///
/// Anything missing, left over or out of range, with its position.
pub fn parse(text: &str) -> Result<Case, InputError> {
    finish(in_slices(text))
}

/// Like `parse`, but pauses between slices of work.
pub async fn in_slices(text: &str) -> Result<Case, InputError> {
    located(text, read(text).await).await
}

async fn read(text: &str) -> Result<Case, Refusal> {
    let start = Reader::new(text, |line| values(line).next().is_some_and(is_path)).await?;
    match case(start.clone()).await {
        Err(refusal) => Err(LAYOUT.explain(&start, LAYOUT.head.len(), refusal).await),
        case => case,
    }
}

async fn case(mut reader: Reader<'_>) -> Result<Case, Refusal> {
    let (row, start_offset) = reader.number(START[0], 0..=MAX_CELLS - 1).await?;
    let (column, _) = reader.number(START[1], 0..=MAX_CELLS - 1).await?;
    let start = Cell::new(row as u32, column as u32);
    let path = path(&mut reader).await?.into();
    let city = city(&mut reader).await?;
    if start.row >= city.rows || start.column >= city.columns {
        let City { rows, columns } = city;
        let cause =
            format!("the start {start} is outside the {rows}×{columns} city, which counts from 0");
        return Err(Refusal::new(start_offset, cause));
    }
    Ok(Case { start, path, city, children: children(reader, city).await? })
}

#[inline(always)]
fn capital_moves(block: Block) -> u16 {
    block.within(b'R'..=b'S') | block.equal(b'L')
}

#[inline(always)]
fn moves(block: Block) -> u16 {
    block.lower_case().within(b'r'..=b's') | block.lower_case().equal(b'l')
}

fn is_path(word: &str) -> bool {
    run_length(word.as_bytes(), moves) == word.len()
}

async fn path(reader: &mut Reader<'_>) -> Result<Vec<u8>, Refusal> {
    let token = reader.expect("the path").await?;
    if token.text.len() > MAX_MOVES {
        let cause = format!("the path is above the limit of {} moves", grouped(MAX_MOVES));
        return Err(token.refusal(cause));
    }
    let mut path = Vec::with_capacity(token.text.len());
    for chunk in chunks(token.text) {
        let done = path.len();
        let capitals = run_length(chunk.as_bytes(), capital_moves);
        let good = capitals + run_length(&chunk.as_bytes()[capitals..], moves);
        if good < chunk.len() {
            let letter = quoted(&chunk[good..chunk.ceil_char_boundary(good + 1)]);
            let cause = format!("{letter} is no move; the path is made of S, L and R");
            return Err(Refusal::new(token.offset + done + good, cause));
        }
        path.extend_from_slice(chunk.as_bytes());
        path[done + capitals..].make_ascii_uppercase();
        spend(chunk.len()).await;
    }
    match reader.peek().await.filter(|next| is_path(text_start(next.text))) {
        Some(more) => Err(more.refusal("the path must be on one line, without spaces")),
        None => Ok(path),
    }
}

async fn city(reader: &mut Reader<'_>) -> Result<City, Refusal> {
    let (rows, offset) = reader.number(SIZE[0], 1..=MAX_CELLS).await?;
    let (columns, _) = reader.number(SIZE[1], 1..=MAX_CELLS).await?;
    if rows * columns > MAX_CELLS {
        let cause =
            format!("a {rows}×{columns} city is above the limit of {} cells", grouped(MAX_CELLS));
        return Err(Refusal::new(offset, cause));
    }
    reader.close_value().await;
    Ok(City { rows: rows as u32, columns: columns as u32 })
}

/// Reads the rows, up to the end of the input.
async fn children(mut reader: Reader<'_>, city: City) -> Result<Bits, Refusal> {
    let mut rows = Rows { city, children: Bits::new(city.cells()), read: 0 };
    // A stray value as wide as the city passes for a row, except that it shares a line with one.
    let mut sharing_lines = Vec::new();
    while rows.read < city.rows {
        let before = rows.read;
        let length = reader.take(|bytes| rows.read_plain(bytes));
        spend(length + (rows.read - before) as usize * ROW_EFFORT).await;
        if rows.read > before {
            continue;
        }
        let Some(word) = reader.word().await else {
            return Err(
                reader.missing(&format!("row {before} of the city (0 to {})", city.rows - 1))
            );
        };
        rows.read_any(word).await?;
        if !word.opens_line && sharing_lines.len() < 2 {
            sharing_lines.push((before, word));
        }
    }
    match (reader.peek().await, &sharing_lines[..]) {
        (Some(_), [(1.., word)]) => Err(word.refusal("this line holds more than one row")),
        _ => reader.finish("the city’s last row").await.map(|()| rows.children),
    }
}

struct Rows {
    city: City,
    children: Bits,
    read: u32,
}

impl Rows {
    /// Reads up to a chunk of rows as judges write them, and returns how many bytes they took. Such
    /// a row has a line to itself, and cannot be a heading or a fence.
    fn read_plain(&mut self, bytes: &[u8]) -> usize {
        let columns = self.city.columns as usize;
        let Some(mut start) = line_break(bytes) else { return 0 };
        let mut taken = 0;
        while self.read < self.city.rows && start + columns <= CHUNK {
            let Some(next_gap) = bytes.get(start + columns..).and_then(line_break) else { break };
            if !self.mark(0, &bytes[start..], columns, never_wrapping) {
                break;
            }
            self.read += 1;
            taken = start + columns;
            start = taken + next_gap;
        }
        taken
    }

    async fn read_any(&mut self, word: Token<'_>) -> Result<(), Refusal> {
        let row = self.read;
        let columns = self.city.columns as usize;
        let mut cells = 0;
        let mut offset = word.offset;
        for chunk in chunks(word.text) {
            let fits = cells + chunk.len() <= columns;
            if fits && self.mark(cells, chunk.as_bytes(), chunk.len(), Block::visible) {
                cells += chunk.len();
                spend(chunk.len()).await;
            } else {
                for (at, cell) in chunk.char_indices() {
                    if cell.is_control() {
                        return Err(Refusal::new(
                            offset + at,
                            "a cell must be a visible character",
                        ));
                    }
                    if cell == char::from(CHILD) && cells < columns {
                        self.children.set(row as usize * columns + cells, true);
                    }
                    cells += 1;
                }
                spend(chunk.len() * CHARACTER_EFFORT).await;
            }
            offset += chunk.len();
        }
        if cells != columns {
            let found = counted(cells, "cell");
            let columns = counted(columns, "column");
            return Err(word.refusal(format!(
                "row {row} has {found}, but the city has {columns}; every visible character is a cell, and a space ends the row"
            )));
        }
        self.read += 1;
        Ok(())
    }

    /// Marks the children in the first `count` bytes, which are the next row from `column` on.
    /// It gives up at a block with a byte that `is_cell` does not accept.
    #[inline(always)]
    fn mark(
        &mut self,
        column: usize,
        bytes: &[u8],
        count: usize,
        is_cell: impl Fn(Block) -> u16,
    ) -> bool {
        let first = self.read as usize * self.city.columns as usize + column;
        let (whole_words, _) = bytes[..count].as_chunks::<64>();
        let mut done = 0;
        for word in whole_words {
            let mut cells = u16::MAX;
            let mut children = 0;
            for block in word.as_chunks::<{ Block::LENGTH }>().0.iter().rev() {
                cells &= is_cell(Block::of(block));
                children = children << Block::LENGTH | u64::from(Block::of(block).equal(CHILD));
            }
            if cells != u16::MAX {
                return false;
            }
            self.children.insert_from(first + done, children);
            done += word.len();
        }
        while done < count {
            let block = Block::of(&bytes[done..]);
            let inside = u16::MAX >> Block::LENGTH.saturating_sub(count - done);
            if is_cell(block) & inside != inside {
                return false;
            }
            self.children.insert_from(first + done, (block.equal(CHILD) & inside).into());
            done += Block::LENGTH;
        }
        true
    }
}

/// The length of the line end that `bytes` starts with, after a space at most.
#[inline(always)]
fn line_break(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r' | b' ', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

pub async fn print(case: &Case) -> String {
    let Cell { row, column } = case.start;
    let rows = case.city.rows as usize;
    let columns = case.city.columns as usize;
    let start = format!("{row} {column}\n");
    let size = format!("\n{rows} {columns}\n");
    let length = start.len() + case.path.len() + size.len() + rows * (columns + 1);
    let mut text = String::with_capacity(length);
    text += &start;
    for chunk in case.path.chunks(CHUNK) {
        text += str::from_utf8(chunk).expect("the path is ASCII");
        spend(chunk.len()).await;
    }
    text += &size;
    push_rows(&mut text, case.children.words(), (rows, columns), [EMPTY, CHILD]).await;
    text
}
